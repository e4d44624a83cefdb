"""Scoring a predictor in the head frame, beside three baselines."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

import numpy as np

from hairnet.core.concurrency import map_in_threads
from hairnet.core.errors import DataError
from hairnet.core.progress import track_progress
from hairnet.data.samples import Sample, subsample_evenly
from hairnet.evaluation.baselines import Baselines
from hairnet.evaluation.metrics import compute_overlap
from hairnet.evaluation.report import Scores, save_best_and_worst
from hairnet.faces.alignment import HEAD_FRAME_SIZE, Face, align_hair_mask, extract_masked_face
from hairnet.faces.detector import find_faces
from hairnet.faces.head_grid import HEAD_FRAME_SLICES
from hairnet.imaging.image_io import ImageArray
from hairnet.imaging.masks import Mask
from hairnet.imaging.transforms import warp_image
from hairnet.models.model_set import ModelSet
from hairnet.models.registry import ModelName
from hairnet.prediction.predictor import PredictedStyles, predict_hairstyles
from hairnet.segmentation.segmenter import segment_image
from hairnet.visualisation.overlays import overlay_mask_errors

DATASETS = ("celebamask-hq", "lfw")
_BASELINE_PHOTOS = 2000


class _AlignedHead(NamedTuple):
    sample: Sample
    rgb: ImageArray
    face: Face
    hair: Mask
    valid_mask: Mask

    @property
    def thumbnail(self) -> ImageArray:
        return extract_masked_face(self.rgb, self.face.frame, (48, 48))

    def compute_ious(self, *masks: Mask) -> list[float]:
        return [compute_overlap(mask & self.valid_mask, self.hair).iou for mask in masks]


def score_predictor(
    model: ModelName, name: str, samples: list[Sample], training: list[Sample], sheets: Path | None
) -> Scores:
    """Return the scores of `hairnet` and of baselines fitted on `training`, on the same faces.

    Where a set has no masks, the truth is the shipped segmenter's mask.
    """
    models = ModelSet(predictor_name=model)
    heads = _iter_heads(subsample_evenly(training, _BASELINE_PHOTOS), "Fitting baselines", models)
    if not (examples := [(head.thumbnail, head.hair, head.valid_mask) for head in heads]):
        raise DataError(f"the baselines need training photos of {name}, and none is here")
    baselines = Baselines(*zip(*examples, strict=True))
    scored, likelihood_errors = [], []
    values: dict[tuple[str, str], list[float]] = defaultdict(list)
    for head in _iter_heads(samples, f"Scoring {name}", models):
        prediction = predict_hairstyles(head.rgb, head.face, models)
        styles = [_compute_frame_mask(prediction, n) for n in range(len(prediction.likelihoods))]
        ious, nearest = (
            head.compute_ious(*styles),
            head.compute_ious(*baselines.find_nearest_masks(head.thumbnail)),
        )
        for key, value in {
            ("hairnet", "mean_iou"): head.compute_ious(_compute_frame_mask(prediction, None))[0],
            ("hairnet", "likeliest"): ious[0],
            ("hairnet", "best_of_six"): max(ious),
            ("hairnet", "between_styles"): _compute_pairwise_iou(styles, head.valid_mask),
            ("hairnet", "empty_styles"): sum(not style.any() for style in styles) / len(styles),
            ("mean mask", "mean_iou"): head.compute_ious(baselines.mean_mask)[0],
            ("k-means", "best_of_six"): max(head.compute_ious(*baselines.cluster_masks)),
            ("nearest faces", "mean_iou"): nearest[0],
            ("nearest faces", "best_of_six"): max(nearest),
        }.items():
            values[key].append(value)
        scored.append(head.sample)
        likelihood_errors.append(np.eye(len(ious))[np.argmax(ious)] - prediction.likelihoods)
    if not scored:
        return {}
    scores: Scores = {method: {"photos": len(scored)} for method, _ in values}
    for (method, measure), scores_by_photo in values.items():
        scores[method][measure] = float(np.mean(scores_by_photo))
    scores["hairnet"]["likelihood_error"] = float(np.abs(np.mean(likelihood_errors, 0)).max())
    if sheets:
        save_best_and_worst(
            scored,
            values["hairnet", "mean_iou"],
            lambda s: _render_sample(s, models),
            sheets / name,
        )
    return scores


def _compute_frame_mask(prediction: PredictedStyles, style: int | None) -> Mask:
    return prediction.compute_coverage(style)[HEAD_FRAME_SLICES] > 0.5


def _compute_pairwise_iou(styles: list[Mask], valid_mask: Mask) -> float:
    return float(
        np.mean(
            [
                compute_overlap(a & valid_mask, b & valid_mask).iou
                for a, b in combinations(styles, 2)
            ]
        )
    )


def _render_sample(sample: Sample, models: ModelSet) -> ImageArray:
    head = _load_head(sample, models)
    assert head is not None
    consensus = _compute_frame_mask(predict_hairstyles(head.rgb, head.face, models), None)
    return overlay_mask_errors(
        warp_image(head.rgb, head.face.frame, HEAD_FRAME_SIZE),
        consensus & head.valid_mask,
        head.hair,
    )


def _iter_heads(samples: list[Sample], title: str, models: ModelSet) -> Iterator[_AlignedHead]:
    return filter(
        None,
        track_progress(
            map_in_threads(lambda sample: _load_head(sample, models), samples), title, len(samples)
        ),
    )


def _load_head(sample: Sample, models: ModelSet) -> _AlignedHead | None:
    rgb, hair = sample.read()
    if not (faces := find_faces(rgb, models)):
        return None
    hair = segment_image(rgb, models).mask if sample.labels == "none" else hair
    return _AlignedHead(
        sample, rgb, faces[0], *align_hair_mask(hair, faces[0], [f.box for f in faces[1:]])
    )
