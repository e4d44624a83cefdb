"""The form fields that the endpoints share. A client cannot name a path, not even a model's."""

from collections import Counter
from collections.abc import Awaitable, Callable, Coroutine
from typing import Annotated, Any, Literal, TypeVar

from fastapi import APIRouter, Depends, File, Request, Response, UploadFile
from fastapi.routing import APIRoute
from fastapi.security import HTTPBearer
from pydantic import BaseModel, ConfigDict, Field

from hairnet.core.errors import HairnetError
from hairnet.editing.colours import Dye, parse_dye
from hairnet.imaging.image_io import ImageArray, read_photo

T = TypeVar("T")

_MAX_FORM_PARTS = 32


def _remove_null_from_schema(schema: dict[str, Any]) -> None:
    """A form has no null. The empty example stops the API manual from sending "string" or 0."""
    variants = [variant for variant in schema.pop("anyOf") if variant != {"type": "null"}]
    schema.update(variants[0] if len(variants) == 1 else {"anyOf": variants})
    schema.pop("default", None)
    schema.setdefault("examples", [""])


FormBody = Annotated[T, File()]
OptionalField = Annotated[T | None, Field(json_schema_extra=_remove_null_from_schema)]
FaceIndex = Annotated[int, Field(ge=0, description="The face, counted from 0, the largest.")]
ImageFormat = Annotated[Literal["png", "jpeg"], Field(default="png", alias="format")]
SegmenterName = Literal["fast", "best", "large"]


class StrictForm(BaseModel):
    """A form that refuses unknown fields."""

    model_config = ConfigDict(extra="forbid")


class PhotoForm(StrictForm):
    """A form with a photo."""

    photo: UploadFile = Field(description="A photo, in any format that Hairnet reads.")

    def decode_photo(self) -> ImageArray:
        """Return the upright photo as H×W×3 uint8."""
        return read_photo(self.photo.file.read())


class SegmenterFields(StrictForm):
    """The choice of a shipped segmenter."""

    model: OptionalField[SegmenterName] = Field(
        None, description="The segmenter. The default is the server's."
    )
    best: bool = Field(False, description="Short for `model=best`.")

    def get_segmenter(self) -> str | None:
        """Return the chosen segmenter's name, or None for the server's."""
        if self.best and self.model not in (None, "best"):
            raise HairnetError(f"best contradicts model={self.model}: give one of them")
        return "best" if self.best else self.model


class DyeFields(StrictForm):
    """The arguments of `hairnet.recolour`."""

    colour: OptionalField[str] = Field(
        None,
        description="A name from `/api/colours`, a CSS colour, a hex code or `R,G,B`.",
        examples=["copper"],
    )
    strength: float = Field(1.0, ge=0, le=1, description="0 changes nothing; 1 covers fully.")
    highlights: OptionalField[str] = Field(None, description="The colour of streaks.")
    ombre: OptionalField[str] = Field(None, description="The colour of the tips.")

    def parse_dye(self) -> Dye | None:
        """Return the dye, or None if no colour is given."""
        if self.colour is None and self.highlights is None and self.ombre is None:
            return None
        return parse_dye(self.colour, self.strength, self.highlights, self.ombre)

    def require_dye(self) -> Dye:
        """Return the dye, or raise if no colour is given."""
        if dye := self.parse_dye():
            return dye
        raise HairnetError("colour: give a colour, highlights or ombre")


class _StrictRoute(APIRoute):
    """Refuses the input that FastAPI would ignore: a query on a POST, or a repeated field."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle_request: Callable[[Request], Awaitable[Response]] = super().get_route_handler()

        async def check_and_handle_request(request: Request) -> Response:
            if request.method == "POST":
                for name in request.query_params:
                    raise HairnetError(f"{name}: unknown query parameter; fields go in the body")
                form = await request.form(max_files=_MAX_FORM_PARTS, max_fields=_MAX_FORM_PARTS)
                for name, count in Counter(name for name, _ in form.multi_items()).items():
                    if count > 1:
                        raise HairnetError(f"{name}: the field is given {count} times")
            return await handle_request(request)

        return check_and_handle_request


def create_router(tag: str) -> APIRouter:
    """Return a router under `/api`, whose endpoints the API manual lists under `tag`."""
    # RequestFilterMiddleware checks the token. This dependency only declares it in the schema.
    token = HTTPBearer(auto_error=False, description="Needed if the server has a token.")
    return APIRouter(
        prefix="/api", tags=[tag], route_class=_StrictRoute, dependencies=[Depends(token)]
    )
