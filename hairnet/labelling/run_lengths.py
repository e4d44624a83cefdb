"""Run-length coding of masks, which the annotation formats and the editor build on."""

from collections.abc import Sequence

import numpy as np

from hairnet.core.errors import DataError
from hairnet.imaging.masks import Mask
from hairnet.imaging.transforms import Size

_BRUSH_LENGTH_BITS = (3, 4, 8, 16)
_BRUSH_CHANNELS = 4


def compute_run_lengths(mask: Mask) -> list[int]:
    """Return an H×W mask's run lengths in row-major order. The first run is false, and may be 0."""
    flat = mask.ravel()
    changes = np.flatnonzero(np.diff(flat, prepend=False))
    lengths: list[int] = np.diff(changes, prepend=0, append=flat.size).tolist()
    return lengths


def expand_run_lengths(lengths: Sequence[int], size: Size) -> Mask:
    """Invert `compute_run_lengths` for a mask of `size` (width, height)."""
    width, height = size
    if sum(lengths) != width * height or min(lengths, default=0) < 0:
        raise DataError(f"the run lengths do not cover {width}×{height} pixels")
    return np.repeat(np.arange(len(lengths)) % 2 == 1, lengths).reshape(height, width)


def decode_coco_counts(text: str) -> list[int]:
    """Return the run lengths in a compressed COCO `counts` string.

    pycocotools returns uninitialised memory for a truncated string, so imports do not use it.
    A character holds five bits of a signed integer and a continuation bit. From the fourth on,
    an integer is the difference from the length two before it.
    """
    lengths: list[int] = []
    value = shift = 0
    for character in text:
        code = ord(character) - ord("0")
        if not 0 <= code < 64 or shift > 64:
            raise DataError("the counts string is not COCO's run-length code")
        value |= (code & 0b11111) << shift
        shift += 5
        if not code & 0b100000:
            if code & 0b10000:
                value -= 1 << shift
            lengths.append(value + lengths[-2] if len(lengths) > 2 else value)
            value = shift = 0
    return lengths


def encode_brush_rle(mask: Mask) -> list[int]:
    """Return an H×W mask as the bytes of Label Studio's bit-packed runs over RGBA values.

    The header holds the value count, the bits of a value, and four bit widths for run lengths.
    A run is a set bit, the index of a width, its length minus one, and its value.
    """
    bits = [f"{_BRUSH_CHANNELS * mask.size:032b}{8 - 1:05b}"]
    bits += (f"{width - 1:04b}" for width in _BRUSH_LENGTH_BITS)
    max_length = 2 ** _BRUSH_LENGTH_BITS[-1]
    for run_index, pixel_count in enumerate(compute_run_lengths(mask)):
        value = 255 if run_index % 2 else 0
        for remaining in range(_BRUSH_CHANNELS * pixel_count, 0, -max_length):
            stored_length = min(remaining, max_length) - 1
            index, width = next(
                pair for pair in enumerate(_BRUSH_LENGTH_BITS) if stored_length < 2 ** pair[1]
            )
            bits.append(f"1{index:02b}{stored_length:0{width}b}{value:08b}")
    text = "".join(bits)
    text += "0" * (-len(text) % 8)
    return list(int(text, 2).to_bytes(len(text) // 8))


def decode_brush_rle(data: Sequence[int], size: Size) -> Mask:
    """Invert `encode_brush_rle` for a mask of `size` (width, height).

    Label Studio also writes runs of literal values, whose first bit is clear, and antialiased
    edges. A pixel is hair if its alpha is above half of the largest alpha.
    """
    bits = "".join(f"{byte:08b}" for byte in bytes(list(data)))
    position = 0

    def read_integer(bit_count: int) -> int:
        nonlocal position
        position += bit_count
        if position > len(bits):
            raise DataError("the brush's run-length code is truncated")
        return int(bits[position - bit_count : position], 2)

    width, height = size
    if read_integer(32) != _BRUSH_CHANNELS * width * height:
        raise DataError(f"the brush does not cover {width}×{height} pixels")
    value_bits = read_integer(5) + 1
    length_bits = [read_integer(4) + 1 for _ in range(4)]
    alpha = np.zeros(width * height, np.uint8)
    start = 0  # in values; those of a pixel end with its alpha
    while start < _BRUSH_CHANNELS * alpha.size:
        is_repeated = read_integer(1)
        length = read_integer(length_bits[read_integer(2)]) + 1
        for count in [length] if is_repeated else [1] * length:
            pixels = slice(start // _BRUSH_CHANNELS, (start + count) // _BRUSH_CHANNELS)
            alpha[pixels] = read_integer(value_bits)
            start += count
    return np.asarray(alpha > alpha.max() // 2).reshape(height, width)
