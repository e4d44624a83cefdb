"""The endpoints for look-alikes. A client names a gallery and its photos by index only."""

from contextlib import suppress

from fastapi import HTTPException, Response
from pydantic import BaseModel, Field

import hairnet
from hairnet.core.errors import GalleryError, PhotoError
from hairnet.core.text import decode_file_name
from hairnet.gallery.rendering import crop_portrait
from hairnet.gallery.store import Gallery, open_gallery
from hairnet.imaging.image_io import ImageArray, read_photo
from hairnet.web.config import ConfigDependency, ServerConfig
from hairnet.web.forms import FaceIndex, FormBody, PhotoForm, StrictForm, create_router
from hairnet.web.responses import describe_media, make_image_response
from hairnet.web.work_queue import photo_queue

router = create_router("Look-alikes")


class LookalikeFields(StrictForm):
    """The arguments of `hairnet.lookalikes`."""

    gallery: int = Field(0, ge=0, description="An index into `/api/galleries`.")
    count: int = Field(5, ge=1, le=100)
    face: FaceIndex = 0


class LookalikesForm(LookalikeFields, PhotoForm):
    """A photo, and the arguments of `hairnet.lookalikes`."""


class GalleryBody(BaseModel):
    """A served gallery. If it can no longer be opened, `kind` is null and `error` says so."""

    name: str
    kind: str | None = None
    entries: int = 0
    error: str | None = None


class MatchBody(BaseModel):
    """A gallery's photo. `url` is relative to the server's base URL. It identifies nobody."""

    name: str
    distance: float
    url: str


@router.get("/galleries")
def list_galleries(config: ConfigDependency) -> list[GalleryBody]:
    """The galleries that `hairnet serve --gallery` was given, in the order of their indices."""
    bodies = []
    for index, directory in enumerate(config.galleries):
        name = decode_file_name(directory.name)
        try:
            gallery = _open_served_gallery(config, index)
            bodies.append(GalleryBody(name=name, kind=gallery.kind, entries=len(gallery.names)))
        except HTTPException as error:
            bodies.append(GalleryBody(name=name, error=error.detail))
    return bodies


@router.post("/lookalikes")
@photo_queue.wrap_endpoint
def find_lookalikes(form: FormBody[LookalikesForm], config: ConfigDependency) -> list[MatchBody]:
    """The gallery's faces of the closest shape, the closest first."""
    return search_gallery(form.decode_photo(), form, config)


@router.get(
    "/galleries/{gallery}/{number}", response_class=Response, responses=describe_media("image/jpeg")
)
@photo_queue.wrap_endpoint
def get_gallery_photo(
    gallery: int, number: int, config: ConfigDependency, close_up: bool = False
) -> Response:
    """A photo that the gallery's index names, or a close-up of its head, with no metadata."""
    store = _open_served_gallery(config, gallery)
    if 0 <= number < len(store.names):
        with suppress(PhotoError):
            rgb = read_photo(store.photos / store.names[number])
            image = crop_portrait(rgb, store.anchors[number], store.kind) if close_up else rgb
            return make_image_response(image, "jpeg")
    raise HTTPException(404, f"the gallery has no photo {number}")


def search_gallery(
    rgb: ImageArray, fields: LookalikeFields, config: ServerConfig
) -> list[MatchBody]:
    """Return `hairnet.lookalikes` of an H×W×3 uint8 photo, with URLs instead of paths."""
    store = _open_served_gallery(config, fields.gallery)
    matches = hairnet.lookalikes(rgb, config.galleries[fields.gallery], fields.count, fields.face)
    return [
        MatchBody(
            name=decode_file_name(store.names[match.number]),
            distance=match.distance,
            url=f"/api/galleries/{fields.gallery}/{match.number}",
        )
        for match in matches
    ]


def _open_served_gallery(config: ServerConfig, index: int) -> Gallery:
    if not 0 <= index < len(config.galleries):
        raise HTTPException(404, f"there is no gallery {index}: give hairnet serve a --gallery")
    directory = config.galleries[index]
    try:
        return open_gallery(directory)
    except GalleryError:  # its message has paths of the server
        name = decode_file_name(directory.name)
        message = f"the gallery {name}, or its photos, can no longer be read on the server"
        raise HTTPException(404, message) from None
