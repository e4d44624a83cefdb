"""Rendering predicted styles on a photo, as flat shapes or as generated hair."""

from collections.abc import Sequence

import cv2
import numpy as np
from PIL import Image

from hairnet.editing.try_on.head import Head
from hairnet.editing.try_on.pipeline import TryOnPipeline
from hairnet.faces.alignment import Face
from hairnet.imaging.image_io import ImageArray
from hairnet.imaging.transforms import (
    crop_and_resize,
    get_image_size,
)
from hairnet.models.model_set import ModelSet
from hairnet.prediction.predictor import PredictedStyles, warp_coverage
from hairnet.segmentation.analysis import PhotoAnalysis
from hairnet.visualisation.overlays import make_image_grid

_OPACITY = 0.94
_CLOSE_UP_BOX = (-22, -4, 278, 296)  # in the head frame


def draw_flat_style(
    prediction: PredictedStyles, style: int | None, rgb: ImageArray, face: Face
) -> Image.Image:
    """Draw a style as a flat shape in the predicted colour.

    Args:
        prediction: The predictor's output.
        style: The style's index, or None for the consensus.
        rgb: The H×W×3 uint8 photo, or a crop of it.
        face: The face, in the pixels of `rgb`.
    """
    coverage = prediction.compute_coverage(style)
    (rows, columns), alpha = warp_coverage(coverage, face, get_image_size(rgb))
    opacity = Image.fromarray(cv2.convertScaleAbs(alpha, alpha=_OPACITY))
    image = Image.fromarray(rgb)
    image.paste(prediction.colour, (int(columns.start), int(rows.start)), opacity)
    return image


def build_style_pipeline(
    prediction: PredictedStyles, analysis: PhotoAnalysis, face_index: int, models: ModelSet
) -> TryOnPipeline:
    """Return the pipeline for the face at `face_index`, whose styles are `prediction`."""
    return TryOnPipeline(Head(analysis, face_index), models, prediction=prediction)


def render_style_close_ups(
    prediction: PredictedStyles,
    analysis: PhotoAnalysis,
    face_index: int,
    models: ModelSet,
    size: int,
    painted: bool,
) -> list[ImageArray]:
    """Return a crop of the head in each style.

    Args:
        prediction: The predictor's output.
        analysis: The photo's analysis.
        face_index: The index of the predicted face.
        models: The set that generates the hair.
        size: The maximum width and height of a crop, in pixels.
        painted: Whether to generate hair instead of drawing flat shapes.
    """
    styles = range(len(prediction.likelihoods))
    frame = prediction.face.frame
    if painted:
        pipeline = build_style_pipeline(prediction, analysis, face_index, models)
        pictures = (pipeline.render_predicted_style(style) for style in styles)
        return [crop_and_resize(rgb, frame, _CLOSE_UP_BOX, size)[0].copy() for rgb in pictures]
    crop, photo_to_crop = crop_and_resize(analysis.rgb, frame, _CLOSE_UP_BOX, size)
    face = prediction.face.apply_transform(photo_to_crop)
    return [np.asarray(draw_flat_style(prediction, style, crop, face)) for style in styles]


def make_style_grid(
    prediction: PredictedStyles, close_ups: Sequence[ImageArray], size: int
) -> Image.Image:
    """Return `close_ups` in tiles `size` pixels wide, captioned with their likelihoods."""
    captions = (f"style {index}: {value:.0%}" for index, value in enumerate(prediction.likelihoods))
    return make_image_grid(list(zip(close_ups, captions, strict=True)), 3, size)
