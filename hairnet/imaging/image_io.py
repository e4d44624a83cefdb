"""Reading photos as upright sRGB arrays, and writing images."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple, Protocol, TypeAlias

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image

from hairnet.core.concurrency import map_in_threads
from hairnet.core.errors import HairnetError, PhotoError
from hairnet.core.exclusions import is_excluded_directory
from hairnet.core.filesystem import walk_files, write_file
from hairnet.imaging import decoding
from hairnet.imaging.colour_management import convert_to_srgb
from hairnet.imaging.encoding import OUTPUT_FORMATS, encode_pil_image


class SupportsArray(Protocol):
    """An object that NumPy can convert, such as a tensor."""

    def __array__(self) -> np.ndarray: ...


ImageArray: TypeAlias = NDArray[np.uint8]
LoadedPhotoSource: TypeAlias = decoding.ImageFileSource | Image.Image | np.ndarray
PhotoSource: TypeAlias = LoadedPhotoSource | BinaryIO | SupportsArray

LUMA_WEIGHTS = np.array([0.299, 0.587, 0.114], np.float32)  # of red, green and blue
BLACK_LEVEL_OFFSET = 14  # added before a ratio or a logarithm, so as not to amplify shadow noise
MAX_PIXELS = decoding.MAX_PIXELS
IMAGE_SUFFIXES = (
    *(".jpg", ".jpeg", ".jpe", ".jfif", ".mpo", ".png", ".apng", ".webp", ".avif"),
    *(".heic", ".heif", ".hif", ".tif", ".tiff", ".bmp", ".gif", ".ppm", ".pgm", ".pbm", ".pnm"),
)
OUTPUT_IMAGE_SUFFIXES = tuple(OUTPUT_FORMATS)
_STRIP_PIXELS = 2**19
_BITS_PER_SAMPLE_TAG = 258


class DecodedPhoto(NamedTuple):
    """A photo's pixels and header.

    Attributes:
        pixels: Upright uint8 sRGB: H×W×3, or H×W×4 with straight alpha.
        dpi: The horizontal and vertical resolution, if it is stated.
        file_format: Pillow's name of the format, or None if the source was not a file.
    """

    pixels: ImageArray
    dpi: tuple[float, float] | None
    file_format: str | None


def get_photo_name(photo: PhotoSource, default: str = "the photo") -> str:
    """Return what a message should call `photo`: its path if it has one, or else `default`."""
    if isinstance(photo, str | os.PathLike):
        return str(os.fspath(photo))
    name = getattr(photo, "name", None) if hasattr(photo, "read") else None
    return name if isinstance(name, str) else default


def iter_photo_paths(directory: Path) -> Iterator[str]:
    """Yield the relative POSIX path of each photo under `directory`, in no particular order."""
    files = walk_files(directory, is_excluded_directory)
    return (name for name, _ in files if name.lower().endswith(IMAGE_SUFFIXES))


def load_photo_source(photo: PhotoSource) -> LoadedPhotoSource:
    """Return `photo` in a form that can be read repeatedly: a path, bytes, an image or an array."""
    source: Any = photo
    if isinstance(source, str | os.PathLike | bytes | Image.Image | np.ndarray):
        return source
    if isinstance(source, bytearray | memoryview):
        return bytes(source)
    type_name = type(source).__name__
    try:
        if hasattr(source, "__array__") or hasattr(source, "__array_interface__"):
            return np.asarray(source)
        if hasattr(source, "read"):
            if not isinstance(source.read(0), bytes):
                raise PhotoError(f"{get_photo_name(photo)}: open the file in binary mode, 'rb'")
            if getattr(source, "seekable", lambda: False)():
                source.seek(0)  # as Pillow does
            return bytes(source.read())
    except (OSError, RuntimeError, TypeError, ValueError) as error:
        raise PhotoError(f"{get_photo_name(photo)}: cannot read the {type_name}: {error}") from None
    raise PhotoError(
        f"a photo is a path, bytes, a binary file, a PIL image or an array, not {type_name}"
    )


def read_photo(photo: PhotoSource, copy: bool = False) -> ImageArray:
    """Return the upright photo as H×W×3 uint8 sRGB. Transparent parts become white.

    Args:
        photo: A path, bytes, a binary file object, a PIL image or an RGB array.
        copy: Whether the result must share no memory with an array that the caller passed.
    """
    decoded = decode_photo(load_photo_source(photo), get_photo_name(photo), copy)
    return composite_on_white(decoded.pixels)


def decode_photo(source: LoadedPhotoSource, name: str, copy: bool = False) -> DecodedPhoto:
    """Decode the result of `load_photo_source`, which errors call `name`. See `read_photo`."""
    if isinstance(source, np.ndarray):
        pixels = convert_array(source)
        is_shared = copy and np.may_share_memory(pixels, source)
        return DecodedPhoto(pixels.copy() if is_shared else pixels, None, None)
    with decoding.translate_decode_errors(name):
        if isinstance(source, Image.Image):
            image = decoding.apply_orientation(source)
            return DecodedPhoto(convert_pil_image(image), decoding.read_dpi(image), None)
        with decoding.open_header(source) as header:
            if (rgb := decoding.decode_plain_jpeg(header, source)) is not None:
                return DecodedPhoto(rgb, decoding.read_dpi(header), header.format)
            image = decoding.load_upright_image(header, source)
            return DecodedPhoto(convert_pil_image(image), decoding.read_dpi(image), header.format)


@contextmanager
def open_upright_image(photo: PhotoSource, name: str | None = None) -> Iterator[Image.Image]:
    """Yield the decoded image in its own mode, with its EXIF orientation applied.

    The caller must not modify it. Errors call the photo `name`, by default its path.
    """
    name = name or get_photo_name(photo)
    source = load_photo_source(photo)
    if isinstance(source, np.ndarray):
        yield Image.fromarray(convert_array(source))
    elif isinstance(source, Image.Image):
        with decoding.translate_decode_errors(name):
            upright = decoding.apply_orientation(source)
        yield upright
    else:
        with open_image_header(source, name) as image:
            with decoding.translate_decode_errors(name):
                upright = decoding.load_upright_image(image, source)
            yield upright


def open_image_header(source: decoding.ImageFileSource, name: str | None = None) -> Image.Image:
    """Open a path or a file's content without decoding the pixels. The caller closes the image."""
    with decoding.translate_decode_errors(name or get_photo_name(source)):
        return decoding.open_header(source)


def save_image(image: Image.Image | ImageArray, path: str | os.PathLike[str]) -> None:
    """Write an image atomically, with the transparency, DPI, frames and depth that it has.

    Args:
        image: A PIL image, or an H×W, H×W×3 or H×W×4 uint8 array.
        path: The output file. Its suffix selects PNG, JPEG, WebP, GIF or TIFF.
    """
    path = Path(path)
    check_output_suffix(path)
    write_file(path, encode_image(image, path.suffix.lower()))


def check_output_suffix(path: Path) -> None:
    """Raise `HairnetError` unless `save_image` can write `path`."""
    if path.suffix.lower() not in OUTPUT_FORMATS:
        raise HairnetError(f"{path}: the name must end in one of {', '.join(OUTPUT_FORMATS)}")


def encode_image(image: Image.Image | ImageArray, suffix: str) -> bytes:
    """Return the content of the file that `save_image` writes for a lower-case `suffix`."""
    pil_image = Image.fromarray(image) if isinstance(image, np.ndarray) else image
    return encode_pil_image(pil_image, suffix)


def convert_pil_image(image: Image.Image) -> ImageArray:
    """Return H×W×3 uint8 sRGB, or H×W×4 with straight alpha if `image` has transparency."""
    width, height = image.size
    _check_pixel_count(width * height)
    if image.mode.startswith("I") or image.mode == "F":
        image = _reduce_grey_depth(image)
    if width * height <= 4 * _STRIP_PIXELS:
        return _convert_strip(image)
    # A large image is converted in strips, since each of Pillow's steps makes a copy.
    pixels = np.empty((height, width, 3 + image.has_transparency_data), np.uint8)
    row_count = max(1, _STRIP_PIXELS // width)

    def convert_rows(top: int) -> None:
        strip = image.crop((0, top, width, min(top + row_count, height)))
        pixels[top : top + row_count] = _convert_strip(strip)

    list(map_in_threads(convert_rows, range(0, height, row_count)))
    return pixels


def convert_array(array: np.ndarray) -> ImageArray:
    """Return a user's H×W, H×W×1, H×W×3 or H×W×4 array as contiguous uint8 RGB or RGBA."""
    if array.ndim == 3 and array.shape[2] == 1:
        array = array[..., 0]
    if not array.size or not (array.ndim == 2 or (array.ndim == 3 and array.shape[2] in (3, 4))):
        raise PhotoError(f"a photo's array must be H×W, H×W×3 or H×W×4, not {array.shape}")
    _check_pixel_count(array.shape[0] * array.shape[1])
    array = np.ascontiguousarray(array if array.dtype == np.uint8 else _scale_to_uint8(array))
    if array.ndim == 2:
        return np.asarray(cv2.cvtColor(array, cv2.COLOR_GRAY2RGB), np.uint8)
    return array


def composite_on_white(pixels: ImageArray) -> ImageArray:
    """Return H×W×4 RGBA `pixels` over a white background as H×W×3. RGB is returned as it is."""
    if pixels.shape[2] == 3:
        return pixels
    alpha = cv2.cvtColor(cv2.extractChannel(pixels, 3), cv2.COLOR_GRAY2RGB)
    inverse = cv2.bitwise_not(cv2.cvtColor(pixels, cv2.COLOR_RGBA2RGB))
    return np.asarray(cv2.bitwise_not(cv2.multiply(inverse, alpha, inverse, 1 / 255)), np.uint8)


def _convert_strip(image: Image.Image) -> ImageArray:
    if not image.size[0] * image.size[1]:
        raise PhotoError(f"the photo has no pixels: it is {image.width}×{image.height}")
    if image.mode in ("RGBa", "La"):
        image = image.convert(image.mode.upper())
    rgb = convert_to_srgb(image)
    if not image.has_transparency_data:
        return rgb
    alpha = np.asarray(image.convert("RGBA").getchannel("A"))
    return np.asarray(cv2.merge([rgb, alpha]), np.uint8)


def _reduce_grey_depth(image: Image.Image) -> Image.Image:
    """Return a 16-bit or float grey image with 8 bits. Pillow's conversion would clip at 255."""
    levels = np.asarray(image)
    bit_depth, *_ = getattr(image, "tag_v2", {}).get(_BITS_PER_SAMPLE_TAG, [16])
    if image.mode == "F":
        white = 1 if levels.max() < 2 else 255
    elif bit_depth > 16:
        raise OSError(0, "32-bit integer samples cannot be read: save it with 8 or 16 bits")
    else:
        white = 255 if image.mode == "I" and levels.max() < 256 else 2**bit_depth - 1
    reduced = Image.fromarray(_scale_to_uint8((levels / np.float32(white)).clip(0, 1)))
    reduced.info["icc_profile"] = image.info.get("icc_profile")
    return reduced


def _check_pixel_count(pixel_count: int) -> None:
    if pixel_count > MAX_PIXELS:
        raise PhotoError(f"the photo is over the limit of {MAX_PIXELS // 10**6} megapixels")


def _scale_to_uint8(array: np.ndarray) -> ImageArray:
    white = {"f": 1, "u": 65535 if array.itemsize == 2 else 255, "i": 255}.get(array.dtype.kind)
    if white is None or not 0 <= array.min() <= array.max() <= white:
        raise PhotoError(
            f"a photo's values must be integers in 0..255, uint16, or floats in 0..1; "
            f"this {array.dtype} array has others"
        )
    return np.asarray(np.rint(array.astype(np.float32) * (255 / white)), np.uint8)
