"""Online distillation: a teacher segmenter labels every augmented batch of the student."""

from dataclasses import replace
from pathlib import Path

import torch
import torch.nn.functional as F
from torch import Tensor

from hairnet.models.architectures import load_network
from hairnet.models.registry import load_model
from hairnet.training.parsing_targets import ParsingBatch
from hairnet.training.precision import autocast_bfloat16
from hairnet.training.recipe import SegmenterRecipe
from hairnet.training.sources import SourceSplits
from hairnet.training.tasks.base import CPU
from hairnet.training.tasks.segmenter import SegmenterTask


class DistillationTask(SegmenterTask):
    """Photos need no masks. Existing masks serve only hair colour augmentation and validation."""

    def __init__(
        self,
        recipe: SegmenterRecipe,
        splits: list[SourceSplits],
        cache_directory: Path,
        device: torch.device = CPU,
    ) -> None:
        teacher_model = load_model(str(recipe.distil), "segmenter")
        self._teacher = load_network(teacher_model).eval()
        self._teacher_input_side = teacher_model.config.input_size[0]
        super().__init__(recipe, splits, cache_directory, device)

    def compute_losses(self, outputs: Tensor, batch: ParsingBatch, step: int) -> dict[str, Tensor]:
        teacher_batch = replace(
            batch,
            hair_mask=self._predict_teacher_masks(batch.rgb),
            valid_mask=torch.full_like(batch.valid_mask, 255),
        )
        return super().compute_losses(outputs, teacher_batch, step)

    @torch.no_grad()
    def _predict_teacher_masks(self, rgb: Tensor) -> Tensor:
        """Return N×H×W uint8 hair probabilities, from 0 to 255, for N×H×W×3 uint8 images."""
        if self._teacher.mean.device != rgb.device:
            self._teacher.to(rgb.device)
        images = rgb.permute(0, 3, 1, 2).float()
        images = F.interpolate(images, self._teacher_input_side, mode="bilinear")
        with autocast_bfloat16(rgb.device):
            logits = self._teacher(images.permute(0, 2, 3, 1))
        probabilities = F.interpolate(
            logits[:, :1].float(), rgb.shape[1:3], mode="bilinear"
        ).sigmoid()
        return (255 * probabilities[:, 0]).round().byte()
