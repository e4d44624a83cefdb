"""Frozen DINOv2-S features, by which evaluation compares pictures."""

from typing import Any, NamedTuple

import numpy as np
import timm
import torch
from timm.data.constants import IMAGENET_DEFAULT_MEAN, IMAGENET_DEFAULT_STD

from hairnet.core.errors import ModelError

INPUT_SIZE, PATCH_GRID_SIZE = 224, 16
_MODEL_NAME = "vit_small_patch14_reg4_dinov2.lvd142m"


class Features(NamedTuple):
    """One picture's float32 tokens: the 384 values of the class token, and 16×16×384 patches."""

    class_token: np.ndarray
    patch_tokens: np.ndarray


class FeatureExtractor:
    """Downloads the network on first use."""

    def __init__(self) -> None:
        try:
            self._network: Any = timm.create_model(_MODEL_NAME, True, img_size=INPUT_SIZE).eval()
        except (OSError, RuntimeError) as error:
            raise ModelError(f"cannot download {_MODEL_NAME}: {type(error).__name__}") from None

    @torch.inference_mode()
    def extract_features(self, rgb: np.ndarray) -> Features:
        """Return the features of a 224×224×3 uint8 picture."""
        image = (rgb / 255 - IMAGENET_DEFAULT_MEAN) / IMAGENET_DEFAULT_STD
        batch = torch.from_numpy(image).float().permute(2, 0, 1)[None]
        tokens = self._network.forward_features(batch)[0].numpy()
        patches = tokens[self._network.num_prefix_tokens :]
        return Features(tokens[0], patches.reshape(PATCH_GRID_SIZE, PATCH_GRID_SIZE, -1))
