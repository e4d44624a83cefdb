"""Keypoints drawn over photos."""

from typing import Protocol

import cv2
import numpy as np

from hairnet.imaging.image_io import ImageArray
from hairnet.imaging.transforms import Points
from hairnet.visualisation.overlays import GREEN

_SHIFT = 4  # the fractional bits of each coordinate


class KeypointLayout(Protocol):
    """The part of a keypoint scheme that drawing needs."""

    @property
    def count(self) -> int:
        """The number of keypoints."""

    @property
    def strokes(self) -> tuple[tuple[int, ...], ...]:
        """The keypoint indices of each polyline."""


def draw_keypoints(
    rgb: ImageArray, points: Points, scheme: KeypointLayout, colour: tuple[int, int, int] = GREEN
) -> ImageArray:
    """Return H×W×3 `rgb` with the N×2 `points` and their polylines, scaled to the face."""
    image = rgb.copy()
    fixed_points = np.rint(points * 2**_SHIFT).astype(np.int32)
    extent = np.ptp(points, axis=0).max() or min(rgb.shape[:2])
    radius = max(1.0, float(extent) / (110 if scheme.count > 20 else 60))
    strokes = [fixed_points[list(stroke)] for stroke in scheme.strokes]
    cv2.polylines(image, strokes, False, colour, max(1, int(radius / 2)), cv2.LINE_AA, _SHIFT)
    for x, y in fixed_points.tolist():
        for size, fill in ((radius + 0.6, (0, 0, 0)), (radius, colour))[radius < 2 :]:
            cv2.circle(image, (x, y), int(size * 2**_SHIFT), fill, -1, cv2.LINE_AA, _SHIFT)
    return image
