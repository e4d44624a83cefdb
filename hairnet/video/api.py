"""Recolouring and masking the hair in a video."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import BinaryIO, TypeAlias

from hairnet.core.errors import require_extra
from hairnet.editing.colours import Colour, Dye, parse_dye
from hairnet.editing.recolour import StreamDyer
from hairnet.imaging.image_io import ImageArray
from hairnet.imaging.masks import to_uint8
from hairnet.models.model_set import ModelSet
from hairnet.models.registry import ModelName
from hairnet.segmentation.matte_linear import LinearMatte
from hairnet.video import FrameEditor
from hairnet.video.segmenter import VideoSegmenter

FileName: TypeAlias = str | os.PathLike[str]


def recolour_video(
    video: FileName,
    colour: Colour | None,
    output: FileName,
    model: ModelName = "fast",
    progress: bool = False,
    *,
    strength: float = 1.0,
    highlights: Colour | None = None,
    ombre: Colour | None = None,
) -> None:
    """Write the video with its hair dyed.

    Args:
        video: The input file.
        colour: As for `recolour`, as are `strength`, `highlights` and `ombre`.
        output: An .mp4, .mov or .mkv file.
        model: The name of a shipped segmenter, or a model directory.
        progress: Whether to show a progress bar on standard error.
    """
    dye = parse_dye(colour, strength, highlights, ombre)
    editor = make_recolour_editor(dye, ModelSet(segmenter_name=model, threads=1))
    edit_video(Path(video), Path(output), editor, progress=progress)


def segment_video(
    video: FileName,
    output: FileName,
    matte: bool = False,
    model: ModelName = "fast",
    progress: bool = False,
) -> None:
    """Write a video that is white on the hair and black elsewhere.

    `matte` gives soft edges. The other parameters are as for `recolour_video`.
    """
    editor = make_mask_editor(matte, ModelSet(segmenter_name=model, threads=1))
    edit_video(Path(video), Path(output), editor, progress=progress)


def make_recolour_editor(dye: Dye, models: ModelSet) -> FrameEditor:
    """Return an editor that applies `dye` to the frames of one video."""
    segmenter = VideoSegmenter(models)
    dyer = StreamDyer(dye)
    return lambda rgb: dyer.prepare_frame(segmenter.process_frame(rgb))


def make_mask_editor(matte: bool, models: ModelSet) -> FrameEditor:
    """Return an editor that gives the hair mask, or with `matte` the alpha, of each frame."""
    segmenter = VideoSegmenter(models)

    def prepare_frame(rgb: ImageArray) -> Callable[[], ImageArray]:
        hair = segmenter.process_frame(rgb)
        if matte:
            return lambda: to_uint8(LinearMatte(hair.rgb, hair.logits).compute_alpha())
        return lambda: to_uint8(hair.mask)

    return prepare_frame


def edit_video(
    source: Path | BinaryIO,
    output: Path | BinaryIO,
    editor: FrameEditor,
    *,
    name: str = "the video",
    progress: bool = False,
    on_frame: Callable[[], object] = lambda: None,
) -> None:
    """Write `source` to `output` with each frame passed through `editor`.

    Args:
        source: A path, or a seekable binary file.
        output: A path, or a seekable binary file, which gets MP4.
        editor: The result of `make_recolour_editor` or `make_mask_editor`.
        name: What messages call a `source` that is not a path.
        progress: Whether to show a progress bar on standard error.
        on_frame: Called after each frame. An exception that it raises stops the work.
    """
    require_extra("video", "av", "video")
    from hairnet.video.transcode import transcode_video

    name = str(source) if isinstance(source, Path) else name
    transcode_video(source, output, editor, name, progress, on_frame)
