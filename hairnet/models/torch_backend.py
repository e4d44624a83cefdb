"""The CUDA back end: a model's float weights, run by torch in batches."""

import numpy as np
import torch

from hairnet.models.architectures import load_network, resolve_torch_device
from hairnet.models.registry import Model


class TorchModel:
    """A model's float network on a torch device."""

    def __init__(self, model: Model, device: str) -> None:
        self._device = resolve_torch_device(device)
        self._network = load_network(model).to(self._device).eval()

    @torch.inference_mode()
    def __call__(self, batch: np.ndarray) -> np.ndarray:
        """Return N×C×h×w float32 logits for the N×H×W×3 uint8 RGB `batch`."""
        return np.asarray(self._network(torch.from_numpy(batch).to(self._device)).cpu().numpy())
