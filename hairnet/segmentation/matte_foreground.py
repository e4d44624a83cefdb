"""Foreground colour estimation: the colour of hair in pixels that it only partly covers."""

import cv2
import numpy as np

from hairnet.core.concurrency import map_in_threads
from hairnet.imaging.image_io import ImageArray
from hairnet.imaging.transforms import get_image_size, limit_image_size
from hairnet.segmentation.matte_input import compute_local_mean

_GRID_STRIDE = 2
_MAX_GRID_SIDE = 512
_STRIP_PIXEL_COUNT = 2**18


def estimate_foreground(rgb: ImageArray, alpha: ImageArray) -> ImageArray:
    """Solve the compositing equation for the foreground, near the local mean colours.

    This is Forte and Pitié's blur fusion, with one addition: the part of a pixel's residual that
    points towards the background colour is attributed to an error of alpha, and so is left out.

    Args:
        rgb: H×W×3 uint8.
        alpha: H×W uint8.

    Returns:
        H×W×3 uint8, equal to `rgb` where `alpha` is 0 or 255.
    """
    size = get_image_size(rgb)
    grid_side = int(np.clip(max(size) // _GRID_STRIDE, 1, _MAX_GRID_SIDE))
    grid_rgb = limit_image_size(rgb, grid_side).astype(np.float32)
    grid_alpha = limit_image_size(alpha, grid_side) / np.float32(255)
    hair_means, background_means = (
        cv2.resize(cv2.convertScaleAbs(compute_local_mean(grid_rgb, _weigh_purity(coverage))), size)
        for coverage in (grid_alpha, 1 - grid_alpha)
    )
    foreground = rgb.copy()
    strip_height = max(1, _STRIP_PIXEL_COUNT // size[0])

    def solve_strip(top: int) -> None:
        rows = slice(top, top + strip_height)
        indices = np.flatnonzero(cv2.inRange(alpha[rows], 1, 254))
        pixels, hair, background = (
            image[rows].reshape(-1, 3).take(indices, 0).T.astype(np.float32, order="C")
            for image in (foreground, hair_means, background_means)
        )
        opacity = alpha[rows].take(indices) / np.float32(255)
        contrast = background - hair
        residual = pixels - hair - (1 - opacity) * contrast
        spill = ((residual * contrast).sum(0) / ((contrast * contrast).sum(0) + 400)).clip(0)
        residual -= spill * np.minimum(1, 12 * (1 - opacity)) * contrast
        colours = (hair + opacity * residual + 0.5).clip(0, 255)
        foreground[rows].reshape(-1, 3)[indices] = colours.T

    list(map_in_threads(solve_strip, range(0, size[1], strip_height)))
    return foreground


def _weigh_purity(coverage: np.ndarray) -> np.ndarray:
    """Return weights that prefer fully covered pixels away from the edge, where alpha may err."""
    weights = coverage**16
    return np.asarray(cv2.erode(weights, np.ones((3, 3))) + 0.01 * weights)
