import cv2
import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from hairnet.faces.head_grid import GRID_SIZE, FaceOutline
from hairnet.prediction.registration import align_outlines, register_masks
from hairnet.prediction.style_library import StyleLibrary, encode_style_library, load_style_library
from helpers import iou

HAIRCUT = load_style_library().get_haircut(0)


def make_disc(x, radius):
    return cv2.circle(np.zeros(GRID_SIZE[::-1], np.float32), (x, 200), radius, 1, -1)


@settings(max_examples=10)
@given(st.integers(-20, 20), st.integers(-20, 20))
def test_outline_alignment_follows_translation(x, y):
    target = FaceOutline(HAIRCUT.outline.points + np.array([x, y]), 0)
    coverage = align_outlines(HAIRCUT.outline, target).warp_plane(HAIRCUT.coverage)
    assert iou(coverage > 0.5, np.roll(HAIRCUT.coverage, (y, x), (0, 1)) > 0.5) > 0.99


@settings(max_examples=10)
@given(st.integers(212, 236), st.integers(68, 92))
def test_registration_moves_edge_to_target(x, radius):
    source, target = make_disc(224, 80), make_disc(x, radius) > 0
    identity = align_outlines(HAIRCUT.outline, HAIRCUT.outline)
    deformation = register_masks(source, target, np.ones_like(target), identity, 10, 10)
    assert iou(deformation.warp_plane(source) > 0.5, target) > 0.93


def test_library_round_trip_keeps_haircut_and_adds_mirror_image(tmp_path):
    (path := tmp_path / "styles.npz").write_bytes(
        encode_style_library([HAIRCUT], {0: "only"}, np.eye(4))
    )
    library = StyleLibrary(path)
    stored, mirrored = map(library.get_haircut, library.named_indices["only"])
    assert iou(stored.coverage > 0.5, HAIRCUT.coverage > 0.5) > 0.98
    assert np.array_equal(stored.guide, HAIRCUT.guide)
    assert np.array_equal(mirrored.coverage[:, ::-1], stored.coverage)
    assert np.array_equal(mirrored.guide[:, ::-1, 2], -stored.guide[..., 2])
