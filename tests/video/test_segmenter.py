import cv2
import numpy as np

import hairnet
from helpers import HEAD, iou


def test_noise_does_not_flicker_and_scene_cut_leaves_no_ghost():
    rng = np.random.default_rng(0)
    frames = [
        (HEAD + rng.normal(0, 8, HEAD.shape)).clip(0, 255).astype(np.uint8) for _ in range(20)
    ]
    frames.append(np.roll(HEAD, 48, 1))  # no further, or hair would wrap round to the other edge
    segmenter = hairnet.VideoSegmenter()
    smoothed = np.array([segmenter.process_frame(frame).mask for frame in frames])
    independent = np.array([hairnet.segment(frame).mask for frame in frames])
    flicker = np.diff(smoothed[4:20], axis=0).mean()
    assert flicker < 0.6 * np.diff(independent[4:20], axis=0).mean()
    assert iou(smoothed[-1], independent[-1]) > 0.95


def test_small_moving_heads_are_segmented_in_every_frame():
    head = cv2.resize(HEAD, (128, 128), interpolation=cv2.INTER_AREA)
    head_mask = cv2.resize(hairnet.segment(HEAD).mask.view(np.uint8), (128, 128)) > 0
    segmenter = hairnet.VideoSegmenter()
    for index in range(18):
        frame = np.full((720, 1280, 3), 170, np.uint8)
        expected = np.zeros((720, 1280), bool)
        for left, top in ((200 + 6 * index, 200), (900, 400 - 4 * index)):
            frame[top : top + 128, left : left + 128] = head
            expected[top : top + 128, left : left + 128] = head_mask
        assert iou(segmenter.process_frame(frame).mask, expected) > 0.75, index
    assert not segmenter.process_frame(np.full_like(frame, 170)).mask.any()


def test_result_is_independent_of_reused_buffer_and_earlier_frame_size():
    segmenter = hairnet.VideoSegmenter()
    segmenter.process_frame(HEAD[:200])
    buffer = HEAD.copy()
    result = segmenter.process_frame(buffer)
    buffer[:] = 0
    assert np.array_equal(result.rgb, HEAD)
    assert iou(result.mask, hairnet.segment(HEAD).mask) > 0.99
