"""Scoring a generator: whether the requested hair is there, and how the result looks."""

import logging
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from importlib.util import find_spec
from pathlib import Path

import cv2

from hairnet.core.progress import track_progress
from hairnet.data.samples import Sample
from hairnet.editing.try_on.api import apply_hairstyle
from hairnet.evaluation.appearance import Portrait, TryOn, score_haircuts, score_realism
from hairnet.evaluation.metrics import Overlap, compute_overlap, summarise_overlaps
from hairnet.evaluation.report import Scores, save_best_and_worst
from hairnet.imaging.image_io import ImageArray
from hairnet.imaging.masks import Mask
from hairnet.models.model_set import ModelSet
from hairnet.models.registry import ModelName
from hairnet.prediction.channels import STYLE_COUNT
from hairnet.prediction.predictor import predict_hairstyles
from hairnet.segmentation.analysis import analyse_photo
from hairnet.segmentation.segmenter import segment_image

DATASETS = ("celebamask-hq", "figaro1k")
_MIN_APPEARANCE_PHOTOS = 20  # a probe learns nothing from fewer

logger = logging.getLogger(__name__)


def score_generator(
    model: ModelName,
    name: str,
    samples: list[Sample],
    baseline: Callable[[ImageArray], Mask] | None,
    output_directory: Path | None,
) -> Scores:
    """Return scores by method, for the photos of the data set `name` that show a face.

    The IoU scores compare a requested style with the hair that each segmenter finds in the result.
    A set with masks also gets the scores of `evaluation.appearance`.

    Args:
        model: The generator or painter.
        name: The data set's name.
        samples: Its photos.
        baseline: MediaPipe's segmenter, if it is available.
        output_directory: Where to write sheets of the best and worst results.
    """
    models = ModelSet(generator_name=model)
    segmenters: dict[str, Callable[[ImageArray], Mask]] = {
        "hairnet": lambda rgb: segment_image(rgb, models).mask
    }
    if baseline:
        segmenters["mediapipe"] = baseline
    try_on = partial(_run_try_on, models)
    portraits: dict[str, Portrait] = {}
    overlaps: dict[str, list[Overlap]] = defaultdict(list)

    def render_sample(sample: Sample) -> tuple[ImageArray, Mask]:
        portrait = portraits[sample.key]
        style = list(portraits).index(sample.key) % STYLE_COUNT
        mask = predict_hairstyles(portrait.rgb, portrait.face, models).compute_mask(style)
        return try_on(portrait.rgb, style), mask

    for sample in track_progress(samples, f"Styling {name}", len(samples)):
        rgb, hair = sample.read()
        if faces := analyse_photo(rgb, models).faces:
            portraits[sample.key] = Portrait(rgb, hair, faces[0])
            result, requested_mask = render_sample(sample)
            for method, segment in segmenters.items():
                overlaps[method].append(compute_overlap(segment(result), requested_mask))
    scores: Scores = {
        method: {"photos": len(values)} | summarise_overlaps(values)
        for method, values in overlaps.items()
    }
    if output_directory and portraits:
        save_best_and_worst(
            [sample for sample in samples if sample.key in portraits],
            [overlap.iou for overlap in overlaps["hairnet"]],
            lambda sample: render_sample(sample)[0],
            output_directory / name,
        )
    if len(portraits) >= _MIN_APPEARANCE_PHOTOS and samples[0].mask:
        appearance = score_appearance(list(portraits.values()), try_on, segmenters["hairnet"])
        for method, values in appearance.items():
            scores.setdefault(method, {}).update(values)
    return scores


def score_appearance(
    portraits: Sequence[Portrait], try_on: TryOn, segment: Callable[[ImageArray], Mask]
) -> Scores:
    """Return the haircut and realism scores by method, or none without the `train` extra."""
    if find_spec("timm") is None:
        logger.info('The haircut and realism tests need the "train" extra')
        return {}
    from hairnet.models.feature_extractor import INPUT_SIZE, FeatureExtractor, Features

    extractor = FeatureExtractor()

    def extract_features(rgb: ImageArray) -> Features:
        resized = cv2.resize(rgb, (INPUT_SIZE, INPUT_SIZE), interpolation=cv2.INTER_AREA)
        return extractor.extract_features(resized)

    scores = score_haircuts(portraits, try_on, extract_features)
    realism = score_realism(portraits, try_on, extract_features, segment)
    return scores | {"hairnet": scores.get("hairnet", {}) | realism}


def _run_try_on(models: ModelSet, rgb: ImageArray, style: Mask | int) -> ImageArray:
    return apply_hairstyle(analyse_photo(rgb, models), style, models)
