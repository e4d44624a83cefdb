"""The predictor's task: from the face ellipse alone to that head's hair mask and hair colour."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np
import torch
import torch.nn.functional as F
from numpy.random import Generator
from torch import Tensor

from hairnet.data.samples import Sample
from hairnet.faces.alignment import (
    HEAD_FRAME_SIZE,
    align_hair_mask,
    extract_masked_face,
    has_crown_hair,
)
from hairnet.imaging.image_io import ImageArray
from hairnet.imaging.masks import FloatArray, compute_median_colour, to_uint8
from hairnet.imaging.transforms import (
    Size,
    get_image_size,
    make_scale_matrix,
    resize_image,
    warp_image,
)
from hairnet.models.backends import Network
from hairnet.prediction import channels
from hairnet.training.augmentation import jitter_colours, sample_affine_matrix, sample_log_uniform
from hairnet.training.batch import to_tensor
from hairnet.training.discriminator import PatchDiscriminator
from hairnet.training.haircut_clusters import HaircutClusters
from hairnet.training.mask_targets import (
    MaskBatch,
    compute_mask_ious,
    compute_mask_losses,
    draw_mask_target,
    resize_to_loss_resolution,
)
from hairnet.training.parsing_labels import UNLABELLED, crop_portrait, get_texture_label
from hairnet.training.pseudo_labels import load_parsing_teacher, predict_parsing
from hairnet.training.recipe import DataSource, PredictorRecipe
from hairnet.training.tasks.base import AdversarialTask, TrainableNetwork

_MIN_CALIBRATION_FACE_COUNT = 100
_CLUSTERING_EXAMPLE_COUNT = 1500


@dataclass(frozen=True)
class PredictorSample:
    """A head in the head frame, at 1.5 times the input size.

    Attributes:
        rgb: The H×W×3 uint8 image.
        masks: H×W×2 uint8: the hair mask and the valid mask, which one warp transforms together.
        texture: The uint8 index into `TEXTURE_CLASSES`, or `UNLABELLED`.
    """

    rgb: ImageArray
    masks: ImageArray
    texture: np.uint8


@dataclass(frozen=True)
class PredictorBatch(MaskBatch):
    """A `MaskBatch` in the head frame, whose `rgb` shows only the face ellipse.

    Attributes:
        hair_rgb: N×3 uint8 hair colours.
        texture: N uint8 labels, as in `PredictorSample`.
    """

    hair_rgb: Tensor
    texture: Tensor


class PredictorTask(AdversarialTask[PredictorRecipe, PredictorSample, PredictorBatch]):
    """A consensus mask, and several style masks under a winner-takes-all loss."""

    corrects_output_bias = True

    @classmethod
    def count_output_channels(cls, recipe: PredictorRecipe) -> int:
        return channels.TEXTURES.stop if recipe.teacher else channels.TEXTURES.start

    def get_sample_loader(
        self, source: DataSource, is_validation: bool
    ) -> Callable[[Sample], PredictorSample | None]:
        teacher = load_parsing_teacher(self.recipe.teacher, str(self.device))
        return partial(self.load_sample, dataset=source.dataset, teacher=teacher)

    def load_sample(
        self, sample: Sample, dataset: str | None = None, teacher: Network | None = None
    ) -> PredictorSample | None:
        """Skip bald and covered heads, so that every prediction is a hairstyle."""
        if sample.face is None:
            return None
        rgb, mask = sample.read()
        hair_mask, valid_mask = align_hair_mask(mask, sample.face, sample.bystanders)
        if not has_crown_hair(hair_mask):
            return None
        texture = get_texture_label(dataset, sample.key)
        if teacher and texture == UNLABELLED:
            portrait, _ = crop_portrait(rgb, sample.face.frame)
            texture = int(predict_parsing(portrait, teacher).texture_probabilities.argmax())
        size = self.get_input_size(self.recipe.sides[-1] * 3 // 2)
        return PredictorSample(
            rgb=warp_image(rgb, sample.face.frame @ make_scale_matrix(size, HEAD_FRAME_SIZE), size),
            masks=np.dstack(
                [resize_image(to_uint8(plane), size) for plane in (hair_mask, valid_mask)]
            ),
            texture=np.uint8(texture),
        )

    def make_eval_example(self, cached_sample: PredictorSample) -> PredictorBatch:
        return _make_example(
            cached_sample.rgb, cached_sample.masks, cached_sample.texture, self.final_input_size
        )

    def make_training_example(
        self, rng: Generator, cached_sample: PredictorSample, source: DataSource, size: Size
    ) -> PredictorBatch:
        config = self.recipe.augment
        scale = sample_log_uniform(rng, source.span or (0.96, 1.04))
        affine_matrix = sample_affine_matrix(rng, config, size, scale, max_log_aspect=0.04)
        output_to_input = make_scale_matrix(size, get_image_size(cached_sample.rgb)) @ affine_matrix
        rgb = warp_image(cached_sample.rgb, output_to_input, size)
        masks = warp_image(cached_sample.masks, output_to_input, size)
        return _make_example(jitter_colours(rng, config, rgb), masks, cached_sample.texture, size)

    def create_discriminator(self) -> PatchDiscriminator:
        return PatchDiscriminator((1, 16, 32, 64))

    def compute_losses(
        self, outputs: Tensor, batch: PredictorBatch, step: int
    ) -> dict[str, Tensor]:
        """Each head trains one style: that with the least Dice loss plus cluster distance."""
        consensus_losses, _ = compute_mask_losses(outputs[:, channels.CONSENSUS, None], batch)
        style_losses, dice_losses = compute_mask_losses(outputs[:, channels.STYLES], batch)
        cluster_distances = torch.from_numpy(self._clusters.compute_distances(batch))
        if step > self.recipe.steps / 3:
            cluster_distances *= self.recipe.late_cluster_weight
        winners = (dice_losses + cluster_distances.to(dice_losses)).argmin(1)
        rows = torch.arange(len(batch))
        pooled = outputs.float().mean((2, 3))
        colour_errors = (pooled[:, channels.COLOUR].sigmoid() - batch.hair_rgb / 255).abs()
        likelihood_loss = F.cross_entropy(pooled[:, channels.LIKELIHOODS], dice_losses.argmin(1))
        winner_logits, hair_mask, valid_mask = resize_to_loss_resolution(
            outputs[:, channels.STYLES][rows, winners, None], batch
        )
        adversarial_loss = self.compute_adversarial_loss(
            step, [hair_mask * valid_mask], [winner_logits.sigmoid() * valid_mask]
        )
        losses = {
            "consensus": consensus_losses.mean(),
            "style": 2 * style_losses[rows, winners].mean(),
            "colour": colour_errors.mean(),
            "likelihood": 0.1 * likelihood_loss,
            **adversarial_loss,
        }
        if outputs.shape[1] == channels.TEXTURES.stop:
            texture_losses = F.cross_entropy(
                pooled[:, channels.TEXTURES],
                batch.texture.long(),
                ignore_index=UNLABELLED,
                reduction="none",
            )
            losses["texture"] = 0.1 * texture_losses.mean()
        return losses

    def compute_scores(self, outputs: FloatArray, batch: PredictorBatch) -> list[float]:
        """Return the IoU of each consensus mask."""
        return compute_mask_ious(outputs, batch)

    def draw_example(self, example: PredictorBatch) -> tuple[ImageArray, ImageArray]:
        return example.rgb.numpy(), draw_mask_target(example)

    def calibrate_network(self, network: TrainableNetwork) -> None:
        """Fit a temperature and a bias of the style likelihoods on the validation faces."""
        logits = []
        best_styles = []
        weights: list[float] = []
        for cached in self.sources:
            for batch in self.iterate_validation_batches(cached):
                with torch.no_grad():
                    outputs = network(*batch.get_inputs())
                logits.append(outputs[:, channels.LIKELIHOODS].mean((2, 3)))
                _, dice_losses = compute_mask_losses(outputs[:, channels.STYLES], batch)
                best_styles.append(dice_losses.argmin(1))
                weights += [cached.source.weight / len(cached.validation)] * len(batch)
        if len(weights) < _MIN_CALIBRATION_FACE_COUNT:
            return
        scale, bias = _fit_scale_and_bias(
            torch.cat(logits), torch.cat(best_styles), torch.tensor(weights)
        )
        with torch.no_grad():
            kernels, biases = (
                p[channels.LIKELIHOODS] for p in network.get_submodule("head").parameters()
            )
            kernels.mul_(scale)
            biases.mul_(scale).add_(bias)

    @cached_property
    def _clusters(self) -> HaircutClusters:
        examples = list(self.sample_calibration_examples(_CLUSTERING_EXAMPLE_COUNT))
        return HaircutClusters(PredictorBatch.stack_examples(examples))


def _fit_scale_and_bias(logits: Tensor, labels: Tensor, weights: Tensor) -> tuple[Tensor, Tensor]:
    """Minimise the weighted cross-entropy of `logits * scale + bias`.

    Args:
        logits: N×K float32 class logits.
        labels: N int64 class indices.
        weights: N float32 example weights.

    Returns:
        The scalar scale and the K biases.
    """
    scale = torch.ones((), requires_grad=True)
    bias = torch.zeros_like(logits[0], requires_grad=True)
    optimiser = torch.optim.Adam([scale, bias], 0.02)
    for _ in range(200):
        losses = F.cross_entropy(logits * scale + bias, labels, reduction="none")
        optimiser.zero_grad()
        (losses @ weights / weights.sum() + 0.01 * bias @ bias).backward()
        optimiser.step()
    return scale, bias


def _make_example(
    rgb: ImageArray, masks: ImageArray, texture: np.uint8, size: Size
) -> PredictorBatch:
    """Build an example of `size` from arrays with the layout of `PredictorSample`."""
    colour = compute_median_colour(rgb[::2, ::2], masks[::2, ::2, 0] > 127)
    masks = resize_image(masks, size)
    return PredictorBatch(
        rgb=to_tensor(
            extract_masked_face(rgb, make_scale_matrix(HEAD_FRAME_SIZE, get_image_size(rgb)), size)
        ),
        hair_mask=to_tensor(masks[..., 0]),
        valid_mask=to_tensor(masks[..., 1]),
        hair_rgb=to_tensor(np.full(3, 0 if colour is None else colour, np.uint8)),
        texture=torch.tensor(texture, dtype=torch.uint8),
    )
