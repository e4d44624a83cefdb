"""Stage 5 of try-on: blending layers into the photo at its own resolution."""

from collections.abc import Callable

import cv2
import numpy as np

from hairnet.imaging.image_io import ImageArray
from hairnet.imaging.masks import FloatArray, to_uint8
from hairnet.imaging.transforms import (
    Box,
    Size,
    Transform,
    get_image_size,
    get_roi_slices,
    get_transform_scale,
    make_translation_matrix,
    warp_image,
)

_GRAIN_TILE_SIZE = 256
_MAX_GRAIN = 8  # in levels; finer detail than this is texture, not sensor noise


def blend_real_hair(
    rgb: ImageArray,
    grid_to_photo: Transform,
    depth: FloatArray,
    sample_pixels: Callable[[Transform, Size], ImageArray],
) -> None:
    """Blend photographed hair into the H×W×3 uint8 photo `rgb`, in place.

    Args:
        rgb: The photo.
        grid_to_photo: The 3×3 map of the head grid's pixels.
        depth: The signed distance inside the hair to blend, on the head grid.
        sample_pixels: Gives the hair's RGB in a view, from the view's map to the grid and its size.
    """
    alpha = to_uint8((depth - 1).clip(0, 1))
    roi, roi_to_grid = _locate_roi(rgb, grid_to_photo, alpha)
    _blend_pixels(
        rgb[roi], sample_pixels(roi_to_grid, get_image_size(rgb[roi])), alpha, roi_to_grid
    )


def blend_generated_canvas(
    rgb: ImageArray, canvas_to_photo: Transform, canvas: np.ndarray, alpha: ImageArray, grain: float
) -> None:
    """Blend a generated canvas into the H×W×3 uint8 photo `rgb`, in place.

    Args:
        rgb: The photo.
        canvas_to_photo: The 3×3 map of the canvas's pixels.
        canvas: h×w×3 uint8.
        alpha: h×w uint8 opacity.
        grain: The deviation of the noise to add, from `estimate_grain`.
    """
    roi, roi_to_canvas = _locate_roi(rgb, canvas_to_photo, alpha)
    size = get_image_size(rgb[roi])
    if (scale := get_transform_scale(canvas_to_photo)) < 0.7:  # sampling alone would alias
        canvas = cv2.GaussianBlur(canvas, (0, 0), 0.25 / scale)
    flags = cv2.INTER_CUBIC | cv2.WARP_INVERSE_MAP
    pixels = cv2.warpAffine(canvas, roi_to_canvas[:2], size, None, flags, cv2.BORDER_REPLICATE)
    if grain and scale > 1:
        pixels = cv2.add(pixels, _make_grain(size, grain), dtype=cv2.CV_8U)
    _blend_pixels(rgb[roi], pixels, alpha, roi_to_canvas)


def estimate_grain(rgb: ImageArray, box: Box) -> float:
    """Return the deviation of the sensor noise inside `box` of the H×W×3 uint8 photo."""
    green = rgb[get_roi_slices(np.eye(3), box, get_image_size(rgb))][..., 1]
    bands = green[np.arange(len(green)) % 128 < 32].astype(np.float32)
    residual = bands - cv2.GaussianBlur(bands, (0, 0), 1)
    return min(_MAX_GRAIN, 1.48 * float(np.median(np.abs(residual[::2, ::2]))))


def _locate_roi(
    rgb: ImageArray, layer_to_photo: Transform, alpha: ImageArray
) -> tuple[tuple[slice, slice], Transform]:
    """Return the photo's rows and columns under a layer's `alpha`, and their map to the layer."""
    left, top, width, height = cv2.boundingRect(alpha)
    box = left - 1, top - 1, left + width, top + height
    rows, columns = roi = get_roi_slices(layer_to_photo, box, get_image_size(rgb))
    return roi, np.linalg.inv(layer_to_photo) @ make_translation_matrix(columns.start, rows.start)


def _blend_pixels(
    target: ImageArray, pixels: np.ndarray, alpha: ImageArray, target_to_alpha: Transform
) -> None:
    weight = warp_image(alpha, target_to_alpha, get_image_size(target)).astype(np.float32)
    target[:] = cv2.blendLinear(pixels, target, weight, 255 - weight)


def _make_grain(size: Size, deviation: float) -> np.ndarray:
    """Return H×W×3 int8 grey noise. It is seeded, so the same input gives the same picture."""
    tile = np.random.default_rng(0).normal(0, deviation, (_GRAIN_TILE_SIZE,) * 2 + (1,))
    repeats = [-(-length // _GRAIN_TILE_SIZE) for length in size[::-1]]
    grain = np.tile(np.rint(tile).astype(np.int8).repeat(3, 2), (*repeats, 1))
    return np.ascontiguousarray(grain[: size[1], : size[0]])
