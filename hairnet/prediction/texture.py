"""Classifying hair texture from a strand guide, by linear discriminant analysis."""

from collections.abc import Sequence

import cv2
import numpy as np

from hairnet.imaging.masks import FloatArray, Mask
from hairnet.models.channels import TEXTURES


def describe_texture(guide: FloatArray, mask: Mask) -> FloatArray:
    """Return a feature vector that ends in 1: coherence at four scales, and shading detail.

    Args:
        guide: 144×112×3, from `compute_hair_guide` over the head grid.
        mask: The hair on the head grid.
    """
    coverage = cv2.resize(mask.astype(np.float32), guide.shape[1::-1], interpolation=cv2.INTER_AREA)
    weights = (coverage > 0.9) + np.float32(1e-6)
    features = []
    for size in (1, 3, 5, 9):
        totals = cv2.blur(np.dstack([guide * weights[..., None], weights]), (size, size))
        means = totals[..., :3] / np.maximum(totals[..., 3:], 1e-7)
        features.append(np.average(np.hypot(means[..., 1], means[..., 2]), weights=weights))
        if size in (3, 9):
            features.append(np.average(np.abs(guide[..., 0] - means[..., 0]), weights=weights))
    return np.array([*features, 1], np.float32)


def fit_texture_classifier(features: Sequence[FloatArray], textures: Sequence[int]) -> FloatArray:
    """Return the matrix that maps `describe_texture` to logits of `TEXTURES`, with equal priors."""
    values, labels = np.stack(features)[:, :-1], np.array(textures)
    means = np.stack([values[labels == index].mean(0) for index in range(len(TEXTURES))])
    covariance = np.cov((values - means[labels]).T) + 1e-5 * np.eye(values.shape[1])
    weights = np.linalg.solve(covariance, means.T).T
    return np.asarray(np.c_[weights, -(weights * means).sum(1) / 2], np.float32)
