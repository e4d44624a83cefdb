"""A model as a self-contained torch module, and its conversion to ONNX."""

import logging
import warnings

import torch
from torch import Tensor, nn

from hairnet.models.architectures import load_network
from hairnet.models.registry import Model

_ONNX_OPSET = 18


class InferenceModule(nn.Module):
    """A model's float network, with the flip augmentation that its config asks for.

    Attributes:
        network: The encoder and decoder. Its `state_dict` has the keys of `weights.safetensors`.
        input_size: The width and height that the model was trained for.
    """

    def __init__(self, model: Model) -> None:
        super().__init__()
        self.network = load_network(model)
        self.input_size = model.config.input_size
        self._average_flips = model.config.mirror

    def forward(self, image: Tensor) -> Tensor:
        """Return N×C×h×w float32 logits for N×H×W×3 RGB values in 0..255."""
        image = image.float()
        logits: Tensor = self.network(image)
        if self._average_flips:
            logits = (logits + self.network(image.flip(2)).flip(3)) / 2
        return logits


def convert_to_onnx(module: InferenceModule, metadata: dict[str, str]) -> bytes:
    """Serialise a segmenter as an ONNX model with a dynamic batch size.

    Args:
        module: The segmenter, in evaluation mode.
        metadata: The model's `metadata_props`.
    """
    width, height = module.input_size
    example = torch.zeros((2, height, width, 3), dtype=torch.uint8)
    logging.getLogger("torch.onnx").setLevel(logging.ERROR)
    with warnings.catch_warnings(action="ignore"):
        program = torch.onnx.export(
            module,
            (example,),
            input_names=["image"],
            output_names=["logits"],
            dynamic_shapes=({0: "N"},),
            opset_version=_ONNX_OPSET,
            verbose=False,
        )
    assert program is not None
    for node in program.model.graph.all_nodes():
        node.metadata_props.clear()  # stack traces, which name directories of this machine
    program.model.metadata_props.update(metadata)
    return bytes(program.model_proto.SerializeToString())
