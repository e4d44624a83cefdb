"""Encoding images with their transparency, resolution, frames and depth, and no other metadata."""

import io
import logging
import struct
from typing import Any, NamedTuple

import cv2
import numpy as np
from PIL import ExifTags, Image, ImageSequence, PngImagePlugin

from hairnet.core.errors import HairnetError

logger = logging.getLogger(__name__)

# The key in `Image.info` of an H×W×C int16 array. Added to 257 times the 8-bit image, it gives
# the 16-bit image, for which Pillow has no colour mode.
LOW_BITS_KEY = "low_bits"
_PNG_HEADER_LENGTH = 33  # the signature and the IHDR chunk
_INCHES_PER_METRE = 1 / 0.0254


class _Format(NamedTuple):
    name: str
    max_side: int
    options: dict[str, Any]


_JPEG = _Format("JPEG", 65500, {"quality": 95})
_TIFF = _Format("TIFF", 2**31, {"compression": "tiff_lzw"})
OUTPUT_FORMATS = {
    ".png": _Format("PNG", 2**31, {"compress_level": 1}),
    ".jpg": _JPEG,
    ".jpeg": _JPEG,
    ".webp": _Format("WEBP", 16383, {"quality": 95}),
    ".gif": _Format("GIF", 65535, {}),
    ".tif": _TIFF,
    ".tiff": _TIFF,
}


def encode_pil_image(image: Image.Image, suffix: str) -> bytes:
    """Return the content of a file whose format is `OUTPUT_FORMATS[suffix]`.

    Raises:
        HairnetError: The image is too large for the format.
    """
    name, max_side, options = OUTPUT_FORMATS[suffix]
    if max(image.size) > max_side:
        raise HairnetError(
            f"a {name} file holds at most {max_side} pixels a side, and this image is"
            f" {image.width}×{image.height}: write a .png file"
        )
    dpi = image.info.get("dpi")
    if name in ("PNG", "TIFF") and (pixels := _restore_16_bits(image)) is not None:
        return _encode_16_bits(pixels, suffix, dpi)
    options = options | _make_resolution_options(name, dpi)
    if getattr(image, "is_animated", False):
        if name in ("PNG", "WEBP", "GIF"):
            frames = [frame.copy() for frame in ImageSequence.Iterator(image)]
            options |= _make_animation_options(name, frames, image.info.get("loop", 0))
            image.seek(0)
            image = frames[0]
        else:
            logger.warning(f"a {name} file holds the first frame only: .webp or .gif holds all")
    if name == "JPEG" and image.mode == "RGBA":
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")
    elif name == "GIF" and image.mode == "RGBA":
        options["disposal"] = 2  # or an earlier frame would show through this one
    content = io.BytesIO()
    image.save(content, name, **options)
    return content.getvalue()


def _make_resolution_options(name: str, dpi: tuple[float, float] | None) -> dict[str, Any]:
    if not dpi:
        return {}
    if name != "WEBP":
        return {"dpi": dpi}
    exif = Image.Exif()  # WebP has no field of its own
    exif[ExifTags.Base.XResolution], exif[ExifTags.Base.YResolution] = dpi
    exif[ExifTags.Base.ResolutionUnit] = 2  # inches
    return {"exif": exif}


def _make_animation_options(name: str, frames: list[Image.Image], plays: int) -> dict[str, Any]:
    """`plays` is 0 for an endless loop. A GIF counts the repeats after the first play instead."""
    options = {
        "save_all": True,
        "append_images": frames[1:],
        "duration": [round(frame.info.get("duration", 0)) for frame in frames],
        "loop": plays,
    }
    if name == "GIF" and plays:
        options["loop"] = plays - 1 or None
        frames[0].info.pop("loop", None)
    return options


def _restore_16_bits(image: Image.Image) -> np.ndarray | None:
    low_bits = image.info.get(LOW_BITS_KEY)
    if low_bits is None or low_bits.shape != (image.height, image.width, len(image.getbands())):
        return None
    return cv2.addWeighted(np.asarray(image), 257, low_bits, 1, 0, dtype=cv2.CV_16U)


def _encode_16_bits(pixels: np.ndarray, suffix: str, dpi: tuple[float, float] | None) -> bytes:
    """Encode H×W×3 RGB or H×W×4 RGBA uint16 `pixels`."""
    bgr = cv2.cvtColor(pixels, cv2.COLOR_RGB2BGR if pixels.shape[2] == 3 else cv2.COLOR_RGBA2BGRA)
    parameters = []
    if dpi and suffix != ".png":
        parameters += [cv2.IMWRITE_TIFF_RESUNIT, 2]
        parameters += [cv2.IMWRITE_TIFF_XDPI, round(dpi[0]), cv2.IMWRITE_TIFF_YDPI, round(dpi[1])]
    content = cv2.imencode(suffix, bgr, parameters)[1].tobytes()
    if not dpi or suffix != ".png":
        return content
    chunk = io.BytesIO()  # OpenCV writes no resolution in a PNG
    density = (round(value * _INCHES_PER_METRE) for value in dpi)
    PngImagePlugin.putchunk(chunk, b"pHYs", struct.pack(">IIB", *density, 1))
    return content[:_PNG_HEADER_LENGTH] + chunk.getvalue() + content[_PNG_HEADER_LENGTH:]
