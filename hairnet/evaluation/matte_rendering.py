"""Hair with a known alpha: the interior of real hair, with rendered strands around it."""

from dataclasses import dataclass
from typing import TypeAlias

import cv2
import numpy as np
from numpy.random import Generator

from hairnet.imaging.image_io import ImageArray
from hairnet.imaging.masks import FloatArray, Mask, compute_signed_distance
from hairnet.imaging.transforms import Size, get_image_size, remap_image
from hairnet.segmentation.matte_input import compute_local_mean

Range: TypeAlias = tuple[float, float]
_REFERENCE_SIDE = 400  # lengths in this module are in pixels of an image of this mean side
_CANVAS_SIDE = 1200  # strands are drawn at about this size, and then downsampled
_SUBPIXEL_BITS = 3


@dataclass(frozen=True)
class StrandStyle:
    """The ranges from which the locks of one hair texture are sampled.

    Attributes:
        length: The length of a lock's axis.
        curl_radius: The amplitude of the helix about that axis.
        curl_period: The distance along the axis of one turn of the helix.
        lift: The angle in radians between a lock and the outline of the hair.
        spacing: The length of outline for each lock.
        strand_count: The strands in a lock.
        spread: The standard deviation of a strand's distance from its lock's axis.
    """

    length: Range
    curl_radius: Range
    curl_period: Range
    lift: Range
    spacing: float
    strand_count: int
    spread: float


STRAND_STYLES = {
    "straight": StrandStyle((30, 110), (0, 1.5), (60, 150), (0, 0.35), 9, 14, 1.8),
    "sleek": StrandStyle((8, 35), (0, 0.5), (60, 150), (-0.15, 0.1), 5, 6, 1.0),
    "wavy": StrandStyle((30, 100), (2, 7), (35, 80), (0, 0.6), 10, 14, 1.6),
    "curly": StrandStyle((15, 55), (3, 9), (10, 28), (0.1, 1.3), 11, 8, 1.0),
    "coily": StrandStyle((5, 20), (0.8, 3), (3, 9), (0.3, 1.57), 1.2, 2, 0.9),
    "short": StrandStyle((5, 22), (0, 0.6), (30, 60), (0.2, 1.3), 3, 8, 1.4),
    "fade": StrandStyle((1.5, 5), (0, 0.4), (4, 12), (0.2, 1.5), 0.8, 3, 3.0),
}
_FLYAWAY_STYLE = StrandStyle((15, 80), (0, 6), (25, 120), (0.1, 1.2), 14, 1, 0.1)


def render_hair_layer(rng: Generator, rgb: ImageArray, mask: Mask, style: str) -> ImageArray:
    """Return a photo's hair with a rendered outline, whose alpha is therefore known.

    Args:
        rng: The source of randomness.
        rgb: H×W×3 uint8.
        mask: H×W bool, true on hair. Only pixels well inside it are copied.
        style: A key of `STRAND_STYLES`.

    Returns:
        H×W×4 uint8 with premultiplied alpha, which is 0 everywhere if the hair is too thin.
    """
    size = get_image_size(rgb)
    unit = float(np.sqrt(mask.size)) / _REFERENCE_SIDE
    depth = compute_signed_distance(mask) / unit - rng.uniform(3, 6)
    if np.count_nonzero(depth > 2) < 400 * unit**2:
        return np.zeros((*mask.shape, 4), np.uint8)
    colours = _extend_colours(rgb, depth > 0, unit)
    body_depth = cv2.GaussianBlur(depth, (0, 0), 2 * unit)
    if style == "fade":
        ramp = np.exp(rng.uniform(1.5, 2.8) + 0.8 * generate_smooth_noise(rng, size, 120 * unit))
        grain = 1 + rng.uniform(0.05, 0.4) * generate_smooth_noise(rng, size, 1.5 * unit)
        body_alpha = ((body_depth + 3) / ramp * grain).clip(0, 1)
    else:
        gaps = generate_smooth_noise(rng, size, rng.uniform(6, 22) * unit) - rng.uniform(0, 1.5)
        gap_depth = rng.uniform(0, 14 if style in ("straight", "sleek", "short") else 30)
        body_alpha = ((body_depth - gap_depth * gaps.clip(0, 1)) / rng.uniform(1, 5)).clip(0, 1)
    layer = cv2.merge([colours * body_alpha[..., None], 255 * body_alpha]).astype(np.float32)
    for strand_style, opacity, gain in (
        (STRAND_STYLES[style], rng.uniform(0.8, 1), 1.0),
        (STRAND_STYLES[style], rng.uniform(0.4, 1), rng.uniform(0.9, 1.2)),
        (_FLYAWAY_STYLE, rng.uniform(0.4, 1) * (style != "fade"), rng.uniform(0.8, 1.8)),
    ):
        strands = _sample_strands(rng, np.asarray(body_depth, np.float32), strand_style, unit)
        drawn = _draw_strands(rng, strands, colours * np.float32(gain), unit) * np.float32(opacity)
        drawn *= np.interp(body_depth, [8, 24], [1, 0.15]).astype(np.float32)[..., None] ** (
            body_alpha[..., None] == 1
        )
        layer = drawn + layer * (1 - drawn[..., 3:] / 255)
    return np.asarray(cv2.convertScaleAbs(layer), np.uint8)


def composite_layer(layer: np.ndarray, background: np.ndarray) -> ImageArray:
    """Return H×W×3 uint8: an H×W×4 premultiplied layer over an H×W×3 image, both in 0..255."""
    transparency = 1 - layer[..., 3:] / np.float32(255)
    return np.asarray(cv2.convertScaleAbs(layer[..., :3] + transparency * background), np.uint8)


def generate_smooth_noise(rng: Generator, size: Size, cell_size: float) -> FloatArray:
    """Return H×W float32 noise of about unit variance, which varies over `cell_size` pixels."""
    shape = int(size[1] / cell_size) + 2, int(size[0] / cell_size) + 2
    noise = rng.standard_normal(shape, np.float32)
    return np.asarray(cv2.resize(noise, size, interpolation=cv2.INTER_CUBIC), np.float32)


def _extend_colours(rgb: ImageArray, interior: Mask, unit: float) -> FloatArray:
    """Return the photo inside `interior`, and the nearest hair's mean colour outside it."""
    size = get_image_size(rgb)
    grid_size = max(1, round(size[0] / unit / 4)), max(1, round(size[1] / unit / 4))
    small_rgb, coverage = (
        cv2.resize(image.astype(np.float32), grid_size, interpolation=cv2.INTER_AREA)
        for image in (rgb, interior)
    )
    extended = cv2.resize(compute_local_mean(small_rgb, coverage**8), size)
    return np.where(interior[..., None], rgb, extended).astype(np.float32)


def _sample_strands(
    rng: Generator, depth: FloatArray, style: StrandStyle, unit: float
) -> np.ndarray:
    """Return N×P×2 strands in image pixels, rooted just inside the zero level of `depth`."""
    root_depth = min(10, style.length[1] / 2)
    rows, columns = np.nonzero((depth > 0) & (depth < root_depth))
    outline_length = len(rows) / (root_depth * unit**2)
    lock_count = max(1, int(outline_length / style.spacing * rng.uniform(0.4, 1.6)))
    selected = rng.integers(len(rows), size=lock_count)
    rows, columns = rows[selected], columns[selected]
    gradient_y, gradient_x = np.gradient(cv2.blur(depth, (int(12 * unit) | 1,) * 2))
    outward = np.arctan2(-gradient_y[rows, columns], -gradient_x[rows, columns])[:, None]
    side = np.where(np.cos(outward) + rng.normal(0, 0.3, outward.shape) > 0, 1, -1)  # downwards

    def sample_range(bounds: Range) -> np.ndarray:
        return rng.uniform(*bounds, (lock_count, 1))

    point_count = int(np.clip(12 * style.length[1] / style.curl_period[0], 8, 56))
    position = np.linspace(0, 1, point_count)
    length = sample_range(style.length) * rng.uniform(0.6, 1.2)
    heading = outward + side * (np.pi / 2 - sample_range(style.lift))
    direction = np.exp(1j * (heading + side * sample_range((-0.4, 0.9)) * position))
    axis = np.cumsum(direction, 1) * length / point_count
    phase = 2 * np.pi * (length * position / sample_range(style.curl_period) + sample_range((0, 1)))
    helix = 1j * np.sin(phase) + sample_range((0.2, 1)) * np.cos(phase)
    axis += direction * helix * sample_range(style.curl_radius) * np.minimum(1, 4 * position)
    offsets = rng.normal(0, style.spread, (2, lock_count, style.strand_count, 2)) @ [1, 1j]
    offsets *= sample_range((0.4, 1.6))
    strands = axis[:, None] + offsets[0, ..., None] + offsets[1, ..., None] * position**2
    strands = (strands * unit + (columns + 1j * rows)[:, None, None]).reshape(-1, point_count)
    return np.stack([strands.real, strands.imag], -1)


def _draw_strands(
    rng: Generator, strands: np.ndarray, colours: FloatArray, unit: float
) -> FloatArray:
    """Return H×W×4 premultiplied float32. Each strand has the colour under its root."""
    width, height = size = get_image_size(colours)
    factor = max(2, round(_CANVAS_SIDE / (unit * _REFERENCE_SIDE)))
    canvas = np.zeros((height * factor, width * factor, 4), np.uint8)
    strands = strands[: np.iinfo(np.int16).max - 1]  # the limit of `cv2.remap`
    root_colours = remap_image(colours, strands[None, :, 0])[0]
    root_colours *= np.exp(rng.normal(0, rng.uniform(0.05, 0.25), (len(strands), 1)))
    points = np.rint(((strands + 0.5) * factor - 0.5) * 2**_SUBPIXEL_BITS).astype(np.int32)
    point_counts = np.ceil(points.shape[1] * rng.uniform(0.55, 1, len(points))).astype(int)
    for line, count, colour in zip(points, point_counts, root_colours.tolist(), strict=True):
        cv2.polylines(canvas, [line[:count]], False, (*colour, 255), 1, cv2.LINE_AA, _SUBPIXEL_BITS)
    return cv2.resize(canvas, size, interpolation=cv2.INTER_AREA).astype(np.float32)
