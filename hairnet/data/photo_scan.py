"""Listing the photos of a bulk job."""

import os
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TypeAlias

from hairnet.core.exclusions import is_excluded_directory
from hairnet.core.filesystem import walk_files
from hairnet.imaging.image_io import IMAGE_SUFFIXES

PathFilter: TypeAlias = Callable[[str], object] | None


def iter_photo_entries(
    directory: Path, path_filter: PathFilter
) -> Iterator[tuple[str, os.DirEntry[str]]]:
    """Yield the relative path and entry of each photo under `directory` that passes `path_filter`.

    A subdirectory that cannot be opened is yielded too, with a final slash, to be reported.
    """
    for path, entry in walk_files(directory, is_excluded_directory):
        is_photo = path.lower().endswith((*IMAGE_SUFFIXES, "/"))
        if is_photo and (path_filter is None or path_filter(path)):
            yield path, entry
