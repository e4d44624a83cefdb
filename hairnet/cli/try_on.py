"""The `predict` and `try-on` commands."""

from pathlib import Path
from typing import Annotated

import typer

import hairnet
from hairnet.cli.options import (
    COLOUR_HELP,
    FaceOption,
    FlatOption,
    GeneratorOption,
    OutputImageOption,
    PredictorOption,
)
from hairnet.cli.output import JsonOption, print_json, print_line
from hairnet.core.filesystem import check_no_overwrite

app = typer.Typer()


@app.command()
def predict(
    photo: Annotated[Path, typer.Argument(help="A photo with a face.")],
    output: OutputImageOption,
    face: FaceOption = 0,
    flat: FlatOption = False,
    model: PredictorOption = None,
    painter: GeneratorOption = None,
    as_json: JsonOption = False,
) -> None:
    """Lay the hairstyle that similar faces wear on a photo, and write a sheet of six."""
    from hairnet.core.implicit_outputs import write_implicit_outputs
    from hairnet.imaging.image_io import check_output_suffix, encode_image, save_image

    check_output_suffix(output)
    sheet_path = output.parent / f"{output.stem}-styles{output.suffix}"
    check_no_overwrite([output, sheet_path], [photo])
    prediction = hairnet.predict(photo, face, model)
    sheet = prediction.sheet(painted=not flat, model=painter)
    write_implicit_outputs({sheet_path: encode_image(sheet, output.suffix.lower())})
    save_image(prediction.overlay() if flat else prediction.painted(0, painter), output)
    if as_json:
        details = {"colour": prediction.colour, "likelihoods": prediction.likelihoods}
        print_json(
            {"output": str(output), "styles": str(sheet_path), "face_box": prediction.face.box}
            | details
        )
    else:
        print_line(output)
        print_line(sheet_path)


@app.command()
def try_on(
    photo: Annotated[Path, typer.Argument(help="A photo with a face.")],
    style: Annotated[
        str,
        typer.Argument(
            help="A name from `hairnet styles`; a predicted style, 0 to 5; a mask; or a photo."
        ),
    ],
    output: OutputImageOption,
    colour: Annotated[str | None, typer.Option(help=COLOUR_HELP)] = None,
    face: FaceOption = 0,
    model: Annotated[str | None, typer.Option(help="A trained generator's directory.")] = None,
    texture: Annotated[
        str | None, typer.Option(help="straight, wavy, curly or coily. By default, the hair's own.")
    ] = None,
    reference_face: Annotated[
        int | None, typer.Option(help="Which face of the STYLE photo to take the hair from.")
    ] = None,
) -> None:
    """Replace the hair in a photo with another hairstyle."""
    from hairnet.imaging.image_io import save_image

    check_no_overwrite([output], [photo, Path(style)])
    parsed_style = int(style) if style.isdecimal() else style
    save_image(
        hairnet.try_on(photo, parsed_style, colour, face, model, texture, reference_face), output
    )
    print_line(output)


@app.command()
def styles(as_json: JsonOption = False) -> None:
    """List the style names that try-on takes."""
    if as_json:
        print_json({"styles": hairnet.list_styles()})
    else:
        for name in hairnet.list_styles():
            print_line(name)
