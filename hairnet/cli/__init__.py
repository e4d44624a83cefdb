"""The command line: parse, call, print. Commands import the library as they run, to start fast."""

import importlib
import sys
from collections.abc import Iterable

import typer

from hairnet import __version__
from hairnet.cli.output import configure_logging, configure_streams, print_error
from hairnet.cli.startup import configure_process, skip_model_converter
from hairnet.core.errors import HairnetError

# In the order of `--help`.
_COMMAND_MODULES = (
    *("demo", "try_on", "recolour", "segment", "faces", "web", "runs", "annotations"),
    *("datasets", "models", "bench"),
)
# The commands for one photo, whose time is mostly start-up. Each loads its own module alone.
_INFERENCE_COMMANDS = {
    "segment": "segment",
    "recolour": "recolour",
    "predict": "try_on",
    "try-on": "try_on",
    "keypoints": "faces",
    "lookalike": "faces",
}


def build_app(module_names: Iterable[str] = _COMMAND_MODULES) -> typer.Typer:
    """Return the application with the commands of these modules of `hairnet.cli`."""
    app = typer.Typer(
        name="hairnet",
        help="Find the hair in photos, label collections with it, and predict hairstyles from a"
        " face.",
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
    )
    app.callback()(_parse_global_options)
    for name in module_names:
        app.add_typer(importlib.import_module(f"{__name__}.{name}").app)
    return app


def main() -> None:
    """Run a command. A user's mistake ends in one line and a non-zero exit."""
    configure_process()
    configure_streams()
    configure_logging()
    command = sys.argv[1] if len(sys.argv) > 1 else None
    if command in _INFERENCE_COMMANDS:
        skip_model_converter()
        app = build_app([_INFERENCE_COMMANDS[command]])
    else:
        app = build_app()
    try:
        # Typer expands wildcards on Windows only if it reads `sys.argv` itself.
        arguments = ["--help"] if command is None else None
        sys.exit(app(arguments, prog_name="hairnet", standalone_mode=False))
    except typer.TyperException as error:
        print_error(" ".join(error.format_message().split()))
        sys.exit(2)
    except MemoryError:
        print_error("there is not enough memory for that")
        sys.exit(1)
    except (HairnetError, OSError) as error:
        if isinstance(error, OSError) and error.filename:
            print_error(f"{error.filename}: {error.strerror}")
        else:
            print_error(str(error))
        sys.exit(1)


def _print_version(is_requested: bool) -> None:
    if is_requested:
        print(__version__)
        raise typer.Exit


def _parse_global_options(
    version: bool = typer.Option(
        False, "--version", callback=_print_version, help="Show the version."
    ),
) -> None:
    pass
