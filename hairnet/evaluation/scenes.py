"""Synthetic scenes in which a head is small."""

from functools import cache

import numpy as np

from hairnet.core.resources import SAMPLE_PHOTO_PATH
from hairnet.imaging.image_io import ImageArray, read_photo
from hairnet.imaging.masks import Mask, resize_mask
from hairnet.imaging.transforms import resize_image

_WIDTH, _HEIGHT = 2048, 1536


def paste_into_scene(
    rgb: ImageArray, hair: Mask, seed: int, background: ImageArray | None = None
) -> tuple[ImageArray, Mask]:
    """Paste a photo at a quarter of the width of a 2048×1536 scene.

    Args:
        rgb: The photo, H×W×3 uint8.
        hair: Its H×W bool hair mask.
        seed: The seed of its position.
        background: An image with no hair. The default is the sample photo below the chin.

    Returns:
        The scene and its hair mask.
    """
    if background is None:
        background = _load_default_background()
    scene = resize_image(background, (_WIDTH, _HEIGHT))
    width = _WIDTH // 4
    height = int(np.clip(width * hair.shape[0] / hair.shape[1], 1, _HEIGHT))
    x, y = np.random.default_rng(seed).integers([_WIDTH - width + 1, _HEIGHT - height + 1])
    area = np.s_[y : y + height, x : x + width]
    target = np.zeros((_HEIGHT, _WIDTH), bool)
    scene[area] = resize_image(rgb, (width, height))
    target[area] = resize_mask(hair, (width, height))
    return scene, target


@cache
def _load_default_background() -> ImageArray:
    return read_photo(SAMPLE_PHOTO_PATH)[190:]
