"""One instance for each head of hair."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import cv2
import numpy as np
from numpy.typing import NDArray

from hairnet.core.caching import cached_property
from hairnet.faces.alignment import Face
from hairnet.imaging.image_io import ImageArray
from hairnet.imaging.masks import Mask
from hairnet.imaging.transforms import Size, get_image_size
from hairnet.models.model_set import ModelSet
from hairnet.segmentation.instance_splitting import assign_head_labels


@dataclass(frozen=True, eq=False)
class HairInstance:
    """One person's hair, in the pixels of the upright photo.

    Attributes:
        box: (left, top, right, bottom), such that `mask[top:bottom, left:right]` holds all of it.
        face_index: The person's index in `detect_faces`, or None if no face shows.
        cropped_mask: The part of `mask` inside `box`.
        size: The photo's (width, height).
        label: Its label in `HeadLabels`.
    """

    box: tuple[int, int, int, int]
    face_index: int | None
    cropped_mask: Mask = field(repr=False)
    size: Size = field(repr=False)
    label: int = field(repr=False)

    @cached_property
    def mask(self) -> Mask:
        """H×W bool: true on this person's hair."""
        left, top, right, bottom = self.box
        mask = np.zeros(self.size[::-1], bool)
        mask[top:bottom, left:right] = self.cropped_mask
        return mask


class HeadLabels:
    """A partition of a photo: each pixel has the label of the head whose hair is nearest.

    A label below `len(faces)` is a face's index. The others are heads with no visible face.

    Args:
        rgb: The photo, H×W×3 uint8.
        mask: H×W bool, true on all people's hair.
        faces: The photo's faces.
        models: The networks.
    """

    def __init__(
        self, rgb: ImageArray, mask: Mask, faces: Sequence[Face], models: ModelSet
    ) -> None:
        self._mask = mask
        self._face_count = len(faces)
        self._labels = assign_head_labels(rgb, mask, faces, models)

    def make_region_mask(self, label: int, size: Size) -> Mask:
        """Return where the pixels have `label`, in the photo resized to `size`."""
        region = (self._labels == label).view(np.uint8)
        return np.asarray(_resize_labels(region, size).view(bool))

    def extract_instances(self) -> tuple[HairInstance, ...]:
        """Return an instance for each label that has hair, in the order of the labels."""
        size = get_image_size(self._mask)
        labels = _resize_labels(self._labels, size)
        instances = []
        for label, (left, top, right, bottom) in _find_label_boxes(labels, self._mask).items():
            area = np.s_[top:bottom, left:right]
            face_index = label if label < self._face_count else None
            mask = self._mask[area] & (labels[area] == label)
            instances.append(
                HairInstance((left, top, right, bottom), face_index, mask, size, label)
            )
        return tuple(instances)


def split_hair_instances(
    rgb: ImageArray, mask: Mask, faces: Sequence[Face], models: ModelSet
) -> tuple[HairInstance, ...]:
    """Partition any hair mask by person. The parameters are those of `HeadLabels`."""
    return HeadLabels(rgb, mask, faces, models).extract_instances()


def _resize_labels(labels: np.ndarray, size: Size) -> np.ndarray:
    return cv2.resize(labels, size, interpolation=cv2.INTER_NEAREST_EXACT)


def _find_label_boxes(labels: NDArray[np.uint16], mask: Mask) -> dict[int, list[int]]:
    """Return the bounding box of each label's pixels under `mask`, from their run boundaries."""
    is_boundary = mask.copy()
    is_continued = mask[:, 1:] & mask[:, :-1] & (labels[:, 1:] == labels[:, :-1])
    is_boundary[:, 1:-1] &= ~(is_continued[:, 1:] & is_continued[:, :-1])
    rows, columns = np.nonzero(is_boundary)
    points = np.c_[columns, rows]
    values = labels[rows, columns]
    boxes = {}
    for label in np.unique(values).tolist():
        selected = points[values == label]
        boxes[label] = [*selected.min(0).tolist(), *(selected.max(0) + 1).tolist()]
    return boxes
