"""The PatchGAN discriminator of pix2pix, with spectral normalisation and a hinge loss."""

from collections.abc import Sequence
from itertools import pairwise

import torch
import torch.nn.functional as F
from torch import Tensor, nn
from torch.nn.utils.parametrizations import spectral_norm


class Discriminator(nn.Module):
    """A network with its own optimiser, which its task steps and the loop checkpoints."""

    optimiser: torch.optim.Optimizer


class PatchDiscriminator(Discriminator):
    """One PatchGAN branch for each of several feature maps, with its own optimiser."""

    def __init__(self, *branch_channels: Sequence[int]) -> None:
        """Each argument gives one branch's input channels, then the width of each layer."""
        super().__init__()
        # The attribute name is the prefix of the keys in checkpoint version 1.
        self.judges = nn.ModuleList(_create_branch(channels) for channels in branch_channels)
        self.optimiser = torch.optim.Adam(self.parameters(), 6e-4, betas=(0.0, 0.99))

    def forward(self, feature_maps: list[Tensor]) -> list[Tensor]:
        """Return N×1×h×w patch logits for each N×C×H×W float map. Positive means real."""
        return [branch(x) for branch, x in zip(self.judges, feature_maps, strict=True)]

    def update_weights(self, real: list[Tensor], generated: list[Tensor]) -> None:
        """Take one optimiser step on the hinge loss.

        Args:
            real: An N×C×H×W float map of real data for each branch.
            generated: The generator's maps, of the same shapes. No gradient flows into them.
        """
        self.requires_grad_(True)
        inputs = [torch.cat([x, y.detach()]) for x, y in zip(real, generated, strict=True)]
        hinge_losses = [
            F.relu(1 - real_logits).mean() + F.relu(1 + generated_logits).mean()
            for real_logits, generated_logits in (logits.chunk(2) for logits in self(inputs))
        ]
        self.optimiser.zero_grad()
        torch.stack(hinge_losses).mean().backward()
        self.optimiser.step()
        self.requires_grad_(False)

    def compute_generator_loss(self, generated: list[Tensor]) -> Tensor:
        """Return the negative mean logit of `generated`, an N×C×H×W map for each branch."""
        return -torch.stack([logits.mean() for logits in self(generated)]).mean()


def _create_branch(channels: Sequence[int]) -> nn.Module:
    layers: list[nn.Module] = []
    for in_channels, out_channels in pairwise(channels):
        layers += [spectral_norm(nn.Conv2d(in_channels, out_channels, 4, 2, 1)), nn.LeakyReLU(0.2)]
    return nn.Sequential(*layers, nn.Conv2d(channels[-1], 1, 3, padding=1))
