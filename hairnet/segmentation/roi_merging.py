"""Blending the logits of several ROI passes into one grid."""

from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np

from hairnet.imaging.boxes import get_box_size
from hairnet.imaging.masks import FloatArray
from hairnet.imaging.transforms import (
    Box,
    Size,
    get_image_size,
    get_roi_slices,
    make_scale_matrix,
    make_translation_matrix,
    warp_image,
)
from hairnet.segmentation.components import make_roi_matrix

_MAX_GRID_CELLS = 2**22
_BACKGROUND_LOGIT = -8.0
_BACKGROUND_WEIGHT = 1e-6
_WEIGHT_DECAY = 0.04  # the distance from a head's box, in sizes of it, that divides a weight by e


class RoiPass(NamedTuple):
    """The logits of one head.

    Attributes:
        roi: The part of the photo that `logits` covers, in whole pixels.
        logits: h×w float32 hair logits.
        head_box: The box of the head that the pass is framed on, in the photo's pixels.
    """

    roi: Box
    logits: FloatArray
    head_box: Box


def merge_roi_passes(passes: Sequence[RoiPass], size: Size) -> FloatArray:
    """Return the weighted mean of `passes`, on a grid that covers a photo of `size`.

    A pass's weight is highest on its own head, since the rim of its ROI cuts through others. Far
    from every head, the result is background. The grid is as fine as the finest pass.
    """
    if len(passes) == 1 and passes[0].roi == (0, 0, *size):
        return passes[0].logits
    finest_scale = max(len(logits) / get_box_size(roi) for roi, logits, _ in passes)
    scale = min(finest_scale, np.sqrt(_MAX_GRID_CELLS / (size[0] * size[1])), 1)
    width, height = (max(len(passes[0].logits), round(length * scale)) for length in size)
    to_grid = make_scale_matrix(size, (width, height))
    weight_sum = np.full((height, width), _BACKGROUND_WEIGHT, np.float32)
    logit_sum = _BACKGROUND_LOGIT * weight_sum
    for roi_pass in passes:
        left, top, right, bottom = map(int, roi_pass.roi)
        area = rows, columns = get_roi_slices(
            to_grid, (left, top, right - 1, bottom - 1), (width, height)
        )
        view = (
            make_roi_matrix(roi_pass.roi, get_image_size(roi_pass.logits))
            @ np.linalg.inv(to_grid)
            @ make_translation_matrix(columns.start, rows.start)
        )
        logits, weights = (
            warp_image(values, view, get_image_size(weight_sum[area]), cv2.BORDER_REPLICATE)
            for values in (roi_pass.logits, _compute_pass_weights(roi_pass, finest_scale))
        )
        logit_sum[area] += weights * logits
        weight_sum[area] += weights
    return np.asarray(logit_sum / weight_sum, np.float32)


def _compute_pass_weights(roi_pass: RoiPass, finest_scale: float) -> FloatArray:
    """Return a weight for each logit: the pass's relative resolution, decaying outside its head."""
    roi, logits, head_box = roi_pass
    distances = []
    for axis, count in enumerate(get_image_size(logits)):
        positions = roi[axis] + (np.arange(count) + 0.5) * (roi[axis + 2] - roi[axis]) / count
        outside = np.maximum(head_box[axis] - positions, positions - head_box[axis + 2])
        distances.append(outside / get_box_size(head_box))
    distance = np.maximum(distances[0], distances[1][:, None])
    resolution = len(logits) / get_box_size(roi) / finest_scale
    return np.asarray(
        resolution**2 / (1 + np.exp(np.minimum(distance / _WEIGHT_DECAY, 50))), np.float32
    )
