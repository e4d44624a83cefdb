"""sRGB test images encoded as HDR and wide-gamut signals, by the standards' own constants."""

import numpy as np

PQ, HLG, SRGB, LINEAR = 16, 18, 13, 8
BT709, BT2020, DISPLAY_P3 = 1, 9, 12
_FROM_BT709 = {
    BT709: np.eye(3),
    BT2020: [[0.6274, 0.3293, 0.0433], [0.0691, 0.9195, 0.0114], [0.0164, 0.0880, 0.8956]],
    DISPLAY_P3: [[0.8225, 0.1775, 0], [0.0332, 0.9668, 0], [0.0171, 0.0724, 0.9105]],
}


def encode_signal(rgb, primaries, transfer):
    """Return the uint16 signal that shows `rgb` with its white at the reference level."""
    srgb = rgb / 255
    light = np.where(srgb <= 0.04045, srgb / 12.92, ((srgb + 0.055) / 1.055) ** 2.4)
    light = light @ np.transpose(_FROM_BT709[primaries])
    if transfer == PQ:
        power = (light * 203 / 10000) ** (2610 / 16384)
        signal = ((3424 + 2413 * 32 * power) / (4096 + 2392 * 32 * power)) ** (2523 / 32)
    elif transfer == HLG:
        scene = light * 0.265
        upper = 0.17883277 * np.log(np.maximum(12 * scene - 0.28466892, 1e-9)) + 0.55991073
        signal = np.where(scene <= 1 / 12, np.sqrt(3 * scene), upper)
    elif transfer == SRGB:
        signal = np.where(light <= 0.0031308, 12.92 * light, 1.055 * light ** (1 / 2.4) - 0.055)
    else:
        signal = light
    return np.rint(signal.clip(0, 1) * 65535).astype(np.uint16)
