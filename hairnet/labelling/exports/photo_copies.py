"""Copies of photos that every tool decodes as Hairnet does, and that hold no location."""

import re
from pathlib import Path

from PIL import ExifTags

from hairnet.imaging.image_io import encode_image, open_image_header, read_photo

_PORTABLE_SUFFIXES = {"JPEG": (".jpg", ".jpeg"), "MPO": (".jpg", ".jpeg"), "PNG": (".png",)}
_LOSSLESS_SUFFIXES = (".png", ".bmp", ".gif", ".tif", ".tiff")

_JPEG_START, _JPEG_END, _JPEG_SCAN = b"\xff\xd8", b"\xff\xd9", b"\xff\xda"
_JPEG_MARKER = re.compile(rb"\xff[\xc0-\xcf\xd9-\xfe]")  # no stuffed byte or restart marker
_JPEG_FIRST_METADATA_CODE = 0xE0  # application segments and comments
_JPEG_COLOUR_SEGMENTS = (b"JFIF\0", b"ICC_PROFILE\0", b"Adobe")

_PNG_SIGNATURE_BYTES = 8
_PNG_BIT_DEPTH_OFFSET = 24
_PNG_IMAGE_CHUNKS = (b"IHDR", b"IDAT", b"iCCP", b"sRGB", b"gAMA", b"cHRM")
_PNG_END = b"\0\0\0\0IEND\xaeB`\x82"


def is_portable_photo(path: Path) -> bool:
    """Tell whether a file is an upright, opaque, 8-bit JPEG or PNG with its format's suffix."""
    with open_image_header(path) as image:
        if image.format == "PNG":
            with path.open("rb") as file:
                file.seek(_PNG_BIT_DEPTH_OFFSET)
                if file.read(1) != b"\x08":
                    return False
        return (
            path.suffix.lower() in _PORTABLE_SUFFIXES.get(image.format or "", ())
            and image.mode in ("RGB", "L")
            and not image.has_transparency_data
            and image.getexif().get(ExifTags.Base.Orientation, 1) == 1
        )


def encode_photo_copy(path: Path) -> tuple[bytes, str]:
    """Return the content and suffix of a copy. A portable photo is not recompressed."""
    suffix = path.suffix.lower()
    if is_portable_photo(path):
        strip_metadata = _strip_png_metadata if suffix == ".png" else _strip_jpeg_metadata
        return strip_metadata(path.read_bytes()), path.suffix
    suffix = ".png" if suffix in _LOSSLESS_SUFFIXES else ".jpg"
    return encode_image(read_photo(path), suffix), suffix


def _strip_jpeg_metadata(content: bytes) -> bytes:
    """Keep the first image's segments. Phones append images and videos with their own location."""
    segments = [_JPEG_START]
    marker = _JPEG_MARKER.search(content, len(_JPEG_START))
    while marker and marker[0] != _JPEG_END:
        payload_start = marker.end() + 2
        end = marker.end() + int.from_bytes(content[marker.end() : payload_start])
        next_marker = _JPEG_MARKER.search(content, end)
        if marker[0] == _JPEG_SCAN:  # the entropy-coded data runs up to the next marker
            end = next_marker.start() if next_marker else len(content)
        is_metadata = marker[0][1] >= _JPEG_FIRST_METADATA_CODE
        if not is_metadata or content.startswith(_JPEG_COLOUR_SEGMENTS, payload_start):
            segments.append(content[marker.start() : end])
        marker = next_marker
    return b"".join([*segments, _JPEG_END])


def _strip_png_metadata(content: bytes) -> bytes:
    """Keep the chunks that define the pixels and their colour space."""
    chunks = [content[:_PNG_SIGNATURE_BYTES]]
    start = _PNG_SIGNATURE_BYTES
    while (chunk_type := content[start + 4 : start + 8]) not in (b"IEND", b""):
        end = start + 12 + int.from_bytes(content[start : start + 4])  # length, type and CRC
        if chunk_type in _PNG_IMAGE_CHUNKS:
            chunks.append(content[start:end])
        start = end
    return b"".join([*chunks, _PNG_END])
