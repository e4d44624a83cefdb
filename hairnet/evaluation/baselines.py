"""Simple ways to guess a hairstyle, which the predictor must beat."""

from collections.abc import Sequence

import cv2
import numpy as np

from hairnet.evaluation.metrics import compute_overlap
from hairnet.imaging.image_io import ImageArray
from hairnet.imaging.masks import Mask, to_uint8
from hairnet.imaging.transforms import resize_image
from hairnet.prediction.channels import STYLE_COUNT

_CUTS = np.arange(0.15, 0.61, 0.05)
_MIN_KNOWN = 5  # heads that must cover a pixel for its mean to count in full


class Baselines:
    """Fitted on training heads: each one's face-only picture, hair and known part."""

    def __init__(
        self, faces: Sequence[ImageArray], hair: Sequence[Mask], known: Sequence[Mask]
    ) -> None:
        self._codes = np.array([_compute_face_descriptor(face) for face in faces])
        self._hair, self._known = np.array(hair), np.array(known)
        (self.mean_mask,) = self._compute_group_masks(np.zeros(len(hair), int))
        self.cluster_masks = self._compute_group_masks(self._cluster_masks())

    def find_nearest_masks(self, face: ImageArray) -> list[Mask]:
        """Return the hair of the six training faces whose pixels are most alike."""
        return list(
            self._hair[np.argsort(-self._codes @ _compute_face_descriptor(face))[:STYLE_COUNT]]
        )

    def _cluster_masks(self) -> np.ndarray:
        """Group the hair by k-means, with unknown parts taken from the mean mask."""
        filled = np.where(self._known, self._hair, self.mean_mask)
        points = np.array(
            [resize_image(to_uint8(mask), (32, 32)).ravel() for mask in filled], np.float32
        )
        cv2.setRNGSeed(0)
        count, stop = min(STYLE_COUNT, len(points)), (cv2.TERM_CRITERIA_MAX_ITER, 30, 0)
        labels = np.zeros((len(points), 1), np.int32)
        if count > 1:
            cv2.kmeans(points, count, labels, stop, 3, cv2.KMEANS_PP_CENTERS)
        return labels.ravel()

    def _compute_group_masks(self, groups: np.ndarray) -> list[Mask]:
        """Return each group's mean hair, cut where it scores best on that group."""
        return [
            _threshold_mean_mask(self._hair[groups == g], self._known[groups == g])
            for g in set(groups)
        ]


def _threshold_mean_mask(hair: Mask, known: Mask) -> Mask:
    mean = hair.sum(0) / np.maximum(known.sum(0), min(len(hair), _MIN_KNOWN))
    masks: list[Mask] = [mean > cut for cut in _CUTS]
    pairs = list(zip(hair, known, strict=True))
    return max(masks, key=lambda mask: sum(compute_overlap(mask & k, h).iou for h, k in pairs))


def _compute_face_descriptor(face: ImageArray) -> np.ndarray:
    pixels = (face - face[0, 0].astype(np.float32)).ravel()
    return np.asarray(pixels / (np.linalg.norm(pixels) + 1))
