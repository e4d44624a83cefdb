import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from hairnet.faces.alignment import HEAD_FRAME_ANCHORS, Face, align_hair_mask
from hairnet.imaging import transforms

shifts, sides = st.floats(-500, 500), st.integers(1, 300)


@given(st.floats(-180, 180), st.floats(0.1, 20), shifts, shifts)
def test_similarity_recovers_any_turn_scale_and_shift(degrees, scale, x, y):
    true = (
        transforms.make_translation_matrix(x, y)
        @ transforms.make_rotation_matrix(degrees)
        @ np.diag([scale, scale, 1])
    )
    assert np.allclose(
        transforms.estimate_similarity_transform(
            HEAD_FRAME_ANCHORS, transforms.transform_points(true, HEAD_FRAME_ANCHORS)
        ),
        true,
    )


@given(sides, sides, sides, sides)
def test_scaling_maps_outer_corners_to_outer_corners(a, b, c, d):
    corners = transforms.transform_points(
        transforms.make_scale_matrix((a, b), (c, d)), np.array([[0, 0], [a, b]]) - 0.5
    )
    assert np.allclose(corners + 0.5, [[0, 0], [c, d]])


@given(st.integers(20, 200), st.integers(20, 200))
def test_resize_and_warp_keep_pixel_centres(width, height):
    ramp = np.tile(np.arange(200, dtype=np.float32), (200, 1))
    view = transforms.make_scale_matrix((width, height), (200, 200))
    expected = view[0, 0] * np.arange(width) + view[0, 2]
    for small in (
        transforms.resize_image(ramp, (width, height)),
        transforms.warp_image(ramp, view, (width, height)),
    ):
        assert np.allclose(small[height // 2, 1:-1], expected[1:-1], atol=0.05)


def test_a_head_keeps_its_own_hair_only():
    face, hair = Face((85, 85, 171, 195), HEAD_FRAME_ANCHORS), np.zeros((220, 330), bool)
    hair[50:90, 80:300] = True  # two heads of hair that touch
    hair[10:20, 0:20] = True  # and some that is apart
    own, known = align_hair_mask(hair, face, [(205, 85, 291, 195)])
    assert own[50:90, 80:180].all()
    assert not own[:, 195:].any()
    assert not own[:30].any()
    assert known[:220].all()
    assert not known[220:].any()
