"""A label run: reading its records and masks, and saving a person's corrections and verdicts."""

import logging
import os
import threading
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, get_args

import numpy as np

from hairnet.core.concurrency import map_in_threads
from hairnet.core.errors import DataError, HairnetError, PhotoError, RunError
from hairnet.core.exclusions import RUN_HEADER_FILE, is_label_run
from hairnet.core.filesystem import lock_directory, walk_files, write_file
from hairnet.core.text import escape_unprintable
from hairnet.data.correction_store import CorrectionStore
from hairnet.data.photo_identity import (
    compute_file_digest,
    compute_fingerprint,
    compute_hair_colour,
    make_thumbnail,
    matches_fingerprint,
    matches_format_1_checksum,
    matches_hair_colour,
)
from hairnet.data.run_header import (
    FORMAT_VERSION,
    RunHeader,
    RunSettings,
    locate_photo_directory,
    read_run_header,
    write_run_header,
)
from hairnet.data.samples import Sample
from hairnet.faces.alignment import Face
from hairnet.imaging.image_io import ImageArray, encode_image, read_photo
from hairnet.imaging.masks import (
    Mask,
    check_mask_size,
    compute_mask_digest,
    encode_mask,
    has_valid_checksum,
    read_mask,
    to_uint8,
)
from hairnet.imaging.transforms import get_image_size
from hairnet.jobs.journal import JOURNAL_FILE, Journal, RecordFilter, WorkResult, open_journal
from hairnet.jobs.record import (
    PhotoRecord,
    ReviewState,
    ReviewStatus,
    get_file_signature,
    parse_signature_size,
)

logger = logging.getLogger(__name__)

_MASK_DIRECTORY = "masks"
_MAX_NAMED_FILES = 20
_WRITE_LOCK = threading.Lock()  # the run's file lock would refuse a second thread, not queue it


@dataclass(frozen=True)
class LabelRun:
    """A label run.

    A mask file that still has the checksum of `encode_mask` is a model's. Any other has passed
    through a person's editor, and is a correction if its pixels differ from the model's.

    Attributes:
        folder: The run's directory.
        photos: The photo directory.
        run_header: The content of `run.json` when the run was opened.
    """

    folder: Path
    photos: Path
    run_header: RunHeader

    @property
    def settings(self) -> RunSettings:
        """The settings with which new photos are labelled."""
        return self.run_header.settings

    @property
    def header(self) -> dict[str, Any]:
        """The format and the settings, for the metadata of the table and of exports."""
        return self.run_header.to_dict()

    @property
    def table_path(self) -> Path:
        """The Parquet table."""
        return self.folder / "labels.parquet"

    @property
    def temporary_directory(self) -> Path:
        """Where `label` writes each file before it renames it."""
        return self.folder / ".partial"

    @property
    def corrections(self) -> CorrectionStore:
        """The history of every correction and verdict."""
        return CorrectionStore(self.folder / "corrections")

    def open_journal(self) -> AbstractContextManager[Journal]:
        """Open a connection to the journal, for the calling thread."""
        return open_journal(self.folder / JOURNAL_FILE)

    def is_metadata_file(self, path: Path) -> bool:
        """Return whether writing to `path` would damage the run."""
        directory, path = self.folder.resolve(), path.resolve()
        is_history = path.is_relative_to(self.corrections.directory.resolve())
        return is_history or path in (directory / RUN_HEADER_FILE, directory / JOURNAL_FILE)

    def get_mask_path(self, record: PhotoRecord) -> Path:
        """Return the path of the current mask of `record`."""
        return Path(self._format_mask_path(record.path, record.mask_name))

    def get_signatures(self, path: str, mask_name: str | None, photo_signature: str) -> str:
        """Join `photo_signature` with that of the photo's mask. While both hold, no work is due."""
        return f"{photo_signature} {get_file_signature(self._format_mask_path(path, mask_name))}"

    def get_record(self, path: str) -> PhotoRecord | None:
        """Return the stored record of the photo at the relative `path`, or None."""
        with self.open_journal() as journal:
            return journal.get_record(path)

    def iter_records(self) -> Iterator[PhotoRecord]:
        """Yield the stored record of every photo by path, including failed ones."""
        with self.open_journal() as journal:
            yield from journal.iter_records()

    def query_records(
        self,
        states: Sequence[ReviewState] = (),
        min_quality: float = 0,
        max_quality: float = 1,
        offset: int = 0,
        limit: int = 100,
        path_text: str = "",
    ) -> list[PhotoRecord]:
        """Return a page of stored records, the worst first. `RecordFilter` describes the filter."""
        condition = RecordFilter(states, min_quality, max_quality, path_text)
        with self.open_journal() as journal:
            return journal.query_records(condition, offset, limit)

    def count_records(
        self,
        states: Sequence[ReviewState] = (),
        min_quality: float = 0,
        max_quality: float = 1,
        path_text: str = "",
    ) -> int:
        """Return how many stored records `query_records` would list."""
        with self.open_journal() as journal:
            return journal.count_records(RecordFilter(states, min_quality, max_quality, path_text))

    def count_review_states(self) -> dict[ReviewState, int]:
        """Return how many stored records have each review state."""
        with self.open_journal() as journal:
            return {
                state: journal.count_records(RecordFilter([state]))
                for state in get_args(ReviewState)
            }

    def iter_labelled_records(
        self, min_quality: float = 0, max_quality: float = 1, corrected_only: bool = False
    ) -> Iterator[PhotoRecord]:
        """Yield, by path, the refreshed records whose masks may be exported or trained on.

        Failed and rejected photos are skipped.

        Args:
            min_quality: The lowest quality to include. A verified mask passes any value.
            max_quality: The highest quality to include.
            corrected_only: Whether to include only masks that a person changed.

        Raises:
            RunError: A selected photo was replaced or removed since it was labelled.
        """

        def select_record(stored_record: PhotoRecord) -> PhotoRecord | None:
            record = self.refresh_record(stored_record)
            quality = record.quality or 0
            if (
                record.review_status == "rejected"
                or (corrected_only and not record.corrected)
                or (quality < min_quality and not record.is_verified)
                or quality > max_quality
            ):
                return None
            if not self._has_same_file(record):
                self.read_photo(stored_record)
            return record

        with self.open_journal() as journal:
            self.report_unused_mask_files(journal)
            yield from filter(None, map_in_threads(select_record, journal.iter_records(["error"])))

    def report_unused_mask_files(self, journal: Journal) -> int:
        """Log the files in `masks/` that a person saved under no photo's name, and count them."""
        directory = self.folder / _MASK_DIRECTORY
        mask_names = set(journal.get_mask_names().values())
        unused_count = 0
        for name, entry in walk_files(directory) if directory.is_dir() else ():
            record = journal.get_record(name.removesuffix(".png"), include_absent=True)
            is_used = record and not record.mask_name and name.endswith(".png")
            if is_used or name in mask_names or entry.name in ("Thumbs.db", "desktop.ini"):
                continue
            if os.path.isfile(entry) and not has_valid_checksum(Path(entry).read_bytes()):
                unused_count += 1
                if unused_count <= _MAX_NAMED_FILES:
                    logger.warning(
                        f"{escape_unprintable(entry.path)} is not used: a correction must have "
                        "its mask's name, such as a.jpg.png for a.jpg"
                    )
        return unused_count

    def read_photo(self, record: PhotoRecord) -> ImageArray:
        """Return the upright H×W×3 photo of `record`, or raise `RunError` if it was replaced."""
        path = self.photos / record.path
        with suppress(PhotoError):
            rgb = read_photo(path)
            if self._has_same_file(record) or self.is_same_photo(record, rgb, path):
                return rgb
        raise RunError(f"{path} has changed or gone: run hairnet label again")

    def is_same_photo(self, record: PhotoRecord, rgb: ImageArray, path: Path) -> bool:
        """Return whether the H×W×3 `rgb`, read from `path`, is the photo of `record`."""
        if record.fingerprint:
            return matches_fingerprint(record, rgb)
        if matches_format_1_checksum(record, rgb):
            return True
        file_size = parse_signature_size(get_file_signature(path))
        if (file_size, get_image_size(rgb)) == (record.file_size, record.size):
            with suppress(HairnetError):
                return matches_hair_colour(record, rgb, self.read_mask(record))
        return False

    def read_mask_content(self, record: PhotoRecord) -> bytes | None:
        """Return the bytes of the mask file of `record`, or None if there is none."""
        path = self.get_mask_path(record)
        return path.read_bytes() if os.path.isfile(path) else None

    def read_mask(self, record: PhotoRecord) -> Mask:
        """Return the H×W mask of `record`, including any edit since the last `label`."""
        return self.read_mask_file(self._resolve_mask_path(record), record)

    def read_mask_file(self, path: Path, record: PhotoRecord) -> Mask:
        """Read the file at `path` as an H×W mask of the photo of `record`."""
        content = path.read_bytes() if os.path.isfile(path) else b""
        mask = read_mask(
            path,
            expected_fraction=record.hair_share,
            check_polarity=not has_valid_checksum(content),
        )
        return check_mask_size(mask, path, record.size) if record.width else mask

    def refresh_record(self, record: PhotoRecord) -> PhotoRecord:
        """Return `record`, updated for an edit of its mask file. Nothing is written."""
        content = self.read_mask_content(record)
        if content is None or has_valid_checksum(content):
            return record
        return apply_mask(record, self.read_mask_file(self.get_mask_path(record), record))

    def is_corrected(self, record: PhotoRecord) -> bool:
        """Return whether a person changed the mask, including since the last `label`."""
        return self.refresh_record(record).corrected

    def is_model_mask(self, record: PhotoRecord, mask: Mask) -> bool:
        """Return whether a model wrote the H×W `mask` for this photo, now or before a relabel."""
        is_known = compute_mask_digest(mask) in record.model_mask_digests
        return is_known or _matches_format_1_mask(record, mask)

    def make_sample(self, record: PhotoRecord) -> Sample:
        """Return the photo of `record` with its current mask and its faces."""
        return Sample(
            record.path,
            self.photos / record.path,
            self._resolve_mask_path(record),
            face=get_record_face(record),
            bystanders=record.bystanders,
        )

    def save_correction(self, record: PhotoRecord, mask: Mask) -> PhotoRecord:
        """Make the H×W bool `mask` the photo's mask, and keep the edit that it supersedes.

        The current pixels change nothing, and the model's pixels undo the correction.

        Returns:
            The updated record.

        Raises:
            DataError: `mask` is not the size of the photo.
            RunError: The photo was replaced, or `label` is running.
        """
        mask = np.asarray(mask) > 0
        with self._edit_record(record.path) as (journal, record):
            check_mask_size(mask, Path(f"the mask of {record.text}"), record.size)
            rgb = self.read_photo(record)
            try:
                record = self.sync_record(record, rgb)
            except (PhotoError, DataError):
                if content := self.read_mask_content(record):
                    self.corrections.save_unreadable_mask(record, content)
                record = replace(identify_photo(record, rgb, self.photos), mask_digest="")
            if compute_mask_digest(mask) != record.mask_digest:
                record = measure_hair(apply_mask(record, mask), make_thumbnail(rgb), mask)
                content = encode_image(to_uint8(mask), ".png")
                record = self.corrections.append_entry(record, content)
                write_file(self.get_mask_path(record), content)
            return self._commit_record(journal, record)

    def set_review_status(self, record: PhotoRecord, status: ReviewStatus | None) -> PhotoRecord:
        """Store a person's verdict on the current mask, or clear it with None.

        An accepted mask passes every `min_quality` and survives a relabel. A rejected one is left
        out of exports and training. The result is the updated record.
        """
        if status not in (*get_args(ReviewStatus), None):
            raise HairnetError(f"status must be accepted, rejected or None, not {status!r}")
        with self._edit_record(record.path) as (journal, record):
            record = self.sync_record(record, self.read_photo(record))
            if status != record.review_status:
                record = replace(record, review_status=status)
                record = self.corrections.append_entry(record, self.read_mask_content(record))
            return self._commit_record(journal, record)

    def sync_record(self, record: PhotoRecord, rgb: ImageArray) -> PhotoRecord:
        """Reconcile `record` with its mask file, and add any edit to the history.

        Args:
            record: A stored record that has a mask file. The caller commits the result.
            rgb: Its upright photo, H×W×3 uint8, whose identity the caller has checked.
        """
        if (source_path := self._resolve_mask_path(record)) != self.get_mask_path(record):
            write_file(self.get_mask_path(record), source_path.read_bytes())
        content = self.read_mask_content(record)
        mask = self.read_mask_file(self.get_mask_path(record), record)
        record = identify_photo(record, rgb, self.photos)
        # In format 1, another model's mask could be a correction too.
        is_format_1_correction = record.corrected and record.mask_digest is None
        if is_format_1_correction or not has_valid_checksum(content or b""):
            record = apply_mask(record, mask)
        elif (digest := compute_mask_digest(mask)) != record.mask_digest:
            is_format_1_mask = zlib.crc32(content or b"") == record.mask_crc
            record = replace(
                record,
                corrected=False,
                review_status=None,
                model_hash=record.model_hash if is_format_1_mask else None,
                model_mask_digests=[*record.model_mask_digests, digest],
                mask_digest=digest,
            )
        record = measure_hair(record, make_thumbnail(rgb), mask)
        if record.is_reviewed or record.history_id:
            record = self.corrections.append_entry(record, content if record.is_reviewed else None)
        return record

    def upgrade_format(self, journal: Journal) -> None:
        """Migrate a run of format 1. Its records gain their fingerprints as they are next read."""
        journal.create_review_indexes()
        header = read_run_header(self.folder)
        if header.format_version < FORMAT_VERSION:
            if not header.earlier_models:  # otherwise, no record says which model made its mask
                journal.set_missing_model_hashes(header.settings.model_hash)
            header = replace(header, format_version=FORMAT_VERSION)
            write_run_header(self.folder, header, self.photos)

    @contextmanager
    def acquire_lock(self) -> Iterator[None]:
        """Exclude other writers of this run, or raise `RunError` if a process is writing it."""
        error = RunError(f"another process is writing {self.folder}: try again when it ends")
        with _WRITE_LOCK, lock_directory(self.folder, error):
            yield

    @contextmanager
    def _edit_record(self, path: str) -> Iterator[tuple[Journal, PhotoRecord]]:
        with self.acquire_lock(), self.open_journal() as journal:
            self.upgrade_format(journal)
            record = journal.get_record(path)
            if record is None or record.quality is None:
                raise RunError(f"{self.folder} has no mask of {path}: run hairnet label again")
            yield journal, record

    def _commit_record(self, journal: Journal, record: PhotoRecord) -> PhotoRecord:
        """Without signatures the photo is pending, so the next `label` rewrites the table."""
        record = clear_error(record, self.settings)
        if record != journal.get_record(record.path):
            journal.commit_results([WorkResult(record, "")])
        return record

    def _format_mask_path(self, path: str, mask_name: str | None) -> str:
        return f"{self.folder}/{_MASK_DIRECTORY}/{mask_name or path + '.png'}"

    def _resolve_mask_path(self, record: PhotoRecord) -> Path:
        """Return the stored copy of a person's mask if a model's output has overwritten it."""
        if record.history_id and (record.corrected or record.is_verified):
            content = self.read_mask_content(record)
            stored_path = self.corrections.get_mask_path(record)
            if content and has_valid_checksum(content) and stored_path.is_file():
                return (
                    self.get_mask_path(record)
                    if content == stored_path.read_bytes()
                    else stored_path
                )
        return self.get_mask_path(record)

    def _has_same_file(self, record: PhotoRecord) -> bool:
        path = self.photos / record.path
        if get_file_signature(path) == record.file_signature:
            return True
        return record.file_digest is not None and compute_file_digest(path) == record.file_digest


def open_run(directory: Path) -> LabelRun:
    """Open the run in `directory`. Its photos must be where they were, or have moved with it."""
    header = read_run_header(directory)
    if not (directory / JOURNAL_FILE).is_file():
        raise RunError(f"{directory / JOURNAL_FILE} is missing: run hairnet label again")
    photo_directory = locate_photo_directory(directory, header)
    if not photo_directory.is_dir():
        raise RunError(f"{photo_directory} is gone: run hairnet label on the photos' new location")
    return LabelRun(directory, photo_directory, header)


def check_no_corrections(output_paths: Iterable[Path]) -> None:
    """Raise if one of `output_paths` is a file that a person saved in a label run."""
    for path in output_paths:
        is_run_file = os.path.isfile(path) and any(map(is_label_run, path.resolve().parents))
        if is_run_file and not has_valid_checksum(path.read_bytes()):
            raise RunError(f"{path} is a correction and would be overwritten: choose another -o")


def get_record_face(record: PhotoRecord) -> Face | None:
    """Return the largest face of the photo of `record`, or None if no face was detected."""
    return Face(record.face_box, np.array(record.anchors)) if record.face_box else None


def apply_mask(record: PhotoRecord, mask: Mask) -> PhotoRecord:
    """Return `record` after a person has saved the H×W `mask`. New pixels clear any verdict."""
    digest = compute_mask_digest(mask)
    if digest == record.mask_digest:
        return record
    record = replace(
        record,
        mask_digest=digest,
        review_status=None,
        hair_share=np.count_nonzero(mask) / mask.size,
    )
    model_quality = record.model_quality if record.corrected else record.quality
    if record.model_mask_digests[-1:] == [digest] or _matches_format_1_mask(record, mask):
        quality = record.quality if model_quality is None else model_quality
        return replace(record, corrected=False, quality=quality, model_quality=None)
    return replace(record, corrected=True, quality=1.0, model_quality=model_quality)


def identify_photo(record: PhotoRecord, rgb: ImageArray, photo_directory: Path) -> PhotoRecord:
    """Give a `record` of format 1 the identity of its upright H×W×3 photo `rgb`."""
    if record.fingerprint:
        return record
    width, height = get_image_size(rgb)
    return replace(
        record,
        width=width,
        height=height,
        file_digest=compute_file_digest(photo_directory / record.path),
        fingerprint=compute_fingerprint(make_thumbnail(rgb)),
        pixels_crc=None,
    )


def measure_hair(record: PhotoRecord, thumbnail: ImageArray, mask: Mask) -> PhotoRecord:
    """Return `record` with the area and colour of the H×W `mask` on the photo's `thumbnail`."""
    return replace(
        record,
        hair_share=np.count_nonzero(mask) / mask.size,
        hair_colour=compute_hair_colour(thumbnail, mask),
    )


def clear_error(record: PhotoRecord, settings: RunSettings) -> PhotoRecord:
    """Return `record` with the status that its faces give under `settings`."""
    has_no_face = settings.faces and record.face_box is None
    return replace(record, status="no_face" if has_no_face else "ok", error=None)


def _matches_format_1_mask(record: PhotoRecord, mask: Mask) -> bool:
    return record.mask_crc is not None and zlib.crc32(encode_mask(mask)) == record.mask_crc
