import cv2
import numpy as np
import pytest

import hairnet
from hairnet.data.samples import Sample
from hairnet.evaluation.matte import Composite, compute_matte_errors, score_matte
from hairnet.evaluation.matte_rendering import STRAND_STYLES, composite_layer, render_hair_layer
from hairnet.evaluation.tone_statistics import fit_statistics, measure_hair
from helpers import ASTRONAUT, HEAD, save


@pytest.fixture
def sample(tmp_path):
    mask_path = save(hairnet.segment(HEAD).mask, tmp_path / "mask.png")
    return Sample("head", save(HEAD, tmp_path / "head.png"), mask_path)


@pytest.mark.parametrize("style", STRAND_STYLES)
def test_rendered_layer_has_soft_edge_and_no_source_background(style):
    mask = cv2.circle(np.zeros((200, 200), np.uint8), (100, 100), 55, 1, -1) > 0
    rgb = np.where(mask[..., None], (90, 0, 0), (0, 255, 0)).astype(np.uint8)
    layer = render_hair_layer(np.random.default_rng(0), rgb, mask, style)
    assert ((layer[..., 3] > 20) & (layer[..., 3] < 235)).sum() > 300
    assert layer[100, 100, 3] == 255
    assert layer[..., 1].max() < 3


def test_matte_errors_measure_known_offsets():
    alpha = np.tile(np.linspace(50, 200, 40).round(), (10, 1))
    layer = np.dstack([alpha * 0.4] * 3 + [alpha]).round().astype(np.uint8)
    composite = Composite(composite_layer(layer, np.zeros(3)), layer)
    errors = compute_matte_errors(composite, composite.alpha + 0.1, np.full((10, 40, 3), 122))
    expected = {"MAE": 0.1, "MSE": 0.01, "gradient": 0, "SAD": 25.5 / 125, "colour": 20}
    assert errors == pytest.approx(expected, rel=0.03, abs=1e-4)


@pytest.fixture
def matte_scores(sample, tmp_path):
    background = Sample("suit", save(ASTRONAUT[300:], tmp_path / "suit.png"), None)
    scores = score_matte("matte", "sample", [sample] * 2, [background], tmp_path)
    return [scores[f"{method} from true outline"] for method in ("hairnet", "linear matte", "mask")]


@pytest.mark.xfail(strict=True, reason="the bundled refiner has had a third of its training steps")
def test_refiner_alpha_beats_linear_matte(matte_scores):
    refiner, linear, _ = matte_scores
    assert refiner["MAE"] < linear["MAE"]


def test_refiner_beats_mask_alpha_and_linear_matte_colour(matte_scores, tmp_path):
    refiner, linear, mask = matte_scores
    assert max(refiner["MAE"], linear["MAE"]) < mask["MAE"]
    assert refiner["colour"] < linear["colour"]
    assert (tmp_path / "sample-mattes.jpg").is_file()


def test_tone_statistics_rise_with_percentile(sample):
    table = fit_statistics([measure_hair(sample)])
    assert (np.diff(table["lightness_offset"][0]) > 0).all()
    assert table["chroma_ratio"][0][4] == 1
