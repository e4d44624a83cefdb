"""The matte of a photo: a small network refines the logits from coarse to full resolution."""

import itertools
import math
from dataclasses import dataclass

import cv2
import numpy as np

from hairnet.core.caching import cached_property
from hairnet.core.concurrency import map_in_threads
from hairnet.imaging.image_io import ImageArray
from hairnet.imaging.masks import FloatArray, compute_signed_distance, to_uint8
from hairnet.imaging.transforms import (
    Size,
    get_image_size,
    get_roi_slices,
    make_scale_matrix,
    make_translation_matrix,
    warp_image,
)
from hairnet.models.backends import Network
from hairnet.models.model_set import ModelSet
from hairnet.segmentation.matte_foreground import estimate_foreground
from hairnet.segmentation.matte_input import build_refiner_input, convert_logits_to_guide
from hairnet.segmentation.matte_linear import Roi

_COARSEST_HAIR_SIDE = 512  # the extent of the largest head of hair at the coarsest level
_MAX_CELL_SIDE = 10  # pixels of the coarsest level for each logit
_MAX_LEVEL_RATIO = 2.8
_STRAND_RANGE = 0.14  # how far from the mask strands are sought, as a fraction of that extent
_COARSEST_OVERLAP, _FINE_OVERLAP = 64, 16  # pixels that neighbouring tiles share
# The outputs that become alpha 0 and 1, by `is_coarsest`. The network hedges near both ends.
_OUTPUT_RANGE = {True: (0.04, 0.9), False: (0.04, 0.94)}


@dataclass(frozen=True, eq=False)
class Matte:
    """The opacity and colour of the hair in a part of a photo. Elsewhere alpha is 0.

    Attributes:
        roi: That part's rows and columns in the upright photo.
        rgb: Its pixels, h×w×3 uint8.
        alpha: h×w uint8, 255 on opaque hair.
    """

    roi: Roi
    rgb: ImageArray
    alpha: ImageArray

    @cached_property
    def foreground(self) -> ImageArray:
        """h×w×3 uint8: the hair's own colour, without the background that shows through it."""
        return estimate_foreground(self.rgb, self.alpha)


def estimate_matte(rgb: ImageArray, logits: FloatArray, models: ModelSet) -> Matte:
    """Refine any segmenter's logits against the photo.

    Args:
        rgb: The photo, H×W×3 uint8.
        logits: h×w float32 hair logits, on a grid that covers the whole photo.
        models: Supplies the matte refiner.
    """
    size = get_image_size(rgb)
    boxes = cv2.connectedComponentsWithStats((logits > 0).view(np.uint8))[2][1:, :4]
    if not len(boxes):
        return Matte(np.s_[0:1, 0:1], rgb[:1, :1], np.zeros((1, 1), np.uint8))
    cell_size = np.divide(size, get_image_size(logits))
    hair_side = float((boxes[:, 2:] * cell_size).max())
    scale = min(1, _COARSEST_HAIR_SIDE / hair_side, _MAX_CELL_SIDE / float(cell_size.mean()))
    margin = _STRAND_RANGE * hair_side / cell_size + 1
    left, top = boxes[:, :2].min(0) - margin
    right, bottom = (boxes[:, :2] + boxes[:, 2:]).max(0) + margin
    logits_to_photo = make_scale_matrix(get_image_size(logits), size)
    roi = get_roi_slices(logits_to_photo, (left, top, right, bottom), size)
    levels = _build_pyramid(rgb[roi], scale)
    coarsest_to_logits = (
        np.linalg.inv(logits_to_photo)
        @ make_translation_matrix(roi[1].start, roi[0].start)
        @ make_scale_matrix(get_image_size(levels[0]), get_image_size(levels[-1]))
    )
    coarsest_logits = warp_image(
        logits, coarsest_to_logits, get_image_size(levels[0]), cv2.BORDER_REPLICATE
    )
    strand_range = max(3, _STRAND_RANGE * hair_side * scale)
    min_alpha, max_alpha = _compute_alpha_limits(coarsest_logits, strand_range)
    guide = convert_logits_to_guide(coarsest_logits)
    alpha = _refine_tiles(levels[0], guide, max_alpha - min_alpha, True, models.matte_refiner)
    alpha = np.maximum(np.minimum(alpha, max_alpha), min_alpha)
    for image in levels[1:]:
        guide = np.asarray(cv2.resize(alpha, get_image_size(image)), np.uint8)
        support = cv2.resize(cv2.dilate(alpha, np.ones((15, 15))), get_image_size(image))
        alpha = _refine_tiles(image, guide, cv2.inRange(guide, 8, 240), False, models.matte_refiner)
        alpha = np.asarray(
            cv2.max(cv2.copyTo(alpha, support), cv2.resize(min_alpha, get_image_size(image))),
            np.uint8,
        )
    return Matte(roi, rgb[roi], alpha)


def _build_pyramid(rgb: ImageArray, scale: float) -> list[ImageArray]:
    """Return `rgb` at evenly spaced resolutions, from `scale` up to `rgb` itself."""
    step_count = math.ceil(math.log(1 / scale, _MAX_LEVEL_RATIO)) if scale < 0.8 else 0
    levels = [rgb]
    for step in range(1, step_count + 1):
        width, height = (
            max(1, round(n * scale ** (step / step_count))) for n in get_image_size(rgb)
        )
        level = cv2.resize(levels[0], (width, height), interpolation=cv2.INTER_AREA)
        levels.insert(0, np.asarray(level, np.uint8))
    return levels


def _compute_alpha_limits(logits: FloatArray, strand_range: float) -> tuple[ImageArray, ImageArray]:
    """Return a soft trimap, as H×W uint8 lower and upper limits of alpha.

    Hair is opaque deep inside a confident mask, where a highlight can have the background's
    colour. It is absent more than `strand_range` pixels outside the mask.
    """
    depth = compute_signed_distance(logits > 0) / strand_range
    min_alpha = (8 * depth - 0.6).clip(0, 1) * ((logits - 1) / 2).clip(0, 1)
    return to_uint8(min_alpha), to_uint8((2 + 2 * depth).clip(0, 1))


def _refine_tiles(
    rgb: ImageArray, guide: ImageArray, unknown: np.ndarray, is_coarsest: bool, network: Network
) -> ImageArray:
    """Run the network on the tiles in which `unknown` is non-zero. Elsewhere return `guide`."""
    width, height = tile_size = network.input_size
    overlap = _COARSEST_OVERLAP if is_coarsest else _FINE_OVERLAP
    corners = itertools.product(
        _get_tile_starts(rgb.shape[0], height, overlap),
        _get_tile_starts(rgb.shape[1], width, overlap),
    )
    rois = [np.s_[top : top + height, left : left + width] for top, left in corners]
    rois = [roi for roi in rois if cv2.countNonZero(unknown[roi])]

    def refine_tile(roi: Roi) -> ImageArray:
        rgb_tile, guide_tile = (_pad_tile(image[roi], tile_size) for image in (rgb, guide))
        outputs = network.run(build_refiner_input(rgb_tile, guide_tile, is_coarsest)[None])[0, 0]
        low, high = _OUTPUT_RANGE[is_coarsest]
        tile_height, tile_width = guide[roi].shape
        return to_uint8(((outputs[:tile_height, :tile_width] - low) / (high - low)).clip(0, 1))

    # Each tile fades in over those above it and to its left, so that no seam shows.
    alpha = guide.copy()
    for roi, tile in zip(rois, map_in_threads(refine_tile, rois), strict=True):
        row_weights, column_weights = (
            np.minimum(1, np.arange(length, dtype=np.float32) / overlap + (span.start == 0))
            for span, length in zip(roi, tile.shape, strict=True)
        )
        weights = np.outer(row_weights, column_weights)
        alpha[roi] = cv2.blendLinear(tile, alpha[roi], weights, 1 - weights)
    return alpha


def _get_tile_starts(length: int, tile_length: int, min_overlap: int) -> list[int]:
    """Return the evenly spaced first indices of tiles that cover `length`."""
    excess = max(0, length - tile_length)
    count = 1 + math.ceil(excess / (tile_length - min_overlap))
    return [round(start) for start in np.linspace(0, excess, count)]


def _pad_tile(image: ImageArray, size: Size) -> ImageArray:
    height, width = image.shape[:2]
    padded = cv2.copyMakeBorder(image, 0, size[1] - height, 0, size[0] - width, cv2.BORDER_REFLECT)
    return np.asarray(padded, np.uint8)
