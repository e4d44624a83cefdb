"""Scoring the matte on composites whose alpha and foreground are known."""

import zlib
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from hairnet.core.errors import DataError
from hairnet.core.progress import track_progress
from hairnet.data.catalogue import Split
from hairnet.data.samples import Sample, load_dataset_samples, make_missing_dataset_error
from hairnet.evaluation.matte_rendering import STRAND_STYLES, composite_layer, render_hair_layer
from hairnet.evaluation.report import Scores
from hairnet.imaging.image_io import ImageArray, read_photo, save_image
from hairnet.imaging.masks import FloatArray, dilate_mask, resize_mask, to_uint8
from hairnet.imaging.transforms import get_image_size, resize_image
from hairnet.models.model_set import ModelSet
from hairnet.models.registry import ModelName
from hairnet.segmentation.matte import estimate_matte
from hairnet.segmentation.matte_linear import LinearMatte
from hairnet.segmentation.segmenter import Segmentation, segment_image
from hairnet.visualisation.overlays import make_image_grid

DATASETS = ("figaro1k",)
_BACKGROUND_DATASETS = "things", "bald"  # scenes, and skin
_MEAN_SIDE = 768
_BAND_RADIUS = 12  # pixels around the partly covered pixels
_OUTLINE_GRID_SIZE = 64, 64
_PREVIEW_COUNT = 7


@dataclass(frozen=True)
class Composite:
    """H×W×3 uint8 `rgb`, made of the H×W×4 uint8 premultiplied `layer` over a background."""

    rgb: ImageArray
    layer: ImageArray

    @property
    def alpha(self) -> FloatArray:
        """H×W float32 in 0..1."""
        return np.asarray(self.layer[..., 3] / np.float32(255), np.float32)


def make_composite(sample: Sample, background: Sample, style: str) -> Composite:
    """Return the hair of `sample` with rendered strands, over `background`, as a JPEG decodes."""
    rgb, mask = sample.read()
    width, height = np.rint(np.multiply(get_image_size(rgb), _MEAN_SIDE / np.sqrt(mask.size)))
    size = int(width), int(height)
    rng = np.random.default_rng(zlib.crc32(sample.key.encode()))
    layer = render_hair_layer(rng, resize_image(rgb, size), resize_mask(mask, size), style)
    composite = composite_layer(layer, resize_image(read_photo(background.photo), size))
    encoded = cv2.imencode(".jpg", composite[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, 92])[1]
    return Composite(read_photo(encoded.tobytes()), layer)


def make_outline_logits(alpha: FloatArray) -> FloatArray:
    """Return the 64×64 logits of a segmenter that finds the smooth outline of `alpha` exactly."""
    coverage = cv2.resize(alpha, _OUTLINE_GRID_SIZE, interpolation=cv2.INTER_AREA)
    return np.asarray(14 * (cv2.GaussianBlur(coverage, (0, 0), 1) - 0.45), np.float32)


def compute_matte_errors(
    composite: Composite, alpha: FloatArray, foreground: ImageArray
) -> dict[str, float]:
    """Return the errors of an H×W `alpha` in 0..1 and an H×W×3 uint8 `foreground`.

    `MAE`, `MSE` and `gradient` are means over the band around the partly covered pixels. `SAD` is
    summed over the whole image, and divided by the hair's area. `colour` is the foreground's mean
    absolute error in levels of 255, weighted by both alphas, in the partly covered pixels.
    """
    expected = composite.alpha
    is_soft = (expected > 0.02) & (expected < 0.98)
    band = dilate_mask(to_uint8(is_soft), _BAND_RADIUS) > 0
    error = alpha - expected
    gradient = np.hypot(*np.gradient(cv2.GaussianBlur(error, (0, 0), 1.4)))
    expected_colours = composite.layer[is_soft][:, :3] / expected[is_soft, None]
    colour_errors = np.abs(foreground[is_soft] - expected_colours).mean(1)
    return {
        "MAE": float(np.abs(error[band]).mean()),
        "MSE": float(np.square(error[band]).mean()),
        "gradient": float(gradient[band].mean()),
        "SAD": float(np.abs(error).sum() / expected.sum()),
        "colour": float(np.average(colour_errors, weights=(alpha * expected)[is_soft] + 1e-9)),
    }


def load_backgrounds(data_directory: Path, split: Split) -> list[Sample]:
    """Return the photos without hair in `split`, in a fixed shuffled order."""
    samples = [
        sample
        for name in _BACKGROUND_DATASETS
        for sample in load_dataset_samples(name, data_directory, split)
    ]
    if not samples:
        raise make_missing_dataset_error(_BACKGROUND_DATASETS[0], data_directory)
    return sorted(samples, key=lambda sample: zlib.crc32(sample.key.encode()))


def score_matte(
    model: ModelName,
    name: str,
    samples: list[Sample],
    backgrounds: list[Sample],
    output_directory: Path | None = None,
) -> Scores:
    """Return the mean errors of the mask, of `LinearMatte` and of a matte refiner.

    Each method is scored from the default segmenter's logits, whose mistakes count, and from the
    true outline, which isolates the matte.

    Args:
        model: The matte refiner.
        name: The data set of `samples`.
        samples: Photos with hair masks.
        backgrounds: The result of `load_backgrounds`.
        output_directory: If given, `NAME-mattes.jpg` shows the first composites there.
    """
    models = ModelSet(matte_name=model)
    styles = list(STRAND_STYLES)
    errors: dict[str, list[dict[str, float]]] = {}
    tiles = []
    for index, sample in enumerate(track_progress(samples, name, len(samples))):
        style = styles[index % len(styles)]
        composite = make_composite(sample, backgrounds[index % len(backgrounds)], style)
        if not composite.layer.any():
            continue
        images = [(composite.rgb, sample.key), (_draw_alpha(composite.alpha), style)]
        for source, logits in (
            ("segmenter", segment_image(composite.rgb, models).logits),
            ("true outline", make_outline_logits(composite.alpha)),
        ):
            for method, (alpha, colours) in _run_methods(composite.rgb, logits, models).items():
                scores = compute_matte_errors(composite, alpha, colours)
                errors.setdefault(f"{method} from {source}", []).append(scores)
                if index < _PREVIEW_COUNT and source == "segmenter":
                    images.append((_draw_alpha(alpha), f"{method} {scores['MAE']:.3f}"))
        if index < _PREVIEW_COUNT:
            tiles += images
    if not errors:
        raise DataError(f"{name} has no hair masks from which to make composites")
    if output_directory and tiles:
        save_image(make_image_grid(tiles, columns=5), output_directory / f"{name}-mattes.jpg")
    return {
        method: {key: float(np.mean([row[key] for row in rows])) for key in rows[0]}
        for method, rows in errors.items()
    }


def _run_methods(
    rgb: ImageArray, logits: FloatArray, models: ModelSet
) -> dict[str, tuple[FloatArray, ImageArray]]:
    """Return each method's full-size alpha and foreground."""
    matte = estimate_matte(rgb, logits, models)
    alpha = np.zeros(rgb.shape[:2], np.float32)
    alpha[matte.roi] = matte.alpha / 255
    foreground = rgb.copy()
    foreground[matte.roi] = matte.foreground
    return {
        "mask": (Segmentation(logits, rgb).mask.astype(np.float32), rgb),
        "linear matte": (LinearMatte(rgb, logits).compute_alpha(), rgb),
        "hairnet": (alpha, foreground),
    }


def _draw_alpha(alpha: FloatArray) -> ImageArray:
    return np.dstack([to_uint8(alpha)] * 3)
