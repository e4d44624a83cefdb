"""A gallery's stored files: its header, and the index that a search reads."""

import io
import json
import os
import zipfile
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from hairnet.core.errors import GalleryError
from hairnet.core.filesystem import (
    decode_photo_directories,
    encode_photo_directory,
    read_versioned_json,
    write_file,
)
from hairnet.faces.schemes import DEFAULT_SCHEMES
from hairnet.imaging.masks import FloatArray
from hairnet.models.config import Species

FORMAT = "hairnet-gallery"
FORMAT_VERSION = 1
GALLERY_HEADER_FILE = "gallery.json"
INDEX_FILE = "index.npz"


class GalleryHeader(NamedTuple):
    """A gallery's species, and the candidate directories of its photos, the likeliest first."""

    kind: Species
    photo_directories: list[Path]


@dataclass(frozen=True, eq=False)
class Gallery:
    """Row `i` of `features` and `anchors` is the face in the photo `photos / names[i]`."""

    kind: Species
    photos: Path
    names: list[str]
    features: FloatArray
    anchors: FloatArray


def read_header(directory: Path) -> GalleryHeader:
    """Read the header of the gallery in `directory`."""
    if not (directory / GALLERY_HEADER_FILE).is_file():
        raise GalleryError(f"{directory} is not a gallery: make one with hairnet index")
    with read_versioned_json(
        directory / GALLERY_HEADER_FILE, FORMAT_VERSION, GalleryError
    ) as header:
        return GalleryHeader(
            DEFAULT_SCHEMES[header["kind"]].species,
            decode_photo_directories(header, directory, "gallery"),
        )


def write_header(directory: Path, kind: Species, photos: Path) -> None:
    """Mark `directory` as a gallery of the photos under `photos`."""
    header = {"format": FORMAT, "format_version": FORMAT_VERSION, "kind": kind}
    paths = encode_photo_directory(photos, directory, "gallery")
    write_file(directory / GALLERY_HEADER_FILE, json.dumps(header | paths, indent=2) + "\n")


def write_index(
    directory: Path, names: list[str], features: FloatArray, anchors: FloatArray
) -> None:
    """Atomically write the index: N paths, N×D descriptors, and N×3×2 anchors in photo pixels."""
    content = io.BytesIO()
    encoded_names = b"".join(os.fsencode(name) + b"\0" for name in names)
    np.savez(
        content, names=np.frombuffer(encoded_names, np.uint8), features=features, anchors=anchors
    )
    write_file(directory / INDEX_FILE, content.getvalue())


def open_gallery(directory: str | os.PathLike[str]) -> Gallery:
    """Return the gallery in `directory`, cached until its files change."""
    directory = Path(directory).absolute()
    mtimes = (
        path.exists() and path.stat().st_mtime_ns
        for path in (directory / GALLERY_HEADER_FILE, directory / INDEX_FILE)
    )
    return _read_gallery(directory, *mtimes)


@lru_cache(maxsize=8)
def _read_gallery(directory: Path, *_mtimes: int) -> Gallery:
    kind, photo_directories = read_header(directory)
    if not (directory / INDEX_FILE).is_file():
        raise GalleryError(f"{directory} is unfinished: run hairnet index again")
    try:
        with np.load(directory / INDEX_FILE) as index:
            names = os.fsdecode(index["names"].tobytes()).split("\0")[:-1]
            features, anchors = index["features"], index["anchors"]
    except (ValueError, KeyError, EOFError, zipfile.BadZipFile):
        raise GalleryError(
            f"{directory / INDEX_FILE} is damaged: run hairnet index again"
        ) from None
    if not names:
        raise GalleryError(f"{directory} is empty: no {kind} were found in its photos")
    for photos in photo_directories:
        if any((photos / name).is_file() for name in names[:: 1 + len(names) // 200]):
            return Gallery(kind, photos, names, features, anchors)
    raise GalleryError(
        f"the photos in {photo_directories[-1]} are gone: run hairnet index on their new location"
    )
