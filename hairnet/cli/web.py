"""The command that starts the web page and the HTTP API."""

from pathlib import Path
from typing import Annotated

import typer

from hairnet.cli.options import GeneratorOption, SegmenterOption
from hairnet.cli.output import print_line
from hairnet.core.errors import require_extra

app = typer.Typer()


@app.command()
def serve(
    port: Annotated[
        int, typer.Option(min=0, max=65535, envvar="HAIRNET_PORT", help="0 takes a free one.")
    ] = 8000,
    host: Annotated[
        str,
        typer.Option(
            envvar="HAIRNET_HOST",
            help="The address to listen on. Beyond loopback it needs a token.",
        ),
    ] = "127.0.0.1",
    token: Annotated[
        str | None,
        typer.Option(envvar="HAIRNET_TOKEN", help="The bearer token that the API requires."),
    ] = None,
    allow_host: Annotated[
        list[str] | None, typer.Option(help="A further name of this server. Repeatable.")
    ] = None,
    allow_origin: Annotated[
        list[str] | None, typer.Option(help="A site whose pages may call the API. Repeatable.")
    ] = None,
    root_path: Annotated[str, typer.Option(help="The URL prefix that a proxy strips.")] = "",
    model: SegmenterOption = "fast",
    predictor: Annotated[str | None, typer.Option(help="A trained predictor's directory.")] = None,
    painter: GeneratorOption = None,
    keypoints: Annotated[
        str | None, typer.Option(help="A trained keypoint model's directory.")
    ] = None,
    gallery: Annotated[
        list[Path] | None, typer.Option(help="A gallery for look-alikes. Repeatable.")
    ] = None,
) -> None:
    """Start the web page and the HTTP API, by default for this machine alone. Ctrl+C stops them."""
    for module in ("fastapi_offline", "cachetools"):
        require_extra("web", module, "the web page")
    from hairnet.web.access import AccessPolicy
    from hairnet.web.config import ServerConfig
    from hairnet.web.server import run_server

    policy = AccessPolicy(host, tuple(allow_host or ()), tuple(allow_origin or ()), token)
    galleries = tuple(directory.resolve() for directory in gallery or ())
    config = ServerConfig(model, predictor, painter, keypoints, galleries)
    run_server(port, config, policy, print_line, root_path)
