"""The SQLite journal of a run or gallery: one row for each finished photo, safe against a kill."""

import itertools
import json
import os
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from hairnet.core.errors import RunError
from hairnet.jobs.record import PhotoRecord, ReviewState

JOURNAL_FILE = "journal.sqlite"
# `stamps` holds the signatures of the files that the record describes. A photo that has left its
# directory keeps its row, with `present` = 0.
_SCHEMA = """
PRAGMA synchronous = NORMAL;
PRAGMA temp_store = FILE;
CREATE TABLE IF NOT EXISTS photos (
    path BLOB PRIMARY KEY, stamps TEXT, present INTEGER, status TEXT, quality REAL, record TEXT
);
CREATE TEMP TABLE scanned (path BLOB PRIMARY KEY, stamps TEXT) WITHOUT ROWID;
"""
_REVIEW_STATE = """(CASE
    WHEN status = 'error' THEN 'error'
    WHEN json_extract(record, '$.review_status') = 'rejected' THEN 'rejected'
    WHEN json_extract(record, '$.corrected') THEN 'corrected'
    ELSE coalesce(json_extract(record, '$.review_status'), 'unreviewed')
END)"""
_HISTORY_ID = "json_extract(record, '$.history_id')"
_MASK_NAME = "json_extract(record, '$.mask_name')"
_REVIEW_INDEXES = f"""
CREATE INDEX IF NOT EXISTS by_quality ON photos (present, quality, path, status);
CREATE INDEX IF NOT EXISTS by_state ON photos (present, {_REVIEW_STATE}, quality, path);
CREATE INDEX IF NOT EXISTS by_history ON photos ({_HISTORY_ID}) WHERE {_HISTORY_ID} IS NOT NULL;
CREATE INDEX IF NOT EXISTS by_mask_name ON photos ({_MASK_NAME}) WHERE {_MASK_NAME} IS NOT NULL;
"""
_PENDING = """FROM scanned LEFT JOIN photos USING (path)
WHERE (photos.stamps IS NOT scanned.stamps OR status = 'error')"""
_PRESENCE_CHANGED = "present != (path IN (SELECT path FROM scanned))"
_PAGE_SIZE = 512
_LOCK_TIMEOUT_SECONDS = 60


class WorkResult(NamedTuple):
    """The outcome of one photo.

    Attributes:
        record: The photo's new record.
        signatures: Those of the files that `record` describes. "" makes the photo pending.
        is_computed: False if the stored result was only verified or updated, with no inference.
        set_aside_path: Where the edited mask of a replaced photo was moved.
    """

    record: PhotoRecord
    signatures: str
    is_computed: bool = False
    set_aside_path: Path | None = None


@dataclass(frozen=True)
class RecordFilter:
    """A condition on present photos.

    Attributes:
        states: The review states to include. Empty includes all but `error`.
        min_quality: The lowest quality to include. It does not apply to failed photos.
        max_quality: The highest quality to include. It does not apply to failed photos.
        path_text: A substring of the path, matched without ASCII case.
    """

    states: Sequence[ReviewState] = ()
    min_quality: float = 0
    max_quality: float = 1
    path_text: str = ""

    def build_condition(self) -> tuple[str, list[Any]]:
        """Return an SQL condition and its parameters."""
        conditions = ["present = 1"]
        parameters: list[Any] = list(self.states)
        if self.states:
            conditions.append(f"{_REVIEW_STATE} IN ({', '.join('?' for _ in self.states)})")
        else:
            conditions.append("status != 'error'")
        if self.min_quality > 0 or self.max_quality < 1:
            in_range = "quality BETWEEN ? AND ?"
            conditions.append(
                f"({in_range} OR status = 'error')" if "error" in self.states else in_range
            )
            parameters += [self.min_quality, self.max_quality]
        if self.path_text:
            conditions.append("instr(lower(CAST(path AS TEXT)), lower(CAST(? AS TEXT)))")
            parameters.append(os.fsencode(self.path_text))
        return " AND ".join(conditions), parameters


class Journal:
    """The journal's queries. Iterators fetch a page at a time, and hold no lock between pages."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection

    def disable_write_ahead_log(self) -> None:
        """Use a rollback journal. WAL needs shared memory, which network file systems lack."""
        self._connection.execute("PRAGMA journal_mode = DELETE")

    def create_review_indexes(self) -> None:
        """Create the indexes that a label run's queries use."""
        self._connection.executescript(_REVIEW_INDEXES)

    def scan_files(self, photos: Iterable[tuple[str, str]]) -> int:
        """Store the (path, signatures) pairs of the photos now on disk, and return their count."""
        rows = ((os.fsencode(path), signatures) for path, signatures in photos)
        with self._connection:
            return self._connection.executemany("INSERT INTO scanned VALUES (?, ?)", rows).rowcount

    def count_pending(self) -> int:
        """Return how many scanned photos are new, changed or failed."""
        return int(self._fetch_rows(f"SELECT count(*) {_PENDING}")[0][0])

    def has_presence_changes(self) -> bool:
        """Return whether the scan shows that a photo has left or come back."""
        return bool(self._fetch_rows(f"SELECT 1 FROM photos WHERE {_PRESENCE_CHANGED} LIMIT 1"))

    def sync_presence(self) -> None:
        """Mark the scanned photos as present, and all others as absent."""
        self._update_rows(f"UPDATE photos SET present = NOT present WHERE {_PRESENCE_CHANGED}")

    def invalidate_other_models(self, model_hash: str) -> None:
        """Make each photo pending whose mask is not from the model `model_hash`, nor verified."""
        self._update_rows(
            f"""UPDATE photos SET stamps = '' WHERE json_extract(record, '$.model_hash') IS NOT ?
            AND {_REVIEW_STATE} IN ('unreviewed', 'rejected')""",
            model_hash,
        )

    def set_missing_model_hashes(self, model_hash: str) -> None:
        """Attribute every record that names no model to the model `model_hash`."""
        self._update_rows(
            "UPDATE photos SET record = json_insert(record, '$.model_hash', ?)", model_hash
        )

    def commit_results(self, results: Iterable[WorkResult], present: bool = True) -> None:
        """Store `results` in one transaction. `present` is whether their photos are on disk."""
        rows = (
            (
                os.fsencode(record.path),
                signatures,
                present,
                record.status,
                None if record.status == "error" else record.quality,
                json.dumps(record.to_dict()),
            )
            for record, signatures, *_ in results
        )
        with self._connection:
            self._connection.executemany("REPLACE INTO photos VALUES (?, ?, ?, ?, ?, ?)", rows)

    def delete_absent_record(self, path: str) -> bool:
        """Delete the row of the photo at `path` if it is absent. Return whether there was one."""
        query = "DELETE FROM photos WHERE path = ? AND NOT present"
        return self._update_rows(query, os.fsencode(path)) > 0

    def get_record(self, path: str, include_absent: bool = False) -> PhotoRecord | None:
        """Return the record of the photo at the relative `path`, or None."""
        query = "SELECT record FROM photos WHERE path = ? AND (present OR ?)"
        rows = self._fetch_rows(query, os.fsencode(path), include_absent)
        return _parse_record(rows[0][0]) if rows else None

    def iter_pending(self) -> Iterator[PhotoRecord]:
        """Yield the stored record, or a blank one, of each new, changed or failed photo."""
        for path, stored in self._iter_pages(f"SELECT path, record {_PENDING}"):
            yield _parse_record(stored) if stored else PhotoRecord(os.fsdecode(path))

    def iter_records(
        self, excluded_statuses: Sequence[str] = (), present: bool = True
    ) -> Iterator[PhotoRecord]:
        """Yield the records of present photos by path, or of absent ones if not `present`."""
        # The unary plus keeps SQLite on the primary key, which gives the order.
        conditions = ["+present = ?", *("status != ?" for _ in excluded_statuses)]
        query = f"SELECT path, record FROM photos WHERE {' AND '.join(conditions)}"
        for _, stored in self._iter_pages(query, present, *excluded_statuses):
            yield _parse_record(stored)

    def query_records(self, condition: RecordFilter, offset: int, limit: int) -> list[PhotoRecord]:
        """Return `limit` matching records from `offset`, ordered by quality and then by path."""
        where, parameters = condition.build_condition()
        rows = self._fetch_rows(
            f"""SELECT record FROM photos WHERE rowid IN (
                SELECT rowid FROM photos WHERE {where} ORDER BY quality, path LIMIT ? OFFSET ?
            ) ORDER BY quality, path""",
            *parameters,
            limit,
            offset,
        )
        return [_parse_record(stored) for (stored,) in rows]

    def count_records(self, condition: RecordFilter) -> int:
        """Return how many records match `condition`."""
        where, parameters = condition.build_condition()
        return int(
            self._fetch_rows(f"SELECT count(*) FROM photos WHERE {where}", *parameters)[0][0]
        )

    def count_statuses(self) -> dict[str, int]:
        """Return how many present photos have each status."""
        return dict(
            self._fetch_rows("SELECT status, count(*) FROM photos WHERE present = 1 GROUP BY 1")
        )

    def get_history_ids(self) -> dict[str, bool]:
        """Map each `history_id` in the journal to whether a photo that has it is present."""
        rows = self._fetch_rows(
            f"""SELECT {_HISTORY_ID}, max(present) FROM photos
            WHERE {_HISTORY_ID} IS NOT NULL GROUP BY 1"""
        )
        return {history_id: bool(present) for history_id, present in rows}

    def get_mask_names(self) -> dict[str, str]:
        """Map the path of each photo that has a `mask_name` to that name."""
        rows = self._fetch_rows(f"SELECT record FROM photos WHERE {_MASK_NAME} IS NOT NULL")
        records = (_parse_record(stored) for (stored,) in rows)
        return {record.path: record.mask_name or "" for record in records}

    def find_path_collisions(self, make_key: Callable[[str], str]) -> list[list[str]]:
        """Return the groups of scanned or stored paths for which `make_key` gives one value."""
        self._connection.create_function(
            "make_key", 1, lambda path: os.fsencode(make_key(os.fsdecode(path)))
        )
        rows = self._fetch_rows(
            """SELECT group_concat(hex(path)) FROM
            (SELECT path FROM scanned UNION SELECT path FROM photos)
            GROUP BY make_key(path) HAVING count(*) > 1"""
        )
        return [
            sorted(os.fsdecode(bytes.fromhex(path)) for path in paths.split(","))
            for (paths,) in rows
        ]

    def _fetch_rows(self, query: str, *parameters: Any) -> list[Any]:
        return self._connection.execute(query, parameters).fetchall()

    def _update_rows(self, query: str, *parameters: Any) -> int:
        with self._connection:
            return self._connection.execute(query, parameters).rowcount

    def _iter_pages(self, query: str, *parameters: Any) -> Iterator[Any]:
        """Paginate by key a `query` that ends in a WHERE clause and selects `path` first."""
        query += f" AND path > ? ORDER BY path LIMIT {_PAGE_SIZE}"
        last_path = b""
        while page := self._fetch_rows(query, *parameters, last_path):
            yield from page
            last_path = page[-1][0]


@contextmanager
def open_journal(path: Path) -> Iterator[Journal]:
    """Open or create the journal at `path`. Its failures, such as a full disk, raise `RunError`."""
    try:
        with closing(sqlite3.connect(path, _LOCK_TIMEOUT_SECONDS)) as connection:
            connection.executescript(_SCHEMA)
            yield Journal(connection)
    except sqlite3.DatabaseError as error:
        # Invalid JSON or UTF-8 in a row is an OperationalError too, with a generic code or none.
        error_code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR)
        if isinstance(error, sqlite3.OperationalError) and error_code != sqlite3.SQLITE_ERROR:
            raise RunError(f"{path}: {error}; fix that, and the same command resumes") from None
        cause = "".join(itertools.takewhile(str.isprintable, str(error)[:60]))
        raise RunError(
            f"{path} is damaged ({cause}): delete it, and run hairnet label or index again"
        ) from None


def _parse_record(stored: str) -> PhotoRecord:
    try:
        return PhotoRecord(**json.loads(stored))
    except (ValueError, TypeError):
        raise sqlite3.DatabaseError("a row is not a valid record") from None
