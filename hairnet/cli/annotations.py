"""The commands that review, export and import the masks of a label run."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from hairnet.cli.output import JsonOption, print_error, print_json, print_line
from hairnet.core.errors import HairnetError, require_extra

app = typer.Typer()
RunArgument = Annotated[Path, typer.Argument(metavar="RUN", help="A label run.")]


@app.command("review")
def review_masks(
    run_directory: RunArgument,
    output_path: Annotated[
        Path | None, typer.Option("--output", "-o", help="By default, RUN/review.html.")
    ] = None,
    limit: Annotated[int, typer.Option(min=1, help="How many photos the page shows.")] = 500,
    serve: Annotated[bool, typer.Option("--serve", help="Start the mask editor instead.")] = False,
    port: Annotated[
        int, typer.Option(min=0, max=65535, help="The editor's port; 0 takes a free one.")
    ] = 8001,
) -> None:
    """Write an offline page of a run's masks, the worst first, or edit them with --serve."""
    from hairnet.data.label_run import open_run

    if serve:
        if output_path:
            raise HairnetError("--serve saves into the run and writes no page: leave out -o")
        require_extra("web", "fastapi_offline", "the mask editor")
        from hairnet.web.review import run_review_server

        run_review_server(open_run(run_directory), port, print_line)
    else:
        from hairnet.labelling.review import write_review_page

        output_path = output_path or run_directory / "review.html"
        write_review_page(open_run(run_directory), output_path, limit)
        print_line(output_path)


@app.command("export")
def export_masks(
    run_directory: RunArgument,
    format_name: Annotated[
        str, typer.Option("--format", help="coco, yolo, masks, pairs, cvat or label-studio.")
    ],
    output_path: Annotated[
        Path, typer.Option("--output", "-o", help="A directory; for coco, a .json file.")
    ],
    instances: Annotated[
        bool, typer.Option("--instances", help="Write one annotation for each person.")
    ] = False,
    min_quality: Annotated[float, typer.Option(min=0, max=1, help="Leave out worse masks.")] = 0,
    max_quality: Annotated[float, typer.Option(min=0, max=1, help="Leave out better masks.")] = 1,
    worst_count: Annotated[
        int | None, typer.Option("--worst", min=1, help="Only this many worst unreviewed masks.")
    ] = None,
    corrected_only: Annotated[
        bool, typer.Option("--corrected-only", help="Only masks that a person has edited.")
    ] = False,
) -> None:
    """Write a run's masks in another tool's format."""
    from hairnet.data.label_run import open_run
    from hairnet.labelling.exports import export_run

    photo_count = export_run(
        open_run(run_directory),
        format_name,
        output_path,
        min_quality=min_quality,
        max_quality=max_quality,
        corrected_only=corrected_only,
        worst_count=worst_count,
        instances=instances,
    )
    print_line(f"{photo_count} photos exported to {output_path}")


@app.command("import")
def import_masks(
    run_directory: RunArgument,
    source: Annotated[Path, typer.Argument(help="An annotation file, directory or ZIP archive.")],
    format_name: Annotated[
        str, typer.Option("--format", help="coco, cvat, label-studio or masks.")
    ],
    label: Annotated[str, typer.Option(help="The name of the hair class in SOURCE.")] = "hair",
    as_json: JsonOption = False,
) -> None:
    """Bring corrected masks from another tool back into a run."""
    from hairnet.data.label_run import open_run
    from hairnet.labelling.imports import import_annotations

    summary = import_annotations(open_run(run_directory), source, format_name, label)
    for entry in summary.skipped:
        print_error(f"{entry['name']}: {entry['reason']}")
    if as_json:
        print_json(asdict(summary))
    else:
        for name in summary.emptied:
            print_line(f"{name} now has no hair")
        print_line(summary)
    raise typer.Exit(1 if summary.skipped else 0)
