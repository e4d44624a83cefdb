"""The face detector: one network proposes crops, and the keypoint network verifies them."""

from dataclasses import dataclass

import numpy as np

from hairnet.core.caching import cached_property
from hairnet.core.errors import NoFaceError
from hairnet.faces.alignment import Face
from hairnet.faces.detection_codec import decode_proposals
from hairnet.faces.keypoint_estimation import KeypointEstimate, estimate_keypoints
from hairnet.faces.schemes import DEFAULT_SCHEMES, make_face_crop
from hairnet.faces.search import MultiScaleFaceSearch, Proposal, make_clipped_face
from hairnet.imaging.image_io import ImageArray, PhotoSource, read_photo
from hairnet.imaging.transforms import (
    Transform,
    extract_crop,
    get_transform_scale,
    make_rotation_matrix,
    transform_points,
)
from hairnet.models.backends import Network
from hairnet.models.config import Species
from hairnet.models.model_set import ModelSet

_FOREHEAD_POINT = np.array([[0, -0.42]])  # in the face crop's unit square
_NOUNS: dict[Species, str] = {"people": "face", "cats": "cat"}


@dataclass(frozen=True)
class FaceVerificationConfig:
    """How `FaceDetector` fits keypoints to a proposal. Its logit thresholds are in `ModelConfig`.

    Attributes:
        max_iterations: The most keypoint fits of one crop.
        tolerance: The move of the crop, as a fraction of its side, below which it has converged.
    """

    max_iterations: int = 3
    tolerance: float = 0.1


class FaceDetector(MultiScaleFaceSearch):
    """Detects the faces of one species, with the keypoints of its default scheme."""

    verification_config = FaceVerificationConfig()

    def __init__(self, models: ModelSet, species: Species = "people") -> None:
        self._scheme = DEFAULT_SCHEMES[species]
        self._detector = models.detector
        self._thresholds = self._detector.config.face_thresholds
        self._keypoint_network = models.get_default_keypoint_network(species)

    def propose_faces(
        self, rgb: ImageArray, window: Transform, is_whole_photo: bool
    ) -> list[Proposal]:
        min_logit = self._thresholds.whole_photo if is_whole_photo else self._thresholds.window
        return detect_face_proposals(self._detector, rgb, window, self._scheme.species, min_logit)

    def verify_proposal(self, rgb: ImageArray, proposal: Proposal) -> Face | None:
        """The lower the proposal's logit, the higher the keypoint network's must be."""
        scheme = self._scheme
        thresholds = self._thresholds
        estimate = self._refine_keypoints(rgb, proposal.crop)
        if estimate.logit < thresholds.upright and proposal.logit > thresholds.rotation_retry:
            rotated_estimates = (
                self._refine_keypoints(rgb, proposal.crop @ make_rotation_matrix(degrees))
                for degrees in (90, 180, 270)
            )
            estimate = max(estimate, *rotated_estimates, key=lambda estimate: estimate.logit)
        min_logit = np.interp(
            proposal.logit, thresholds.proposal_logits, thresholds.keypoint_logits[scheme.species]
        )
        if estimate.logit < min_logit:
            return None
        anchors = scheme.compute_anchors(estimate.points)
        forehead = transform_points(make_face_crop(anchors, scheme.species), _FOREHEAD_POINT)
        return make_clipped_face(rgb, np.r_[estimate.points, forehead], anchors, estimate.points)

    def _refine_keypoints(self, rgb: ImageArray, crop: Transform) -> KeypointEstimate:
        """Fit the keypoints, then refit on the crop that they define, until it converges."""
        scheme = self._scheme
        config = self.verification_config
        for iteration in range(config.max_iterations):
            estimate = estimate_keypoints(self._keypoint_network, scheme, rgb, crop)
            previous_crop = crop
            crop = make_face_crop(scheme.compute_anchors(estimate.points), scheme.species)
            change = np.abs(crop - previous_crop).max() / get_transform_scale(previous_crop)
            tolerance = config.tolerance if iteration else config.tolerance / 2
            if estimate.logit < self._thresholds.early_rejection or change < tolerance:
                break
        return estimate


def detect_face_proposals(
    detector: Network, rgb: ImageArray, window: Transform, species: Species, min_logit: float
) -> list[Proposal]:
    """Return the unverified proposals above `min_logit`, in the pixels of `rgb`.

    Args:
        detector: A network whose task is `finder`.
        rgb: The photo, H×W×3 uint8.
        window: The map from the centred unit square to the part of `rgb` to search.
        species: Whose faces to propose.
        min_logit: The detector's threshold.
    """
    outputs = detector.run(extract_crop(rgb, window, detector.input_size)[None])[0]
    return [
        Proposal(window @ crop, logit)
        for crop, logit in decode_proposals(outputs, species, min_logit)
    ]


class FaceList:
    """The faces of one photo, detected on first use and shared by the results of that photo."""

    def __init__(self, rgb: ImageArray, models: ModelSet) -> None:
        self._rgb = rgb
        self.models = models

    @cached_property
    def faces(self) -> tuple[Face, ...]:
        """Every face, the largest first."""
        return tuple(find_faces(self._rgb, self.models))

    @cached_property
    def largest_faces(self) -> tuple[Face, ...]:
        """`faces[0]` and any others that are found on the way to it, at a fraction of the cost."""
        return tuple(find_faces(self._rgb, self.models, 1))


def detect_faces(photo: PhotoSource) -> list[Face]:
    """Find every human face in a photo.

    Args:
        photo: A path, bytes, a binary file object, a PIL image or an RGB array.

    Returns:
        The faces in the pixels of the upright photo, the largest first. `face=` is an index
        into this list in every other function.
    """
    return find_faces(read_photo(photo), ModelSet())


def find_faces(
    rgb: ImageArray, models: ModelSet, count: int | None = None, species: Species = "people"
) -> list[Face]:
    """Return the faces of `species` in `rgb` (H×W×3 uint8), the largest first.

    With `count`, only the first `count` entries are final, and smaller faces may be left out.
    """
    return FaceDetector(models, species).find_faces(rgb, count)


def select_face(
    rgb: ImageArray, models: ModelSet, index: int, photo_name: str, species: Species = "people"
) -> tuple[Face, list[Face]]:
    """Return the face at `index` of `find_faces`, and all other faces.

    Raises:
        NoFaceError: There is no such face. The message calls the photo `photo_name`.
    """
    faces = find_faces(rgb, models, species=species)
    check_face_index(index, len(faces), photo_name, _NOUNS[species])
    return faces.pop(index), faces


def find_face(
    rgb: ImageArray, models: ModelSet, index: int, photo_name: str, species: Species = "people"
) -> Face:
    """Return the same face as `select_face`, without searching for the smaller ones."""
    count = index + 1 if isinstance(index, int) and index >= 0 else None
    faces = find_faces(rgb, models, count, species)
    check_face_index(index, len(faces), photo_name, _NOUNS[species])
    return faces[index]


def check_face_index(index: int, face_count: int, photo_name: str, noun: str = "face") -> None:
    """Raise `NoFaceError` unless `index` is an integer with 0 <= index < `face_count`."""
    if isinstance(index, bool) or not isinstance(index, int | np.integer):
        raise NoFaceError(f"face must be an integer index, not {index!r}")
    if index < 0:
        raise NoFaceError(f"faces count from 0, so there is no face {index}")
    if not face_count:
        raise NoFaceError(f"no {noun} found in {photo_name}")
    if index >= face_count:
        count = f"{face_count} {noun}{'s' if face_count > 1 else ''}"
        raise NoFaceError(f"{photo_name} has {count}, counted from 0: there is no {noun} {index}")
