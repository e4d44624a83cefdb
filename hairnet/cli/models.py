"""The commands that train, score, export and time models."""

from importlib.util import find_spec
from pathlib import Path
from typing import Annotated, Literal

import typer

from hairnet.cli.options import OutputDirectoryOption, SegmenterOption
from hairnet.cli.output import JsonOption, print_json, print_line, print_table
from hairnet.core.errors import HairnetError, require_extra

app = typer.Typer()
DataRootOption = Annotated[
    Path | None, typer.Option("--data", help="The data directory, or $HAIRNET_DATA.")
]
DeviceOption = Annotated[str, typer.Option(help="auto, cpu, cuda or cuda:N.")]
RecipeArgument = Annotated[Path, typer.Argument(help="A TOML file, or a bundled recipe's name.")]
_REPEAT_HELP = "Repeat it for several."
MediaPipeOption = Annotated[
    Path | None, typer.Option("--mediapipe", help="Its hair_segmenter.tflite.")
]


@app.command("train")
def train_recipe(
    recipe: RecipeArgument,
    output_directory: OutputDirectoryOption,
    data_root: DataRootOption = None,
    device: DeviceOption = "auto",
) -> None:
    """Train a model, or the whole chain. The same command resumes after a kill."""
    from hairnet.data.catalogue import get_data_root
    from hairnet.training.recipe import PipelineRecipe, load_recipe

    loaded = load_recipe(recipe)
    require_extra("train", "nncf", "training")
    from hairnet.training.pipeline import run_pipeline
    from hairnet.training.trainer import train_model

    if isinstance(loaded, PipelineRecipe):
        models = run_pipeline(loaded, output_directory, get_data_root(data_root), device)
    else:
        models = [train_model(loaded, output_directory, get_data_root(data_root), device)]
    for model in models:
        print_line(model)


@app.command("sweep")
def sweep_recipe(
    recipe: RecipeArgument,
    output_directory: OutputDirectoryOption,
    learning_rate: Annotated[list[float] | None, typer.Option(min=1e-9, help=_REPEAT_HELP)] = None,
    batch_size: Annotated[
        list[int] | None, typer.Option(min=2, max=1024, help=_REPEAT_HELP)
    ] = None,
    data_root: DataRootOption = None,
    device: DeviceOption = "auto",
) -> None:
    """Train a recipe at each learning rate and batch size, and compare them on one plot.

    With neither option, it tries a third, one and three times the rate, at two batch sizes.
    """
    from hairnet.data.catalogue import get_data_root
    from hairnet.training.recipe import PipelineRecipe, load_recipe

    if isinstance(loaded := load_recipe(recipe), PipelineRecipe):
        raise HairnetError(f"{recipe} is a pipeline: sweep one of its recipes")
    require_extra("train", "nncf", "training")
    from hairnet.training.sweep import SWEEP_PLOT_FILE, run_sweep

    for model in run_sweep(
        loaded, learning_rate, batch_size, output_directory, get_data_root(data_root), device
    ):
        print_line(model)
    print_line(output_directory / SWEEP_PLOT_FILE)


@app.command("finetune")
def finetune_model(
    directory: Annotated[
        Path, typer.Argument(metavar="FOLDER", help="Photos with their masks, or a label run.")
    ],
    output_directory: OutputDirectoryOption,
    model: SegmenterOption = "fast",
    data_root: DataRootOption = None,
    device: DeviceOption = "auto",
    as_json: JsonOption = False,
) -> None:
    """Adapt a segmenter to your own photos, and show its scores before and after."""
    require_extra("train", "nncf", "training")
    from hairnet.data.catalogue import get_data_root
    from hairnet.training.finetune import finetune_segmenter

    scores = finetune_segmenter(
        directory, output_directory, model, get_data_root(data_root), device
    )
    if as_json:
        print_json(scores)
    else:
        rows = ([name, *row.values()] for name, row in scores.items())
        print_table([["mean IoU", "before", "after"], *rows])
        print_line(f"To use it: --model {output_directory}")


@app.command("evaluate")
def evaluate_models(
    directory: Annotated[
        Path | None,
        typer.Argument(
            metavar="[FOLDER]",
            help="Photos with masks, or a corrected label run. By default, the public data sets.",
        ),
    ] = None,
    models: Annotated[
        list[str] | None, typer.Option("--model", help=f"By default, fast. {_REPEAT_HELP}")
    ] = None,
    datasets: Annotated[list[str] | None, typer.Option("--dataset", help=_REPEAT_HELP)] = None,
    split: Annotated[
        Literal["validation", "test"] | None, typer.Option(help="By default, test.")
    ] = None,
    output_directory: Annotated[
        Path, typer.Option("--output", "-o", help="The directory for scores and image grids.")
    ] = Path("evaluation"),
    limit: Annotated[int | None, typer.Option(min=1, help="The most photos of a set.")] = None,
    mediapipe_path: MediaPipeOption = None,
    data_root: DataRootOption = None,
    as_json: JsonOption = False,
) -> None:
    """Score models on your own masks or on public data, with the best and worst photos."""
    from hairnet.data.catalogue import get_data_root
    from hairnet.evaluation.mediapipe_hair import find_mediapipe_model
    from hairnet.evaluation.report import tabulate_scores
    from hairnet.evaluation.suite import compare_models, evaluate_model
    from hairnet.evaluation.user_masks import evaluate_directory

    models = models or ["fast"]
    data_root = get_data_root(data_root)
    options = data_root, datasets or [], split or "test", mediapipe_path, limit, output_directory
    if directory:
        if datasets or split:
            raise HairnetError("--dataset and --split select public data: leave out FOLDER or them")
        mediapipe_path = mediapipe_path and find_mediapipe_model(mediapipe_path, data_root)
        scores = evaluate_directory(directory, models, output_directory, mediapipe_path, limit)
    elif len(models) > 1:
        scores = compare_models(models, *options)
    else:
        scores = evaluate_model(models[0], *options)
        _write_keypoint_plots(models[0], output_directory, data_root)
    if as_json:
        print_json(scores)
    else:
        print_table(tabulate_scores(scores))


def _write_keypoint_plots(model_name: str, output_directory: Path, data_root: Path) -> None:
    from hairnet.models.registry import load_model

    if (model := load_model(model_name)).config.task == "keypoints" and find_spec("nncf"):
        from hairnet.training.trainer import write_training_plots

        write_training_plots(model, output_directory, data_root)


@app.command("export-model")
def export_model(
    model: Annotated[str, typer.Argument(help="A segmenter's name, directory or hf:OWNER/REPO.")],
    output_path: Annotated[Path, typer.Option("--output", "-o", help="The .onnx file.")],
    _format: Annotated[Literal["onnx"], typer.Option("--format", help="The format.")] = "onnx",
    as_json: JsonOption = False,
) -> None:
    """Write a segmenter for other runtimes, and state its preprocessing."""
    from hairnet.models.export import export_onnx

    description = {"file": str(output_path), **export_onnx(model, output_path)}
    if as_json:
        print_json(description)
    else:
        print_table(list(description.items()))
