"""The endpoints behind the page: upload a photo once, then render any looks from its analysis."""

import threading
from dataclasses import dataclass, field
from typing import Annotated, Literal, cast

import numpy as np
from fastapi import Response, UploadFile
from pydantic import BaseModel, Field

import hairnet
from hairnet.core.errors import HairnetError
from hairnet.editing.looks import Look, LookRenderer, StyleImage, crop_head, load_style_image
from hairnet.faces.detector import find_faces
from hairnet.faces.schemes import get_scheme
from hairnet.imaging.image_io import ImageArray
from hairnet.imaging.masks import Mask, to_uint8
from hairnet.imaging.source_image import SourceImage, read_source_image, restore_image
from hairnet.imaging.transforms import Box, get_image_size, limit_image_size
from hairnet.models.config import SchemeName
from hairnet.prediction.predictor import predict_hairstyles
from hairnet.segmentation.analysis import PhotoAnalysis, analyse_photo
from hairnet.visualisation.keypoints import draw_keypoints
from hairnet.visualisation.overlays import overlay_mask
from hairnet.web.config import ConfigDependency, ServerConfig
from hairnet.web.forms import (
    DyeFields,
    FaceIndex,
    FormBody,
    ImageFormat,
    PhotoForm,
    SegmenterFields,
    StrictForm,
    create_router,
)
from hairnet.web.galleries import LookalikeFields, MatchBody, search_gallery
from hairnet.web.memory_store import MemoryStore
from hairnet.web.responses import (
    IMAGE_TYPES,
    describe_media,
    encode_data_url,
    make_image_response,
    make_mask_response,
)
from hairnet.web.work_queue import get_cancellation_check, photo_queue

router = create_router("Open photos")

_IDLE_TIMEOUT = 600  # seconds
_MAX_PHOTO_PIXELS = 64 * 10**6  # of all open photos together
_MIN_PHOTO_COST = 10**6  # pixels; a small photo still has logits and cached layers
_MAX_STYLE_BYTES = 256 * 10**6
_MIN_STYLE_COST = 10**5
_MAX_LOOKS = 200
_THUMBNAIL_SIZE = 128


@dataclass(frozen=True, eq=False)
class _OpenPhoto:
    source: SourceImage
    analysis: PhotoAnalysis
    renderer: LookRenderer
    lock: threading.Lock = field(default_factory=threading.Lock)


photo_store = MemoryStore[_OpenPhoto]("photo", _MAX_PHOTO_PIXELS, _IDLE_TIMEOUT)
style_store = MemoryStore[StyleImage]("style image", _MAX_STYLE_BYTES, _IDLE_TIMEOUT)


class OpenPhotoForm(SegmenterFields, PhotoForm):
    """A photo, and the maximum length of its preview's longer side."""

    side: int = Field(1280, gt=0)


class StyleImageForm(StrictForm):
    """Another person's photo, or a mask in the shape of the photo that it will be used on."""

    image: UploadFile


class PersonBody(BaseModel):
    """A face. `thumbnail` is a `data:` URL."""

    box: Box
    has_hair: bool
    thumbnail: str


class OpenPhotoBody(BaseModel):
    """An open photo. `preview` is a `data:` URL. `has_cat` is false if there is a person."""

    id: str
    width: int
    height: int
    preview: str
    people: list[PersonBody]
    has_transparency: bool
    has_faceless_hair: bool
    has_cat: bool


class StyleImageBody(BaseModel):
    """An open style image, with a `data:` URL for each of its faces. A mask has none."""

    id: str
    thumbnails: list[str]


class LookBody(DyeFields):
    """One person's look. Give at most one of `style` and `style_image`."""

    face: FaceIndex | None = Field(description="Null dyes the hair with no visible face.")
    style: str | int | None = Field(None, description="A name, or a predicted style's number.")
    style_image: str | None = Field(None, description="An id from `/api/style-images`.")
    reference_face: FaceIndex | None = None
    texture: str | None = None
    drawing: str | None = Field(None, description="A mask's id. It reshapes the styled hair.")

    def build_look(self) -> Look:
        """Return the look, with its images from the store."""
        if self.style is not None and self.style_image is not None:
            raise HairnetError("give one of style and style_image")
        style = style_store.get_entry(self.style_image) if self.style_image else self.style
        drawing = style_store.get_entry(self.drawing) if self.drawing else None
        return Look(self.face, style, self.reference_face, self.texture, drawing, self.parse_dye())


class RenderBody(StrictForm):
    """The looks to render, and what to return of the result."""

    looks: Annotated[list[LookBody], Field(max_length=_MAX_LOOKS)] = Field(
        [], examples=[[{"face": 0, "colour": "copper"}]]
    )
    output: Literal["picture", "mask", "cutout", "tinted", "keypoints", "close-up", "outline"] = (
        Field("picture", description="`outline` is the mask of the hair of `face` alone.")
    )
    face: FaceIndex = Field(0, description="For `keypoints`, `close-up` and `outline`.")
    scheme: SchemeName = "ibug68"
    side: int | None = Field(None, gt=0, description="The default is full size.", examples=[1280])
    image_format: ImageFormat


@router.post("/photos")
@photo_queue.wrap_endpoint
def open_photo(form: FormBody[OpenPhotoForm], config: ConfigDependency) -> OpenPhotoBody:
    """Analyse a photo, and keep it in memory until it is unused for ten minutes."""
    models = config.build_model_set(form.get_segmenter())
    source = read_source_image(form.photo.file.read())
    analysis = analyse_photo(source.rgb, models)
    width, height = get_image_size(analysis.rgb)
    hair_owners = {hair.face_index for hair in analysis.instances}
    people = [
        PersonBody(box=face.box, has_hair=index in hair_owners, thumbnail=thumbnail)
        for index, (face, thumbnail) in enumerate(
            zip(analysis.faces, _make_thumbnails(analysis), strict=True)
        )
    ]
    get_cancellation_check()()
    photo = _OpenPhoto(source, analysis, LookRenderer(analysis))
    return OpenPhotoBody(
        id=photo_store.add_entry(photo, max(width * height, _MIN_PHOTO_COST)),
        width=width,
        height=height,
        preview=encode_data_url(limit_image_size(analysis.rgb, form.side)),
        people=people,
        has_transparency=source.rgba is not None,
        has_faceless_hair=None in hair_owners,
        has_cat=not people and bool(find_faces(analysis.rgb, models, 1, "cats")),
    )


@router.delete("/photos/{photo_id}", status_code=204)
async def close_photo(photo_id: str) -> None:
    """Remove a photo from memory now."""
    photo_store.remove_entry(photo_id)


@router.post("/style-images")
@photo_queue.wrap_endpoint
def open_style_image(form: FormBody[StyleImageForm], config: ConfigDependency) -> StyleImageBody:
    """Keep a reference photo or a mask in memory until it is unused for ten minutes."""
    name = form.image.filename or "the style image"
    image, analysis = load_style_image(form.image.file.read(), name, config.build_model_set())
    cost = max(cast(np.ndarray, image.source).nbytes, _MIN_STYLE_COST)
    thumbnails = _make_thumbnails(analysis) if analysis else []
    return StyleImageBody(id=style_store.add_entry(image, cost), thumbnails=thumbnails)


@router.delete("/style-images/{image_id}", status_code=204)
async def close_style_image(image_id: str) -> None:
    """Remove a style image from memory now."""
    style_store.remove_entry(image_id)


@router.post(
    "/photos/{photo_id}/render", response_class=Response, responses=describe_media(*IMAGE_TYPES)
)
@photo_queue.wrap_endpoint
def render_looks(photo_id: str, body: RenderBody, config: ConfigDependency) -> Response:
    """The photo with a look for each person. A smaller `side` resizes the full-size result."""
    photo = photo_store.get_entry(photo_id)
    looks = [look.build_look() for look in body.looks]
    with photo.lock:
        get_cancellation_check()()
        image = _render_output(photo, looks, body, config)
    if image.dtype == bool:
        if body.side:
            image = limit_image_size(to_uint8(cast(Mask, image)), body.side) > 127
        return make_mask_response(cast(Mask, image))
    if body.output == "picture" and not body.side:
        is_restyled = any(look.is_restyled for look in looks)
        restored = restore_image(photo.source, cast(ImageArray, image), is_restyled)
        return make_image_response(restored, body.image_format)
    image = limit_image_size(image, body.side) if body.side else image
    image_format = "png" if body.output == "cutout" else body.image_format
    return make_image_response(cast(ImageArray, image), image_format)


@router.get("/photos/{photo_id}/likelihoods")
@photo_queue.wrap_endpoint
def predict_likelihoods(photo_id: str, face: int = 0) -> list[float]:
    """The likelihood of each predicted style, in the order of their numbers."""
    analysis = photo_store.get_entry(photo_id).analysis
    styles = predict_hairstyles(analysis.rgb, analysis.get_face(face), analysis.models)
    return list(styles.likelihoods)


@router.post("/photos/{photo_id}/lookalikes")
@photo_queue.wrap_endpoint
def find_photo_lookalikes(
    photo_id: str, body: LookalikeFields, config: ConfigDependency
) -> list[MatchBody]:
    """As `/api/lookalikes`."""
    return search_gallery(photo_store.get_entry(photo_id).analysis.rgb, body, config)


def _make_thumbnails(analysis: PhotoAnalysis) -> list[str]:
    return [
        encode_data_url(crop_head(analysis.rgb, face, _THUMBNAIL_SIZE)) for face in analysis.faces
    ]


def _render_output(
    photo: _OpenPhoto, looks: list[Look], body: RenderBody, config: ServerConfig
) -> ImageArray | Mask:
    """Return `body.output` at full size."""
    renderer = photo.renderer
    check_cancelled = get_cancellation_check()
    if body.output == "outline":
        look = next((look for look in looks if look.face_index == body.face), Look(body.face))
        return renderer.segment_person(look, check_cancelled).mask
    if body.output in ("mask", "cutout", "tinted"):
        hair = renderer.segment_picture(looks, check_cancelled)
        if body.output == "tinted":
            return overlay_mask(hair.rgb, hair.mask)
        return hair.mask if body.output == "mask" else np.asarray(hair.cutout())
    picture = renderer.render_picture(looks, check_cancelled)
    if body.output == "keypoints":
        model = config.get_keypoint_model(body.scheme)
        points = hairnet.keypoints(photo.analysis.rgb, body.scheme, body.face, model).points
        return draw_keypoints(picture, points, get_scheme(body.scheme))
    if body.output == "close-up":
        side = body.side or max(picture.shape)
        return crop_head(picture, photo.analysis.get_face(body.face), side)
    return picture
