"""Finding a model folder and checking that it is whole."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import TypeAlias

from hairnet.core.errors import ModelError
from hairnet.core.filesystem import compute_sha256, read_versioned_json
from hairnet.core.resources import WEIGHTS_DIRECTORY
from hairnet.models.config import FORMAT_VERSION, METRIC_NAMES, ModelConfig, TaskName
from hairnet.models.hub import HUB_PREFIX, download_hub_model

ModelName: TypeAlias = str | os.PathLike[str]
CONFIG_FILE, GRAPH_FILE, GRAPH_WEIGHTS_FILE, FLOAT_WEIGHTS_FILE = (
    "config.json",
    "model.xml",
    "model.bin",
    "weights.safetensors",
)
# A painter is a small generator with other inputs, so try-on takes either.
_TASKS_BY_ROLE = {"generator": ("generator", "painter")}


@dataclass(frozen=True)
class Model:
    """A model folder and its config."""

    folder: Path
    config: ModelConfig

    def __str__(self) -> str:
        scores = ", ".join(f"{name} {score:.3f}" for name, score in self.config.scores.items())
        return (
            f"{self.folder}"
            + f" (validation {METRIC_NAMES[self.config.task]}: {scores})" * bool(scores)
        )

    @property
    def hash(self) -> str:
        """The SHA-256 of the weights that the CPU runs, which identifies the model."""
        external = self.config.has_external_weights
        return self.config.sha256[FLOAT_WEIGHTS_FILE if external else GRAPH_WEIGHTS_FILE]

    def get_verified_path(self, name: str) -> Path:
        """Return the path of one of the model's files, once its checksum is right."""
        path = self.folder / name
        if not path.is_file():
            raise ModelError(f"{path} is missing")
        if compute_sha256(path) != self.config.sha256.get(name):
            raise ModelError(f"{path} is damaged: its checksum is not the one in {CONFIG_FILE}")
        return path


def resolve_model_directory(name: ModelName) -> Path:
    """Return the directory of a shipped or `hf:` model, named by a string, or else the path."""
    if isinstance(name, str) and name.startswith(HUB_PREFIX):
        files = CONFIG_FILE, GRAPH_FILE, GRAPH_WEIGHTS_FILE, FLOAT_WEIGHTS_FILE, "README.md"
        snapshot = download_hub_model(name, files)
        if not (snapshot / CONFIG_FILE).is_file():
            raise ModelError(f"{name} is not a Hairnet model: it has no {CONFIG_FILE}")
        return snapshot
    shipped = isinstance(name, str) and name.isalnum() and (WEIGHTS_DIRECTORY / name).is_dir()
    folder = WEIGHTS_DIRECTORY / name if shipped else Path(name)
    if shipped and Path(name, CONFIG_FILE).is_file() and not folder.samefile(name):
        raise ModelError(f"{name} is both a shipped model and a folder: write ./{name} or {folder}")
    if not (folder / CONFIG_FILE).is_file():
        names = ", ".join(
            sorted(path.parent.name for path in WEIGHTS_DIRECTORY.glob(f"*/{CONFIG_FILE}"))
        )
        raise ModelError(
            f"{name} is neither a shipped model ({names}) nor a folder with {CONFIG_FILE}"
        )
    return folder


def load_model(name: ModelName, task: TaskName | None = None) -> Model:
    """Read a model's config. With `task`, refuse a model that does another job."""
    folder = resolve_model_directory(name)
    with read_versioned_json(folder / CONFIG_FILE, FORMAT_VERSION, ModelError) as table:
        config = ModelConfig.model_validate(table)
    if task and config.task not in _TASKS_BY_ROLE.get(task, (task,)):
        raise ModelError(f"{name} is a {config.task} model, but a {task} model is needed")
    return Model(folder, config)
