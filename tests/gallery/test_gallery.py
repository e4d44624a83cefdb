import json
import os
import shutil

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

import hairnet
from hairnet.data.samples import load_dataset_samples, subsample_evenly
from hairnet.gallery.descriptors import compute_descriptors
from hairnet.imaging.image_io import read_photo
from hairnet.imaging.transforms import make_square_crop, transform_points
from helpers import CAT, FILES, HEAD, assert_one_line, cli, moved, save, stretched

UNUSUAL_NAME = os.fsdecode(b"sub/=caf\xe9 \n.png")
POINTS = hairnet.keypoints(HEAD).points


@pytest.fixture
def workspace(tmp_path):
    workspace = tmp_path / "home"
    for name, factor in (("narrow.png", 0.85), (UNUSUAL_NAME, 1), ("wide.png", 1.18)):
        save(stretched(HEAD, factor), workspace / "photos" / name)
    save(CAT, workspace / "photos/cat.png")
    hairnet.index(workspace / "photos", workspace / "gallery")
    return workspace


def find_match_names(photo, gallery):
    return [match.path.name for match in hairnet.lookalikes(photo, gallery)]


@given(st.floats(-1e4, 1e4), st.floats(0.01, 100), st.floats(-180, 180))
def test_descriptors_are_invariant_to_similarity_transform(shift, scale, degrees):
    faces = np.stack(
        [
            POINTS,
            transform_points(make_square_crop(np.array([shift, -shift]), scale, degrees), POINTS),
        ]
    )
    for gallery_species in ("people", "cats"):
        assert np.allclose(*compute_descriptors(faces, "people", gallery_species), atol=1e-3)


def test_transformed_copy_matches_its_photo_and_works_as_style(workspace):
    first, *others = hairnet.lookalikes(moved(HEAD, 0)[0], workspace / "gallery")
    assert first.path == workspace / "photos" / UNUSUAL_NAME
    assert first.distance < others[0].distance <= others[1].distance
    assert hairnet.try_on(HEAD, first) == hairnet.try_on(HEAD, first.path)


def test_index_updates_gallery_and_reports_skipped_photos(workspace):
    (workspace / "photos/wide.png").rename(workspace / "photos/new.png")
    assert len(find_match_names(HEAD, workspace / "gallery")) == 2
    (workspace / "photos/broken.jpg").write_text("words")
    summary = hairnet.index(workspace / "photos", workspace / "gallery")
    assert (summary.looked_at, summary.entries, summary.no_face, summary.failed) == (2, 3, 1, 1)
    assert summary.skipped["cat.png"] == "no face found"
    assert "broken.jpg: not a photo" in (workspace / "gallery/skipped.txt").read_text()
    assert "new.png" in find_match_names(HEAD, workspace / "gallery")


def test_moved_gallery_locates_photos(workspace, tmp_path):
    expected_names = find_match_names(HEAD, workspace / "gallery")
    assert (
        find_match_names(HEAD, shutil.copytree(workspace / "gallery", tmp_path / "alone"))
        == expected_names
    )
    moved_workspace = workspace.rename(tmp_path / "elsewhere")
    assert find_match_names(HEAD, moved_workspace / "gallery") == expected_names
    assert hairnet.index(moved_workspace / "photos", moved_workspace / "gallery").looked_at == 0
    with pytest.raises(hairnet.GalleryError, match="are gone"):
        find_match_names(HEAD, shutil.copytree(tmp_path / "alone", tmp_path / "lost"))


def test_index_rebuilds_damaged_gallery_and_rejects_other_settings(workspace):
    gallery = workspace / "gallery"
    (gallery / "index.npz").write_bytes((gallery / "index.npz").read_bytes()[:300])
    with pytest.raises(hairnet.GalleryError, match=r"index\.npz is damaged"):
        find_match_names(HEAD, gallery)
    assert hairnet.index(workspace / "photos", gallery).looked_at == 0
    assert len(find_match_names(HEAD, gallery)) == 3
    for arguments, cause in (
        ((workspace / "photos", gallery, "cats"), "of people"),
        ((workspace / "photos/sub", gallery), "holds the photos in"),
    ):
        with pytest.raises(hairnet.GalleryError, match=cause):
            hairnet.index(*arguments)
    (gallery / "gallery.json").write_text(json.dumps({"format_version": 99}))
    with pytest.raises(hairnet.GalleryError, match="later Hairnet"):
        find_match_names(HEAD, gallery)


def test_cat_gallery_matches_person_and_cat(workspace):
    summary = hairnet.index(workspace / "photos", workspace / "cats", "cats")
    assert (summary.entries, summary.no_face) == (1, 3)
    person, cat = (hairnet.lookalikes(photo, workspace / "cats")[0] for photo in (HEAD, CAT))
    assert person.path.name == "cat.png"
    assert cat.distance < 0.01 < person.distance


def test_index_and_lookalike_commands_match_python(workspace):
    cli("label", "photos", "-o", "run", cwd=workspace, check=True)
    result = cli("index", "run", "-o", "from-run", cwd=workspace)
    assert (result.returncode, "skipped cat.png: no face found" in result.stderr) == (0, True)
    query = "lookalike", "photos/wide.png", "--gallery", "from-run"
    matches = json.loads(cli(*query, "--json", cwd=workspace).stdout)
    assert [os.path.basename(match["path"]) for match in matches] == find_match_names(
        workspace / query[1], workspace / "gallery"
    )
    assert Image.open(workspace / "lookalikes.png").width == 4 * 256
    assert_one_line(cli(*query, "-o", "photos/narrow.png", cwd=workspace), "overwritten")


def test_gallery_v1_opens_and_resumes(tmp_path):
    workspace = shutil.copytree(FILES / "gallery-1", tmp_path / "home")
    (match,) = hairnet.lookalikes(FILES / "cat.jpg", workspace / "gallery")
    assert match.distance < 0.5
    assert hairnet.index(workspace / "photos", workspace / "gallery").entries == 1


def test_real_photos_match_themselves_and_diverse_cats(real_data, tmp_path):
    people = [
        sample.photo
        for sample in subsample_evenly(load_dataset_samples("lfw", real_data, "test"), 200)
    ]
    cats = [sample.photo for sample in load_dataset_samples("cats", real_data, "test")]
    for kind, photos in (("people", people), ("cats", cats)):
        (tmp_path / kind).mkdir()
        for photo in photos:
            (tmp_path / kind / photo.name).symlink_to(photo)
        hairnet.index(tmp_path / kind, tmp_path / f"{kind}-gallery", kind)
    is_self_match, first_matches, is_stable = [], set(), []
    for seed, photo in enumerate(people[::5]):
        copy = moved(read_photo(photo), seed)[0]
        is_self_match.append(find_match_names(copy, tmp_path / "people-gallery")[0] == photo.name)
        first_matches.add(cat := find_match_names(photo, tmp_path / "cats-gallery")[0])
        is_stable.append(cat in find_match_names(copy, tmp_path / "cats-gallery"))
    assert np.mean(is_self_match) >= 0.95
    assert len(first_matches) >= 25
    assert np.mean(is_stable) >= 0.8
