"""Scoring a keypoint model on whole photos, from Hairnet's own face detection."""

from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

import numpy as np

from hairnet.core.concurrency import map_in_threads
from hairnet.core.errors import DataError
from hairnet.core.progress import track_progress
from hairnet.data.samples import Sample
from hairnet.evaluation.detector import find_labelled_face
from hairnet.evaluation.report import Scores, save_best_and_worst
from hairnet.faces.detector import FaceDetector
from hairnet.faces.keypoints import estimate_fallback_crop, locate_keypoints
from hairnet.faces.schemes import SCHEMES, KeypointScheme, get_scheme_channels, make_face_crop
from hairnet.imaging.image_io import ImageArray, read_photo
from hairnet.imaging.transforms import (
    Points,
    Transform,
    extract_crop,
    get_image_size,
    make_full_image_crop,
    make_scale_matrix,
    make_square_crop,
    transform_points,
)
from hairnet.models.model_set import ModelSet
from hairnet.models.registry import ModelName
from hairnet.visualisation.keypoints import draw_keypoints
from hairnet.visualisation.overlays import RED

DATASETS = {"ibug68": "300w-common", "imm58": "imm", "nose": "imm", "cat9": "cats"}
_FAILURE_THRESHOLD = 10  # in % of the eye distance
_LARGE_YAW_OFFSET = 0.1  # of the eyes from the face's centre, as a fraction of the crop
_TILE_SIZE = (256, 256)


class _Result(NamedTuple):
    target: Points
    size: Points
    is_detected: bool
    crop: Transform  # of the true face
    predictions: dict[tuple[str, str], Points]  # by scheme and method


def score_keypoints(
    model: ModelName, name: str, samples: list[Sample], report_directory: Path | None
) -> Scores:
    """Return the scores of the model and of its mean face, in each scheme that the set holds.

    Where the face is missed, the points come from the middle of the photo, and count.
    """
    models = ModelSet(keypoints_name=model)
    network = models.get_keypoint_network("people")  # `model`, whatever its species
    samples = [sample for sample in samples if sample.points]
    labelled_schemes = {sample.scheme for sample in samples}
    schemes = [
        scheme
        for scheme in SCHEMES.values()
        if get_scheme_channels(scheme, network.config.schemes)
        and labelled_schemes
        and all(map(scheme.get_indices_in, labelled_schemes))
    ]
    if not schemes:
        raise DataError(f"{name} has no points of {' or '.join(network.config.schemes)}")
    labelled_scheme = SCHEMES[labelled_schemes.pop()]
    pending_results = map_in_threads(
        lambda sample: _evaluate_sample(models, schemes, sample), samples
    )
    results = list(track_progress(pending_results, f"Scoring {name}", len(samples)))
    scores, errors = {}, defaultdict[tuple[str, str], list[float]](list)
    for key in results[0].predictions:
        indices, squared_errors = SCHEMES[key[0]].get_indices_in(labelled_scheme.name), []
        for result in results:
            offsets = result.predictions[key] - result.target[indices]
            errors[key].append(
                100
                * np.linalg.norm(offsets, axis=1).mean()
                / labelled_scheme.compute_eye_distance(result.target)
            )
            squared_errors.append(np.mean((offsets / result.size) ** 2))
        scores[", ".join(key)] = {
            "photos": len(results),
            "faces_found": float(np.mean([result.is_detected for result in results])),
            "mean_error": float(np.mean(errors[key])),
            "median_error": float(np.median(errors[key])),
            "failures": float(np.mean(np.array(errors[key]) > _FAILURE_THRESHOLD)),
            "mse": float(np.mean(squared_errors)),
        }
    key = schemes[-1].name, "hairnet"
    if yawed_errors := [
        error for error, result in zip(errors[key], results, strict=True) if _has_large_yaw(result)
    ]:
        scores[f"{key[0]}, turned heads"] = {
            "photos": len(yawed_errors),
            "mean_error": float(np.mean(yawed_errors)),
        }
    if report_directory:
        by_key = {sample.key: result for sample, result in zip(samples, results, strict=True)}
        save_best_and_worst(
            samples,
            errors[key],
            lambda sample: _render_sample(sample, by_key[sample.key], key),
            report_directory / name,
            -1,
        )
    return scores


def _evaluate_sample(models: ModelSet, schemes: list[KeypointScheme], sample: Sample) -> _Result:
    network = models.get_keypoint_network(schemes[0].species)
    rgb, labelled_scheme, config = read_photo(sample.photo), SCHEMES[sample.scheme], network.config
    target, face = sample.read_points(get_image_size(rgb)), None
    if config.whole_photo:
        crop = make_full_image_crop(get_image_size(rgb))
    elif face := find_labelled_face(
        FaceDetector(models, labelled_scheme.species), rgb, labelled_scheme.compute_anchors(target)
    ):
        crop = make_face_crop(face.anchors, labelled_scheme.species)
    else:
        crop = estimate_fallback_crop(rgb, models, labelled_scheme)
    predictions: dict[tuple[str, str], Points] = {}
    for scheme in schemes:
        predictions[scheme.name, "hairnet"] = locate_keypoints(network, scheme, rgb, crop)
        mean = np.array(config.mean_face)[get_scheme_channels(scheme, config.schemes)]
        predictions[scheme.name, "mean face"] = transform_points(crop, mean)
    target_crop = make_face_crop(labelled_scheme.compute_anchors(target), labelled_scheme.species)
    return _Result(
        target,
        np.array(get_image_size(rgb)),
        bool(face or config.whole_photo),
        target_crop,
        predictions,
    )


def _has_large_yaw(result: _Result) -> bool:
    x_coordinates = transform_points(np.linalg.inv(result.crop), result.target)[:, 0]
    return bool(abs(x_coordinates.min() + x_coordinates.max()) / 2 > _LARGE_YAW_OFFSET)


def _render_sample(sample: Sample, result: _Result, key: tuple[str, str]) -> ImageArray:
    """The ground truth is green, and the model's points are red."""
    crop, scheme = result.crop @ make_square_crop(np.zeros(2), 1.3), SCHEMES[key[0]]
    to_tile = np.linalg.inv(crop @ make_scale_matrix(_TILE_SIZE, (1, 1)))
    target = transform_points(to_tile, result.target[scheme.get_indices_in(sample.scheme)])
    tile = draw_keypoints(extract_crop(read_photo(sample.photo), crop, _TILE_SIZE), target, scheme)
    return draw_keypoints(tile, transform_points(to_tile, result.predictions[key]), scheme, RED)
