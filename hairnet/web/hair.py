"""The endpoints that segment, recolour and restyle the hair in one uploaded photo."""

from dataclasses import replace
from typing import Literal

from fastapi import Response, UploadFile
from pydantic import BaseModel, Field

from hairnet.core.errors import HairnetError
from hairnet.editing.looks import Look, LookRenderer, StyleImage, read_fitted_mask
from hairnet.editing.predict import build_prediction
from hairnet.editing.recolour import recolour_photo
from hairnet.imaging.image_io import ImageArray
from hairnet.imaging.masks import to_uint8
from hairnet.imaging.source_image import edit_photo
from hairnet.imaging.transforms import Box, get_image_size, limit_image_size
from hairnet.segmentation.analysis import analyse_photo
from hairnet.visualisation.overlays import overlay_mask
from hairnet.web.config import ConfigDependency
from hairnet.web.forms import (
    DyeFields,
    FaceIndex,
    FormBody,
    ImageFormat,
    OptionalField,
    PhotoForm,
    SegmenterFields,
    create_router,
)
from hairnet.web.responses import (
    IMAGE_TYPES,
    describe_media,
    encode_data_url,
    make_image_response,
    make_mask_response,
)
from hairnet.web.work_queue import get_cancellation_check, photo_queue

router = create_router("Hair")

_CLOSE_UP_SIZE = 256


class SegmentForm(SegmenterFields, PhotoForm):
    """The arguments of `hairnet.segment`."""

    face: OptionalField[FaceIndex] = Field(None, description="The default is everyone.")
    output: Literal["mask", "matte", "cutout", "tinted"] = "mask"
    image_format: ImageFormat


class InstancesForm(SegmenterFields, PhotoForm):
    """The arguments of `hairnet.segment`, for all people."""


class RecolourForm(SegmenterFields, DyeFields, PhotoForm):
    """The arguments of `hairnet.recolour`."""

    face: OptionalField[FaceIndex] = Field(None, description="The default is everyone.")
    image_format: ImageFormat


class PredictForm(PhotoForm):
    """The arguments of `hairnet.predict`."""

    face: FaceIndex = 0
    close_ups: bool = Field(False, description="Also render each style on the head.")


class TryOnForm(SegmenterFields, DyeFields, PhotoForm):
    """The arguments of `hairnet.try_on`. Give one of `style`, `number` and `mask`."""

    # The API manual shows the first type's input, and sends an example only if it is text.
    style: OptionalField[str | UploadFile] = Field(
        None,
        description="A name from `/api/styles`, or another person's photo as a file.",
        examples=["bob"],
    )
    number: OptionalField[int] = Field(None, description="A predicted style, 0 to 5.")
    mask: OptionalField[UploadFile] = Field(None, description="A mask, scaled to fit.")
    texture: OptionalField[str] = Field(None, description="A texture from `/api/styles`.")
    face: FaceIndex = 0
    reference_face: OptionalField[FaceIndex] = Field(None, description="The face in `style`.")
    image_format: ImageFormat


class PreviewForm(PhotoForm):
    """A photo, and the maximum length of the result's longer side."""

    side: int = Field(1280, gt=0)


class PredictionBody(BaseModel):
    """A prediction. Masks and close-ups are `data:` URLs, the most likely style first."""

    colour: str
    likelihoods: list[float]
    face_box: Box
    consensus: str
    styles: list[str]
    close_ups: list[str]


class InstanceBody(BaseModel):
    """One head of hair. `mask` is a `data:` URL of the part of its mask inside `box`."""

    box: tuple[int, int, int, int]
    face_index: int | None
    mask: str


class InstancesBody(BaseModel):
    """The upright photo's size, each face's box, and each head of hair."""

    width: int
    height: int
    faces: list[Box]
    instances: list[InstanceBody]


@router.post("/segment", response_class=Response, responses=describe_media(*IMAGE_TYPES))
@photo_queue.wrap_endpoint
def segment_hair(form: FormBody[SegmentForm], config: ConfigDependency) -> Response:
    """The hair's mask, soft matte or cut-out as a PNG; or the photo with its hair tinted."""
    analysis = analyse_photo(form.decode_photo(), config.build_model_set(form.get_segmenter()))
    hair = analysis.select_face(form.face)
    if form.output == "mask":
        return make_mask_response(hair.mask)
    if form.output == "tinted":
        return make_image_response(overlay_mask(analysis.rgb, hair.mask), form.image_format)
    image = to_uint8(hair.alpha) if form.output == "matte" else hair.cutout()
    return make_image_response(image, "png")


@router.post("/instances")
@photo_queue.wrap_endpoint
def list_instances(form: FormBody[InstancesForm], config: ConfigDependency) -> InstancesBody:
    """Each head of hair, with the index of its face."""
    analysis = analyse_photo(form.decode_photo(), config.build_model_set(form.get_segmenter()))
    width, height = get_image_size(analysis.rgb)
    instances = [
        InstanceBody(
            box=hair.box, face_index=hair.face_index, mask=encode_data_url(hair.cropped_mask)
        )
        for hair in analysis.instances
    ]
    boxes = [face.box for face in analysis.faces]
    return InstancesBody(width=width, height=height, faces=boxes, instances=instances)


@router.post("/recolour", response_class=Response, responses=describe_media(*IMAGE_TYPES))
@photo_queue.wrap_endpoint
def recolour_hair(form: FormBody[RecolourForm], config: ConfigDependency) -> Response:
    """The photo with its hair dyed."""
    dye = form.require_dye()
    models = config.build_model_set(form.get_segmenter())
    image = recolour_photo(form.photo.file.read(), dye, models, form.face)
    return make_image_response(image, form.image_format)


@router.post("/predict")
@photo_queue.wrap_endpoint
def predict_styles(form: FormBody[PredictForm], config: ConfigDependency) -> PredictionBody:
    """The six hairstyles that similar faces wear."""
    prediction = build_prediction(form.decode_photo(), config.build_model_set(), form.face)
    close_ups = prediction.render_close_ups(_CLOSE_UP_SIZE, painted=True) if form.close_ups else []
    return PredictionBody(
        colour=prediction.colour,
        likelihoods=list(prediction.likelihoods),
        face_box=prediction.face.box,
        consensus=encode_data_url(prediction.consensus),
        styles=list(map(encode_data_url, prediction.styles)),
        close_ups=list(map(encode_data_url, close_ups)),
    )


@router.post("/try-on", response_class=Response, responses=describe_media(*IMAGE_TYPES))
@photo_queue.wrap_endpoint
def try_on_style(form: FormBody[TryOnForm], config: ConfigDependency) -> Response:
    """The photo with another hairstyle."""
    if [form.number, form.style, form.mask].count(None) != 2:
        raise HairnetError("give one of number, style and mask")
    models = config.build_model_set(form.get_segmenter())
    dye = form.parse_dye()
    mask_content = form.mask.file.read() if form.mask else None
    style: StyleImage | str | int | None
    if form.style is None or isinstance(form.style, str):
        style = form.style or form.number
    else:
        style = StyleImage("style", form.style.file.read())
    look = Look(form.face, style, form.reference_face, form.texture, dye=dye)

    def edit_frame(rgb: ImageArray) -> ImageArray:
        frame_look = look
        if mask_content is not None:
            mask = read_fitted_mask(mask_content, get_image_size(rgb))
            frame_look = replace(look, style=StyleImage("mask", mask))
        renderer = LookRenderer(analyse_photo(rgb, models))
        return renderer.render_picture([frame_look], get_cancellation_check())

    image = edit_photo(form.photo.file.read(), edit_frame, changes_outline=True)
    return make_image_response(image, form.image_format)


@router.post("/preview", response_class=Response, responses=describe_media("image/jpeg"))
@photo_queue.wrap_endpoint
def make_preview(form: FormBody[PreviewForm]) -> Response:
    """The upright photo as a JPEG that any browser shows, at most `side` pixels long."""
    return make_image_response(limit_image_size(form.decode_photo(), form.side), "jpeg")
