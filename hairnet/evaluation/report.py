"""What every evaluation produces: scores, and image grids of the best and worst photos."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import TypeAlias

import numpy as np

from hairnet.core.exclusions import mark_generated_directory
from hairnet.core.filesystem import write_file
from hairnet.data.samples import Sample
from hairnet.imaging.image_io import ImageArray, save_image
from hairnet.visualisation.overlays import make_image_grid

Scores: TypeAlias = dict[str, dict[str, float]]  # by method, then by metric
_TILE_COUNT = 24


def create_report_directory(directory: Path) -> None:
    """Create `directory` if it is missing, marked so that its grids are not taken for photos."""
    if not directory.exists():
        directory.mkdir(parents=True)
        mark_generated_directory(directory)


def write_scores(scores: dict[str, Scores], path: Path) -> None:
    """Write scores as JSON."""
    write_file(path, json.dumps(scores, indent=2) + "\n")


def tabulate_scores(scores: dict[str, Scores]) -> list[list[object]]:
    """Return a header, then a row for each data set and method. A missing metric is blank."""
    rows = [
        {"set": dataset_name, "method": method, **metrics}
        for dataset_name, methods in scores.items()
        for method, metrics in methods.items()
    ]
    columns = dict.fromkeys(key for row in rows for key in row)
    return [list(columns), *([row.get(key, "") for key in columns] for row in rows)]


def save_best_and_worst(
    samples: list[Sample],
    scores: list[float],
    render_sample: Callable[[Sample], ImageArray],
    prefix: Path,
    sign: int = 1,
) -> None:
    """Write `PREFIX-worst.jpg` and `PREFIX-best.jpg`.

    Args:
        samples: The scored photos.
        scores: A score for each of `samples`.
        render_sample: Draws a sample's tile as H×W×3 uint8.
        prefix: The output path, without its ending.
        sign: 1 if a higher score is better, and -1 if a lower one is.
    """
    order = np.argsort(np.multiply(scores, sign))
    for ending, indices in (("worst", order[:_TILE_COUNT]), ("best", order[::-1][:_TILE_COUNT])):
        tiles = [(render_sample(samples[i]), f"{scores[i]:.3f} {samples[i].key}") for i in indices]
        save_image(make_image_grid(tiles, columns=6), Path(f"{prefix}-{ending}.jpg"))
