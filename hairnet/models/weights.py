"""Reading and encoding a model's `weights.safetensors`, without torch."""

from collections.abc import Mapping

import numpy as np
from safetensors.numpy import load_file, save

from hairnet.models.config import ADAPTER_SCALE
from hairnet.models.registry import FLOAT_WEIGHTS_FILE, Model

BACKBONE_PREFIX = "encoder.transformer."
_SCALE_SUFFIX = ":scale"
_MIN_QUANTISED_SIZE = 2**14  # smaller tensors save little, and include the first and last layers


def encode_weights(state: Mapping[str, np.ndarray], quantise: bool = False) -> bytes:
    """Return the content of a weights file.

    Kernels are stored as float16. Vectors stay float32, which batch norm's small variances need.

    Args:
        state: Tensors by parameter name.
        quantise: Store large kernels as int8, with a float32 scale for each output channel.
    """
    tensors = {}
    for name, tensor in state.items():
        if quantise and tensor.ndim > 1 and tensor.size >= _MIN_QUANTISED_SIZE:
            peak = np.abs(tensor).max(tuple(range(1, tensor.ndim)), keepdims=True)
            scale = np.maximum(peak.astype(np.float32), 1e-12) / 127
            tensors[name] = np.rint(tensor / scale).astype(np.int8)
            tensors[name + _SCALE_SUFFIX] = scale
        else:
            tensors[name] = tensor.astype(np.float16) if tensor.ndim > 1 else tensor
    return save({name: np.asarray(tensor, order="C") for name, tensor in tensors.items()})


def load_weights(model: Model) -> dict[str, np.ndarray]:
    """Return every tensor of the model's network, with its frozen backbone if it has one."""
    stored = load_file(model.get_verified_path(FLOAT_WEIGHTS_FILE))
    weights = {}
    for name, tensor in stored.items():
        if name + _SCALE_SUFFIX in stored:
            weights[name] = tensor * stored[name + _SCALE_SUFFIX]
        elif not name.endswith(_SCALE_SUFFIX):
            weights[name] = tensor.astype(np.float32) if tensor.dtype == np.float16 else tensor
    if model.config.network.adapter_rank:
        from hairnet.models.backbone import load_backbone_weights

        weights |= {BACKBONE_PREFIX + name: one for name, one in load_backbone_weights().items()}
    return weights


def merge_adapters(weights: Mapping[str, np.ndarray]) -> dict[str, np.ndarray]:
    """Return `weights` with each low-rank adapter (`up` @ `down`) added to its layer's weight."""
    merged = dict(weights)
    for layer in [name.removesuffix(".up") for name in weights if name.endswith(".up")]:
        update = merged.pop(f"{layer}.up") @ merged.pop(f"{layer}.down")
        merged[f"{layer}.weight"] = merged[f"{layer}.weight"] + np.float32(ADAPTER_SCALE) * update
    return merged
