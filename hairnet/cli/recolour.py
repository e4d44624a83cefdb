"""The `recolour` and `colours` commands."""

from pathlib import Path
from typing import Annotated

import typer

import hairnet
from hairnet import video
from hairnet.cli.options import COLOUR_HELP, SegmenterOption
from hairnet.cli.output import JsonOption, print_error, print_json, print_line, print_table
from hairnet.core.errors import HairnetError
from hairnet.core.filesystem import check_no_overwrite

app = typer.Typer()
_OUTPUT_HELP = "A .png, .jpg, .webp, .gif or .tif file; .mp4, .mov or .mkv; or a directory."


@app.command("recolour")
def recolour_input(
    photo: Annotated[Path, typer.Argument(help="A photo, a directory of photos, or a video.")],
    colour: Annotated[str, typer.Argument(help=f"{COLOUR_HELP} 'own' keeps the base colour.")],
    output: Annotated[Path, typer.Option("--output", "-o", help=_OUTPUT_HELP)],
    model: SegmenterOption = "fast",
    face: Annotated[
        int | None, typer.Option(help="Dye one person only, counted from 0, the largest face.")
    ] = None,
    strength: Annotated[float, typer.Option(help="From 0, no change, to 1.")] = 1.0,
    highlights: Annotated[str | None, typer.Option(help="The colour of streaks.")] = None,
    ombre: Annotated[str | None, typer.Option(help="The colour of the tips.")] = None,
) -> None:
    """Dye the hair in a photo, a directory of photos or a video."""
    from hairnet.editing.colours import parse_dye
    from hairnet.editing.recolour import recolour_photo
    from hairnet.editing.recolour_directory import recolour_directory
    from hairnet.imaging.image_io import save_image
    from hairnet.models.model_set import ModelSet
    from hairnet.video.api import edit_video, make_recolour_editor

    dye = parse_dye(None if colour == "own" else colour, strength, highlights, ombre)
    models = ModelSet(segmenter_name=model)
    if photo.is_dir():
        exit_code = 0
        for result in recolour_directory(photo, output, dye, models, face):
            if isinstance(result, HairnetError):
                print_error(str(result))
                exit_code = 1
            else:
                print_line(result)
        raise typer.Exit(exit_code)
    check_no_overwrite([output], [photo])
    if photo.suffix.lower() not in video.VIDEO_SUFFIXES:
        save_image(recolour_photo(photo, dye, models, face), output)
    elif face is not None:
        raise HairnetError("--face applies to photos: a video is dyed for everyone in it")
    else:
        editor = make_recolour_editor(dye, ModelSet(segmenter_name=model, threads=1))
        edit_video(photo, output, editor, progress=True)
    print_line(output)


@app.command("colours")
def print_colours(as_json: JsonOption = False) -> None:
    """List the hair colours that recolour and try-on take by name."""
    if as_json:
        print_json(hairnet.list_colours())
    else:
        print_table(list(hairnet.list_colours().items()))
