"""The keypoint task: from a face crop to a heat map, or two coordinates, for each keypoint.

Keypoints are in normalised crop coordinates, from -0.5 to 0.5 with the origin at the centre.
"""

import json
import zlib
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Any

import numpy as np
import torch
import torch.nn.functional as F
from numpy.random import Generator
from torch import Tensor

from hairnet.core.errors import DataError, RecipeError
from hairnet.core.filesystem import write_file
from hairnet.data.samples import Sample, subsample_evenly
from hairnet.evaluation.filters import save_filters
from hairnet.evaluation.keypoints import score_keypoints
from hairnet.faces.keypoint_estimation import decode_keypoints, make_heatmap_coordinates
from hairnet.faces.schemes import SCHEMES, make_face_crop
from hairnet.imaging.image_io import ImageArray, read_photo
from hairnet.imaging.masks import FloatArray
from hairnet.imaging.transforms import (
    Points,
    Size,
    Transform,
    extract_crop,
    get_image_size,
    make_full_image_crop,
    make_rotation_matrix,
    make_square_crop,
    transform_points,
)
from hairnet.models.architectures import EncoderNetwork
from hairnet.models.config import SchemeName
from hairnet.models.registry import Model
from hairnet.training.augmentation import (
    add_occlusion,
    jitter_colours,
    reduce_resolution,
    sample_affine_matrix,
    sample_log_uniform,
)
from hairnet.training.batch import Batch, to_tensor
from hairnet.training.recipe import DataSource, KeypointRecipe
from hairnet.training.sources import SourceSplits
from hairnet.training.tasks.base import Task
from hairnet.visualisation.keypoints import draw_keypoints

_CONTEXT_SCALE = 1.7  # the side of a cached image, in sides of the face crop
_HEAT_MAP_SIGMA = 0.65  # in heat map cells
_MAX_REPORT_PHOTO_COUNT = 100  # validation photos of each source


@dataclass(frozen=True)
class KeypointSample:
    """A face crop, or a negative example that shows no face.

    Attributes:
        rgb: The H×W×3 uint8 image. In the cache it includes the context around the crop.
        points: K×2 float32 keypoints of all schemes of the recipe, NaN where unlabelled.
        eye_distance: The float32 inter-ocular distance in crop sides, NaN if there is no face.
    """

    rgb: ImageArray
    points: FloatArray
    eye_distance: np.float32


@dataclass(frozen=True)
class KeypointBatch(Batch):
    """Face crops with their keypoints.

    Attributes:
        rgb: N×H×W×3 uint8 network inputs.
        points: N×K×2 float32 keypoints in normalised crop coordinates, NaN where unlabelled.
        eye_distance: N float32 inter-ocular distances in crop sides, NaN for negative examples.
    """

    rgb: Tensor
    points: Tensor
    eye_distance: Tensor

    def get_inputs(self) -> tuple[Tensor, ...]:
        return (self.rgb,)


class KeypointTask(Task[KeypointRecipe, KeypointSample, KeypointBatch]):
    """Soft-argmax or direct regression of keypoints, and a face logit in the last channel.

    Photos without keypoints of the recipe's schemes are negative examples for that logit.
    """

    @classmethod
    def count_output_channels(cls, recipe: KeypointRecipe) -> int:
        return sum(SCHEMES[name].count for name in recipe.schemes) + 1

    @classmethod
    def load_initial_network(cls, recipe: KeypointRecipe, model: Model) -> EncoderNetwork:
        if recipe.schemes != model.config.schemes:
            raise RecipeError(f"to start from {recipe.start}, set schemes = {model.config.schemes}")
        network = super().load_initial_network(recipe, model)
        assert isinstance(network, EncoderNetwork)
        return network

    def load_sample(self, sample: Sample) -> KeypointSample | None:
        rgb = read_photo(sample.photo)
        points = np.full((self.count_output_channels(self.recipe) - 1, 2), np.nan, np.float32)
        eye_distance = np.nan
        index_lists = [SCHEMES[name].get_indices_in(sample.scheme) for name in self.recipe.schemes]
        if any(index_lists):
            scheme = SCHEMES[sample.scheme]
            photo_points = sample.read_points(get_image_size(rgb))
            if self.recipe.whole_photo:
                crop_to_photo = make_full_image_crop(get_image_size(rgb))
            else:
                crop_to_photo = make_face_crop(scheme.compute_anchors(photo_points), scheme.species)
            crop_points = transform_points(np.linalg.inv(crop_to_photo), photo_points)
            eye_distance = scheme.compute_eye_distance(crop_points)
            for (_, rows), indices in zip(self._scheme_rows, index_lists, strict=True):
                if indices:
                    points[rows] = crop_points[indices]
        else:
            rng = np.random.default_rng(zlib.crc32(sample.key.encode()))
            photo_size = np.array(get_image_size(rgb))
            side = photo_size.min() * rng.uniform(0.25, 1)
            centre = rng.uniform(side / 2, photo_size - side / 2 + 1)
            crop_to_photo = make_square_crop(centre, side / _CONTEXT_SCALE)
        size = self.get_input_size(round(self.recipe.sides[-1] * _CONTEXT_SCALE * 1.1))
        context = extract_crop(
            rgb, crop_to_photo @ make_square_crop(np.zeros(2), _CONTEXT_SCALE), size
        )
        return KeypointSample(context, points, np.float32(eye_distance))

    def make_eval_example(self, cached_sample: KeypointSample) -> KeypointBatch:
        rgb, points = self._crop_sample(cached_sample, np.eye(3), self.final_input_size)
        return KeypointBatch(
            to_tensor(rgb), to_tensor(points), to_tensor(cached_sample.eye_distance)
        )

    def make_training_example(
        self, rng: Generator, cached_sample: KeypointSample, source: DataSource, size: Size
    ) -> KeypointBatch:
        config = self.recipe.augment
        random_value = rng.random()
        scale_range = source.span or (0.9, 1.1)
        if random_value < 0.12:  # as inaccurate as a proposal of the face detector may be
            limits = {"rotation": 2.2 * config.rotation, "shift": 2.5 * config.shift}
            config = config.model_copy(update=limits)
            scale_range = (scale_range[0] ** 3, scale_range[1] ** 3)
        scale = sample_log_uniform(rng, scale_range)
        output_to_crop = sample_affine_matrix(rng, config, (1, 1), scale, max_log_aspect=0.06)
        extra_rotation = rng.uniform(70, 290)
        is_negative = random_value > 0.985 and not self.recipe.whole_photo
        if is_negative:  # a face that is far from upright must get a low face logit
            output_to_crop = output_to_crop @ make_rotation_matrix(extra_rotation)
        rgb, points = self._crop_sample(cached_sample, output_to_crop, size)
        if rng.random() < config.cover:
            rgb = add_occlusion(rng, rgb, self.draw_random_sample(rng)[0].rgb)
        if rng.random() < 0.06 * config.colour:
            rgb = reduce_resolution(rgb, sample_log_uniform(rng, (0.12, 0.35)))
        return KeypointBatch(
            rgb=to_tensor(jitter_colours(rng, config, rgb)),
            points=to_tensor(np.full_like(points, np.nan) if is_negative else points),
            eye_distance=to_tensor(
                np.float32("nan") if is_negative else cached_sample.eye_distance
            ),
        )

    def compute_losses(self, outputs: Tensor, batch: KeypointBatch, step: int) -> dict[str, Tensor]:
        outputs = outputs.float()
        is_face = batch.eye_distance.isfinite().float()
        face_loss = 0.2 * F.binary_cross_entropy_with_logits(outputs[:, -1].mean((1, 2)), is_face)
        is_labelled = batch.points[..., 0].isfinite()
        point_outputs = outputs[:, :-1][is_labelled]
        targets = batch.points[is_labelled]
        point_count = is_labelled.sum().clamp(1)
        if point_outputs.shape[1] == 1:  # a regressor outputs the coordinates as a 1×2 map
            distance = F.pairwise_distance(point_outputs[:, 0], targets).sum()
            return {"face": face_loss, "keypoint": 20 * distance / point_count}
        distance, divergence = _compute_heat_map_losses(point_outputs, targets)
        return {"face": face_loss, "keypoint": (20 * distance + 0.15 * divergence) / point_count}

    def compute_scores(self, outputs: FloatArray, batch: KeypointBatch) -> list[float]:
        """Return each face's mean keypoint error, in per cent of its inter-ocular distance."""
        return _compute_normalised_errors(
            decode_keypoints(outputs[:, :-1]),
            batch.points.numpy(),
            batch.eye_distance.numpy(),
        )

    def compute_baseline_scores(self) -> dict[str, float]:
        """Return the scores of the mean face, which a network that ignores its input reaches."""
        mean_face = np.array(self._compute_mean_face())
        scores = {}
        for cached in self.sources:
            points = np.reshape([s.points for s in cached.validation], (-1, *mean_face.shape))
            eye_distances = np.array([sample.eye_distance for sample in cached.validation])
            if errors := _compute_normalised_errors(mean_face, points, eye_distances):
                scores[f"mean face on {cached.source.name}"] = float(np.mean(errors))
        return scores

    def draw_example(self, example: KeypointBatch) -> tuple[ImageArray, ImageArray]:
        image = example.rgb.numpy()
        points = transform_points(
            make_full_image_crop(get_image_size(image)), example.points.numpy()
        )
        for name, rows in self._scheme_rows:
            if np.isfinite(points[rows]).all():
                image = draw_keypoints(image, points[rows], SCHEMES[name])
        return example.rgb.numpy(), image

    def get_config_fields(self) -> dict[str, Any]:
        return {
            "schemes": self.recipe.schemes,
            "whole_photo": self.recipe.whole_photo,
            "mean_face": self._compute_mean_face(),
        }

    def write_reports(self, model: Model, splits: list[SourceSplits]) -> None:
        """Write the first convolution filters, the validation scores and the best and worst."""
        directory = model.folder
        save_filters(directory, directory / "filters.png")
        scores = {
            source.name: score_keypoints(
                directory,
                source.name,
                subsample_evenly(validation, _MAX_REPORT_PHOTO_COUNT),
                directory,
            )
            for source, _, validation in splits
            if source.name in model.config.scores
        }
        write_file(directory / "scores.json", json.dumps(scores, indent=2) + "\n")

    @cached_property
    def _scheme_rows(self) -> list[tuple[SchemeName, slice]]:
        """Each scheme of the recipe, with its rows among the K keypoints."""
        offsets = np.cumsum([0, *(SCHEMES[name].count for name in self.recipe.schemes)])
        slices = [slice(start, stop) for start, stop in pairwise(offsets)]
        return list(zip(self.recipe.schemes, slices, strict=True))

    def _compute_mean_face(self) -> list[tuple[float, float]]:
        points = [sample.points for cached in self.sources for sample in cached.train]
        if np.isnan(points).all(0).any():
            raise DataError(f"the data lack the points of {' or '.join(self.recipe.schemes)}")
        return [(x, y) for x, y in np.nanmean(points, 0, float).round(4).tolist()]

    def _crop_sample(
        self, cached_sample: KeypointSample, output_to_crop: Transform, size: Size
    ) -> tuple[ImageArray, FloatArray]:
        """Resample a cached face. A reflection swaps the left and right keypoints.

        Args:
            cached_sample: The face with its context.
            output_to_crop: The 3×3 matrix from normalised output to normalised crop coordinates.
            size: The output width and height.

        Returns:
            The H×W×3 uint8 image, and K×2 float32 keypoints in normalised output coordinates.
        """
        crop_to_context = make_square_crop(np.zeros(2), 1 / _CONTEXT_SCALE)
        crop_to_pixels = make_full_image_crop(get_image_size(cached_sample.rgb)) @ crop_to_context
        rgb = extract_crop(cached_sample.rgb, crop_to_pixels @ output_to_crop, size)
        points = transform_points(np.linalg.inv(output_to_crop), cached_sample.points).astype(
            np.float32
        )
        if np.linalg.det(output_to_crop) < 0:
            for name, rows in self._scheme_rows:
                points[rows] = points[rows][list(SCHEMES[name].mirrored)]
        return rgb, points


def _compute_heat_map_losses(logits: Tensor, targets: Tensor) -> tuple[Tensor, Tensor]:
    """Compare M×h×h heat map logits with M×2 keypoints in normalised crop coordinates.

    Returns:
        The summed distance of the soft-argmax from the targets, and the summed KL divergence from
        a Gaussian at each target, which gives useful gradients in the first steps.
    """
    cell_count = logits.shape[1]
    log_probabilities = logits.flatten(1).log_softmax(1)
    probabilities = log_probabilities.exp().view_as(logits)
    centres = torch.from_numpy(make_heatmap_coordinates(cell_count)).to(logits.device)
    predictions = torch.stack([probabilities.sum(1) @ centres, probabilities.sum(2) @ centres], 1)
    cell_indices = torch.arange(cell_count, device=logits.device)
    offsets = cell_indices + 0.5 - (targets[..., None] + 0.5) * cell_count
    gaussian_x, gaussian_y = (-((offsets / _HEAT_MAP_SIGMA) ** 2) / 2).softmax(2).unbind(1)
    gaussians = (gaussian_y[:, :, None] * gaussian_x[:, None]).flatten(1)
    divergence = F.kl_div(log_probabilities, gaussians, reduction="sum")
    return F.pairwise_distance(predictions, targets).sum(), divergence


def _compute_normalised_errors(
    predictions: Points, targets: FloatArray, eye_distances: FloatArray
) -> list[float]:
    """Return the mean error of each labelled face, in per cent of its inter-ocular distance.

    Args:
        predictions: N×K×2 or K×2 keypoints.
        targets: N×K×2 keypoints in the same coordinates, NaN where unlabelled.
        eye_distances: N inter-ocular distances.
    """
    errors = 100 * np.linalg.norm(predictions - targets, axis=2) / eye_distances[:, None]
    return [float(np.nanmean(row)) for row in errors if np.isfinite(row).any()]
