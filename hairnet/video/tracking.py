"""Following the small heads of a video with one ROI pass each."""

from typing import NamedTuple

import cv2
import numpy as np

from hairnet.imaging.image_io import ImageArray
from hairnet.imaging.masks import FloatArray, Mask, remove_small_components
from hairnet.imaging.transforms import (
    Size,
    get_image_size,
    get_roi_slices,
    make_scale_matrix,
    make_translation_matrix,
    resize_image,
    warp_image,
)
from hairnet.models.backends import Network
from hairnet.video.temporal_smoothing import TemporalSmoother

BACKGROUND_LOGIT = np.float32(-8)
_SMALL_HEAD_FRACTION = 0.2  # of the frame's longer side; hair that spans less is tracked
_BOX_MARGIN = 0.2  # of a box's longer side; hair within it belongs to the same head
_ROI_SCALE = 1.8  # an ROI's side, in longer sides of the hair's box
_MIN_ROI_SIDE = 48  # pixels
_ROI_TOLERANCE = 0.12  # of its side; an ROI stays still until the head has moved this far


class HairComponents(NamedTuple):
    """The connected components of hair that are small, and not beside a large one.

    Attributes:
        small_boxes: Their N×4 boxes (left, top, right, bottom) in frame pixels, largest first.
        small_mask: Their cells, on the grid of the logits.
    """

    small_boxes: np.ndarray
    small_mask: Mask


def find_hair_components(logits: FloatArray, frame_size: Size) -> HairComponents:
    """Return the small heads in h×w `logits`, which cover a frame of `frame_size`."""
    labels, boxes = _label_components(logits, np.array([0, 0, *frame_size]))
    spans = (boxes[:, 2:] - boxes[:, :2]).max(1)
    is_small = spans < _SMALL_HEAD_FRACTION * max(frame_size)
    for large_box in boxes[~is_small]:
        is_small &= ~_test_containment(_expand_box(large_box), boxes)
    small_boxes = boxes[is_small][np.argsort(-spans[is_small])]
    return HairComponents(small_boxes, np.r_[False, is_small][labels])


class HeadTrack:
    """One small head. Its ROI follows the hair, and its logits are smoothed inside the ROI.

    Args:
        box: The hair's (left, top, right, bottom), in frame pixels.
        network: The segmenter.

    Attributes:
        miss_count: The number of consecutive keyframes whose search did not find this head.
    """

    def __init__(self, box: np.ndarray, network: Network) -> None:
        self.miss_count = 0
        self._box = box
        self._roi = _make_roi(box)
        self._network = network
        self._smoother = TemporalSmoother()

    def overlaps_box(self, box: np.ndarray) -> bool:
        """Return whether `box` intersects the hair's box."""
        return bool(_test_overlap(self._box, box))

    def contains_box(self, box: np.ndarray) -> bool:
        """Return whether `box` lies in the area for which this track gives logits."""
        return bool(_test_containment(_expand_box(self._box), box))

    def segment_frame(self, rgb: ImageArray, grid: FloatArray) -> bool:
        """Run the ROI pass on the next frame, and return whether the head is still there.

        Args:
            rgb: The frame, H×W×3 uint8.
            grid: h×w float32 logits that cover the frame. The head's are merged in, in place.
        """
        frame_size = get_image_size(rgb)
        rows, columns = get_roi_slices(np.eye(3), tuple(self._roi), frame_size)
        crop = resize_image(rgb[rows, columns], self._network.input_size)
        logits = self._smoother.smooth_logits(crop, self._network.run(crop[None])[0, 0])
        logits = remove_small_components(logits)
        window = np.array([columns.start, rows.start, columns.stop, rows.stop])
        labels, boxes = _label_components(logits, window)
        is_own = _test_overlap(self._box, boxes)
        if not is_own.any():
            return False
        logits = np.where(np.r_[False, ~is_own][labels], BACKGROUND_LOGIT, logits)
        self._box = np.r_[boxes[is_own, :2].min(0), boxes[is_own, 2:].max(0)]
        _merge_roi_logits(grid, frame_size, logits, window)
        next_roi = _make_roi(self._box)
        if np.abs(next_roi - self._roi).max() > _ROI_TOLERANCE * (self._roi[2] - self._roi[0]):
            self._roi = next_roi
        return True


def _merge_roi_logits(
    grid: FloatArray, frame_size: Size, logits: FloatArray, window: np.ndarray
) -> None:
    """Raise `grid`, which covers the frame, to `logits`, which cover `window` of it."""
    frame_to_grid = make_scale_matrix(frame_size, get_image_size(grid))
    rows, columns = get_roi_slices(frame_to_grid, tuple(window), get_image_size(grid))
    target = grid[rows, columns]
    target_to_logits = (
        make_scale_matrix(tuple(window[2:] - window[:2]), get_image_size(logits))
        @ make_translation_matrix(-window[0], -window[1])
        @ np.linalg.inv(frame_to_grid)
        @ make_translation_matrix(columns.start, rows.start)
    )
    warped = warp_image(logits, target_to_logits, get_image_size(target), cv2.BORDER_REPLICATE)
    np.maximum(target, warped, out=target)


def _label_components(logits: FloatArray, window: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return the label map of `logits` > 0, and the N×4 boxes of labels 1 to N in the frame."""
    _, labels, stats, _ = cv2.connectedComponentsWithStats((logits > 0).view(np.uint8))
    corners = np.c_[stats[1:, :2], stats[1:, :2] + stats[1:, 2:4]]
    cell_size = (window[2:] - window[:2]) / get_image_size(logits)
    return labels, corners * np.tile(cell_size, 2) + np.tile(window[:2], 2)


def _make_roi(box: np.ndarray) -> np.ndarray:
    """Return a square that frames the hair in `box` with the face below it."""
    span = (box[2:] - box[:2]).max()
    half_side = max(_ROI_SCALE * span, _MIN_ROI_SIDE) / 2
    centre = np.array([(box[0] + box[2]) / 2, box[1] + span / 2])
    return np.asarray(np.r_[centre - half_side, centre + half_side])


def _expand_box(box: np.ndarray) -> np.ndarray:
    return np.asarray(box + _BOX_MARGIN * (box[2:] - box[:2]).max() * np.array([-1, -1, 1, 1]))


def _test_overlap(box: np.ndarray, boxes: np.ndarray) -> np.ndarray:
    return np.asarray(((boxes[..., :2] < box[2:]) & (boxes[..., 2:] > box[:2])).all(-1))


def _test_containment(outer: np.ndarray, boxes: np.ndarray) -> np.ndarray:
    return np.asarray(((boxes[..., :2] >= outer[:2]) & (boxes[..., 2:] <= outer[2:])).all(-1))
