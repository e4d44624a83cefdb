"""The keypoint schemes, and the square in which a network sees a face."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from hairnet.core.errors import HairnetError
from hairnet.imaging.transforms import Points, Transform, estimate_similarity_transform
from hairnet.models.config import SchemeName, Species

# The two eyes and the mouth, in the unit square that is centred on the origin.
CROP_ANCHORS: dict[Species, Points] = {
    "people": np.array([[-0.145, -0.18], [0.145, -0.18], [0, 0.125]]),
    "cats": np.array([[-0.123, 0.15], [0.123, 0.15], [0, 0.34]]),
}


@dataclass(frozen=True)
class KeypointScheme:
    """A list of points on a face. Left and right are the image's.

    In a mirror, point `i` is the point `mirrored[i]`. Each of `anchor_points` is a group whose
    mean is an eye or the mouth. Errors are measured in the distance between the `eyes`.
    `strokes` are the lines that an overlay draws. A scheme may be points of a `whole` one.
    """

    name: SchemeName
    species: Species
    mirrored: tuple[int, ...]
    anchor_points: tuple[tuple[int, ...], ...] = ()
    eyes: tuple[int, int] = (0, 0)
    strokes: tuple[tuple[int, ...], ...] = ()
    whole: tuple[SchemeName, tuple[int, ...]] | None = None

    @property
    def count(self) -> int:
        """The number of points."""
        return len(self.mirrored)

    def compute_anchors(self, points: Points) -> Points:
        """Return the two eye centres and the mouth's: ...×3×2."""
        return np.asarray(points[..., np.array(self.anchor_points), :].mean(-2))

    def compute_eye_distance(self, points: Points) -> float:
        """Return the length that errors are divided by."""
        return float(np.linalg.norm(np.subtract(*points[list(self.eyes)])))

    def get_indices_in(self, other: str) -> list[int]:
        """Return the indices of its points in the scheme named `other`, or an empty list."""
        if other == self.name:
            return list(range(self.count))
        return list(self.whole[1]) if self.whole and self.whole[0] == other else []


def _expand_ranges(*ends: tuple[int, int]) -> tuple[int, ...]:
    """Count from each first number to its last, up or down."""
    return tuple(int(n) for a, b in ends for n in np.linspace(a, b, abs(b - a) + 1).round())


def _make_polylines(
    lines: list[tuple[int, int]], loops: list[tuple[int, int]]
) -> tuple[tuple[int, ...], ...]:
    return (*map(_expand_ranges, lines), *((*_expand_ranges(loop), loop[0]) for loop in loops))


_IBUG_EYES = (45, 42), (47, 46), (39, 36), (41, 40)
_IBUG_LIPS = (54, 48), (59, 55), (64, 60), (67, 65)
SCHEMES: dict[str, KeypointScheme] = {
    scheme.name: scheme
    for scheme in (
        KeypointScheme("nose", "people", (0,), whole=("imm58", (52,))),
        KeypointScheme(
            "imm58",
            "people",
            _expand_ranges(
                (12, 0), (21, 28), (13, 20), (34, 38), (29, 33), (43, 39), (46, 44), (57, 47)
            ),
            ((21, 25), (13, 17), (39, 43)),
            (21, 13),
            _make_polylines(
                [(0, 12), (29, 33), (34, 38), (47, 57)], [(13, 20), (21, 28), (39, 46)]
            ),
        ),
        KeypointScheme(
            "ibug68",
            "people",
            _expand_ranges((16, 0), (26, 17), (27, 30), (35, 31), *_IBUG_EYES, *_IBUG_LIPS),
            ((36, 39), (42, 45), (48, 54)),
            (36, 45),
            _make_polylines(
                [(0, 16), (17, 21), (22, 26), (27, 30), (31, 35)],
                [(36, 41), (42, 47), (48, 59), (60, 67)],
            ),
        ),
        KeypointScheme(
            "cat9",
            "cats",
            _expand_ranges((1, 0), (2, 2), (8, 3)),
            ((0,), (1,), (2,)),
            (0, 1),
            _make_polylines([(3, 5), (6, 8)], [(0, 2)]),
        ),
    )
}
DEFAULT_SCHEMES: dict[Species, KeypointScheme] = {
    "people": SCHEMES["ibug68"],
    "cats": SCHEMES["cat9"],
}


def get_scheme(name: str) -> KeypointScheme:
    """Return the scheme called `name`, or raise an error that lists the schemes."""
    if name not in SCHEMES:
        raise HairnetError(f"no scheme is called {name!r}: choose from {', '.join(SCHEMES)}")
    return SCHEMES[name]


def make_face_crop(anchors: Points, species: Species) -> Transform:
    """Return the map from the centred unit square to the face with these 3×2 `anchors`."""
    return estimate_similarity_transform(CROP_ANCHORS[species], anchors)


def get_scheme_channels(scheme: KeypointScheme, network_schemes: Sequence[SchemeName]) -> list[int]:
    """Return the channels of `scheme` in a network with `network_schemes`, or an empty list."""
    first_channel = 0
    for name in network_schemes:
        if indices := scheme.get_indices_in(name):
            return [first_channel + index for index in indices]
        first_channel += SCHEMES[name].count
    return []
