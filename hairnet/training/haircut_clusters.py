"""K-means clusters of the training masks. Each style output of the predictor learns one cluster.

With a plain winner-takes-all loss, the styles converge to one haircut in six sizes.
"""

import cv2
import numpy as np

from hairnet.imaging.masks import FloatArray
from hairnet.imaging.transforms import resize_image
from hairnet.prediction.channels import STYLE_COUNT
from hairnet.training.mask_targets import MaskBatch

_BAND_COUNT = 7


class HaircutClusters:
    """Clusters of the hair coverage in horizontal bands, which varies little with head yaw."""

    def __init__(self, batch: MaskBatch) -> None:
        """Fit the clusters to the masks of `batch`, which are in the head frame."""
        profiles = np.resize(_compute_profiles(batch), (max(len(batch), STYLE_COUNT), _BAND_COUNT))
        cv2.setRNGSeed(0)
        labels = np.zeros((len(profiles), 1), np.int32)
        criteria = (cv2.TERM_CRITERIA_MAX_ITER, 50, 0)
        centres = cv2.kmeans(profiles, STYLE_COUNT, labels, criteria, 5, cv2.KMEANS_PP_CENTERS)[2]
        self._centres = centres[np.argsort(centres.sum(1))]

    def compute_distances(self, batch: MaskBatch) -> FloatArray:
        """Return the N×6 distances to the cluster centres, ordered from least to most hair."""
        return np.asarray(np.linalg.norm(_compute_profiles(batch)[:, None] - self._centres, axis=2))


def _compute_profiles(batch: MaskBatch) -> FloatArray:
    """Return N×7 coverages from crown to chin, outside the face and inside a tight portrait."""
    masks = np.stack([batch.hair_mask.cpu().numpy(), batch.valid_mask.cpu().numpy()], axis=3)
    thumbnails = np.array([resize_image(mask, (32, 32)) for mask in masks], np.float32)
    thumbnails[:, 11:, 12:20] = 0
    bands = thumbnails[:, 5:26, 5:27].reshape(len(batch), _BAND_COUNT, -1, 2)
    hair, valid = bands.mean(2).transpose(2, 0, 1)
    return np.asarray(np.sqrt(hair / np.maximum(valid, 80) + 0.05), np.float32)
