"""The generator's task: to reconstruct a portrait from a description of its erased hair."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import cv2
import numpy as np
import torch
import torch.nn.functional as F
from numpy.random import Generator
from torch import Tensor

from hairnet.core.caching import cached_property
from hairnet.data.samples import Sample
from hairnet.faces.alignment import HEAD_FRAME_SIZE
from hairnet.imaging.hair_guide import DETAIL_SCALES, LAYOUT_SCALES
from hairnet.imaging.image_io import ImageArray
from hairnet.imaging.masks import FloatArray, to_uint8
from hairnet.imaging.transforms import (
    Size,
    Transform,
    get_image_size,
    get_transform_scale,
    limit_image_size,
    make_scale_matrix,
    make_translation_matrix,
)
from hairnet.models.backends import Network
from hairnet.models.channels import TEXTURE_CLASSES
from hairnet.models.config import Architecture
from hairnet.models.generator_network import Generator as GeneratorNetwork
from hairnet.models.generator_network import GeneratorOutput, load_generator
from hairnet.models.registry import Model
from hairnet.training import generator_losses
from hairnet.training.augmentation import (
    randomise_hair_colour,
    sample_affine_matrix,
)
from hairnet.training.generator_examples import (
    HAT_PART,
    Canvas,
    GeneratorBatch,
    GeneratorSample,
    make_centred_view,
    make_detail_example,
    make_layout_example,
)
from hairnet.training.loader import BatchDataset
from hairnet.training.optimiser import compute_rate_factor
from hairnet.training.parsing_labels import (
    UNLABELLED,
    ParsingLabels,
    crop_portrait,
    read_parsing_labels,
    warp_labels,
)
from hairnet.training.precision import autocast_bfloat16
from hairnet.training.pseudo_labels import add_teacher_labels, load_parsing_teacher
from hairnet.training.recipe import DataSource, GeneratorRecipe
from hairnet.training.sources import SourceSplits
from hairnet.training.tasks.base import CPU, Task, TrainableNetwork
from hairnet.visualisation.overlays import overlay_mask

_DEFAULT_ARCHITECTURE = Architecture(encoder="none", neck=64, widths=(32, 48, 80, 112, 144))
_ADVERSARIAL_DELAY_STEPS, _ADVERSARIAL_RAMP_STEPS = 200, 200
_FEATURE_CROP_FRACTION = 0.7  # of the side; VGG takes most of the time of a step
_PORTRAIT_SIDE = 640
_STATISTICS_BATCH_COUNT = 60
_MAX_HAT_FRACTION = 0.004  # of the head frame
_MIN_SAMPLING_WEIGHT = 1e-3  # a source with no suitable photo is sampled uniformly


class GeneratorTask(Task[GeneratorRecipe, GeneratorSample, GeneratorBatch]):
    """Inpainting with pixel, perceptual and adversarial losses, validated by PSNR."""

    discriminator: generator_losses.FeatureDiscriminator

    def __init__(
        self,
        recipe: GeneratorRecipe,
        splits: list[SourceSplits],
        cache_directory: Path,
        device: torch.device = CPU,
    ) -> None:
        super().__init__(recipe, splits, cache_directory, device)
        self.discriminator = generator_losses.FeatureDiscriminator()
        source_weights = [cached.source.weight for cached in self.sources]
        detail_weights = [c.source.detail_weight or c.source.weight for c in self.sources]
        self._layout_probabilities = self._compute_probabilities("layout_weight", source_weights)
        self._detail_probabilities = self._compute_probabilities("detail_weight", detail_weights)
        self._occluder_probabilities = self._compute_probabilities(
            "occluder_weight", source_weights
        )

    @classmethod
    def count_output_channels(cls, recipe: GeneratorRecipe) -> int:
        return 3

    @classmethod
    def get_architecture(cls, recipe: GeneratorRecipe) -> Architecture:
        return recipe.network or _DEFAULT_ARCHITECTURE

    @classmethod
    def create_network(cls, recipe: GeneratorRecipe, pretrained: bool) -> GeneratorNetwork:
        architecture = cls.get_architecture(recipe)
        return GeneratorNetwork(architecture.widths, architecture.neck, pretrained)

    @classmethod
    def load_initial_network(cls, recipe: GeneratorRecipe, model: Model) -> GeneratorNetwork:
        cls.check_initial_architecture(recipe, model)
        return load_generator(model)

    def get_sample_loader(
        self, source: DataSource, is_validation: bool
    ) -> Callable[[Sample], GeneratorSample | None]:
        teacher = load_parsing_teacher(self.recipe.teacher, str(self.device))
        return partial(self.load_sample, source=source, teacher=teacher)

    def load_sample(
        self, sample: Sample, source: DataSource | None = None, teacher: Network | None = None
    ) -> GeneratorSample | None:
        if sample.face is None:
            return None
        source = source or self.recipe.data[0]
        head_to_photo = sample.face.frame
        labels = read_parsing_labels(sample, source.dataset)
        _, head_to_crop = crop_portrait(labels.hair, head_to_photo)
        labels = labels.map_planes(lambda plane: crop_portrait(plane, head_to_photo)[0])
        if teacher:
            labels = add_teacher_labels(labels, teacher, source.mask_weight)
        return _make_sample(labels, head_to_crop, _PORTRAIT_SIDE)

    def draw_random_sample(self, rng: Generator) -> tuple[GeneratorSample, DataSource]:
        return self._draw_weighted_sample(rng, self._layout_probabilities)

    def make_eval_example(self, cached_sample: GeneratorSample) -> GeneratorBatch:
        rng = np.random.default_rng(cached_sample.padded_rgba[9, 9])  # a fixed seed for each photo
        size = self.final_input_size
        canvas = cached_sample.warp_to_canvas(make_centred_view(size, LAYOUT_SCALES[0]), size)
        occluder_mask = np.zeros_like(canvas.valid_mask)
        return make_layout_example(rng, canvas, cached_sample.texture, occluder_mask)

    def make_training_example(
        self, rng: Generator, cached_sample: GeneratorSample, source: DataSource, size: Size
    ) -> GeneratorBatch:
        """Return a view of `cached_sample`'s whole head, or as often a crop of a sharp photo."""
        if rng.random() < 0.5:
            sample, source = self._draw_weighted_sample(rng, self._detail_probabilities)
            canvas_size = 2 * size[0], 2 * size[1]
            view = self._sample_view(rng, source, canvas_size, DETAIL_SCALES, max_descent=29)
            canvas = self._augment_colours(rng, sample.warp_to_canvas(view, canvas_size))
            return make_detail_example(rng, canvas, sample.texture, size)
        view = self._sample_view(rng, source, size, LAYOUT_SCALES, max_descent=74)
        canvas = self._augment_colours(rng, cached_sample.warp_to_canvas(view, size))
        occluder_mask = np.zeros_like(canvas.valid_mask)
        if rng.random() < 0.9:
            occluder, _ = self._draw_weighted_sample(rng, self._occluder_probabilities)
            occluder_mask = occluder.warp_occluder(view, size)
        return make_layout_example(rng, canvas, cached_sample.texture, occluder_mask)

    def compute_losses(
        self, outputs: GeneratorOutput, batch: GeneratorBatch, step: int
    ) -> dict[str, Tensor]:
        """Update the discriminator too, once the adversarial loss has a weight."""
        generated = torch.lerp(batch.rgb, outputs.rgb, batch.inpaint_mask)
        planes = torch.cat([batch.target_hair, batch.inpaint_mask, batch.rgb], 1)
        generated_crops, crops = _crop_randomly(generated, planes)
        hair_crops, mask_crops, real_crops = crops[:, :1], crops[:, 1:2], crops[:, 2:]
        with autocast_bfloat16(generated.device):
            real_features, features = self._feature_network(real_crops, generated_crops)
        losses = {
            "pixel": 4
            * generator_losses.compute_pixel_loss(generated, batch.rgb, batch.target_hair),
            "feature": generator_losses.compute_feature_loss(features, real_features, hair_crops),
            "part": generator_losses.compute_part_loss(
                outputs.part_logits, batch.target_parts, batch.inpaint_mask
            ),
            "hair": 0.3
            * F.binary_cross_entropy_with_logits(outputs.hair_logits, batch.target_hair),
        }
        ramp = min(1, max(0, step - _ADVERSARIAL_DELAY_STEPS) / _ADVERSARIAL_RAMP_STEPS)
        if weight := ramp * self.recipe.adversarial:
            self._update_discriminator(real_features, features, mask_crops, step)
            with autocast_bfloat16(generated.device):
                losses["adversarial"] = weight * self.discriminator.compute_loss(
                    features, mask_crops, lambda logits: F.softplus(-logits)
                )
        return losses

    def compute_scores(self, outputs: FloatArray, batch: GeneratorBatch) -> list[float]:
        """Return the PSNR in decibels inside the inpainting mask, of each example that has one."""
        errors = ((outputs.clip(0, 1) - batch.rgb.numpy()) ** 2).mean(1)
        masks = batch.inpaint_mask.numpy()[:, 0] > 0
        return [
            float(-10 * np.log10(error[mask].mean()))
            for error, mask in zip(errors, masks, strict=True)
            if mask.any()
        ]

    def draw_example(self, example: GeneratorBatch) -> tuple[ImageArray, ImageArray]:
        target = to_uint8(example.rgb.permute(1, 2, 0).numpy())
        erased = np.where(example.inpaint_mask[0, ..., None].numpy() > 0, np.uint8(128), target)
        return overlay_mask(erased, example.hair_mask[0].numpy() > 0), target

    def calibrate_network(self, network: TrainableNetwork) -> None:
        """Measure the batch norm statistics of the averaged weights."""
        if self.recipe.keep_statistics:
            return
        dataset = BatchDataset(self)
        norms = [module for module in network.modules() if isinstance(module, torch.nn.BatchNorm2d)]
        for norm in norms:
            norm.momentum = 0.04
        network.to(self.device).train()
        with torch.no_grad():
            for index in range(len(dataset))[-_STATISTICS_BATCH_COUNT:]:
                network(*dataset[index].to(self.device).get_inputs())
        network.cpu().eval()

    @cached_property
    def _feature_network(self) -> generator_losses.FeatureNetwork:
        return generator_losses.FeatureNetwork().to(self.device)

    def _compute_probabilities(self, field: str, source_weights: list[float]) -> list[np.ndarray]:
        """Return, for each source, the probabilities of its training samples.

        They are proportional to the samples' `field`, and sum to the source's normalised weight.
        """
        weights = [np.array([getattr(s, field) for s in cached.train]) for cached in self.sources]
        return [
            values / values.sum() * source_weight / sum(source_weights)
            for values, source_weight in zip(weights, source_weights, strict=True)
        ]

    def _draw_weighted_sample(
        self, rng: Generator, probabilities: list[np.ndarray]
    ) -> tuple[GeneratorSample, DataSource]:
        totals = [values.sum() for values in probabilities]
        source_index = rng.choice(len(totals), p=totals)
        cached = self.sources[source_index]
        index = rng.choice(len(cached.train), p=probabilities[source_index] / totals[source_index])
        return cached.train[index], cached.source

    def _sample_view(
        self,
        rng: Generator,
        source: DataSource,
        size: Size,
        scales: tuple[float, float],
        max_descent: float,
    ) -> Transform:
        """Return a random map from a canvas of `size` to the head frame, at one of `scales`.

        That of a `portrait` source moves up to `max_descent` head-frame pixels to the shoulders.
        """
        config = self.recipe.augment
        if source.shift is not None:
            config = config.model_copy(update={"shift": source.shift})
        view = make_centred_view(size, rng.uniform(*scales))
        descent = rng.uniform(0, max_descent) if source.portrait else 0
        return (
            make_translation_matrix(0, descent) @ view @ sample_affine_matrix(rng, config, size, 1)
        )

    def _augment_colours(self, rng: Generator, canvas: Canvas) -> Canvas:
        if rng.random() >= 0.06 * self.recipe.augment.colour:
            return canvas
        return canvas._replace(rgb=randomise_hair_colour(rng, canvas.rgb, to_uint8(canvas.hair)))

    def _update_discriminator(
        self, real: list[Tensor], generated: list[Tensor], mask: Tensor, step: int
    ) -> None:
        """Take one step on the hinge loss of the two results of `FeatureNetwork`, under `mask`."""
        discriminator = self.discriminator.requires_grad_(True)
        with autocast_bfloat16(mask.device):
            real_loss = discriminator.compute_loss(real, mask, lambda logits: F.relu(1 - logits))
            generated_loss = discriminator.compute_loss(
                [x.detach() for x in generated], mask, lambda logits: F.relu(1 + logits)
            )
        rate_factor = max(0.3, compute_rate_factor(step - 1, self.recipe))
        (group,) = discriminator.optimiser.param_groups
        group["lr"] = generator_losses.DISCRIMINATOR_LEARNING_RATE * rate_factor
        discriminator.optimiser.zero_grad()
        (real_loss + generated_loss).backward()
        discriminator.optimiser.step()
        discriminator.requires_grad_(False)


def _crop_randomly(*batches: Tensor) -> list[Tensor]:
    """Cut one random square for each example, the same from each of the N×C×H×W `batches`."""
    count, _, height, width = batches[0].shape
    side = 8 * round(_FEATURE_CROP_FRACTION * min(height, width) / 8)
    tops, lefts = (torch.randint(length - side + 1, (count,)) for length in (height, width))
    return [
        torch.stack(
            [
                planes[:, top : top + side, left : left + side]
                for planes, top, left in zip(batch, tops.tolist(), lefts.tolist(), strict=True)
            ]
        )
        for batch in batches
    ]


def _make_sample(labels: ParsingLabels, head_to_crop: Transform, side: int) -> GeneratorSample:
    """Pad a portrait to `side` pixels, shrinking it if need be, and compute its sampling weights.

    Layout views favour short hair, which shows ears and neck. Detail crops favour sharp photos and
    coily hair. A head with a hat is only an occluder, since the network would otherwise generate
    hats.
    """
    rgba = limit_image_size(np.dstack([labels.rgb, labels.hair]), side)
    width, height = size = get_image_size(rgba)
    parts = cv2.resize(labels.parts, size, interpolation=cv2.INTER_NEAREST_EXACT)
    head_to_portrait = make_scale_matrix(get_image_size(labels.rgb), size) @ head_to_crop
    head_hair, head_parts = (
        warp_labels(plane, head_to_crop, HEAD_FRAME_SIZE, cv2.BORDER_REPLICATE)
        for plane in (labels.hair, labels.parts)
    )
    has_hat = ((head_parts == HAT_PART) & (head_hair < 128)).mean() > _MAX_HAT_FRACTION
    lower_hair_fraction = head_hair[140:].mean() / 255  # below the eyes
    scale = get_transform_scale(head_to_portrait)
    layout_weight = (scale > LAYOUT_SCALES[0]) * (3.5 if lower_hair_fraction < 0.02 else 1)
    detail_weight = np.clip(scale - 1.4, 0, 0.8) * (head_hair.mean() / 255 > 0.03)
    texture = np.full(len(TEXTURE_CLASSES), 1 / len(TEXTURE_CLASSES), np.float32)
    if labels.texture != UNLABELLED:  # otherwise the guide alone gives the texture
        texture *= 0.1
        texture[labels.texture] += 0.9
        detail_weight *= 2 if TEXTURE_CLASSES[labels.texture] == "coily" else 1
    hat_factor = 1e-9 if has_hat else 1
    padding = ((0, side - height), (0, side - width))
    return GeneratorSample(
        padded_rgba=np.pad(rgba, (*padding, (0, 0))),
        padded_parts=np.pad(parts, padding).astype(np.uint8),
        size=np.array(size),
        head_to_portrait=head_to_portrait,
        texture=texture,
        layout_weight=np.float64(hat_factor * max(layout_weight, _MIN_SAMPLING_WEIGHT)),
        detail_weight=np.float64(hat_factor * max(detail_weight, _MIN_SAMPLING_WEIGHT)),
        occluder_weight=np.float64(
            1 if has_hat or lower_hair_fraction > 0.05 else _MIN_SAMPLING_WEIGHT
        ),
    )
