"""The generator's losses, their frozen VGG-16, and the discriminator on its features."""

from collections.abc import Callable
from typing import Any

import timm
import torch
import torch.nn.functional as F
from timm.data.constants import IMAGENET_DEFAULT_MEAN, IMAGENET_DEFAULT_STD
from torch import Tensor, nn
from torch.nn.utils.parametrizations import spectral_norm

from hairnet.core.errors import RecipeError
from hairnet.models.channels import PART_NAMES
from hairnet.training.discriminator import Discriminator
from hairnet.training.parsing_targets import to_class_targets

DISCRIMINATOR_LEARNING_RATE = 6e-4
_VGG_LAYERS = (3, 8, 13)  # relu1_2, relu2_2 and relu3_2
_POOL_SIZES = (8, 4, 4)  # in cells of each of `_VGG_LAYERS`
_PART_WEIGHTS = [{"ear": 2.0, "neck": 1.2}.get(name, 1.0) for name in PART_NAMES]


class FeatureNetwork(nn.Module):
    """The first layers of a frozen VGG-16."""

    def __init__(self) -> None:
        super().__init__()
        try:
            vgg: Any = timm.create_model("vgg16.tv_in1k", pretrained=True)
        except (RuntimeError, OSError) as error:
            raise RecipeError(
                f"cannot download VGG-16 for the losses ({type(error).__name__})"
            ) from None
        self._layers = vgg.features[: _VGG_LAYERS[-1] + 1]
        self.eval().requires_grad_(False)

    def forward(self, real: Tensor, generated: Tensor) -> tuple[list[Tensor], list[Tensor]]:
        """Return three feature maps for each of two N×3×H×W batches of images in 0..1.

        They have 64, 128 and 256 channels, at strides 1, 2 and 4. Each is divided by the mean
        activation of `real` in its layer.
        """
        real_features = self._extract_features(real)
        scales = [x[..., ::4, ::4].mean() for x in real_features]
        generated_features = self._extract_features(generated)
        return (
            [x / scale for x, scale in zip(real_features, scales, strict=True)],
            [x / scale for x, scale in zip(generated_features, scales, strict=True)],
        )

    def _extract_features(self, rgb: Tensor) -> list[Tensor]:
        mean, deviation = rgb.new_tensor([IMAGENET_DEFAULT_MEAN, IMAGENET_DEFAULT_STD])
        activations = (rgb - mean[:, None, None]) / deviation[:, None, None]
        activations = activations.contiguous(memory_format=torch.channels_last)
        features = []
        for index, layer in enumerate(self._layers):
            activations = layer(activations)
            if index in _VGG_LAYERS:
                features.append(activations)
        return features


class FeatureDiscriminator(Discriminator):
    """A small convolutional head on each of the two deeper maps of `FeatureNetwork`."""

    def __init__(self) -> None:
        super().__init__()
        self.heads = nn.ModuleList(
            [
                nn.Sequential(
                    _make_layer(128, 48, 4, 2), _make_layer(48, 64, 3), nn.Conv2d(64, 1, 1)
                ),
                nn.Sequential(
                    _make_layer(256, 64, 1),
                    _make_layer(64, 96, 4, 2),
                    _make_layer(96, 96, 3),
                    nn.Conv2d(96, 1, 1),
                ),
            ]
        )
        self.optimiser = torch.optim.Adam(
            self.parameters(), DISCRIMINATOR_LEARNING_RATE, betas=(0.0, 0.99)
        )

    def compute_loss(
        self, features: list[Tensor], mask: Tensor, loss_function: Callable[[Tensor], Tensor]
    ) -> Tensor:
        """Return the mean of `loss_function` over the patch logits, where positive means real.

        Args:
            features: One result of `FeatureNetwork`.
            mask: N×1×H×W, the weight of each pixel.
            loss_function: An elementwise function of the logits.
        """
        losses = []
        for head, feature_map in zip(self.heads, features[1:], strict=True):
            logits = head(feature_map / 2).float()
            weights = _pool_to_size(mask, logits)
            losses.append((loss_function(logits) * weights).sum() / (weights.sum() + 1))
        return torch.stack(losses).mean()


def compute_pixel_loss(generated: Tensor, real: Tensor, hair: Tensor) -> Tensor:
    """Return the L1 distance of 4×4 means, of pixels outside the hair, and of 8×8 mean chroma.

    Args:
        generated: N×3×H×W in 0..1.
        real: The target images, of the same shape.
        hair: N×1×H×W hair coverage.
    """
    errors = generated - real
    return (
        F.avg_pool2d(errors, 4).abs().mean()
        + (errors.abs() * (1 - hair)).mean()
        + F.avg_pool2d(errors - errors.mean(1, keepdim=True), 8).abs().mean()
    )


def compute_feature_loss(generated: list[Tensor], real: list[Tensor], hair: Tensor) -> Tensor:
    """Return the L1 distance of pooled features, plus that of the two deeper maps without pooling.

    Pooled features compare texture, whatever the position of each strand. The term without
    pooling would blur strands, so it has little weight in the hair.

    Args:
        generated: One result of `FeatureNetwork`.
        real: The other result.
        hair: N×1×H×W hair coverage.
    """
    errors = [x - y for x, y in zip(generated, real, strict=True)]
    pooled_losses = [
        1.3 * F.avg_pool2d(error, size).float().abs().mean()
        for error, size in zip(errors, _POOL_SIZES, strict=True)
    ]
    unpooled_losses = [
        0.8 * (x.abs().mean(1, keepdim=True).float() * (1 - 0.85 * _pool_to_size(hair, x))).mean()
        for x in errors[1:]
    ]
    return torch.stack([*pooled_losses, *unpooled_losses]).sum() / len(errors)


def compute_part_loss(logits: Tensor, parts: Tensor, inpaint_mask: Tensor) -> Tensor:
    """Return the layout's cross-entropy, with more weight on erased pixels, ears and necks.

    Args:
        logits: N×7×H/4×W/4, for `PART_NAMES`.
        parts: `GeneratorBatch.target_parts`.
        inpaint_mask: N×1×H×W.
    """
    class_weights = logits.new_tensor(_PART_WEIGHTS)
    losses = F.cross_entropy(logits, to_class_targets(parts), class_weights, reduction="none")
    return (losses * (0.3 + inpaint_mask[:, 0, 2::4, 2::4])).mean()


def _pool_to_size(planes: Tensor, reference: Tensor) -> Tensor:
    return F.adaptive_avg_pool2d(planes, (reference.shape[2], reference.shape[3]))


def _make_layer(input_count: int, output_count: int, size: int, stride: int = 1) -> nn.Module:
    convolution = nn.Conv2d(input_count, output_count, size, stride, (size - 1) // 2)
    return nn.Sequential(spectral_norm(convolution), nn.LeakyReLU(0.2))
