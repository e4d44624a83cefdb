import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import hairnet
from hairnet.segmentation.matte import _get_tile_starts
from hairnet.segmentation.matte_foreground import estimate_foreground
from hairnet.segmentation.matte_linear import LinearMatte

HAIR_COLOUR = np.array([60, 40, 20])
GREEN_SCREEN = np.array([0, 177, 64])
UNDERTRAINED = pytest.mark.xfail(strict=True, reason="weights/matte is from step 4,000 of 12,000")


def composite_hair(alpha, background=(210, 200, 190)):
    alpha = alpha[..., None]
    return np.rint(alpha * HAIR_COLOUR + (1 - alpha) * background).astype(np.uint8)


def make_half_plane_logits(slope=100, side=64):
    x = (np.arange(side, dtype=np.float32) + 0.5) / side
    return np.tile(((0.5 - x) * slope).clip(-8, 8), (side, 1))


@pytest.mark.parametrize("side", [256, 1400])
@pytest.mark.parametrize("method", ["linear", pytest.param("refiner", marks=UNDERTRAINED)])
def test_matte_follows_edge_finer_than_logits(side, method):
    y, x = np.indices((side, side)) / side
    expected = x < 0.5 + 0.012 * np.sin(y * 120)
    hair = hairnet.Segmentation(make_half_plane_logits(), composite_hair(expected.astype(float)))
    alpha = (
        hair.alpha if method == "refiner" else LinearMatte(hair.rgb, hair.logits).compute_alpha()
    )
    assert ((alpha > 0.5) != expected).sum() < 0.1 * (hair.mask != expected).sum()


@UNDERTRAINED
@pytest.mark.parametrize(("slope", "logit_side"), [(100, 64), (400, 112), (2000, 448)])
def test_alpha_recovers_flyaway_strands_from_any_logit_grid(slope, logit_side):
    strands = np.zeros((900, 900), np.uint8)
    for y in range(40, 860, 60):
        cv2.ellipse(strands, (450, y + 40), (50, 40), 0, -90, -30, 255, 1, cv2.LINE_AA)
    strands[:, :450] = 255
    expected = strands / 255
    logits = make_half_plane_logits(slope, logit_side)
    alpha = hairnet.Segmentation(logits, composite_hair(expected)).alpha
    outside = np.s_[:, 465:]
    assert alpha[outside][expected[outside] > 0.5].mean() > 0.4
    assert alpha[outside][expected[outside] == 0].mean() < 0.005


def test_cutout_has_no_background_fringe():
    y, x = np.indices((300, 300))
    expected = cv2.GaussianBlur((x < 150 + 4 * np.sin(y / 5)).astype(float), (0, 0), 2)
    hair = hairnet.Segmentation(make_half_plane_logits(), composite_hair(expected, GREEN_SCREEN))
    rgba = np.asarray(hair.cutout(), float)
    rim = (rgba[..., 3] > 25) & (rgba[..., 3] < 230)
    assert rim.sum() > 300
    assert np.abs(rgba[rim][:, :3] - HAIR_COLOUR).mean() < 8
    assert not rgba[rgba[..., 3] == 0].any()


def test_foreground_tolerates_overestimated_alpha():
    expected = np.tile(np.linspace(6, -5, 110).clip(0, 1), (40, 1))
    rgb = composite_hair(expected, GREEN_SCREEN)
    alpha = np.rint(255 * expected**0.5).astype(np.uint8)
    foreground = estimate_foreground(rgb, alpha)
    is_soft = (alpha > 0) & (alpha < 230)
    assert np.abs(foreground[is_soft] - HAIR_COLOUR).max() < 12
    assert np.array_equal(foreground[alpha == 255], rgb[alpha == 255])


@pytest.mark.parametrize("shape", [(1, 1), (2, 700), (700, 3), (193, 191)])
def test_matte_and_dye_accept_any_photo_shape(shape):
    photo = np.random.default_rng(0).integers(0, 256, (*shape, 3), np.uint8)
    hair = hairnet.Segmentation(make_half_plane_logits() + 1, photo)
    assert hair.alpha.shape == shape
    assert hair.cutout().size == shape[::-1]
    assert hairnet.recolour(hair, "red", highlights="blonde", ombre="grey").size == shape[::-1]


@given(st.integers(1, 5000), st.integers(0, 60))
def test_tiles_cover_axis_with_minimum_overlap(length, overlap):
    starts = _get_tile_starts(length, 192, overlap)
    assert (starts[0], starts[-1]) == (0, max(0, length - 192))
    assert (np.diff(starts) <= 192 - overlap).all()
