"""Reading, encoding and morphology of masks."""

import hashlib
import zlib
from collections.abc import Iterable
from pathlib import Path
from typing import TypeAlias

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image

from hairnet.core.errors import DataError
from hairnet.imaging.image_io import PhotoSource, get_photo_name, read_photo
from hairnet.imaging.mask_decoding import decode_mask_levels, is_background_shaped
from hairnet.imaging.transforms import Size, get_image_size, resize_image

Mask: TypeAlias = NDArray[np.bool_]
FloatArray: TypeAlias = NDArray[np.float32]  # H×W logits, or fractions in 0..1

_SUPPRESSED_LOGIT = -4.0
_MAX_MIDTONE_FRACTION = 0.35
_PNG_END_LENGTH = 12  # bytes in a PNG's last chunk


def read_mask(
    source: PhotoSource,
    name: str | None = None,
    *,
    expected_fraction: float | None = None,
    check_polarity: bool = True,
) -> Mask:
    """Read a mask as annotation tools and image editors save it.

    Args:
        source: The path or content of an image file.
        name: What an error message calls the file. The default is its path.
        expected_fraction: The approximate fraction of the image that is hair, if it is known.
            It decides whether a mostly white mask is inverted.
        check_polarity: False reads white as hair wherever it lies, for a source that is known to
            follow that convention.

    Returns:
        H×W bool, true on hair, in the frame of the upright image.

    Raises:
        PhotoError: The file cannot be decoded.
        DataError: The image is not a mask, or has more than one plausible reading.
    """
    name = name or get_photo_name(source, "the mask")
    decoded = decode_mask_levels(source)
    mask = np.asarray(decoded.levels > 127)
    ambiguity = decoded.ambiguity
    if not decoded.has_known_polarity:
        midtones = decoded.levels[::3, ::3]
        if np.mean((midtones > 38) & (midtones < 217)) > _MAX_MIDTONE_FRACTION:
            ambiguity = "it has the tones of a photo"
        elif check_polarity and not ambiguity and _may_be_inverted(mask, expected_fraction):
            ambiguity = "its border is light, so the hair could be the light or the dark part"
    if ambiguity:
        raise _make_ambiguity_error(name, ambiguity)
    return mask


def parse_mask_image(picture: PhotoSource, softness: float = 0.15) -> Mask | None:
    """Return the hair that a drawing shows, or None if `picture` has the tones of a photo.

    Unlike a label, a drawing never surrounds the photo, so black on white is understood.

    Args:
        picture: A file, a PIL image, or an array. A bool H×W array is taken as it is.
        softness: The largest fraction of pixels that may be neither background nor foreground.

    Raises:
        DataError: The picture is flat colour, but has more than one plausible reading.
    """
    name = get_photo_name(picture, "the mask")
    if isinstance(picture, np.ndarray):
        if picture.dtype == bool and picture.ndim == 2 and picture.size:
            return np.asarray(picture.view(np.uint8) > 0)  # Pillow's true is 255, not 1
        if picture.dtype == np.uint8 and picture.shape[2:] == (4,):
            picture = Image.fromarray(picture)
        elif picture.ndim != 2 or not picture.size:
            picture = Image.fromarray(read_photo(picture))
    decoded = decode_mask_levels(picture)
    if decoded.soft_fraction > softness:
        return None
    if decoded.ambiguity:
        raise _make_ambiguity_error(name, decoded.ambiguity)
    mask = np.asarray(decoded.levels > 127)
    return ~mask if not decoded.has_known_polarity and is_background_shaped(mask) else mask


def _may_be_inverted(mask: Mask, expected_fraction: float | None) -> bool:
    if not is_background_shaped(mask):
        return False
    if expected_fraction is None:
        return True
    fraction = int(np.count_nonzero(mask)) / mask.size
    inverse_error = abs(1 - fraction - expected_fraction)
    return fraction < 1 and inverse_error < 0.5 * abs(fraction - expected_fraction)


def _make_ambiguity_error(name: str, cause: str) -> DataError:
    return DataError(
        f"{name} is ambiguous as a mask: {cause}. Save hair as white on black, or as 1 on 0"
    )


def compute_mask_digest(mask: Mask) -> str:
    """Return a hash of the H×W `mask`'s shape and pixels, which no file encoding affects."""
    digest = hashlib.sha256(repr(mask.shape).encode())
    digest.update(np.packbits(mask).data)
    return digest.hexdigest()[:16]


def check_mask_size(mask: Mask, path: Path, size: Size) -> Mask:
    """Return the H×W `mask` read from `path`, or raise if its photo's `size` differs."""
    if get_image_size(mask) != size:
        raise DataError(f"{path} is {get_image_size(mask)}, but its photo is {size}")
    return mask


def resize_mask(mask: Mask, size: Size) -> Mask:
    """Return the H×W `mask` resized to `size` (width, height)."""
    return mask if get_image_size(mask) == size else resize_image(to_uint8(mask), size) > 127


def encode_mask(mask: Mask) -> bytes:
    """Encode a model's H×W `mask` as an 8-bit grey PNG of 0 and 255, with a checksum chunk."""
    png = cv2.imencode(".png", to_uint8(mask))[1].tobytes()
    body, end = png[:-_PNG_END_LENGTH], png[-_PNG_END_LENGTH:]
    return body + _make_checksum_chunk(body) + end


def has_valid_checksum(png: bytes) -> bool:
    """Return whether `png` is the output of `encode_mask`, which no editor has saved since."""
    offset = -_PNG_END_LENGTH - len(_make_checksum_chunk(b""))
    return png[offset:-_PNG_END_LENGTH] == _make_checksum_chunk(png[:offset])


def _make_checksum_chunk(body: bytes) -> bytes:
    chunk = b"tEXtHairnet\0%08x" % zlib.crc32(body)
    return (len(chunk) - 4).to_bytes(4) + chunk + zlib.crc32(chunk).to_bytes(4)


def to_uint8(mask: Mask | FloatArray) -> NDArray[np.uint8]:
    """Convert a bool `mask` to 0 and 255, or fractions in 0..1 to 0..255."""
    if mask.dtype != bool:
        return np.asarray(cv2.convertScaleAbs(np.asarray(mask, np.float32), alpha=255), np.uint8)
    return mask.view(np.uint8) * np.uint8(255)


def sigmoid(logits: np.ndarray) -> FloatArray:
    """Convert `logits` of any shape to float32 probabilities."""
    return np.asarray(0.5 + 0.5 * np.tanh(0.5 * logits), np.float32)


def remove_small_components(
    logits: FloatArray, min_logit: float = 0.0, min_area_fraction: float = 0.001
) -> FloatArray:
    """Suppress connected components that are small or have low confidence.

    Args:
        logits: H×W float32 hair logits.
        min_logit: The logit that a quarter of a component's pixels must exceed.
        min_area_fraction: The smallest area of a component, as a fraction of H×W.

    Returns:
        Logits that are negative on the removed components: `logits` itself if there are none.
    """
    labels = np.asarray(cv2.connectedComponents((logits > 0).view(np.uint8))[1], int)
    areas = np.bincount(labels.ravel())
    is_removed = areas < min_area_fraction * logits.size
    if min_logit > 0:
        is_removed |= np.bincount(labels.ravel(), logits.ravel() > min_logit) < areas / 4
    is_removed[0] = False
    if not is_removed.any():
        return logits
    return np.where(is_removed[labels], np.float32(_SUPPRESSED_LOGIT), logits)


def dilate_mask(mask: NDArray[np.uint8], radius: float) -> NDArray[np.uint8]:
    """Dilate an H×W uint8 `mask` of 0 and 255 by `radius` pixels."""
    return to_uint8(cv2.distanceTransform(~mask, cv2.DIST_L2, 3) <= radius)


def compute_signed_distance(mask: Mask) -> FloatArray:
    """Return H×W distances to the edge of `mask`, within ±256 pixels and positive inside."""
    inside = mask.view(np.uint8)
    inner_distance = cv2.distanceTransform(inside, cv2.DIST_L2, 5)
    outer_distance = cv2.distanceTransform(1 - inside, cv2.DIST_L2, 5)
    return np.asarray(np.minimum(inner_distance, 256) - np.minimum(outer_distance, 256))


def compute_median_colour(rgb: NDArray[np.uint8], hair: Mask) -> NDArray[np.uint8] | None:
    """Return the median colour of the H×W×3 `rgb` under the H×W `hair`, or None if it is empty."""
    pixels = rgb[hair]
    return np.sort(pixels, axis=0, kind="stable")[len(pixels) // 2] if len(pixels) else None


def format_hex_colour(colour: Iterable[int]) -> str:
    """Return an RGB colour as `#rrggbb`."""
    return "#" + bytes(map(int, colour)).hex()


def select_connected_components(mask: Mask, seed: Mask) -> Mask:
    """Return the components of `mask` that share a pixel with `seed`."""
    count, labels = cv2.connectedComponents(mask.astype(np.uint8))
    is_selected = np.zeros(count, bool)
    component_ids = np.asarray(labels, np.int32)
    is_selected[component_ids[seed & mask]] = True
    return is_selected[component_ids]
