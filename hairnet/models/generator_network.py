"""The try-on generator in torch: a fully convolutional, style-modulated inpainting U-Net."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from hairnet.models.architectures import UNet, convert_to_tensors
from hairnet.models.channels import PART_NAMES, TEXTURE_CLASSES
from hairnet.models.config import Architecture
from hairnet.models.registry import Model
from hairnet.models.weights import load_weights

_COLOUR_SIZE, _GUIDE_CHANNELS, _NOISE_CHANNELS = 4, 4, 4
_GUIDED_LEVELS = (1, 2)  # the decoder levels at 1/4 and 1/8 of the input's size


class GeneratorOutput(NamedTuple):
    """The generator's outputs. Training supervises the last two, which teach it the layout.

    Attributes:
        rgb: N×3×H×W, about 0..1, not yet composited with the known pixels.
        hair_logits: N×1×H×W.
        part_logits: N×7×H/4×W/4, for `PART_NAMES`.
    """

    rgb: Tensor
    hair_logits: Tensor
    part_logits: Tensor


class Generator(nn.Module):
    """Fills a masked region of an aligned head, with hair where it is requested.

    A layout network predicts the parts under the mask. Each part is filled from its own visible
    pixels, the hair is drafted from its colour, guide and strand noise, and a U-Net
    corrects the result.

    Args:
        widths: The channel count at 1/2, 1/4, ... of the input's size.
        style_size: The length of the vector that modulates each residual block.
        pretrained: Start the layout network's encoder from ImageNet's weights.
    """

    def __init__(self, widths: Sequence[int], style_size: int, pretrained: bool = False) -> None:
        super().__init__()
        self.layout = UNet(Architecture(), 3 + 4, len(PART_NAMES), pretrained)
        self.mapping = nn.Sequential(
            nn.Linear(_COLOUR_SIZE + len(TEXTURE_CLASSES), style_size),
            nn.SiLU(),
            nn.Linear(style_size, style_size),
            nn.SiLU(),
        )
        # Five planes in 2×2 cells, and four encodings of the two position coordinates.
        self.stem = _make_convolution(4 * 5 + 4 * 2 + _GUIDE_CHANNELS + _NOISE_CHANNELS, widths[0])
        self.guide_projections = nn.ModuleList(
            nn.Conv2d(_GUIDE_CHANNELS, widths[level], 3, padding=1) for level in _GUIDED_LEVELS
        )
        self.down = nn.ModuleList(
            nn.Sequential(_make_convolution(fine, coarse, 2), _make_convolution(coarse, coarse))
            for fine, coarse in pairwise(widths)
        )
        self.up = nn.ModuleList(
            _make_convolution(coarse, fine)[:2] for fine, coarse in pairwise(widths)
        )
        self.blocks = nn.ModuleList(
            nn.ModuleList(_ModulatedBlock(width, style_size) for _ in range(block_count))
            for width, block_count in zip(widths, [1, 1, *[2] * (len(widths) - 2)], strict=True)
        )
        self.layout_projection = nn.Conv2d(3 + len(PART_NAMES), widths[1], 3, padding=1)
        self.image_head = nn.Conv2d(widths[0], 4 * 4, 3, padding=1)
        nn.init.normal_(self.image_head.weight, std=0.005)

    def forward(
        self,
        rgb: Tensor,
        inpaint_mask: Tensor,
        hair_mask: Tensor,
        position: Tensor,
        colour: Tensor,
        texture: Tensor,
        guide: Tensor,
        noise: Tensor,
    ) -> GeneratorOutput:
        """Run on a batch. The arguments are the fields of `GeneratorInput`, with a batch axis."""
        style = self.mapping(torch.cat([colour * 4 - 1, texture], 1))
        hair_draft = _draw_hair_draft(colour, guide, noise)
        is_photo = rgb[:, :1] != 0.5  # no byte level equals the grey outside the photo
        visible_mask = (1 - inpaint_mask) * (1 - hair_mask) * is_photo
        visible = F.avg_pool2d(visible_mask, 4)
        visible_rgb = F.avg_pool2d(rgb * visible_mask, 4)
        part_logits = self.predict_layout(rgb, inpaint_mask, hair_mask, position)
        parts = (2 * part_logits.detach()).softmax(1)  # sharpened, so that outlines stay crisp
        coarse_fill = _fill_parts(visible_rgb, visible, parts)
        fill = F.interpolate(coarse_fill, scale_factor=4.0, mode="bilinear")
        known_rgb = rgb + inpaint_mask * (fill + hair_mask * (hair_draft - fill) - rgb)
        planes = [known_rgb * 2 - 1, inpaint_mask, hair_mask]
        stem_inputs = [
            F.pixel_unshuffle(torch.cat(planes, 1), 2),
            *(position, (3 * position).sin(), (6 * position).sin(), (6 * position).cos()),
            F.interpolate(guide, scale_factor=4.0, mode="bilinear"),
            0.3 * noise * inpaint_mask[..., ::2, ::2],
        ]
        skips = [self.stem(torch.cat(stem_inputs, 1))]
        for layer in self.down:
            skips.append(layer(skips[-1]))
        guides = (F.interpolate(guide, scale_factor=2.0, mode="bilinear"), guide)
        features = skips[-1]
        for level in reversed(range(len(skips))):
            if level < len(self.up):
                features = self.up[level](F.interpolate(features, scale_factor=2.0)) + skips[level]
            if level in _GUIDED_LEVELS:
                features = features + self.guide_projections[level - 1](guides[level - 1])
            if level == 1:
                features = features + self.layout_projection(
                    torch.cat([coarse_fill * 2 - 1, parts], 1)
                )
            for block in self.get_submodule(f"blocks.{level}").children():
                features = block(features, style, noise[..., :: 2**level, :: 2**level])
        output = F.pixel_shuffle(self.image_head(features), 2).float()
        hair_logits = 4 * (output[:, 3:] + 2 * F.avg_pool2d(hair_mask, 5, 1, 2) - 1)
        draft = fill + _compute_strand_alpha(hair_logits, hair_mask, noise) * (hair_draft - fill)
        return GeneratorOutput(draft + output[:, :3] / 2, hair_logits, part_logits)

    def predict_layout(
        self, rgb: Tensor, inpaint_mask: Tensor, hair_mask: Tensor, position: Tensor
    ) -> Tensor:
        """Return `GeneratorOutput.part_logits`: where skin, ears, neck and clothes continue."""
        coordinates = F.interpolate(position, scale_factor=2.0) / 2 + 0.5
        planes = [rgb + inpaint_mask * (0.45 - rgb), inpaint_mask, hair_mask, coordinates]
        logits: Tensor = self.layout(255 * torch.cat(planes, 1).permute(0, 2, 3, 1))
        return logits.float()

    def get_pretrained_parameters(self) -> set[nn.Parameter]:
        """Return the weights that take the encoder's learning rate."""
        return self.layout.get_pretrained_parameters()


def load_generator(model: Model) -> Generator:
    """Return the float network of a model whose task is `generator`."""
    network = Generator(model.config.network.widths, model.config.network.neck)
    network.load_state_dict(convert_to_tensors(load_weights(model)))
    return network


class _ModulatedBlock(nn.Module):
    """A residual block whose activations the style scales and shifts, with per-pixel noise."""

    def __init__(self, width: int, style_size: int) -> None:
        super().__init__()
        self.first = _make_convolution(width, width)[:2]
        self.second = _make_convolution(width, width)[:2]
        self.modulation = nn.Linear(style_size, 2 * width)
        self.noise_weight = nn.Parameter(0.05 * torch.randn(1, width, 1, 1))
        self._noise_repeats = width // _NOISE_CHANNELS
        nn.init.constant_(self.second.get_parameter("1.weight"), 0.3)

    def forward(self, features: Tensor, style: Tensor, noise: Tensor) -> Tensor:
        scale, shift = self.modulation(style)[..., None, None].chunk(2, 1)
        scaled_noise = self.noise_weight * noise.repeat(1, self._noise_repeats, 1, 1)
        residual = self.first(features) * (1 + scale) + shift + scaled_noise.to(shift.dtype)
        output: Tensor = features + self.second(F.relu(residual))
        return output


def _draw_hair_draft(colour: Tensor, guide: Tensor, noise: Tensor) -> Tensor:
    """Return N×3×H×W: the mean colour, shaded by the guide and streaked by the strand noise."""
    mean = colour[:, :3, None, None] + 0.06
    contrast = (colour[:, 3:, None, None] / mean.mean(1, keepdim=True)).clamp(max=0.7)
    shading = 2.5 * F.interpolate(guide[:, :1], scale_factor=8.0, mode="bilinear")
    return (
        mean * (contrast * (shading + 0.3 * F.pixel_shuffle(noise, 2) - 0.5 * contrast)).exp()
        - 0.06
    )


def _compute_strand_alpha(hair_logits: Tensor, hair_mask: Tensor, noise: Tensor) -> Tensor:
    """Return the N×1×H×W hair opacity, whose edge is softened and broken up by the strand noise."""
    coverage = F.avg_pool2d(F.avg_pool2d(hair_mask, 2), 7, 1, 3, count_include_pad=False)
    edge = F.interpolate(4 * coverage * (1 - coverage), scale_factor=2.0, mode="bilinear")
    return (hair_logits * (1 - 0.75 * edge) + 0.9 * edge * F.pixel_shuffle(noise, 2)).sigmoid()


def _fill_parts(visible_rgb: Tensor, visible: Tensor, parts: Tensor) -> Tensor:
    """Return N×3×h×w in which background, skin and clothes each continue their own visible pixels.

    Args:
        visible_rgb: N×3×h×w colours, premultiplied by `visible`.
        visible: N×1×h×w, the fraction of each cell that is known and is not hair.
        parts: N×7×h×w probabilities of `PART_NAMES`.
    """
    groups = (
        parts[:, :1],
        parts[:, 2:5].sum(1, True) + parts[:, 6:],
        parts[:, 1:2] + parts[:, 5:6],
    )
    fills = []
    for probability in groups:
        confidence = probability**4
        fills.append(
            probability * _inpaint_push_pull(visible_rgb * confidence, visible * confidence)
        )
    return fills[0] + fills[1] + fills[2]


def _inpaint_push_pull(premultiplied: Tensor, weights: Tensor) -> Tensor:
    """Return N×3×h×w colours, interpolated where `weights` (N×1×h×w) is low."""
    levels = [torch.cat([premultiplied, weights], 1).float()]
    for _ in range(3):
        levels.append(F.avg_pool2d(levels[-1], 3, 2, 1))
    coarse = F.avg_pool2d(levels[-1], 3, 1, 1) + 0.02 * levels[-1].mean((2, 3), keepdim=True)
    filled = (coarse[:, :3] + 5e-7) / (coarse[:, 3:] + 1e-6)
    for index, level in enumerate(reversed(levels)):
        if index:
            filled = F.interpolate(filled, scale_factor=2.0, mode="bilinear")
        filled = (level[:, :3] + 0.08 * filled) / (level[:, 3:] + 0.08)
    return filled


def _make_convolution(input_count: int, output_count: int, stride: int = 1) -> nn.Sequential:
    return nn.Sequential(
        nn.Conv2d(input_count, output_count, 3, stride, 1, bias=False),
        nn.BatchNorm2d(output_count),
        nn.ReLU(),
    )
