"""Giving an edited RGB array the transparency, DPI, frames and bit depth of its source."""

import io
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import dataclass, field

import cv2
import numpy as np
from PIL import Image, ImageSequence

from hairnet.core.errors import PhotoError
from hairnet.imaging import decoding
from hairnet.imaging.encoding import LOW_BITS_KEY
from hairnet.imaging.image_io import (
    MAX_PIXELS,
    ImageArray,
    LoadedPhotoSource,
    PhotoSource,
    composite_on_white,
    decode_photo,
    get_photo_name,
    load_photo_source,
    open_image_header,
)

MAX_FRAME_COUNT = 2000
_ANIMATED_FORMATS = ("GIF", "WEBP", "PNG", "AVIF")  # in others, further frames are not in time
_OPAQUE_CONTRAST = 48  # levels below white from which a generated pixel is opaque
_MAX_LOW_BITS = 256  # of 65535; a larger residual means that the colours were converted to sRGB


@dataclass(frozen=True, eq=False)
class SourceImage:
    """A decoded photo, with what an edit of its `rgb` would otherwise lose.

    Attributes:
        rgb: What `read_photo` returns: H×W×3 uint8, upright, with transparent parts white.
        rgba: H×W×4 uint8 with straight alpha, or None if the photo is opaque.
        dpi: The horizontal and vertical resolution, if the file states it.
        low_bits: For a 16-bit photo, H×W×C int16: its levels less 257 times the 8-bit ones.
    """

    rgb: ImageArray = field(repr=False)
    rgba: ImageArray | None = field(default=None, repr=False)
    dpi: tuple[float, float] | None = None
    low_bits: np.ndarray | None = field(default=None, repr=False)


def read_source_image(
    photo: PhotoSource, copy: bool = False, name: str | None = None
) -> SourceImage:
    """Read a photo, or an animation's first frame, for `restore_image`.

    `photo` and `copy` are as for `read_photo`. Errors call the photo `name`, by default its path.
    """
    name = name or get_photo_name(photo)
    source = load_photo_source(photo)
    pixels, dpi, file_format = decode_photo(source, name, copy)
    if pixels.shape[2] == 4 and pixels[..., 3].min() == 255:
        pixels = np.asarray(cv2.cvtColor(pixels, cv2.COLOR_RGBA2RGB), np.uint8)
    low_bits = None
    if file_format in (None, "PNG", "TIFF"):
        with decoding.translate_decode_errors(name):
            low_bits = _read_low_bits(source, pixels)
    rgba = pixels if pixels.shape[2] == 4 else None
    return SourceImage(composite_on_white(pixels), rgba, dpi, low_bits)


def restore_image(
    source: SourceImage, edited: ImageArray, changes_outline: bool = False
) -> Image.Image:
    """Return an edit of `source.rgb` as an image like its source.

    Args:
        source: The result of `read_source_image`.
        edited: H×W×3 uint8, the size of `source.rgb`.
        changes_outline: Whether the edit may cover transparent pixels or uncover the
            background, as a new hairstyle does. Otherwise the alpha channel is kept exactly.

    Returns:
        An RGB image, or RGBA if the source has transparent pixels. Pillow's `save` writes its
        DPI. `save_image` also writes the 16 bits of a source that has them.
    """
    if source.rgba is None:
        image = Image.fromarray(edited)
    else:
        image = Image.fromarray(_restore_alpha(source.rgba, source.rgb, edited, changes_outline))
    if source.low_bits is not None:
        image.info[LOW_BITS_KEY] = source.low_bits
    if source.dpi:
        image.info["dpi"] = source.dpi
        image.encoderinfo = {"dpi": source.dpi}
    return image


def edit_photo(
    photo: PhotoSource, edit: Callable[[ImageArray], ImageArray], changes_outline: bool = False
) -> Image.Image:
    """Apply `edit` to a photo, or to each frame of an animation, and return an image like it.

    Args:
        photo: As for `read_photo`.
        edit: Maps an H×W×3 uint8 frame, which it must not modify, to one of the same size.
        changes_outline: As for `restore_image`.
    """
    name = get_photo_name(photo)
    source = load_photo_source(photo)

    def edit_frame(frame: LoadedPhotoSource) -> Image.Image:
        original = read_source_image(frame, name=name)
        return restore_image(original, edit(original.rgb), changes_outline)

    if isinstance(source, np.ndarray):
        return edit_frame(source)
    with (
        nullcontext(source) if isinstance(source, Image.Image) else open_image_header(source, name)
    ) as image:
        with decoding.translate_decode_errors(name):
            frames = _read_animation_frames(image, name)
        plays = _get_play_count(image)
    if not frames:
        return edit_frame(source)
    durations = [frame.info.get("duration", 0) for frame in frames]
    for index, frame in enumerate(frames):
        frames[index] = edit_frame(frame)
    return _assemble_animation(frames, durations, plays)


def _read_animation_frames(image: Image.Image, name: str) -> list[Image.Image]:
    """Return a copy of each frame, or nothing if `image` is not an animation."""
    if image.format not in _ANIMATED_FORMATS or not getattr(image, "is_animated", False):
        return []
    frame_count = getattr(image, "n_frames", 1)
    if frame_count > MAX_FRAME_COUNT or frame_count * image.width * image.height > MAX_PIXELS:
        raise PhotoError(
            f"{name}: over the limit for an animation, {MAX_FRAME_COUNT} frames and"
            f" {MAX_PIXELS // 10**6} megapixels in all: convert it to a video"
        )
    position = image.tell()
    has_poster_frame = bool(image.info.get("default_image"))  # an APNG's, which is not played
    frames = [frame.copy() for frame in ImageSequence.Iterator(image)][has_poster_frame:]
    image.seek(position)
    return frames


def _get_play_count(image: Image.Image) -> int:
    """Return how often an animation plays, or 0 for ever. A GIF counts repeats instead."""
    if image.format != "GIF":
        return int(image.info.get("loop", 0))
    repeat_count = image.info.get("loop")
    return 1 if repeat_count is None else int(repeat_count and repeat_count + 1)


def _assemble_animation(
    frames: list[Image.Image], durations: list[float], plays: int
) -> Image.Image:
    """Return one image with these frames. Pillow has such images only as files, here an APNG."""
    if any(frame.mode == "RGBA" for frame in frames):
        frames = [frame.convert("RGBA") for frame in frames]
    content = io.BytesIO()
    frames[0].save(
        content,
        "PNG",
        save_all=True,
        append_images=frames[1:],
        duration=durations,
        loop=plays,
        compress_level=0,
        dpi=frames[0].info.get("dpi"),
    )
    return Image.open(content)


def _read_low_bits(source: LoadedPhotoSource, pixels: ImageArray) -> np.ndarray | None:
    """Return `SourceImage.low_bits`. `pixels` is the upright 8-bit RGB or RGBA photo."""
    levels = _read_16_bit_levels(source)
    if levels is None:
        return None
    levels = np.atleast_3d(levels)
    low_bits = np.zeros(pixels.shape, np.int16)
    for channel in range(3 if levels.shape[:2] == pixels.shape[:2] else 0):
        residual = levels[..., channel % levels.shape[2]] - np.int32(257) * pixels[..., channel]
        low_bits[..., channel] = np.where(np.abs(residual) <= _MAX_LOW_BITS, residual, 0)
    if pixels.shape[2] == 4:
        low_bits[pixels[..., 3] == 0] = 0  # or they would hold the hidden pixels
    return low_bits


def _read_16_bit_levels(source: LoadedPhotoSource) -> np.ndarray | None:
    """Return the upright H×W grey or H×W×C RGB-first uint16 levels of a 16-bit photo."""
    if isinstance(source, np.ndarray):
        return source if source.dtype == np.uint16 else None
    if isinstance(source, Image.Image):
        is_16_bit = source.mode.startswith("I;16")
        return np.asarray(decoding.apply_orientation(source)) if is_16_bit else None
    with decoding.open_header(source) as image:
        raw_mode = str([tile.args for tile in getattr(image, "tile", [])[:1]])
        if ";16" not in raw_mode:
            return None
        content = np.frombuffer(decoding.read_content(source), np.uint8)
        # OpenCV applies the EXIF orientation unless it is asked for the alpha channel.
        return cv2.imdecode(content, cv2.IMREAD_ANYDEPTH | cv2.IMREAD_COLOR_RGB)


def _restore_alpha(
    rgba: ImageArray, rgb: ImageArray, edited: ImageArray, changes_outline: bool
) -> ImageArray:
    """Return the H×W×4 image that shows `edited` on white, as `rgba` shows `rgb`."""
    result = rgba.copy()
    is_changed = cv2.inRange(cv2.absdiff(edited, rgb), (0, 0, 0), (0, 0, 0)) == 0
    if changes_outline:
        result[..., 3] = _estimate_alpha(rgba[..., 3], edited, is_changed)
    opacity = np.maximum(result[is_changed, 3:], 1) / np.float32(255)
    result[is_changed, :3] = np.rint(255 - (255 - edited[is_changed]) / opacity).clip(0, 255)
    result[result[..., 3] == 0, :3] = 255  # hidden pixels must not reappear without the alpha
    return result


def _estimate_alpha(alpha: ImageArray, edited: ImageArray, is_changed: np.ndarray) -> ImageArray:
    """Return the H×W alpha after an edit that was made on a white background.

    A changed pixel is transparent if it is near white and connected to the transparent region.
    On that region's edge, its opacity is its contrast with white over that of the hair beside it.
    """
    red, green, blue = cv2.split(edited)
    contrast = 255 - np.minimum(np.minimum(red, green), blue)
    is_clear = np.where(is_changed, contrast < _OPAQUE_CONTRAST, alpha < 255)
    label_count, components = cv2.connectedComponents(is_clear.view(np.uint8))
    labels = np.asarray(components, np.int32)
    is_background_label = np.zeros(label_count, np.uint8)
    is_background_label[labels[is_clear & (alpha < 255)]] = 1
    kernel = np.ones((5, 5), np.uint8)
    is_near_background = cv2.dilate(is_background_label[labels], kernel) > 0
    hair_contrast = np.maximum(cv2.dilate(contrast, kernel), _OPAQUE_CONTRAST)
    # The offset drops the faint cast that inpainting leaves on white.
    edge_alpha = cv2.divide(np.maximum(contrast, 8) - 8, hair_contrast - 8, scale=255)
    return np.where(is_changed, np.where(is_near_background, edge_alpha, np.uint8(255)), alpha)
