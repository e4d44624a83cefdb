"""Keeping masks and corrections attached to their photos as files are renamed, moved or lost."""

import logging
import os
import unicodedata
import zlib
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np

from hairnet.core.errors import DataError, PhotoError, RunError
from hairnet.core.filesystem import write_file
from hairnet.core.text import escape_unprintable
from hairnet.data.correction_store import HistoryEntry
from hairnet.data.label_run import LabelRun
from hairnet.data.photo_identity import FINGERPRINT_TOLERANCE, decode_fingerprint
from hairnet.imaging.masks import has_valid_checksum
from hairnet.imaging.transforms import Size
from hairnet.jobs.journal import Journal, WorkResult
from hairnet.jobs.record import PhotoRecord

logger = logging.getLogger(__name__)

_MAX_NAMED_ORPHANS = 20


def restore_missing_records(run: LabelRun, journal: Journal) -> None:
    """Give a rebuilt journal the records of reviewed photos, from their histories."""
    known_ids = journal.get_history_ids()
    entries = [
        entry
        for history_id in run.corrections.list_history_ids()
        if history_id not in known_ids
        if (entry := run.corrections.read_latest_entry(history_id))
        if not entry.is_detached and journal.get_record(entry.record.path, True) is None
    ]
    entries.sort(key=lambda entry: entry.saved_at)
    records = {entry.record.path: entry.record for entry in entries}.values()
    for record in records:
        stored_path = run.corrections.get_mask_path(record)
        if record.is_reviewed and stored_path.is_file() and not run.get_mask_path(record).exists():
            write_file(run.get_mask_path(record), stored_path.read_bytes())
    journal.commit_results((WorkResult(record, "") for record in records), present=False)


def assign_mask_names(run: LabelRun, journal: Journal) -> None:
    """Give distinct mask names to photos whose paths differ only in case or Unicode form.

    Many file systems take such names for one file. A mask that exists keeps its name.
    """
    for paths in journal.find_path_collisions(_fold_path):
        stored_records = {path: journal.get_record(path, include_absent=True) for path in paths}
        claimed_files: list[Path] = []
        for path in sorted(paths, key=lambda path: stored_records[path] is None):
            record = stored_records[path] or PhotoRecord(path)
            if record.mask_name:
                continue
            default_path = run.get_mask_path(record)
            renamed = replace(record, mask_name=f"{path}~{zlib.crc32(os.fsencode(path)):08x}.png")
            has_own_file = os.path.isfile(default_path) and not any(
                os.path.isfile(claimed) and claimed.samefile(default_path)
                for claimed in claimed_files
            )
            if not os.path.isfile(run.get_mask_path(renamed)) and (
                has_own_file or not claimed_files
            ):
                claimed_files.append(default_path)
            else:
                journal.commit_results([WorkResult(renamed, "")], present=False)


def archive_edit(run: LabelRun, record: PhotoRecord, is_detached: bool) -> PhotoRecord:
    """Add the mask of a photo that has left its path to the history, if a person reviewed it.

    Args:
        run: The run.
        record: The stored record of the photo.
        is_detached: Whether another photo has taken the path.

    Returns:
        The record, updated for any edit since the last `label`.
    """
    content = run.read_mask_content(record)
    is_edited = content is not None and not has_valid_checksum(content)
    try:
        record = run.refresh_record(record)
    except (PhotoError, DataError):
        run.corrections.save_unreadable_mask(record, content or b"")
        is_edited = False
    if record.history_id or (record.is_reviewed and is_edited):
        return run.corrections.append_entry(record, content if is_edited else None, is_detached)
    return record


def archive_absent_edits(run: LabelRun, journal: Journal) -> None:
    """Call `archive_edit` on each photo that has left the directory."""
    for record in journal.iter_records(present=False):
        if (updated_record := archive_edit(run, record, is_detached=False)) != record:
            journal.commit_results([WorkResult(updated_record, "")], present=False)


def get_set_aside_path(run: LabelRun, record: PhotoRecord, content: bytes) -> Path:
    """Return where the edited mask `content` goes when the photo of `record` is replaced."""
    return run.folder / "set-aside" / f"{zlib.crc32(content):08x}" / f"{record.path}.png"


def find_orphans(run: LabelRun, journal: Journal) -> list[HistoryEntry]:
    """Return the latest review of each history that no present photo has, the newest first."""
    is_present = journal.get_history_ids()
    entries = (
        run.corrections.read_latest_entry(history_id)
        for history_id in run.corrections.list_history_ids()
        if not is_present.get(history_id)
    )
    orphans = [entry for entry in entries if entry and entry.record.is_reviewed]
    return sorted(orphans, key=lambda entry: entry.saved_at, reverse=True)


def reattach_orphans(run: LabelRun, journal: Journal) -> int:
    """Move each orphaned review to the photo with the same content. Return how many moved."""
    orphans = [entry.record for entry in find_orphans(run, journal)]
    moved_count = 0
    for orphan, paths in _match_orphans(run, journal, orphans):
        candidates = [record for path in paths if (record := journal.get_record(path))]
        if any(
            record.is_reviewed and record.mask_digest == orphan.mask_digest for record in candidates
        ):  # the mask file was renamed together with the photo
            closed_record = replace(orphan, corrected=False, review_status=None)
            run.corrections.append_entry(closed_record, None, is_detached=True)
            _delete_absent_record(run, journal, orphan)
        elif target := next((record for record in candidates if not record.is_reviewed), None):
            moved_count += _move_review(run, journal, orphan, target)
    for entry in find_orphans(run, journal)[:_MAX_NAMED_ORPHANS]:
        if entry.record.corrected:
            logger.warning(
                f"the correction of {escape_unprintable(entry.record.path)} matches no photo: "
                f"it is kept as {run.corrections.get_mask_path(entry.record)}"
            )
    return moved_count


def _fold_path(path: str) -> str:
    return unicodedata.normalize("NFD", path).casefold()


def _match_orphans(
    run: LabelRun, journal: Journal, orphans: list[PhotoRecord]
) -> Iterator[tuple[PhotoRecord, list[str]]]:
    """Yield each of `orphans` with the paths of the photos that match it, the closest first."""
    if not orphans:
        return
    sizes = {orphan.size for orphan in orphans}
    paths_by_digest: dict[str | None, list[str]] = defaultdict(list)
    paths_by_file_size: dict[int | None, list[str]] = defaultdict(list)
    fingerprints: dict[Size, dict[str, str]] = defaultdict(dict)
    for record in journal.iter_records(["error"]):
        if record.size in sizes and record.fingerprint:
            paths_by_digest[record.file_digest].append(record.path)
            paths_by_file_size[record.file_size].append(record.path)
            fingerprints[record.size][record.path] = record.fingerprint
    indexes: dict[Size, _FingerprintIndex] = {}
    for orphan in orphans:
        if orphan.fingerprint is None:  # a record of format 1, which `_move_review` verifies
            yield orphan, paths_by_file_size[orphan.file_size]
        elif paths := paths_by_digest[orphan.file_digest]:
            yield orphan, paths
        elif orphan.size in fingerprints:
            if orphan.size not in indexes:
                indexes[orphan.size] = _FingerprintIndex(fingerprints[orphan.size])
            yield orphan, indexes[orphan.size].find_matches(orphan.fingerprint)


class _FingerprintIndex:
    """Finds the photos within the tolerance of a fingerprint. `fingerprints` is keyed by path."""

    def __init__(self, fingerprints: dict[str, str]) -> None:
        self._paths = list(fingerprints)
        self._cells = np.stack(list(map(decode_fingerprint, fingerprints.values())), axis=1)

    def find_matches(self, fingerprint: str) -> list[str]:
        cells = decode_fingerprint(fingerprint)
        indices = np.arange(len(self._paths))
        for cell_index in range(0, len(cells), 37):  # a few cells eliminate most candidates
            errors = abs(self._cells[cell_index, indices] - cells[cell_index])
            indices = indices[errors <= FINGERPRINT_TOLERANCE]
        errors = abs(self._cells[:, indices] - cells[:, None])
        return [
            self._paths[indices[rank]]
            for rank in np.argsort(errors.sum(axis=0), kind="stable")
            if errors[:, rank].max() <= FINGERPRINT_TOLERANCE
        ]


def _move_review(run: LabelRun, journal: Journal, orphan: PhotoRecord, target: PhotoRecord) -> bool:
    """Give `target` the mask and verdict of `orphan`. Return False if that is not possible."""
    try:
        content = run.corrections.get_mask_path(orphan).read_bytes()
        rgb = run.read_photo(target)
    except (FileNotFoundError, RunError):
        return False
    if not run.is_same_photo(orphan, rgb, run.photos / target.path):
        return False
    record = replace(
        target,
        corrected=orphan.corrected,
        review_status=orphan.review_status,
        quality=orphan.quality,
        hair_share=orphan.hair_share,
        model_hash=orphan.model_hash,
        model_quality=orphan.model_quality,
        model_mask_digests=[*target.model_mask_digests, *orphan.model_mask_digests],
        mask_digest=orphan.mask_digest,
        history_id=orphan.history_id,
    )
    write_file(run.get_mask_path(record), content, run.temporary_directory)
    record = run.sync_record(record, rgb)
    signatures = run.get_signatures(record.path, record.mask_name, record.file_signature or "")
    journal.commit_results([WorkResult(record, signatures)])
    _delete_absent_record(run, journal, orphan)
    get_set_aside_path(run, orphan, content).unlink(missing_ok=True)
    return True


def _delete_absent_record(run: LabelRun, journal: Journal, orphan: PhotoRecord) -> None:
    record = journal.get_record(orphan.path, include_absent=True)
    if record and record.history_id == orphan.history_id and not journal.get_record(orphan.path):
        run.get_mask_path(record).unlink(missing_ok=True)
        journal.delete_absent_record(orphan.path)
