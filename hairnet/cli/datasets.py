"""The `data` command."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from hairnet.cli.models import DataRootOption
from hairnet.cli.output import JsonOption, print_error, print_json, print_line, print_table
from hairnet.core.errors import HairnetError

app = typer.Typer()


@app.command("data")
def manage_datasets(
    names: Annotated[list[str] | None, typer.Argument(help="Data sets; by default, all.")] = None,
    download: Annotated[bool, typer.Option("--download", help="Get what is missing.")] = False,
    source: Annotated[
        str | None, typer.Option("--from", help="Import one set from a folder, archive or URL.")
    ] = None,
    root: DataRootOption = None,
    as_json: JsonOption = False,
) -> None:
    """Check the data sets and say what is missing; download or import them."""
    from hairnet.data import fetch
    from hairnet.data.catalogue import get_data_root, get_dataset, load_catalogue

    datasets = [get_dataset(name) for name in names or load_catalogue()]
    root = get_data_root(root)
    if source and len(datasets) != 1:
        raise HairnetError("--from needs the name of one data set")
    if source and source.startswith(("http://", "https://")):
        fetch.download_archive(source, datasets, root)
    elif source:
        fetch.import_dataset(datasets[0], root, Path(source))
    elif download:
        for error in fetch.download_missing_datasets(datasets, root):
            print_error(str(error))
    statuses = {dataset.name: fetch.check_dataset(dataset, root) for dataset in datasets}
    incomplete_names = " ".join(name for name, status in statuses.items() if not status.complete)
    if as_json:
        print_json({name: asdict(status) for name, status in statuses.items()})
    else:
        print_table([("data folder", root), *statuses.items()])
        if incomplete_names:
            print_line(f"To get the rest: hairnet data {incomplete_names} --download")
    raise typer.Exit(int(bool(incomplete_names and (names or download))))
