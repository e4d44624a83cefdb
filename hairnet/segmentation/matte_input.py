"""The input of the matte refiner, shared by training and inference."""

import cv2
import numpy as np

from hairnet.imaging.image_io import ImageArray
from hairnet.imaging.masks import FloatArray, sigmoid, to_uint8
from hairnet.imaging.transforms import get_image_size

INPUT_CHANNEL_COUNT = 11
_COLOUR_GRID_STRIDE = 4
_LEVELS = np.arange(256)
_LOG_LEVELS = np.rint(255 * np.log1p(_LEVELS / 24) / np.log1p(255 / 24)).astype(np.uint8)
_CHROMA_LEVELS = np.rint(128 + 127 * np.tanh((_LEVELS - 128) / 32)).astype(np.uint8)
_HISTOGRAM_LEVELS = np.dstack([_LOG_LEVELS, _CHROMA_LEVELS, _CHROMA_LEVELS])  # from YCrCb
_BIN_COUNT = 16


def convert_logits_to_guide(logits: FloatArray) -> ImageArray:
    """Return the H×W uint8 guide of the coarsest level, from H×W float32 logits at that level.

    The blur bounds the slope of the edge, which differs between segmenters.
    """
    return np.asarray(cv2.blur(to_uint8(sigmoid(0.6 * logits)), (5, 5)), np.uint8)


def build_refiner_input(rgb: ImageArray, guide: ImageArray, is_coarsest: bool) -> ImageArray:
    """Stack a tile with the colour features from which the network predicts its alpha.

    Args:
        rgb: H×W×3 uint8. H and W are multiples of 4.
        guide: H×W uint8: `convert_logits_to_guide`, or the upsampled alpha of the level before.
        is_coarsest: Whether `guide` comes from logits.

    Returns:
        H×W×11 uint8: RGB; the guide; the pixel's position on the line from the local background
        colour (64) to the local hair colour (192); its distances from those two colours; the
        distance between them; the probability of hair by the tile's colour histograms; the
        high-pass of log luma; and `is_coarsest`.
    """
    size = get_image_size(rgb)
    grid_size = size[0] // _COLOUR_GRID_STRIDE, size[1] // _COLOUR_GRID_STRIDE
    small_rgb = cv2.resize(rgb, grid_size, interpolation=cv2.INTER_AREA).astype(np.float32)
    small_guide = cv2.resize(guide, grid_size, interpolation=cv2.INTER_AREA) / np.float32(255)
    hair = compute_local_mean(small_rgb, small_guide**8)
    background = compute_local_mean(small_rgb, (1 - small_guide) ** 8)
    contrast = hair - background
    squared_contrast = _sum_channels(contrast * contrast) + 100
    slope = contrast * (128 / squared_contrast)[..., None]
    offset = 128 - _sum_channels(slope * (hair + background)) / 2
    projection = _sum_channels(cv2.multiply(cv2.resize(slope, size), rgb, dtype=cv2.CV_32F))
    distances = [
        cv2.transform(cv2.absdiff(rgb, cv2.resize(colour.astype(np.uint8), size)), np.ones((1, 3)))
        for colour in (background, hair)
    ]
    colours = cv2.LUT(cv2.cvtColor(rgb, cv2.COLOR_RGB2YCrCb), _HISTOGRAM_LEVELS)
    log_luma = cv2.extractChannel(colours, 0)
    channels = [
        rgb,
        guide,
        cv2.add(projection, cv2.resize(offset, size), dtype=cv2.CV_8U),
        *distances,
        cv2.resize(cv2.convertScaleAbs(np.sqrt(squared_contrast)), size),
        _classify_colours(colours, guide),
        cv2.addWeighted(log_luma, 5, cv2.blur(log_luma, (7, 7)), -5, 128),
        np.full_like(guide, 192 if is_coarsest else 64),
    ]
    return np.asarray(cv2.merge(channels), np.uint8)


def compute_local_mean(image: np.ndarray, weights: np.ndarray) -> FloatArray:
    """Return the normalised convolution of an image, from further away where weights are low.

    Args:
        image: H×W×3 float32.
        weights: H×W float32 in 0..1.

    Returns:
        H×W×3 float32.
    """
    weights = (weights + 1e-6).astype(np.float32)
    weighted = cv2.merge([image * weights[..., None], weights])
    near = cv2.blur(cv2.blur(weighted, (3, 3)), (5, 5))
    middle = cv2.blur(near, (11, 11))
    sums = near + 0.1 * middle + 0.004 * cv2.blur(middle, (31, 31))
    return np.asarray(sums[..., :3] / sums[..., 3:], np.float32)


def _classify_colours(colours: np.ndarray, guide: ImageArray) -> np.ndarray:
    """Return H×W uint8: how much more often each pixel's colour occurs in hair than outside it."""
    bins: np.ndarray = cv2.transform(
        (colours // (256 // _BIN_COUNT)).astype(np.uint16),
        np.array([[_BIN_COUNT**2, _BIN_COUNT, 1]], float),
    )
    densities = []
    for is_sample in (guide[::2, ::2] > 200, guide[::2, ::2] < 30):
        counts = np.bincount(bins[::2, ::2][is_sample], minlength=_BIN_COUNT**3)
        density = counts.reshape((_BIN_COUNT,) * 3).astype(np.float32) / float(counts.sum() + 20)
        blurred = cv2.GaussianBlur(density.reshape(-1, _BIN_COUNT), (3, 1), 0.5)
        densities.append(cv2.GaussianBlur(blurred.reshape(density.shape), (3, 3), 0.6) + 2e-4)
    return np.asarray(to_uint8(densities[0] / sum(densities)).take(bins))


def _sum_channels(image: np.ndarray) -> FloatArray:
    return np.asarray(cv2.transform(image, np.ones((1, 3))), np.float32)
