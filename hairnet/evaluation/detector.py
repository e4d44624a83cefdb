"""Scoring a face detector, beside MediaPipe's where that is installed."""

from importlib.util import find_spec
from typing import Protocol

import numpy as np

from hairnet.core.concurrency import map_in_threads
from hairnet.core.progress import track_progress
from hairnet.data.samples import Sample
from hairnet.evaluation.mediapipe_detector import MediaPipeFaceDetector
from hairnet.evaluation.report import Scores
from hairnet.faces.alignment import Face
from hairnet.faces.detector import FaceDetector
from hairnet.faces.schemes import SCHEMES
from hairnet.imaging.image_io import ImageArray, read_photo
from hairnet.imaging.transforms import Points, get_image_size
from hairnet.models.model_set import ModelSet
from hairnet.models.registry import ModelName

DATASETS = ("300w-common", "lfw", "cats")
_LFW_ANCHORS = np.array([[0.42, 0.45], [0.58, 0.45], [0.5, 0.63]])  # in fractions of the photo


class _Detector(Protocol):
    def find_faces(self, rgb: ImageArray, count: int | None = None) -> list[Face]: ...


def score_detector(model: ModelName, dataset_name: str, samples: list[Sample]) -> Scores:
    """Score the face detector `model` on `samples`, which are from `dataset_name`.

    Returns:
        By method: `found`, the fraction of labelled faces that it finds; `anchor_error`, in % of
        the eye distance; and `other_species`, the fraction of photos in which it finds a face of
        the wrong species. A set with no points has its face in the centre, and no anchor error.
    """
    models = ModelSet(detector_name=model)
    human_detectors: dict[str, _Detector] = {"hairnet": FaceDetector(models, "people")}
    cat_detectors: dict[str, _Detector] = {"hairnet": FaceDetector(models, "cats")}
    if find_spec("mediapipe"):
        human_detectors["mediapipe"] = MediaPipeFaceDetector(is_full_range=False)
        human_detectors["mediapipe, full range"] = MediaPipeFaceDetector(is_full_range=True)
    detectors, other_detectors = human_detectors, cat_detectors
    if samples[0].scheme == "cat9":
        detectors, other_detectors = cat_detectors, human_detectors

    def evaluate_sample(sample: Sample) -> dict[tuple[str, str], float]:
        rgb = read_photo(sample.photo)
        target = _LFW_ANCHORS * get_image_size(rgb)
        if sample.points:
            target = SCHEMES[sample.scheme].compute_anchors(sample.read_points(get_image_size(rgb)))
        values = {}
        for method, detector in detectors.items():
            face = find_labelled_face(detector, rgb, target)
            values[method, "found"] = float(face is not None)
            if face and sample.points:
                error = np.linalg.norm(face.anchors - target, axis=1).mean()
                eye_distance = np.linalg.norm(target[0] - target[1])
                values[method, "anchor_error"] = float(100 * error / eye_distance)
        for method, detector in other_detectors.items():
            values[method, "other_species"] = bool(detector.find_faces(rgb, 1))
        return values

    results = list(
        track_progress(
            map_in_threads(evaluate_sample, samples), f"Scoring {dataset_name}", len(samples)
        )
    )
    scores: Scores = {method: {"photos": len(samples)} for method in detectors | other_detectors}
    for key in dict.fromkeys(key for result in results for key in result):
        method, metric = key
        scores[method][metric] = float(np.mean([row[key] for row in results if key in row]))
    return scores


def find_labelled_face(detector: _Detector, rgb: ImageArray, anchors: Points) -> Face | None:
    """Return the detected face nearest to the labelled 3×2 `anchors`, if one contains them."""
    for count in (1, None):
        faces = detector.find_faces(rgb, count)
        if matches := [face for face in faces if face.contains_point(anchors.mean(0))]:
            return min(matches, key=lambda face: float(np.abs(face.anchors - anchors).sum()))
    return None
