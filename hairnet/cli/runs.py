"""The `label` command."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

import hairnet
from hairnet.cli.options import SegmenterOption
from hairnet.cli.output import JsonOption, print_error, print_json, print_line

app = typer.Typer()


@app.command()
def label(
    folder: Annotated[Path, typer.Argument(help="A folder of photos, with any subfolders.")],
    output: Annotated[Path, typer.Option("--output", "-o", help="The run's folder.")],
    model: SegmenterOption = "fast",
    faces: Annotated[bool, typer.Option(help="Find each photo's largest face too.")] = True,
    relabel: Annotated[
        bool, typer.Option("--relabel", help="Replace other models' masks. Keeps corrections.")
    ] = False,
    workers: Annotated[int | None, typer.Option(help="By default, one for each core.")] = None,
    engine: Annotated[str, typer.Option(help="local, or ray for a cluster.")] = "local",
    device: Annotated[str, typer.Option(help="cpu, cuda or cuda:N.")] = "cpu",
    as_json: JsonOption = False,
) -> None:
    """Label every photo in a folder. The same command resumes, and picks up new photos."""
    import cv2

    cv2.setNumThreads(1)  # the workers fill the cores already
    summary = hairnet.label(
        folder,
        output,
        model=model,
        faces=faces,
        relabel=relabel,
        workers=workers,
        engine=engine,
        device=device,
        progress=True,
    )
    for path, cause in summary.errors.items():
        print_error(f"{path}: {cause}")
    if summary.failed > len(summary.errors):
        print_error(f"{summary.failed - len(summary.errors)} more failed: see labels.parquet")
    (print_json if as_json else print_line)(asdict(summary) if as_json else summary)
    raise typer.Exit(int(summary.failed > 0))
