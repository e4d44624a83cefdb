import json

import numpy as np
import pytest

import hairnet
from hairnet.imaging.masks import read_mask
from hairnet.segmentation.files import prepare_mask_outputs
from helpers import HEAD, assert_one_line, cli, save


def test_directory_keeps_relative_paths_and_ignores_earlier_masks(tmp_path):
    for name in ("a.png", "trip/a.png"):
        save(HEAD, tmp_path / name)
    expected = [tmp_path / "masks/a.png.png", tmp_path / "masks/trip/a.png.png"]
    for _ in range(2):
        result = cli("segment", tmp_path, "-o", tmp_path / "masks", "--json", check=True)
        assert [row["mask"] for row in json.loads(result.stdout)] == list(map(str, expected))
    assert np.array_equal(read_mask(expected[1]), hairnet.segment(HEAD).mask)


def test_face_option_selects_one_person_and_skips_photos_without_that_face(tmp_path):
    pair = np.hstack([HEAD, HEAD])
    photos = save(HEAD, tmp_path / "one.png"), save(pair, tmp_path / "two.png")
    result = cli("segment", *photos, "-o", tmp_path / "masks", "--face", 1)
    assert_one_line(result, "one.png has 1 face")
    mask = read_mask(tmp_path / "masks/two.png.png")
    assert np.array_equal(mask, hairnet.segment(pair, face=1).mask)


def test_edited_mask_is_not_overwritten(tmp_path):
    photo = save(HEAD, tmp_path / "a.png")
    save(np.zeros((256, 256), np.uint8), tmp_path / "masks/a.png.png")
    with pytest.raises(hairnet.HairnetError, match="was edited"):
        prepare_mask_outputs([photo], tmp_path / "masks", {})


@pytest.mark.parametrize(("output", "message"), [(".", "both an input"), ("out", "no photos")])
def test_unusable_directory_raises(tmp_path, output, message):
    with pytest.raises(hairnet.HairnetError, match=message):
        prepare_mask_outputs([tmp_path], tmp_path / output, {})
