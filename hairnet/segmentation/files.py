"""Segmenting photo files and directories into mask files."""

import os
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from hairnet.core.errors import HairnetError
from hairnet.core.exclusions import mark_generated_directory
from hairnet.core.filesystem import check_no_overwrite, write_file
from hairnet.core.implicit_outputs import write_implicit_outputs
from hairnet.data.label_run import check_no_corrections
from hairnet.imaging.image_io import encode_image, iter_photo_paths
from hairnet.imaging.masks import encode_mask, has_valid_checksum, to_uint8
from hairnet.segmentation.segmenter import Segmentation


@dataclass(frozen=True)
class MaskOutputs:
    """The files that are written for the photo or video at `input_path`."""

    input_path: Path
    mask_path: Path
    matte_path: Path | None
    cutout_path: Path | None


def prepare_mask_outputs(
    input_paths: Sequence[Path],
    output_directory: Path,
    video_mask_suffixes: dict[str, str],
    *,
    matte: bool = False,
    cutout: bool = False,
) -> list[MaskOutputs]:
    """Name every output, and check that no mask replaces an input or an edited mask.

    Args:
        input_paths: Photos, videos, and directories whose photos keep their relative paths.
        output_directory: The destination. If it is new and inside an input directory, it is
            created with a marker that hides it from later searches for photos.
        video_mask_suffixes: The suffix of a video's mask, by the video's lower-case suffix.
        matte: Whether to name a matte under `matte/`.
        cutout: Whether to name a cut-out under `cutout/`.
    """
    outputs = []
    for input_path, relative_path in _iter_input_files(input_paths, output_directory):
        video_suffix = video_mask_suffixes.get(input_path.suffix.lower())
        if cutout and video_suffix:
            raise HairnetError("a video has no cut-out: use --matte")
        name = relative_path + (video_suffix or ".png")
        matte_path = output_directory / "matte" / name if matte else None
        cutout_path = output_directory / "cutout" / name if cutout else None
        outputs.append(MaskOutputs(input_path, output_directory / name, matte_path, cutout_path))
    _check_output_paths(outputs)
    if not output_directory.exists() and any(
        path.resolve() in output_directory.resolve().parents for path in input_paths
    ):
        mark_generated_directory(output_directory)
    return outputs


def write_mask_outputs(segmentation: Segmentation, outputs: MaskOutputs) -> None:
    """Write the files of one photo."""
    contents = {}
    if outputs.matte_path:
        contents[outputs.matte_path] = encode_image(to_uint8(segmentation.alpha), ".png")
    if outputs.cutout_path:
        contents[outputs.cutout_path] = encode_image(segmentation.cutout(), ".png")
    write_implicit_outputs(contents)
    write_file(outputs.mask_path, encode_mask(segmentation.mask))


def _iter_input_files(
    input_paths: Sequence[Path], output_directory: Path
) -> Iterator[tuple[Path, str]]:
    """Yield each input file with the relative path that its outputs are named after."""
    output_root = output_directory.resolve()
    for path in input_paths:
        if not path.is_dir():
            yield path, path.name
            continue
        root = path.resolve()
        if root == output_root:
            raise HairnetError(f"{path} is both an input and the output: choose another -o")
        names = sorted(iter_photo_paths(path))
        if root in output_root.parents:
            names = [name for name in names if output_root not in (root / name).parents]
        if not names:
            raise HairnetError(f"{path} has no photos")
        yield from ((path / name, name) for name in names)


def _check_output_paths(outputs: Sequence[MaskOutputs]) -> None:
    paths = [
        path
        for output in outputs
        for path in (output.mask_path, output.matte_path, output.cutout_path)
        if path
    ]
    counts = Counter(str(path).casefold() for path in paths)
    for path in paths:
        if (count := counts[str(path).casefold()]) > 1:
            raise HairnetError(f"{count} photos would share the mask {path}: segment them apart")
    check_no_overwrite(paths, (output.input_path for output in outputs))
    check_no_corrections(paths)
    for path in (output.mask_path for output in outputs):
        if (
            path.suffix == ".png"
            and os.path.isfile(path)
            and not has_valid_checksum(path.read_bytes())
        ):
            raise HairnetError(f"{path} was edited and would be overwritten: choose another -o")
