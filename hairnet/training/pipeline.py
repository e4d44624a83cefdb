"""The training pipeline: train a segmenter, label with it, and train the other two networks."""

from pathlib import Path

from hairnet.core.errors import RecipeError
from hairnet.models.registry import Model
from hairnet.training.recipe import PipelineRecipe, Recipe, load_recipe
from hairnet.training.sources import find_available_sources, label_source
from hairnet.training.trainer import train_model


def run_pipeline(
    pipeline: PipelineRecipe, output_directory: Path, data_directory: Path, device: str = "auto"
) -> list[Model]:
    """Train the stages of a pipeline in order, and skip those that are finished.

    Args:
        pipeline: The recipe path of each stage.
        output_directory: Receives a model directory named after each stage, and `runs/`.
        data_directory: The directory that holds the public data sets.
        device: `auto`, `cpu`, `cuda` or `cuda:N`.
    """
    recipes = {
        stage: _load_stage_recipe(path, stage) for stage, path in pipeline if isinstance(path, Path)
    }
    segmenter_recipe = recipes.pop("segmenter")
    # A missing data set is reported before any training starts.
    source_lists = [find_available_sources(recipe, data_directory) for recipe in recipes.values()]
    segmenter = train_model(
        segmenter_recipe, output_directory / "segmenter", data_directory, device
    )
    runs_directory = output_directory / "runs"
    models = [segmenter]
    for (stage, recipe), sources in zip(recipes.items(), source_lists, strict=True):
        labelled_sources = [
            source
            if source.run
            else label_source(source, segmenter.folder, runs_directory, data_directory)
            for source in sources
        ]
        recipe = recipe.model_copy(update={"data": labelled_sources})
        models.append(train_model(recipe, output_directory / stage, data_directory, device))
    return models


def _load_stage_recipe(path: Path, stage: str) -> Recipe:
    recipe = load_recipe(path)
    tasks = ("generator", "painter") if stage == "painter" else (stage,)
    if not isinstance(recipe, Recipe) or recipe.task not in tasks:
        raise RecipeError(f"{path} must be the recipe of a {' or '.join(tasks)}")
    return recipe
