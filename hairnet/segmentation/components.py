"""Connected components of hair logits."""

from typing import NamedTuple

import cv2
import numpy as np

from hairnet.imaging.boxes import has_overlap
from hairnet.imaging.masks import FloatArray
from hairnet.imaging.transforms import (
    Box,
    Size,
    Transform,
    get_image_size,
    get_roi_slices,
    make_scale_matrix,
    make_translation_matrix,
)

_MIN_AREA_FRACTION = 0.001  # of the grid; smaller components are noise
_REMOVED_LOGIT = -4.0


class Component(NamedTuple):
    """A connected region of positive logits.

    Attributes:
        label: Its value in `ComponentMap.labels`.
        box: Its bounding box, in the photo's pixels.
        confidence: The upper quartile of its logits.
    """

    label: int
    box: Box
    confidence: float


class ComponentMap:
    """The output of one pass of a segmenter.

    Attributes:
        logits: h×w float32 hair logits.
        roi: The part of the photo that `logits` covers, in whole pixels.
        labels: h×w int32: the label of each cell's component, or 0.
        components: The components that are too large to be noise.
        small_components: The others.
    """

    def __init__(self, logits: FloatArray, roi: Box) -> None:
        self.logits = logits
        self.roi = roi
        self._label_count, labels, stats, _ = cv2.connectedComponentsWithStats(
            (logits > 0).view(np.uint8)
        )
        self.labels = np.asarray(labels, np.int32)
        self.components: list[Component] = []
        self.small_components: list[Component] = []
        cell_width = (roi[2] - roi[0]) / logits.shape[1]
        cell_height = (roi[3] - roi[1]) / logits.shape[0]
        for label, (x, y, width, height, area) in enumerate(stats[1:].tolist(), 1):
            cells = np.s_[y : y + height, x : x + width]
            confidence = compute_confidence(logits[cells][self.labels[cells] == label])
            box = (
                roi[0] + x * cell_width,
                roi[1] + y * cell_height,
                roi[0] + (x + width) * cell_width,
                roi[1] + (y + height) * cell_height,
            )
            is_small = area < _MIN_AREA_FRACTION * logits.size
            group = self.small_components if is_small else self.components
            group.append(Component(label, box, confidence))

    @property
    def to_grid(self) -> Transform:
        """The map from the photo's pixels to the cells of `logits`."""
        return make_roi_matrix(self.roi, get_image_size(self.logits))

    def get_cell_slices(self, box: Box) -> tuple[slice, slice]:
        """Return the rows and columns of `logits` that cover `box`, in the photo's pixels."""
        return get_roi_slices(self.to_grid, box, get_image_size(self.logits))

    def find_overlapping(self, box: Box) -> list[Component]:
        """Return those of `components` whose box overlaps `box`, in the photo's pixels."""
        return [component for component in self.components if has_overlap(component.box, box)]

    def keep_components(self, components: list[Component]) -> FloatArray:
        """Return the logits, negative on every component that is not in `components`."""
        if len(set(components)) == self._label_count - 1:
            return self.logits
        is_kept = np.zeros(self._label_count, bool)
        is_kept[[0, *(component.label for component in components)]] = True
        return np.where(is_kept[self.labels], self.logits, np.float32(_REMOVED_LOGIT))


def compute_confidence(logits: FloatArray) -> float:
    """Return the upper quartile of `logits`, which is one-dimensional and not empty."""
    return float(np.sort(logits)[3 * len(logits) // 4])


def make_roi_matrix(roi: Box, grid_size: Size) -> Transform:
    """Return the map from a photo's pixels to a grid that covers `roi`, in whole pixels."""
    left, top, right, bottom = map(int, roi)
    to_grid = make_scale_matrix((right - left, bottom - top), grid_size)
    return to_grid @ make_translation_matrix(-left, -top)
