"""Conversion to sRGB by the colour code points of ITU-T H.273: video's tags, and nclx."""

from functools import lru_cache
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

_LINEAR, _PQ, _HLG = 8, 16, 18
_D65 = (0.3127, 0.3290)
# The (x, y) of red, green and blue. Other code points are BT.709's, or are shown as if they were.
_SRGB_PRIMARIES = ((0.640, 0.330), (0.300, 0.600), (0.150, 0.060))
_P3_PRIMARIES = ((0.680, 0.320), (0.265, 0.690), (0.150, 0.060))
_WIDE_PRIMARIES = {
    9: ((0.708, 0.292), (0.170, 0.797), (0.131, 0.046)),
    11: _P3_PRIMARIES,
    12: _P3_PRIMARIES,
}
# Linear light is held as uint16, in which reference white is this. Brighter highlights than
# 65535 / 8192 = 8 times white are within two sRGB levels of 255 after tone mapping.
_WHITE_LEVEL = 8192
_KNEE = 0.7  # of reference white; HDR light above it is compressed
_STRIP_PIXELS = 2**17


class ColourTags(NamedTuple):
    """The H.273 code points of the colour primaries and the transfer characteristics."""

    primaries: int
    transfer: int

    @property
    def needs_conversion(self) -> bool:
        """Whether the signal looks wrong when it is shown as sRGB."""
        return self.primaries in _WIDE_PRIMARIES or self.transfer in (_LINEAR, _PQ, _HLG)


def convert_tagged_rgb(signal: np.ndarray, tags: ColourTags) -> NDArray[np.uint8]:
    """Return H×W×3 sRGB bytes. HDR is tone-mapped, with reference white as in ITU-R BT.2408.

    Args:
        signal: H×W×3 full-range RGB, uint8 or uint16, in the colour space of `tags`.
        tags: The file's colour tags.
    """
    decoding_table = _build_decoding_table(tags.transfer, np.iinfo(signal.dtype).max)
    encoding_table = _build_encoding_table(tags.transfer in (_PQ, _HLG))
    source_to_xyz = _compute_xyz_matrix(_WIDE_PRIMARIES.get(tags.primaries, _SRGB_PRIMARIES))
    matrix = np.linalg.inv(_compute_xyz_matrix(_SRGB_PRIMARIES)) @ source_to_xyz
    rgb = np.empty(signal.shape, np.uint8)
    row_count = max(1, _STRIP_PIXELS // signal.shape[1])
    for top in range(0, len(signal), row_count):
        light = cv2.transform(decoding_table.take(signal[top : top + row_count]), matrix)
        rgb[top : top + row_count] = encoding_table.take(np.asarray(light, np.uint16))
    return rgb


@lru_cache(maxsize=8)
def _build_decoding_table(transfer: int, max_level: int) -> NDArray[np.uint16]:
    """Return the linear light of each signal level, by the formulae of ITU-R BT.2100."""
    signal = np.arange(max_level + 1) / max_level
    if transfer == _PQ:
        power = signal ** (1 / 78.84375)
        ratio = np.maximum(power - 0.8359375, 0) / (18.8515625 - 18.6875 * power)
        light = ratio ** (1 / 0.1593017578125) * 10000 / 203
    elif transfer == _HLG:  # the system gamma is 1 on a display of SDR brightness
        upper = (np.exp((signal - 0.55991073) / 0.17883277) + 0.28466892) / 12
        light = np.where(signal <= 0.5, signal**2 / 3, upper) / 0.265
    elif transfer == _LINEAR:
        light = signal
    else:
        light = np.where(signal <= 0.04045, signal / 12.92, ((signal + 0.055) / 1.055) ** 2.4)
    return np.asarray(np.rint(light * _WHITE_LEVEL).clip(0, 65535), np.uint16)


@lru_cache(maxsize=2)
def _build_encoding_table(is_hdr: bool) -> NDArray[np.uint8]:
    """Return the sRGB byte of each level of linear light, with a Reinhard shoulder for HDR."""
    light = np.arange(65536) / _WHITE_LEVEL
    if is_hdr:
        excess = np.maximum(light - _KNEE, 0)
        light = np.minimum(light, _KNEE) + excess / (1 + excess / (1 - _KNEE))
    signal = np.where(light <= 0.0031308, 12.92 * light, 1.055 * light ** (1 / 2.4) - 0.055)
    return np.asarray(np.rint(255 * signal.clip(0, 1)), np.uint8)


def _compute_xyz_matrix(primaries: tuple[tuple[float, float], ...]) -> np.ndarray:
    """Return the 3×3 matrix from linear RGB with these primaries and a D65 white to XYZ."""
    xyz = np.array([[x / y, 1, (1 - x - y) / y] for x, y in (*primaries, _D65)]).T
    return np.asarray(xyz[:, :3] * np.linalg.solve(xyz[:, :3], xyz[:, 3]))
