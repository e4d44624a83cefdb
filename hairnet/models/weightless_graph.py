"""Exporting a torch network as an OpenVINO graph whose weights are named inputs."""

import copy
import warnings
from collections.abc import Sequence
from typing import Any

import openvino as ov
import torch
from torch import Tensor, nn

from hairnet.models.architectures import AdaptedLinear
from hairnet.models.weights import BACKBONE_PREFIX, encode_weights


def convert_weightless_graph(
    network: nn.Module, example_inputs: Sequence[Tensor], dynamic_size: bool = False
) -> ov.Model:
    """Return the graph of `network`'s first output, with one more input for each weight.

    The back end binds those inputs on loading, so a model directory stores each weight once.

    Args:
        network: The float network.
        example_inputs: A batch of one.
        dynamic_size: Let the height and width of each N×C×H×W input vary.
    """
    wrapper = _WeightsAsInputs(network, len(example_inputs))
    shapes = [
        [*tensor.shape[:2], -1, -1] if dynamic_size and tensor.ndim == 4 else list(tensor.shape)
        for tensor in example_inputs
    ]
    with warnings.catch_warnings(action="ignore"), torch.no_grad():
        graph: ov.Model = ov.convert_model(
            wrapper,
            example_input=(*example_inputs, *wrapper.weights.values()),
            input=[*shapes, *(list(tensor.shape) for tensor in wrapper.weights.values())],
        )
    for parameter, name in zip(graph.get_parameters()[len(shapes) :], wrapper.weights, strict=True):
        parameter.set_friendly_name(name)
    return graph


def encode_trained_weights(network: nn.Module) -> bytes:
    """Return the weights file of a weightless graph: 8-bit kernels, and no frozen backbone."""
    state = {
        name: tensor.cpu().numpy()
        for name, tensor in network.state_dict().items()
        if not name.startswith(BACKBONE_PREFIX) or name.endswith((".up", ".down"))
    }
    return encode_weights(state, quantise=True)


class _WeightsAsInputs(nn.Module):
    """Like `torch.func.functional_call`, which refuses to be traced."""

    def __init__(self, network: nn.Module, input_count: int) -> None:
        super().__init__()
        self._network = copy.deepcopy(network).eval()
        self._input_count = input_count
        for module in self._network.modules():
            if isinstance(module, AdaptedLinear):
                module.up = module.down = None
        state = self._network.state_dict()
        self.weights = {name: one.contiguous() for name, one in state.items() if one.ndim}
        for name in self.weights:
            delattr(*self._locate_attribute(name))

    def forward(self, *tensors: Tensor) -> Tensor:
        for name, tensor in zip(self.weights, tensors[self._input_count :], strict=True):
            setattr(*self._locate_attribute(name), tensor)
        outputs: Any = self._network(*tensors[: self._input_count])
        first_output: Tensor = outputs[0] if isinstance(outputs, tuple) else outputs
        return first_output

    def _locate_attribute(self, name: str) -> tuple[nn.Module, str]:
        module_name, _, attribute = name.rpartition(".")
        return self._network.get_submodule(module_name), attribute
