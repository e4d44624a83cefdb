import io

import cv2
import numpy as np
import pytest
from PIL import Image

from hairnet.core.errors import DataError
from hairnet.imaging.masks import parse_mask_image, read_mask
from helpers import HEAD

HAIR = cv2.ellipse(np.zeros((256, 256), np.uint8), (120, 70), (70, 50), 0, 0, 360, 1, -1) > 0
EMPTY = np.zeros_like(HAIR)
RIM = (cv2.dilate(HAIR.view(np.uint8), np.ones((5, 5))) > 0) & ~HAIR
LOWER_PART = HAIR & (np.arange(256)[:, None] > 80)
BLACK, WHITE, RED = (0, 0, 0), (255, 255, 255), (255, 0, 0)


def paint(foreground, background, region=HAIR, dtype=np.uint8):
    condition = region[..., None] if np.ndim(foreground) else region
    return np.where(condition, foreground, background).astype(dtype)


def encode(pixels, image_format="PNG", **options):
    content = io.BytesIO()
    image = pixels if isinstance(pixels, Image.Image) else Image.fromarray(pixels)
    image.save(content, image_format, **options)
    return content.getvalue()


def encode_palette(indices, palette):
    image = Image.fromarray(indices)
    image.putpalette(palette)
    return encode(image)


def encode_16_bit_rgb(level):
    return cv2.imencode(".png", paint([level] * 3, BLACK, dtype=np.uint16))[1].tobytes()


IGNORE_RIM = paint(255, HAIR, RIM)
CUT_OUT = np.dstack([HEAD, paint(255, 0)])
DARK_NOISE = np.random.default_rng(0).integers(0, 4, HAIR.shape, np.uint8)
READABLE = {
    "1-bit": encode(HAIR),
    "0/255": encode(paint(255, 0)),
    "0/1": encode(paint(1, 0)),
    "0/1 as RGB": encode(paint((1, 1, 1), BLACK)),
    "0/1 with an ignore label": encode(IGNORE_RIM),
    "VOC palette": encode_palette(IGNORE_RIM, [0, 0, 0, 128, 0, 0, *[0] * 759, 224, 224, 192]),
    "16-bit": encode(paint(65535, 0, dtype=np.uint16)),
    "16-bit RGB": encode_16_bit_rgb(65535),
    "16-bit RGB 0/255": encode_16_bit_rgb(255),
    "16-bit RGB 0/1": encode_16_bit_rgb(1),
    "float": encode(paint(1, 0, dtype=np.float32), "TIFF"),
    "JPEG": encode(paint(255, 0), "JPEG"),
    "soft edge": encode(cv2.GaussianBlur(paint(255, 0), (0, 0), 2)),
    "white on dark grey": encode(paint(255, 30)),
    "red on black": encode(paint(RED, BLACK)),
    "red brush on a white mask": encode(paint(RED, paint(WHITE, BLACK), LOWER_PART)),
    "red on white": encode(paint(RED, WHITE)),
    "red on white as JPEG": encode(paint(RED, WHITE), "JPEG", quality=90),
    "white on blue": encode(paint(WHITE, (0, 0, 255))),
    "viridis": encode(paint((253, 231, 36), (68, 1, 84))),
    "opaque RGBA": encode(paint((*WHITE, 255), (*BLACK, 255))),
    "white on transparent": encode(paint((*WHITE, 255), (*WHITE, 0))),
    "half opaque": encode(paint((*WHITE, 128), (*BLACK, 0))),
    "black on transparent": encode(paint((*BLACK, 255), (*BLACK, 0))),
    "cut-out": encode(CUT_OUT),
    "dark cut-out": encode(CUT_OUT // np.uint8([4, 4, 4, 1])),
}
BLANK = {
    "black": encode(EMPTY),
    "level 1": encode(paint(1, 1)),
    "dark grey": encode(paint((20, 20, 20), (20, 20, 20))),
    "dark noise": encode(DARK_NOISE),
    "empty viridis": encode(paint((68, 1, 84), (68, 1, 84))),
    "transparent": encode(paint((*WHITE, 0), (*WHITE, 0))),
    "hair erased": encode(paint((*BLACK, 0), (*BLACK, 255))),
}
AMBIGUOUS = {
    "black on white": encode(paint(0, 255)),
    "white": encode(paint(255, 255)),
    "class indices": encode(paint(13, paint(1, 0, RIM))),
    "trimap": encode(paint(128, paint(255, 0), RIM)),
    "more 255 than 1": encode(paint(1, paint(255, 0), RIM)),
    "three colours": encode(paint((0, 255, 0), paint(RED, (0, 0, 255)), LOWER_PART)),
    "two halves": encode(paint(RED, (0, 0, 255), np.tri(256, dtype=bool))),
    "photo": encode(HEAD),
}


@pytest.mark.parametrize("name", READABLE)
def test_read_mask_decodes_encoding(name):
    assert np.count_nonzero(read_mask(READABLE[name]) != HAIR) < 0.01 * HAIR.sum()


@pytest.mark.parametrize("name", BLANK)
def test_read_mask_decodes_empty_mask(name):
    assert not read_mask(BLANK[name]).any()


@pytest.mark.parametrize("name", AMBIGUOUS)
def test_read_mask_rejects_ambiguous_image_by_name(tmp_path, name):
    path = tmp_path / "odd.png"
    path.write_bytes(AMBIGUOUS[name])
    with pytest.raises(DataError, match=r"odd\.png is ambiguous as a mask"):
        read_mask(path)


def test_read_mask_removes_erased_part():
    pixels = paint((*BLACK, 0), paint((*WHITE, 255), (*BLACK, 255)), LOWER_PART)
    assert np.array_equal(read_mask(encode(pixels)), HAIR & ~LOWER_PART)


def test_expected_fraction_decides_polarity_of_light_mask():
    content = encode(paint(0, 255))
    assert np.array_equal(read_mask(content, expected_fraction=0.7), ~HAIR)
    with pytest.raises(DataError, match="border is light"):
        read_mask(content, expected_fraction=0.2)


@pytest.mark.parametrize(
    "colours", [(0, 255), (BLACK, WHITE), (RED, WHITE), ((90, 50, 20), (250, 240, 200)), (255, 0)]
)
def test_parse_mask_image_understands_two_flat_colours(colours):
    pixels = paint(*colours)
    for picture in (pixels, encode(pixels), Image.fromarray(pixels)):
        assert np.array_equal(parse_mask_image(picture, softness=0.003), HAIR)


@pytest.mark.parametrize("pixels", [HEAD, HEAD // 2 + 120, HEAD[..., 0], HEAD // 8])
def test_parse_mask_image_returns_none_for_photo(pixels):
    assert parse_mask_image(pixels) is None


def test_read_mask_accepts_every_figaro_training_mask(real_data):
    for path in (real_data / "figaro1k/GT/Training").iterdir():
        assert np.array_equal(read_mask(path), np.asarray(Image.open(path).convert("L")) > 127)
