"""Choosing the back end that runs a model."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any, TypeAlias

import cv2
import numpy as np
import openvino as ov

from hairnet.core.errors import HairnetError, require_extra
from hairnet.imaging.transforms import Size
from hairnet.models.config import ModelConfig, TaskName
from hairnet.models.openvino_backend import CompiledModel, SharedCompiledModel, bind_weights
from hairnet.models.registry import (
    CONFIG_FILE,
    GRAPH_FILE,
    GRAPH_WEIGHTS_FILE,
    Model,
    ModelName,
    load_model,
    resolve_model_directory,
)
from hairnet.models.weights import load_weights, merge_adapters

# It takes an `openvino_backend.Batch`.
InferenceFunction: TypeAlias = Callable[[Any], np.ndarray]


@dataclass(frozen=True)
class Network:
    """A model ready to run: `run` takes N×H×W×C bytes, RGB first, and gives N×C×h×w logits."""

    config: ModelConfig
    run: InferenceFunction

    @property
    def input_size(self) -> Size:
        """The width and height that `run` takes."""
        return self.config.input_size


def check_device(device: str, here: bool = True) -> None:
    """Refuse an unknown device and, if the work is to run `here`, a GPU that is not there."""
    if not re.fullmatch(r"cpu|cuda(:\d+)?", device):
        raise HairnetError(f"the device must be cpu, cuda or cuda:N, not {device!r}")
    if here and device != "cpu":
        require_extra("train", "segmentation_models_pytorch", "running on a GPU")
        from hairnet.models.architectures import resolve_torch_device

        resolve_torch_device(device)


def open_network(name: ModelName, task: TaskName, device: str = "cpu", threads: int = 0) -> Network:
    """Load a model afresh: the int8 graph on the CPU, or the float weights on a GPU."""
    model = load_model(name, task)
    run: InferenceFunction
    if device == "cpu":
        graph = load_graph(model)
        run = CompiledModel(graph, threads) if threads else SharedCompiledModel(graph)
    else:
        from hairnet.models.torch_backend import TorchModel

        run = TorchModel(model, device)
    return Network(model.config, add_flip_augmentation(run) if model.config.mirror else run)


def load_graph(model: Model) -> Path | ov.Model:
    """Return the model's verified OpenVINO graph: its path, or else the graph with its weights."""
    model.get_verified_path(GRAPH_WEIGHTS_FILE)
    path = model.get_verified_path(GRAPH_FILE)
    if not model.config.has_external_weights:
        return path
    return bind_weights(path, merge_adapters(load_weights(model)))


def add_flip_augmentation(run: InferenceFunction) -> InferenceFunction:
    """Return a network that averages over each photo and its mirror image."""

    def run_with_flip(batch: np.ndarray) -> np.ndarray:
        flipped = np.stack([cv2.flip(photo, 1) for photo in batch])
        return np.asarray((run(batch) + run(flipped)[..., ::-1]) / 2)

    return run_with_flip


def get_shared_network(name: ModelName, task: TaskName) -> Network:
    """Return the process's own copy of a model, reloaded only if its config changes."""
    directory = resolve_model_directory(name)
    return _open_cached_network(
        directory.absolute(), task, (directory / CONFIG_FILE).stat().st_mtime_ns
    )


@lru_cache(maxsize=8)
def _open_cached_network(directory: Path, task: TaskName, _modified_ns: int) -> Network:
    return open_network(directory, task)
