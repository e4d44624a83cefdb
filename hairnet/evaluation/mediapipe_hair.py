"""MediaPipe's hair segmenter, the baseline of every score and timing."""

import os
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path

import numpy as np

from hairnet.core.errors import ModelError, require_extra


class MediaPipeHair:
    """Maps H×W×3 uint8 RGB to an H×W bool mask. It requests only the category mask."""

    def __init__(self, path: Path) -> None:
        with suppress_stderr():
            import mediapipe

            self._mediapipe, vision = mediapipe, mediapipe.tasks.vision
            options = vision.ImageSegmenterOptions(
                mediapipe.tasks.BaseOptions(model_asset_buffer=path.read_bytes()),
                output_category_mask=True,
                output_confidence_masks=False,
            )
            try:
                self._segmenter = vision.ImageSegmenter.create_from_options(options)
                self(np.zeros((8, 8, 3), np.uint8))
            except (RuntimeError, ValueError):
                raise ModelError(f"{path} is not MediaPipe's hair_segmenter.tflite") from None

    def __call__(self, rgb: np.ndarray) -> np.ndarray:
        image = self._mediapipe.Image(self._mediapipe.ImageFormat.SRGB, rgb)
        return np.asarray(self._segmenter.segment(image).category_mask.numpy_view() > 0)


def find_mediapipe_model(model_path: Path | None, data_directory: Path) -> Path | None:
    """Return `model_path`, or else a model in `data_directory`/peers if MediaPipe is installed."""
    if model_path:
        require_extra("mediapipe", "mediapipe", "--mediapipe")
        if not model_path.is_file():
            raise ModelError(f"{model_path}: no such file")
    default_path = min((data_directory / "peers").glob("*hair_segmenter.tflite"), default=None)
    return model_path or (default_path if find_spec("mediapipe") else None)


@contextmanager
def suppress_stderr() -> Iterator[None]:
    """MediaPipe logs from C++ as it starts, straight to the file descriptor."""
    sys.stderr.flush()
    saved_descriptor = os.dup(2)
    with open(os.devnull, "wb") as sink, warnings.catch_warnings(action="ignore"):
        os.dup2(sink.fileno(), 2)
        try:
            yield
        finally:
            os.dup2(saved_descriptor, 2)
            os.close(saved_descriptor)
