"""Decoding image files with Pillow, as cameras and other programs really write them."""

import io
import os
import struct
import threading
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path
from typing import TypeAlias

import cv2
import numpy as np
import simplejpeg
from numpy.typing import NDArray
from PIL import ExifTags, Image, UnidentifiedImageError

from hairnet.core.errors import PhotoError
from hairnet.imaging.cicp import convert_tagged_rgb
from hairnet.imaging.colour_management import has_srgb_profile, read_nclx_tags

ImageFileSource: TypeAlias = str | os.PathLike[str] | bytes

MAX_PIXELS = 200_000_000
_PILLOW_DEFAULT_LIMIT = 2**30 // 4 // 3  # it warns above this, and refuses above twice this
_PILLOW_LIMIT_LOCK = threading.Lock()
_PILLOW_FORMATS = ("JPEG", "PNG", "GIF", "BMP", "PPM", "WEBP", "TIFF", "AVIF")
_JPEG_END_MARKER = b"\xff\xd9"
_ORIENTATION_KEYS = ("exif", "Raw profile type exif", "xmp", "XML:com.adobe.xmp")
_TRANSPOSES = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
_FLIP_CODES = {2: 1, 3: -1, 4: 0, 6: 1, 7: -1, 8: 0}  # OpenCV's, after any transposition

warnings.filterwarnings("ignore", module="PIL.TiffImagePlugin")  # faulty tags in valid photos


def open_header(source: ImageFileSource) -> Image.Image:
    """Open a path or a file's content without decoding the pixels. The caller closes the image."""
    if not (len(source) if isinstance(source, bytes) else os.path.getsize(source)):
        raise OSError(0, "the file is empty")
    try:
        image = _identify_image(source)
    except Image.DecompressionBombError:
        with _raise_pillow_limit(MAX_PIXELS):
            image = _identify_image(source)
    if image.width * image.height > MAX_PIXELS:
        image.close()
        raise Image.DecompressionBombError
    return image


def decode_plain_jpeg(image: Image.Image, source: ImageFileSource) -> NDArray[np.uint8] | None:
    """Return the upright H×W×3 pixels of a flawless sRGB JPEG, and None for any other file.

    They equal Pillow's, at a third of its time and memory for a large photo.

    Args:
        image: The result of `open_header(source)`. Its DPI is made upright with the pixels.
        source: A path or a file's content.
    """
    if image.format not in ("JPEG", "MPO") or image.mode != "RGB" or not has_srgb_profile(image):
        return None
    try:
        rgb = simplejpeg.decode_jpeg(read_content(source), strict=True)
    except ValueError:
        return None
    orientation = _read_orientation(image)
    if 5 <= orientation <= 8:
        rgb = cv2.transpose(rgb)
        image.info["dpi"] = image.info.get("dpi", ())[::-1]
    if orientation in _FLIP_CODES:
        cv2.flip(rgb, _FLIP_CODES[orientation], rgb)
    return np.asarray(rgb, np.uint8)


def load_upright_image(image: Image.Image, source: ImageFileSource) -> Image.Image:
    """Decode `image`, the result of `open_header(source)`, and apply its orientation."""
    upright = apply_orientation(_load_pixels(image, source))
    if upright is not image:
        image.close()  # frees its pixels
    return upright


def _load_pixels(image: Image.Image, source: ImageFileSource) -> Image.Image:
    if image.format == "HEIF" and (converted := _load_tagged_heif(image, source)):
        return converted
    # These two decoders check Pillow's limit again, and AVIF's allows only half of it.
    limit = image.width * image.height * {"TIFF": 1, "AVIF": 2}.get(image.format or "", 0)
    try:
        with _raise_pillow_limit(limit) if limit > _PILLOW_DEFAULT_LIMIT else nullcontext():
            image.load()
    except OSError:
        if image.format == "JPEG" and (repaired := _load_unterminated_jpeg(source)):
            return repaired
        raise
    return image


def apply_orientation(image: Image.Image) -> Image.Image:
    """Return `image` if it is upright, or else an upright copy with no orientation tag.

    Unlike `ImageOps.exif_transpose`, this does not serialise the other tags, which fails on one
    of an unexpected type.
    """
    image.load()  # a TIFF is made upright here
    orientation = _read_orientation(image)
    if orientation not in _TRANSPOSES:
        return image
    upright = image.transpose(_TRANSPOSES[orientation])
    upright.info = {key: value for key, value in image.info.items() if key not in _ORIENTATION_KEYS}
    if orientation >= 5 and "dpi" in upright.info:
        upright.info["dpi"] = upright.info["dpi"][::-1]
    return upright


def read_dpi(image: Image.Image) -> tuple[float, float] | None:
    """Return the horizontal and vertical resolution, if the image states a plausible one."""
    dpi = image.info.get("dpi")
    if not dpi and image.info.get("exif"):  # WebP, HEIF and AVIF state it in EXIF alone
        try:
            exif = image.getexif()
        except (SyntaxError, struct.error):
            return None
        scale = 2.54 if exif.get(ExifTags.Base.ResolutionUnit) == 3 else 1  # 3 is centimetres
        values = (exif.get(ExifTags.Base.XResolution), exif.get(ExifTags.Base.YResolution))
        dpi = [scale * value for value in values if value and hasattr(value, "real")]
    # Pillow reports (1, 1) for a TIFF that has no resolution.
    if dpi and len(dpi) == 2 and all(1 < value < 2**16 for value in dpi):
        return float(dpi[0]), float(dpi[1])
    return None


def read_content(source: ImageFileSource) -> bytes:
    """Return the file's bytes."""
    return source if isinstance(source, bytes) else Path(source).read_bytes()


@contextmanager
def translate_decode_errors(name: str) -> Iterator[None]:
    """Turn a decoder's exception into a `PhotoError` that calls the photo `name`."""
    try:
        yield
    except FileNotFoundError:
        raise PhotoError(f"{name}: no such file") from None
    except UnidentifiedImageError:
        raise PhotoError(
            f"{name}: not a photo of a kind that Hairnet reads, or cut off in its header"
        ) from None
    except Image.DecompressionBombError:
        limit = Image.MAX_IMAGE_PIXELS
        if limit and limit != _PILLOW_DEFAULT_LIMIT and 2 * limit < MAX_PIXELS:
            raise PhotoError(f"{name}: over this program's PIL.Image.MAX_IMAGE_PIXELS") from None
        raise PhotoError(f"{name}: over the limit of {MAX_PIXELS // 10**6} megapixels") from None
    except (PhotoError, MemoryError):
        raise
    except Exception as error:  # Pillow's decoders raise errors of every type on damaged files
        detail = " ".join(str(error).split())
        cause = getattr(error, "strerror", None) or f"the file is cut off or damaged ({detail})"
        raise PhotoError(f"{name}: {cause}") from None


def _identify_image(source: ImageFileSource) -> Image.Image:
    """pillow-heif is imported only for the files that need it, and registers no plugin."""
    file = io.BytesIO(source) if isinstance(source, bytes) else os.fspath(source)
    try:
        image = Image.open(file, "r", _PILLOW_FORMATS)
    except UnidentifiedImageError as error:
        import pillow_heif

        try:
            if not pillow_heif.is_supported(source):
                raise
            heif: Image.Image = pillow_heif.HeifImageFile(
                io.BytesIO(source) if isinstance(source, bytes) else file
            )
        except SyntaxError:
            raise error from None
        if Image.MAX_IMAGE_PIXELS and heif.width * heif.height > 2 * Image.MAX_IMAGE_PIXELS:
            heif.close()
            raise Image.DecompressionBombError from None
        return heif
    if image.format == "AVIF":  # Pillow does not report the nclx box, and libheif can parse it
        import pillow_heif

        with suppress(ValueError, RuntimeError, EOFError):
            image.info["nclx_profile"] = pillow_heif.open_heif(source).info.get("nclx_profile")
    return image


@contextmanager
def _raise_pillow_limit(limit: int) -> Iterator[None]:
    """Raise Pillow's default size limit for one photo. A limit that the host program set stays."""
    with _PILLOW_LIMIT_LOCK:
        if Image.MAX_IMAGE_PIXELS != _PILLOW_DEFAULT_LIMIT:
            yield
            return
        Image.MAX_IMAGE_PIXELS = limit
        try:
            yield
        finally:
            Image.MAX_IMAGE_PIXELS = _PILLOW_DEFAULT_LIMIT


def _load_unterminated_jpeg(source: ImageFileSource) -> Image.Image | None:
    """Return the image if only its end marker is missing, and None if pixel data is too.

    libjpeg invents what a scan lacks, so the file is whole if filler bytes change no pixel.
    """
    content = read_content(source)
    first, second = (
        open_header(content + filler + _JPEG_END_MARKER) for filler in (b"", b"\xa5" * 64)
    )
    return first if first.tobytes() == second.tobytes() else None


def _load_tagged_heif(image: Image.Image, source: ImageFileSource) -> Image.Image | None:
    """Return an HDR or wide-gamut HEIF as sRGB, converted from all its bits to avoid banding."""
    tags = read_nclx_tags(image)
    if not tags or image.mode != "RGB":
        return None
    import pillow_heif

    signal = np.asarray(pillow_heif.open_heif(source, convert_hdr_to_8bit=False))
    converted = Image.fromarray(convert_tagged_rgb(signal, tags))
    converted.info["exif"] = image.info.get("exif") or b""
    return converted


def _read_orientation(image: Image.Image) -> int:
    """Return the EXIF orientation, whether it is stored as a number, a byte or text."""
    try:
        value = image.getexif().get(ExifTags.Base.Orientation, 1)
        if isinstance(value, bytes):
            value = value.strip(b"\0")
        if isinstance(value, tuple) or (isinstance(value, bytes) and not value.isdigit()):
            value = value[0]
        return int(value)
    except (SyntaxError, ValueError, IndexError, ArithmeticError, struct.error):
        return 1  # viewers show a photo with unreadable EXIF as it is stored
