"""Interpreting the pixels of a mask image, whichever tool saved it."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image

from hairnet.imaging.image_io import ImageArray, PhotoSource, open_upright_image

_MAX_DARK_LEVEL = 48  # of 255: up to here, a colour counts as black
_IGNORE_LABEL = 255
_MAX_CLASS_COUNT = 20  # a dark image with more levels is a photo, not class indices
_MIN_REGION_FRACTION = 0.005  # of the image: a level that covers less is an edge or noise
_MIN_FLAT_FRACTION = 0.9  # of the opaque pixels, for them to be flat colour and not a photo


class MaskLevels(NamedTuple):
    """A mask image reduced to one channel.

    Attributes:
        levels: H×W uint8, in which the foreground is the upper half of the range.
        soft_fraction: The fraction of pixels that are neither background nor foreground.
        has_known_polarity: False if the foreground is merely the lighter of two tones, so that
            the image could be a dark drawing on a light background.
        ambiguity: Why `levels` cannot be trusted, or None.
    """

    levels: ImageArray
    soft_fraction: float = 0.0
    has_known_polarity: bool = True
    ambiguity: str | None = None


def decode_mask_levels(source: PhotoSource) -> MaskLevels:
    """Decode a mask from a path, bytes, a PIL image or a numeric H×W array."""
    if isinstance(source, np.ndarray):
        return _reduce_single_channel(source)
    with open_upright_image(source) as image:
        if image.mode == "P" and image.getcolors(3):
            indices = np.asarray(image)
            if np.array_equal(np.unique(indices), [0, 1, _IGNORE_LABEL]):
                return _reduce_single_channel(indices)
        if image.has_transparency_data:
            rgba = np.asarray(image.convert("RGBA"))
            opaque = rgba[..., 3] > rgba[..., 3].max() // 2
            if not opaque.all():
                return _reduce_transparent(rgba[..., :3], opaque)
        if len(image.getbands()) == 1 and image.mode != "P":
            return _reduce_single_channel(np.asarray(image))
        rgb = np.asarray(image.convert("RGB"))
    if not rgb.any() and (deep_levels := _decode_low_bytes(source)) is not None:
        return _reduce_single_channel(deep_levels)
    return _reduce_colour(rgb)


def is_background_shaped(region: NDArray[np.bool_]) -> bool:
    """Return whether the H×W `region` surrounds the image, as a background does and hair does not.

    It holds for none of the 840 training masks of Figaro1k, and for 829 of their inverses.
    """
    border_fraction = _compute_border_fraction(region)
    return border_fraction > 0.7 or (border_fraction > 0.5 and bool(region[0, 0] & region[0, -1]))


def _compute_border_fraction(region: NDArray[np.bool_]) -> float:
    return float(np.concatenate([region[0], region[-1], region[:, 0], region[:, -1]]).mean())


def _compute_channel_max(rgb: np.ndarray) -> np.ndarray:
    return np.asarray(np.maximum(np.maximum(rgb[..., 0], rgb[..., 1]), rgb[..., 2]))


def _compute_histogram(levels: ImageArray) -> NDArray[np.float64]:
    """Return the fraction of pixels at each of the 256 levels."""
    counts = cv2.calcHist([np.ascontiguousarray(levels)], [0], None, [256], [0, 256])
    return np.asarray(counts, np.float64).ravel() / levels.size


def _make_binary_levels(region: NDArray[np.bool_]) -> ImageArray:
    return region.astype(np.uint8) * np.uint8(255)


def _decode_low_bytes(source: PhotoSource) -> np.ndarray | None:
    """Return the H×W levels of a 16-bit colour file, of which Pillow keeps only the high byte."""
    if isinstance(source, Image.Image):
        source = getattr(source, "filename", "")
    with suppress(OSError, TypeError, cv2.error):
        content = source if isinstance(source, bytes) else Path(source).read_bytes()  # type: ignore[arg-type]
        flags = cv2.IMREAD_ANYDEPTH | cv2.IMREAD_COLOR
        pixels = cv2.imdecode(np.frombuffer(content, np.uint8), flags)
        if pixels is not None and pixels.dtype == np.uint16:
            return _compute_channel_max(pixels)
    return None


def _reduce_single_channel(values: np.ndarray) -> MaskLevels:
    """Reduce an H×W array of any numeric dtype."""
    if values.dtype == bool:
        return _reduce_grey(_make_binary_levels(values.view(np.uint8) > 0))  # Pillow's true is 255
    if values.dtype != np.uint8:
        values = np.nan_to_num(values).clip(0)
        maximum = float(values.max())
        if maximum > 255:
            values = values * (255 / (65535 if values.min() == maximum else maximum))
        elif values.dtype.kind == "f" and maximum <= 1:
            values = values * 255
        values = np.rint(values).clip(0, 255).astype(np.uint8)
    return _reduce_grey(values)


def _reduce_grey(levels: ImageArray) -> MaskLevels:
    histogram = _compute_histogram(levels)
    used_levels = np.flatnonzero(histogram).tolist()
    darkest, brightest = used_levels[0], used_levels[-1]
    if used_levels == [0, 1, _IGNORE_LABEL] and histogram[1] > 0.01 * histogram[_IGNORE_LABEL]:
        ambiguity = None
        if histogram[1] < histogram[_IGNORE_LABEL]:
            ambiguity = "it has the values 0, 1 and 255, and either 1 or 255 could be hair"
        return MaskLevels(_make_binary_levels(levels == 1), ambiguity=ambiguity)
    if brightest <= _MAX_DARK_LEVEL:
        return _reduce_dark(levels, used_levels)
    if darkest > _MAX_DARK_LEVEL:
        return _reduce_two_colours(levels[..., None])
    mask_levels = _stretch_levels(levels, histogram)
    midtones = histogram[int(0.2 * brightest) : int(0.7 * brightest)]
    if midtones.max() > max(_MIN_REGION_FRACTION, 0.5 * midtones.sum()):
        return mask_levels._replace(ambiguity="it has a third grey level, as a trimap does")
    return mask_levels


def _reduce_dark(levels: ImageArray, used_levels: list[int]) -> MaskLevels:
    """Reduce an image that looks black: class indices, or an empty mask with or without noise."""
    empty = MaskLevels(np.zeros_like(levels))
    if len(used_levels) == 1:
        return empty
    above_mean = levels > levels.mean()
    minority_count = min(np.count_nonzero(above_mean), np.count_nonzero(~above_mean))
    edge_count = np.count_nonzero(above_mean[:, 1:] != above_mean[:, :-1])
    if minority_count > 100 and edge_count > 0.5 * minority_count:
        return empty
    if used_levels == [0, 1]:
        return MaskLevels(_make_binary_levels(levels == 1))
    values = ", ".join(map(str, used_levels[:6])) + (", ..." if len(used_levels) > 6 else "")
    return empty._replace(
        soft_fraction=float(len(used_levels) > _MAX_CLASS_COUNT),
        ambiguity=f"it has the values {values}, and any could be hair",
    )


def _reduce_colour(rgb: ImageArray) -> MaskLevels:
    levels = _compute_channel_max(rgb)
    if np.array_equal(rgb[..., 0], rgb[..., 1]) and np.array_equal(rgb[..., 1], rgb[..., 2]):
        return _reduce_grey(levels)
    histogram = _compute_histogram(levels)
    if not histogram[_MAX_DARK_LEVEL + 1 :].any():
        return _reduce_grey(levels)
    if histogram[: _MAX_DARK_LEVEL + 1].sum() < _MIN_REGION_FRACTION:
        return _reduce_two_colours(rgb)
    # On black, every bright colour is hair: a red brush on a white mask adds to it.
    brightest = int(levels.max())
    mask_levels = _stretch_levels(levels, histogram)
    if histogram[_MAX_DARK_LEVEL + 1 : brightest // 2 + 1].max(initial=0) > _MIN_REGION_FRACTION:
        return mask_levels._replace(ambiguity="it has a dim colour beside a bright one")
    is_white = rgb.min(axis=2) > 200
    if is_background_shaped(is_white) and np.mean(~is_white & (levels > 127)) > 0.02:
        return mask_levels._replace(ambiguity="it has several colours on white")
    return mask_levels


def _stretch_levels(levels: ImageArray, histogram: NDArray[np.float64]) -> MaskLevels:
    """Map the range from the background's level to the brightest level onto 0..255."""
    background = int(histogram[: _MAX_DARK_LEVEL + 1].argmax())
    brightest = int(np.flatnonzero(histogram)[-1])
    table = ((np.arange(256) - background) / max(brightest - background, 1)).clip(0, 1)
    soft_fraction = float(histogram[(table > 0.03) & (table < 0.8)].sum())
    if (background, brightest) != (0, 255):
        levels = np.asarray(cv2.LUT(levels, np.rint(table * 255).astype(np.uint8)), np.uint8)
    return MaskLevels(levels, soft_fraction, has_known_polarity=False)


def _reduce_two_colours(pixels: ImageArray) -> MaskLevels:
    """Reduce H×W×C pixels that have no black. The background is the colour of the border."""
    border = np.concatenate([pixels[0], pixels[-1], pixels[:, 0], pixels[:, -1]])
    background = border[np.argsort(border.sum(axis=1), kind="stable")[len(border) // 2]]
    distances = (np.maximum(pixels, background) - np.minimum(pixels, background)).max(axis=2)
    if distances.max() <= 16:  # a single colour
        if background.max() < 128:
            return MaskLevels(np.zeros_like(distances))
        return MaskLevels(np.full_like(distances, 255), has_known_polarity=False)
    mask_levels = _stretch_levels(distances, _compute_histogram(distances))
    is_foreground = mask_levels.levels > 127
    foreground = pixels[is_foreground][::7].astype(int)
    deviations = np.abs(foreground - np.median(foreground, axis=0)).max(axis=1)
    midtone_fraction = np.mean((mask_levels.levels > 50) & ~is_foreground)
    ambiguity = None
    if np.mean(deviations > 64) > 0.2 or midtone_fraction > 0.5 * is_foreground.mean():
        ambiguity = "it has more than two colours"
    elif not is_background_shaped(~is_foreground):
        ambiguity = "either of its two colours could be the background"
    return mask_levels._replace(has_known_polarity=True, ambiguity=ambiguity)


def _reduce_transparent(rgb: ImageArray, opaque: NDArray[np.bool_]) -> MaskLevels:
    """Reduce H×W×3 pixels of which only those in the H×W `opaque` are visible."""
    opaque_levels = _make_binary_levels(opaque)
    if not opaque.any():
        return MaskLevels(opaque_levels)
    levels = _compute_channel_max(rgb) * opaque
    histogram = _compute_histogram(levels[opaque][None])
    black_fraction = histogram[:3].sum()
    if histogram[: _MAX_DARK_LEVEL + 1].max() > 0.99 and not histogram[128:].any():
        # One dark colour: a drawing on a transparent layer, or a mask whose hair was erased.
        if is_background_shaped(opaque):
            return MaskLevels(np.zeros_like(levels))
        if np.count_nonzero(opaque) > 0.5 * opaque.size and _compute_border_fraction(opaque) > 0.3:
            cause = "it could be black hair on transparency, or a mask whose hair was erased"
            return MaskLevels(opaque_levels, ambiguity=cause)
        return MaskLevels(opaque_levels)
    flat_fraction = black_fraction + np.sort(histogram[3:])[-3:].sum()
    if flat_fraction < _MIN_FLAT_FRACTION:  # a cut-out of the photo
        return MaskLevels(opaque_levels, soft_fraction=float(opaque.mean()))
    if black_fraction > 0:  # a mask on black, of which a part was erased
        return MaskLevels(_make_binary_levels(levels > levels.max() // 2))
    return MaskLevels(opaque_levels, has_known_polarity=False)
