"""Trying a hairstyle on a photo."""

import numpy as np
from PIL import Image

from hairnet.core.errors import HairnetError
from hairnet.editing.colours import Colour, parse_colour
from hairnet.editing.try_on.head import Head
from hairnet.editing.try_on.pipeline import TryOnPipeline
from hairnet.editing.try_on.style_input import (
    is_style_name,
    parse_style_name,
    parse_texture,
    read_style_image,
    select_reference_face,
)
from hairnet.editing.try_on.targets import (
    add_own_hair,
    make_mask_target,
    make_named_target,
    make_reference_target,
)
from hairnet.imaging.image_io import ImageArray, PhotoSource, get_photo_name
from hairnet.imaging.masks import Mask
from hairnet.imaging.source_image import edit_photo
from hairnet.imaging.transforms import get_image_size
from hairnet.models.model_set import ModelSet
from hairnet.models.registry import ModelName
from hairnet.segmentation.analysis import PhotoAnalysis, analyse_photo


def try_on(
    photo: PhotoSource,
    style: PhotoSource | int,
    colour: Colour | None = None,
    face: int = 0,
    model: ModelName | None = None,
    texture: str | None = None,
    reference_face: int | None = None,
) -> Image.Image:
    """Return the photo with one person's hair replaced. Faces and other people do not change.

    Args:
        photo: A path, bytes, a binary file object, a PIL image or an RGB array.
        style: A name of `list_styles`, the index of a predicted style, an H×W bool mask in the
            upright photo's pixels or a picture of one, or a reference photo of another person.
        colour: As for `recolour`. By default the hair keeps its own, or the reference's.
        face: The person's index in `detect_faces`.
        model: The directory of a trained generator or painter.
        texture: `straight`, `wavy`, `curly` or `coily`. By default it follows the person's hair,
            the reference's, or on a bare head the predictor's estimate.
        reference_face: The index of the reference photo's face. The default is its main head.
    """
    models = ModelSet(generator_name=model)

    def restyle_frame(rgb: ImageArray) -> ImageArray:
        return apply_hairstyle(
            analyse_photo(rgb, models, get_photo_name(photo)),
            style,
            models,
            colour=colour,
            face_index=face,
            texture=texture,
            reference_face=reference_face,
        )

    return edit_photo(photo, restyle_frame, changes_outline=True)


def apply_hairstyle(
    analysis: PhotoAnalysis,
    style: PhotoSource | int,
    models: ModelSet,
    *,
    colour: Colour | None = None,
    face_index: int = 0,
    texture: str | None = None,
    reference_face: int | None = None,
) -> ImageArray:
    """Run `try_on` on an analysed photo with `models`, and return H×W×3 uint8 RGB."""
    rgb_colour = None if colour is None else parse_colour(colour)
    requested_texture = parse_texture(texture)
    head = Head(analysis, face_index)
    pipeline = TryOnPipeline(head, models, rgb_colour)
    if isinstance(style, int | np.integer):
        return pipeline.render_predicted_style(int(style), requested_texture)
    head_texture = pipeline.default_texture if requested_texture is None else requested_texture
    if is_style_name(style):
        name = parse_style_name(str(style))
        return pipeline.render_target(make_named_target(head, name, head_texture, texture is None))
    source = read_style_image(style, models)
    if isinstance(source, PhotoAnalysis):
        reference = Head(source, select_reference_face(source, reference_face))
        target = make_reference_target(head, reference, requested_texture)
        return pipeline.render_target(target, reference)
    target = make_mask_target(head, _warp_style_mask(source, head), head_texture)
    return pipeline.render_target(add_own_hair(target, head))


def _warp_style_mask(mask: Mask, head: Head) -> Mask:
    """Return the caller's H×W `mask` on the head's grid, or raise if it cannot be meant for it."""
    mask_size, photo_size = get_image_size(mask), get_image_size(head.analysis.rgb)
    if mask_size != photo_size:
        raise HairnetError(f"the style's mask is {mask_size}, but the photo is {photo_size}")
    grid_mask = head.warp_to_grid(mask)
    if mask.any() and not grid_mask.any():
        raise HairnetError(f"the style's mask lies nowhere near face {head.face_index}")
    return grid_mask
