"""The `demo` command."""

from pathlib import Path

import typer

from hairnet.cli.options import FlatOption, OutputDirectoryOption, PredictorOption
from hairnet.cli.output import print_line

app = typer.Typer()


@app.command("demo")
def run_demo(
    output: OutputDirectoryOption = Path("demo"),
    flat: FlatOption = False,
    model: PredictorOption = None,
) -> None:
    """Lay a predicted hairstyle on the bundled sample photo, and show the hair that it has."""
    from hairnet.editing.demo import write_demo_images

    for path in write_demo_images(output, flat, model):
        print_line(path)
