import io

import numpy as np
import pytest
from hypothesis import given
from PIL import Image

from hairnet.evaluation.metrics import compute_overlap, summarise_overlaps
from hairnet.imaging.masks import encode_mask, remove_small_components
from helpers import any_mask


@given(any_mask)
def test_encode_mask_writes_0_and_255(mask):
    assert np.array_equal(Image.open(io.BytesIO(encode_mask(mask))), mask * 255)


@given(any_mask)
def test_remove_small_components_only_removes_and_is_idempotent(mask):
    cleaned = remove_small_components(
        np.where(mask, 1, -1).astype(np.float32), min_area_fraction=0.02
    )
    assert not (cleaned > 0)[~mask].any()
    assert np.array_equal(remove_small_components(cleaned, min_area_fraction=0.02), cleaned)


def test_remove_small_components_keeps_large_component():
    logits = np.full((20, 20), -1, np.float32)
    logits[:5, :5] = logits[15, 15] = 1
    assert (remove_small_components(logits, min_area_fraction=0.01) > 0).sum() == 25


def test_summarise_overlaps_gives_known_scores():
    full, none = np.ones(4, bool), np.zeros(4, bool)
    scores = summarise_overlaps(
        [
            compute_overlap(np.arange(4) < 2, full),
            compute_overlap(none, none),
            compute_overlap(none, full),
        ]
    )
    assert scores == pytest.approx(
        {"mean_iou": 0.5, "pooled_iou": 0.25, "p10_iou": 0.1, "empty": 2 / 3}
    )
