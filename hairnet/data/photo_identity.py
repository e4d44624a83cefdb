"""Identifying a photo by its content, whatever its name, timestamps and encoding."""

import base64
import zlib
from pathlib import Path

import cv2
import numpy as np
from numpy.typing import NDArray

from hairnet.core.filesystem import compute_sha256
from hairnet.imaging.image_io import ImageArray
from hairnet.imaging.masks import Mask, compute_median_colour, format_hex_colour
from hairnet.imaging.transforms import get_image_size, resize_image
from hairnet.jobs.record import PhotoRecord

# In luma levels. On Figaro1k, JPEG at quality 30 changes no cell of a fingerprint by more than 2,
# and a shift by 1% of the width changes some cell by 12 or more.
FINGERPRINT_TOLERANCE = 6
_FINGERPRINT_SIZE = 16, 16
_THUMBNAIL_SIZE = 256, 256
_FORMAT_1_INPUT_SIZES = sorted(range(64, 544, 32), key=lambda size: abs(size - 256))
_FORMAT_1_COLOUR_TOLERANCE = 3


def compute_file_digest(path: Path) -> str | None:
    """Return a hash of the bytes at `path`, or None if it is not a readable regular file."""
    try:
        return compute_sha256(path)[:32] if path.is_file() else None
    except OSError:
        return None


def make_thumbnail(rgb: ImageArray) -> ImageArray:
    """Return the H×W×3 `rgb` at 256×256: the input of the fingerprint and of the hair colour."""
    return resize_image(rgb, _THUMBNAIL_SIZE)


def compute_fingerprint(thumbnail: ImageArray) -> str:
    """Return the mean luma of 16×16 cells of a `make_thumbnail` result, in Base64."""
    luma = cv2.cvtColor(thumbnail, cv2.COLOR_RGB2GRAY)
    cells = cv2.resize(luma, _FINGERPRINT_SIZE, interpolation=cv2.INTER_AREA)
    return base64.b64encode(cells.tobytes()).decode()


def decode_fingerprint(fingerprint: str) -> NDArray[np.int16]:
    """Return the 256 luma values of a `fingerprint`."""
    return np.frombuffer(base64.b64decode(fingerprint), np.uint8).astype(np.int16)


def compute_hair_colour(thumbnail: ImageArray, mask: Mask) -> str | None:
    """Return the median colour of `thumbnail` under the photo's H×W `mask`, as `#rrggbb`."""
    pixels = thumbnail[2::4, 2::4]
    is_hair = resize_image(mask.view(np.uint8), get_image_size(pixels)) > 0
    colour = compute_median_colour(pixels, is_hair)
    return None if colour is None else format_hex_colour(colour)


def matches_fingerprint(record: PhotoRecord, rgb: ImageArray) -> bool:
    """Return whether the upright H×W×3 `rgb` has the size and fingerprint of `record`."""
    if record.fingerprint is None or get_image_size(rgb) != record.size:
        return False
    cells = decode_fingerprint(compute_fingerprint(make_thumbnail(rgb)))
    return int(abs(cells - decode_fingerprint(record.fingerprint)).max()) <= FINGERPRINT_TOLERANCE


def matches_format_1_checksum(record: PhotoRecord, rgb: ImageArray) -> bool:
    """Return whether `rgb` gives the `pixels_crc` of `record` at any network's input size."""
    seed = zlib.crc32("{}x{}".format(*get_image_size(rgb)).encode())
    return any(
        zlib.crc32(resize_image(rgb, (size, size)).data, seed) == record.pixels_crc
        for size in _FORMAT_1_INPUT_SIZES
    )


def matches_hair_colour(record: PhotoRecord, rgb: ImageArray, mask: Mask) -> bool:
    """Return whether `rgb` has the `hair_colour` of `record` under `mask`.

    It is the only value in a record of format 1 that survives another CPU's rounding.
    """
    colour = compute_hair_colour(make_thumbnail(rgb), mask)
    if colour is None or record.hair_colour is None:
        return colour == record.hair_colour
    channels = zip(bytes.fromhex(colour[1:]), bytes.fromhex(record.hair_colour[1:]), strict=True)
    return all(abs(first - second) <= _FORMAT_1_COLOUR_TOLERANCE for first, second in channels)
