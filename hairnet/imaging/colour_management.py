"""Conversion of a decoded image to sRGB, by its ICC profile or its nclx tags."""

import io
from functools import lru_cache
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from hairnet.imaging.cicp import ColourTags, convert_tagged_rgb

if TYPE_CHECKING:
    from PIL.ImageCms import ImageCmsTransform

_OPAQUE_MODES = {"L": "L", "LA": "L", "CMYK": "CMYK"}  # every other mode becomes RGB


def convert_to_srgb(image: Image.Image) -> NDArray[np.uint8]:
    """Return the colours of an 8-bit image as H×W×3 sRGB bytes. Alpha is ignored."""
    profile = image.info.get("icc_profile")
    tags = read_nclx_tags(image)
    if image.mode == "P" and image.has_transparency_data:
        image = image.convert("RGBA")
    mode = _OPAQUE_MODES.get(image.mode, "RGB")
    if image.mode != mode:
        image = image.convert(mode)
    if profile and (transform := _build_srgb_transform(profile, mode)):
        image = transform.apply(image)
    rgb = np.asarray(image if image.mode == "RGB" else image.convert("RGB"))
    return convert_tagged_rgb(rgb, tags) if tags else rgb


def has_srgb_profile(image: Image.Image) -> bool:
    """Return whether an RGB image's ICC profile is absent, or changes nothing."""
    profile = image.info.get("icc_profile")
    return not profile or _build_srgb_transform(profile, "RGB") is None


def read_nclx_tags(image: Image.Image) -> ColourTags | None:
    """Return the image's nclx tags if they need a conversion and no ICC profile overrides them."""
    nclx = image.info.get("nclx_profile")
    if not nclx or image.info.get("icc_profile"):
        return None
    tags = ColourTags(nclx["color_primaries"], nclx["transfer_characteristics"])
    return tags if tags.needs_conversion else None


@lru_cache(maxsize=16)
def _build_srgb_transform(profile: bytes, mode: str) -> "ImageCmsTransform | None":
    """Return None for a profile that acts as sRGB, or that is invalid, which viewers ignore too."""
    from PIL import ImageCms

    try:
        source = ImageCms.getOpenProfile(io.BytesIO(profile))
        transform = ImageCms.buildTransform(source, ImageCms.createProfile("sRGB"), mode, "RGB")
    except ImageCms.PyCMSError:
        return None
    if mode != "RGB":
        return transform
    colours = (np.indices((16, 16, 16)).reshape(3, 64, 64).T * 17).astype(np.uint8)
    converted = np.asarray(transform.apply(Image.fromarray(colours)), int)
    return transform if np.abs(converted - colours).mean() > 0.5 else None
