"""The hair, part and texture labels that the public data sets provide."""

import re
from collections.abc import Callable
from pathlib import Path, PurePosixPath
from typing import NamedTuple

import cv2
import numpy as np

from hairnet.data.samples import Sample
from hairnet.imaging.image_io import ImageArray, open_upright_image
from hairnet.imaging.masks import FloatArray, read_mask, resize_mask, to_uint8
from hairnet.imaging.transforms import (
    Size,
    Transform,
    get_image_size,
    get_roi_slices,
    make_translation_matrix,
)
from hairnet.models.channels import PART_NAMES, TEXTURE_CLASSES

UNLABELLED = 255  # the part or the texture is unknown
HAIR_UNLABELLED = 254  # a part index: it is also unknown whether the pixel is hair
TEXTURE_DATASETS = ("figaro1k", "hair-types")
SKIN_PARTS = [PART_NAMES.index(name) for name in ("skin", "ear", "neck", "facial feature")]

_PORTRAIT_BOX = (-10, 0, 266, 310)  # head and shoulders, in the head frame
_HEADLESS_DATASETS = ("cats", "things")
# CelebAMask-HQ's layers in the order of their label values, from 1, and the part of each.
_CELEBA_PARTS = {
    **dict.fromkeys(("skin", "nose"), "skin"),
    **dict.fromkeys(("eye_g", "l_eye", "r_eye", "l_brow", "r_brow"), "facial feature"),
    **dict.fromkeys(("l_ear", "r_ear"), "ear"),
    **dict.fromkeys(("mouth", "u_lip", "l_lip"), "facial feature"),
    "hair": None,
    "hat": "hat",
    "ear_r": "ear",  # an earring
    **dict.fromkeys(("neck_l", "neck"), "neck"),
    "cloth": "clothes",
}
_FIGARO_TEXTURES = ("straight", "wavy", "curly", "coily", "locs", "locs", None)  # the last: short
_FIGARO_PHOTOS_PER_STYLE = 150
_DIRECTORY_TEXTURES = {"kinky": "coily", "dreadlocks": "locs"}
# LFW Part Labels marks beards as hair. Its faces are aligned, so one ellipse covers all beards.
_BEARD_MASK = np.hypot(*((np.mgrid[:250, :250].T - (160, 125)) / (42, 41)).T) < 1


class ParsingLabels(NamedTuple):
    """A photo with its labels.

    Attributes:
        rgb: The H×W×3 uint8 photo.
        hair: H×W uint8 hair coverage, from 0 to 255.
        parts: H×W uint8 indices into `PART_NAMES`, or `UNLABELLED` or `HAIR_UNLABELLED`.
        texture: An index into `TEXTURE_CLASSES`, or `UNLABELLED`.
        texture_probabilities: A teacher's estimate for each of `TEXTURE_CLASSES`.
    """

    rgb: ImageArray
    hair: ImageArray
    parts: ImageArray
    texture: int
    texture_probabilities: FloatArray | None = None

    def map_planes(self, function: Callable[[ImageArray], ImageArray]) -> "ParsingLabels":
        """Return the labels with `function` applied to `rgb`, `hair` and `parts`."""
        return self._replace(
            rgb=function(self.rgb), hair=function(self.hair), parts=function(self.parts)
        )


def read_parsing_labels(
    sample: Sample, dataset: str | None, ignore_coarse_edges: bool = False
) -> ParsingLabels:
    """Read a sample with all labels that its data set has.

    Args:
        sample: The photo and its mask.
        dataset: The name of its public data set, if it has one.
        ignore_coarse_edges: Mark the superpixel boundaries of LFW Part Labels as unlabelled.
    """
    rgb, hair_mask = sample.read()
    size = get_image_size(rgb)
    parts = np.full(hair_mask.shape, UNLABELLED, np.uint8)
    if sample.labels == "none":
        parts[:] = HAIR_UNLABELLED
    elif dataset in _HEADLESS_DATASETS:
        parts[:] = PART_NAMES.index("background")
    elif sample.labels == "celebamask" and sample.mask:
        parts[:] = cv2.resize(
            _read_celeba_parts(sample.mask), size, interpolation=cv2.INTER_NEAREST_EXACT
        )
    elif sample.labels == "part-labels":
        hair_mask = hair_mask & ~resize_mask(_BEARD_MASK, size)
        if ignore_coarse_edges:
            edges = cv2.morphologyEx(to_uint8(hair_mask), cv2.MORPH_GRADIENT, np.ones((9, 9)))
            parts[edges > 0] = HAIR_UNLABELLED
    return ParsingLabels(rgb, to_uint8(hair_mask), parts, get_texture_label(dataset, sample.key))


def get_texture_label(dataset: str | None, key: str) -> int:
    """Return the texture index that a photo's `key` or path implies, or `UNLABELLED`."""
    name = None
    if dataset == "figaro1k" and (match := re.search(r"Frame(\d{5})", key)):
        name = _FIGARO_TEXTURES[(int(match[1]) - 1) // _FIGARO_PHOTOS_PER_STYLE]
    elif dataset == "hair-types":
        directory_name = PurePosixPath(key).parent.name.lower()
        name = _DIRECTORY_TEXTURES.get(directory_name, directory_name)
    return TEXTURE_CLASSES.index(name) if name in TEXTURE_CLASSES else UNLABELLED


def crop_portrait(image: ImageArray, head_to_image: Transform) -> tuple[ImageArray, Transform]:
    """Return the head and shoulders in an H×W(×C) image, and the head frame's map to that crop."""
    rows, columns = get_roi_slices(head_to_image, _PORTRAIT_BOX, get_image_size(image))
    head_to_crop = make_translation_matrix(-columns.start, -rows.start) @ head_to_image
    return np.ascontiguousarray(image[rows, columns]), head_to_crop


def warp_labels(labels: ImageArray, view: Transform, size: Size, border: int) -> ImageArray:
    """As `warp_image`, for H×W uint8 class indices, which are not interpolated."""
    flags = cv2.INTER_NEAREST | cv2.WARP_INVERSE_MAP
    return np.asarray(cv2.warpAffine(labels, view[:2], size, None, flags, border), np.uint8)


def _read_celeba_parts(path: Path) -> ImageArray:
    """Read 512×512 part indices from a merged label map, or from the file of each layer."""
    if path.stem.endswith("_skin"):
        values = np.zeros((512, 512), np.uint8)
        for value, layer in enumerate(_CELEBA_PARTS, 1):
            layer_path = path.with_stem(path.stem.removesuffix("skin") + layer)
            if layer_path.exists():
                values[read_mask(layer_path)] = value
    else:
        with open_upright_image(path) as image:
            values = np.asarray(image.getchannel(0))
    table = np.full(256, UNLABELLED, np.uint8)
    for value, part in enumerate(("background", *_CELEBA_PARTS.values())):
        if part:
            table[value] = PART_NAMES.index(part)
    return table[values]
