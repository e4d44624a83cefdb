"""Predicting hairstyles from one face."""

from dataclasses import dataclass, field

import cv2
import numpy as np

from hairnet.core.caching import cached_property
from hairnet.core.errors import HairnetError
from hairnet.faces.alignment import HEAD_FRAME_SIZE, SKULL_MASK, Face, extract_masked_face
from hairnet.faces.head_grid import (
    GRID_SIZE,
    HEAD_FRAME_SLICES,
    FaceOutline,
    compute_face_outline,
    make_grid_transform,
    project_keypoints,
)
from hairnet.imaging.image_io import ImageArray
from hairnet.imaging.masks import (
    FloatArray,
    Mask,
    format_hex_colour,
    select_connected_components,
    sigmoid,
    to_uint8,
)
from hairnet.imaging.transforms import (
    Size,
    get_image_size,
    get_roi_slices,
    make_translation_matrix,
    warp_image,
)
from hairnet.models.channels import TEXTURE_CLASSES
from hairnet.models.model_set import ModelSet
from hairnet.prediction import channels
from hairnet.prediction.style_fitting import (
    LOOSE_FIT,
    FittedHaircut,
    assign_distinct_indices,
    fit_to_mask,
)
from hairnet.prediction.style_library import load_style_library

_FRAME_MASK: Mask = np.zeros(GRID_SIZE[::-1], bool)
_FRAME_MASK[HEAD_FRAME_SLICES] = True
_TEXTURE_WEIGHT = 0.15  # the IoU that a certain match of the predicted texture is worth


@dataclass(frozen=True, eq=False)
class PredictedStyles:
    """The predictor's output for one face. Masks are H×W bool, in the upright photo's pixels.

    The network gives six average shapes. Each style is the library's nearest real haircut, fitted
    to the face and to that shape.

    Attributes:
        face: The face that the predictor saw.
        photo_size: The photo's width and height.
        colour: The predicted hair colour, as a hex code.
        likelihoods: Each style's probability, in descending order. They sum to 1.
        texture_probabilities: The probability of each of `TEXTURE_CLASSES`.
        consensus_logits: h×w float32 hair logits over the head frame.
        style_logits: 6×h×w float32 hair logits over the head frame, ordered as `likelihoods`.
    """

    face: Face
    photo_size: Size
    colour: str
    likelihoods: tuple[float, ...]
    texture_probabilities: FloatArray = field(repr=False)
    consensus_logits: FloatArray = field(repr=False)
    style_logits: FloatArray = field(repr=False)

    @cached_property
    def consensus(self) -> Mask:
        """The mask of where most similar faces have hair."""
        return self.compute_mask(None)

    @cached_property
    def styles(self) -> tuple[Mask, ...]:
        """The masks of the six hairstyles, the most likely first."""
        return tuple(self.compute_mask(style) for style in range(len(self.style_logits)))

    def fit_haircut(self, style: int) -> FittedHaircut:
        """Return the real haircut of the style at index `style`, fitted to the face."""
        if not 0 <= style < len(self.style_logits):
            raise HairnetError(f"styles count from 0 to {len(self.style_logits) - 1}, not {style}")
        haircut = load_style_library().get_haircut(self._haircut_indices[style])
        target = _compute_grid_coverage(self.style_logits[style]) > 0.5
        return fit_to_mask(haircut, self._outline, target, _FRAME_MASK, LOOSE_FIT)

    def compute_coverage(self, style: int | None = None) -> FloatArray:
        """Return `style` (None: the consensus) on the head grid. Hair is where it is above 0.5."""
        if style is None:
            return _compute_grid_coverage(self.consensus_logits)
        return self.fit_haircut(style).compute_coverage()

    def compute_mask(self, style: int | None) -> Mask:
        """Return the mask of `style` (None: the consensus), without computing the others."""
        roi, levels = warp_coverage(self.compute_coverage(style), self.face, self.photo_size)
        mask = np.zeros(self.photo_size[::-1], bool)
        mask[roi] = levels > 127
        return mask

    @cached_property
    def _outline(self) -> FaceOutline:
        return compute_face_outline(project_keypoints(self.face, make_grid_transform(self.face)))

    @cached_property
    def _haircut_indices(self) -> list[int]:
        library = load_style_library()
        scores = [
            library.score_haircuts(_compute_grid_coverage(logits), _FRAME_MASK, self._outline.yaw)
            for logits in self.style_logits
        ]
        texture_bonus = _TEXTURE_WEIGHT * self.texture_probabilities[library.textures]
        return assign_distinct_indices(np.stack(scores) + texture_bonus)


def predict_hairstyles(rgb: ImageArray, face: Face, models: ModelSet) -> PredictedStyles:
    """Run the predictor on one face.

    Args:
        rgb: The H×W×3 uint8 upright photo.
        face: The face, in the photo's pixels.
        models: The set whose predictor runs.
    """
    network = models.predictor
    outputs = network.run(extract_masked_face(rgb, face.frame, network.input_size)[None])[0]
    means = outputs.mean((1, 2))
    likelihoods = compute_softmax(means[channels.LIKELIHOODS].astype(float))
    order = np.argsort(-likelihoods)
    # A predictor without texture channels gives equal probabilities.
    texture_logits = np.resize(means[channels.TEXTURES], len(TEXTURE_CLASSES))
    return PredictedStyles(
        face=face,
        photo_size=get_image_size(rgb),
        colour=format_hex_colour(np.rint(255 * sigmoid(means[channels.COLOUR]))),
        likelihoods=tuple(likelihoods[order].tolist()),
        texture_probabilities=compute_softmax(texture_logits),
        consensus_logits=outputs[channels.CONSENSUS],
        style_logits=outputs[channels.STYLES][order],
    )


def compute_softmax(logits: np.ndarray) -> np.ndarray:
    """Return the probabilities of `logits` along their first axis."""
    weights = np.exp(logits - logits.max(0))
    return np.asarray(weights / weights.sum(0))


def warp_coverage(
    coverage: FloatArray, face: Face, photo_size: Size
) -> tuple[tuple[slice, slice], ImageArray]:
    """Warp hair coverage from the head grid to the photo.

    Args:
        coverage: Float32 in 0..1, on the head grid.
        face: The face that defines the grid, in the photo's pixels.
        photo_size: The photo's width and height.

    Returns:
        The rows and columns of the photo around the hair, and the uint8 coverage there.
    """
    grid_to_photo = make_grid_transform(face)
    levels = to_uint8(coverage)
    x, y, width, height = cv2.boundingRect(levels)
    rows, columns = get_roi_slices(grid_to_photo, (x, y, x + width, y + height), photo_size)
    roi_to_grid = np.linalg.inv(grid_to_photo) @ make_translation_matrix(columns.start, rows.start)
    roi_size = int(columns.stop - columns.start), int(rows.stop - rows.start)
    return (rows, columns), warp_image(levels, roi_to_grid, roi_size)


def _compute_grid_coverage(logits: FloatArray) -> FloatArray:
    """Return the hair of head-frame `logits` that touches the skull, on the head grid."""
    hair = cv2.resize(logits, HEAD_FRAME_SIZE, interpolation=cv2.INTER_CUBIC) > 0
    coverage = np.zeros(GRID_SIZE[::-1], np.float32)
    coverage[HEAD_FRAME_SLICES] = select_connected_components(hair, SKULL_MASK)
    return np.asarray(cv2.GaussianBlur(coverage, (0, 0), 1), np.float32)
