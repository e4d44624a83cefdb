"""Running a keypoint network on one face."""

from typing import NamedTuple

import numpy as np

from hairnet.core.errors import ModelError
from hairnet.faces.schemes import KeypointScheme, get_scheme_channels
from hairnet.imaging.image_io import ImageArray
from hairnet.imaging.masks import FloatArray
from hairnet.imaging.transforms import Points, Transform, extract_crop, transform_points
from hairnet.models.backends import Network

_BORDER_CELL_SCALE = 1.3  # the outermost cells represent points outside the crop


class KeypointEstimate(NamedTuple):
    """A face's N×2 points in the photo, and the logit that the crop showed a face at all."""

    points: Points
    logit: float


def make_heatmap_coordinates(count: int) -> FloatArray:
    """Return the unit-square coordinate of each of a heat map's `count` rows or columns."""
    coordinates = (np.arange(count, dtype=np.float32) + 0.5) / count - 0.5
    coordinates[[0, -1]] *= _BORDER_CELL_SCALE
    return np.asarray(coordinates, np.float32)


def decode_keypoints(outputs: FloatArray) -> Points:
    """Return ...×2 unit-square points: the soft-argmax of ...×h×w, or a regressor's ...×1×2."""
    if outputs.shape[-2] == 1:
        return outputs[..., 0, :]
    weights = np.exp(outputs - outputs.max((-2, -1), keepdims=True))
    sums = [
        sums @ make_heatmap_coordinates(sums.shape[-1])
        for sums in (weights.sum(-2), weights.sum(-1))
    ]
    return np.asarray(np.stack(sums, -1) / weights.sum((-2, -1))[..., None])


def estimate_keypoints(
    network: Network, scheme: KeypointScheme, rgb: ImageArray, crop: Transform
) -> KeypointEstimate:
    """Return the points of the face in `crop`, a map from the unit square to the photo."""
    if not (channels := get_scheme_channels(scheme, network.config.schemes)):
        scheme_names = " and ".join(network.config.schemes)
        raise ModelError(f"that model finds {scheme_names}, not {scheme.name}")
    outputs = network.run(extract_crop(rgb, crop, network.input_size)[None])[0]
    return KeypointEstimate(
        transform_points(crop, decode_keypoints(outputs[channels])), float(outputs[-1].mean())
    )
