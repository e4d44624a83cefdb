"""The head grid: the head frame with margins that hold waist-long hair, at the same scale."""

from dataclasses import dataclass

import cv2
import numpy as np

from hairnet.faces.alignment import Face
from hairnet.imaging.masks import Mask
from hairnet.imaging.transforms import (
    Points,
    Size,
    Transform,
    make_translation_matrix,
    transform_points,
)

GRID_SIZE: Size = (448, 576)
GRID_TO_HEAD_FRAME = make_translation_matrix(-96, -64)
HEAD_FRAME_SLICES = np.s_[64:320, 96:352]  # the head frame's rows and columns in the grid

_JAW, _BROWS, _NOSE_TIP = np.s_[:17], np.s_[17:27], 30  # indices of `ibug68`
_FOREHEAD_HEIGHT = 25  # above the brows, in grid pixels
# The forehead's outline, as fractions of the way from a temple to the forehead's top.
_FOREHEAD_FRACTIONS = np.array([[0, 0.27], [0.125, 0.69], [0.47, 0.95]])


@dataclass(frozen=True, eq=False)
class FaceOutline:
    """A face's contour on the head grid.

    Attributes:
        points: 24×2: the jaw from left to right, then the forehead from right to left.
        yaw: The nose tip's horizontal offset from the contour's centre, in grid pixels.
    """

    points: Points
    yaw: float

    def flip_horizontally(self) -> "FaceOutline":
        """Return the outline in the mirrored grid."""
        points = np.r_[self.points[_JAW][::-1], self.points[_JAW.stop :][::-1]]
        return FaceOutline(points * (-1, 1) + (GRID_SIZE[0] - 1, 0), -self.yaw)


def make_grid_transform(face: Face) -> Transform:
    """Return the map from the face's head grid to its photo."""
    return np.asarray(face.frame @ GRID_TO_HEAD_FRAME)


def project_keypoints(face: Face, grid_to_photo: Transform) -> Points:
    """Return the face's 68×2 keypoints on a head grid, which may be another face's."""
    assert face.points is not None
    return transform_points(np.linalg.inv(grid_to_photo), face.points)


def compute_face_outline(keypoints: Points) -> FaceOutline:
    """Return the outline of a face from its 68×2 `keypoints` on its own head grid."""
    jaw, brows = keypoints[_JAW], keypoints[_BROWS]
    top = brows.mean(0) - (0, _FOREHEAD_HEIGHT)
    left, right = (temple + _FOREHEAD_FRACTIONS * (top - temple) for temple in jaw[[0, -1]])
    points = np.vstack([jaw, right, top, left[::-1]])
    return FaceOutline(points, float(keypoints[_NOSE_TIP, 0] - points[:, 0].mean()))


def fill_convex_hull(points: Points) -> Mask:
    """Return the grid mask of the convex hull of N×2 `points`."""
    filled = np.zeros(GRID_SIZE[::-1], np.uint8)
    cv2.fillConvexPoly(filled, cv2.convexHull(points.round().astype(np.int32)), (1,))
    return filled.view(bool)
