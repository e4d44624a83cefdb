"""The matte refiner's task: from a tile of a composite and a rough guide to the tile's alpha."""

import zlib
from dataclasses import dataclass

import cv2
import numpy as np
import torch
import torch.nn.functional as F
from numpy.random import Generator
from torch import Tensor

from hairnet.data.samples import Sample
from hairnet.evaluation.matte_rendering import (
    STRAND_STYLES,
    composite_layer,
    generate_smooth_noise,
    render_hair_layer,
)
from hairnet.imaging.image_io import ImageArray
from hairnet.imaging.masks import FloatArray, compute_signed_distance, resize_mask, to_uint8
from hairnet.imaging.transforms import (
    Size,
    get_image_size,
    make_coordinate_grid,
    make_rotation_matrix,
    make_translation_matrix,
    remap_image,
    resize_image,
    warp_image,
)
from hairnet.models.config import MATTE_ENCODER, Architecture
from hairnet.segmentation.matte_input import (
    INPUT_CHANNEL_COUNT,
    build_refiner_input,
    convert_logits_to_guide,
)
from hairnet.training.augmentation import jitter_colours, sample_log_uniform
from hairnet.training.batch import Batch, to_tensor
from hairnet.training.recipe import DataSource, MatteRecipe
from hairnet.training.tasks.base import Task

_CACHE_SIZE = 384, 384
_TILE_SIZE = 192, 192  # of the exported graph
_STYLE_NAMES = (*STRAND_STYLES, "sleek")  # most real outlines are sleek
_MAX_DRAWS = 50
_SKIN_YCRCB_RANGE = np.array([40, 137, 85]), np.array([245, 175, 125])


@dataclass(frozen=True)
class MatteSample:
    """A photo as a source of hair and of backgrounds.

    Attributes:
        layer: H×W×4 uint8, the result of `render_hair_layer`.
        rgba: H×W×4 uint8. Alpha is the photo's hair mask, which a background must avoid.
    """

    layer: ImageArray
    rgba: ImageArray


@dataclass(frozen=True)
class MatteBatch(Batch):
    """Tiles of composites.

    Attributes:
        features: N×H×W×11 uint8, from `build_refiner_input`.
        alpha: N×1×H×W float32 in 0..1.
    """

    features: Tensor
    alpha: Tensor

    def get_inputs(self) -> tuple[Tensor, ...]:
        return (self.features,)


class MatteTask(Task[MatteRecipe, MatteSample, MatteBatch]):
    """Alpha regression on composites. Guides are simulated, so no segmenter is involved."""

    input_channels = INPUT_CHANNEL_COUNT

    @classmethod
    def count_output_channels(cls, recipe: MatteRecipe) -> int:
        return 1

    @classmethod
    def get_architecture(cls, recipe: MatteRecipe) -> Architecture:
        return recipe.network or Architecture(encoder=MATTE_ENCODER, neck=32, widths=(32,) * 3)

    @property
    def final_input_size(self) -> Size:
        return _TILE_SIZE

    def load_sample(self, sample: Sample) -> MatteSample:
        rgb, mask = sample.read()
        rgb = resize_image(rgb, _CACHE_SIZE)
        mask = resize_mask(mask, _CACHE_SIZE)
        rng = np.random.default_rng([self.recipe.seed, zlib.crc32(sample.key.encode())])
        layer = render_hair_layer(rng, rgb, mask, str(rng.choice(_STYLE_NAMES)))
        return MatteSample(layer, np.dstack([rgb, cv2.blur(to_uint8(mask), (9, 9))]))

    def make_eval_example(self, cached_sample: MatteSample) -> MatteBatch:
        rng = np.random.default_rng(zlib.crc32(cached_sample.rgba[0].tobytes()))
        return self._make_example(rng, cached_sample, _TILE_SIZE)

    def make_training_example(
        self, rng: Generator, cached_sample: MatteSample, source: DataSource, size: Size
    ) -> MatteBatch:
        for _ in range(_MAX_DRAWS):  # a photo without hair serves only as a background
            if cached_sample.layer[::8, ::8, 3].any():
                break
            cached_sample = self.draw_random_sample(rng)[0]
        return self._make_example(rng, cached_sample, size)

    def compute_losses(self, outputs: Tensor, batch: MatteBatch, step: int) -> dict[str, Tensor]:
        # Inference clips the output, so overshooting a target of 0 or 1 costs nothing.
        alpha = outputs.float()
        alpha = torch.where(batch.alpha <= 0, alpha.clamp(min=0), alpha)
        alpha = torch.where(batch.alpha >= 1, alpha.clamp(max=1), alpha)
        error = alpha - batch.alpha
        return {
            "alpha": F.smooth_l1_loss(alpha, batch.alpha, beta=0.02) + error.square().mean(),
            "gradient": error.diff(dim=2).abs().mean() + error.diff(dim=3).abs().mean(),
        }

    def compute_scores(self, outputs: FloatArray, batch: MatteBatch) -> list[float]:
        errors = np.abs(outputs.clip(0, 1) - batch.alpha.numpy())
        return [float(error) for error in errors.mean((1, 2, 3))]

    def draw_example(self, example: MatteBatch) -> tuple[ImageArray, ImageArray]:
        alpha = to_uint8(example.alpha[0].numpy())
        return np.ascontiguousarray(example.features[..., :3].numpy()), np.dstack([alpha] * 3)

    def _make_example(self, rng: Generator, sample: MatteSample, size: Size) -> MatteBatch:
        is_coarsest = bool(rng.random() < 0.7)
        zoom = sample_log_uniform(rng, (0.65, 1.6) if is_coarsest else (1, 3.5))
        layer = _crop_hair_edge(rng, sample.layer, size, zoom)
        outline = layer[..., 3] / np.float32(255)
        is_fade = is_coarsest and rng.random() < 0.2
        if is_fade:
            layer = _thin_towards_edge(rng, layer)
        alpha = layer[..., 3] / np.float32(255)
        if is_fade or rng.random() < 0.2:
            background = self._sample_skin(rng, size, zoom)
        else:
            background = self._sample_background(rng, size, zoom)
        if rng.random() < 0.4:  # the shadow that hair casts on skin and clothes
            shadow = cv2.GaussianBlur(alpha, (0, 0), rng.uniform(2, 7))
            background = background * (1 - rng.uniform(0.2, 0.9) * shadow[..., None])
        rgb = composite_layer(layer, background)
        rgb = jitter_colours(rng, self.recipe.augment, rgb)
        if rng.random() < 0.4:
            options = [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(60, 96))]
            encoded = cv2.imencode(".jpg", rgb, options)[1]
            rgb = np.asarray(cv2.imdecode(encoded, cv2.IMREAD_COLOR), np.uint8)
        simulate_guide = _simulate_logit_guide if is_coarsest else _simulate_upsampled_alpha
        features = build_refiner_input(rgb, simulate_guide(rng, outline), is_coarsest)
        return MatteBatch(to_tensor(features), to_tensor(alpha[None]))

    def _sample_skin(self, rng: Generator, size: Size, zoom: float) -> np.ndarray:
        """Return an H×W×3 crop without hair that has the chroma of skin, randomly darkened."""
        for _ in range(_MAX_DRAWS):
            rgba = self.draw_random_sample(rng)[0].rgba
            x, y = centre = rng.integers(60, np.subtract(_CACHE_SIZE, 60))
            patch = np.ascontiguousarray(rgba[y - 40 : y + 40 : 8, x - 40 : x + 40 : 8])
            is_skin = cv2.inRange(cv2.cvtColor(patch, cv2.COLOR_RGB2YCrCb), *_SKIN_YCRCB_RANGE)
            if is_skin.mean() > 220 and not patch[..., 3].any():
                crop = _crop_at(rng, rgba, centre, size, max(zoom, rng.uniform(1.5, 2.5)))
                return np.asarray(crop[..., :3] * np.float32(min(1, rng.uniform(0.3, 1.4))))
        return self._sample_background(rng, size, zoom)

    def _sample_background(self, rng: Generator, size: Size, zoom: float) -> np.ndarray:
        """Return an H×W×3 crop without hair, or now and then a studio backdrop."""
        for _ in range(0 if rng.random() < 0.12 else _MAX_DRAWS):
            rgba = self.draw_random_sample(rng)[0].rgba
            centre = rng.uniform(0.1, 0.9, 2) * _CACHE_SIZE
            crop = _crop_at(rng, rgba, centre, size, zoom * rng.uniform(0.8, 1.6))
            if not crop[::4, ::4, 3].any():
                return np.ascontiguousarray(crop[..., :3])
        corners = rng.uniform(0, 255, 3) + rng.normal(0, 10, (2, 2, 1))
        return cv2.resize(corners.clip(0, 255).astype(np.float32), size)


def _crop_at(
    rng: Generator, image: ImageArray, centre: np.ndarray, size: Size, zoom: float
) -> ImageArray:
    """Return a randomly flipped and rotated crop of `size` around `centre`, magnified by `zoom`."""
    matrix = (
        make_translation_matrix(*centre)
        @ make_rotation_matrix(rng.normal(0, 25))
        @ np.diag([rng.choice([-1, 1]) / zoom, 1 / zoom, 1])
        @ make_translation_matrix(-size[0] / 2, -size[1] / 2)
    )
    return warp_image(image, matrix, size, cv2.BORDER_REFLECT)


def _crop_hair_edge(rng: Generator, layer: ImageArray, size: Size, zoom: float) -> FloatArray:
    """Return an H×W×4 premultiplied crop of `layer` near its edge, tinted and partly occluded."""
    coarse_alpha = layer[::8, ::8, 3]
    edge_points = np.argwhere((coarse_alpha > 40) & (coarse_alpha < 215))[:, ::-1] * 8
    centre = rng.choice(edge_points) if len(edge_points) else np.divide(_CACHE_SIZE, 2)
    centre = centre + rng.normal(0, 0.17 * size[0] / zoom, 2)
    crop = _crop_at(rng, layer, centre, size, zoom).astype(np.float32)
    tint = np.exp(rng.normal(0, 0.4 if rng.random() < 0.1 else 0.03, 3) + rng.normal(-0.1, 0.3))
    crop[..., :3] = np.minimum(crop[..., :3] * tint.astype(np.float32), crop[..., 3:])
    if rng.random() < 0.25:  # an ear, a cheek or a shoulder in front gives a hard edge
        occluder = generate_smooth_noise(rng, size, 110) + 0.3
        crop *= (occluder * rng.uniform(15, 60)).clip(0, 1)[..., None]
    if rng.random() < 0.3:  # defocus
        return np.asarray(cv2.GaussianBlur(crop, (0, 0), sample_log_uniform(rng, (0.5, 2.5))))
    return crop


def _thin_towards_edge(rng: Generator, layer: FloatArray) -> FloatArray:
    """Turn an H×W×4 premultiplied layer into a fade: stubble that thins out over a wide band."""
    size = get_image_size(layer)
    alpha = cv2.blur(layer[..., 3], (9, 9)) / 255
    ramp = compute_signed_distance(alpha > 0.5) / sample_log_uniform(rng, (15, 120))
    ramp = (ramp + rng.uniform(0, 0.25)).clip(0, 1) ** rng.uniform(0.7, 1.5) * alpha
    grain = generate_smooth_noise(rng, size, rng.uniform(1, 2.2)) * rng.uniform(0.05, 0.7)
    coverage = (ramp + grain * ramp * (1 - ramp)).clip(0, 1)[..., None]
    mean_colour = np.array(cv2.mean(layer)) / np.float32(layer[..., 3].mean() / 255 + 1e-3)
    stubble_fraction = 1 - ramp[..., None] ** 3
    layer = layer + (mean_colour.astype(np.float32) - layer) * stubble_fraction
    if rng.random() < 0.75:  # most fades are of dark hair
        layer[..., :3] *= min(1, rng.uniform(10, 45) / (mean_colour[:3].mean() + 1))
    return np.asarray(layer * coverage, np.float32)


def _simulate_logit_guide(rng: Generator, alpha: FloatArray) -> ImageArray:
    """Return the guide of a segmenter that smooths, displaces and thresholds H×W `alpha`.

    As in a calibrated network, the logits are flatter where their error is larger.
    """
    size = get_image_size(alpha)
    grid_size = size[0] // 4, size[1] // 4
    error_size = sample_log_uniform(rng, (0.35, 2.6))  # in cells of that grid
    coverage = cv2.resize(alpha, grid_size, interpolation=cv2.INTER_AREA)
    coverage = cv2.GaussianBlur(coverage, (0, 0), rng.uniform(0.8, 1.6) + 0.6 * error_size)
    displacement = np.dstack([generate_smooth_noise(rng, grid_size, 12) for _ in range(2)])
    grid = make_coordinate_grid(np.eye(3), grid_size)
    coverage = cv2.resize(remap_image(coverage, grid + displacement * error_size), size)
    distance = compute_signed_distance(coverage > rng.uniform(0.2, 0.6)) / 4
    logits = distance * sample_log_uniform(rng, (1.2, 3.5)) / error_size**0.7
    logits = logits.clip(-rng.uniform(4, 9), rng.uniform(2, 8))
    logits += generate_smooth_noise(rng, size, 35) * rng.uniform(0, 0.7 + 0.4 * error_size)
    return convert_logits_to_guide(logits)


def _simulate_upsampled_alpha(rng: Generator, alpha: FloatArray) -> ImageArray:
    """Return H×W `alpha` as a coarser level predicts it: blurred, and without some strands."""
    size = get_image_size(alpha)
    factor = rng.uniform(1.3, 3.2)
    small_size = int(size[0] / factor), int(size[1] / factor)
    small = cv2.resize(alpha, small_size, interpolation=cv2.INTER_AREA)
    blurred = cv2.GaussianBlur(small, (0, 0), rng.uniform(1, 5))
    blurred = (0.5 + (blurred - 0.5) * rng.uniform(1, 1.8)).clip(0, 1)
    blend = (rng.uniform(0.3, 1.2) + 0.35 * generate_smooth_noise(rng, small_size, 15)).clip(0, 1)
    small = small + (blurred - small) * blend
    small += small * (1 - small) * generate_smooth_noise(rng, small_size, 10) * rng.uniform(0, 1)
    return to_uint8(cv2.resize((1.04 * small - 0.02).clip(0, 1), size))
