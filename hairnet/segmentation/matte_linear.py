"""A matte without a network, fast enough for every frame of a video."""

from typing import TypeAlias

import cv2
import numpy as np

from hairnet.imaging.image_io import ImageArray
from hairnet.imaging.masks import FloatArray, sigmoid
from hairnet.imaging.transforms import (
    get_image_size,
    get_roi_slices,
    limit_image_size,
    make_scale_matrix,
    make_translation_matrix,
    warp_image,
)

Roi: TypeAlias = tuple[slice, slice]  # rows and columns
_MIN_GRID_SIDE = 192  # local colours vary slowly, so they are estimated at this size
_MAX_GRID_SIDE = 768  # for the finer logits of a photo with several small heads
_ALPHA_GAIN = 1.5  # lets the colours of hair and background vary while alpha stays 1 and 0


class LinearMatte:
    """Alpha as a locally linear function of colour, as in a guided filter.

    The function is fitted on a small grid and applied at full size. Where hair and background
    have similar colours, it falls back to the segmenter's edge.

    Args:
        rgb: The photo, H×W×3 uint8.
        logits: h×w float32 hair logits, on a grid that covers the whole photo.

    Attributes:
        roi: The part of the photo outside which alpha is 0.
        grid_rgb: The pixels of `roi` on the small grid, uint8.
        core_probability: On that grid, the probability that a pixel is entirely hair.
        hair_colour: On that grid, the local mean RGB of the hair, float32.
    """

    def __init__(self, rgb: ImageArray, logits: FloatArray) -> None:
        self.rgb = rgb
        logits_to_photo = make_scale_matrix(get_image_size(logits), get_image_size(rgb))
        x, y, width, height = cv2.boundingRect((logits > 0).view(np.uint8))
        self._is_empty = width == 0
        box = x - 3, y - 3, x + width + 2, y + height + 2
        rows, columns = self.roi = get_roi_slices(logits_to_photo, box, get_image_size(rgb))
        grid_side = min(max(_MIN_GRID_SIDE, width, height), _MAX_GRID_SIDE)
        self.grid_rgb = limit_image_size(rgb[self.roi], grid_side)
        grid_size = get_image_size(self.grid_rgb)
        grid_to_roi = make_scale_matrix(grid_size, get_image_size(rgb[self.roi]))
        grid_to_photo = make_translation_matrix(columns.start, rows.start) @ grid_to_roi
        grid_to_logits = np.linalg.inv(logits_to_photo) @ grid_to_photo
        grid_logits = warp_image(logits, grid_to_logits, grid_size, cv2.BORDER_REPLICATE)
        self.core_probability = sigmoid(2 * grid_logits - 5)
        self.hair_colour, self._coefficients, self._limits = _fit_alpha_model(
            self.grid_rgb.astype(np.float32), grid_logits, self.core_probability
        )

    def compute_alpha(self) -> FloatArray:
        """Return the photo's alpha, H×W float32 in 0..1."""
        alpha = np.zeros(self.rgb.shape[:2], np.float32)
        alpha[self.roi] = self.compute_roi_alpha()
        return alpha

    def compute_roi_alpha(self) -> FloatArray:
        """Return the alpha inside `roi`. Single planes resize and multiply fastest."""
        rgb = self.rgb[self.roi]
        size = get_image_size(rgb)
        if self._is_empty:
            return np.zeros(rgb.shape[:2], np.float32)
        *slopes, offset = cv2.split(self._coefficients)
        low, high = cv2.split(self._limits)
        alpha = np.asarray(cv2.resize(offset, size), np.float32)
        plane = np.empty_like(alpha)
        for slope, channel in zip(slopes, cv2.split(rgb), strict=True):
            alpha += np.multiply(cv2.resize(slope, size, plane), channel, out=plane)
        np.maximum(alpha, cv2.resize(low, size, plane), out=alpha)
        return np.minimum(alpha, cv2.resize(high, size, plane), out=alpha)


def _fit_alpha_model(
    image: FloatArray, logits: FloatArray, core_probability: FloatArray
) -> tuple[FloatArray, FloatArray, FloatArray]:
    """Return the local hair colour, alpha's RGB slopes and offset, and its (low, high) limits."""
    hair, hair_variance = _compute_local_moments(image, core_probability)
    background, background_variance = _compute_local_moments(image, sigmoid(-2 * logits - 7))
    contrast = hair - background
    energy = _compute_dot_product(contrast, contrast) + 1
    confidence = energy / (energy + 0.7 * (hair_variance + background_variance) + 300)
    slope = contrast * (_ALPHA_GAIN / energy)[..., None]
    offset = 0.5 - _compute_dot_product(slope, hair + background) / 2
    fallback = (1 - confidence) * sigmoid(1.5 * logits)
    coefficients = np.dstack([slope * confidence[..., None], confidence * offset + fallback])
    low, high = (fallback + confidence * sigmoid(1.5 * logits + shift) for shift in (-3, 3))
    limits = (np.dstack([low, high]) * 1.2 - 0.16).clip(0, 1)
    return hair, coefficients.astype(np.float32), limits.astype(np.float32)


def _compute_local_moments(image: FloatArray, weights: FloatArray) -> tuple[FloatArray, FloatArray]:
    """Return the weighted mean colour around each pixel, and the variance about it."""
    moments = np.dstack([image, _compute_dot_product(image, image), np.ones_like(weights)])
    near = cv2.blur(cv2.blur(moments * (weights + 1e-6)[..., None], (7, 7)), (7, 7))
    sums = near + 0.02 * cv2.blur(near, (31, 31))
    means = sums[..., :4] / sums[..., 4:]
    colour = means[..., :3]
    return colour, (means[..., 3] - _compute_dot_product(colour, colour)).clip(0)


def _compute_dot_product(first: np.ndarray, second: np.ndarray) -> FloatArray:
    return np.asarray(cv2.transform(first * second, np.ones((1, 3))), np.float32)
