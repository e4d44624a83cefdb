"""Random geometric and photometric augmentation of uint8 images, with OpenCV."""

import cv2
import numpy as np
from numpy.random import Generator

from hairnet.imaging.image_io import LUMA_WEIGHTS, ImageArray
from hairnet.imaging.transforms import (
    Size,
    Transform,
    get_image_size,
    make_rotation_matrix,
    make_square_crop,
    make_translation_matrix,
    resize_image,
    warp_image,
)
from hairnet.training.recipe import AugmentationConfig


def sample_log_uniform(rng: Generator, bounds: tuple[float, float]) -> float:
    """Return a log-uniform random number between two positive bounds, given in either order."""
    return float(np.exp(rng.uniform(np.log(min(bounds)), np.log(max(bounds)))))


def sample_affine_matrix(
    rng: Generator, config: AugmentationConfig, size: Size, scale: float, max_log_aspect: float = 0
) -> Transform:
    """Sample a flip, rotation, scaling and translation about the centre of an image.

    Args:
        rng: The random number generator.
        config: Gives `flip` and the limits `rotation` and `shift`.
        size: The image's width and height. With (1, 1), coordinates run from -0.5 to 0.5.
        scale: The width of the sampled region, in image widths.
        max_log_aspect: The largest log factor by which one axis grows and the other shrinks.

    Returns:
        The 3×3 matrix from output pixels to input pixels.
    """
    aspect = np.exp(rng.uniform(-max_log_aspect, max_log_aspect))
    flip = -1 if config.flip and rng.random() < 0.5 else 1
    rotation_matrix = make_rotation_matrix(rng.triangular(-1, 0, 1) * config.rotation)
    centre = (np.array(size) - 1) / 2
    shifted_centre = centre + rng.triangular(-1, 0, 1, 2) * config.shift * size
    scale_matrix = np.diag([flip * scale * aspect, scale / aspect, 1])
    return np.asarray(
        make_translation_matrix(*shifted_centre)
        @ rotation_matrix
        @ scale_matrix
        @ make_translation_matrix(*-centre)
    )


def jitter_colours(rng: Generator, config: AugmentationConfig, rgb: ImageArray) -> ImageArray:
    """Randomise the saturation, contrast, white balance, sharpness and noise of an image.

    Args:
        rng: The random number generator.
        config: Gives the strength `colour` and the largest sigma `noise`.
        rgb: An H×W×3 uint8 image. It is not modified.
    """
    strength = config.colour
    saturation = 0 if rng.random() < 0.06 * strength else 1 + rng.uniform(-0.4, 0.4) * strength
    contrast, brightness, log_gamma = rng.triangular(-1, 0, 1, 3) * [0.35, 0.1, 0.45] * strength
    levels = (np.linspace(0, 1, 256)[:, None] - 0.45) * (1 + contrast) + 0.45 + brightness
    channel_gains = 1 + rng.uniform(-0.08, 0.08, 3) * strength
    levels = (levels * channel_gains).clip(0, 1) ** np.exp(log_gamma)
    image = cv2.transform(rgb, saturation * np.eye(3) + (1 - saturation) * LUMA_WEIGHTS)
    image = cv2.LUT(image, np.rint(levels * 255).astype(np.uint8)[None])
    if rng.random() < 0.15 * strength:
        image = reduce_resolution(image, rng.uniform(0.35, 0.8))
    if (random_value := rng.random()) < 0.2:
        sigma = rng.uniform(0, config.noise) * (1 if random_value < 0.03 else 0.2)
        noise = rng.standard_normal(image.shape, np.float32) * np.float32(255 * sigma)
        image = (image + noise).clip(0, 255).round()
    return np.asarray(image, np.uint8)


def reduce_resolution(image: np.ndarray, scale: float) -> np.ndarray:
    """Downsample an H×W×C image by `scale`, below 1, and upsample it to its original size."""
    width, height = get_image_size(image)
    return resize_image(
        resize_image(image, (int(width * scale), int(height * scale))), (width, height)
    )


def add_occlusion(rng: Generator, image: ImageArray, occluder_image: ImageArray) -> ImageArray:
    """Paste a random ellipse of another image over an image, as a hand or hair would cover it.

    Args:
        rng: The random number generator.
        image: An H×W×C uint8 image. It is not modified.
        occluder_image: A uint8 image of any size with the same C channels.
    """
    size = get_image_size(image)
    ellipse_mask = np.zeros(image.shape[:2], np.uint8)
    centre = rng.uniform(0.1, 0.9, 2) * size
    axes = rng.uniform([0.1, 0.2], [0.3, 0.7]) * size
    cv2.ellipse(ellipse_mask, (centre.tolist(), axes.tolist(), rng.uniform(0, 180)), (255,), -1)
    crop = make_square_crop(
        rng.uniform(0.15, 0.85, 2) * get_image_size(occluder_image), 0.6, rng.uniform(0, 360)
    )
    occluder = warp_image(
        occluder_image, crop @ make_translation_matrix(*-centre), size, cv2.BORDER_REFLECT
    )
    alpha = cv2.blur(ellipse_mask, (3, 3)).astype(np.float32) / 255
    return np.asarray(cv2.blendLinear(occluder, image, alpha, 1 - alpha), np.uint8)


def randomise_hair_colour(
    rng: Generator, rgb: ImageArray, hair_mask: ImageArray, black_probability: float = 0
) -> ImageArray:
    """Recolour the hair at random, so that a network also learns unnatural hair colours.

    Args:
        rng: The random number generator.
        rgb: An H×W×3 uint8 image. It is not modified.
        hair_mask: H×W uint8 hair coverage, from 0 to 255.
        black_probability: The probability of a flat, near-black dye.
    """
    levels = np.linspace(0, 1, 256)[:, None] ** rng.uniform(0.4, 1) * rng.uniform(0.05, 1.6, 3)
    if black_probability and rng.random() < black_probability:
        black_level = rng.uniform(0, 0.08)
        levels = np.linspace([black_level] * 3, black_level + rng.uniform(0.03, 0.25), 256)
    recoloured = (levels.clip(0, 1) * 255).astype(np.uint8)[cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY)]
    alpha = cv2.blur(hair_mask, (5, 5)).astype(np.float32) / 255
    return np.asarray(cv2.blendLinear(recoloured, rgb, alpha, 1 - alpha), np.uint8)


def darken_region(rng: Generator, rgb: ImageArray, coverage: ImageArray) -> ImageArray:
    """Darken part of an image by 30% to 65%.

    Args:
        rng: The random number generator.
        rgb: An H×W×3 uint8 image. It is not modified.
        coverage: The H×W uint8 region, from 0 to 255.
    """
    gain = 1 - cv2.blur(coverage, (5, 5)) * np.float32(rng.uniform(0.3, 0.65) / 255)
    return np.asarray(rgb * gain[..., None], np.uint8)


def generate_noise_image(rng: Generator, size: Size) -> ImageArray:
    """Return an H×W×3 uint8 negative example of noise, blotches or stripes, of `size` (W, H)."""
    row_count, column_count = (round(sample_log_uniform(rng, (2, 4 * side))) for side in size)
    shape = (min(row_count, size[1]), min(column_count, size[0]), rng.choice([1, 3]))
    values = rng.random(shape, np.float32)
    low, high = rng.uniform(0, 255, (2, 3)) if rng.random() < 0.6 else ([0] * 3, [255] * 3)
    pattern = (np.array(low) + values * np.subtract(high, low)).astype(np.uint8)
    return np.asarray(cv2.resize(pattern, size, interpolation=int(rng.integers(3))), np.uint8)
