"""Dyeing the hair in a photo."""

from collections.abc import Mapping

from PIL import Image

from hairnet.editing.colours import Colour, Dye, parse_dye
from hairnet.editing.dye import StreamDyer as StreamDyer
from hairnet.editing.dye import draw_dye
from hairnet.imaging.image_io import ImageArray, PhotoSource, get_photo_name
from hairnet.imaging.source_image import SourceImage, edit_photo, restore_image
from hairnet.models.model_set import ModelSet
from hairnet.models.registry import ModelName
from hairnet.segmentation.analysis import PhotoAnalysis, analyse_photo
from hairnet.segmentation.segmenter import Segmentation


def recolour(
    photo: PhotoSource | Segmentation,
    colour: Colour | None,
    model: ModelName = "fast",
    face: int | None = None,
    strength: float = 1.0,
    *,
    highlights: Colour | None = None,
    ombre: Colour | None = None,
) -> Image.Image:
    """Return the photo with its hair dyed, and with its transparency, DPI and frames.

    Args:
        photo: A photo, or a result of `segment`, which is then not analysed again.
        colour: A name of `list_colours`, a CSS colour, a hex code or an RGB tuple. With
            `highlights` or `ombre`, None keeps the hair's own colour as the base.
        model: The segmenter. It is not used if `photo` is a result of `segment`.
        face: An index into `detect_faces(photo)`, to dye that person alone.
        strength: From 0, which changes nothing, to 1, which covers the hair's own colour.
        highlights: The colour of streaks along the strands.
        ombre: The colour into which the hair fades from root to tip.

    Raises:
        HairnetError: A colour or `strength` is invalid.
        NoFaceError: `face` is given, and the photo has no such face.
    """
    dye = parse_dye(colour, strength, highlights, ombre)
    return recolour_photo(photo, dye, ModelSet(segmenter_name=model), face)


def recolour_photo(
    photo: PhotoSource | Segmentation, dye: Dye, models: ModelSet, face_index: int | None = None
) -> Image.Image:
    """As `recolour`, with validated arguments."""
    if isinstance(photo, Segmentation):
        dyed = apply_dye(photo.select_face(face_index), dye)
        return restore_image(photo.source_image or SourceImage(photo.rgb), dyed)
    name = get_photo_name(photo)

    def dye_frame(rgb: ImageArray) -> ImageArray:
        return apply_dye(analyse_photo(rgb, models, name).select_face(face_index), dye)

    return edit_photo(photo, dye_frame)


def apply_dye(hair: Segmentation, dye: Dye) -> ImageArray:
    """Return the H×W×3 uint8 photo of `hair`, with that hair dyed."""
    output = hair.rgb.copy()
    draw_dye(output, hair, dye)
    return output


def apply_dyes(analysis: PhotoAnalysis, dyes: Mapping[int | None, Dye]) -> ImageArray:
    """Return the H×W×3 uint8 photo with a dye for each face index, and that of None on the rest."""
    output = analysis.rgb.copy()
    for face_index in sorted(dyes, key=lambda index: index is not None):
        draw_dye(output, analysis.select_face(face_index), dyes[face_index])
    return output
