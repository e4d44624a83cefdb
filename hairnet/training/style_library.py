"""Building the bundled library of haircuts: `python -m hairnet.training.style_library OUTPUT`."""

import csv
import sys
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path

import numpy as np

from hairnet.core.concurrency import map_in_threads
from hairnet.core.filesystem import write_file
from hairnet.core.progress import track_progress
from hairnet.core.resources import RECIPES_DIRECTORY
from hairnet.data.catalogue import get_data_root
from hairnet.data.samples import Sample, load_dataset_samples, subsample_evenly
from hairnet.editing.try_on.head import Head
from hairnet.faces.alignment import has_crown_hair
from hairnet.faces.head_grid import HEAD_FRAME_SLICES
from hairnet.imaging.image_io import read_photo
from hairnet.imaging.masks import FloatArray, dilate_mask, to_uint8
from hairnet.imaging.transforms import (
    get_transform_scale,
    limit_image_size,
)
from hairnet.models.channels import TEXTURES
from hairnet.models.model_set import ModelSet
from hairnet.prediction.style_library import Haircut, encode_style_library, make_thumbnail
from hairnet.prediction.texture import describe_texture, fit_texture_classifier
from hairnet.segmentation.analysis import analyse_photo

NAMES_PATH = RECIPES_DIRECTORY / "styles.csv"
# The most training photos that are read from each set.
PHOTO_LIMITS = {"hair-types": 1200, "congress": 260, "celebamask-hq": 250}
MEDOID_COUNTS = (90, 70, 50, 40, 8)  # for each of `TEXTURE_CLASSES`
_MAX_PHOTO_SIZE = 1024
_MIN_PHOTO_SCALE = 1.2  # photo pixels per grid pixel; a smaller head shows no strands
_MAX_CUT_PIXELS = 60  # of hair within two grid pixels of the photo's edge or of other hair
_MAX_UNCERTAIN_FRACTION = 0.5
_UNLABELLED = -1
_HAIR_TYPE_DIRECTORIES = ("straight", "wavy", "curly", "kinky", "dreadlocks")


def extract_haircut(sample: Sample, models: ModelSet) -> Haircut | None:
    """Return the largest face's haircut, or None unless it is whole, sharp and uncovered."""
    rgb = limit_image_size(read_photo(sample.photo), _MAX_PHOTO_SIZE)
    analysis = analyse_photo(rgb, models)
    if not analysis.faces or get_transform_scale(analysis.faces[0].frame) < _MIN_PHOTO_SCALE:
        return None
    head = Head(analysis, 0)
    boundary = dilate_mask(to_uint8(~head.valid_mask | head.other_hair_mask), 2) > 0
    if not head.has_hair or np.count_nonzero(head.hair_mask & boundary) > _MAX_CUT_PIXELS:
        return None
    probability = head.hair_probability * head.removal_mask
    mask = probability > 0.5
    uncertain_count = np.count_nonzero(np.abs(probability - 0.5) < 0.3)
    if (
        head.hat_mask.any()
        or not has_crown_hair(mask[HEAD_FRAME_SLICES])
        or uncertain_count > _MAX_UNCERTAIN_FRACTION * np.count_nonzero(mask)
    ):
        return None
    return Haircut(mask.astype(np.float32), head.compute_guide(mask), head.outline, _UNLABELLED)


def label_textures(candidates: Mapping[str, Haircut]) -> tuple[dict[str, Haircut], FloatArray]:
    """Return the haircuts with their textures, and the classifier fitted to those of hair-types."""
    features = {
        key: describe_texture(one.guide, one.coverage > 0.5) for key, one in candidates.items()
    }
    labels = {
        key: _HAIR_TYPE_DIRECTORIES.index(key.split("/")[2].lower())
        for key in candidates
        if key.startswith("hair-types/")
    }
    training_keys = [key for key, label in labels.items() if label < len(TEXTURES)]
    classifier = fit_texture_classifier(
        [features[key] for key in training_keys], [labels[key] for key in training_keys]
    )
    haircuts = {
        key: replace(one, texture=labels.get(key, int(np.argmax(classifier @ features[key]))))
        for key, one in candidates.items()
    }
    return haircuts, classifier


def select_medoids(haircuts: list[Haircut], count: int) -> list[int]:
    """Return the indices of up to `count` haircuts that best cover all by IoU, chosen greedily."""
    if not haircuts:
        return []
    masks = np.stack([make_thumbnail(one.coverage) for one in haircuts]).reshape(len(haircuts), -1)
    intersections = masks @ masks.T
    areas = np.diag(intersections)
    ious = intersections / (areas + areas[:, None] - intersections)
    best_ious = np.zeros(len(haircuts), np.float32)
    selected: list[int] = []
    for _ in range(min(count, len(haircuts))):
        gains = np.maximum(ious, best_ious).sum(1)
        gains[selected] = -1
        selected.append(int(np.argmax(gains)))
        best_ious = np.maximum(best_ious, ious[selected[-1]])
    return selected


def build_style_library(candidates: Mapping[str, Haircut], names: Mapping[str, str]) -> bytes:
    """Return a library file of the named haircuts and the medoids. Both are keyed by photo."""
    candidates, classifier = label_textures(candidates)
    keys = [key for key in names if key in candidates]
    for texture, count in enumerate(MEDOID_COUNTS):
        group = [key for key, one in candidates.items() if one.texture == texture]
        medoids = select_medoids([candidates[key] for key in group], count)
        keys += [group[index] for index in medoids if group[index] not in names]
    names_by_index = {index: names[key] for index, key in enumerate(keys) if key in names}
    return encode_style_library([candidates[key] for key in keys], names_by_index, classifier)


def iter_candidates(data_root: Path, models: ModelSet) -> Iterator[tuple[str, Haircut]]:
    """Yield `DATASET/KEY` and the haircut of each usable training photo under `data_root`."""
    named_keys = read_style_names()
    for name, limit in PHOTO_LIMITS.items():
        all_samples = load_dataset_samples(name, data_root, "train")
        samples = subsample_evenly(all_samples, limit)
        samples += [sample for sample in all_samples if f"{name}/{sample.key}" in named_keys]
        haircuts = map_in_threads(lambda sample: extract_haircut(sample, models), samples)
        progress = track_progress(haircuts, f"Reading {name}", len(samples))
        for sample, haircut in zip(samples, progress, strict=True):
            if haircut:
                yield f"{name}/{sample.key}", haircut


def read_style_names() -> dict[str, str]:
    """Return the style name of each photo that exemplifies one, by `DATASET/KEY`."""
    with NAMES_PATH.open(encoding="utf-8", newline="") as file:
        return {row["photo"]: row["name"] for row in csv.DictReader(file)}


if __name__ == "__main__":
    all_candidates = dict(iter_candidates(get_data_root(), ModelSet()))
    write_file(Path(sys.argv[1]), build_style_library(all_candidates, read_style_names()))
