"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

SegmenterOption = Annotated[
    str, typer.Option("--model", help="A shipped segmenter, or a model folder.")
]
PredictorOption = Annotated[
    str | None, typer.Option("--model", help="A trained predictor's folder.")
]
GeneratorOption = Annotated[
    str | None, typer.Option("--painter", help="A trained painter's folder.")
]
FlatOption = Annotated[bool, typer.Option("--flat", help="Draw flat shapes, not painted hair.")]
FaceOption = Annotated[int, typer.Option(help="Which face, counted from 0, the largest.")]
COLOUR_HELP = "A name from hairnet colours, a CSS name, a hex code, or R,G,B."
OutputImageOption = Annotated[
    Path, typer.Option("--output", "-o", help="A .png, .jpg, .webp, .gif or .tif file.")
]
OutputDirectoryOption = Annotated[
    Path, typer.Option("--output", "-o", help="The folder to write to.")
]
