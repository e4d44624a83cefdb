"""Scoring a segmenter on full-size photos, beside MediaPipe."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from itertools import cycle, repeat
from pathlib import Path
from typing import NamedTuple

import numpy as np

from hairnet.core.progress import track_progress
from hairnet.data.catalogue import get_dataset
from hairnet.data.samples import Sample
from hairnet.evaluation.metrics import (
    Overlap,
    compute_bootstrap_interval,
    compute_boundary_f1,
    compute_overlap,
    compute_rank_correlation,
    summarise_overlaps,
)
from hairnet.evaluation.report import Scores, save_best_and_worst
from hairnet.evaluation.scenes import paste_into_scene
from hairnet.evaluation.skin_lightness import group_by_lightness, measure_skin_lightness
from hairnet.faces.detector import find_faces
from hairnet.imaging.image_io import ImageArray, read_photo
from hairnet.imaging.masks import Mask, resize_mask
from hairnet.imaging.transforms import get_image_size, limit_image_size
from hairnet.models.model_set import ModelSet
from hairnet.models.registry import ModelName
from hairnet.segmentation.segmenter import segment_image
from hairnet.visualisation.overlays import overlay_mask_errors

DATASETS = ("figaro1k", "celebamask-hq", "lfw-parts", "bald", "cats", "things")
_FACE_DATASETS = ("celebamask-hq", "lfw-parts")  # every photo shows a face
_PART_LABELS_MIN_HAIR = 0.02  # below this, its coarse masks are mostly beards and stray patches
_BALD_MAX_HAIR = 0.005
_FIGARO_STYLES = ("straight", "wavy", "curly", "kinky", "braids", "dreadlocks", "short")  # 150 each


class _Result(NamedTuple):
    sample: Sample
    pixel_count: int
    quality: float
    overlaps: dict[str, Overlap]
    boundary_f1s: dict[str, float]
    skin_lightness: float | None


def score_segmenter(
    model: ModelName,
    name: str,
    samples: list[Sample],
    baseline: Callable[[ImageArray], Mask] | None,
    report_directory: Path | None,
    backgrounds: Sequence[Sample] = (),
) -> Scores:
    """Return the scores of `hairnet` and `mediapipe` on one data set, overall and by group.

    Args:
        model: The segmenter.
        name: The data set's name.
        samples: Its photos.
        baseline: MediaPipe's segmenter, or None to leave it out.
        report_directory: Where to save the best and worst photos, or None.
        backgrounds: Photos with no hair, into which Figaro1k's photos are also pasted.
    """
    models = ModelSet(segmenter_name=model)
    labels, results = get_dataset(name).labels, []
    for sample in track_progress(samples, f"Scoring {name}", len(samples)):
        rgb, target = sample.read()
        if labels != "part-labels" or target.mean() > _PART_LABELS_MIN_HAIR:
            segmentation = segment_image(rgb, models)
            masks = {"hairnet": segmentation.mask} | (
                {"mediapipe": baseline(rgb)} if baseline else {}
            )
            overlaps = {method: compute_overlap(mask, target) for method, mask in masks.items()}
            boundary_f1s = {
                method: compute_boundary_f1(mask, target) for method, mask in masks.items()
            }
            faces = find_faces(rgb, models, 1) if name in _FACE_DATASETS else []
            lightness = measure_skin_lightness(rgb, faces[0]) if faces else None
            results.append(
                _Result(
                    sample, target.size, segmentation.quality, overlaps, boundary_f1s, lightness
                )
            )
    if not results:
        return {}
    scores: Scores = {method: {"photos": len(results)} for method in results[0].overlaps}
    for method, row in scores.items():
        if labels == "hairless":
            fractions = [
                result.overlaps[method].predicted_count / result.pixel_count for result in results
            ]
            row["left_clear"] = float(np.mean(np.array(fractions) < _BALD_MAX_HAIR))
        else:
            row |= summarise_overlaps([result.overlaps[method] for result in results])
            row["boundary_f1"] = float(np.mean([result.boundary_f1s[method] for result in results]))
    if name == "figaro1k":
        scores["hairnet, small"] = _score_small_heads(models, samples)
        if backgrounds:
            scores["hairnet, small, varied scenes"] = _score_small_heads(
                models, samples, backgrounds
            )
        scores |= _score_by_style(results)
    scores |= _score_by_skin_lightness(results)
    ious = [result.overlaps["hairnet"].iou for result in results]
    if labels != "hairless":
        scores["hairnet"]["quality_rho"] = compute_rank_correlation(
            [result.quality for result in results], ious
        )
    if report_directory:
        save_best_and_worst(
            [result.sample for result in results],
            ious,
            lambda sample: _render_sample(sample, models),
            report_directory / name,
        )
    return scores


def score_samples(model: ModelName, samples: list[Sample]) -> dict[str, float]:
    """Return the IoUs of `summarise_overlaps` on any photos with masks."""
    return _score_pairs(ModelSet(segmenter_name=model), (sample.read() for sample in samples))


def _score_small_heads(
    models: ModelSet, samples: list[Sample], backgrounds: Sequence[Sample] = ()
) -> dict[str, float]:
    images = (
        (read_photo(sample.photo) for sample in cycle(backgrounds)) if backgrounds else repeat(None)
    )
    scenes = (
        paste_into_scene(*sample.read(), seed, next(images)) for seed, sample in enumerate(samples)
    )
    return {"photos": len(samples)} | _score_pairs(models, scenes)


def _score_pairs(models: ModelSet, pairs: Iterable[tuple[ImageArray, Mask]]) -> dict[str, float]:
    return summarise_overlaps(
        [compute_overlap(segment_image(rgb, models).mask, target) for rgb, target in pairs]
    )


def _score_by_skin_lightness(results: list[_Result]) -> Scores:
    groups = group_by_lightness([result.skin_lightness for result in results])
    return {
        f"{method}, skin {group}": {"photos": len(indices)}
        | summarise_overlaps([results[index].overlaps[method] for index in indices])
        for method in results[0].overlaps
        for group, indices in groups.items()
    }


def _score_by_style(results: list[_Result]) -> Scores:
    ious = defaultdict(list)
    for result in results:
        style = _FIGARO_STYLES[(int(result.sample.key.removeprefix("Frame")) - 1) // 150]
        ious[f"hairnet, {style}"].append(result.overlaps["hairnet"].iou)
    return {
        style: {"photos": len(style_ious), "mean_iou": float(np.mean(style_ious))}
        | dict(zip(("mean_low", "mean_high"), compute_bootstrap_interval(style_ious), strict=True))
        for style, style_ious in ious.items()
    }


def _render_sample(sample: Sample, models: ModelSet) -> ImageArray:
    rgb, target = sample.read()
    thumbnail = limit_image_size(rgb, 400)
    masks = (
        resize_mask(mask, get_image_size(thumbnail))
        for mask in (segment_image(rgb, models).mask, target)
    )
    return overlay_mask_errors(thumbnail, *masks)
