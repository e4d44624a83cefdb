"""The endpoints that list the named colours, styles and textures."""

from functools import cache
from typing import Annotated

from fastapi import HTTPException, Path, Response
from pydantic import BaseModel

import hairnet
from hairnet.editing.try_on.thumbnails import render_style_thumbnail
from hairnet.imaging.image_io import encode_image
from hairnet.models.channels import TEXTURES
from hairnet.web.forms import create_router
from hairnet.web.responses import describe_media

router = create_router("Catalogue")

_THUMBNAIL_SIZE = 208


class StylesBody(BaseModel):
    """The names that the fields `style` and `texture` take."""

    styles: list[str]
    textures: list[str]


@router.get("/colours")
async def list_colours() -> dict[str, str]:
    """The hex code of each hair colour, by name."""
    return hairnet.list_colours()


@router.get("/styles")
def list_styles() -> StylesBody:
    """The named styles and textures."""
    return StylesBody(styles=hairnet.list_styles(), textures=list(TEXTURES))


@router.get(
    "/styles/{name}/thumbnail", response_class=Response, responses=describe_media("image/jpeg")
)
def get_style_thumbnail(name: Annotated[str, Path(examples=["bob"])]) -> Response:
    """A drawing of a named style."""
    if name not in hairnet.list_styles():
        raise HTTPException(404, f"there is no style {name!r}")
    return Response(_encode_thumbnail(name), media_type="image/jpeg")


@cache
def _encode_thumbnail(name: str) -> bytes:
    return encode_image(render_style_thumbnail(name, _THUMBNAIL_SIZE), ".jpeg")
