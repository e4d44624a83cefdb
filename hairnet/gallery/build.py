"""Indexing a directory of photos into a gallery, as a resumable job."""

import os
import threading
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import numpy as np

from hairnet.core.errors import GalleryError, HairnetError, PhotoError
from hairnet.core.exclusions import is_label_run
from hairnet.core.filesystem import check_output_directory, lock_directory, write_file
from hairnet.core.text import escape_unprintable
from hairnet.data.label_run import open_run
from hairnet.data.photo_scan import PathFilter, iter_photo_entries
from hairnet.faces.detector import FaceDetector
from hairnet.faces.schemes import DEFAULT_SCHEMES
from hairnet.gallery.descriptors import compute_descriptors
from hairnet.gallery.store import (
    GALLERY_HEADER_FILE,
    open_gallery,
    read_header,
    write_header,
    write_index,
)
from hairnet.imaging.image_io import read_photo
from hairnet.jobs.driver import process_pending
from hairnet.jobs.executors import check_worker_count, open_local_executor
from hairnet.jobs.journal import JOURNAL_FILE, Journal, WorkResult, open_journal
from hairnet.jobs.record import PhotoRecord, get_file_signature
from hairnet.models.config import Species
from hairnet.models.model_set import ModelSet

SKIPPED_FILE = "skipped.txt"
_MAX_NAMED_SKIPS = 20
_DESCRIPTOR_BATCH_SIZE = 4096


@dataclass(frozen=True)
class IndexSummary:
    """The counts of a gallery after one call of `index`.

    Attributes:
        photos: The photos in the directory.
        looked_at: The photos that this call processed.
        entries: The photos in the gallery.
        no_face: The photos in which no face was detected.
        failed: The photos that could not be read.
        skipped: The cause of each of the first skipped photos, by path.
    """

    photos: int
    looked_at: int
    entries: int
    no_face: int
    failed: int
    skipped: dict[str, str]

    def __str__(self) -> str:
        return (
            f"{self.photos} photos, {self.looked_at} looked at now: {self.entries} in the gallery, "
            f"{self.no_face} with no face, {self.failed} failed"
        )


def index(
    folder: str | os.PathLike[str],
    output: str | os.PathLike[str],
    kind: str | None = None,
    *,
    workers: int | None = None,
    progress: bool = False,
) -> IndexSummary:
    """Add the largest face of each photo to a gallery.

    A second call resumes, and processes only new, changed and failed photos.

    Args:
        folder: A photo directory or a label run.
        output: The gallery's directory.
        kind: `people` or `cats`. The default is the gallery's own, or `people` for a new one.
        workers: The number of threads. The default is one for each core.
        progress: Whether to show a progress bar on standard error.
    """
    photo_directory, path_filter = _resolve_source(Path(folder))
    directory = Path(output).resolve()
    check_output_directory(directory, photo_directory, GALLERY_HEADER_FILE, GalleryError)
    check_worker_count(workers)
    species = _resolve_species(directory, photo_directory, kind)
    with lock_directory(directory, GalleryError(f"another process is indexing into {output}")):
        write_header(directory, species, photo_directory)
        with open_journal(directory / JOURNAL_FILE) as journal:
            journal.disable_write_ahead_log()
            photo_count = journal.scan_files(
                (path, get_file_signature(entry, include_ctime=False))
                for path, entry in iter_photo_entries(photo_directory, path_filter)
            )
            pending_count = journal.count_pending()
            if pending_count or journal.has_presence_changes() or not _can_open_gallery(directory):
                (directory / SKIPPED_FILE).unlink(missing_ok=True)  # it marks a finished gallery
                journal.sync_presence()
            job = _IndexJob(photo_directory, species)
            executor_context = open_local_executor(workers)
            for _ in process_pending(
                journal, job, executor_context, "Indexing", photo_count, progress
            ):
                pass
            if not (directory / SKIPPED_FILE).exists():
                _write_outputs(directory, journal, species)
            return _summarise_journal(journal, pending_count)


class _IndexJob:
    def __init__(self, photo_directory: Path, species: Species) -> None:
        self._photo_directory = photo_directory
        self._species = species
        self._thread_state = threading.local()

    def __call__(self, records: list[PhotoRecord]) -> list[WorkResult]:
        if not hasattr(self._thread_state, "detector"):
            self._thread_state.detector = FaceDetector(ModelSet(threads=1), self._species)
        return [self._index_photo(record.path) for record in records]

    def _index_photo(self, relative_path: str) -> WorkResult:
        path = self._photo_directory / relative_path
        signature = get_file_signature(path, include_ctime=False)
        try:
            faces = self._thread_state.detector.find_faces(read_photo(path), 1)
        except (PhotoError, MemoryError) as error:
            cause = str(error).removeprefix(f"{path}: ") or "there is not enough memory"
            return WorkResult(PhotoRecord(relative_path, "error", cause), "")
        if not faces:
            cause = "no cat found" if self._species == "cats" else "no face found"
            return WorkResult(PhotoRecord(relative_path, "no_face", cause), signature)
        points = faces[0].points.round(2).tolist()
        return WorkResult(PhotoRecord(relative_path, points=points), signature)


def _resolve_source(directory: Path) -> tuple[Path, PathFilter]:
    """Return the photo directory, and a filter for the photos of a label run."""
    if not directory.is_dir():
        raise GalleryError(f"{directory}: no such folder")
    photo_directory = directory.resolve()
    path_filter: PathFilter = None
    if is_label_run(directory):
        run = open_run(directory)
        photo_directory = run.photos
        path_filter = {record.path for record in run.iter_records()}.__contains__
    if not any(iter_photo_entries(photo_directory, path_filter)):
        raise GalleryError(f"{directory} has no photos")
    return photo_directory, path_filter


def _resolve_species(directory: Path, photo_directory: Path, kind: str | None) -> Species:
    """A gallery keeps its kind, and its photo directory for as long as that exists."""
    if kind not in (None, *DEFAULT_SCHEMES):
        raise HairnetError(f"the kind must be people or cats, not {kind!r}")
    if not (directory / GALLERY_HEADER_FILE).exists():
        return "cats" if kind == "cats" else "people"
    species, photo_directories = read_header(directory)
    if kind not in (None, species):
        raise GalleryError(f"{directory} is a gallery of {species}: give -o a new folder")
    if photo_directory not in photo_directories and photo_directories[-1].is_dir():
        raise GalleryError(
            f"{directory} holds the photos in {photo_directories[-1]}: give -o a new folder"
        )
    return species


def _can_open_gallery(directory: Path) -> bool:
    try:
        return bool(open_gallery(directory))
    except GalleryError:
        return False


def _summarise_journal(journal: Journal, processed_count: int) -> IndexSummary:
    counts = journal.count_statuses()
    skipped_records = islice(journal.iter_records(excluded_statuses=["ok"]), _MAX_NAMED_SKIPS)
    return IndexSummary(
        photos=sum(counts.values()),
        looked_at=processed_count,
        entries=counts.get("ok", 0),
        no_face=counts.get("no_face", 0),
        failed=counts.get("error", 0),
        skipped={record.text: record.error or "" for record in skipped_records},
    )


def _write_outputs(directory: Path, journal: Journal, species: Species) -> None:
    records = (record for record in journal.iter_records() if record.points)
    names, descriptors, anchors = [], [], []
    while batch := list(islice(records, _DESCRIPTOR_BATCH_SIZE)):
        points = np.array([record.points for record in batch])
        names += [record.path for record in batch]
        descriptors.append(compute_descriptors(points, species, species))
        anchors.append(DEFAULT_SCHEMES[species].compute_anchors(points).astype(np.float32))
    empty = [np.empty(0, np.float32)]
    write_index(
        directory, names, np.concatenate(descriptors or empty), np.concatenate(anchors or empty)
    )
    lines = (
        escape_unprintable(f"{record.path}: {record.error}") + "\n"
        for record in journal.iter_records(excluded_statuses=["ok"])
    )
    write_file(directory / SKIPPED_FILE, "".join(lines))
