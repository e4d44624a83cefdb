import cv2
import numpy as np
import pytest

import hairnet
from hairnet.evaluation.appearance import Portrait, compute_probe_accuracy, score_haircuts
from hairnet.models.feature_extractor import Features
from helpers import ASTRONAUT


def extract_colour_features(rgb):
    patches = cv2.resize(rgb, (16, 16), interpolation=cv2.INTER_AREA) - 127.5
    return Features(patches.mean((0, 1)), patches)


def test_probe_accuracy_separates_only_shifted_features():
    pairs = np.random.default_rng(0).normal(size=(200, 2, 32))
    assert compute_probe_accuracy(pairs) == pytest.approx(0.5, abs=0.08)
    pairs[:, 1] += 1
    assert compute_probe_accuracy(pairs) > 0.95


def test_haircut_score_rewards_restoring_hidden_region():
    (face,) = hairnet.detect_faces(ASTRONAUT)
    short_hair, long_hair = np.zeros((2, 512, 512), bool)
    short_hair[20:80, 180:270] = True
    long_hair[20:240, 150:300] = True
    portraits = [
        Portrait(ASTRONAUT, short_hair, face),
        Portrait(np.zeros_like(ASTRONAUT), long_hair, face),
    ]

    def score_try_on(try_on):
        scores = score_haircuts(portraits, try_on, extract_colour_features)
        return scores["hairnet"]["haircut_similarity"]

    assert score_try_on(lambda rgb, mask: ASTRONAUT) == pytest.approx(1)
    assert score_try_on(lambda rgb, mask: rgb) < 0.7
