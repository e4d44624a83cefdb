from collections import Counter
from dataclasses import replace

import cv2
import numpy as np
import pytest

import hairnet
from hairnet.evaluation.scenes import paste_into_scene
from hairnet.imaging.masks import read_mask, resize_mask
from hairnet.models.backends import Network
from hairnet.models.model_set import ModelSet
from hairnet.segmentation.segmenter import segment_image
from helpers import ASTRONAUT, HEAD, iou, save

HAIR = hairnet.segment(HEAD).mask


class CountingModelSet:
    """The shipped models, counting the passes of each. `is_slow` stands in for `large`."""

    def __init__(self, is_slow=False):
        models = ModelSet()
        self.pass_counts = Counter()
        self.segmenter = self.wrap_network(models.segmenter, "segmenter")
        self.detector = self.wrap_network(models.detector, "detector")
        self.proposal_segmenter = self.segmenter
        if is_slow:
            self.proposal_segmenter = self.wrap_network(models.segmenter, "proposal")
        self.get_default_keypoint_network = models.get_default_keypoint_network

    def wrap_network(self, network, name):
        def run_and_count(batch):
            self.pass_counts[name] += len(batch)
            return network.run(batch)

        return Network(network.config, run_and_count)


def make_group(background, origins, head_size=256):
    """Return the scene, and the slices of each head."""
    scene = background.copy()
    areas = [np.s_[y : y + head_size, x : x + head_size] for x, y in origins]
    for area in areas:
        scene[area] = cv2.resize(HEAD, (head_size, head_size))
    return scene, areas


def make_crowd(side_count, head_size=128):
    origins = np.mgrid[:side_count, :side_count].reshape(2, -1).T * head_size
    background = np.zeros((side_count * head_size, side_count * head_size, 3), np.uint8)
    return make_group(background, origins, head_size)


def compute_worst_iou(mask, areas):
    expected = resize_mask(HAIR, mask[areas[0]].shape)
    return min(iou(mask[area], expected) for area in areas)


@pytest.mark.parametrize("model", ["fast", "best"])
@pytest.mark.parametrize("seed", range(5))
def test_small_head_gets_close_up_mask(model, seed, request):
    if (model, seed) == ("fast", 4):
        reason = "the weights take the dark helmet beside the head for hair"
        request.applymarker(pytest.mark.xfail(strict=True, reason=reason))
    scene, expected = paste_into_scene(HEAD, hairnet.segment(HEAD, model).mask, seed)
    hair = hairnet.segment(scene, model)
    assert iou(hair.mask, expected) > 0.88
    assert iou(hair.alpha > 0.5, expected) > 0.85


def test_crowd_of_12_keeps_every_head():
    origins = [(x, y) for y in (300, 900) for x in range(100, 2700, 450)]
    scene, areas = make_group(cv2.resize(ASTRONAUT[250:], (3000, 1600)), origins)
    assert compute_worst_iou(hairnet.segment(scene).mask, areas) > 0.8


def test_crowd_of_100_keeps_every_head_at_linear_cost():
    scene, areas = make_crowd(10)
    models = CountingModelSet()
    hair = segment_image(scene, models)
    assert compute_worst_iou(hair.mask, areas) > 0.75
    assert [instance.face_index for instance in hair.instances] == list(range(100))
    assert models.pass_counts["segmenter"] < 3 * 100


def test_panorama_keeps_every_head():
    background = np.full((1000, 9000, 3), (170, 180, 190), np.uint8)
    scene, areas = make_group(background, [(x, 600) for x in range(300, 9000, 2000)])
    assert compute_worst_iou(hairnet.segment(scene).mask, areas) > 0.8


@pytest.mark.parametrize("quarter_turns", [1, 2, 3])
def test_rotated_group_keeps_every_head(quarter_turns):
    scene, areas = make_group(np.full((700, 1200, 3), 150, np.uint8), [(50, 50), (800, 400)])
    mask = hairnet.segment(np.rot90(scene, quarter_turns)).mask
    assert compute_worst_iou(np.rot90(mask, -quarter_turns), areas) > 0.8


@pytest.mark.parametrize("photo", [ASTRONAUT, HEAD, cv2.resize(HEAD, (2000, 2000))])
def test_portrait_takes_one_pass_and_no_face_detection(photo):
    models = CountingModelSet()
    hair = segment_image(photo, models)
    assert hair.mask.any()
    assert hair.quality > 0.7
    assert models.pass_counts == {"segmenter": 1}


def test_slow_segmenter_runs_once_for_each_head_and_never_on_tiles():
    scene, areas = make_group(np.full((700, 1200, 3), 150, np.uint8), [(50, 50), (800, 400)])
    models = CountingModelSet(is_slow=True)
    assert compute_worst_iou(segment_image(scene, models).mask, areas) > 0.8
    assert models.pass_counts["segmenter"] == 1 + len(areas)


def test_thresholds_come_from_model_config():
    models = CountingModelSet()
    config = models.segmenter.config
    thresholds = config.hair_thresholds.model_copy(update={"portrait": 100})
    config = config.model_copy(update={"hair_thresholds": thresholds})
    models.segmenter = replace(models.segmenter, config=config)
    segment_image(HEAD, models)
    assert models.pass_counts["detector"] > 0


def test_label_run_has_same_mask_of_large_scene(tmp_path, run):
    scene, _ = paste_into_scene(HEAD, HAIR, 0)
    save(scene, tmp_path / "photos/a.bmp")
    hairnet.label(tmp_path / "photos", run, faces=False)
    assert np.array_equal(read_mask(run / "masks/a.bmp.png"), hairnet.segment(scene).mask)


@pytest.mark.parametrize("model", ["fast", "best"])
def test_noise_and_scenery_have_no_hair(model):
    noise = np.random.default_rng(0).integers(0, 256, (400, 400, 3), np.uint8)
    for photo in (noise, noise[..., 0], ASTRONAUT[250:], cv2.resize(ASTRONAUT[250:], (2000, 1000))):
        assert hairnet.segment(photo, model).mask.mean() < 0.002
