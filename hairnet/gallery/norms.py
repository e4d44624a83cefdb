"""Fits the whitening of each species: `python -m hairnet.gallery.norms PEOPLE CATS`."""

import json
import sys
from pathlib import Path

import numpy as np

from hairnet.core.filesystem import write_file
from hairnet.faces.schemes import DEFAULT_SCHEMES
from hairnet.gallery.descriptors import (
    NORMS_PATH,
    align_procrustes,
    compute_shape_measurements,
    convert_scheme,
)
from hairnet.imaging.transforms import Points
from hairnet.jobs.journal import JOURNAL_FILE, open_journal
from hairnet.models.config import Species

_COMPONENT_COUNTS = {"people": 28, "cats": 7}
_WHITENING_EXPONENT = 0.85


def fit_whitening(points: Points, gallery_species: Species) -> dict[str, Points]:
    """Return the fields of a `ShapeWhitening` for N×P×2 `points` of a gallery's scheme."""
    shape = align_procrustes(points, points.mean(0) - points.mean((0, 1))).mean(0)
    shape = (shape + shape[list(DEFAULT_SCHEMES[gallery_species].mirrored)] * [-1, 1]) / 2
    values = compute_shape_measurements(points, shape)
    mean, std = values.mean(0), values.std(0)
    matrix = np.diag(np.where(std > 1e-9, 1 / (std + 1e-12), 0))
    # The first components are pitch and smile. Whitening keeps them from dominating identity.
    _, singular_values, components = np.linalg.svd((values - mean) @ matrix, full_matrices=False)
    singular_values, components = (
        singular_values[: _COMPONENT_COUNTS[gallery_species]],
        components[: _COMPONENT_COUNTS[gallery_species]],
    )
    matrix = matrix @ (components.T * (singular_values[0] / singular_values) ** _WHITENING_EXPONENT)
    if gallery_species == "cats":  # back to the measures, which the two species share
        matrix = matrix @ components
    return {"shape": shape, "mean": mean, "matrix": matrix}


def read_gallery_points(gallery: Path) -> Points:
    """Return N×P×2: the points of a gallery's faces."""
    with open_journal(gallery / JOURNAL_FILE) as journal:
        return np.array([record.points for record in journal.iter_records() if record.points])


def main(people: str, cats: str) -> None:
    """Write `norms.json` from two galleries."""
    points = {"people": read_gallery_points(Path(people)), "cats": read_gallery_points(Path(cats))}
    pairs: list[tuple[Species, Species]] = [
        ("people", "people"),
        ("people", "cats"),
        ("cats", "cats"),
    ]
    tables = {
        f"{species} among {gallery_species}": fit_whitening(
            convert_scheme(points[species], species, gallery_species), gallery_species
        )
        for species, gallery_species in pairs
    }
    write_file(NORMS_PATH, json.dumps(tables, default=lambda array: array.round(5).tolist()) + "\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
