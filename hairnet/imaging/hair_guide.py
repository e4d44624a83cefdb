"""The coarse description of real hair from which the generator draws strands."""

import cv2
import numpy as np

from hairnet.imaging.image_io import ImageArray
from hairnet.imaging.masks import FloatArray

# The generator's pixels per head-frame pixel: for the whole head, and for the strands of its hair.
LAYOUT_SCALES, DETAIL_SCALES = (0.82, 1.05), (1.8, 2.4)
GUIDE_STRIDE = 8  # generator pixels per guide cell
MIRRORED_GUIDE_SIGNS = np.array([1, 1, -1], np.float32)  # per channel, for a horizontal flip


def compute_hair_guide(rgb: ImageArray, hair: FloatArray) -> FloatArray:
    """Return the hair's shading and strand orientation, without its colour or contrast.

    Args:
        rgb: H×W×3 uint8, upright in the head frame at the generator's scale. H and W are
            multiples of `GUIDE_STRIDE`.
        hair: H×W float32 hair probability.

    Returns:
        H/8×W/8×3 float32 in -1..1: the standardised log lightness, then the structure tensor's
        double-angle cosine and sine, scaled by its coherence.
    """
    grey = np.log(rgb.mean(2, dtype=np.float32) / 255 + np.float32(0.06))
    mean, deviation = _compute_moments(grey, hair)
    grey = (grey - mean) / (deviation + np.float32(0.05))
    dx, dy = (
        cv2.Sobel(grey, cv2.CV_32F, *order, scale=1 / 8, borderType=cv2.BORDER_REPLICATE)
        for order in ((1, 0), (0, 1))
    )
    size = hair.shape[1] // GUIDE_STRIDE, hair.shape[0] // GUIDE_STRIDE
    shading, cosine, sine, energy, coverage = (
        cv2.resize(plane * hair, size, interpolation=cv2.INTER_AREA)
        for plane in (grey, dx * dx - dy * dy, 2 * dx * dy, dx * dx + dy * dy, np.float32(1))
    )
    shading = (shading / (coverage + 0.05) / 2.5).clip(-1, 1)
    return np.dstack([shading, cosine / (energy + 1e-3), sine / (energy + 1e-3)]).astype(np.float32)


def compute_colour_statistics(rgb: ImageArray, hair: FloatArray) -> FloatArray:
    """Return the hair's mean red, green and blue and its grey level's deviation, all in 0..1.

    Args:
        rgb: H×W×3 uint8.
        hair: H×W float32 hair probability.
    """
    channels = rgb.transpose(2, 0, 1) / np.float32(255)
    means = [_compute_moments(channel, hair)[0] for channel in channels]
    return np.array([*means, _compute_moments(channels.mean(0), hair)[1]], np.float32)


def _compute_moments(plane: FloatArray, weights: FloatArray) -> tuple[np.float32, np.float32]:
    """Return the weighted mean and standard deviation, which are 0 if all weights are."""
    area = weights.sum() + 1
    mean = (plane * weights).sum() / area
    return mean, np.sqrt(((plane - mean) ** 2 * weights).sum() / area)
