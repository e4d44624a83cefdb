"""Measures the shading of real hair: `python -m hairnet.evaluation.tone_statistics DATA`."""

import json
import sys
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np

from hairnet.core.concurrency import map_in_threads
from hairnet.core.filesystem import write_file
from hairnet.data.samples import Sample, load_dataset_samples, subsample_evenly
from hairnet.editing.hair_shading import compute_grey_percentiles
from hairnet.editing.hair_tones import (
    MEDIAN_INDEX,
    PERCENTILES,
    STATISTICS_PATH,
    build_tone_table,
    compute_position_features,
    convert_to_lab,
)
from hairnet.imaging.masks import resize_mask
from hairnet.imaging.transforms import get_image_size, limit_image_size

_DATASETS = "figaro1k", "celebamask-hq"
_PHOTOS_PER_DATASET = 770
_LIGHTNESS_BIN_EDGES = 10, 17, 25, 35, 45, 55, 65
_MIN_PIXEL_COUNT = 5000
_REGRESSION_SIDE = 256
_MIN_CHROMA = 4  # below it, hue and chroma ratios are noise


class HeadMeasurements(NamedTuple):
    """`lab` is 9×3, at the lightness `PERCENTILES`. The others regress tone on position."""

    lab: np.ndarray
    gram_matrix: np.ndarray
    moments: np.ndarray


def measure_hair(sample: Sample) -> HeadMeasurements | None:
    """Return the measurements of one photo's hair, or None if there is too little of it."""
    rgb, mask = sample.read()
    kernel = np.ones((int(np.sqrt(mask.sum()) / 30) | 1,) * 2)
    interior = cv2.erode(mask.view(np.uint8), kernel) > 0
    if interior.sum() < _MIN_PIXEL_COUNT:
        return None
    grey = limit_image_size(cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY), _REGRESSION_SIDE)
    small_mask = resize_mask(mask, get_image_size(grey))
    selected = cv2.erode(small_mask.view(np.uint8), np.ones((3, 3))) > 0
    tones = build_tone_table(compute_grey_percentiles(grey, selected))[grey[selected]]
    features = compute_position_features(small_mask)[selected] / np.sqrt(len(tones))
    lab = convert_to_lab(rgb[interior][None])[0]
    lab = lab[np.argsort(lab[:, 0], kind="stable")]
    half_widths = np.minimum(3, np.minimum(PERCENTILES, 100 - PERCENTILES) / 2)
    bounds = (np.c_[PERCENTILES - half_widths, PERCENTILES + half_widths] * len(lab) / 100).round()
    means = np.array([lab[start:stop].mean(0) for start, stop in bounds.astype(int)])
    return HeadMeasurements(means, features.T @ features, features.T @ tones / np.sqrt(len(tones)))


def fit_statistics(heads: list[HeadMeasurements]) -> dict[str, list[np.ndarray]]:
    """Return the median shading in each lightness bin."""
    table: dict[str, list[np.ndarray]] = {}
    colours, gram_matrices, moments = map(np.array, zip(*heads, strict=True))
    bin_indices = np.digitize(colours[:, MEDIAN_INDEX, 0], _LIGHTNESS_BIN_EDGES)
    for bin_index in np.unique(bin_indices):
        in_bin = bin_indices == bin_index
        lab = colours[in_bin].astype(float)
        coefficients = np.linalg.solve(gram_matrices[in_bin].sum(0), moments[in_bin].sum(0))
        medians = lab[:, [MEDIAN_INDEX], 0].clip(0.5, 99.5)
        offsets = lab[..., 0] - lab[:, [MEDIAN_INDEX], 0]
        chroma = lab[..., 1] + 1j * lab[..., 2]
        chroma = chroma[abs(chroma[:, MEDIAN_INDEX]) > _MIN_CHROMA]
        ratios = chroma / chroma[:, [MEDIAN_INDEX]]
        for name, values in {
            "median_lightness": medians[:, 0],
            "lightness_offset": offsets / np.where(offsets < 0, medians, 100 - medians),
            "chroma_ratio": abs(ratios),
            "hue_shift": np.angle(ratios, deg=True),
            "position_coefficients": coefficients[None],
        }.items():
            table.setdefault(name, []).append(np.median(values, 0).round(3))
        table.setdefault("head_count", []).append(np.array(len(lab)))
    return table


def write_statistics(data_directory: Path) -> None:
    """Measure the training splits under `data_directory`, and rewrite the bundled table."""
    samples = [
        sample
        for name in _DATASETS
        for sample in subsample_evenly(
            load_dataset_samples(name, data_directory, "train"), _PHOTOS_PER_DATASET
        )
    ]
    heads = [head for head in map_in_threads(measure_hair, samples) if head is not None]
    table = fit_statistics(heads)
    write_file(STATISTICS_PATH, json.dumps(table, default=lambda array: array.tolist()) + "\n")


if __name__ == "__main__":
    write_statistics(Path(sys.argv[1]))
