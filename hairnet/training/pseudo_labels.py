"""Pseudo-labels from a teacher segmenter."""

from typing import NamedTuple

import cv2
import numpy as np

from hairnet.core.errors import RecipeError
from hairnet.imaging.image_io import ImageArray
from hairnet.imaging.masks import FloatArray, Mask, resize_mask, sigmoid, to_uint8
from hairnet.imaging.transforms import get_image_size, limit_image_size, resize_image
from hairnet.models.backends import Network, add_flip_augmentation
from hairnet.models.channels import (
    HAIR_CHANNEL,
    PARSER_CHANNEL_COUNT,
    PART_CHANNELS,
    TEXTURE_CHANNELS,
)
from hairnet.models.model_set import ModelSet
from hairnet.segmentation.analysis import analyse_photo
from hairnet.training.parsing_labels import HAIR_UNLABELLED, UNLABELLED, ParsingLabels

_MAX_IMAGE_SIZE = 1280


class TeacherParsing(NamedTuple):
    """A teacher's result for a photo.

    Attributes:
        hair: H×W float32 hair probabilities.
        parts: H×W uint8 indices into `PART_NAMES`.
        texture_probabilities: The probability of each of `TEXTURE_CLASSES`, for all of the hair.
    """

    hair: FloatArray
    parts: ImageArray
    texture_probabilities: FloatArray


def load_parsing_teacher(name: str | None, device: str) -> Network | None:
    """Return the segmenter `name` on `device`, or None without a name. It must parse heads."""
    if name is None:
        return None
    teacher = ModelSet(segmenter_name=name, device=device).segmenter
    if teacher.config.outputs != PARSER_CHANNEL_COUNT:
        raise RecipeError(f"teacher {name} does not parse heads: use parser or large")
    return teacher


def predict_parsing(rgb: ImageArray, teacher: Network) -> TeacherParsing:
    """Parse a whole H×W×3 uint8 photo, averaging the logits of it and of its mirror image."""
    run_teacher = teacher.run if teacher.config.mirror else add_flip_augmentation(teacher.run)
    logits = run_teacher(resize_image(rgb, teacher.input_size)[None])[0]
    weights = sigmoid(logits[HAIR_CHANNEL]) ** 2 + 1e-6
    texture_logits = (logits[TEXTURE_CHANNELS] * weights).sum((1, 2)) / weights.sum()
    odds = np.exp(texture_logits - texture_logits.max())
    size = get_image_size(rgb)
    part_logits = [cv2.resize(plane, teacher.input_size) for plane in logits[PART_CHANNELS]]
    parts = np.argmax(part_logits, 0).astype(np.uint8)
    return TeacherParsing(
        sigmoid(cv2.resize(logits[HAIR_CHANNEL], size)),
        np.asarray(cv2.resize(parts, size, interpolation=cv2.INTER_NEAREST_EXACT), np.uint8),
        odds / odds.sum(),
    )


def add_teacher_labels(
    labels: ParsingLabels, teacher: Network, mask_weight: float
) -> ParsingLabels:
    """Fill in what `labels` lack from a teacher that parses heads, and blend the two hair masks.

    Args:
        labels: A photo with its own labels.
        teacher: The segmenter.
        mask_weight: The weight of the photo's own hair mask, where it has one, from 0 to 1.
    """
    parsing = predict_parsing(labels.rgb, teacher)
    weights = np.float32(mask_weight) * (labels.parts != HAIR_UNLABELLED)
    hair = parsing.hair + weights * (labels.hair / np.float32(255) - parsing.hair)
    predicted_texture = int(parsing.texture_probabilities.argmax())
    return ParsingLabels(
        labels.rgb,
        to_uint8(hair),
        np.where(labels.parts >= HAIR_UNLABELLED, parsing.parts, labels.parts),
        predicted_texture if labels.texture == UNLABELLED else labels.texture,
        parsing.texture_probabilities,
    )


def predict_pseudo_label(rgb: ImageArray, models: ModelSet) -> Mask | None:
    """Segment a photo with its ROI passes, and keep the hair that belongs to a detected face.

    The student thereby learns what a small teacher cannot do in one pass: to segment small
    heads, and to ignore the background.

    Args:
        rgb: An H×W×3 uint8 photo.
        models: The face detector, and the teacher as the segmenter.

    Returns:
        The H×W bool hair mask, or None if there is no face or the largest face has no hair.
    """
    analysis = analyse_photo(limit_image_size(rgb, _MAX_IMAGE_SIZE), models)
    instances = [one for one in analysis.instances if one.face_index is not None]
    if not instances or instances[0].face_index != 0:  # a false negative is as likely as a hat
        return None
    return resize_mask(np.any([one.mask for one in instances], 0), get_image_size(rgb))
