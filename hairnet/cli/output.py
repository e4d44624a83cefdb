"""Printing results on standard output, and errors on standard error."""

import io
import json
import logging
import sys
from collections.abc import Iterable, Sequence
from typing import Annotated

import typer

from hairnet.core.text import escape_unprintable

JsonOption = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]


def print_line(line: object) -> None:
    """Print one line of results."""
    print(escape_unprintable(str(line)), flush=True)


def print_json(result: object) -> None:
    """Print a result for scripts."""
    print(json.dumps(result, indent=2))


def print_table(rows: Sequence[Iterable[object]]) -> None:
    """Print rows in aligned columns, with floats to three decimal places."""
    cells = [list(map(_format_cell, row)) for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        print_line("  ".join(map(str.ljust, row, widths)).rstrip())


def _format_cell(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.2e}" if 0 < abs(value) < 0.002 else f"{value:.3f}"
    return str(value)


def print_error(message: str) -> None:
    """Print an error."""
    print(f"error: {escape_unprintable(message)}", file=sys.stderr)


class _StderrHandler(logging.Handler):
    """Prints to the current `sys.stderr`, which an active progress bar replaces."""

    def emit(self, record: logging.LogRecord) -> None:
        print(escape_unprintable(record.getMessage()), file=sys.stderr)


def configure_streams() -> None:
    """Make printing safe for any file name. Redirected output is UTF-8, whatever the code page."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")


def configure_logging() -> None:
    """Print the library's messages of level INFO and above on standard error, one line each."""
    logger = logging.getLogger("hairnet")
    logger.handlers = [_StderrHandler()]
    logger.setLevel(logging.INFO)
    logger.propagate = False
