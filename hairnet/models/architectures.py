"""The networks in torch, for training and for the CUDA back end."""

import itertools
import logging
from typing import Any, cast

import numpy as np
import segmentation_models_pytorch as smp
import timm
import torch
import torch.nn.functional as F
from timm.layers.drop import DropPath
from torch import Tensor, nn

from hairnet.core.errors import HairnetError
from hairnet.models.backbone import load_backbone_weights
from hairnet.models.config import ADAPTER_SCALE, BACKBONE_INPUT_SIZE, MATTE_ENCODER, Architecture
from hairnet.models.registry import Model
from hairnet.models.weights import load_weights

_MEAN, _DEVIATION = (123.675, 116.28, 103.53), (58.395, 57.12, 57.375)  # ImageNet's, in bytes
_TRANSFORMER_SIDE = 336  # 24 patches of DINOv2


class EncoderNetwork(nn.Module):
    """N×H×W×C bytes in, RGB first, N×C×h×w logits out."""

    head: nn.Module
    mean: Tensor
    deviation: Tensor

    def __init__(self, architecture: Architecture, inputs: int, pretrained: bool) -> None:
        super().__init__()
        self._grey, channels = architecture.grey, 1 if architecture.grey else inputs
        if architecture.regressor and architecture.encoder == "plain":
            self.encoder: Any = _PlainEncoder(channels, architecture.widths)
        elif architecture.transformer:
            self.encoder = _TransformerEncoder(architecture, channels, pretrained)
        else:
            self.encoder = smp.encoders.get_encoder(
                architecture.encoder, channels, weights="imagenet" if pretrained else None
            )
        for name, rgb, other in (("mean", _MEAN, 128), ("deviation", _DEVIATION, 64)):
            values = torch.tensor([*rgb, *[other] * (inputs - 3)]).view(-1, 1, 1)
            self.register_buffer(name, values, persistent=False)

    def encode(self, rgb: Tensor) -> list[Tensor]:
        """Return the encoder's features, the deepest first and the image itself last."""
        image = (rgb.permute(0, 3, 1, 2).float() - self.mean) / self.deviation
        return list(self.encoder(image.mean(1, keepdim=True) if self._grey else image))[::-1]

    def get_pretrained_parameters(self) -> set[nn.Parameter]:
        """Return the weights that take the encoder's learning rate."""
        return set(getattr(self.encoder, "transformer", self.encoder).parameters())


class UNet(EncoderNetwork):
    """A map for each output."""

    def __init__(
        self, architecture: Architecture, inputs: int, outputs: int, pretrained: bool = False
    ) -> None:
        super().__init__(architecture, inputs, pretrained)
        deepest, *skips = self.encoder.out_channels[:0:-1]
        widths = architecture.widths
        # Without the neck, the first decoder block alone takes a quarter of the time.
        self.neck = nn.Conv2d(deepest, architecture.neck, 1)
        self.blocks = nn.ModuleList(
            smp.decoders.unet.decoder.UnetDecoderBlock(*channels)
            for channels in zip((architecture.neck, *widths), (*skips, 0), widths, strict=False)
        )
        if architecture.adapter_rank:  # 32 patches do not divide 56 cells evenly
            self.get_submodule("blocks.0").interpolation_mode = "bilinear"  # type: ignore[assignment]
        self.head = nn.Conv2d(widths[-1], outputs, 3, padding=1)

    def forward(self, rgb: Tensor) -> Tensor:
        """Return the logits."""
        features, *skips = self.encode(rgb)
        features = self.neck(features)
        for block, skip in zip(self.blocks, skips, strict=False):
            features = block(features, *skip.shape[2:], None if skip is skips[-1] else skip)
        logits: Tensor = self.head(features)
        return logits


class Regressor(EncoderNetwork):
    """Two numbers for each output, as a 1×2 map."""

    def __init__(
        self, architecture: Architecture, inputs: int, outputs: int, pretrained: bool = False
    ) -> None:
        super().__init__(architecture, inputs, pretrained)
        cells = 4 if architecture.encoder == "plain" else 1  # too shallow to know where it looks
        self.head = nn.Sequential(
            nn.AdaptiveAvgPool2d(cells),
            nn.Flatten(),
            nn.Linear(self.encoder.out_channels[-1] * cells**2, architecture.neck),
            nn.ReLU(),
            nn.Linear(architecture.neck, 2 * outputs),
            nn.Unflatten(1, (outputs, 1, 2)),
        )

    def forward(self, rgb: Tensor) -> Tensor:
        """Return the numbers."""
        numbers: Tensor = self.head(self.encode(rgb)[0]) / 4
        return numbers


class MatteRefiner(EncoderNetwork):
    """A small U-Net without normalisation: `build_refiner_input` in, N×1×H×W unclipped alpha out.

    It has `neck` channels throughout, and one level below half resolution for each of `widths`.
    """

    def __init__(self, architecture: Architecture, inputs: int) -> None:
        nn.Module.__init__(self)  # it has no separate encoder
        width = architecture.neck

        def build_layer(stride: int = 1) -> nn.Module:
            return nn.Sequential(nn.Conv2d(width, width, 3, stride, 1), nn.ReLU())

        self.stem = nn.Sequential(nn.Conv2d(inputs, width, 4, 2, 1), nn.ReLU())
        self.down = nn.ModuleList(build_layer(2) for _ in architecture.widths)
        self.down[0] = nn.Sequential(self.down[0], build_layer())
        self.down[-1] = nn.Sequential(self.down[-1], build_layer())
        self.up = nn.ModuleList(build_layer() for _ in architecture.widths)
        self.head = nn.Conv2d(width, 8, 3, padding=1)
        for layer in self.modules():
            if isinstance(layer, nn.Conv2d) and layer is not self.head:
                nn.init.kaiming_normal_(layer.weight, a=1)

    def forward(self, features: Tensor) -> Tensor:
        """Return the guide, moved by a predicted gain to the colour projection, plus an offset."""
        image = (features.permute(0, 3, 1, 2).float() - 128) / 64
        skips = [self.stem(image)]
        for layer in self.down:
            skips.append(layer(skips[-1]))
        hidden = skips.pop()
        for layer in self.up:
            hidden = layer(F.interpolate(hidden, scale_factor=2.0) + skips.pop())
        gain, offset = F.pixel_shuffle(self.head(hidden), 2).float().chunk(2, 1)
        guide = image[:, 3:4] / 4
        alpha: Tensor = 0.5 + guide + gain * (image[:, 4:5] / 2 - guide) + offset
        return alpha

    def get_pretrained_parameters(self) -> set[nn.Parameter]:
        """Return no parameter: the network always starts from random weights."""
        return set()


class _PlainEncoder(nn.Module):
    def __init__(self, inputs: int, widths: tuple[int, ...]) -> None:
        super().__init__()
        self.out_channels, self.layers = (inputs, *widths), nn.Sequential()
        for before, width in itertools.pairwise(self.out_channels):
            convolution = nn.Conv2d(before, width, 5 if before == inputs else 3, padding="same")
            self.layers.append(
                nn.Sequential(convolution, nn.BatchNorm2d(width), nn.ReLU(), nn.MaxPool2d(2))
            )

    def forward(self, image: Tensor) -> list[Tensor]:
        return [image, self.layers(image)]


class _TransformerEncoder(nn.Module):
    """Four layers of a vision transformer. Convolutions add the detail that its patches lack."""

    transformer: Any

    def __init__(self, architecture: Architecture, inputs: int, pretrained: bool) -> None:
        super().__init__()
        if architecture.adapter_rank:
            self._input_size = BACKBONE_INPUT_SIZE
            self.transformer = _build_adapted_backbone(architecture.adapter_rank, pretrained)
        else:
            self._input_size = _TRANSFORMER_SIDE
            name = architecture.encoder.removeprefix("tu-")
            self.transformer = timm.create_model(
                name, pretrained, in_chans=inputs, img_size=self._input_size
            )
        self.out_channels = (inputs, 24, 48, 96, 4 * self.transformer.embed_dim)
        self.details = nn.ModuleList(
            smp.base.modules.Conv2dReLU(before, width, 3, padding=1, stride=2)
            for before, width in itertools.pairwise(self.out_channels[:-1])
        )

    def forward(self, image: Tensor) -> list[Tensor]:
        features, depth = [image], len(self.transformer.blocks)
        for layer in self.details:
            features.append(layer(features[-1]))
        layers = self.transformer.forward_intermediates(
            F.interpolate(image, self._input_size, mode="bilinear"),
            [depth * quarter // 4 - 1 for quarter in (1, 2, 3, 4)],
            norm=True,
            intermediates_only=True,
        )
        return [*features, torch.cat(layers, 1)]


class AdaptedLinear(nn.Module):
    """A frozen linear layer plus a trained low-rank update (LoRA).

    `up` and `down` are None in a graph whose bound `weight` already includes the update.
    """

    up: nn.Parameter | None
    down: nn.Parameter | None

    def __init__(self, linear: nn.Linear, rank: int) -> None:
        super().__init__()
        self.weight = linear.weight
        self.bias = linear.bias
        self.down = nn.Parameter(torch.randn(rank, linear.in_features) / linear.in_features**0.5)
        self.up = nn.Parameter(torch.zeros(linear.out_features, rank))

    def forward(self, tokens: Tensor) -> Tensor:
        """Return the layer's output for N×T×C `tokens`."""
        if self.up is None or self.down is None:
            return F.linear(tokens, self.weight, self.bias)
        return F.linear(tokens, self.weight + ADAPTER_SCALE * (self.up @ self.down), self.bias)


def _build_adapted_backbone(rank: int, pretrained: bool) -> nn.Module:
    backbone: Any = timm.create_model(
        "vit_base_patch14_reg4_dinov2", img_size=BACKBONE_INPUT_SIZE, weight_init="skip"
    )
    if pretrained:
        backbone.load_state_dict(convert_to_tensors(load_backbone_weights()))
    backbone.requires_grad_(False)
    for block in backbone.blocks:
        for name in ("attn.qkv", "attn.proj", "mlp.fc1", "mlp.fc2"):
            block.set_submodule(name, AdaptedLinear(block.get_submodule(name), rank))
        block.drop_path1 = block.drop_path2 = DropPath(0.05)
    return cast(nn.Module, backbone)


def convert_to_tensors(weights: dict[str, np.ndarray]) -> dict[str, Tensor]:
    """Return the arrays as a torch state dict that shares their memory."""
    return {name: torch.from_numpy(array) for name, array in weights.items()}


def build_network(
    architecture: Architecture, inputs: int, outputs: int, pretrained: bool = False
) -> EncoderNetwork:
    """Return an untrained network, whose encoder may be `pretrained` on ImageNet."""
    if architecture.encoder == MATTE_ENCODER:
        return MatteRefiner(architecture, inputs)
    kind = Regressor if architecture.regressor else UNet
    return kind(architecture, inputs, outputs, pretrained)


def load_network(model: Model) -> EncoderNetwork:
    """Return the model's float network."""
    network = build_network(model.config.network, model.config.inputs, model.config.outputs)
    network.load_state_dict(convert_to_tensors(load_weights(model)))
    return network


def resolve_torch_device(name: str) -> torch.device:
    """Return the device called `cpu`, `cuda` or `cuda:N`. `auto` takes CUDA if it starts."""
    gpus = [f"cuda:{index}" for index in range(torch.cuda.device_count())]
    names = ["cpu", *(["cuda", *gpus] if gpus else [])]
    device_name = names[bool(gpus)] if name == "auto" else name
    if device_name not in names:
        raise HairnetError(f"this machine has no device {name!r}: choose from {', '.join(names)}")
    try:
        # A listed GPU may still have too old a driver, no kernels in this build or no free memory.
        torch.ones(1, device=device_name).add(1).item()
    except (RuntimeError, AssertionError) as error:
        cause = str(error).strip().partition("\n")[0]
        if name != "auto":
            raise HairnetError(f"the device {name!r} cannot start: {cause}") from None
        logging.getLogger(__name__).warning("using the CPU, as CUDA cannot start: %s", cause)
        device_name = "cpu"
    return torch.device(device_name)
