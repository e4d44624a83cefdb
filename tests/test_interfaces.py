"""Photos as people have them, through Python, the commands and HTTP."""

import io
import resource
import shutil
import struct
import zlib

import numpy as np
import pytest
import requests
from PIL import Image

import hairnet
from hairnet.imaging.masks import read_mask
from helpers import ASTRONAUT, FILES, assert_one_line, cli, iou, rows_of, save, save_turned

CLEAN = np.ascontiguousarray(ASTRONAUT[:256, 128:320])
SAVED_AS = {
    "cmyk.JPG": ("CMYK", "JPEG"),
    "a.jfif": ("RGB", "JPEG"),
    "really a png.jpg": ("RGBA", "PNG"),
    "=1+1 'é' 髪 <b>%s.webp": ("RGB", "WEBP"),
    "-a.avif": ("RGB", "AVIF"),
    "a.TIFF": ("RGB", "TIFF"),
    "a.bmp": ("RGB", "BMP"),
    "a.gif": ("RGB", "GIF"),
}


@pytest.fixture(scope="module")
def album(tmp_path_factory):
    """A folder of one photo in many forms, and the mask that each file should get."""
    folder, hair = tmp_path_factory.mktemp("album"), hairnet.segment(CLEAN).mask
    for name, (mode, format) in SAVED_AS.items():
        Image.fromarray(CLEAN).convert(mode).save(folder / name, format, quality=95)
    for orientation in range(1, 9):
        save_turned(CLEAN, folder / f"turned-{orientation}.png", orientation)
    shutil.copy(FILES / "turned.heic", folder / "IMG_1.HEIC")
    wanted = dict.fromkeys(folder.iterdir(), hair)
    grey = CLEAN[..., 1]
    for name, levels in (("grey.png", grey), ("deep.png", grey.astype(np.uint16) * 257)):
        wanted[save(levels, folder / name)] = hairnet.segment(grey).mask
    for litter in (".DS_Store", "._a.bmp"):
        (folder / litter).write_bytes(b"\0\5\26\7")
    (folder / "loop").symlink_to(".")
    return folder, wanted


def test_every_interface_gives_the_clean_photos_mask(album, site, run, tmp_path):
    folder, wanted = album
    cli("segment", *wanted, "-o", tmp_path / "masks", check=True)
    cli("label", folder, "-o", run, check=True)
    assert sorted(rows_of(run)) == sorted(path.name for path in wanted)
    for path, hair in wanted.items():
        mask = hairnet.segment(path).mask
        assert iou(mask, hair) > 0.95, path.name
        reply = requests.post(f"{site}api/segment", files={"photo": (path.name, path.read_bytes())})
        assert np.array_equal(np.asarray(Image.open(io.BytesIO(reply.content))) > 0, mask)
        for place in (tmp_path, run):
            assert np.array_equal(read_mask(place / "masks" / f"{path.name}.png"), mask)


def test_every_form_gives_the_same_face(album, tmp_path):
    folder, wanted = album
    cli("keypoints", folder, "-o", tmp_path / "points.csv", check=True)
    points = np.loadtxt(tmp_path / "points.csv", delimiter=",", skiprows=1, usecols=1)
    gaps = points.reshape(len(wanted), 68, 2) - hairnet.keypoints(CLEAN).points
    assert np.abs(gaps).mean((1, 2)).max() < 1
    assert hairnet.index(folder, tmp_path / "gallery").entries == len(wanted)


def test_a_photo_past_the_limit_is_refused_in_little_memory_and_time(site, tmp_path):
    png = save(CLEAN, tmp_path / "a.png").read_bytes()
    header = b"IHDR" + struct.pack(">II", 40000, 40000) + png[24:29]
    huge = png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]
    (tmp_path / "a.png").write_bytes(huge)

    def cap():
        resource.setrlimit(resource.RLIMIT_DATA, (2**31, 2**31))
        resource.setrlimit(resource.RLIMIT_CPU, (30, 30))

    result = cli("segment", tmp_path / "a.png", "-o", tmp_path / "out", preexec_fn=cap)
    assert_one_line(result, "a.png", "200 megapixels")
    reply = requests.post(f"{site}api/segment", files={"photo": huge})
    assert (reply.status_code, "200 megapixels" in reply.text) == (422, True)
