import io

import cv2
import numpy as np
import pytest
from PIL import Image

import hairnet
from helpers import HEAD, cli, save

EDITS = {
    "recolour": lambda photo: hairnet.recolour(photo, "blue"),
    "recolour of a result": lambda photo: hairnet.recolour(hairnet.segment(photo, face=0), "blue"),
    "try_on": lambda photo: hairnet.try_on(photo, 0),
    "painted": lambda photo: hairnet.predict(photo).painted(),
}


@pytest.mark.parametrize("edit", EDITS.values(), ids=EDITS)
def test_edit_of_file_object_keeps_transparency_and_dpi(tmp_path, edit):
    alpha = np.full(HEAD.shape[:2], 255, np.uint8)
    alpha[240:] = 0
    path = save(np.dstack([HEAD, alpha]), tmp_path / "a.png", dpi=(300, 300))
    image = edit(io.BytesIO(path.read_bytes()))
    assert image.getpixel((2, 254)) == (255, 255, 255, 0)
    assert image.getpixel((128, 128))[3] == 255
    assert image.info["dpi"] == pytest.approx((300, 300), abs=0.1)


def test_recolour_command_keeps_frames_and_16_bits(tmp_path):
    second_frame = Image.fromarray(np.roll(HEAD, 9, 1))
    save(HEAD, tmp_path / "in/a.gif", save_all=True, append_images=[second_frame], duration=70)
    levels = HEAD[..., ::-1].astype(np.uint16) * 256 + 77
    cv2.imwrite(str(tmp_path / "in/b.tif"), levels)
    cli("recolour", tmp_path / "in", "blue", "-o", tmp_path / "out", check=True)
    with Image.open(tmp_path / "out/a.gif") as animation:
        animation.seek(1)
        hair_pixels = np.asarray(animation.convert("RGB"))[
            np.roll(hairnet.segment(HEAD).mask, 9, 1)
        ]
    red, _, blue = hair_pixels.mean(0)
    assert blue > red + 40
    result = cv2.imread(str(tmp_path / "out/b.tif"), cv2.IMREAD_UNCHANGED)
    assert np.array_equal(result[220:], levels[220:])
