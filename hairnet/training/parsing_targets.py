"""The batch type and the part and texture losses of a segmenter that parses heads."""

from dataclasses import dataclass

import torch
import torch.nn.functional as F
from torch import Tensor

from hairnet.models.channels import PART_CHANNELS, TEXTURE_CHANNELS
from hairnet.training.mask_targets import MaskBatch, resize_to_loss_resolution
from hairnet.training.parsing_labels import HAIR_UNLABELLED

_IGNORED_INDEX = -100  # torch's default


@dataclass(frozen=True)
class ParsingBatch(MaskBatch):
    """A `MaskBatch` with a part and a texture for each pixel, since a mosaic mixes photos.

    Attributes:
        parts: N×H×W uint8, as in `ParsingLabels`.
        textures: N×H×W uint8 indices into `TEXTURE_CLASSES`, or `UNLABELLED`.
    """

    parts: Tensor
    textures: Tensor


def compute_parsing_losses(logits: Tensor, batch: ParsingBatch) -> tuple[Tensor, Tensor]:
    """Return the cross-entropy of parts outside the hair, and that of textures inside it.

    Args:
        logits: N×13×h×w segmenter outputs.
        batch: The targets. Where it has no hair label, the predicted hair weights the textures.
    """
    logits, hair, valid_mask = resize_to_loss_resolution(logits, batch)
    parts, textures = (to_class_targets(x[:, ::2, ::2]) for x in (batch.parts, batch.textures))
    part_losses = F.cross_entropy(logits[:, PART_CHANNELS], parts, reduction="none")
    texture_losses = F.cross_entropy(
        logits[:, TEXTURE_CHANNELS], textures, reduction="none", label_smoothing=0.1
    )
    texture_weights = torch.lerp(logits[:, :1].detach().sigmoid(), hair, valid_mask)
    return (part_losses * (1 - hair[:, 0])).mean(), (texture_losses * texture_weights[:, 0]).mean()


def to_class_targets(labels: Tensor) -> Tensor:
    """Convert uint8 labels to int64 targets, of which cross-entropy ignores the unlabelled."""
    return torch.where(labels < HAIR_UNLABELLED, labels.long(), _IGNORED_INDEX)
