import io
import struct
import subprocess
import sys
import zlib

import numpy as np
import pillow_heif
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageCms, ImageOps

import hairnet
from colour_spaces import BT709, BT2020, DISPLAY_P3, HLG, LINEAR, PQ, SRGB, encode_signal
from hairnet import HairnetError, PhotoError
from hairnet.core.resources import SAMPLE_PHOTO_PATH
from hairnet.imaging.image_io import iter_photo_paths, read_photo, save_image
from helpers import ASTRONAUT, FILES, headshot, save, save_turned

RGB = headshot(0)


def test_every_source_type_gives_same_pixels(tmp_path):
    path = save(RGB, tmp_path / "a.png")
    for photo in (path, str(path), path.read_bytes(), Image.fromarray(RGB), RGB, RGB / 255):
        assert np.array_equal(read_photo(photo), RGB)


@pytest.mark.parametrize("suffix", ["png", "tif"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_exif_orientation_is_applied(tmp_path, orientation, suffix):
    path = save_turned(RGB, tmp_path / f"a.{suffix}", orientation)
    assert np.array_equal(read_photo(path), RGB)
    with Image.open(io.BytesIO(path.read_bytes())) as image:
        assert np.array_equal(read_photo(image), RGB)


@pytest.mark.parametrize(
    ("mode", "format"),
    [
        ("CMYK", "JPEG"),
        ("P", "GIF"),
        ("RGBA", "PNG"),
        ("RGB", "WEBP"),
        ("RGB", "AVIF"),
        ("RGB", "BMP"),
        ("CMYK", "TIFF"),
    ],
)
def test_format_is_detected_from_content(tmp_path, mode, format):
    image = Image.fromarray(RGB)
    image = image.quantize() if mode == "P" else image.convert(mode)
    image.save(tmp_path / "a.JPG", format, quality=95)
    assert np.abs(read_photo(tmp_path / "a.JPG") - RGB.astype(int)).mean() < 5


@pytest.mark.parametrize("suffix", ["png", "tif", "pgm"])
def test_sixteen_bit_grey_is_scaled_not_clipped(tmp_path, suffix):
    path = save(RGB[..., 1].astype(np.uint16) * 257, tmp_path / f"a.{suffix}")
    assert np.array_equal(read_photo(path), RGB[..., [1, 1, 1]])


@pytest.mark.parametrize("mode", ["L", "LA", "I", "F"])
def test_grey_modes_become_rgb(mode):
    assert np.array_equal(read_photo(Image.fromarray(RGB[..., 1]).convert(mode)), RGB[..., [1] * 3])


def test_rotated_heic_is_upright():
    assert (
        np.abs(read_photo(FILES / "turned.heic") - ASTRONAUT[:256, 128:320].astype(int)).mean() < 3
    )


def test_icc_profile_is_applied_and_metadata_is_not_written(tmp_path):
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"----").replace(b"bXYZ", b"rXYZ").replace(b"----", b"bXYZ")
    profile = swapped.replace("sRGB".encode("utf-16-be"), "sBGR".encode("utf-16-be"))
    exif = Image.Exif()
    exif.get_ifd(0x8825)[1] = "N"
    path = save(RGB[..., ::-1].copy(), tmp_path / "a.png", icc_profile=profile, exif=exif)
    assert np.abs(read_photo(path) - RGB.astype(int)).max() <= 1
    for name in ("b.png", "b.jpg", "b.webp"):
        save_image(hairnet.recolour(path, "red"), tmp_path / name)
        with Image.open(tmp_path / name) as written:
            assert not written.getexif()
            assert not written.info.get("icc_profile")


@pytest.mark.parametrize("mode", ["RGB", "RGBA", "P", "CMYK", "L", "1"])
def test_strip_conversion_matches_whole_conversion(mode):
    part = Image.fromarray(np.dstack([RGB, RGB[..., 0]])).convert(mode)
    large = part.resize((160 * 11, 128 * 11), Image.Resampling.NEAREST)
    assert np.array_equal(read_photo(large), read_photo(part).repeat(11, 0).repeat(11, 1))


def test_transparent_parts_are_white():
    assert (read_photo(np.zeros((4, 4, 4), np.uint8)) == 255).all()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "no such file"),
        (b"", "empty"),
        (b"words", "not a photo"),
        (SAMPLE_PHOTO_PATH.read_bytes()[:9000], "cut off"),
    ],
    ids=["missing", "empty", "text", "cut"],
)
def test_bad_file_error_names_path_and_cause(tmp_path, content, cause):
    if content is not None:
        (tmp_path / "a.jpg").write_bytes(content)
    with pytest.raises(PhotoError, match=rf"a\.jpg: .*{cause}"):
        read_photo(tmp_path / "a.jpg")


@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
def test_oversized_photo_is_refused_from_header(tmp_path):
    png = save(RGB, tmp_path / "a.png").read_bytes()
    header = b"IHDR" + struct.pack(">II", 15000, 14000) + png[24:29]
    with pytest.raises(PhotoError, match="200 megapixels"):
        read_photo(png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:])


@pytest.mark.parametrize(
    "photo", [RGB.transpose(2, 0, 1), RGB[:0], RGB * 1.0, RGB > 0, RGB * np.nan, None]
)
def test_ambiguous_array_is_refused(photo):
    with pytest.raises(PhotoError):
        read_photo(photo)


@given(st.sampled_from(["JPEG", "PNG", "TIFF", "WEBP", "GIF", "BMP"]), st.randoms())
def test_damage_gives_pixels_or_a_photo_error(format, random):
    file = io.BytesIO()
    Image.fromarray(RGB[:16, :16]).save(file, format)
    content = bytearray(file.getvalue())
    content[random.randrange(len(content))] ^= 1 << random.randrange(8)
    try:
        assert read_photo(bytes(content[: random.randint(1, 2 * len(content))])).shape[2] == 3
    except PhotoError as error:
        assert "\n" not in str(error)


def test_save_image_rejects_unknown_suffix(tmp_path):
    with pytest.raises(HairnetError, match=r"\.png"):
        save_image(RGB, tmp_path / "a.txt")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("orientation", range(1, 9))
def test_jpeg_decoders_agree(tmp_path, orientation):
    path = save_turned(RGB[:127, :151], tmp_path / "a.jpg", orientation)
    with Image.open(path) as image:
        assert np.array_equal(read_photo(path), ImageOps.exif_transpose(image))


def test_file_objects_and_array_likes_are_read(tmp_path):
    class Tensor:
        def __array__(self, dtype=None, copy=None):
            return RGB

    path = save(RGB, tmp_path / "a.png")
    content = path.read_bytes()
    with path.open("rb") as file:
        for photo in (file, file, io.BytesIO(content), bytearray(content), Tensor()):
            assert np.array_equal(read_photo(photo), RGB)
    with path.open() as text_file, pytest.raises(PhotoError, match=r"a\.png: .*binary mode"):
        read_photo(text_file)


@pytest.mark.parametrize("is_progressive", [False, True])
def test_jpeg_without_end_marker_is_read_only_if_complete(tmp_path, is_progressive):
    content = save(RGB, tmp_path / "a.jpg", progressive=is_progressive).read_bytes()
    assert np.array_equal(read_photo(content[:-2]), read_photo(content))
    with pytest.raises(PhotoError, match="cut off"):
        read_photo(content[:-200])


@pytest.mark.parametrize(
    ("orientation_type", "orientation"), [(3, b"\6"), (4, b"\6"), (1, b"\6"), (2, b"6")]
)
def test_orientation_is_applied_despite_oddly_typed_tags(tmp_path, orientation_type, orientation):
    entries = [
        struct.pack("<HHI4s", 0x0112, orientation_type, 1, orientation),
        struct.pack("<HHI4s", 0x011A, 2, 3, b"72"),  # XResolution, as text
    ]
    exif = b"Exif\0\0II*\0\x08\0\0\0\2\0" + b"".join(entries) + bytes(4)
    path = save(np.rot90(RGB).copy(), tmp_path / "a.jpg", exif=exif, quality=95)
    assert np.abs(read_photo(path) - RGB.astype(int)).mean() < 3


@pytest.mark.parametrize("image_format", ["HEIF", "AVIF"])
@pytest.mark.parametrize(
    ("primaries", "transfer"), [(BT2020, PQ), (BT2020, HLG), (DISPLAY_P3, SRGB), (BT709, LINEAR)]
)
def test_nclx_tags_are_applied(image_format, primaries, transfer):
    colours = np.array([[200, 178, 126], [124, 62, 52], [60, 80, 200], [90, 90, 90]], np.uint8)
    signal = encode_signal(colours[None].repeat(32, 0).repeat(32, 1), primaries, transfer)
    file = io.BytesIO()
    if image_format == "HEIF":
        tags = {"color_primaries": primaries, "transfer_characteristics": transfer}
        heif = pillow_heif.from_bytes("RGB;16", (128, 32), signal.tobytes())
        heif.save(file, quality=100, matrix_coefficients=6, **tags)
    else:
        Image.fromarray(np.rint(signal / 257).astype(np.uint8)).save(file, "AVIF", quality=100)
        file.seek(file.getvalue().index(b"nclx") + 4)
        file.write(struct.pack(">HH", primaries, transfer))
    tolerance = 3 if image_format == "HEIF" else 8  # this AVIF has 8 bits, and PQ uses half
    assert np.abs(read_photo(file)[16, 16::32] - colours.astype(int)).max() <= tolerance


def test_linear_profile_named_srgb_is_applied(tmp_path):
    profile = bytearray(ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes())
    curve = profile.index(b"para")
    profile[curve + 8 : curve + 16] = struct.pack(">HHI", 0, 0, 1 << 16)  # gamma 1
    path = save(np.full((8, 8, 3), 55, np.uint8), tmp_path / "a.png", icc_profile=bytes(profile))
    assert np.abs(read_photo(path).astype(int) - 128).max() <= 1


def test_camera_suffixes_are_listed(tmp_path):
    (tmp_path / "a.HIF").write_bytes((FILES / "turned.heic").read_bytes())
    assert list(iter_photo_paths(tmp_path)) == ["a.HIF"]


def test_import_leaves_pillow_size_guard_alone():
    script = """
import warnings
from PIL import Image
limit = Image.MAX_IMAGE_PIXELS
import hairnet.imaging.image_io
assert Image.MAX_IMAGE_PIXELS == limit
assert not any(rule[2] is Image.DecompressionBombWarning for rule in warnings.filters)
"""
    subprocess.run([sys.executable, "-c", script], check=True)


def test_host_limit_is_obeyed(monkeypatch):
    monkeypatch.setattr(Image, "MAX_IMAGE_PIXELS", 1000)
    for path in (SAMPLE_PHOTO_PATH, FILES / "turned.heic"):
        with pytest.raises(PhotoError, match="MAX_IMAGE_PIXELS"):
            read_photo(path)


@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
@pytest.mark.parametrize("suffix", ["jpg", "tif", "avif"])
def test_photo_over_pillow_default_limit_is_read(tmp_path, monkeypatch, suffix):
    path = save(RGB, tmp_path / f"a.{suffix}")
    monkeypatch.setattr(Image, "MAX_IMAGE_PIXELS", 1000)
    monkeypatch.setattr("hairnet.imaging.decoding._PILLOW_DEFAULT_LIMIT", 1000)
    assert read_photo(path).shape == RGB.shape
    assert Image.MAX_IMAGE_PIXELS == 1000
