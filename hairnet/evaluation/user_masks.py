"""Scoring segmenters side by side on a user's own masks."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TypeAlias

import numpy as np

from hairnet.core.errors import DataError
from hairnet.core.exclusions import is_label_run
from hairnet.core.progress import track_progress
from hairnet.data.directories import load_mask_samples
from hairnet.data.label_run import open_run
from hairnet.data.samples import Sample, subsample_evenly
from hairnet.evaluation.mediapipe_hair import MediaPipeHair
from hairnet.evaluation.metrics import (
    Overlap,
    compute_bootstrap_interval,
    compute_boundary_f1,
    compute_overlap,
    summarise_overlaps,
)
from hairnet.evaluation.report import (
    Scores,
    create_report_directory,
    save_best_and_worst,
    write_scores,
)
from hairnet.imaging.image_io import ImageArray
from hairnet.imaging.masks import Mask, resize_mask
from hairnet.imaging.transforms import get_image_size, limit_image_size
from hairnet.models.model_set import ModelSet
from hairnet.models.registry import load_model
from hairnet.segmentation.segmenter import segment_image
from hairnet.visualisation.overlays import overlay_mask_errors

MaskPredictor: TypeAlias = Callable[[ImageArray], Mask]
_TILE_SIZE = 400


def evaluate_directory(
    directory: Path,
    models: Sequence[str],
    output_directory: Path,
    mediapipe_path: Path | None = None,
    limit: int | None = None,
) -> dict[str, Scores]:
    """Score each segmenter on the same photos.

    Args:
        directory: Photos with masks, or a label run, of which only corrected masks count.
        models: The segmenters. Each but the first also gets its gain over the first.
        output_directory: Receives `scores.json`, `photos.json` and the Nth method's image grids.
        mediapipe_path: MediaPipe's `hair_segmenter.tflite`, to score it too.
        limit: The maximum number of photos.

    Returns:
        The scores by method, under the single key `str(directory)`.
    """
    predictors: dict[str, MaskPredictor] = {}
    for model in models:
        load_model(model, "segmenter")
        predictors[model] = partial(_predict_mask, ModelSet(segmenter_name=model))
    if mediapipe_path:
        predictors["mediapipe"] = MediaPipeHair(mediapipe_path)
    samples = subsample_evenly(_load_samples(directory), limit)
    create_report_directory(output_directory)

    overlaps: dict[str, list[Overlap]] = {method: [] for method in predictors}
    photo_scores: dict[str, Scores] = {}
    for sample in track_progress(samples, "Scoring", len(samples)):
        rgb, target = sample.read()
        photo_scores[sample.key] = {}
        for method, predict_mask in predictors.items():
            prediction = predict_mask(rgb)
            overlaps[method].append(compute_overlap(prediction, target))
            photo_scores[sample.key][method] = {
                "iou": overlaps[method][-1].iou,
                "boundary_f1": compute_boundary_f1(prediction, target),
            }

    scores: Scores = {}
    reference_ious = [overlap.iou for overlap in overlaps[models[0]]]
    for number, (method, predict_mask) in enumerate(predictors.items(), 1):
        ious = [overlap.iou for overlap in overlaps[method]]
        boundary_f1 = np.mean([row[method]["boundary_f1"] for row in photo_scores.values()])
        scores[method] = {"photos": len(samples), **summarise_overlaps(overlaps[method])}
        scores[method]["boundary_f1"] = float(boundary_f1)
        if number > 1:
            scores[method] |= _summarise_gains(np.subtract(ious, reference_ious).tolist())
        render_sample = partial(_render_errors, predict_mask)
        save_best_and_worst(samples, ious, render_sample, output_directory / f"model{number}")
    write_scores(photo_scores, output_directory / "photos.json")
    write_scores({str(directory): scores}, output_directory / "scores.json")
    return {str(directory): scores}


def _load_samples(directory: Path) -> list[Sample]:
    """An accepted mask is left out, since the model that made it would score 1 on it."""
    if not is_label_run(str(directory)):
        return load_mask_samples(directory)
    run = open_run(directory)
    samples = list(map(run.make_sample, run.iter_labelled_records(corrected_only=True)))
    if not samples:
        raise DataError(f"{directory} has no corrected mask to score against")
    return samples


def _predict_mask(models: ModelSet, rgb: ImageArray) -> Mask:
    return segment_image(rgb, models).mask


def _summarise_gains(gains: list[float]) -> dict[str, float]:
    """Return the mean of the paired IoU differences, and its 95% bootstrap interval."""
    low, high = compute_bootstrap_interval(gains)
    return {"iou_gain": float(np.mean(gains)), "gain_low": low, "gain_high": high}


def _render_errors(predict_mask: MaskPredictor, sample: Sample) -> ImageArray:
    rgb, target = sample.read()
    tile = limit_image_size(rgb, _TILE_SIZE)
    size = get_image_size(tile)
    return overlay_mask_errors(
        tile, resize_mask(predict_mask(rgb), size), resize_mask(target, size)
    )
