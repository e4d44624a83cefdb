"""The network with which a training run starts or resumes."""

import logging
from pathlib import Path
from typing import NamedTuple

from pydantic import BaseModel

from hairnet.core.errors import ModelError
from hairnet.core.resources import WEIGHTS_DIRECTORY
from hairnet.models.architectures import build_network
from hairnet.models.channels import PARSER_CHANNEL_COUNT
from hairnet.models.config import Architecture
from hairnet.models.registry import Model, load_model
from hairnet.training.checkpoint import read_origin
from hairnet.training.recipe import INITIALISATION_MODES, Recipe, SegmenterRecipe
from hairnet.training.tasks.base import TrainableNetwork
from hairnet.training.tasks.registry import get_task_type

logger = logging.getLogger(__name__)


class NetworkOrigin(BaseModel):
    """What a checkpoint records of its initial network, since a `start` model can be replaced."""

    architecture: Architecture
    output_count: int
    start_hash: str | None = None


class InitialNetwork(NamedTuple):
    """A network to train. `has_initial_weights` is false if only a checkpoint can fill it."""

    network: TrainableNetwork
    origin: NetworkOrigin
    has_initial_weights: bool


# The bundled models of release 0.3.0 that have been replaced. Its checkpoints record no origin.
_RELEASED_ORIGINS = {
    "fast": NetworkOrigin(
        architecture=Architecture(),
        output_count=1,
        start_hash="2decd735d8e6e5113370366e4699f990b478ad0831166b889102fd524be6d872",
    ),
    "best": NetworkOrigin(
        architecture=Architecture(),
        output_count=1,
        start_hash="72ca15f196abcf8f68c3715dfa1b43037215894b3a3f4976cfe49ce42da91572",
    ),
    "predictor": NetworkOrigin(
        architecture=Architecture(widths=(128, 64, 32)),
        output_count=16,
        start_hash="bcb47f848623658ee2d812b9375192c3382cda78f22f44b178c1497d13addcb3",
    ),
    "painter": NetworkOrigin(
        architecture=Architecture(neck=96, widths=(128, 96, 48, 24, 16)),
        output_count=5,
        start_hash="49c0e6b6e14edcda0cce771c8ce279b9b709ee9bbef5c82366dc4c09cfe8e2a7",
    ),
}


def initialise_network(recipe: Recipe, checkpoint_path: Path) -> InitialNetwork:
    """Return the network of the recipe's `start`, as it was when `checkpoint_path` was begun."""
    task_type = get_task_type(recipe)
    if recipe.start in INITIALISATION_MODES:
        network = task_type.create_network(recipe, pretrained=recipe.start == "imagenet")
        origin = NetworkOrigin(
            architecture=task_type.get_architecture(recipe),
            output_count=task_type.count_output_channels(recipe),
        )
        return InitialNetwork(network, origin, True)
    stored = _find_stored_origin(recipe, checkpoint_path) if checkpoint_path.exists() else None
    if stored and stored.start_hash != _find_model_hash(recipe.start):
        if recipe.keep_weights:
            logger.warning(
                "%s has changed since this run began, so keep_weights is not applied", recipe.start
            )
        return InitialNetwork(_rebuild_network(recipe, stored), stored, False)
    model = load_model(recipe.start, recipe.task)
    if model.config.task != recipe.task:  # try-on takes a painter for a generator; training cannot
        raise ModelError(f"{recipe.start} is a {model.config.task} model, not a {recipe.task}")
    return InitialNetwork(
        task_type.load_initial_network(recipe, model), _get_origin(recipe, model), True
    )


def _find_stored_origin(recipe: Recipe, checkpoint_path: Path) -> NetworkOrigin | None:
    if table := read_origin(checkpoint_path):
        return NetworkOrigin.model_validate(table)
    for name, origin in _RELEASED_ORIGINS.items():
        if recipe.start == name or Path(recipe.start) == (WEIGHTS_DIRECTORY / name).resolve():
            return origin
    return None


def _find_model_hash(name: str) -> str | None:
    try:
        return load_model(name).hash
    except ModelError:
        return None


def _get_origin(recipe: Recipe, model: Model) -> NetworkOrigin:
    parses_heads = isinstance(recipe, SegmenterRecipe) and recipe.parse
    return NetworkOrigin(
        architecture=model.config.network,
        output_count=PARSER_CHANNEL_COUNT if parses_heads else model.config.outputs,
        start_hash=model.hash,
    )


def _rebuild_network(recipe: Recipe, origin: NetworkOrigin) -> TrainableNetwork:
    """Return a network of the shape of `origin`. A checkpoint holds all but a frozen backbone."""
    task_type = get_task_type(recipe)
    architecture = origin.architecture
    if recipe.task == "generator":
        return task_type.create_network(recipe.model_copy(update={"network": architecture}), False)
    has_backbone = architecture.adapter_rank > 0
    return build_network(architecture, task_type.input_channels, origin.output_count, has_backbone)
