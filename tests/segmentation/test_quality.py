import numpy as np
import pytest

from hairnet.data.samples import load_dataset_samples
from hairnet.models.model_set import ModelSet
from hairnet.segmentation.segmenter import segment, segment_image
from helpers import HEAD


def segment_with_hair_logit(logit):
    """Stand in for a segmenter that gives `logit` on the hair, and is confident elsewhere."""
    initial_logits = np.where(segment(HEAD).logits > 0, logit, -9).astype(np.float32)
    return segment_image(HEAD, ModelSet(), initial_logits=initial_logits)


@pytest.mark.parametrize(("logit", "low", "high"), [(-1, 0, 0.2), (-9, 0.95, 1)])
def test_empty_mask_has_low_quality_only_if_hair_may_be_missed(logit, low, high):
    hair = segment_with_hair_logit(logit)
    assert not hair.mask.any()
    assert low <= hair.quality <= high


def test_bald_heads_keep_high_quality(real_data):
    samples = load_dataset_samples("bald", real_data, "test")
    assert np.median([segment(sample.photo).quality for sample in samples]) > 0.85
