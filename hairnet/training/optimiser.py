"""The optimisers and their learning rate schedule."""

import math
import re
from typing import Any

import torch
from torch import Tensor, nn
from torch.optim.lr_scheduler import LambdaLR

from hairnet.training.precision import disable_bfloat16_emulation
from hairnet.training.recipe import Recipe
from hairnet.training.tasks.base import TrainableNetwork

_MAX_WARMUP_STEPS = 100
_MIN_MUON_CHANNELS = 16


class Optimiser:
    """AdamW with warm-up and cosine decay. With the recipe's `muon`, Muon updates dense kernels.

    Attributes:
        components: The optimisers and then their schedulers, by checkpoint key.
    """

    def __init__(self, network: TrainableNetwork, recipe: Recipe) -> None:
        """`network` must already be on its device, in the channels-last memory format."""
        self._network = network
        self._max_gradient_norm = recipe.max_gradient_norm
        # Muon accepts only matrices, so it gets 2-D views of the kernels.
        self._kernel_matrices = {
            module.weight: _view_as_matrix(module.weight.detach())
            for module in network.modules()
            if recipe.muon and isinstance(module, nn.Conv2d)
            if module.weight.requires_grad and min(module.weight.shape[:2]) >= _MIN_MUON_CHANNELS
        }
        adamw_groups = []
        muon_groups = []
        for rate, parameters in _group_parameters(network, recipe):
            matrices = [self._kernel_matrices[p] for p in parameters if p in self._kernel_matrices]
            others = [p for p in parameters if p not in self._kernel_matrices]
            adamw_groups.append({"params": others, "lr": rate})
            muon_groups.append({"params": matrices, "lr": rate})

        def create_scheduler(optimiser: torch.optim.Optimizer) -> LambdaLR:
            return LambdaLR(optimiser, lambda step: compute_rate_factor(step, recipe))

        adamw = torch.optim.AdamW(
            adamw_groups, betas=recipe.betas, weight_decay=recipe.weight_decay, fused=True
        )
        optimisers: dict[str, torch.optim.Optimizer] = {"optimiser": adamw}
        schedulers = {"schedule": create_scheduler(adamw)}
        if self._kernel_matrices:
            optimisers["muon"] = torch.optim.Muon(
                muon_groups, weight_decay=recipe.weight_decay, adjust_lr_fn="match_rms_adamw"
            )
            schedulers["muon_schedule"] = create_scheduler(optimisers["muon"])
        self.components: dict[str, Any] = {**optimisers, **schedulers}

    def update_weights(self, loss: Tensor) -> None:
        """Backpropagate the scalar `loss`, clip the gradients, and take one step."""
        self._network.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(self._network.parameters(), self._max_gradient_norm)
        for kernel, matrix in self._kernel_matrices.items():
            matrix.grad = None if kernel.grad is None else _view_as_matrix(kernel.grad)
        with disable_bfloat16_emulation(loss.device):
            for component in self.components.values():
                component.step()


def _group_parameters(
    network: TrainableNetwork, recipe: Recipe
) -> list[tuple[float, list[nn.Parameter]]]:
    """Return the trainable parameters by peak learning rate: the encoder's, then the others.

    Each encoder block's rate is `layer_decay` times that of the next, deeper block.
    """
    pretrained = network.get_pretrained_parameters()
    blocks: dict[int, list[nn.Parameter]] = {0: []}
    others = []
    block_index = 0
    for name, parameter in network.named_parameters():
        if parameter.requires_grad and parameter in pretrained:
            if recipe.layer_decay < 1 and (match := re.search(r"\.blocks\.(\d+)\.", name)):
                block_index = int(match[1])
            blocks.setdefault(block_index, []).append(parameter)
        elif parameter.requires_grad:
            others.append(parameter)
    encoder_groups = [
        (recipe.encoder_learning_rate * recipe.layer_decay ** (max(blocks) - index), parameters)
        for index, parameters in blocks.items()
    ]
    return [*encoder_groups, (recipe.learning_rate, others)]


def _view_as_matrix(kernel: Tensor) -> Tensor:
    """View a channels-last O×I×h×w kernel as an O×(h·w·I) matrix."""
    return kernel.permute(0, 2, 3, 1).view(len(kernel), -1)


def compute_rate_factor(step: int, recipe: Recipe) -> float:
    """Return the product of a linear warm-up and a cosine decay at the zero-based `step`.

    timm's `CosineLRScheduler` switches from one to the other, so it would change the learning
    rates of a run that resumes during warm-up.
    """
    warmup = min(1, (step + 1) / min(_MAX_WARMUP_STEPS, recipe.steps / 10))
    decay = (1 + math.cos(math.pi * step / recipe.steps)) / 2
    return warmup * (recipe.final_rate_factor + (1 - recipe.final_rate_factor) * decay)
