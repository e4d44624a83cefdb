import numpy as np

from hairnet.training.augmentation import jitter_colours
from hairnet.training.recipe import AugmentationConfig


def test_noise_reaches_but_does_not_exceed_max_sigma():
    rng = np.random.default_rng(0)
    config = AugmentationConfig(colour=0)
    grey_image = np.full((32, 32, 3), 128, np.uint8)
    sigmas = [jitter_colours(rng, config, grey_image).std() / 255 for _ in range(1500)]
    assert 0.2 < max(sigmas) < 0.26
