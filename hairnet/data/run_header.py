"""A label run's `run.json`: its format version, its settings and its photo directory."""

import json
from dataclasses import asdict, dataclass
from itertools import islice
from pathlib import Path
from typing import Any

from hairnet.core.errors import RunError
from hairnet.core.exclusions import RUN_FORMAT, RUN_HEADER_FILE
from hairnet.core.filesystem import (
    decode_photo_directories,
    encode_photo_directory,
    read_versioned_json,
    write_file,
)
from hairnet.jobs.journal import JOURNAL_FILE, open_journal
from hairnet.jobs.record import get_file_signature, parse_signature_size

FORMAT_VERSION = 2
_SAMPLED_RECORD_COUNT = 32


@dataclass(frozen=True)
class RunSettings:
    """The settings with which a run labels new photos.

    Attributes:
        model_hash: The segmenter's hash.
        faces: Whether faces are detected.
        precision: `int8` on the CPU, or `float` on a GPU.
    """

    model_hash: str
    faces: bool
    precision: str


@dataclass(frozen=True)
class RunHeader:
    """The content of `run.json`.

    Attributes:
        settings: The current settings.
        photo_directories: Where the photos are if they moved with the run, and where they were.
        earlier_models: The hashes of the models that the run used before.
        format_version: The version that the file states.
    """

    settings: RunSettings
    photo_directories: tuple[Path, ...]
    earlier_models: tuple[str, ...] = ()
    format_version: int = FORMAT_VERSION

    def to_dict(self) -> dict[str, Any]:
        """Return the format and the settings, without any path."""
        fields = {"format": RUN_FORMAT, "format_version": self.format_version}
        earlier_models = {"earlier_models": self.earlier_models} if self.earlier_models else {}
        return fields | asdict(self.settings) | earlier_models


def read_run_header(run_directory: Path) -> RunHeader:
    """Read the header of the run in `run_directory`."""
    path = run_directory / RUN_HEADER_FILE
    if not path.is_file():
        raise RunError(f"{run_directory} is not a label run: it has no {RUN_HEADER_FILE}")
    with read_versioned_json(path, FORMAT_VERSION, RunError) as fields:
        return RunHeader(
            RunSettings(fields["model_hash"], fields["faces"], fields["precision"]),
            tuple(decode_photo_directories(fields, run_directory, "run")),
            tuple(fields.get("earlier_models", ())),
            fields["format_version"],
        )


def write_run_header(run_directory: Path, header: RunHeader, photo_directory: Path) -> None:
    """Write `header` and `photo_directory` to the run, unless it has them already."""
    paths = encode_photo_directory(photo_directory, run_directory.resolve(), "run")
    content = (json.dumps(header.to_dict() | paths, indent=2) + "\n").encode()
    path = run_directory / RUN_HEADER_FILE
    if not (path.exists() and path.read_bytes() == content):
        write_file(path, content)


def compute_photo_coverage(run_directory: Path, photo_directory: Path) -> float | None:
    """Return the fraction of the run's first photos that `photo_directory` holds.

    A file of another size counts half. The result is None if the run has no records.
    """
    if not (run_directory / JOURNAL_FILE).is_file():
        return None
    with open_journal(run_directory / JOURNAL_FILE) as journal:
        records = list(islice(journal.iter_records(), _SAMPLED_RECORD_COUNT))
    score = 0.0
    for record in records:
        if signature := get_file_signature(photo_directory / record.path):
            score += 1 if parse_signature_size(signature) == record.file_size else 0.5
    return score / len(records) if records else None


def locate_photo_directory(run_directory: Path, header: RunHeader) -> Path:
    """Return the one of `header.photo_directories` that holds the run's photos.

    A directory may exist at the relative path by chance, such as `..` after the run has moved.
    """
    relative, absolute = header.photo_directories
    if relative == absolute or not relative.is_dir():
        return absolute
    coverage = compute_photo_coverage(run_directory, relative)
    return absolute if coverage == 0 and absolute.is_dir() else relative
