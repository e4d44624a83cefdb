"""Telling which kind of style a caller gave: a name, a mask, or a reference photo."""

import difflib
import os
import re
from contextlib import nullcontext

import numpy as np

from hairnet.core.errors import HairnetError, NoFaceError
from hairnet.imaging.image_io import (
    PhotoSource,
    get_photo_name,
    load_photo_source,
    open_upright_image,
    read_photo,
)
from hairnet.imaging.masks import Mask, parse_mask_image
from hairnet.models.channels import TEXTURE_CLASSES, TEXTURES
from hairnet.models.model_set import ModelSet
from hairnet.prediction.style_library import list_styles
from hairnet.segmentation.analysis import PhotoAnalysis, analyse_photo

_HARD_MASK_SOFTNESS = 0.003
_MIN_HAIR_RATIO = 3  # a head without a face is the main one if it has this many times the hair


def is_style_name(style: object) -> bool:
    """Tell whether `style` is text that names no file and has no suffix or directory."""
    if not isinstance(style, str) or os.path.isfile(style):
        return False
    return re.fullmatch(r"[\w -]+", style) is not None


def parse_style_name(name: str) -> str:
    """Return the entry of `list_styles` that `name` spells, in any case and with any separator."""
    normalised = re.sub(r"[\s_-]+", " ", name).strip().lower()
    if normalised in list_styles():
        return normalised
    similar = difflib.get_close_matches(normalised[:40], list_styles(), 1)
    hint = f"did you mean {similar[0]!r}?" if similar else f"choose from {', '.join(list_styles())}"
    raise HairnetError(f"{name}: no such file or style; {hint}")


def parse_texture(texture: str | None) -> int | None:
    """Return the index of one of `TEXTURES` in `TEXTURE_CLASSES`, or None for None."""
    if texture is None:
        return None
    if (normalised := str(texture).strip().lower()) not in TEXTURES:
        raise HairnetError(f"texture must be one of {', '.join(TEXTURES)}, not {texture!r}")
    return TEXTURE_CLASSES.index(normalised)


def read_style_image(style: PhotoSource, models: ModelSet) -> Mask | PhotoAnalysis:
    """Return the H×W mask that `style` is, or else the analysis of the photo that it is.

    A small figure on white has as few greys as a softly drawn mask, so a face decides.
    """
    name = get_photo_name(style, "the style's photo")
    source = load_photo_source(style)
    is_array = isinstance(source, np.ndarray)
    with nullcontext(source) if is_array else open_upright_image(source, name) as image:
        if (mask := parse_mask_image(image, softness=_HARD_MASK_SOFTNESS)) is not None:
            return mask
        analysis = analyse_photo(read_photo(image), models, name)
        if not analysis.faces and (mask := parse_mask_image(image)) is not None:
            return mask
        return analysis


def select_reference_face(reference: PhotoAnalysis, face_index: int | None) -> int:
    """Return `face_index`, or by default the index of the face of the reference's main head.

    Raises:
        NoFaceError: The main head shows no face, so there is nothing to fit its hair by.
    """
    if face_index is not None:
        return face_index
    faceless_area = max(
        (one.cropped_mask.sum() for one in reference.instances if one.face_index is None), default=0
    )
    if not reference.faces:
        cause = ": hair seen from behind cannot be fitted to a face" if faceless_area else ""
        raise NoFaceError(f"no face found in {reference.photo_name}{cause}")
    left, top, right, bottom = reference.faces[0].box
    if faceless_area > _MIN_HAIR_RATIO * (right - left) * (bottom - top):
        raise NoFaceError(
            f"the main head in {reference.photo_name} shows no face, so its hair cannot be "
            "fitted: use a photo from the front, or choose another head with reference_face"
        )
    return 0
