"""The generator's input, shared by training and inference."""

from typing import NamedTuple

import cv2
import numpy as np
from numpy.random import Generator

from hairnet.imaging.image_io import ImageArray
from hairnet.imaging.masks import FloatArray, Mask
from hairnet.imaging.transforms import (
    Size,
    Transform,
    get_image_size,
    make_coordinate_grid,
    make_scale_matrix,
    remap_image,
)

_MAX_POSITION = 1.4  # training views reach no further from the head frame's centre


class GeneratorInput(NamedTuple):
    """One float32 example on an H×W canvas that is upright in the head frame.

    Attributes:
        rgb: 3×H×W in 0..1, and 0.5 outside the photo. It is not read under `inpaint_mask`.
        inpaint_mask: 1×H×W, 1 where pixels are generated.
        hair_mask: 1×H×W, 1 where the result has hair, generated or kept.
        position: 2×H/2×W/2, each cell's head-frame (x, y), scaled so that the frame is -1..1.
        colour: The four values of `compute_colour_statistics`.
        texture: The probability of each of `TEXTURE_CLASSES`.
        guide: 4×H/8×W/8, `compute_hair_guide`'s channels and then 1 where they apply, else all 0.
        noise: 4×H/2×W/2, the 2×2 cells of `make_strand_noise`.
    """

    rgb: FloatArray
    inpaint_mask: FloatArray
    hair_mask: FloatArray
    position: FloatArray
    colour: FloatArray
    texture: FloatArray
    guide: FloatArray
    noise: FloatArray


def make_strand_noise(guide: FloatArray, size: Size, rng: Generator) -> FloatArray:
    """Return H×W noise of about unit variance, smeared along the guide's strands.

    This is line integral convolution. Coherent hair gives long streaks, and coily hair grain.

    Args:
        guide: H/8×W/8×3, from `compute_hair_guide`.
        size: The canvas's width and height.
        rng: The source of the noise.
    """
    fibres, locks = rng.standard_normal((2, *size[::-1]), np.float32)
    noise = cv2.GaussianBlur(fibres, (0, 0), 0.5) + 2.5 * cv2.GaussianBlur(locks, (0, 0), 1.5)
    coherence, angle = cv2.cartToPolar(
        cv2.resize(guide[..., 1], size), cv2.resize(guide[..., 2], size)
    )
    # Strands run at a right angle to the gradient.
    steps = cv2.merge(cv2.polarToCart(coherence, angle / 2 + np.float32(np.pi / 2)))
    pixels = make_coordinate_grid(np.eye(3), size)
    for length in (1.5, 3, 6):
        ahead, behind = (remap_image(noise, pixels + sign * length * steps) for sign in (1, -1))
        noise = (noise + ahead + behind) / 3
    return np.asarray(noise * (1.5 + 2.5 * coherence), np.float32)


def build_conditioning(
    rgb: ImageArray,
    *,
    valid_mask: Mask,
    inpaint_mask: Mask,
    hair_mask: Mask,
    canvas_to_head_frame: Transform,
    colour: FloatArray,
    texture: FloatArray,
    guide: FloatArray,
    guide_mask: Mask,
    rng: Generator,
) -> GeneratorInput:
    """Assemble the generator's input. H and W are multiples of 32.

    Args:
        rgb: The H×W×3 uint8 canvas.
        valid_mask: H×W, true where the photo covers the canvas.
        inpaint_mask: H×W, true where pixels are generated.
        hair_mask: H×W, true where the result has hair.
        canvas_to_head_frame: The 3×3 map of canvas pixels.
        colour: As in `GeneratorInput`.
        texture: As in `GeneratorInput`.
        guide: H/8×W/8×3, from `compute_hair_guide`.
        guide_mask: H/8×W/8, true where `guide` applies.
        rng: The source of the noise.
    """
    width, height = size = get_image_size(rgb)
    half_size = width // 2, height // 2
    cells = make_coordinate_grid(
        canvas_to_head_frame @ make_scale_matrix(half_size, size), half_size
    )
    position = ((cells + 0.5) / 128 - 1).clip(-_MAX_POSITION, _MAX_POSITION)
    guide = guide * guide_mask[..., None]
    noise = make_strand_noise(guide, size, rng)
    planes = (
        np.where(valid_mask, rgb.transpose(2, 0, 1) / np.float32(255), np.float32(0.5)),
        (inpaint_mask & valid_mask)[None],
        (hair_mask & valid_mask)[None],
        position.transpose(2, 0, 1),
        colour,
        texture,
        np.dstack([guide, guide_mask]).transpose(2, 0, 1),
        noise.reshape(height // 2, 2, width // 2, 2)
        .transpose(1, 3, 0, 2)
        .reshape(4, -1, width // 2),
    )
    return GeneratorInput(*(np.ascontiguousarray(plane, np.float32) for plane in planes))
