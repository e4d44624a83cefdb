import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hairnet.labelling.export_names import assign_export_stems
from hairnet.labelling.imports.matching import PhotoMatcher

NAME_PARTS = ["a", "A", "a_jpg", "a.jpg", "a__a", "images", "images_", "é", "e\u0301", "a\n", "a_"]
photo_paths = st.lists(
    st.builds(
        lambda parts, suffix: "/".join(parts) + suffix,
        st.lists(st.sampled_from(NAME_PARTS), min_size=1, max_size=2),
        st.sampled_from([".jpg", ".JPG", ".png", ".heic"]),
    ),
    unique=True,
    max_size=10,
)


@given(photo_paths, st.sampled_from(["nested", "flat", "yolo"]))
def test_stems_are_unique_on_case_insensitive_file_systems(paths, layout):
    stems = assign_export_stems(paths, layout).values()
    assert len({unicodedata.normalize("NFC", stem).casefold() for stem in stems}) == len(paths)


@settings(max_examples=400)
@given(photo_paths, st.sampled_from(["nested", "flat"]), st.sampled_from(["", "images/"]))
def test_exported_name_matches_its_photo(paths, layout, prefix):
    stems = assign_export_stems(paths, layout)
    names = [f"{prefix}{stems[path]}{'.png' if path.endswith('png') else '.jpg'}" for path in paths]
    matcher = PhotoMatcher(paths)
    assert [match.path for match in matcher.match_names(names, False, prefix)] == paths
    mask_names = [f"{stems[path]}.png" for path in paths]
    assert [match.path for match in matcher.match_names(mask_names, True)] == paths


def test_flat_stem_fits_in_file_name():
    paths = [f"{first}/{'é' * 120}/{'b' * 200}.jpg" for first in "xy"]
    stems = assign_export_stems(paths, "flat").values()
    assert len(set(stems)) == 2
    assert all(len(f"{stem}.jpeg".encode()) <= 255 for stem in stems)


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        (["C:\\data\\x\\a.jpg", "C:\\data\\b.jpg"], ["x/a.jpg", "b.jpg"]),
        (["c.jpg", "a.jpg"], ["x/c.heic", None]),
        (["x/a.jpg", "z/b.jpg", "z/c.jpg"], ["x/a.jpg", None, None]),
        (["b.jpg", "../hair_upright/x/c.jpg"], ["b.jpg", "x/c.heic"]),
        (["train/b.jpg", "val/b.jpg"], [None, None]),
    ],
)
def test_matcher_accepts_only_unambiguous_names(names, expected):
    matcher = PhotoMatcher(["b.jpg", "x/a.jpg", "x/c.heic", "y/a.jpg"])
    assert [match.path for match in matcher.match_names(names, False)] == expected
