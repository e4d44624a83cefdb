"""The `bench` command."""

import tempfile
from pathlib import Path
from typing import Annotated, Literal

import typer

from hairnet.cli.models import DataRootOption, MediaPipeOption
from hairnet.cli.options import SegmenterOption
from hairnet.cli.output import JsonOption, print_json, print_line

app = typer.Typer()


@app.command("bench")
def run_benchmark(
    suite: Annotated[
        Literal["segment", "photo", "scenes", "video", "web", "label", "index", "scale"],
        typer.Argument(help="What to time."),
    ] = "photo",
    photos: Annotated[Path | None, typer.Option(help="A folder of photos to use.")] = None,
    count: Annotated[int | None, typer.Option(min=1, help="Photos, frames or requests.")] = None,
    quick: Annotated[bool, typer.Option("--quick", help="Fewer repeats and sizes.")] = False,
    model: SegmenterOption = "fast",
    predictor: Annotated[str, typer.Option(help="The predictor to time.")] = "predictor",
    mediapipe: MediaPipeOption = None,
    root: DataRootOption = None,
    as_json: JsonOption = False,
) -> None:
    """Time Hairnet on this machine, beside MediaPipe."""
    from hairnet.benchmark.suites import SUITES
    from hairnet.benchmark.workspace import Workspace
    from hairnet.data.catalogue import get_data_root
    from hairnet.evaluation.mediapipe_hair import find_mediapipe_model

    baseline = find_mediapipe_model(mediapipe, get_data_root(root))
    rows = []
    with tempfile.TemporaryDirectory() as directory:
        workspace = Workspace(Path(directory), model, predictor, baseline, photos, count, quick)
        for row in SUITES[suite](workspace):
            rows.append(row._asdict())
            if not as_json:
                peak = f"peak {row.peak_mb:5.0f} MB" if row.peak_mb else ""
                print_line(f"{row.measure:56}{row.value:9.2f} {row.unit:9}{peak}".rstrip())
    if as_json:
        print_json(rows)
