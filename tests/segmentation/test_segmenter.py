from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import hairnet
from hairnet.data.samples import load_dataset_samples
from hairnet.evaluation.metrics import compute_overlap
from helpers import ASTRONAUT, headshot, iou


def test_mask_covers_hair_and_not_face_or_suit():
    hair = hairnet.segment(ASTRONAUT)
    assert (hair.mask.dtype, hair.alpha.dtype) == (bool, np.float32)
    assert hair.mask[30:55, 200:250].all()
    assert not hair.mask[100:150, 205:245].any()
    assert hair.mask[220:].mean() < 0.005
    assert iou(hair.alpha > 0.5, hair.mask) > 0.9
    assert 0 <= hair.alpha.min() < 0.01 < 0.9 < hair.alpha.max() <= 1


@pytest.mark.parametrize("shape", [(1, 1), (5, 3000), (700, 300)])
def test_blank_photo_has_empty_mask_of_its_size(shape):
    mask = hairnet.segment(np.full(shape, 200, np.uint8)).mask
    assert mask.shape == shape
    assert not mask.any()


def test_concurrent_calls_match_sequential_calls():
    photos = [headshot(seed) for seed in range(12)]
    with ThreadPoolExecutor(6) as pool:
        masks = list(pool.map(lambda photo: hairnet.segment(photo).mask, photos))
    assert np.array_equal(masks, [hairnet.segment(photo).mask for photo in photos])


def test_low_resolution_photos_rarely_have_empty_masks(real_data):
    pairs = [sample.read() for sample in load_dataset_samples("lfw-parts", real_data, "validation")]
    overlaps = [
        compute_overlap(hairnet.segment(rgb).mask, hair)
        for rgb, hair in pairs
        if hair.mean() > 0.02
    ]
    assert np.mean([overlap.predicted_count == 0 for overlap in overlaps]) <= 0.04
