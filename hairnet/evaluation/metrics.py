"""Scores of masks against the ground truth."""

from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np

_BOUNDARY_TOLERANCE = 0.0075
_CROSS = cv2.getStructuringElement(cv2.MORPH_CROSS, (3, 3))


class Overlap(NamedTuple):
    """Pixel counts of one mask against its ground truth."""

    intersection: int
    predicted_count: int
    target_count: int

    @property
    def union(self) -> int:
        """The size of the union."""
        return self.predicted_count + self.target_count - self.intersection

    @property
    def iou(self) -> float:
        """Intersection over union. Two empty masks agree, and score 1."""
        return self.intersection / self.union if self.union else 1.0


def compute_overlap(prediction: np.ndarray, target: np.ndarray) -> Overlap:
    """Count the pixels of `prediction` and `target`, H×W bool masks."""
    return Overlap(
        *(int(np.count_nonzero(mask)) for mask in (prediction & target, prediction, target))
    )


def compute_boundary_f1(prediction: np.ndarray, target: np.ndarray) -> float:
    """Return the F1 of two H×W bool masks' boundaries, at a tolerance of 0.75% of the diagonal."""
    edges = [
        (cv2.morphologyEx(mask.view(np.uint8), cv2.MORPH_GRADIENT, _CROSS) > 0) & mask
        for mask in (prediction, target)
    ]
    if not all(edge.any() for edge in edges):
        return float(not any(edge.any() for edge in edges))
    tolerance = _BOUNDARY_TOLERANCE * np.hypot(*target.shape)
    distance_maps = [
        cv2.distanceTransform((~edge).view(np.uint8), cv2.DIST_L2, 5) for edge in edges
    ]
    precision, recall = (
        np.mean(distances[edge] <= tolerance)
        for edge, distances in zip(edges, distance_maps[::-1], strict=True)
    )
    return float(2 * precision * recall / max(precision + recall, 1e-9))


def compute_bootstrap_interval(values: Sequence[float]) -> tuple[float, float]:
    """Return the 95% interval of the mean, from 2,000 seeded resamples."""
    means = np.random.default_rng(0).choice(values, (2000, len(values))).mean(1)
    low, high = np.quantile(means, [0.025, 0.975])
    return float(low), float(high)


def summarise_overlaps(overlaps: Sequence[Overlap]) -> dict[str, float]:
    """Return the mean, pooled and tenth-percentile IoU, and the fraction of empty masks."""
    ious = [overlap.iou for overlap in overlaps]
    return {
        "mean_iou": float(np.mean(ious)),
        "pooled_iou": Overlap(*map(sum, zip(*overlaps, strict=True))).iou,
        "p10_iou": float(np.quantile(ious, 0.1)),
        "empty": float(np.mean([overlap.predicted_count == 0 for overlap in overlaps])),
    }


def compute_rank_correlation(first: Sequence[float], second: Sequence[float]) -> float:
    """Return Spearman's correlation, or 0 if either side never varies."""
    has_variance = len(set(first)) > 1 and len(set(second)) > 1
    return (
        float(np.corrcoef(_compute_ranks(first), _compute_ranks(second))[0, 1])
        if has_variance
        else 0.0
    )


def _compute_ranks(values: Sequence[float]) -> np.ndarray:
    """Equal values share their mean rank."""
    _, indices, counts = np.unique(values, return_inverse=True, return_counts=True)
    return np.asarray((counts.cumsum() - counts / 2)[indices])
