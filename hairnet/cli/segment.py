"""The `segment` command."""

from pathlib import Path
from typing import Annotated

import typer

import hairnet
from hairnet import video
from hairnet.cli.options import OutputDirectoryOption, SegmenterOption
from hairnet.cli.output import JsonOption, print_error, print_json, print_line
from hairnet.core.errors import HairnetError, NoFaceError, PhotoError

app = typer.Typer()
# A video's mask keeps the audio, which needs the video's own container or else Matroska.
_VIDEO_MASK_SUFFIXES = {
    suffix: suffix if suffix in video.OUTPUT_VIDEO_SUFFIXES else ".mkv"
    for suffix in video.VIDEO_SUFFIXES
}


@app.command("segment")
def segment_inputs(
    photos: Annotated[list[Path], typer.Argument(help="Photos, directories of photos, or videos.")],
    output: OutputDirectoryOption,
    matte: Annotated[bool, typer.Option("--matte", help="Also write matte/a.jpg.png.")] = False,
    cutout: Annotated[bool, typer.Option("--cutout", help="Also write cutout/a.jpg.png.")] = False,
    model: SegmenterOption = "fast",
    face: Annotated[
        int | None, typer.Option(help="One person's hair only, counted from 0, the largest face.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Write each photo's hair mask: that of a.jpg is a.jpg.png, 0 or 255."""
    from hairnet.segmentation.files import prepare_mask_outputs, write_mask_outputs

    if face is not None and any(path.suffix.lower() in video.VIDEO_SUFFIXES for path in photos):
        raise HairnetError("--face applies to photos: a video is segmented for everyone in it")
    jobs = prepare_mask_outputs(photos, output, _VIDEO_MASK_SUFFIXES, matte=matte, cutout=cutout)
    results = []
    for job in jobs:
        result: dict[str, object] = {"photo": str(job.input_path), "mask": str(job.mask_path)}
        try:
            if job.input_path.suffix.lower() in video.VIDEO_SUFFIXES:
                hairnet.segment_video(job.input_path, job.mask_path, False, model, progress=True)
                if job.matte_path:
                    hairnet.segment_video(
                        job.input_path, job.matte_path, True, model, progress=True
                    )
            else:
                segmentation = hairnet.segment(job.input_path, model, face)
                write_mask_outputs(segmentation, job)
                result["quality"] = segmentation.quality
        except (PhotoError, NoFaceError) as error:
            print_error(str(error))
            continue
        results.append(result)
        if not as_json:
            print_line(job.mask_path)
    if as_json:
        print_json(results)
    raise typer.Exit(int(len(results) < len(jobs)))
