"""The part of recolouring that does not depend on the colour: tones, streaks and tips."""

from dataclasses import dataclass

import cv2
import numpy as np

from hairnet.editing.hair_tones import (
    LEVELS_PER_TONE,
    PERCENTILES,
    build_tone_table,
    predict_shadow_tones,
)
from hairnet.imaging.image_io import ImageArray
from hairnet.imaging.masks import FloatArray, Mask, sigmoid, to_uint8
from hairnet.imaging.transforms import (
    Points,
    get_image_size,
    limit_image_size,
    make_coordinate_grid,
    remap_image,
)

_MAX_WORKING_SIDE = 900
_FLOW_GRID_SIDE = 256
_UNITS_PER_HEAD = 200  # lengths are in units of the square root of the hair's area over this
_NOISE_GREY_LEVELS = 2.0  # the amplitude of sensor and JPEG noise in dark hair


@dataclass(frozen=True)
class HeadShading:
    """The tones of one head of hair, and what its streaks and tips are computed from.

    Attributes:
        tones: H×W uint8 at the size of the input, stored as `hair_tones` describes.
        weights: h×w float32 on a small grid, 1 on this head's opaque hair.
        flow: h×w×2 float32 on that grid: the cosine and sine of twice the angle of the strands.
        coherence: From 0 for coiled hair to 1 for straight hair.
    """

    tones: ImageArray
    weights: FloatArray
    flow: FloatArray
    coherence: float


def estimate_shading(foreground: ImageArray, alpha: ImageArray, mask: Mask) -> HeadShading:
    """Convert the lightness of one head of hair to tones that suit any colour.

    Args:
        foreground: H×W×3 uint8 hair colours.
        alpha: H×W uint8 opacity.
        mask: H×W bool, true on this head's hair.
    """
    full_grey = cv2.cvtColor(foreground, cv2.COLOR_RGB2GRAY)
    small_grey = limit_image_size(full_grey, _MAX_WORKING_SIDE)
    opacity = limit_image_size(alpha, _MAX_WORKING_SIDE) / np.float32(255)
    weights = opacity**4 * (limit_image_size(to_uint8(mask), _MAX_WORKING_SIDE) > 127) + 1e-5
    weights = weights.astype(np.float32)
    unit = max(0.4, float(np.sqrt(weights.sum())) / _UNITS_PER_HEAD)
    percentiles = compute_grey_percentiles(small_grey, weights)
    table = build_tone_table(percentiles)
    tones = cv2.LUT(small_grey, table)
    slope = cv2.LUT(small_grey, cv2.blur(np.gradient(table), (1, 5)))
    base = compute_weighted_blur(tones, weights, 4 * unit)
    noise = (compute_weighted_blur(slope, weights, 4 * unit) * _NOISE_GREY_LEVELS).clip(0, 1)
    detail = (tones - base) * opacity**2
    flow, coherence = _estimate_flow(detail, weights, unit)
    full_flow = _resize_flow(flow, get_image_size(tones))

    # Noise is averaged along the strands, and replaced by strands where it hid all detail.
    smooth_detail = convolve_along_flow(detail, full_flow, (0.5 + 1.5 * coherence) * unit, 2)
    detail += (smooth_detail - detail) * np.minimum(1, 3 * noise)
    strands = _synthesise_streaks(full_flow, max(1, 0.7 * unit), (1 + 9 * coherence) * unit)
    detail += 0.45 * noise * strands

    # Background light that remains in a partly covered pixel must not pass for a highlight.
    edge = 1 - cv2.blur(opacity, (int(3 * unit) | 1,) * 2) ** 2
    tones = rebalance_tones(base) + detail
    tones += edge * (tones.clip(-1.5, 1) - tones)
    grid_weights = cv2.resize(weights, get_image_size(flow))
    tones += cv2.resize(
        predict_shadow_tones(grid_weights > 0.1, percentiles), get_image_size(tones)
    )

    size = get_image_size(full_grey)
    stored = cv2.resize(store_tones(tones), size)
    if size != get_image_size(small_grey):
        gain = min(2, LEVELS_PER_TONE * float(np.average(slope, weights=weights)))
        residual = cv2.addWeighted(full_grey, gain, cv2.resize(small_grey, size), -gain, 128)
        residual = cv2.copyTo(residual, cv2.inRange(alpha, 240, 255), np.full_like(residual, 128))
        stored = cv2.addWeighted(stored, 1, residual, 1, -128)
    return HeadShading(np.asarray(stored, np.uint8), grid_weights, flow, coherence)


def compute_streak_weights(shading: HeadShading) -> ImageArray:
    """Return H×W uint8: how far each pixel of a head takes the colour of highlights."""
    tones = limit_image_size(shading.tones, _MAX_WORKING_SIDE // 2)
    size = get_image_size(tones)
    weights = cv2.resize(shading.weights, size)
    unit = max(0.4, float(np.sqrt(weights.sum())) / _UNITS_PER_HEAD)
    flow = _resize_flow(shading.flow, size)
    length = (4 + 60 * shading.coherence**2) * unit
    locks = convolve_along_flow(compute_lock_contrast(tones, weights, unit), flow, length / 4, 4)
    score = _standardise_values(locks, weights) + _synthesise_streaks(
        flow, max(1, 3 * unit), length
    )
    streaks = sigmoid(2.2 * (_standardise_values(score, weights) - 0.7))
    return np.asarray(cv2.resize(to_uint8(streaks), get_image_size(shading.tones)), np.uint8)


def compute_tip_weights(tones: ImageArray, weights: FloatArray, root: Points | None) -> ImageArray:
    """Return H×W uint8: how far each pixel of a head takes the colour of the tips.

    Args:
        tones: H×W uint8 stored tones. Lighter locks change colour earlier, which hides the line.
        weights: h×w float32 on a small grid over `tones`, 1 on the hair.
        root: The (x, y) in `tones` from which the hair grows, or None for the top of the hair.
    """
    size = get_image_size(weights)
    grid = make_coordinate_grid(np.eye(3), size)
    total = float(weights.sum()) + 1e-6
    if root is None:
        top = np.searchsorted(weights.sum(1).cumsum(), 0.02 * total)
        grid_root = np.array([(grid[..., 0] * weights).sum() / total, top])
    else:
        grid_root = root * size[0] / tones.shape[1]
    distance = cv2.magnitude(grid[..., 0] - float(grid_root[0]), grid[..., 1] - float(grid_root[1]))
    unit = max(0.4, np.sqrt(total) / _UNITS_PER_HEAD)
    locks = compute_lock_contrast(cv2.resize(tones, size), weights, unit)
    tips = sigmoid(2.6 * _standardise_values(distance, weights) + locks - 0.3)
    return np.asarray(cv2.resize(to_uint8(tips), get_image_size(tones)), np.uint8)


def compute_lock_contrast(tones: np.ndarray, weights: np.ndarray, unit: float) -> FloatArray:
    """Return the band-pass of H×W stored `tones` at the width of a lock, in tones."""
    values = tones / np.float32(LEVELS_PER_TONE)
    fine, coarse = (compute_weighted_blur(values, weights, n * unit) for n in (1, 6))
    return fine - coarse


def compute_grey_percentiles(grey: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """Return the weighted `PERCENTILES` of an H×W uint8 image, interpolated between levels."""
    counts = np.bincount(grey.ravel(), weights.ravel(), 256) + 1e-9
    cumulative = np.r_[0, counts.cumsum()] / counts.sum()
    return np.asarray(np.interp(PERCENTILES / 100, cumulative, np.arange(257) - 0.5))


def rebalance_tones(tones: FloatArray) -> FloatArray:
    """Compress gloss, which no dye scales, and deepen shadows, which the black level clips."""
    return np.asarray(
        tones - 0.35 * (tones - 0.3).clip(0) + 0.4 * np.tanh(tones.clip(None, 0)), np.float32
    )


def store_tones(tones: np.ndarray) -> ImageArray:
    """Return float tones as uint8."""
    return np.asarray((tones * LEVELS_PER_TONE + 128.5).clip(0, 255), np.uint8)


def compute_weighted_blur(image: np.ndarray, weights: np.ndarray, sigma: float) -> FloatArray:
    """Return the normalised convolution of H×W float32 `image`, by about `sigma` pixels."""
    kernel = (int(2.5 * sigma) | 1,) * 2
    weights = weights + np.float32(1e-4)
    sums = cv2.blur(cv2.blur(cv2.merge([image * weights, weights]), kernel), kernel)
    return np.asarray(sums[..., 0] / sums[..., 1], np.float32)


def convolve_along_flow(
    image: np.ndarray, flow: np.ndarray, length: float, pass_count: int
) -> FloatArray:
    """Approximate a line integral convolution by averaging at halving offsets.

    Args:
        image: H×W float32.
        flow: H×W×2 float32 unit directions.
        length: How far the convolution extends each way, in pixels.
        pass_count: The number of offsets.
    """
    grid = make_coordinate_grid(np.eye(3), get_image_size(image))
    for index in range(1, pass_count + 1):
        ahead, behind = (
            remap_image(image, cv2.scaleAdd(flow, sign * length / 2**index, grid))
            for sign in (1, -1)
        )
        image = cv2.addWeighted(ahead, 0.5, behind, 0.5, 0)
    return np.asarray(image, np.float32)


def _estimate_flow(
    detail: FloatArray, weights: FloatArray, unit: float
) -> tuple[FloatArray, float]:
    """Return the doubled-angle strand directions on a small grid, and their mean coherence.

    They come from the structure tensor. Where it is weak, strands follow the hair's outline.
    """
    smooth_detail = cv2.GaussianBlur(detail, (0, 0), 0.6 * unit)
    tensor = _compute_structure_tensor(smooth_detail * unit) * weights[..., None]
    tensor = limit_image_size(tensor, _FLOW_GRID_SIDE)
    grid_weights = limit_image_size(weights, _FLOW_GRID_SIDE)
    unit *= len(tensor) / len(detail)
    near = cv2.GaussianBlur(tensor, (0, 0), 3 * unit)
    near = near[..., :2] / (near[..., 2:] + 0.004)
    outline = _compute_structure_tensor(cv2.GaussianBlur(grid_weights, (0, 0), 5 * unit))
    outline = np.asarray(cv2.blur(outline, (int(40 * unit) | 1,) * 2), np.float32)
    far = cv2.GaussianBlur(tensor, (0, 0), 7 * unit)
    anisotropy = np.hypot(far[..., 0], far[..., 1]) / (far[..., 2] + 1e-6)
    coherence = np.interp(np.average(anisotropy, weights=grid_weights), [0.2, 0.55], [0, 1])
    flow = near + 0.15 * outline[..., :2] / (outline[..., 2:].clip(0) + 1e-6)
    return np.asarray(flow, np.float32), float(coherence)


def _compute_structure_tensor(image: np.ndarray) -> FloatArray:
    """Return H×W×3: energy times the cosine and sine of twice the isophote's angle, and energy."""
    x, y = (cv2.Scharr(image, cv2.CV_32F, *order, scale=1 / 32) for order in ((1, 0), (0, 1)))
    return np.asarray(cv2.merge([y * y - x * x, -2 * x * y, x * x + y * y]), np.float32)


def _resize_flow(flow: FloatArray, size: tuple[int, int]) -> FloatArray:
    """Return H×W×2 unit directions at `size`, from doubled-angle vectors."""
    cosine, sine = cv2.split(cv2.resize(flow, size))
    angles = cv2.phase(cosine, sine) / 2
    return np.asarray(cv2.merge(cv2.polarToCart(np.ones_like(angles), angles)), np.float32)


def _synthesise_streaks(flow: FloatArray, width: float, length: float) -> FloatArray:
    """Return seeded H×W noise of unit variance, `width` across the flow and `length` along it."""
    size = get_image_size(flow)
    shape = int(size[1] / width) + 1, int(size[0] / width) + 1
    noise = cv2.resize(np.random.default_rng(0).standard_normal(shape, np.float32), size)
    pass_count = int(np.clip(np.log2(length / width) + 1.5, 1, 6))
    streaks = convolve_along_flow(noise, flow, length, pass_count)
    return np.asarray(streaks / (streaks.std() + 1e-6), np.float32)


def _standardise_values(values: np.ndarray, weights: np.ndarray) -> FloatArray:
    weights = weights + 1e-9
    centred = values - np.average(values, weights=weights)
    deviation = np.sqrt(np.average(centred**2, weights=weights))
    return np.asarray(centred / (deviation + 1e-6), np.float32)
