import numpy as np
from hypothesis import given

from hairnet.evaluation.metrics import compute_bootstrap_interval, compute_boundary_f1
from helpers import any_mask


@given(any_mask)
def test_a_mask_matches_its_own_boundary(mask):
    assert compute_boundary_f1(mask, mask) == 1


def test_a_boundary_may_stray_only_a_little():
    half = np.tile(np.arange(400) < 200, (300, 1))  # the diagonal is 500, which allows 3.75
    assert compute_boundary_f1(half, np.tile(np.arange(400) < 203, (300, 1))) == 1
    assert compute_boundary_f1(half, np.tile(np.arange(400) < 205, (300, 1))) == 0
    assert compute_boundary_f1(half, np.zeros_like(half)) == 0


def test_the_interval_is_two_standard_errors_each_way():
    assert np.allclose(compute_bootstrap_interval([0, 1] * 200), (0.451, 0.549), atol=0.005)
