"""Grouping photos by the lightness of the skin as photographed, which includes its lighting."""

from collections.abc import Sequence

import cv2
import numpy as np

from hairnet.faces.alignment import Face
from hairnet.imaging.image_io import ImageArray
from hairnet.imaging.transforms import make_translation_matrix, warp_image

_CHEEKS_ORIGIN, _CHEEKS_SIZE = (100, 124), (56, 24)  # in the head frame, with the nose
_GROUP_QUANTILES = {
    "darkest 10%": (0, 0.1),
    "10% to 30%": (0.1, 0.3),
    "30% to 70%": (0.3, 0.7),
    "lightest 30%": (0.7, 1),
}


def measure_skin_lightness(rgb: ImageArray, face: Face) -> float:
    """Return the median CIELAB L*, in 0..100, of the cheeks of `face` in `rgb` (H×W×3 uint8)."""
    view = face.frame @ make_translation_matrix(*_CHEEKS_ORIGIN)
    cheeks = warp_image(rgb, view, _CHEEKS_SIZE, cv2.BORDER_REPLICATE)
    return float(np.median(cv2.cvtColor(cheeks, cv2.COLOR_RGB2Lab)[..., 0]) * 100 / 255)


def group_by_lightness(lightnesses: Sequence[float | None]) -> dict[str, list[int]]:
    """Return the indices in each quantile group that is not empty. None is in no group."""
    ranked = sorted((value, index) for index, value in enumerate(lightnesses) if value is not None)
    groups = {
        name: [index for _, index in ranked[int(low * len(ranked)) : int(high * len(ranked))]]
        for name, (low, high) in _GROUP_QUANTILES.items()
    }
    return {name: indices for name, indices in groups.items() if indices}
