"""The state of a network that training changes, and its exponential moving average (EMA)."""

import copy
from collections.abc import Mapping

import torch
from torch import Tensor, nn

# The EMA decay after n updates is n / (n + this), so it averages about the last 5% of the steps.
_EMA_WARMUP_STEPS = 20


class TrainableState:
    """A checkpoint component for a network's buffers and unfrozen parameters."""

    def __init__(self, module: nn.Module, prefix: str = "") -> None:
        """`prefix` precedes each key of `module` in the checkpoint."""
        self.module = module
        self._prefix = prefix
        self._frozen_names = {name for name, p in module.named_parameters() if not p.requires_grad}

    def state_dict(self) -> dict[str, Tensor]:
        """Return the tensors by key. They share memory with the network."""
        return {
            self._prefix + name: tensor
            for name, tensor in self.module.state_dict().items()
            if name not in self._frozen_names
        }

    def load_state_dict(self, state: Mapping[str, Tensor]) -> None:
        """Copy a result of `state_dict` into the network."""
        frozen = {name: self.module.get_parameter(name) for name in self._frozen_names}
        stored = {key.removeprefix(self._prefix): tensor for key, tensor in state.items()}
        self.module.load_state_dict(frozen | stored)


class WeightAverage(TrainableState):
    """An EMA copy of a network, in evaluation mode. It shares the network's frozen parameters."""

    def __init__(self, network: nn.Module) -> None:
        frozen = {id(p): p for p in network.parameters() if not p.requires_grad}
        super().__init__(copy.deepcopy(network, frozen).eval(), "module.")

    @torch.no_grad()
    def update(self, network: nn.Module, step: int) -> None:
        """Move the average towards `network`, after the training step `step`, counted from 1."""
        weight = _EMA_WARMUP_STEPS / (_EMA_WARMUP_STEPS + step - 1)
        current = network.state_dict(prefix=self._prefix)
        state = self.state_dict()
        keys = [key for key, tensor in state.items() if tensor.is_floating_point()]
        torch._foreach_lerp_([state[key] for key in keys], [current[key] for key in keys], weight)
        for key in state.keys() - keys:
            state[key].copy_(current[key])
