"""The batch type, losses and metric that the tasks with a hair mask as target share."""

from dataclasses import dataclass

import torch
import torch.nn.functional as F
from torch import Tensor

from hairnet.evaluation.metrics import compute_overlap
from hairnet.imaging.image_io import ImageArray
from hairnet.imaging.masks import FloatArray
from hairnet.training.batch import Batch
from hairnet.visualisation.overlays import overlay_mask

_DICE_SMOOTHING = 0.003  # as a fraction of the pixels; an empty target can then have zero loss


@dataclass(frozen=True)
class MaskBatch(Batch):
    """Images with their hair masks.

    Attributes:
        rgb: N×H×W×3 uint8 network inputs.
        hair_mask: N×H×W uint8 hair coverage, from 0 to 255.
        valid_mask: N×H×W uint8 loss weights, 255 where `hair_mask` is known and 0 elsewhere.
    """

    rgb: Tensor
    hair_mask: Tensor
    valid_mask: Tensor

    def get_inputs(self) -> tuple[Tensor, ...]:
        return (self.rgb,)


def resize_to_loss_resolution(logits: Tensor, batch: MaskBatch) -> tuple[Tensor, Tensor, Tensor]:
    """Resize N×C×h×w logits and the masks of `batch` to half of the input size.

    Returns:
        The float32 logits, then the hair mask and the valid mask as N×1×H/2×W/2 float32 in 0..1.
    """
    hair_mask = F.avg_pool2d(batch.hair_mask[:, None] / 255, 2)
    valid_mask = F.avg_pool2d(batch.valid_mask[:, None] / 255, 2)
    resized_logits = F.interpolate(logits.float(), hair_mask.shape[2:], mode="bilinear")
    return resized_logits, hair_mask, valid_mask


def compute_mask_losses(logits: Tensor, batch: MaskBatch) -> tuple[Tensor, Tensor]:
    """Compare each channel of N×C×h×w hair logits with the hair mask, over the valid pixels.

    Returns:
        The N×C sums of binary cross-entropy and Dice loss, and the N×C Dice losses alone.
    """
    logits, target, valid_mask = resize_to_loss_resolution(logits, batch)
    cross_entropy = F.binary_cross_entropy_with_logits(
        logits, target.expand_as(logits), reduction="none"
    )
    prediction = logits.sigmoid() * valid_mask
    target = target * valid_mask
    smoothing = target[0].numel() * _DICE_SMOOTHING
    intersection = (prediction * target).sum((2, 3))
    total = (prediction**2 + target**2).sum((2, 3))
    dice = 1 - (2 * intersection + smoothing) / (total + smoothing)
    return (cross_entropy * valid_mask).mean((2, 3)) + dice, dice


def compute_mask_ious(logits: FloatArray, batch: MaskBatch) -> list[float]:
    """Return each example's IoU for channel 0 of N×C×h×w logits, over the valid input pixels."""
    hair_logits = torch.from_numpy(logits)[:, :1]
    resized_logits = F.interpolate(hair_logits, batch.rgb.shape[1:3], mode="bilinear")[:, 0]
    valid_masks = batch.valid_mask.numpy() > 127
    predictions = (resized_logits.numpy() > 0) & valid_masks
    targets = (batch.hair_mask.numpy() > 127) & valid_masks
    return [compute_overlap(*pair).iou for pair in zip(predictions, targets, strict=True)]


def draw_mask_target(example: MaskBatch) -> ImageArray:
    """Return the H×W×3 input of one example with the hair overlaid and invalid pixels grey."""
    image = overlay_mask(example.rgb.numpy(), example.hair_mask.numpy() > 127)
    image[example.valid_mask.numpy() < 128] = 128
    return image
