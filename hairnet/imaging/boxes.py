"""Axis-aligned boxes, each (left, top, right, bottom) in pixels."""

from collections.abc import Iterable

import numpy as np

from hairnet.imaging.transforms import Box, Points


def get_box_size(box: Box) -> float:
    """Return the length of the longer side."""
    return max(box[2] - box[0], box[3] - box[1])


def get_box_centre(box: Box) -> Points:
    """Return the (x, y) of the centre."""
    return np.array([(box[0] + box[2]) / 2, (box[1] + box[3]) / 2])


def make_square_box(centre: Points, size: float) -> Box:
    """Return the square of side `size` around `centre`, which is (x, y)."""
    x, y = centre.tolist()
    return x - size / 2, y - size / 2, x + size / 2, y + size / 2


def expand_box(box: Box, margin: float) -> Box:
    """Move each side outwards by the fraction `margin` of the longer side."""
    padding = margin * get_box_size(box)
    return box[0] - padding, box[1] - padding, box[2] + padding, box[3] + padding


def merge_boxes(boxes: Iterable[Box]) -> Box:
    """Return the smallest box that contains all of `boxes`, which must not be empty."""
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def intersect_boxes(first: Box, second: Box) -> Box:
    """Return the intersection. If there is none, its width or height is not positive."""
    return (
        max(first[0], second[0]),
        max(first[1], second[1]),
        min(first[2], second[2]),
        min(first[3], second[3]),
    )


def has_overlap(first: Box, second: Box) -> bool:
    """Tell whether the intersection has a positive area."""
    left, top, right, bottom = intersect_boxes(first, second)
    return left < right and top < bottom


def contains_box(outer: Box, inner: Box) -> bool:
    """Tell whether `inner` lies wholly in `outer`."""
    return intersect_boxes(outer, inner) == inner
