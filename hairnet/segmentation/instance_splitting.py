"""Assigning each hair pixel to a head.

Each head scores nearby hair by its distance and by a model of the head's own hair colour. Where
one head clearly leads, it marks the pixel, and a watershed finds the edge between the marks.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from hairnet.faces.alignment import Face
from hairnet.imaging.image_io import ImageArray
from hairnet.imaging.masks import FloatArray, Mask, resize_mask
from hairnet.imaging.transforms import (
    Size,
    Transform,
    get_image_size,
    get_roi_slices,
    get_transform_scale,
    make_coordinate_grid,
    make_scale_matrix,
    make_translation_matrix,
    resize_image,
)
from hairnet.models.model_set import ModelSet
from hairnet.segmentation.heads import (
    FacelessHeadConfig,
    estimate_skull,
    locate_faceless_heads,
    locate_occluded_heads,
)

_SCORED_BOX = (-3, -3, 3, 6)  # in skull coordinates
_COLOUR_NOISE = np.diag([100.0, 4.0, 4.0])  # a covariance that is added in 8-bit Lab
_INLIER_FRACTION = 0.9  # of a seed's pixels; the rest may be a neighbour's hair
_NO_SEED_LIKELIHOOD = -8.0  # of any colour, for a head with no hair of its own


@dataclass(frozen=True)
class SplitConfig:
    """How hair is divided between heads. Lengths are in skull radii, and scores are in nats.

    Attributes:
        min_grid_size: The working grid's least longer side, unless the photo is smaller.
        min_skull_cells: The grid is made finer until the smallest skull has this radius.
        max_grid_cells: The most cells in the grid.
        seed_distance: Hair within this distance of one skull, and of no other, gives its colour.
        distance_weight: The score that a unit of distance costs.
        colour_weight: The factor on the colour's log-likelihood.
        disconnection_cost: The score lost by hair that is not connected to a head's seed.
        smoothing: The side of the box filter on the colour scores.
        marker_margin: The lead over the second score from which a pixel is a watershed marker.
        relative_margin: So is one above this fraction of its head's greatest lead.
        faceless: How heads with no face are found.
    """

    min_grid_size: int = 768
    min_skull_cells: int = 24
    max_grid_cells: int = 2**22
    seed_distance: float = 1.4
    distance_weight: float = 4.0
    colour_weight: float = 1.0
    disconnection_cost: float = 4.0
    smoothing: float = 0.2
    marker_margin: float = 5.0
    relative_margin: float = 0.8
    faceless: FacelessHeadConfig = field(default_factory=FacelessHeadConfig)


DEFAULT_SPLIT_CONFIG = SplitConfig()


class _HeadWindow(NamedTuple):
    """The part of the grid around one head, with each cell's distance from its skull."""

    area: tuple[slice, slice]
    distance: FloatArray
    radius: float


def assign_head_labels(
    rgb: ImageArray,
    mask: Mask,
    faces: Sequence[Face],
    models: ModelSet,
    config: SplitConfig = DEFAULT_SPLIT_CONFIG,
) -> NDArray[np.uint16]:
    """Return the head of each pixel, on a grid that covers the photo.

    Args:
        rgb: The photo, H×W×3 uint8.
        mask: H×W bool, true on all people's hair.
        faces: The photo's faces. Their indices are their labels, and faceless heads follow.
        models: The networks.
        config: The weights of the scores.

    Returns:
        h×w labels. A pixel that is not hair has the label of the nearest hair.
    """
    skulls = [estimate_skull(face) for face in faces]
    skulls += locate_occluded_heads(rgb, mask, faces, models.detector, config.faceless)
    size = _compute_grid_size(get_image_size(mask), skulls, config)
    skulls = [make_scale_matrix(get_image_size(mask), size) @ skull for skull in skulls]
    hair = np.ascontiguousarray(resize_mask(mask, size))
    skulls += locate_faceless_heads(hair, skulls, config.faceless)
    if len(skulls) < 2 or not hair.any():
        return np.zeros((1, 1), np.uint16)
    lab = np.asarray(cv2.cvtColor(resize_image(rgb, size), cv2.COLOR_RGB2Lab), np.uint8)
    windows = [_make_head_window(skull, size) for skull in skulls]
    labels, margins = _score_heads(lab, hair, windows, config)
    flooded = _flood_markers(lab, hair, _make_markers(labels, margins * hair, windows, config))
    labels = np.where(flooded > 0, flooded - 1, labels)
    return _fill_from_nearest(labels, hair & (labels >= 0))


def _compute_grid_size(size: Size, skulls: Sequence[Transform], config: SplitConfig) -> Size:
    area = size[0] * size[1]
    scales = [config.min_skull_cells / get_transform_scale(skull) for skull in skulls]
    scale = max(config.min_grid_size / np.sqrt(area), *scales, 0)
    scale = min(scale, np.sqrt(config.max_grid_cells / area), 1)
    return max(1, round(size[0] * scale)), max(1, round(size[1] * scale))


def _make_head_window(skull: Transform, size: Size) -> _HeadWindow:
    area = rows, columns = get_roi_slices(skull, _SCORED_BOX, size)
    points = make_coordinate_grid(
        np.linalg.inv(skull) @ make_translation_matrix(columns.start, rows.start),
        (columns.stop - columns.start, rows.stop - rows.start),
    )
    distance = np.hypot(points[..., 0], points[..., 1])
    return _HeadWindow(area, distance, get_transform_scale(skull))


def _score_heads(
    lab: ImageArray, hair: Mask, windows: Sequence[_HeadWindow], config: SplitConfig
) -> tuple[NDArray[np.int32], FloatArray]:
    """Return each cell's best head, or -1 far from all, and that head's lead over the second."""
    components = cv2.connectedComponents(hair.view(np.uint8))[1]
    claim_counts = np.zeros(hair.shape, np.uint16)
    for area, distance, _ in windows:
        claim_counts[area] += distance < config.seed_distance
    labels = np.full(hair.shape, -1, np.int32)
    best_scores, second_scores = np.full((2, *hair.shape), -1e3, np.float32)
    for label, (area, distance, radius) in enumerate(windows):
        is_near = hair[area] & (distance < config.seed_distance)
        seed = is_near & (claim_counts[area] == 1)
        seed = seed if seed.any() else is_near
        scores = -config.distance_weight * distance
        scores -= config.disconnection_cost * ~np.isin(
            components[area], components[area][seed], kind="table"
        )
        if seed.any():
            likelihood = _compute_colour_likelihood(lab[area], seed)
            scores += config.colour_weight * _blur_in_mask(
                likelihood, hair[area], config.smoothing * radius
            )
        else:
            scores += config.colour_weight * _NO_SEED_LIKELIHOOD
        labels[area][scores > best_scores[area]] = label
        second_scores[area] = np.maximum(second_scores[area], np.minimum(scores, best_scores[area]))
        best_scores[area] = np.maximum(scores, best_scores[area])
    return labels, best_scores - second_scores


def _compute_colour_likelihood(lab: ImageArray, seed: Mask) -> FloatArray:
    """Return each pixel's log-likelihood under a t-distribution fitted to the `seed` pixels."""
    samples = lab[seed].astype(np.float32)
    deviations = np.abs(samples - np.median(samples, 0)).sum(1)
    samples = samples[deviations <= np.quantile(deviations, _INLIER_FRACTION)]
    covariance = np.cov(samples.T, bias=True) + _COLOUR_NOISE
    whitening = np.linalg.inv(np.linalg.cholesky(covariance))
    whitened = cv2.transform(lab.astype(np.float32), np.c_[whitening, -whitening @ samples.mean(0)])
    squared_distance = cv2.transform(whitened * whitened, np.ones((1, 3)))
    log_volume = np.log(np.linalg.det(covariance) / np.linalg.det(_COLOUR_NOISE)) / 2
    return np.asarray(-3.5 * np.log1p(squared_distance / 4) - log_volume, np.float32)


def _blur_in_mask(values: FloatArray, mask: Mask, size: float) -> FloatArray:
    kernel_size = (2 * int(size / 2) + 1,) * 2
    weights = mask.astype(np.float32)
    total = cv2.blur(values * weights, kernel_size)
    return np.asarray(total / np.maximum(cv2.blur(weights, kernel_size), 1e-6), np.float32)


def _make_markers(
    labels: NDArray[np.int32],
    margins: FloatArray,
    windows: Sequence[_HeadWindow],
    config: SplitConfig,
) -> NDArray[np.int32]:
    """Return `labels` + 1 where a head clearly leads, and 0 elsewhere."""
    markers = np.zeros_like(labels)
    for label, window in enumerate(windows):
        own_margins = margins[window.area] * (labels[window.area] == label)
        min_margin = min(config.marker_margin, config.relative_margin * own_margins.max())
        markers[window.area][own_margins > min_margin] = label + 1
    return markers


def _flood_markers(lab: ImageArray, hair: Mask, markers: NDArray[np.int32]) -> NDArray[np.int32]:
    """Grow `markers` by a watershed. The result is not positive on ridges and unmarked hair."""
    image = cv2.medianBlur(lab, 5)
    image[~hair] = 255  # far from any hair colour in Lab, so the flood leaves the hair last
    components = cv2.connectedComponents(hair.view(np.uint8))[1]
    is_marked = np.isin(components, components[markers > 0], kind="table")
    return np.asarray(cv2.watershed(image, markers) * is_marked, np.int32)


def _fill_from_nearest(labels: NDArray[np.int32], is_known: Mask) -> NDArray[np.uint16]:
    """Return `labels` with each other pixel set to the nearest pixel of `is_known`."""
    _, nearest = cv2.distanceTransformWithLabels(
        (~is_known).view(np.uint8), cv2.DIST_L2, 5, labelType=cv2.DIST_LABEL_PIXEL
    )
    return np.asarray(np.r_[0, labels[is_known]][nearest], np.uint16)
