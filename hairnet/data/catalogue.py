"""The data sets that Hairnet knows, as `datasets/` describes them."""

import csv
import os
import re
import tomllib
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias

import platformdirs

from hairnet.core.errors import DataError
from hairnet.core.filesystem import walk_files
from hairnet.core.resources import DATASETS_DIRECTORY

Split: TypeAlias = Literal["train", "validation", "test"]


class DatasetEntry(NamedTuple):
    """One photo of a set. The checksums are the first hex digits of a SHA-256."""

    key: str
    split: str
    photo_sha256: str
    mask_sha256: str = ""
    alias: str = ""


@dataclass(frozen=True)
class Dataset:
    """A data set. `photos`, `masks` and `points` match file paths. Their group is the key."""

    name: str
    title: str
    credit: str
    terms: str
    source: str
    downloads: list[str]
    folder: str
    photos: str
    labels: Literal["none", "hairless", "binary", "part-labels", "celebamask"]
    masks: str = ""
    points: str = ""
    extras: list[str] = field(default_factory=list)

    @cached_property
    def entries(self) -> list[DatasetEntry]:
        """Every photo that the set should have."""
        with (DATASETS_DIRECTORY / f"{self.name}.csv").open(encoding="utf-8", newline="") as file:
            return [DatasetEntry(**row) for row in csv.DictReader(file)]

    @cached_property
    def _keys(self) -> dict[str, str]:
        return {name: e.key for e in self.entries for name in (e.key, e.alias) if name}

    def match_key(self, path: str, pattern: str) -> str | None:
        """Return the key of the set's file at this POSIX path, if it matches `pattern`."""
        match = re.search(pattern, path) if pattern else None
        return self._keys.get(match[1]) if match else None

    def contains_path(self, path: str) -> bool:
        """Tell whether the file at this POSIX path belongs to the set."""
        return any(
            self.match_key(path, p) for p in (self.photos, self.masks, self.points, *self.extras)
        )

    def locate_files(self, root: Path) -> list[dict[str, Path]]:
        """Return the photos, the masks and the points under the data directory `root`, by key."""
        directory = root / self.folder
        names = sorted(name for name, _ in walk_files(directory)) if directory.is_dir() else []
        return [
            {key: directory / name for name in names if (key := self.match_key(name, pattern))}
            for pattern in (self.photos, self.masks, self.points)
        ]


@cache
def load_catalogue() -> dict[str, Dataset]:
    """Return every known set by name."""
    tables = tomllib.loads((DATASETS_DIRECTORY / "catalogue.toml").read_text(encoding="utf-8"))
    return {name: Dataset(name, **table) for name, table in tables.items()}


def get_dataset(name: str) -> Dataset:
    """Return one set, or say which there are."""
    if name not in load_catalogue():
        raise DataError(
            f"no data set is called {name!r}: choose from {', '.join(load_catalogue())}"
        )
    return load_catalogue()[name]


def get_data_root(root: Path | None = None) -> Path:
    """Return the directory that holds the sets: `root`, $HAIRNET_DATA or the user's own."""
    return root or Path(os.environ.get("HAIRNET_DATA") or platformdirs.user_data_dir("hairnet"))
