"""Scoring how try-on looks: the haircut test and the realism test, on DINOv2-S features."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle
from typing import TYPE_CHECKING, TypeAlias

import cv2
import numpy as np

from hairnet.core.errors import NoFaceError
from hairnet.core.progress import track_progress
from hairnet.evaluation.metrics import compute_overlap
from hairnet.evaluation.report import Scores
from hairnet.faces.alignment import Face, align_hair_mask, has_crown_hair
from hairnet.imaging.image_io import ImageArray
from hairnet.imaging.masks import Mask, to_uint8
from hairnet.imaging.transforms import get_image_size, warp_image

if TYPE_CHECKING:
    from hairnet.models.feature_extractor import Features

TryOn: TypeAlias = Callable[[ImageArray, Mask | int], ImageArray]
ExtractFeatures: TypeAlias = Callable[[ImageArray], "Features"]

_BELOW_EARS = np.s_[160:]  # rows of the head frame
_MAX_SHORT_AREA, _MIN_LONG_AREA = 100, 2500  # hair below the ears, in head-frame pixels
_FOLD_COUNT = 5
_RIDGE_PENALTY = 1.0  # per feature, on standardised features


@dataclass(frozen=True, eq=False)
class Portrait:
    """An H×W×3 uint8 photo, its H×W hair mask and its largest face."""

    rgb: ImageArray
    hair: Mask
    face: Face


def iter_haircut_examples(
    portraits: Sequence[Portrait],
) -> Iterator[tuple[Portrait, ImageArray, Mask]]:
    """Yield each short-haired portrait, its copy under another's long hair, and what that hides."""
    short_haired, long_haired = [], []
    for portrait in portraits:
        aligned_hair = align_hair_mask(portrait.hair, portrait.face)[0]
        area = np.count_nonzero(aligned_hair[_BELOW_EARS])
        if has_crown_hair(aligned_hair) and area < _MAX_SHORT_AREA:
            short_haired.append(portrait)
        elif has_crown_hair(aligned_hair) and area > _MIN_LONG_AREA:
            long_haired.append(portrait)
    for portrait, other in zip(short_haired, cycle(long_haired)):
        view = other.face.frame @ np.linalg.inv(portrait.face.frame)
        size = get_image_size(portrait.rgb)
        alpha = warp_image(to_uint8(other.hair), view, size)
        assert portrait.face.points is not None
        face_points = portrait.face.points.round().astype(np.int32)
        cv2.fillConvexPoly(alpha, cv2.convexHull(face_points), (0,))
        weight = cv2.blur(alpha, (3, 3)).astype(np.float32)
        pasted_hair = warp_image(other.rgb, view, size, cv2.BORDER_REPLICATE)
        covered = cv2.blendLinear(pasted_hair, portrait.rgb, weight, 255 - weight)
        yield portrait, np.asarray(covered, np.uint8), (alpha > 127) & ~portrait.hair


def score_haircuts(
    portraits: Sequence[Portrait], try_on: TryOn, extract: ExtractFeatures
) -> Scores:
    """Return the mean cosine similarity of patch tokens to the original, where it was hidden."""
    similarities = defaultdict(list)
    examples = list(iter_haircut_examples(portraits))
    for portrait, covered, hidden in track_progress(examples, "Haircut test", len(examples)):
        try:
            results = {"hairnet": try_on(covered, portrait.hair)}
        except NoFaceError:
            results = {"hairnet": covered}
        inpainted = cv2.inpaint(covered, to_uint8(hidden), 3, cv2.INPAINT_TELEA)
        results["OpenCV inpaint"] = np.asarray(inpainted, np.uint8)
        expected = _normalise_tokens(extract(portrait.rgb).patch_tokens)
        weights = cv2.resize(to_uint8(hidden), expected.shape[:2], interpolation=cv2.INTER_AREA)
        for method, result in results.items():
            cosines = (_normalise_tokens(extract(result).patch_tokens) * expected).sum(2)
            similarities[method].append(np.average(cosines, weights=weights + 1e-6))
    return {
        method: {"haircut_photos": len(values), "haircut_similarity": float(np.mean(values))}
        for method, values in similarities.items()
    }


def score_realism(
    portraits: Sequence[Portrait],
    try_on: TryOn,
    extract: ExtractFeatures,
    segment: Callable[[ImageArray], Mask],
) -> dict[str, float]:
    """Return how well a linear probe tells restyled photos from their originals.

    Photos get their second and third predicted style in turn. `hair_iou`, between the old hair and
    the new, shows that the hair really changed.
    """
    pairs, ious = [], []
    for index, portrait in enumerate(track_progress(portraits, "Realism test", len(portraits))):
        result = try_on(portrait.rgb, 1 + index % 2)
        pairs.append([extract(picture).class_token for picture in (portrait.rgb, result)])
        ious.append(compute_overlap(segment(result), portrait.hair).iou)
    return {
        "probe_accuracy": compute_probe_accuracy(np.array(pairs)),
        "hair_iou": float(np.mean(ious)),
    }


def compute_probe_accuracy(pairs: np.ndarray) -> float:
    """Return a ridge classifier's cross-validated accuracy on N×2×C features of N pairs.

    The two pictures of a pair are always in the same fold.
    """
    labels = np.array([-1, 1])
    correct_count = 0
    for fold in range(_FOLD_COUNT):
        is_held_out = np.arange(len(pairs)) % _FOLD_COUNT == fold
        training = pairs[~is_held_out].reshape(-1, pairs.shape[2])
        mean, deviation = training.mean(0), training.std(0) + 1e-6
        training = (training - mean) / deviation
        gram = training.T @ training + _RIDGE_PENALTY * len(mean) * np.eye(len(mean))
        weights = np.linalg.solve(gram, training.T @ np.resize(labels, len(training)))
        scores = (pairs[is_held_out] - mean) / deviation @ weights
        correct_count += int(np.count_nonzero(np.sign(scores) == labels))
    return float(correct_count / (2 * len(pairs)))


def _normalise_tokens(tokens: np.ndarray) -> np.ndarray:
    return np.asarray(tokens / np.linalg.norm(tokens, axis=-1, keepdims=True))
