"""Drawings of the named styles, made from their stored outlines and shading."""

import cv2
import numpy as np
from PIL import Image

from hairnet.editing.try_on.style_input import parse_style_name
from hairnet.faces.head_grid import GRID_SIZE, fill_convex_hull
from hairnet.imaging.transforms import extract_crop, make_square_crop
from hairnet.prediction.style_library import load_style_library

_BACKGROUND, _FIGURE, _HAIR = (244, 240, 236), (214, 205, 198), (92, 66, 52)
_VIEW = make_square_crop(np.array([224, 215]), 300)
_SHOULDERS = np.array([[224, 262], [120, 312], [328, 312], [96, 400], [352, 400]])
_SCALP_OFFSET = (0, 20)
_NECK = np.array([[194, 200], [254, 200], [194, 300], [254, 300]])


def render_style_thumbnail(name: str, size: int) -> Image.Image:
    """Return a `size`×`size` RGB drawing of a style of `list_styles` on a blank figure."""
    library = load_style_library()
    haircut = library.get_haircut(library.named_indices[parse_style_name(name)][0])
    picture = np.full((*GRID_SIZE[::-1], 3), _BACKGROUND, np.float32)
    face = haircut.outline.points
    head = np.r_[face, face[17:] - _SCALP_OFFSET]  # the forehead's points, raised under the hair
    for points in (_SHOULDERS, _NECK, head):
        picture[fill_convex_hull(points)] = _FIGURE
    shading = np.exp(0.8 * cv2.resize(haircut.guide[..., 0], GRID_SIZE))[..., None]
    picture += (shading * _HAIR - picture) * haircut.coverage[..., None]
    return Image.fromarray(extract_crop(picture.astype(np.uint8), _VIEW, (size, size)))
