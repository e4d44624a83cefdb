"""The painter's input, in training and inference alike, and what its channels mean."""

import cv2
import numpy as np

from hairnet.imaging.image_io import ImageArray
from hairnet.imaging.masks import FloatArray, Mask
from hairnet.imaging.transforms import (
    Size,
    Transform,
    get_image_size,
    make_scale_matrix,
    make_square_crop,
)

# In: a flat sketch in RGB, the hole to fill, the hair, each pixel's place on the head, and noise.
INPAINT_CHANNEL, HAIR_CHANNEL, INPUT_CHANNEL_COUNT = 3, 4, 8
# Out: what to add to the sketch, and the flow of the strands.
RESIDUAL_CHANNELS, ORIENTATION_CHANNELS, OUTPUT_CHANNEL_COUNT = slice(0, 3), slice(3, 5), 5
RESIDUAL_SCALE = 64  # byte levels to one unit of change

_CONTEXT = 1.14  # the window's side, in sides of the hole


def make_generator_window(wanted: Mask, size: Size) -> Transform:
    """Return the map from the painter's picture to a square around the wanted pixels."""
    x, y, width, height = cv2.boundingRect(wanted.view(np.uint8))
    centre = np.array([x + (width - 1) / 2, y + (height - 1) / 2])
    return make_square_crop(centre, max(width, height, 1) * _CONTEXT) @ make_scale_matrix(
        size, (1, 1)
    )


def build_generator_input(
    rgb: ImageArray,
    hole: ImageArray,
    hair: ImageArray,
    colour: ImageArray,
    place: FloatArray,
    seed: int = 0,
) -> ImageArray:
    """Return H×W×8 bytes. `hole` and `hair` are 0..255, and nothing under the hole is read."""
    across, down = np.abs(place[..., 0] - 128), place[..., 1]
    head = cv2.magnitude(across / 47, (down - 122) / 70)
    neck = cv2.magnitude(across / 36, (down - 185) / 40)
    nearest, seen = np.minimum(head, neck), (hole == 0).astype(np.float32)
    skin, ground = (
        inpaint_push_pull(rgb, seen * part) for part in (nearest < 0.85, nearest > 1.15)
    )
    sketch = _blend_images(
        _blend_images(ground, skin, (5.5 - 5 * nearest).clip(0, 1)), colour, hair / np.float32(255)
    )
    sketch = _blend_images(sketch, rgb, seen)
    noise = np.random.default_rng(seed).integers(64, 192, hole.shape, np.uint8)
    planes = [sketch, 255 * (1 - seen), hair, across * 1.5, down * 0.7 + 10, noise]
    return np.dstack(planes).clip(0, 255).round().astype(np.uint8)


def _blend_images(under: np.ndarray, over: np.ndarray, share: np.ndarray) -> FloatArray:
    return np.asarray(under + (over - under) * share[..., None], np.float32)


def inpaint_push_pull(rgb: np.ndarray, weights: FloatArray) -> FloatArray:
    """Return the picture with its unweighted parts filled smoothly from the rest."""
    levels = [cv2.pyrDown(cv2.merge([*(plane * weights for plane in cv2.split(rgb)), weights]))]
    while len(levels[-1]) > 1:
        levels.append(cv2.pyrDown(levels[-1]))
    filled = np.full((1, 1, 3), 128, np.float32)
    for level in reversed(levels):
        weight = level[..., 3:]
        prior = 0.1 * (1 - 2 * weight).clip(0) * min(1, len(level) / 16) ** 4
        filled = (level[..., :3] + prior * cv2.resize(filled, get_image_size(level))) / (
            weight + prior
        )
    return np.asarray(cv2.resize(filled, get_image_size(rgb)), np.float32)
