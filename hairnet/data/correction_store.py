"""A run's append-only history of corrections and verdicts, which does not depend on its journal.

Each reviewed photo has one directory. `000001.json` and its successors hold the photo's record
after each change, and `<mask_digest>.png` holds each mask that a record names.
"""

import hashlib
import json
import os
import re
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from hairnet.core.errors import RunError
from hairnet.core.filesystem import write_file
from hairnet.jobs.record import PhotoRecord


class HistoryEntry(NamedTuple):
    """One state of a reviewed photo.

    Attributes:
        record: The photo's record.
        saved_at: The UTC time, in ISO 8601.
        is_detached: Whether another photo has taken `record.path`.
    """

    record: PhotoRecord
    saved_at: str
    is_detached: bool


@dataclass(frozen=True)
class CorrectionStore:
    """The histories under `directory`."""

    directory: Path

    def list_history_ids(self) -> list[str]:
        """Return the name of every history."""
        names = os.listdir(self.directory) if self.directory.is_dir() else []
        return sorted(name for name in names if not name.startswith("."))

    def get_mask_path(self, record: PhotoRecord) -> Path:
        """Return the path of the stored copy of the mask that `record` describes."""
        return self.directory / _get_history_id(record) / f"{record.mask_digest}.png"

    def read_latest_entry(self, history_id: str) -> HistoryEntry | None:
        """Return the last entry of the history `history_id`, or None if it has none."""
        paths = self._list_entry_paths(history_id)
        if not paths:
            return None
        try:
            entry = json.loads(paths[-1].read_bytes())
            return HistoryEntry(
                PhotoRecord(**entry["record"]), entry["saved_at"], entry["detached"]
            )
        except (ValueError, KeyError, TypeError):
            raise RunError(f"{paths[-1]} is damaged: delete it, and run label again") from None

    def append_entry(
        self, record: PhotoRecord, content: bytes | None, is_detached: bool = False
    ) -> PhotoRecord:
        """Add `record` to its history, unless it repeats the last entry.

        Args:
            record: The photo's new state.
            content: The file of the mask that `record` describes, or None if there is none to add.
            is_detached: Whether another photo has taken `record.path`.

        Returns:
            `record` with its `history_id` set.
        """
        history_id = _get_history_id(record)
        record = replace(record, history_id=history_id)
        if content is not None and not self.get_mask_path(record).exists():
            write_file(self.get_mask_path(record), content)
        latest = self.read_latest_entry(history_id)
        is_unchanged = latest and _get_review_key(latest.record) == _get_review_key(record)
        if not (latest and is_unchanged and latest.is_detached == is_detached):
            paths = self._list_entry_paths(history_id)
            sequence_number = int(paths[-1].stem) + 1 if paths else 1
            entry = {
                "saved_at": datetime.now(UTC).isoformat(),
                "detached": is_detached,
                "record": record.to_dict(),
            }
            path = self.directory / history_id / f"{sequence_number:06}.json"
            write_file(path, json.dumps(entry) + "\n")
        return record

    def save_unreadable_mask(self, record: PhotoRecord, content: bytes) -> None:
        """Keep the `content` of an edited file that is not a usable mask of `record`."""
        name = f"unreadable-{hashlib.sha256(content).hexdigest()[:16]}.png"
        write_file(self.directory / _get_history_id(record) / name, content)

    def _list_entry_paths(self, history_id: str) -> list[Path]:
        return sorted((self.directory / history_id).glob(f"{'[0-9]' * 6}.json"))


def _get_history_id(record: PhotoRecord) -> str:
    """A new ID is deterministic, so that work that is repeated after a kill finds its history."""
    if record.history_id:
        return record.history_id
    key = os.fsencode(f"{record.path}\0{record.fingerprint or record.pixels_crc}")
    name = re.sub(r"[^\w-]", "_", PurePosixPath(record.text).name)[:40]
    return f"{name}-{hashlib.sha256(key).hexdigest()[:12]}"


def _get_review_key(record: PhotoRecord) -> tuple[object, ...]:
    return (
        record.path,
        record.mask_name,
        record.file_digest,
        record.mask_digest,
        record.corrected,
        record.review_status,
    )
