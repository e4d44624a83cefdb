import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from hairnet.core.errors import DataError
from hairnet.data.keypoint_files import read_points
from hairnet.faces.schemes import SCHEMES
from helpers import points_file


@given(
    st.sampled_from([".pts", ".asf", ".cat"]), st.integers(0, 99), st.sampled_from(["\n", "\r\n"])
)
def test_each_format_is_read_back_and_damage_is_named(tmp_path_factory, suffix, seed, newline):
    count = {".pts": 68, ".asf": 58, ".cat": 9}[suffix]
    points = np.random.default_rng(seed).integers(-20, 700, (count, 2))
    path, text = tmp_path_factory.getbasetemp() / f"a{suffix}", points_file(points, (640, 480))
    path.write_text(text, encoding="utf-8-sig", newline=newline)
    assert np.allclose(read_points(path, (640, 480)), points)
    path.write_text(text[: len(text) * seed // 125])
    with pytest.raises(DataError, match=f"does not hold the {count} points"):
        read_points(path, (640, 480))


@pytest.mark.parametrize("scheme", SCHEMES.values(), ids=SCHEMES)
def test_mirroring_twice_changes_nothing(scheme):
    assert [scheme.mirrored[n] for n in scheme.mirrored] == list(range(scheme.count))
