"""The mask editor's page and its private HTTP API."""

import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Annotated

from fastapi import Body, FastAPI, Query, Response
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles

from hairnet.core.errors import HairnetError
from hairnet.data.label_run import LabelRun
from hairnet.jobs.record import ReviewState, ReviewStatus
from hairnet.labelling.review_session import (
    MaskDocument,
    PhotoVersion,
    QueuePage,
    ReviewSession,
)
from hairnet.web.application import create_application, serve_application

logger = logging.getLogger(__name__)

_PAGE_DIRECTORY = Path(__file__).with_name("review_page")
_PAGE_HEADERS = {"Content-Security-Policy": "default-src 'self'; img-src 'self' data:"}
PhotoId = Annotated[str, Query(alias="id", pattern=r"^([0-9a-f]{2})+$")]
Version = Annotated[str, Body()]


def create_review_app(run: LabelRun) -> FastAPI:
    """Return the editor of `run`, which answers this machine only."""
    session = ReviewSession(run)

    @asynccontextmanager
    async def update_table_on_exit(_: FastAPI) -> AsyncIterator[None]:
        yield
        try:
            session.update_table()
        except HairnetError as error:
            logger.warning(f"The edits are saved, but {run.table_path} is behind them: {error}")

    app = create_application(title="Hairnet mask editor", lifespan=update_table_on_exit)
    app.mount("/page", StaticFiles(directory=_PAGE_DIRECTORY))

    @app.get("/")
    def get_page() -> FileResponse:
        return FileResponse(_PAGE_DIRECTORY / "index.html", headers=_PAGE_HEADERS)

    @app.get("/api/queue")
    def get_queue(
        state: ReviewState | None = None,
        max_quality: Annotated[float, Query(ge=0, le=1)] = 1,
        name: str = "",
        offset: Annotated[int, Query(ge=0, lt=2**63)] = 0,
    ) -> QueuePage:
        return session.query_photos(state, max_quality, name, offset)

    @app.get("/api/image")
    def get_image(photo_id: PhotoId) -> Response:
        return Response(session.encode_photo(photo_id), media_type="image/jpeg")

    @app.get("/api/mask")
    def get_mask(photo_id: PhotoId) -> MaskDocument:
        return session.read_mask(photo_id)

    @app.post("/api/mask")
    def save_mask(
        photo_id: PhotoId, version: Version, run_lengths: Annotated[list[int], Body()]
    ) -> PhotoVersion:
        return session.save_mask(photo_id, version, run_lengths)

    @app.post("/api/status")
    def set_status(
        photo_id: PhotoId, version: Version, status: Annotated[ReviewStatus | None, Body()] = None
    ) -> PhotoVersion:
        return session.set_status(photo_id, version, status)

    return app


def run_review_server(run: LabelRun, port: int, announce: Callable[[str], None]) -> None:
    """Serve the editor on `port` until the process is stopped. `announce` is given its URL."""
    serve_application(create_review_app(run), port, announce)
