"""Choosing haircuts from the library, and fitting them to a head."""

from dataclasses import dataclass

import numpy as np

from hairnet.faces.head_grid import FaceOutline
from hairnet.imaging.masks import FloatArray, Mask
from hairnet.prediction.registration import Deformation, align_outlines, register_masks
from hairnet.prediction.style_library import Haircut


@dataclass(frozen=True)
class FitConfig:
    """How far a haircut may deform towards a target mask. See `register_masks`."""

    smoothness: float
    step_count: int


LOOSE_FIT = FitConfig(smoothness=18, step_count=5)  # keeps the haircut's own outline
TIGHT_FIT = FitConfig(smoothness=10, step_count=10)  # follows the target's outline


@dataclass(frozen=True, eq=False)
class FittedHaircut:
    """A haircut, and the deformation from a head's grid to the haircut's."""

    haircut: Haircut
    deformation: Deformation

    def compute_coverage(self) -> FloatArray:
        """Return the hair's coverage, float32 in 0..1, on the head's grid."""
        return self.deformation.warp_plane(self.haircut.coverage)


def fit_to_face(haircut: Haircut, outline: FaceOutline) -> FittedHaircut:
    """Fit `haircut` to the face with `outline`."""
    return FittedHaircut(haircut, align_outlines(haircut.outline, outline))


def fit_to_mask(
    haircut: Haircut, outline: FaceOutline, target: Mask, valid_mask: Mask, config: FitConfig
) -> FittedHaircut:
    """Fit `haircut` to a face, then towards the grid mask `target` where `valid_mask` is true."""
    initial = align_outlines(haircut.outline, outline)
    deformation = register_masks(
        haircut.coverage, target, valid_mask, initial, config.smoothness, config.step_count
    )
    return FittedHaircut(haircut, deformation)


def assign_distinct_indices(scores: FloatArray) -> list[int]:
    """Return a different column for each row of `scores`: its best one that is still free."""
    indices: list[int] = []
    for row in scores:
        ranking = np.argsort(-row, kind="stable")[: len(scores)].tolist()
        indices.append(next(index for index in ranking if index not in indices))
    return indices
