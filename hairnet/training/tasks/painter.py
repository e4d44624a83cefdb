"""The painter's task: from a masked photo and a hair mask to the photo and its orientation."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np
import torch
import torch.nn.functional as F
from numpy.random import Generator
from torch import Tensor

from hairnet.core.resources import WEIGHTS_DIRECTORY
from hairnet.data.samples import Sample
from hairnet.editing.try_on import generator_input
from hairnet.editing.try_on.orientation import estimate_orientation_field
from hairnet.faces.alignment import align_hair_mask, has_crown_hair
from hairnet.imaging.image_io import ImageArray
from hairnet.imaging.masks import FloatArray, compute_median_colour, dilate_mask, to_uint8
from hairnet.imaging.transforms import (
    Size,
    Transform,
    get_image_size,
    get_roi_slices,
    get_transform_scale,
    make_coordinate_grid,
    make_scale_matrix,
    make_square_crop,
    resize_image,
    transform_points,
    warp_image,
)
from hairnet.models.architectures import EncoderNetwork, load_network
from hairnet.models.registry import load_model
from hairnet.training.augmentation import (
    randomise_hair_colour,
    sample_affine_matrix,
    sample_log_uniform,
)
from hairnet.training.batch import Batch, to_tensor
from hairnet.training.discriminator import PatchDiscriminator
from hairnet.training.recipe import DataSource, PainterRecipe
from hairnet.training.tasks.base import AdversarialTask
from hairnet.visualisation.overlays import overlay_mask

_CROP_BOX = (-40, -10, 296, 340)  # in the head frame; it extends down to the chest


@dataclass(frozen=True)
class PainterSample:
    """A square crop around a head, at twice the input size.

    Attributes:
        planes: H×W×7 uint8, resized together: RGB, the hair mask, the valid mask, and each
            pixel's x and y in the head frame, stored as `coordinate / 2 + 32`.
    """

    planes: ImageArray


@dataclass(frozen=True)
class PainterBatch(Batch):
    """Masked photos with their inpainting targets.

    Attributes:
        network_input: N×H×W×8 uint8, from the preprocessing function that inference uses.
        valid_mask: N×H×W uint8, 255 inside the photo and 0 outside.
        target_rgb: N×H×W×3 uint8 original photos.
        target_orientation: N×H×W×2 float32 strand orientation fields, from -1 to 1.
    """

    network_input: Tensor
    valid_mask: Tensor
    target_rgb: Tensor
    target_orientation: Tensor

    def get_inputs(self) -> tuple[Tensor, ...]:
        return (self.network_input,)


class PainterTask(AdversarialTask[PainterRecipe, PainterSample, PainterBatch]):
    """Inpainting with L1, orientation and perceptual losses, validated by PSNR."""

    input_channels = generator_input.INPUT_CHANNEL_COUNT
    corrects_output_bias = True

    @classmethod
    def count_output_channels(cls, recipe: PainterRecipe) -> int:
        return generator_input.OUTPUT_CHANNEL_COUNT

    def load_sample(self, sample: Sample) -> PainterSample | None:
        """Skip heads with hats, which the network would otherwise generate on any bare crown."""
        if sample.face is None:
            return None
        rgb, mask = sample.read()
        if sample.labels != "hairless" and not has_crown_hair(
            align_hair_mask(mask, sample.face)[0]
        ):
            return None
        size = self.get_input_size(2 * self.recipe.sides[-1])
        head_to_photo = sample.face.frame
        photo_to_head = np.linalg.inv(head_to_photo)
        rows, columns = get_roi_slices(head_to_photo, _CROP_BOX, get_image_size(rgb))
        centre = np.array([[columns.start + columns.stop, rows.start + rows.stop]]) / 2
        side = max(rgb[rows, columns].shape[:2]) * get_transform_scale(photo_to_head)
        crop_to_head = make_square_crop(
            transform_points(photo_to_head, centre)[0], side
        ) @ make_scale_matrix(size, (1, 1))
        crop_to_photo = head_to_photo @ crop_to_head
        rgba = warp_image(
            np.dstack([rgb, to_uint8(mask)]), crop_to_photo, size, cv2.BORDER_REPLICATE
        )
        valid_mask = warp_image(np.full(mask.shape, 255, np.uint8), crop_to_photo, size)
        coordinates = (make_coordinate_grid(crop_to_head, size) / 2 + 32).clip(0, 255).round()
        return PainterSample(np.dstack([rgba, valid_mask, coordinates.astype(np.uint8)]))

    def make_eval_example(self, cached_sample: PainterSample) -> PainterBatch:
        rng = np.random.default_rng(cached_sample.planes[9, 9])  # a fixed seed for each photo
        return _make_example(rng, cached_sample.planes, np.eye(3), self.final_input_size)

    def make_training_example(
        self, rng: Generator, cached_sample: PainterSample, source: DataSource, size: Size
    ) -> PainterBatch:
        config = self.recipe.augment
        planes = cached_sample.planes
        if rng.random() < 0.08 * config.colour:
            rgb = np.ascontiguousarray(planes[..., :3])
            hair_mask = np.ascontiguousarray(planes[..., 3])
            planes = np.dstack([randomise_hair_colour(rng, rgb, hair_mask), planes[..., 3:]])
        scale = sample_log_uniform(rng, source.span or (0.82, 1.04))
        return _make_example(rng, planes, sample_affine_matrix(rng, config, size, scale), size)

    def create_discriminator(self) -> PatchDiscriminator:
        """One branch takes pixels, and two take encoder features, on which it converges sooner."""
        feature_channels = self._feature_network.encoder.out_channels[3:5]
        return PatchDiscriminator((4, 24, 48, 96), *((count, 64) for count in feature_channels))

    def compute_losses(self, outputs: Tensor, batch: PainterBatch, step: int) -> dict[str, Tensor]:
        inputs = batch.network_input.permute(0, 3, 1, 2).float()
        valid_mask = batch.valid_mask[:, None] / 255
        hair_mask = inputs[:, generator_input.HAIR_CHANNEL, None] / 255
        inpaint_mask = inputs[:, generator_input.INPAINT_CHANNEL, None] / 255 * valid_mask
        real = batch.target_rgb.permute(0, 3, 1, 2).float()
        prediction = (
            inputs[:, :3]
            + generator_input.RESIDUAL_SCALE * outputs[:, generator_input.RESIDUAL_CHANNELS].float()
        )
        generated = real.lerp(prediction, inpaint_mask)
        errors = (generated - real) / 255
        pixel_loss = errors.abs().mean() + F.avg_pool2d(errors, 16).abs().mean()
        target_orientation = batch.target_orientation.permute(0, 3, 1, 2)
        squared_errors = (
            outputs[:, generator_input.ORIENTATION_CHANNELS].float() - target_orientation
        ) ** 2
        hair_area = (hair_mask * valid_mask).sum()
        orientation_loss = (squared_errors * hair_mask * valid_mask).sum() / (hair_area + 1)
        real_features = self._extract_features(real, hair_mask)
        generated_features = self._extract_features(generated, hair_mask)
        feature_distances = [
            (target - features).abs().mean() / target.std()
            for target, features in zip(real_features, generated_features, strict=True)
        ]
        adversarial_loss = self.compute_adversarial_loss(
            step,
            [real_features[0], *real_features[3:]],
            [generated_features[0], *generated_features[3:]],
        )
        return {
            "pixel": 6 * pixel_loss,
            "orientation": orientation_loss,
            "perceptual": torch.stack(feature_distances).mean(),
            **adversarial_loss,
        }

    def compute_scores(self, outputs: FloatArray, batch: PainterBatch) -> list[float]:
        """Return the PSNR of each example in decibels, inside the inpainting mask."""
        inputs = batch.network_input.numpy()
        prediction = inputs[..., :3] + generator_input.RESIDUAL_SCALE * np.moveaxis(
            outputs[:, generator_input.RESIDUAL_CHANNELS], 1, 3
        )
        squared_errors = (prediction - batch.target_rgb.numpy()) ** 2
        inpaint_mask = (inputs[..., generator_input.INPAINT_CHANNEL] & batch.valid_mask.numpy())[
            ..., None
        ] > 127
        mean_squared_errors = squared_errors.mean((1, 2, 3), where=inpaint_mask)
        return [float(psnr) for psnr in 10 * np.log10(255**2 / mean_squared_errors)]

    def draw_example(self, example: PainterBatch) -> tuple[ImageArray, ImageArray]:
        target = overlay_mask(example.target_rgb.numpy(), example.valid_mask.numpy() < 128)
        return example.network_input.numpy()[..., :3], target

    @cached_property
    def _feature_network(self) -> EncoderNetwork:
        """The frozen bundled segmenter, whose encoder defines the perceptual loss."""
        return load_network(load_model(WEIGHTS_DIRECTORY / "fast")).eval().requires_grad_(False)

    def _extract_features(self, images: Tensor, hair_mask: Tensor) -> list[Tensor]:
        """Return the normalised N×3×H×W images with `hair_mask`, then four encoder stages."""
        network = self._feature_network
        network.to(images.device, memory_format=torch.channels_last)  # type: ignore[call-overload]
        normalised = (images - network.mean) / network.deviation
        return [torch.cat([normalised, hair_mask], 1), *network.encoder(normalised)[1:5]]


def _make_example(
    rng: Generator, planes: ImageArray, jitter: Transform, size: Size
) -> PainterBatch:
    """Mask the hair and a random other haircut, and crop to the masked region.

    Args:
        rng: The random number generator.
        planes: As in `PainterSample`.
        jitter: A 3×3 matrix from output pixels to the pixels of the crop.
        size: The output width and height.
    """
    resized = resize_image(planes, size)
    coordinates = cv2.blur(resized[..., 5:] * np.float32(2) - 64, (3, 3))
    is_valid = resized[..., 4] > 127
    x, y = np.abs(coordinates[..., 0] - 128), coordinates[..., 1]
    is_hair = resized[..., 3] > 64
    removed_mask = to_uint8(is_hair | _sample_haircut_mask(rng, coordinates))
    margin = rng.uniform(2, 8) * len(resized) / np.ptp(y)
    is_inner_face = (x < rng.uniform(30, 42)) & (y > rng.uniform(98, 110)) & (y < 172)
    inpaint_mask = to_uint8(is_hair | (dilate_mask(removed_mask, margin) > 0) & ~is_inner_face)
    roi_mask = ((inpaint_mask > 0) | (x < 30) & (y > 90) & (y < 185)) & is_valid
    output_to_input = generator_input.make_generator_window(roi_mask, size) @ jitter
    inpaint_mask = warp_image(inpaint_mask, output_to_input, size, cv2.BORDER_REPLICATE)
    coordinates = warp_image(coordinates, output_to_input, size, cv2.BORDER_REPLICATE)
    valid_mask = warp_image(to_uint8(is_valid), output_to_input, size)
    double_size = (2 * size[0], 2 * size[1])
    matrix = (
        make_scale_matrix(size, get_image_size(planes))
        @ output_to_input
        @ make_scale_matrix(double_size, size)
    )
    rgba = warp_image(cv2.merge(cv2.split(planes)[:4]), matrix, double_size, cv2.BORDER_REPLICATE)
    orientation = resize_image(estimate_orientation_field(rgba[..., :3], rgba[..., 3] > 127), size)
    orientation_levels = np.floor((orientation * 127.5 + 128).clip(0, 255)).astype(np.float32)
    rgb, hair_mask = np.dsplit(resize_image(rgba, size), [3])
    colour = compute_median_colour(rgb, hair_mask[..., 0] & valid_mask > 127)
    colour = rgb[0, 0] if colour is None else colour
    noise_seed = int(rng.integers(2**31))
    inputs = generator_input.build_generator_input(
        rgb, inpaint_mask, hair_mask[..., 0], colour, coordinates, noise_seed
    )
    return PainterBatch(*map(to_tensor, (inputs, valid_mask, rgb, orientation_levels / 127.5 - 1)))


def _sample_haircut_mask(rng: Generator, coordinates: FloatArray) -> np.ndarray:
    """Return the H×W bool mask of a random haircut, so that the network learns what hair hides.

    Args:
        rng: The random number generator.
        coordinates: H×W×2 float32: each pixel's x and y in the head frame.
    """
    offsets = cv2.resize(
        rng.normal(0, 5, (6, 6, 2)).astype(np.float32), get_image_size(coordinates)
    )
    x, y = np.moveaxis(coordinates + offsets - np.array([128, 0], np.float32), 2, 0)
    width, top, bottom = rng.uniform([52, 20, 110], [95, 50, 320]).tolist()
    bottom = bottom if rng.random() < 0.55 else 105
    fringe = rng.uniform(65, 106) + rng.uniform(-0.4, 0.4) * x
    outline = np.hypot(x / width, (y - 115).clip(max=0) / (115 - top)) < 1
    face = (np.hypot(x / rng.uniform(37, 46), (y - 125).clip(0) / 68) < 1) & (y > fringe)
    throat = (np.abs(x) < rng.uniform(10, 40)) & (y > 150)
    return np.asarray(outline & (y < bottom) & ~face & ~throat)
