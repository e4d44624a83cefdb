"""The frozen DINOv2 backbone of `large`, which is downloaded from its makers on first use."""

import logging
import os
from pathlib import Path

import numpy as np
import platformdirs
from PIL import Image
from safetensors.numpy import load_file

from hairnet.core.errors import ModelError
from hairnet.core.filesystem import compute_sha256, write_atomically
from hairnet.core.progress import open_progress_bar
from hairnet.models.config import BACKBONE_INPUT_SIZE

REPOSITORY = "facebook/dinov2-with-registers-base"
SHA256 = "7a6f7b3b9fa4b8732e707476a03cd6cdce210048582f21aafb7991c17d98e362"
_MEGABYTES = 347
_PATCH_SIZE, _DEPTH = 14, 12
_TIMEOUT_SECONDS = 60
# Parameter names in timm, and in the published file.
_BLOCK_LAYERS = {
    "norm1": "norm1",
    "norm2": "norm2",
    "attn.proj": "attention.output.dense",
    "mlp.fc1": "mlp.fc1",
    "mlp.fc2": "mlp.fc2",
}

logger = logging.getLogger(__name__)


def fetch_backbone() -> Path:
    """Return the verified backbone file in the user's cache, downloading it if it is not there."""
    path = platformdirs.user_cache_path("hairnet") / f"{REPOSITORY.split('/')[1]}.safetensors"
    if not path.is_file() or compute_sha256(path) != SHA256:
        _download_backbone(path)
    return path


def load_backbone_weights() -> dict[str, np.ndarray]:
    """Return the backbone's float32 tensors by timm's names, for `BACKBONE_INPUT_SIZE` pixels."""
    published = load_file(fetch_backbone())
    positions = published["embeddings.position_embeddings"]
    weights = {
        # timm keeps no position embedding for the class token.
        "cls_token": published["embeddings.cls_token"] + positions[:, :1],
        "reg_token": published["embeddings.register_tokens"],
        "pos_embed": _resample_positions(positions[0, 1:], BACKBONE_INPUT_SIZE // _PATCH_SIZE),
    }
    for suffix in ("weight", "bias"):
        projection = published[f"embeddings.patch_embeddings.projection.{suffix}"]
        weights[f"patch_embed.proj.{suffix}"] = projection
        weights[f"norm.{suffix}"] = published[f"layernorm.{suffix}"]
    for index in range(_DEPTH):
        source, target = f"encoder.layer.{index}", f"blocks.{index}"
        for number in (1, 2):
            layer_scale = published[f"{source}.layer_scale{number}.lambda1"]
            weights[f"{target}.ls{number}.gamma"] = layer_scale
        for suffix in ("weight", "bias"):
            for name, published_name in _BLOCK_LAYERS.items():
                tensor = published[f"{source}.{published_name}.{suffix}"]
                weights[f"{target}.{name}.{suffix}"] = tensor
            weights[f"{target}.attn.qkv.{suffix}"] = np.concatenate(
                [
                    published[f"{source}.attention.attention.{part}.{suffix}"]
                    for part in ("query", "key", "value")
                ]
            )
    return weights


def _resample_positions(positions: np.ndarray, grid_size: int) -> np.ndarray:
    """Resize (n²)×C position embeddings to 1×(grid_size²)×C, with antialiased bicubic filtering."""
    source_size = round(len(positions) ** 0.5)
    planes = [
        Image.fromarray(np.ascontiguousarray(plane)).resize(
            (grid_size, grid_size), Image.Resampling.BICUBIC
        )
        for plane in positions.T.reshape(-1, source_size, source_size)
    ]
    return np.stack([np.asarray(plane) for plane in planes], -1).reshape(1, grid_size**2, -1)


def _download_backbone(path: Path) -> None:
    import requests  # slow to import, and needed once

    endpoint = os.environ.get("HF_ENDPOINT", "https://huggingface.co")
    url = f"{endpoint}/{REPOSITORY}/resolve/main/model.safetensors"
    logger.info("Downloading %s (%d MB) to %s", REPOSITORY, _MEGABYTES, path)
    try:
        with (
            requests.get(url, stream=True, timeout=_TIMEOUT_SECONDS) as response,
            write_atomically(path) as temporary_path,
        ):
            response.raise_for_status()
            with (
                temporary_path.open("wb") as file,
                open_progress_bar("Downloading, in MB", _MEGABYTES) as advance,
            ):
                for chunk in response.iter_content(10**6):
                    file.write(chunk)
                    advance()
            if compute_sha256(temporary_path) != SHA256:
                raise ModelError(f"the download of {url} has the wrong checksum: try again")
    except requests.RequestException as error:
        raise ModelError(
            f"this model needs a {_MEGABYTES} MB backbone, and its download failed "
            f"({type(error).__name__}): go online once, or save {url} as {path}"
        ) from None
