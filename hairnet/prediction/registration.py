"""Smooth deformations of the head grid, which fit one head's hair to another head."""

from dataclasses import dataclass

import cv2
import numpy as np

from hairnet.faces.head_grid import GRID_SIZE, FaceOutline
from hairnet.imaging.masks import FloatArray, Mask, compute_signed_distance
from hairnet.imaging.transforms import (
    Size,
    Transform,
    estimate_similarity_transform,
    get_image_size,
    make_coordinate_grid,
    make_scale_matrix,
    remap_image,
    transform_points,
)

_STRIDE = 4  # grid pixels per cell of a deformation
_CELLS: Size = (GRID_SIZE[0] // _STRIDE, GRID_SIZE[1] // _STRIDE)
_CELL_CENTRES = make_coordinate_grid(make_scale_matrix(_CELLS, GRID_SIZE), _CELLS)
_OUTLINE_RADIUS = 30  # grid pixels over which hair follows the face's contour


@dataclass(frozen=True, eq=False)
class Deformation:
    """A map from a target head grid to a source head grid.

    Attributes:
        offsets: 144×112×2 float32: what to add to each cell's centre, in grid pixels.
    """

    offsets: FloatArray

    def map_pixels(self, view_to_grid: Transform, size: Size) -> FloatArray:
        """Return H×W×2: the source grid's point for each pixel of a view of the target grid."""
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        view_to_cells = (make_scale_matrix(GRID_SIZE, _CELLS) @ view_to_grid)[:2]
        offsets = cv2.warpAffine(
            self.offsets, view_to_cells, size, None, flags, cv2.BORDER_REPLICATE
        )
        return np.asarray(make_coordinate_grid(view_to_grid, size) + offsets, np.float32)

    def warp_plane(self, plane: np.ndarray, size: Size = GRID_SIZE) -> np.ndarray:
        """Return `plane`, which covers the source grid, over the target grid at `size`."""
        points = self.map_pixels(make_scale_matrix(size, GRID_SIZE), size)
        grid_to_plane = make_scale_matrix(GRID_SIZE, get_image_size(plane))
        return remap_image(plane, cv2.transform(points, grid_to_plane[:2]))


def align_outlines(source: FaceOutline, target: FaceOutline) -> Deformation:
    """Return a similarity between two faces, with a local warp that matches their contours."""
    similarity = estimate_similarity_transform(target.points, source.points)
    residuals = source.points - transform_points(similarity, target.points)
    centres = _CELL_CENTRES[..., 0, None], _CELL_CENTRES[..., 1, None]
    x, y = target.points.T.astype(np.float32)
    weights = np.exp(-((centres[0] - x) ** 2 + (centres[1] - y) ** 2) / _OUTLINE_RADIUS**2)
    local = weights @ residuals.astype(np.float32) / (weights.sum(2, keepdims=True) + 0.2)
    offsets = transform_points(similarity, _CELL_CENTRES) - _CELL_CENTRES + local
    return Deformation(offsets.astype(np.float32))


def register_masks(
    source: FloatArray,
    target: Mask,
    valid_mask: Mask,
    initial: Deformation,
    smoothness: float,
    step_count: int,
) -> Deformation:
    """Refine a deformation so that it moves one mask's edge towards another's (demons algorithm).

    Args:
        source: Float32 hair coverage over the source grid, at any resolution.
        target: The bool mask on the target grid.
        valid_mask: Where `target` is known, on the target grid.
        initial: The deformation to start from.
        smoothness: The Gaussian sigma of each update, in grid pixels. Finer detail is kept.
        step_count: The number of updates. Each moves the edge by at most one and a half cells.
    """
    cell_centres = np.s_[_STRIDE // 2 :: _STRIDE, _STRIDE // 2 :: _STRIDE]
    target_distance = compute_signed_distance(np.ascontiguousarray(target[cell_centres]))
    source_distance = compute_signed_distance(source > 0.5) * np.float32(
        _CELLS[0] / source.shape[1]
    )
    deformation = initial
    for _ in range(step_count):
        distance = deformation.warp_plane(source_distance, _CELLS)
        weights = np.exp(-(distance**2) / 4) * valid_mask[cell_centres]
        errors = (target_distance - distance).clip(-1.5, 1.5) * weights
        dx, dy = (cv2.Sobel(distance, -1, *order, scale=1 / 8) for order in ((1, 0), (0, 1)))
        sums = cv2.GaussianBlur(
            cv2.merge([errors * dx, errors * dy, weights]), (0, 0), smoothness / _STRIDE
        )
        update = sums[..., :2] / (sums[..., 2:] + 0.03)
        cells = make_coordinate_grid(np.eye(3), _CELLS) + update
        deformation = Deformation(remap_image(deformation.offsets, cells) + _STRIDE * update)
    return deformation
