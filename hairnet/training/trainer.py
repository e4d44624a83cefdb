"""Running a recipe: from its data sources to a complete model directory."""

import ctypes
import logging
import platform
import tempfile
from functools import partial
from pathlib import Path

import torch

from hairnet.core.errors import RecipeError
from hairnet.core.filesystem import PARTIAL_PREFIX, has_visible_files, lock_directory, write_file
from hairnet.data.samples import load_dataset_samples
from hairnet.models.architectures import resolve_torch_device
from hairnet.models.config import METRIC_NAMES
from hairnet.models.registry import CONFIG_FILE, Model, load_model
from hairnet.training.checkpoint import CHECKPOINT_FILE
from hairnet.training.export import export_model
from hairnet.training.initialisation import initialise_network
from hairnet.training.loop import fit_network
from hairnet.training.plots import plot_history, save_batch_preview
from hairnet.training.recipe import Recipe, parse_recipe, read_stored_recipe
from hairnet.training.sources import SourceSplits, gather_splits
from hairnet.training.tasks.base import RecipeT
from hairnet.training.tasks.registry import get_task_type

logger = logging.getLogger(__name__)

_RECIPE_FILE = "recipe.json"
_HISTORY_PLOT_FILE = "loss.png"
_PREVIEW_FILE = "augmented.jpg"
_PREVIEW_PHOTO_COUNT = 12  # of each source


def train_model(
    recipe: Recipe,
    output_directory: Path,
    data_directory: Path,
    device: str = "auto",
    splits: list[SourceSplits] | None = None,
) -> Model:
    """Train and export a model. An interrupted run resumes, and a finished one is skipped.

    Args:
        recipe: The task, data and hyperparameters.
        output_directory: The model directory: new, empty, or written by the same recipe.
        data_directory: The directory that holds the public data sets.
        device: `auto`, `cpu`, `cuda` or `cuda:N`.
        splits: The result of `gather_splits` for `recipe`, if the caller already has it.
    """
    training_device = resolve_torch_device(device)
    lock_error = RecipeError(f"another process is training in {output_directory}")
    with lock_directory(output_directory, lock_error):
        _check_output_directory(recipe, output_directory)
        if (output_directory / CONFIG_FILE).exists():
            logger.info("%s is already trained", output_directory)
        else:
            _run_training(recipe, output_directory, data_directory, training_device, splits)
    return load_model(output_directory)


def restore_stored_recipe(recipe: RecipeT, output_directory: Path) -> RecipeT:
    """Return the recipe in `output_directory` if it has the `start` and `data` of `recipe`.

    A recipe that is derived from a bundled model changes with that model. Its run must resume
    with the values that it began with.
    """
    if (path := output_directory / _RECIPE_FILE).is_file():
        stored = read_stored_recipe(path)
        is_same_run = (stored.start, stored.data) == (recipe.start, recipe.data)
        if is_same_run and isinstance(stored, type(recipe)):
            return stored
    return recipe


def write_training_plots(model: Model, output_directory: Path, data_directory: Path) -> None:
    """Copy the loss curves and the batch preview of `model` to `output_directory`.

    A bundled model has no preview, so one is drawn from those of its data sets that are in
    `data_directory`.
    """
    for name in (_HISTORY_PLOT_FILE, _PREVIEW_FILE):
        if (model.folder / name).is_file():
            write_file(output_directory / name, (model.folder / name).read_bytes())
    if (model.folder / _PREVIEW_FILE).is_file():
        return
    sources = [
        source | {"limit": _PREVIEW_PHOTO_COUNT}
        for source in model.config.recipe["data"]
        if source["dataset"] and load_dataset_samples(source["dataset"], data_directory, "train")
    ]
    if sources:
        recipe = parse_recipe(model.config.recipe | {"data": sources})
        splits = gather_splits(recipe, data_directory)
        task = get_task_type(recipe)(recipe, splits, output_directory)
        save_batch_preview(task, output_directory / _PREVIEW_FILE)


def _run_training(
    recipe: Recipe,
    output_directory: Path,
    data_directory: Path,
    device: torch.device,
    splits: list[SourceSplits] | None,
) -> None:
    _disable_malloc_trimming()
    checkpoint_path = output_directory / CHECKPOINT_FILE
    with tempfile.TemporaryDirectory() as runs_directory:
        if splits is None:
            splits = gather_splits(recipe, data_directory, Path(runs_directory), str(device))
        torch.manual_seed(recipe.seed)
        network, origin, has_initial_weights = initialise_network(recipe, checkpoint_path)
        task = get_task_type(recipe)(recipe, splits, output_directory, device)
    write_file(output_directory / _RECIPE_FILE, recipe.model_dump_json(indent=2))
    save_batch_preview(task, output_directory / _PREVIEW_FILE)
    update_plot = partial(
        plot_history,
        output_directory / _HISTORY_PLOT_FILE,
        METRIC_NAMES[recipe.task],
        task.compute_baseline_scores(),
    )
    initial_weights = {
        name: parameter.detach().clone()
        for name, parameter in network.named_parameters()
        if recipe.keep_weights and has_initial_weights and parameter.requires_grad
    }
    network = fit_network(
        network, task, device, checkpoint_path, update_plot, origin.model_dump(mode="json")
    )
    for name, initial_value in initial_weights.items():
        network.get_parameter(name).data.lerp_(initial_value, recipe.keep_weights)
    task.calibrate_network(network)
    export_model(network, origin.architecture, task, output_directory)
    task.write_reports(load_model(output_directory), splits)


def _check_output_directory(recipe: Recipe, output_directory: Path) -> None:
    """Delete partly written files, and reject a directory that `recipe` did not write."""
    for partial_path in output_directory.glob(f"{PARTIAL_PREFIX}*"):
        partial_path.unlink()
    recipe_path = output_directory / _RECIPE_FILE
    if not recipe_path.exists():
        if has_visible_files(output_directory):
            raise RecipeError(
                f"{output_directory} holds other files: give -o a new or empty directory"
            )
        return
    stored_values = dict(read_stored_recipe(recipe_path))
    if changed_keys := [key for key, value in recipe if stored_values.get(key, value) != value]:
        raise RecipeError(
            f"{output_directory} was trained with another recipe "
            f"({', '.join(changed_keys)} changed): give -o a new directory, "
            f"or give {recipe_path} as the recipe to resume it"
        )


def _disable_malloc_trimming() -> None:
    """Stop glibc from returning each large tensor to the kernel: that costs 25% of a step."""
    if platform.libc_ver()[0] == "glibc":
        trim_threshold, top_pad, mmap_max = -1, -2, -4  # the M_* constants of malloc.h
        for option, value in ((trim_threshold, 2**31 - 1), (top_pad, 2**28), (mmap_max, 0)):
            ctypes.CDLL(None).mallopt(option, value)
