"""Dyeing the hair in every photo of a directory."""

import os
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from hairnet.core.errors import HairnetError, NoFaceError, PhotoError
from hairnet.editing.colours import Dye
from hairnet.editing.recolour import recolour_photo
from hairnet.imaging.image_io import OUTPUT_IMAGE_SUFFIXES, iter_photo_paths, save_image
from hairnet.models.model_set import ModelSet


def recolour_directory(
    input_directory: Path,
    output_directory: Path,
    dye: Dye,
    models: ModelSet,
    face_index: int | None = None,
) -> Iterator[Path | HairnetError]:
    """Dye each photo under `input_directory`, and write it at the same relative path.

    A photo in a format that cannot be written gets `.jpg` appended to its name.

    Args:
        input_directory: The photos, with its subdirectories.
        output_directory: The destination. No file in it is overwritten.
        dye: The colours and strength.
        models: The networks.
        face_index: The one person to dye in each photo, or None for all.

    Yields:
        For each photo, the path that was written or the error for which it was skipped.
    """
    names = sorted(iter_photo_paths(input_directory))
    if not names:
        raise HairnetError(f"{input_directory} has no photos")
    output_paths = [
        output_directory / (name if name.lower().endswith(OUTPUT_IMAGE_SUFFIXES) else f"{name}.jpg")
        for name in names
    ]
    _check_output_paths(output_paths)
    for name, output_path in zip(names, output_paths, strict=True):
        try:
            save_image(recolour_photo(input_directory / name, dye, models, face_index), output_path)
        except (PhotoError, NoFaceError) as error:
            yield error
        else:
            yield output_path


def _check_output_paths(paths: list[Path]) -> None:
    counts = Counter(str(path).casefold() for path in paths)
    for path in paths:
        if os.path.lexists(path):
            raise HairnetError(f"{path} would be overwritten: give -o a new or empty directory")
        if counts[str(path).casefold()] > 1:
            raise HairnetError(f"two photos would be written to {path}: rename one of them")
