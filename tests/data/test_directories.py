import numpy as np
import pytest

from hairnet.core.errors import DataError
from hairnet.core.exclusions import mark_generated_directory
from hairnet.data.directories import load_mask_samples
from helpers import HEAD, save

MASK = np.tri(256, dtype=bool)


@pytest.mark.parametrize(
    ("photo", "mask"),
    [
        ("images/a.jpg", "masks/a.png"),
        ("a.JPG", "masks/a.JPG.png"),
        ("Photos/x/a.b.jpeg", "Labels/x/a.b.png"),
        ("train/imgs/a.png", "train/gt/a.bmp"),
        ("a.jpg", "a_mask.png"),
        ("images/black_label.png", "masks/black_label.png"),
        ("black_label.png", "black_label_mask.png"),
        ("images/A.jpg", "masks/a.png"),
        ("train_images/a.jpg", "train_masks/a-mask.png"),
    ],
)
def test_load_mask_samples_pairs_common_layouts(tmp_path, photo, mask):
    save(HEAD, tmp_path / photo)
    save(MASK, tmp_path / mask)
    (tmp_path / "._a.jpg").write_bytes(b"\0")
    (sample,) = load_mask_samples(tmp_path)
    assert sample.key == photo
    assert np.array_equal(sample.read()[1], MASK)


def test_load_mask_samples_reports_all_errors(tmp_path):
    for name in ("bare.jpg", "small.jpg", "twin.jpg", "twin.png"):
        save(HEAD, tmp_path / "images" / name)
    save(MASK[:9], tmp_path / "masks/small.png")
    save(MASK, tmp_path / "masks/twin.png")
    with pytest.raises(DataError, match=r"bare.jpg has no mask.*could be the mask.*small.png is"):
        load_mask_samples(tmp_path)


def test_names_that_differ_in_case_keep_their_own_masks(tmp_path):
    for stem in ("a", "A", "a_label"):
        save(HEAD, tmp_path / f"images/{stem}.jpg")
        save(MASK, tmp_path / f"masks/{stem}.png")
    pairs = {sample.photo.stem: sample.mask.stem for sample in load_mask_samples(tmp_path)}
    assert pairs == {"a": "a", "A": "A", "a_label": "a_label"}


def test_photo_with_mask_name_and_no_mask_is_reported(tmp_path):
    save(HEAD, tmp_path / "images/a.jpg")
    save(MASK, tmp_path / "masks/a.png")
    save(MASK, tmp_path / "masks/deleted_photo.png")
    save(HEAD, tmp_path / "images/black_label.png")
    with pytest.raises(DataError, match=r": images/black_label.png is a photo[^;]*$"):
        load_mask_samples(tmp_path)


def test_mask_that_fills_the_frame_is_accepted_only_in_an_export(tmp_path):
    save(HEAD, tmp_path / "images/a.jpg")
    save(np.ones_like(MASK), tmp_path / "masks/a.png")
    with pytest.raises(DataError, match="border is light"):
        load_mask_samples(tmp_path)
    mark_generated_directory(tmp_path)
    assert load_mask_samples(tmp_path)[0].read()[1].all()
