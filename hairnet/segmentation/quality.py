"""Estimating a mask's IoU with the ground truth, from the logits alone."""

from collections.abc import Sequence

import cv2
import numpy as np

from hairnet.imaging.masks import FloatArray, sigmoid
from hairnet.imaging.transforms import (
    Transform,
    extract_crop,
    make_translation_matrix,
)
from hairnet.segmentation.components import ComponentMap

_TEMPERATURE = 0.7  # below 1, a soft but correct edge costs less than a low-confidence region
_SMOOTHING_FRACTION = 0.001  # of the grid; lets a confidently empty mask score well
_CROWN_CROP = make_translation_matrix(128, 70) @ np.diag([110, 70, 1])  # in the head frame
_CROWN_GRID_SIZE = (22, 14)
_MIN_CROWN_FRACTION = 0.1


def estimate_mask_quality(logits: FloatArray, miss_probabilities: Sequence[float] = ()) -> float:
    """Return the expected IoU in 0..1, if each pixel is hair with its predicted probability.

    Args:
        logits: h×w float32 hair logits.
        miss_probabilities: The result of `estimate_miss_probability` for each face. Each head
            counts equally, however small, and a missed one scores 0.
    """
    probabilities = sigmoid(logits / _TEMPERATURE)
    smoothing = _SMOOTHING_FRACTION * logits.size
    mask = logits > 0
    intersection = probabilities[mask].sum()
    union = np.count_nonzero(mask) + probabilities.sum() - intersection
    recall = 1 - np.mean(miss_probabilities) if miss_probabilities else 1
    return float(recall * (intersection + smoothing) / (union + smoothing))


def estimate_miss_probability(
    result: ComponentMap, kept_logits: FloatArray, head_frame: Transform, bald_logit: float
) -> float:
    """Return the probability that a head has hair on its crown which the mask lacks.

    The segmenter's logits are far below zero on a bald crown, and near zero on hair that it missed.

    Args:
        result: The pass that shows the head.
        kept_logits: `result.logits`, without the components that the mask leaves out.
        head_frame: The map from the head frame to the photo.
        bald_logit: `HairThresholds.bald`.
    """
    crop = result.to_grid @ head_frame @ _CROWN_CROP
    crown_logit, kept_logit = (
        np.quantile(
            extract_crop(logits, crop, _CROWN_GRID_SIZE, cv2.BORDER_REPLICATE),
            1 - _MIN_CROWN_FRACTION,
        )
        for logits in (result.logits, kept_logits)
    )
    return 0.0 if kept_logit > 0 else convert_margin_to_probability(crown_logit - bald_logit)


def convert_margin_to_probability(margin: float) -> float:
    """Return the probability of hair, given a logit minus its threshold in `HairThresholds`."""
    return float(sigmoid(np.array(margin / _TEMPERATURE)))
