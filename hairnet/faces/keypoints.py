"""The keypoints of one face."""

from dataclasses import dataclass, field

import numpy as np
from PIL import Image

from hairnet.faces.detector import find_face
from hairnet.faces.keypoint_estimation import estimate_keypoints
from hairnet.faces.schemes import DEFAULT_SCHEMES, KeypointScheme, get_scheme, make_face_crop
from hairnet.imaging.image_io import ImageArray, PhotoSource, get_photo_name, read_photo
from hairnet.imaging.transforms import (
    Points,
    Transform,
    get_image_size,
    make_full_image_crop,
    make_square_crop,
)
from hairnet.models.backends import Network
from hairnet.models.model_set import ModelSet
from hairnet.models.registry import ModelName
from hairnet.visualisation.keypoints import draw_keypoints


@dataclass(frozen=True, eq=False)
class Keypoints:
    """`points` is N×2, each (x, y) in the upright photo's pixels. Occluded points are estimated."""

    points: Points
    scheme: str
    _rgb: ImageArray = field(repr=False)

    def overlay(self) -> Image.Image:
        """Return the full-size photo with the points drawn on it."""
        return Image.fromarray(draw_keypoints(self._rgb, self.points, get_scheme(self.scheme)))


def keypoints(
    photo: PhotoSource, scheme: str = "ibug68", face: int = 0, model: ModelName | None = None
) -> Keypoints:
    """Find a face's points: `nose`, `imm58` or `ibug68` on a person, or `cat9` on a cat.

    `face` counts from 0, the largest. `model` is the directory of a trained keypoint network.
    Raises `NoFaceError` if the photo has no such face.
    """
    keypoint_scheme = get_scheme(scheme)
    models = ModelSet(keypoints_name=model)
    network, rgb = (
        models.get_keypoint_network(keypoint_scheme.species),
        read_photo(photo, copy=True),
    )
    crop = select_face_crop(models, keypoint_scheme, rgb, face, get_photo_name(photo))
    return Keypoints(locate_keypoints(network, keypoint_scheme, rgb, crop), scheme, rgb)


def select_face_crop(
    models: ModelSet, scheme: KeypointScheme, rgb: ImageArray, face: int, name: str
) -> Transform:
    """Return the crop that the network is to see. `name` is what an error calls the photo."""
    if models.get_keypoint_network(scheme.species).config.whole_photo:
        return make_full_image_crop(get_image_size(rgb))
    return make_face_crop(
        find_face(rgb, models, face, name, scheme.species).anchors, scheme.species
    )


def locate_keypoints(
    network: Network, scheme: KeypointScheme, rgb: ImageArray, crop: Transform
) -> Points:
    """Return the points in a crop, averaged with those of its mirror image."""
    mirrored = estimate_keypoints(network, scheme, rgb, crop @ np.diag([-1, 1, 1])).points
    return (
        estimate_keypoints(network, scheme, rgb, crop).points + mirrored[list(scheme.mirrored)]
    ) / 2


def estimate_fallback_crop(rgb: ImageArray, models: ModelSet, scheme: KeypointScheme) -> Transform:
    """Return where a face is likeliest to be in a portrait in which none was found."""
    crop = make_square_crop((np.array(get_image_size(rgb)) - 1) / 2, 0.8 * min(get_image_size(rgb)))
    default_scheme = DEFAULT_SCHEMES[scheme.species]
    network = models.get_default_keypoint_network(scheme.species)
    points = estimate_keypoints(network, default_scheme, rgb, crop).points
    return make_face_crop(default_scheme.compute_anchors(points), scheme.species)
