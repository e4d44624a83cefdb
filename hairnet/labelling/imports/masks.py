"""Reading a directory of mask files."""

from collections.abc import Iterator
from pathlib import Path

from hairnet.core.errors import DataError
from hairnet.core.exclusions import EXPORT_MARKER_FILE
from hairnet.imaging.image_io import iter_photo_paths
from hairnet.labelling.imports.annotations import ImageAnnotation


def read_masks(source: Path, _label: str) -> Iterator[ImageAnnotation]:
    """Yield each image file in `source`, or in its `masks/` if it is an export or a run."""
    if not source.is_dir():
        raise DataError(f"{source} is not a directory of masks")
    directory = source / "masks" if (source / "masks").is_dir() else source
    is_export = (directory.resolve().parent / EXPORT_MARKER_FILE).is_file()
    for name in sorted(iter_photo_paths(directory)):
        yield ImageAnnotation(name, mask_path=directory / name, is_white_hair=is_export)
