"""Sliding-window face search over a pyramid of window sizes."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from hairnet.faces.alignment import Face
from hairnet.imaging.boxes import get_box_size
from hairnet.imaging.image_io import ImageArray
from hairnet.imaging.transforms import (
    Points,
    Transform,
    compute_tile_centres,
    get_image_size,
    make_square_crop,
)


@dataclass(frozen=True)
class FaceSearchConfig:
    """The pyramid of `MultiScaleFaceSearch`. Its first window is the whole photo.

    Attributes:
        scale_step: The ratio of one level's window size to the previous level's.
        overlap: The least fraction of its side that a window shares with its neighbour.
        min_window_size: In pixels. Smaller windows would only enlarge the photo.
        required_window_fraction: Every level with windows of at least this fraction of the square
            root of the photo's area is searched.
        small_face_fraction: A face below this fraction of a level's window size suggests smaller
            ones, so the next level is searched even if it is not required.
        max_face_fraction: A face above this fraction of a level's window size is expected to have
            been found at an earlier level.
        fallback_views: The (scale, rotation in degrees) of the whole-photo windows that are tried
            if no level has a face. The first is for a face that is larger than its photo.
    """

    scale_step: float = 0.55
    overlap: float = 1 / 6
    min_window_size: int = 140
    required_window_fraction: float = 0.14
    small_face_fraction: float = 0.15
    max_face_fraction: float = 0.5
    fallback_views: tuple[tuple[float, float], ...] = (
        (1.8, 0),
        (1, 60),
        (1, -60),
        (1, 120),
        (1, -120),
        (1, 180),
    )


class Proposal(NamedTuple):
    """A candidate face: a map from the centred unit square to the photo, and its logit."""

    crop: Transform
    logit: float


class MultiScaleFaceSearch(ABC):
    """Proposes faces in windows of decreasing size, and verifies each proposal.

    Windows and crops are maps from the centred unit square to the photo: see `make_square_crop`.
    """

    config = FaceSearchConfig()

    @abstractmethod
    def propose_faces(
        self, rgb: ImageArray, window: Transform, is_whole_photo: bool
    ) -> list[Proposal]:
        """Return the candidate faces in `window` of `rgb` (H×W×3 uint8)."""

    @abstractmethod
    def verify_proposal(self, rgb: ImageArray, proposal: Proposal) -> Face | None:
        """Return the face in the proposal's crop of `rgb`, or None if there is none."""

    def find_faces(self, rgb: ImageArray, count: int | None = None) -> list[Face]:
        """Return the faces in `rgb` (H×W×3 uint8), the largest first.

        With `count`, the search stops once the first `count` entries are final. They are the same
        as without it, and the faces that were found up to then follow them. To guarantee that,
        a face is ranked as no larger than `max_face_fraction` of the window that found it.
        """
        config = self.config
        size = get_image_size(rgb)
        faces: list[Face] = []
        rank_sizes: dict[Face, float] = {}
        window_size = float(max(size))
        max_rank_size = np.inf
        while True:
            proposals = [
                proposal
                for centre in compute_tile_centres(size, window_size, config.overlap)
                for proposal in self.propose_faces(
                    rgb, make_square_crop(centre, window_size), window_size == max(size)
                )
            ]
            for face in self._verify_new_faces(rgb, proposals, faces):
                rank_sizes[face] = min(get_box_size(face.box), max_rank_size)
            faces = sorted(
                rank_sizes, key=lambda face: (-rank_sizes[face], -get_box_size(face.box))
            )
            if not self._needs_next_level(rgb, window_size, faces):
                break
            window_size *= config.scale_step
            max_rank_size = config.max_face_fraction * window_size
            if count and len(faces) >= count and rank_sizes[faces[count - 1]] > max_rank_size:
                break
        return faces or self._search_fallback_views(rgb)

    def _needs_next_level(self, rgb: ImageArray, window_size: float, faces: list[Face]) -> bool:
        config = self.config
        next_size = config.scale_step * window_size
        return next_size >= config.min_window_size and (
            next_size >= config.required_window_fraction * np.sqrt(np.prod(get_image_size(rgb)))
            or any(get_box_size(f.box) < config.small_face_fraction * window_size for f in faces)
        )

    def _search_fallback_views(self, rgb: ImageArray) -> list[Face]:
        size = get_image_size(rgb)
        faces: list[Face] = []
        for scale, degrees in self.config.fallback_views:
            window = make_square_crop((np.array(size) - 1) / 2, scale * max(size), degrees)
            faces += self._verify_new_faces(rgb, self.propose_faces(rgb, window, False), faces)
        return sorted(faces, key=lambda face: -get_box_size(face.box))

    def _verify_new_faces(
        self, rgb: ImageArray, proposals: list[Proposal], known_faces: list[Face]
    ) -> list[Face]:
        """Return the faces of `proposals` that duplicate neither each other nor `known_faces`."""
        faces = list(known_faces)
        for proposal in sorted(proposals, key=lambda proposal: -proposal.logit):
            if _is_outside_faces(proposal.crop[:2, 2], faces):
                face = self.verify_proposal(rgb, proposal)
                if face and _is_outside_faces(face.anchors.mean(0), faces):
                    faces.append(face)
        return faces[len(known_faces) :]


def make_clipped_face(
    rgb: ImageArray, outline: Points, anchors: Points, points: Points | None
) -> Face | None:
    """Return a face whose box bounds `outline` (N×2) within `rgb`, or None if that box is empty."""
    corners = np.clip([outline.min(0), outline.max(0)], 0, np.array(get_image_size(rgb)) - 1)
    left, top, right, bottom = corners.ravel().tolist()
    if right <= left or bottom <= top:
        return None
    return Face((left, top, right, bottom), anchors, points)


def _is_outside_faces(point: Points, faces: list[Face]) -> bool:
    return not any(face.contains_point(point) for face in faces)
