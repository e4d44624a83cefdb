"""Face shape descriptors: Procrustes alignment, then PCA whitening.

`norms.json` holds the whitening of each species. To fit it again to two galleries, run
`python -m hairnet.gallery.norms PEOPLE CATS`. Stored galleries depend on it.
"""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from hairnet.faces.schemes import DEFAULT_SCHEMES
from hairnet.imaging.masks import FloatArray
from hairnet.imaging.transforms import Points
from hairnet.models.config import Species

NORMS_PATH = Path(__file__).with_name("norms.json")
# A person as a cat: eyes and mouth, then as each ear the temple, and the brow's peak and inner end.
_CAT_POINT_SOURCES = [
    [36, 39],
    [42, 45],
    [48, 54],
    [0, 0],
    [18, 19],
    [21, 21],
    [22, 22],
    [24, 25],
    [16, 16],
]
# By point count: the pairs of points whose distances are measured.
_DISTANCE_PAIRS = {
    68: [(39, 42), (36, 45), (0, 16), (4, 12), (27, 8), (27, 33), (31, 35), (48, 54), (33, 51)],
    9: [(0, 1), (0, 2), (1, 2), (3, 8), (4, 7), (5, 6), (3, 4), (7, 8)],
}


@dataclass(frozen=True)
class ShapeWhitening:
    """A species' mean shape, the mean of its measures, and the matrix that standardises them."""

    shape: Points
    mean: Points
    matrix: Points


def compute_descriptors(points: Points, species: Species, gallery_species: Species) -> FloatArray:
    """Return N×D unit descriptors of N×P×2 `points` of `species`, in the space of a gallery."""
    whitening = _load_whitening()[f"{species} among {gallery_species}"]
    descriptors = (
        compute_shape_measurements(
            convert_scheme(points, species, gallery_species), whitening.shape
        )
        - whitening.mean
    ) @ whitening.matrix
    return np.asarray(descriptors / np.linalg.norm(descriptors, axis=1, keepdims=True), np.float32)


def convert_scheme(points: Points, species: Species, gallery_species: Species) -> Points:
    """Convert N×P×2 `points` of `species` to the scheme of `gallery_species`."""
    return points if species == gallery_species else points[:, _CAT_POINT_SOURCES].mean(2)


def align_procrustes(points: Points, shape: Points) -> Points:
    """Return N×P×2 `points` centred, of unit norm, and rotated to fit the P×2 `shape`."""
    faces = points @ [1, 1j]
    faces = faces - faces.mean(1, keepdims=True)
    rotations = faces.conj() @ (shape @ [1, 1j])
    faces = faces * (rotations / abs(rotations) / np.linalg.norm(faces, axis=1))[:, None]
    return np.stack([faces.real, faces.imag], 2)


def compute_shape_measurements(points: Points, shape: Points) -> Points:
    """Return N×M: N×P×2 `points` aligned to `shape` and symmetrised against yaw, and distances."""
    faces = align_procrustes(points, shape)
    count = points.shape[1]
    mirror_indices = next(
        scheme.mirrored for scheme in DEFAULT_SCHEMES.values() if scheme.count == count
    )
    faces = (faces + faces[:, list(mirror_indices)] * [-1, 1]) / 2
    endpoints = faces[:, _DISTANCE_PAIRS[count]]
    return np.hstack(
        [
            faces.reshape(len(faces), -1),
            np.linalg.norm(endpoints[:, :, 0] - endpoints[:, :, 1], axis=2),
        ]
    )


@cache
def _load_whitening() -> dict[str, ShapeWhitening]:
    tables = json.loads(NORMS_PATH.read_bytes())
    return {name: ShapeWhitening(*map(np.array, table.values())) for name, table in tables.items()}
