"""What the mask editor reads from a label run, and writes to it."""

import os
import threading
from collections.abc import Sequence
from dataclasses import dataclass

from hairnet.core.errors import RunError
from hairnet.core.text import decode_file_name
from hairnet.data.label_run import LabelRun
from hairnet.imaging.image_io import encode_image
from hairnet.imaging.masks import compute_mask_digest
from hairnet.imaging.transforms import limit_image_size
from hairnet.jobs.record import PhotoRecord, ReviewState, ReviewStatus
from hairnet.labelling.run_lengths import compute_run_lengths, expand_run_lengths
from hairnet.labelling.table import refresh_table

PAGE_SIZE = 100
_MAX_IMAGE_SIZE = 8192  # of the displayed photo's longer side; the mask keeps its full size


@dataclass(frozen=True)
class PhotoSummary:
    """A photo in the queue. `id` is its path's bytes in hexadecimal, since any bytes may occur."""

    id: str
    name: str
    state: str
    quality: float


@dataclass(frozen=True)
class QueuePage:
    """`PAGE_SIZE` photos of the `total` that pass the filters, and the run's counts by state."""

    run_name: str
    photos: list[PhotoSummary]
    total: int
    state_counts: dict[ReviewState, int]


@dataclass(frozen=True)
class PhotoVersion:
    """A photo's state, and a digest of its mask that the next change must quote."""

    photo: PhotoSummary
    version: str


@dataclass(frozen=True)
class MaskDocument(PhotoVersion):
    """A mask at the upright photo's size, as the row-major lengths of `compute_run_lengths`."""

    width: int
    height: int
    run_lengths: list[int]


class ReviewSession:
    """The editor's operations on `run`. Any thread may call them."""

    def __init__(self, run: LabelRun) -> None:
        self._run = run
        self._write_lock = threading.Lock()
        self._has_changes = False

    def query_photos(
        self, state: ReviewState | None, max_quality: float, name: str, offset: int
    ) -> QueuePage:
        """Return a page of photos, the worst first.

        Args:
            state: The review state to list, or None for all.
            max_quality: The highest quality to list.
            name: Text that the photo's path must contain.
            offset: The number of matching photos to skip.
        """
        states = (state,) if state else ()
        records = self._run.query_records(
            states, max_quality=max_quality, offset=offset, limit=PAGE_SIZE, path_text=name
        )
        return QueuePage(
            decode_file_name(self._run.folder.resolve().name),
            list(map(_summarise_record, records)),
            self._run.count_records(states, max_quality=max_quality, path_text=name),
            self._run.count_review_states(),
        )

    def encode_photo(self, photo_id: str) -> bytes:
        """Return the upright sRGB photo as a JPEG without metadata."""
        rgb = self._run.read_photo(self._get_record(photo_id))
        return encode_image(limit_image_size(rgb, _MAX_IMAGE_SIZE), ".jpg")

    def read_mask(self, photo_id: str) -> MaskDocument:
        """Return the photo's current mask, edits made with other programs included."""
        record = self._run.refresh_record(self._get_record(photo_id))
        mask = self._run.read_mask(record)
        return MaskDocument(
            _summarise_record(record),
            compute_mask_digest(mask),
            *record.size,
            compute_run_lengths(mask),
        )

    def save_mask(self, photo_id: str, version: str, run_lengths: Sequence[int]) -> PhotoVersion:
        """Store a correction, unless the mask on disk is no longer the one of `version`."""
        with self._write_lock:
            record = self._get_unchanged_record(photo_id, version)
            mask = expand_run_lengths(run_lengths, record.size)
            record = self._run.save_correction(record, mask)
            self._has_changes = True
        return PhotoVersion(_summarise_record(record), compute_mask_digest(mask))

    def set_status(self, photo_id: str, version: str, status: ReviewStatus | None) -> PhotoVersion:
        """Accept or reject the mask of `version`, or withdraw either if `status` is None."""
        with self._write_lock:
            record = self._get_unchanged_record(photo_id, version)
            record = self._run.set_review_status(record, status)
            self._has_changes = True
        return PhotoVersion(_summarise_record(record), version)

    def update_table(self) -> None:
        """Bring the run's Parquet table up to date, if this session has changed the run."""
        with self._write_lock:
            if self._has_changes:
                refresh_table(self._run)

    def _get_record(self, photo_id: str) -> PhotoRecord:
        record = self._run.get_record(os.fsdecode(bytes.fromhex(photo_id)))
        if record is None or record.status == "error":
            raise RunError("the run has no mask for this photo: reload the page")
        return record

    def _get_unchanged_record(self, photo_id: str, version: str) -> PhotoRecord:
        record = self._get_record(photo_id)
        if compute_mask_digest(self._run.read_mask(record)) != version:
            raise RunError(f"another tab or program has changed the mask of {record.text}")
        return record


def _summarise_record(record: PhotoRecord) -> PhotoSummary:
    photo_id = os.fsencode(record.path).hex()
    return PhotoSummary(photo_id, record.text, record.review_state, record.quality or 0.0)
