import numpy as np
import pytest
from hypothesis import given
from pycocotools import mask as coco_mask

import hairnet
from hairnet.labelling.run_lengths import (
    compute_run_lengths,
    decode_brush_rle,
    decode_coco_counts,
    encode_brush_rle,
    expand_run_lengths,
)
from helpers import any_mask


def pack_bits(*fields):
    bits = "".join(f"{value:0{width}b}" for value, width in fields)
    return [int(bits[start : start + 8].ljust(8, "0"), 2) for start in range(0, len(bits), 8)]


@given(any_mask)
def test_run_lengths_and_brush_rle_round_trip(mask):
    size = mask.shape[::-1]
    assert np.array_equal(expand_run_lengths(compute_run_lengths(mask), size), mask)
    assert np.array_equal(decode_brush_rle(encode_brush_rle(mask), size), mask)


@given(any_mask)
def test_decode_coco_counts_matches_pycocotools(mask):
    mask = mask.repeat(9, axis=0).repeat(5, axis=1)  # lengths of several characters
    counts = coco_mask.encode(np.asfortranarray(mask, np.uint8))["counts"].decode()
    assert decode_coco_counts(counts) == compute_run_lengths(mask.T)


def test_brush_rle_splits_run_over_maximum_length():
    mask = np.indices((300, 200))[0] > 100
    assert np.array_equal(decode_brush_rle(encode_brush_rle(mask), (200, 300)), mask)


def test_brush_rle_has_label_studio_bit_layout():
    header = [(12, 32), (7, 5), (2, 4), (3, 4), (7, 4), (15, 4)]
    runs = [(1, 1), (0, 2), (3, 3), (0, 8), (1, 1), (0, 2), (7, 3), (255, 8)]
    assert encode_brush_rle(np.array([[False, True, True]])) == pack_bits(*header, *runs)


def test_decode_brush_rle_reads_literal_runs_and_thresholds_alpha():
    header = [(12, 32), (7, 5), (2, 4), (3, 4), (7, 4), (15, 4)]
    values = [255, 0, 0, 20, 0, 0, 255, 180, 9, 9, 9, 0]
    data = pack_bits(*header, (0, 1), (1, 2), (11, 4), *((value, 8) for value in values))
    assert decode_brush_rle(data, (3, 1)).tolist() == [[False, True, False]]
    with pytest.raises(hairnet.DataError, match="truncated"):
        decode_brush_rle(data[:-2], (3, 1))


@pytest.mark.parametrize("lengths", [[], [3], [3, 10**12], [8, -2]])
def test_expand_run_lengths_rejects_wrong_lengths(lengths):
    with pytest.raises(hairnet.DataError, match="do not cover"):
        expand_run_lengths(lengths, (3, 2))
