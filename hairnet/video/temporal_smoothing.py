"""Temporal smoothing of hair logits along the optical flow."""

import cv2
import numpy as np

from hairnet.imaging.image_io import ImageArray
from hairnet.imaging.masks import FloatArray
from hairnet.imaging.transforms import (
    get_image_size,
    make_coordinate_grid,
    remap_image,
    resize_image,
)

_HISTORY_WEIGHT = 0.8  # of the earlier frames, where the flow explains the whole change
_RESIDUAL_SCALE = 12  # the grey-level residual at which that weight falls to 1/e
_FLOW_SIZE = (128, 128)


class TemporalSmoother:
    """Blends each frame's logits with the previous result, warped by the optical flow.

    Where the flow does not explain the change, the new logits are used alone.

    Attributes:
        is_scene_cut: Whether the last frame was the first, or unrelated to the one before it.
    """

    def __init__(self) -> None:
        self.is_scene_cut = True
        self._flow = cv2.DISOpticalFlow.create(cv2.DISOPTICAL_FLOW_PRESET_ULTRAFAST)
        self._flow_grid = make_coordinate_grid(np.eye(3), _FLOW_SIZE)
        self._previous: tuple[np.ndarray, FloatArray] | None = None

    def smooth_logits(self, rgb: ImageArray, logits: FloatArray) -> FloatArray:
        """Return the smoothed logits of the next frame.

        Args:
            rgb: The frame, H×W×3 uint8, at any size.
            logits: h×w float32 logits that cover `rgb`, of the same shape in every call.
        """
        grey = cv2.cvtColor(resize_image(rgb, _FLOW_SIZE), cv2.COLOR_RGB2GRAY)
        if self._previous:
            previous_grey, previous_logits = self._previous
            size = get_image_size(logits)
            flow = self._flow.calc(grey, previous_grey, np.zeros_like(self._flow_grid))
            difference = cv2.absdiff(grey, remap_image(previous_grey, self._flow_grid + flow))
            residual = cv2.resize(cv2.blur(difference, (7, 7)), size) / np.float32(_RESIDUAL_SCALE)
            flow = cv2.resize(flow, size) * np.divide(size, _FLOW_SIZE, dtype=np.float32)
            history = remap_image(previous_logits, make_coordinate_grid(np.eye(3), size) + flow)
            weight = _HISTORY_WEIGHT * np.exp(-(residual**2) - residual.mean() ** 2)
            logits = (logits + (history - logits) * weight).astype(np.float32)
            self.is_scene_cut = bool(residual.mean() > 1)
        self._previous = grey, logits
        return logits
