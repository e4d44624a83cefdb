"""Plots of the loss and validation curves, and the preview of augmented batches."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from hairnet.core.filesystem import write_atomically
from hairnet.imaging.image_io import save_image
from hairnet.training.checkpoint import History
from hairnet.training.loader import BatchDataset
from hairnet.training.tasks.base import AnyTask
from hairnet.visualisation.overlays import make_image_grid

_PREVIEW_EXAMPLE_COUNT = 24


def plot_history(
    path: Path, metric_name: str, baseline_scores: dict[str, float], history: History
) -> None:
    """Plot the training loss beside the validation score of each source.

    Args:
        path: The image file to write.
        metric_name: The name of the validation metric.
        baseline_scores: Constant scores to draw as dashed lines, by label.
        history: The curves, with at least one validation.
    """
    with _open_figure(path, metric_name, "step") as (loss_axes, score_axes):
        loss_axes.plot(np.arange(len(history.losses)) + 1, history.losses, color="C0", alpha=0.2)
        loss_axes.plot(*_smooth_losses(history), color="C0")
        for name in next(iter(history.scores.values())):
            curve = [scores[name] for scores in history.scores.values()]
            score_axes.plot(list(history.scores), curve, marker="o", label=_escape_mathtext(name))
        for index, (name, score) in enumerate(baseline_scores.items()):
            label = _escape_mathtext(name)
            score_axes.axhline(score, color=f"C{index}", linestyle="--", label=label)


def plot_sweep(path: Path, metric_name: str, histories: dict[str, tuple[int, History]]) -> None:
    """Plot several training runs against the number of examples seen.

    Args:
        path: The image file to write.
        metric_name: The name of the validation metric.
        histories: The batch size and the curves of each run, by label.
    """
    with _open_figure(path, metric_name, "examples seen") as (loss_axes, score_axes):
        for name, (batch_size, history) in histories.items():
            steps, losses = _smooth_losses(history)
            loss_axes.plot(steps * batch_size, losses)
            means = [np.mean(list(scores.values()) or np.nan) for scores in history.scores.values()]
            example_counts = np.array(list(history.scores)) * batch_size
            score_axes.plot(example_counts, means, marker="o", label=name)


def save_batch_preview(task: AnyTask, path: Path) -> None:
    """Write an image grid of augmented inputs of `task`, each beside its target, to `path`."""
    dataset = BatchDataset(task)
    last_index = len(dataset) - 1
    batches = [dataset[last_index], dataset[last_index // 2]]
    examples = [batch[index] for batch in batches for index in range(len(batch))]
    tiles = [
        (image, "")
        for example in examples[:_PREVIEW_EXAMPLE_COUNT]
        for image in task.draw_example(example)
    ]
    save_image(make_image_grid(tiles, columns=8), path)


@contextmanager
def _open_figure(path: Path, metric_name: str, x_label: str) -> Iterator[tuple[Axes, Axes]]:
    """Yield the axes of the loss and of the scores, and save the figure to `path` on exit."""
    figure = Figure((11, 4), layout="constrained")
    loss_axes, score_axes = figure.subplots(1, 2)
    yield loss_axes, score_axes
    loss_axes.set(xlabel=x_label, title="Training loss", yscale="log")
    score_axes.set(xlabel=x_label, title=f"Validation mean {metric_name}")
    if score_axes.lines:
        score_axes.legend(fontsize="small")
    with write_atomically(path) as temporary_path:
        figure.savefig(temporary_path)


def _smooth_losses(history: History) -> tuple[np.ndarray, np.ndarray]:
    """Return the steps and the moving average of the loss over 2% of the history."""
    window_size = max(1, len(history.losses) // 50)
    means = np.convolve(history.losses, np.ones(window_size) / window_size, "valid")
    return np.arange(len(means)) + window_size, means


def _escape_mathtext(text: str) -> str:
    return text.replace("$", r"\$")
