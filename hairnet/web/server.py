"""The application of `hairnet serve`: the page, the HTTP API and its manual."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from pathlib import Path

from fastapi import FastAPI
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles

from hairnet import __version__
from hairnet.core.resources import SAMPLE_PHOTO_PATH
from hairnet.gallery.store import open_gallery
from hairnet.web import catalogue, faces, galleries, hair, photos, video
from hairnet.web.access import AccessPolicy
from hairnet.web.application import create_application, serve_application
from hairnet.web.config import ServerConfig
from hairnet.web.request_filter import HEALTH_PATH

_PAGE_DIRECTORY = Path(__file__).with_name("page")
_PAGE_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' blob: data:",
    "Referrer-Policy": "no-referrer",
}
_EXPIRY_INTERVAL = 10  # seconds


def create_app(config: ServerConfig, policy: AccessPolicy) -> FastAPI:
    """Return the page at `/`, the API under `/api`, and its manual at `/docs`."""
    app = create_application(policy, title="Hairnet", lifespan=_run_expiry_task)
    app.state.config = config
    for module in (hair, faces, galleries, catalogue, photos, video):
        app.include_router(module.router)
    app.mount("/page", StaticFiles(directory=_PAGE_DIRECTORY))

    @app.get("/", include_in_schema=False)
    async def get_page() -> FileResponse:
        return FileResponse(_PAGE_DIRECTORY / "index.html", headers=_PAGE_HEADERS)

    @app.get("/sample.jpg", include_in_schema=False)
    async def get_sample_photo() -> FileResponse:
        return FileResponse(SAMPLE_PHOTO_PATH)

    @app.get(HEALTH_PATH, tags=["Server"])
    async def get_health() -> dict[str, str]:
        """Answers once the models are loaded, with no token and under any host name."""
        return {"status": "ok", "version": __version__}

    return app


def run_server(
    port: int,
    config: ServerConfig,
    policy: AccessPolicy,
    announce: Callable[[str], None],
    root_path: str = "",
) -> None:
    """Check the models and galleries of `config`, then run `serve_application`."""
    config.build_model_set().preload_networks()
    for gallery in config.galleries:
        open_gallery(gallery)
    serve_application(create_app(config, policy), port, announce, policy, root_path)


@asynccontextmanager
async def _run_expiry_task(_: FastAPI) -> AsyncIterator[None]:
    async def remove_expired_entries() -> None:
        while True:
            await asyncio.sleep(_EXPIRY_INTERVAL)
            for store in (photos.photo_store, photos.style_store, video.stream_store):
                store.remove_expired_entries()

    task = asyncio.create_task(remove_expired_entries())
    yield
    task.cancel()
