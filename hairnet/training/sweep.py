"""A grid search over the learning rate and the batch size of one recipe."""

import itertools
from pathlib import Path

from hairnet.models.config import METRIC_NAMES
from hairnet.models.registry import Model
from hairnet.training.checkpoint import CHECKPOINT_FILE, read_history
from hairnet.training.plots import plot_sweep
from hairnet.training.recipe import Recipe
from hairnet.training.trainer import train_model

SWEEP_PLOT_FILE = "sweep.png"


def run_sweep(
    recipe: Recipe,
    learning_rates: list[float] | None,
    batch_sizes: list[int] | None,
    output_directory: Path,
    data_directory: Path,
    device: str = "auto",
) -> list[Model]:
    """Train one model for each pair of learning rate and batch size, on equally many examples.

    With neither list, the grid is 1/3, 1 and 3 times the recipe's learning rate, at 1 and 2 times
    its batch size.

    Args:
        recipe: The base recipe. `encoder_learning_rate` keeps its ratio to `learning_rate`.
        learning_rates: The learning rates, or None for the recipe's.
        batch_sizes: The batch sizes, or None for the recipe's.
        output_directory: Receives a model directory for each pair, and a plot of all curves.
        data_directory: The directory that holds the public data sets.
        device: `auto`, `cpu`, `cuda` or `cuda:N`.
    """
    if not learning_rates and not batch_sizes:
        learning_rates = [recipe.learning_rate / 3, recipe.learning_rate, recipe.learning_rate * 3]
        batch_sizes = [recipe.batch_size, recipe.batch_size * 2]
    models = []
    histories = {}
    for rate, batch_size in itertools.product(
        learning_rates or [recipe.learning_rate], batch_sizes or [recipe.batch_size]
    ):
        step_count = max(1, recipe.steps * recipe.batch_size // batch_size)
        overrides = {
            "learning_rate": rate,
            "encoder_learning_rate": recipe.encoder_learning_rate * rate / recipe.learning_rate,
            "batch_size": batch_size,
            "steps": step_count,
            "validate_every": max(1, step_count // 10),
        }
        trial_recipe = recipe.model_copy(update=overrides)
        model_directory = output_directory / f"rate-{rate:g}-batch-{batch_size}"
        models.append(train_model(trial_recipe, model_directory, data_directory, device))
        history = read_history(model_directory / CHECKPOINT_FILE)
        histories[f"rate {rate:g}, batch {batch_size}"] = batch_size, history
        plot_sweep(output_directory / SWEEP_PLOT_FILE, METRIC_NAMES[recipe.task], histories)
    return models
