"""The segmenter's task: from a whole photo, resized to a square, to its hair mask."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

import cv2
import numpy as np
from numpy.random import Generator
from torch import Tensor

from hairnet.core.caching import cached_property
from hairnet.data.samples import Sample
from hairnet.faces.alignment import Face
from hairnet.faces.detector import find_faces
from hairnet.imaging.image_io import ImageArray
from hairnet.imaging.masks import FloatArray, to_uint8
from hairnet.imaging.transforms import (
    Size,
    get_image_size,
    make_rotation_matrix,
    make_scale_matrix,
    make_translation_matrix,
    resize_image,
    warp_image,
)
from hairnet.models.architectures import build_network
from hairnet.models.backends import add_flip_augmentation
from hairnet.models.channels import PARSER_CHANNEL_COUNT
from hairnet.models.model_set import ModelSet
from hairnet.models.registry import Model
from hairnet.training.augmentation import (
    add_occlusion,
    darken_region,
    generate_noise_image,
    jitter_colours,
    randomise_hair_colour,
    sample_affine_matrix,
    sample_log_uniform,
)
from hairnet.training.batch import to_tensor
from hairnet.training.mask_targets import (
    compute_mask_ious,
    compute_mask_losses,
    draw_mask_target,
)
from hairnet.training.parsing_labels import (
    HAIR_UNLABELLED,
    SKIN_PARTS,
    UNLABELLED,
    crop_portrait,
    read_parsing_labels,
    warp_labels,
)
from hairnet.training.parsing_targets import ParsingBatch, compute_parsing_losses
from hairnet.training.pseudo_labels import add_teacher_labels, predict_pseudo_label
from hairnet.training.recipe import DataSource, SegmenterRecipe
from hairnet.training.tasks.base import InferenceFunction, Task, TrainableNetwork

_MAX_OVERSAMPLED_SIZE = 480
_SCENE_SPAN = 0.5  # a source with narrower crops than this is cached at twice the size


@dataclass(frozen=True)
class SegmenterSample:
    """A photo resized to a square that is larger than the input.

    Attributes:
        rgba: H×W×4 uint8. Alpha is the hair mask, so that one warp transforms both.
        parts: H/2×W/2 uint8, as in `ParsingLabels`.
        texture: The uint8 index into `TEXTURE_CLASSES`, or `UNLABELLED`.
    """

    rgba: ImageArray
    parts: ImageArray
    texture: np.uint8


@dataclass(frozen=True)
class _Crop:
    """An example under construction.

    Attributes:
        rgba: H×W×4 uint8, as in `SegmenterSample`.
        labels: H×W×2 uint8 part and texture indices, which must not be interpolated.
    """

    rgba: ImageArray
    labels: ImageArray


class SegmenterTask(Task[SegmenterRecipe, SegmenterSample, ParsingBatch]):
    """Hair segmentation, and with `parse` also parts and textures. It is validated by IoU."""

    corrects_output_bias = True

    @classmethod
    def count_output_channels(cls, recipe: SegmenterRecipe) -> int:
        return PARSER_CHANNEL_COUNT if recipe.parse else 1

    @classmethod
    def load_initial_network(cls, recipe: SegmenterRecipe, model: Model) -> TrainableNetwork:
        """With `parse`, a model of hair alone gains randomly initialised parts and textures."""
        network = super().load_initial_network(recipe, model)
        if not recipe.parse or model.config.outputs == PARSER_CHANNEL_COUNT:
            return network
        parser = build_network(model.config.network, cls.input_channels, PARSER_CHANNEL_COUNT)
        parser_state = parser.state_dict()
        for name, tensor in network.state_dict().items():
            target = parser_state[name]
            (target[: len(tensor)] if name.startswith("head.") else target).copy_(tensor)
        return parser

    def get_sample_loader(
        self, source: DataSource, is_validation: bool
    ) -> Callable[[Sample], SegmenterSample | None]:
        """A source with masks is validated on them alone."""
        if is_validation:
            source = source.model_copy(update={"mask_weight": 1})
        return partial(self.load_sample, source=source)

    def load_sample(
        self, sample: Sample, source: DataSource | None = None
    ) -> SegmenterSample | None:
        source = source or self.recipe.data[0]
        labels = read_parsing_labels(sample, source.dataset, self.recipe.parse)
        if source.portrait:
            if (face := self._locate_face(sample, labels.rgb)) is None:
                return None
            labels = labels.map_planes(lambda plane: crop_portrait(plane, face.frame)[0])
        is_scene = min(source.span or (1,)) < _SCENE_SPAN
        if self.recipe.teacher:
            teacher = self._models.segmenter
            if teacher.config.outputs == PARSER_CHANNEL_COUNT:
                labels = add_teacher_labels(labels, teacher, source.mask_weight)
            elif sample.labels == "none":
                if (pseudo_label := predict_pseudo_label(labels.rgb, self._models)) is None:
                    return None
                labels = labels._replace(
                    hair=to_uint8(pseudo_label), parts=np.full_like(labels.parts, UNLABELLED)
                )
                is_scene = True
        side = self.recipe.sides[-1]
        side = max(side, min(side * 3 // 2, _MAX_OVERSAMPLED_SIZE)) * (2 if is_scene else 1)
        return SegmenterSample(
            np.dstack([resize_image(plane, (side, side)) for plane in (labels.rgb, labels.hair)]),
            _resize_labels(labels.parts, side // 2),
            np.uint8(labels.texture),
        )

    def make_eval_example(self, cached_sample: SegmenterSample) -> ParsingBatch:
        rgba = resize_image(cached_sample.rgba, self.final_input_size)
        parts = np.full(rgba.shape[:2], UNLABELLED, np.uint8)  # the metric covers every pixel
        return _make_example(rgba[..., :3], rgba[..., 3], np.dstack([parts, parts]))

    def make_training_example(
        self, rng: Generator, cached_sample: SegmenterSample, source: DataSource, size: Size
    ) -> ParsingBatch:
        config = self.recipe.augment
        random_value = rng.random()
        if config.extreme_crops and random_value < 0.01:
            zeros = np.zeros(size[::-1], np.uint8)
            return _make_example(generate_noise_image(rng, size), zeros, np.dstack([zeros, zeros]))
        is_detail = config.extreme_crops and random_value < 0.11
        crop = self._sample_crop(rng, cached_sample, source, size, is_detail)
        side = len(crop.rgba)
        if random_value > 1 - config.mosaic:
            for x, y in np.ndindex(2, 2):
                self._paste_sample(rng, crop, x * side // 2, y * side // 2, side // 2)
        elif 0.04 < random_value < 0.2:  # small heads, as in a group photo
            for _ in range(rng.integers(1, 5)):
                tile_side = int(side * sample_log_uniform(rng, (0.11, 0.7)))
                x, y = rng.integers(0, side - tile_side, 2)
                self._paste_sample(rng, crop, x, y, tile_side)
        rgba = crop.rgba
        if config.cover and rng.random() < config.cover:
            rgba = add_occlusion(rng, rgba, self.draw_random_sample(rng)[0].rgba)
            is_known = crop.labels[..., 0] != HAIR_UNLABELLED
            crop.labels[(rgba != crop.rgba).any(2) & is_known] = UNLABELLED
        rgb = np.asarray(cv2.cvtColor(rgba, cv2.COLOR_RGBA2RGB), np.uint8)
        hair_mask = np.ascontiguousarray(rgba[..., 3])
        if config.darken and rng.random() < config.darken:
            skin_mask = np.isin(crop.labels[..., 0], SKIN_PARTS)
            if skin_mask.mean() > 0.01:
                rgb = darken_region(rng, rgb, np.maximum(to_uint8(skin_mask), hair_mask))
        if rng.random() < 0.12 * config.colour:
            rgb = randomise_hair_colour(rng, rgb, hair_mask, config.black_dye)
        return _make_example(jitter_colours(rng, config, rgb), hair_mask, crop.labels)

    def compute_losses(self, outputs: Tensor, batch: ParsingBatch, step: int) -> dict[str, Tensor]:
        """Without `parse`, only the hair channel has a loss, also in a network with more."""
        losses = {"mask": compute_mask_losses(outputs[:, :1], batch)[0].mean()}
        if self.recipe.parse:
            part_loss, texture_loss = compute_parsing_losses(outputs, batch)
            losses["part"] = self.recipe.part_weight * part_loss
            losses["texture"] = self.recipe.texture_weight * texture_loss
        return losses

    def compute_scores(self, outputs: FloatArray, batch: ParsingBatch) -> list[float]:
        return compute_mask_ious(outputs, batch)

    def draw_example(self, example: ParsingBatch) -> tuple[ImageArray, ImageArray]:
        return example.rgb.numpy(), draw_mask_target(example)

    def add_test_time_augmentation(self, run_network: InferenceFunction) -> InferenceFunction:
        return add_flip_augmentation(run_network) if self.recipe.mirror else run_network

    def get_config_fields(self) -> dict[str, Any]:
        return {"mirror": self.recipe.mirror}

    @cached_property
    def _models(self) -> ModelSet:
        """The teacher and the face detector."""
        return ModelSet(segmenter_name=self.recipe.teacher, device=str(self.device))

    def _locate_face(self, sample: Sample, rgb: ImageArray) -> Face | None:
        """Return the face of the sample's 68 keypoints, or else the largest detected face."""
        if sample.scheme != "ibug68":
            return next(iter(find_faces(rgb, self._models, 1)), None)
        points = sample.read_points(get_image_size(rgb))
        anchors = (points[[36, 42, 48]] + points[[39, 45, 54]]) / 2  # eye and mouth corners
        return Face((*points.min(0), *points.max(0)), anchors)

    def _paste_sample(self, rng: Generator, crop: _Crop, x: int, y: int, side: int) -> None:
        """Overwrite the square of `side` pixels at (`x`, `y`) with a random training sample."""
        tile = self._sample_crop(rng, *self.draw_random_sample(rng), (2 * side, 2 * side))
        crop.rgba[y : y + side, x : x + side] = resize_image(tile.rgba, (side, side))
        crop.labels[y : y + side, x : x + side] = _resize_labels(tile.labels, side)

    def _sample_crop(
        self,
        rng: Generator,
        cached_sample: SegmenterSample,
        source: DataSource,
        size: Size,
        is_detail: bool = False,
    ) -> _Crop:
        """Return a random crop. With `is_detail` it is small, and often shows no person."""
        config = self.recipe.augment
        if source.shift is not None:
            config = config.model_copy(update={"shift": source.shift})
        scale = sample_log_uniform(rng, source.span or (0.7, 1.5))
        if is_detail:
            scale *= 0.35
            config = config.model_copy(update={"shift": 0.9})
        elif config.extreme_crops and rng.random() < 0.05:  # lying down, or upside down
            config = config.model_copy(update={"rotation": 12 * config.rotation})
        elif config.extreme_crops and rng.random() < 0.05:
            scale *= rng.uniform(1.3, 2)
        matrix = sample_affine_matrix(rng, config, size, scale, max_log_aspect=0.17)
        if config.free_rotation and rng.random() < config.free_rotation:
            to_centre = make_translation_matrix(*(1 - np.array(size)) / 2)
            rotation_matrix = make_rotation_matrix(rng.uniform(0, 360))
            matrix = matrix @ np.linalg.inv(to_centre) @ rotation_matrix @ to_centre
        border = cv2.BORDER_REFLECT if is_detail or rng.random() < 0.7 else cv2.BORDER_CONSTANT
        to_rgba, to_parts = (
            make_scale_matrix(size, get_image_size(plane)) @ matrix
            for plane in (cached_sample.rgba, cached_sample.parts)
        )
        parts = warp_labels(cached_sample.parts, to_parts, size, border)
        return _Crop(
            warp_image(cached_sample.rgba, to_rgba, size, border),
            np.dstack([parts, np.full_like(parts, cached_sample.texture)]),
        )


def _resize_labels(labels: ImageArray, side: int) -> ImageArray:
    resized = cv2.resize(labels, (side, side), interpolation=cv2.INTER_NEAREST_EXACT)
    return np.asarray(resized, np.uint8)


def _make_example(rgb: ImageArray, hair_mask: ImageArray, labels: ImageArray) -> ParsingBatch:
    """Build an example from H×W×3 `rgb`, H×W `hair_mask`, and `labels` as in `_Crop`."""
    parts, textures = labels.transpose(2, 0, 1)
    valid_mask = to_uint8(parts != HAIR_UNLABELLED)
    return ParsingBatch(*map(to_tensor, (rgb, hair_mask, valid_mask, parts, textures)))
