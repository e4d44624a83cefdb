"""The public `predict`, whose result can also render its styles on the photo."""

from dataclasses import dataclass, field

from PIL import Image

from hairnet.editing.try_on.predicted_styles import (
    build_style_pipeline,
    draw_flat_style,
    make_style_grid,
    render_style_close_ups,
)
from hairnet.imaging.image_io import ImageArray, PhotoSource, get_photo_name
from hairnet.imaging.source_image import SourceImage, read_source_image, restore_image
from hairnet.models.model_set import ModelSet
from hairnet.models.registry import ModelName
from hairnet.prediction.predictor import PredictedStyles, predict_hairstyles
from hairnet.segmentation.analysis import PhotoAnalysis, analyse_photo


@dataclass(frozen=True, eq=False)
class Prediction(PredictedStyles):
    """Predicted styles, with the photo's analysis and the face's index, to render them."""

    _analysis: PhotoAnalysis = field(repr=False)
    _face_index: int = field(repr=False)
    _source: SourceImage = field(repr=False)

    def overlay(self, style: int | None = None) -> Image.Image:
        """Return the full-size photo with `style` (None: the consensus) as a flat shape."""
        return draw_flat_style(self, style, self._analysis.rgb, self.face)

    def painted(self, style: int = 0, model: ModelName | None = None) -> Image.Image:
        """Return the full-size photo with `style` as hair. `model` is a trained generator."""
        models = self._analysis.models.override_generator(model)
        pipeline = build_style_pipeline(self, self._analysis, self._face_index, models)
        return restore_image(
            self._source, pipeline.render_predicted_style(style), changes_outline=True
        )

    def sheet(
        self, side: int = 320, painted: bool = False, model: ModelName | None = None
    ) -> Image.Image:
        """Return a close-up of each style with its likelihood, in tiles `side` pixels wide."""
        return make_style_grid(self, self.render_close_ups(side, painted, model), side)

    def render_close_ups(
        self, side: int, painted: bool, model: ModelName | None = None
    ) -> list[ImageArray]:
        """Return the tiles of `sheet`, as uint8 RGB arrays at most `side` pixels long."""
        models = self._analysis.models.override_generator(model)
        return render_style_close_ups(self, self._analysis, self._face_index, models, side, painted)


def predict(photo: PhotoSource, face: int = 0, model: ModelName | None = None) -> Prediction:
    """Predict, from a face alone, the hairstyles that similar faces wear.

    Args:
        photo: A path, bytes, a PIL image or an RGB array.
        face: The face's index, counted from 0, the largest.
        model: The directory of a trained predictor; by default, the shipped one.

    Raises:
        NoFaceError: The photo has no such face.
    """
    return build_prediction(photo, ModelSet(predictor_name=model), face)


def build_prediction(photo: PhotoSource, models: ModelSet, face: int = 0) -> Prediction:
    """Run `predict` with `models`, which the result also uses to generate hair."""
    source = read_source_image(photo, copy=True)
    analysis = analyse_photo(source.rgb, models, get_photo_name(photo))
    styles = predict_hairstyles(analysis.rgb, analysis.get_face(face), models)
    return Prediction(**vars(styles), _analysis=analysis, _face_index=face, _source=source)
