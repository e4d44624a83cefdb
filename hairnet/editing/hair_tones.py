"""How real hair of each lightness is shaded, and the colour tables that follow from that.

A tone is a pixel's rank in lightness within its head of hair, as a standard normal score.
"""

import json
from functools import cache
from pathlib import Path
from statistics import NormalDist

import cv2
import numpy as np

from hairnet.editing.colours import Rgb
from hairnet.imaging.image_io import ImageArray
from hairnet.imaging.masks import FloatArray, Mask, to_uint8

STATISTICS_PATH = Path(__file__).with_name("hair_tones.json")
PERCENTILES = np.array([0.5, 2, 10, 30, 50, 70, 90, 98, 99.5])
MEDIAN_INDEX = 4
LEVELS_PER_TONE = 40  # a tone is stored in uint8 as 128 + tone * LEVELS_PER_TONE

_PERCENTILE_TONES = np.array([NormalDist().inv_cdf(value / 100) for value in PERCENTILES])
_LIGHTNESS_RANGE = 5, 84  # of a head's median L*; real hair is neither pure black nor pure white
_LIGHT_HAIR_LIGHTNESS = 60
_CHROMA_KNEE, _MAX_CHROMA = 45, 70
_NATURAL_HUE = np.radians(60)


def convert_to_lab(rgb: np.ndarray) -> FloatArray:
    """Return the CIELAB values of an H×W×3 sRGB image in 0..255, with L* in 0..100."""
    return np.asarray(cv2.cvtColor(rgb.astype(np.float32) / 255, cv2.COLOR_RGB2Lab), np.float32)


def build_tone_table(grey_percentiles: np.ndarray) -> FloatArray:
    """Return the tone of each of the 256 grey levels in one head of hair.

    The head's own lightness percentiles are averaged with those of real hair of that median. Flat
    hair then stays flatter than average, and its noise is not stretched to the full range.

    Args:
        grey_percentiles: The hair's grey levels at `PERCENTILES`.
    """
    greys = np.arange(256)
    lightness = convert_to_lab(np.repeat(greys, 3).reshape(1, 256, 3))[0, :, 0]
    own = np.interp(grey_percentiles, greys, lightness)
    typical = _get_lightness_percentiles(max(own[MEDIAN_INDEX], 2))
    knots = (own + typical + own[MEDIAN_INDEX] - typical[MEDIAN_INDEX]) / 2
    knots = np.array([knots[0] - 5, *knots, knots[-1] + 15])
    return np.asarray(np.interp(lightness, knots, [-3.2, *_PERCENTILE_TONES, 3.2]), np.float32)


def build_colour_table(colour: Rgb, exposure: float = 1) -> ImageArray:
    """Return the sRGB of each stored tone, as 256×1×3 uint8, in real hair of a median `colour`.

    Args:
        colour: The hair's median colour in a well-exposed photo.
        exposure: The factor by which a dim photo scales L* and chroma.
    """
    median, green_red, blue_yellow = convert_to_lab(np.array([[colour]]))[0, 0].tolist()
    median = float(np.clip(median, *_LIGHTNESS_RANGE))
    chroma = np.hypot(green_red, blue_yellow)
    hue = np.arctan2(blue_yellow, green_red)
    if chroma > _CHROMA_KNEE:
        headroom = _MAX_CHROMA - _CHROMA_KNEE
        chroma = _CHROMA_KNEE + headroom * np.tanh((chroma - _CHROMA_KNEE) / headroom)
    # Melanin turns shadows red and highlights yellow. Other pigments keep their hue.
    naturalness = max(0, np.cos(hue - _NATURAL_HUE)) ** 4
    chromas = np.minimum(chroma * _interpolate_row("chroma_ratio", median), chroma + 8)
    hues = hue + naturalness * np.radians(_interpolate_row("hue_shift", median))
    knots = [_get_lightness_percentiles(median), chromas * np.cos(hues), chromas * np.sin(hues)]
    tones = (np.arange(256) - 128) / LEVELS_PER_TONE
    lab = np.dstack([np.interp(tones, _PERCENTILE_TONES, values) for values in knots]) * exposure
    return to_uint8(cv2.cvtColor(lab.astype(np.float32), cv2.COLOR_Lab2RGB)).reshape(256, 1, 3)


def compute_position_features(mask: Mask) -> FloatArray:
    """Return H×W×7 regressors of tone, from the H×W mask of one head of hair.

    They are a constant; how near a pixel is to what the hair encloses, which is mostly the face
    and neck, and to the background, each at two scales; its height; and an interaction.
    """
    hull = np.zeros(mask.shape, np.uint8)
    if mask.any():
        cv2.fillConvexPoly(hull, cv2.convexHull(cv2.findNonZero(mask.view(np.uint8))), (1,))
    regions = cv2.merge([hull - mask.view(np.uint8), 1 - hull]).astype(np.float32)
    side = np.sqrt(np.count_nonzero(mask)) + 1
    near, far = (
        cv2.blur(cv2.blur(regions, (width, width)), (width, width))
        for width in (int(side / 20) | 1, int(side / 5) | 1)
    )
    rows = np.arange(len(mask))
    centred_rows = (rows - np.average(rows, weights=mask.sum(1) + 1e-9)) * 3 / side
    height = np.broadcast_to(centred_rows.clip(-2, 2)[:, None], mask.shape)
    features = [np.ones(mask.shape), near, far, height, height * far[..., 0]]
    return np.dstack(features).astype(np.float32)


def predict_shadow_tones(mask: Mask, grey_percentiles: np.ndarray) -> FloatArray:
    """Return the H×W tones to add to a head, so that it is shaded as light hair is.

    Dark hair is lightest where skin and background show through it. Light hair is darkest there,
    in the shadow of the face and neck.
    """
    source_lightness = float(np.interp(grey_percentiles[MEDIAN_INDEX], [0, 119, 255], [0, 50, 100]))
    source, light = (
        _interpolate_row("position_coefficients", lightness)
        for lightness in (min(source_lightness, _LIGHT_HAIR_LIGHTNESS), _LIGHT_HAIR_LIGHTNESS)
    )
    return np.asarray(compute_position_features(mask) @ (light - source), np.float32)


def _get_lightness_percentiles(median: float) -> np.ndarray:
    """Return L* at `PERCENTILES`. The table holds fractions of the way to black or to white."""
    offsets = _interpolate_row("lightness_offset", median)
    return np.asarray(median + offsets * np.where(offsets < 0, median, 100 - median))


def _interpolate_row(name: str, median: float) -> np.ndarray:
    statistics = _load_statistics()
    columns = np.transpose(statistics[name])
    return np.array([np.interp(median, statistics["median_lightness"], row) for row in columns])


@cache
def _load_statistics() -> dict[str, np.ndarray]:
    return {key: np.array(rows) for key, rows in json.loads(STATISTICS_PATH.read_bytes()).items()}
