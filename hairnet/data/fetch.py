"""Downloading, importing and checking data sets."""

import logging
import math
import tarfile
import tempfile
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePosixPath
from typing import Any

import requests

from hairnet.core.errors import DataError, HairnetError
from hairnet.core.filesystem import PARTIAL_PREFIX, compute_sha256, walk_files, write_file
from hairnet.core.progress import open_progress_bar
from hairnet.data.catalogue import Dataset, load_catalogue
from hairnet.data.samples import Sample

logger = logging.getLogger(__name__)

_TIMEOUT_SECONDS = 60
_CHUNK_BYTES = 10**6


@dataclass(frozen=True)
class DatasetStatus:
    """A set's photos by key. `other_edition` counts valid files whose checksums differ."""

    expected: int
    missing: list[str]
    damaged: list[str]
    other_edition: int

    @property
    def complete(self) -> bool:
        """Whether every photo and mask is there and can be read."""
        return not (self.missing or self.damaged)

    def __str__(self) -> str:
        parts = [
            f"{self.expected - len(self.missing) - len(self.damaged)} of {self.expected} photos"
        ]
        for label, keys in (("missing", self.missing), ("damaged", self.damaged)):
            if keys:
                examples = keys if len(keys) <= 3 else [*keys[:3], "..."]
                parts.append(f"{len(keys)} {label} ({', '.join(examples)})")
        if self.other_edition:
            parts.append(f"{self.other_edition} readable, but not the listed edition")
        return "; ".join(parts)


def check_dataset(dataset: Dataset, root: Path) -> DatasetStatus:
    """Compare a set with its list. Files with other checksums must at least decode."""
    photos, masks, _ = dataset.locate_files(root)
    missing = []
    damaged = []
    other_edition_count = 0
    for key, _, *checksums, _ in dataset.entries:
        if key not in photos or (dataset.masks and key not in masks):
            missing.append(key)
            continue
        files = zip((photos[key], masks.get(key)), checksums, strict=True)
        if not all(compute_sha256(path).startswith(checksum) for path, checksum in files if path):
            try:
                Sample(key, photos[key], masks.get(key), dataset.labels).read()
                other_edition_count += 1
            except HairnetError:
                damaged.append(key)
    return DatasetStatus(len(dataset.entries), missing, damaged, other_edition_count)


def download_missing_datasets(datasets: list[Dataset], root: Path) -> list[DataError]:
    """Download the incomplete ones of `datasets` into `root`, fetching each archive once.

    Returns:
        The error of each archive that failed. The others are still downloaded.
    """
    datasets_by_url = defaultdict(list)
    for dataset in datasets:
        if not check_dataset(dataset, root).complete:
            for url in dataset.downloads:
                datasets_by_url[url].append(dataset)
    errors = []
    for url, url_datasets in datasets_by_url.items():
        try:
            download_archive(url, url_datasets, root)
        except DataError as error:
            errors.append(error)
    return errors


def download_archive(url: str, datasets: list[Dataset], root: Path) -> None:
    """Download the zip or tar at `url`, and import each of `datasets` from it into `root`."""
    names = ", ".join(dataset.name for dataset in datasets)
    terms = "; ".join(dict.fromkeys(dataset.terms for dataset in datasets))
    logger.info(f"Downloading {names} from {url}. Terms: {terms}")
    root.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=PARTIAL_PREFIX, dir=root) as temporary_directory:
        archive = Path(temporary_directory, "archive")
        try:
            _download_file(url, archive, f"{names} (MB)")
            for dataset in datasets:
                import_dataset(dataset, root, archive, source_name=url)
        except (requests.RequestException, ValueError, DataError) as error:
            raise DataError(f"cannot download {names}: {error}") from None


def _download_file(url: str, path: Path, title: str) -> None:
    with requests.get(url, stream=True, timeout=_TIMEOUT_SECONDS) as response:
        response.raise_for_status()
        total = math.ceil(int(response.headers.get("Content-Length", 0)) / _CHUNK_BYTES)
        with path.open("wb") as file, open_progress_bar(title, total) as advance:
            for chunk in response.iter_content(_CHUNK_BYTES):
                previous_count = math.ceil(file.tell() / _CHUNK_BYTES)
                file.write(chunk)
                advance(math.ceil(file.tell() / _CHUNK_BYTES) - previous_count)


def import_dataset(dataset: Dataset, root: Path, source: Path, source_name: str = "") -> None:
    """Copy the set's own files, and no others, from a directory, a zip or a tar into `root`.

    Errors call `source` by `source_name`, if that is given.
    """
    source_name = source_name or str(source)
    if not source.exists():
        raise DataError(f"{source}: no such file or folder")
    catalogue = [dataset, *load_catalogue().values()]
    siblings = [other for other in catalogue if other.folder == dataset.folder]
    target = root / dataset.folder
    file_count = 0
    if source.resolve() == target.resolve():
        return
    try:
        for name, open_file in _iter_source_files(source):
            parts = PurePosixPath(name.replace("\\", "/")).parts
            if any(part.startswith((".", "/")) or ":" in part for part in parts):
                continue  # hidden, or a path out of the data directory
            if any(sibling.contains_path("/".join(parts)) for sibling in siblings):
                with open_file() as file:
                    write_file(target.joinpath(*parts), file.read())
                file_count += 1
    except (zipfile.BadZipFile, tarfile.TarError, EOFError, zlib.error):
        raise DataError(f"{source_name} is cut off, or is not a zip or tar archive") from None
    if not file_count:
        raise DataError(f"{source_name} holds no file of {dataset.name}")


def _iter_source_files(source: Path) -> Iterator[tuple[str, Callable[[], Any]]]:
    """Yield each file's name, and a function that opens it."""
    if source.is_dir():
        for name, _ in list(walk_files(source)):
            yield f"{source.resolve().name}/{name}", partial(open, source / name, "rb")
    elif zipfile.is_zipfile(source):
        with zipfile.ZipFile(source) as archive:
            yield from ((name, partial(archive.open, name)) for name in archive.namelist())
    else:
        with tarfile.open(source) as tar:
            yield from ((m.name, partial(tar.extractfile, m)) for m in tar if m.isfile())
