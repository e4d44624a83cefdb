import io

import cv2
import numpy as np
import pytest
from PIL import Image, ImageSequence

from hairnet import HairnetError, PhotoError
from hairnet.imaging.image_io import encode_image, read_photo, save_image
from hairnet.imaging.source_image import edit_photo
from helpers import headshot

RGB = headshot(0)
EDITED_AREA = np.s_[20:60, 30:90]


def paint_blue(rgb):
    edited = rgb.copy()
    edited[EDITED_AREA] = (150, 160, 220)
    return edited


def encode_frames(frames, image_format, **options):
    content = io.BytesIO()
    first, *others = map(Image.fromarray, frames)
    first.save(content, image_format, save_all=bool(others), append_images=others, **options)
    return content.getvalue()


def test_alpha_and_unedited_colours_are_kept_and_hidden_pixels_are_erased():
    rgba = np.dstack([RGB, np.full(RGB.shape[:2], 200, np.uint8)])
    rgba[100:, :, 3] = 0
    image = edit_photo(encode_frames([rgba], "PNG"), paint_blue)
    result = np.asarray(image)
    assert np.array_equal(result[..., 3], rgba[..., 3])
    assert np.array_equal(result[60:100], rgba[60:100])
    assert (result[100:, :, :3] == 255).all()
    assert np.abs(read_photo(image) - paint_blue(read_photo(rgba)).astype(int)).max() <= 1
    assert read_photo(encode_image(image, ".jpg"))[112:].min() > 250


def test_opaque_alpha_channel_gives_rgb():
    assert edit_photo(Image.fromarray(RGB).convert("RGBA"), paint_blue).mode == "RGB"


def test_outline_change_covers_and_uncovers_transparent_background():
    rgba = np.zeros((100, 100, 4), np.uint8)
    rgba[40:, 20:80] = (60, 40, 20, 255)

    def move_hair(rgb):
        edited = rgb.copy()
        edited[20:40, 20:50] = (60, 40, 20)
        edited[40:60, 60:80] = 253
        edited[80:85, 40:45] = 250  # a highlight
        return edited

    expected = rgba[..., 3].copy()
    expected[20:40, 20:50] = 255
    expected[40:60, 60:80] = 0
    result = np.asarray(edit_photo(rgba, move_hair, changes_outline=True))
    assert np.array_equal(result[..., 3], expected)


@pytest.mark.parametrize("suffix", [".jpg", ".png", ".tif", ".webp"])
def test_dpi_is_kept_and_follows_orientation(tmp_path, suffix):
    exif = Image.Exif()
    exif[0x0112] = 6
    image = edit_photo(encode_frames([RGB], "JPEG", dpi=(300, 150), exif=exif), paint_blue)
    written = edit_photo(encode_image(image, suffix), paint_blue)
    assert written.info["dpi"] == pytest.approx((150, 300), abs=0.1)
    image.save(tmp_path / "by-pillow.jpg")
    with Image.open(tmp_path / "by-pillow.jpg") as saved:
        assert saved.info["dpi"] == (150, 300)


@pytest.mark.parametrize("suffix", [".gif", ".webp", ".png"])
@pytest.mark.parametrize("image_format", ["GIF", "WEBP", "PNG"])
def test_animation_keeps_frames_and_durations(image_format, suffix):
    frames = [np.roll(RGB, 20 * index, 1) for index in range(3)]
    content = encode_frames(frames, image_format, duration=[40, 200, 80], loop=0, quality=95)
    with Image.open(io.BytesIO(encode_image(edit_photo(content, paint_blue), suffix))) as written:
        results = [frame.convert("RGB") for frame in ImageSequence.Iterator(written)]
        assert written.info["loop"] == 0
    assert [frame.info["duration"] for frame in results] == [40, 200, 80]
    for result, frame in zip(results, frames, strict=True):
        assert np.abs(np.asarray(result, int) - paint_blue(frame)).mean() < 5


def test_gif_that_plays_once_keeps_doing_so_with_its_transparency():
    frames = np.zeros((2, 80, 100, 4), np.uint8)
    frames[0, 70:, :50] = frames[1, 70:, 50:] = (200, 0, 0, 255)
    image = edit_photo(encode_frames(frames, "GIF", disposal=2, duration=50), paint_blue)
    with Image.open(io.BytesIO(encode_image(image, ".gif"))) as written:
        assert "loop" not in written.info
        written.seek(1)
        assert np.array_equal(np.asarray(written.convert("RGBA"))[..., 3], frames[1, ..., 3])


def test_animation_over_limit_is_refused(monkeypatch):
    monkeypatch.setattr("hairnet.imaging.source_image.MAX_FRAME_COUNT", 1)
    with pytest.raises(PhotoError, match="convert it to a video"):
        edit_photo(encode_frames([RGB, ~RGB], "GIF"), paint_blue)


@pytest.mark.parametrize("output_suffix", [".png", ".tif"])
@pytest.mark.parametrize("input_suffix", [".png", ".tif"])
@pytest.mark.parametrize("channel_count", [1, 3, 4])
def test_16_bit_photo_keeps_unedited_levels(input_suffix, output_suffix, channel_count):
    levels = np.random.default_rng(0).integers(0, 65536, (80, 100, channel_count), np.uint16)
    levels[..., 3:] = 200 * 257
    image = edit_photo(cv2.imencode(input_suffix, levels)[1].tobytes(), paint_blue)
    image.info["dpi"] = (300, 300)
    content = encode_image(image, output_suffix)
    result = cv2.imdecode(np.frombuffer(content, np.uint8), cv2.IMREAD_UNCHANGED)
    assert (result[60:] == levels[60:]).all()
    assert np.abs(read_photo(content)[EDITED_AREA] - np.array([150, 160, 220])).max() <= 2
    assert Image.open(io.BytesIO(content)).info["dpi"] == pytest.approx((300, 300), abs=0.1)


@pytest.mark.parametrize("image_format", ["PNG", "TIFF"])
def test_rotated_16_bit_photo_keeps_levels(image_format):
    levels = np.random.default_rng(0).integers(0, 65536, (80, 100), np.uint16)
    exif = Image.Exif()
    exif[0x0112] = 6
    image = edit_photo(encode_frames([levels], image_format, exif=exif), lambda rgb: rgb)
    result = cv2.imdecode(np.frombuffer(encode_image(image, ".png"), np.uint8), -1)
    assert np.array_equal(result[..., 0], np.rot90(levels, -1))


@pytest.mark.parametrize(("name", "width"), [("a.webp", 16384), ("a.jpg", 65501)])
def test_image_too_wide_for_format_is_refused(tmp_path, name, width):
    with pytest.raises(HairnetError, match=f"at most {width - 1} pixels"):
        save_image(np.zeros((1, width, 3), np.uint8), tmp_path / name)
    assert not list(tmp_path.iterdir())
