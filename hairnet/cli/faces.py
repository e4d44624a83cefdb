"""The commands for keypoints and look-alikes."""

import json
import logging
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

import hairnet
from hairnet.cli.options import FaceOption
from hairnet.cli.output import JsonOption, print_error, print_json, print_line, print_table
from hairnet.core.errors import HairnetError, NoFaceError
from hairnet.core.filesystem import check_no_overwrite, write_file

logger = logging.getLogger(__name__)

app = typer.Typer()


@app.command("keypoints")
def locate_keypoints(
    photos: Annotated[
        list[Path], typer.Argument(help="Photos, folders of them, or Kaggle's .xml list.")
    ],
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", help="A picture for one photo, a Kaggle .csv, or a .json."),
    ] = None,
    scheme: Annotated[str, typer.Option(help="ibug68, imm58, nose or cat9.")] = "ibug68",
    face: FaceOption = 0,
    model: Annotated[str | None, typer.Option(help="A trained keypoint model's folder.")] = None,
    as_json: JsonOption = False,
) -> None:
    """Find a face's keypoints, and print them as JSON unless -o is a .csv or .json."""
    from hairnet.core.progress import track_progress
    from hairnet.faces import keypoint_batch as batch
    from hairnet.imaging.image_io import save_image
    from hairnet.models.model_set import ModelSet

    requests = batch.collect_keypoint_requests(photos)
    check_no_overwrite(filter(None, [output]), [*photos, *(request.photo for request in requests)])
    suffix = output.suffix.lower() if output else ".json"
    is_image_output = suffix not in (".csv", ".json")
    is_single_photo = requests == [batch.KeypointRequest(photos[0])]
    if is_single_photo and suffix != ".csv":
        keypoints = hairnet.keypoints(photos[0], scheme, face, model)
        results = [batch.KeypointResult(photos[0], keypoints.points)]
        if output and is_image_output:
            save_image(keypoints.overlay(), output)
    elif is_image_output:
        raise HairnetError("for several photos, -o must end in .csv or .json")
    else:
        pending = batch.locate_batch_keypoints(
            requests, scheme, face, ModelSet(keypoints_name=model)
        )
        results = list(track_progress(pending, "Keypoints", len(requests)))
    exit_code = 0
    for _, points, error in results:
        # In JSON, null points are the true answer for a photo with no face. A CSV has no null.
        if isinstance(error, NoFaceError) and suffix != ".csv":
            logger.warning(str(error))
        elif error:
            print_error(str(error) if points is None else f"{error}; its rows are a guess")
            exit_code = 1
    rows = [result.format_json_row(scheme) for result in results]
    text = json.dumps(rows[0] if is_single_photo else rows)
    if output and not is_image_output:
        write_file(output, batch.format_kaggle_csv(results) if suffix == ".csv" else text + "\n")
    print_line(output if output and not (is_image_output or as_json) else text)
    raise typer.Exit(exit_code)


@app.command("index")
def build_gallery(
    folder: Annotated[Path, typer.Argument(help="Photos, a label run, or a data set's name.")],
    output: Annotated[Path, typer.Option("--output", "-o", help="The gallery's folder.")],
    kind: Annotated[str | None, typer.Option(help="people, the default, or cats.")] = None,
    workers: Annotated[int | None, typer.Option(help="By default, one for each core.")] = None,
    as_json: JsonOption = False,
) -> None:
    """Build a gallery for look-alikes. The same command resumes, and adds new photos."""
    import cv2

    from hairnet.data.catalogue import get_data_root, load_catalogue
    from hairnet.data.samples import make_missing_dataset_error
    from hairnet.gallery.build import SKIPPED_FILE

    cv2.setNumThreads(1)  # the workers fill the cores already
    if not folder.exists() and (dataset := load_catalogue().get(str(folder))):
        folder = get_data_root() / dataset.folder
        kind = kind or ("cats" if dataset.name == "cats" else None)
        if not folder.exists():
            raise make_missing_dataset_error(dataset.name, get_data_root())
    summary = hairnet.index(folder, output, kind, workers=workers, progress=True)
    for path, cause in summary.skipped.items():
        logger.warning(f"skipped {path}: {cause}")
    if summary.no_face + summary.failed > len(summary.skipped):
        logger.warning(f"{output / SKIPPED_FILE} names all that were skipped")
    if as_json:
        print_json(asdict(summary))
    else:
        print_line(summary)
    if not summary.entries:
        advice = "" if kind else ": for cats, give --kind cats"
        raise NoFaceError(f"the gallery is empty{advice}")
    raise typer.Exit(int(summary.failed > 0))


@app.command("lookalike")
def find_lookalikes(
    photo: Annotated[Path, typer.Argument(help="A photo with a face.")],
    gallery: Annotated[Path, typer.Option(help="A gallery that hairnet index made.")],
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", help="An image file; by default, lookalikes.png."),
    ] = None,
    count: Annotated[int, typer.Option(min=1, max=100, help="How many matches.")] = 5,
    face: FaceOption = 0,
    as_json: JsonOption = False,
) -> None:
    """Show a gallery's closest faces beside yours. This is resemblance, not identification."""
    from hairnet.core.implicit_outputs import write_implicit_outputs
    from hairnet.gallery.rendering import render_matches
    from hairnet.gallery.search import find_matches, select_query_face
    from hairnet.gallery.store import open_gallery
    from hairnet.imaging.image_io import encode_image, read_photo, save_image
    from hairnet.models.model_set import ModelSet

    models = ModelSet()
    opened = open_gallery(gallery)
    rgb = read_photo(photo)
    path = output or Path("lookalikes.png")
    query = select_query_face(rgb, models, face, str(photo), opened.kind)
    matches = find_matches(opened, *query, count)
    namesakes = (opened.photos / name for name in opened.names if name.endswith(path.name))
    check_no_overwrite([path], [photo, *namesakes])
    image = render_matches(rgb, *query, matches, models)
    if output:
        save_image(image, output)
    else:
        write_implicit_outputs({path: encode_image(image, ".png")})
    if as_json:
        print_json([{"path": str(match.path), "distance": match.distance} for match in matches])
    else:
        print_table([("distance", "photo"), *((match.distance, match.path) for match in matches)])
        print_line(f"{path} shows them. This is resemblance of shape, not identification.")
