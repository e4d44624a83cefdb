"""Encoding and decoding the face detector's output at each cell of a window.

Its channels are a logit for each species, then the face's crop: the offset to its centre in fifths
of its side, the logarithm of that side, and the cosine and sine of its roll.
"""

import cv2
import numpy as np

from hairnet.faces.search import Proposal
from hairnet.imaging.masks import FloatArray
from hairnet.imaging.transforms import (
    Transform,
    compute_vector_angle,
    get_transform_scale,
    make_square_crop,
)
from hairnet.models.config import Species

SPECIES: tuple[Species, ...] = ("people", "cats")
CHANNEL_COUNT = len(SPECIES) + 5
_REFERENCE_SIZE, _OFFSET_SCALE = 0.35, 5


def make_cell_centres(grid_size: int) -> FloatArray:
    """Return h×w×2: each cell's centre in the window's unit square."""
    return np.asarray((np.mgrid[:grid_size, :grid_size].T + 0.5) / grid_size - 0.5, np.float32)


def encode_crop(crop: Transform, grid_size: int) -> FloatArray:
    """Return 5×h×w: each cell's regression target for `crop`, in the window's unit square."""
    crop_size = get_transform_scale(crop)
    offsets = (crop[:2, 2] - make_cell_centres(grid_size)) / crop_size * _OFFSET_SCALE
    shape_channels = np.broadcast_to(
        [np.log(crop_size / _REFERENCE_SIZE), *crop[:2, 0] / crop_size], (grid_size, grid_size, 3)
    )
    return np.asarray(np.dstack([offsets, shape_channels]).transpose(2, 0, 1), np.float32)


def decode_proposals(outputs: FloatArray, species: Species, min_logit: float) -> list[Proposal]:
    """Decode C×h×w `outputs` into crops in the window's unit square, by descending logit.

    Cells of `species` above `min_logit` are reduced by non-maximum suppression.
    """
    logits = outputs[SPECIES.index(species)]
    is_candidate = logits > min_logit
    scores, regressions = logits[is_candidate], outputs[len(SPECIES) :, is_candidate].T
    sizes = _REFERENCE_SIZE * np.exp(regressions[:, 2:3])
    centres = (
        make_cell_centres(len(logits))[is_candidate] + regressions[:, :2] * sizes / _OFFSET_SCALE
    )
    boxes = np.c_[centres - sizes / 2, sizes, sizes]
    kept_indices = cv2.dnn.NMSBoxes(boxes.tolist(), (scores - min_logit).tolist(), 0, 0.4)
    return [
        Proposal(
            make_square_crop(centres[i], sizes[i, 0], compute_vector_angle(regressions[i, 3:])),
            float(scores[i]),
        )
        for i in kept_indices
    ]
