"""Labelling one chunk of photos: the unit of work of every executor."""

import errno
import threading
from dataclasses import dataclass, replace
from pathlib import Path

import cv2
import numpy as np

from hairnet.core.errors import DataError, PhotoError
from hairnet.core.filesystem import write_file
from hairnet.data.label_run import LabelRun, apply_mask, clear_error, measure_hair
from hairnet.data.photo_identity import compute_file_digest, compute_fingerprint, make_thumbnail
from hairnet.imaging.image_io import ImageArray, read_photo
from hairnet.imaging.masks import FloatArray, compute_mask_digest, encode_mask, has_valid_checksum
from hairnet.imaging.transforms import get_image_size, resize_image
from hairnet.jobs.journal import WorkResult
from hairnet.jobs.record import PhotoRecord, get_file_signature, parse_signature_size
from hairnet.labelling.reconciliation import archive_edit, get_set_aside_path
from hairnet.models.model_set import ModelSet
from hairnet.segmentation.analysis import analyse_photo

_GPU_BATCH_SIZE = 16
_MAX_BATCH_PIXELS = 64 * 10**6  # of the decoded photos that one worker holds for a batch
# These concern one photo's path. Any other error, such as a full disk, stops the run.
_PATH_ERROR_CODES = (errno.ENAMETOOLONG, errno.EISDIR, errno.ENOTDIR, errno.EEXIST, errno.EINVAL)
_PHOTO_FAILURES = (PhotoError, DataError, OSError, MemoryError, cv2.error)
_thread_state = threading.local()


@dataclass(frozen=True)
class LabelJob:
    """The picklable description of the work, for a worker on this machine or another.

    Attributes:
        run: The run to write to.
        model_directory: The segmenter's directory.
        device: Where the segmenter runs.
        relabel: Whether to replace the unverified masks of other models.
    """

    run: LabelRun
    model_directory: Path
    device: str
    relabel: bool

    @property
    def batch_size(self) -> int:
        """The number of photos in one call of the segmenter."""
        return 1 if self.device == "cpu" else _GPU_BATCH_SIZE

    def __call__(self, records: list[PhotoRecord]) -> list[WorkResult]:
        """Label the photos of the stored `records`, with the calling thread's own networks."""
        if getattr(_thread_state, "job", None) != self:
            _thread_state.labeller = _Labeller(self)
            _thread_state.job = self
        labeller: _Labeller = _thread_state.labeller
        return labeller.label_records(records)


@dataclass
class _PhotoTask:
    """The state of one photo on its way through a worker."""

    record: PhotoRecord
    rgb: ImageArray | None = None  # set only while the photo waits for the model
    set_aside_path: Path | None = None
    is_computed: bool = False


class _Labeller:
    def __init__(self, job: LabelJob) -> None:
        self._job = job
        self._run = job.run
        self._models = ModelSet(segmenter_name=job.model_directory, device=job.device, threads=1)

    def label_records(self, records: list[PhotoRecord]) -> list[WorkResult]:
        tasks = [_PhotoTask(record) for record in records]
        batch: list[_PhotoTask] = []
        results = []
        for task in tasks:
            try:
                self._prepare_task(task)
            except _PHOTO_FAILURES as error:
                self._record_failure(task, error)
            if task.rgb is None:
                results.append(self._make_result(task))
            else:
                batch.append(task)
            pixel_count = sum(np.prod(waiting.record.size) for waiting in batch)
            is_full = len(batch) >= self._job.batch_size or pixel_count >= _MAX_BATCH_PIXELS
            if batch and (is_full or task is tasks[-1]):
                results += self._label_batch(batch)
                batch = []
        return results

    def _prepare_task(self, task: _PhotoTask) -> None:
        """Bring `task.record` up to date, and set `task.rgb` if the photo needs the model."""
        run, stored = self._run, task.record
        path = run.photos / stored.path
        # The signature comes first, so that a write during this task makes the photo pending again.
        signature = get_file_signature(path)
        file_digest = compute_file_digest(path)
        is_same_file = file_digest is not None and file_digest == stored.file_digest
        if is_same_file and self._is_current(stored):
            task.record = replace(stored, file_signature=signature)
            return
        rgb = read_photo(path)
        has_identity = stored.fingerprint is not None or stored.pixels_crc is not None
        if has_identity and not is_same_file and not run.is_same_photo(stored, rgb, path):
            task.set_aside_path = self._set_aside_mask(stored)
            stored = PhotoRecord(stored.path, mask_name=stored.mask_name)
        width, height = get_image_size(rgb)
        task.record = replace(
            clear_error(stored, run.settings),
            width=width,
            height=height,
            file_size=parse_signature_size(signature),
            file_signature=signature,
            file_digest=file_digest,
        )
        if stored.quality is not None and run.read_mask_content(stored) is not None:
            task.record = run.sync_record(task.record, rgb)
            if not self._needs_relabel(task.record):
                return
        task.rgb = rgb

    def _is_current(self, record: PhotoRecord) -> bool:
        """Return whether only timestamps have changed, as after a copy."""
        if record.status == "error" or record.history_id or self._needs_relabel(record):
            return False
        if self._run.read_mask_content(record) is None:
            return False
        return compute_mask_digest(self._run.read_mask(record)) == record.mask_digest

    def _needs_relabel(self, record: PhotoRecord) -> bool:
        is_protected = record.corrected or record.is_verified
        is_outdated = record.model_hash != self._run.settings.model_hash
        return self._job.relabel and is_outdated and not is_protected

    def _set_aside_mask(self, record: PhotoRecord) -> Path | None:
        """Remove the mask of a replaced photo. Return where it went, if a person had edited it."""
        run = self._run
        content = run.read_mask_content(record)
        try:
            is_edited = run.is_corrected(record)
        except (PhotoError, DataError):
            is_edited = True
        archive_edit(run, record, is_detached=True)
        set_aside_path = None
        if content and is_edited:
            set_aside_path = get_set_aside_path(run, record, content)
            write_file(set_aside_path, content)
        if content is not None:
            run.get_mask_path(record).unlink()
        return set_aside_path

    def _label_batch(self, tasks: list[_PhotoTask]) -> list[WorkResult]:
        batch_logits: list[FloatArray | None] = [None] * len(tasks)
        if len(tasks) > 1:
            network = self._models.segmenter
            photos = (task.rgb for task in tasks if task.rgb is not None)
            inputs = np.stack([resize_image(rgb, network.input_size) for rgb in photos])
            batch_logits = list(network.run(inputs)[:, 0])
        results = []
        for task, initial_logits in zip(tasks, batch_logits, strict=True):
            try:
                self._label_photo(task, initial_logits)
            except _PHOTO_FAILURES as error:
                self._record_failure(task, error)
            results.append(self._make_result(task))
        return results

    def _label_photo(self, task: _PhotoTask, initial_logits: FloatArray | None) -> None:
        run, rgb, record = self._run, task.rgb, task.record
        assert rgb is not None
        task.rgb = None
        analysis = analyse_photo(rgb, self._models, initial_logits=initial_logits)
        faces = analysis.largest_faces if run.settings.faces else ()
        mask = analysis.segmentation.mask
        digest = compute_mask_digest(mask)
        thumbnail = make_thumbnail(rgb)
        earlier_digests = [value for value in record.model_mask_digests if value != digest]
        has_unseen_file = record.quality is None
        record = replace(
            record,
            face_box=faces[0].box if faces else None,
            anchors=faces[0].anchors.tolist() if faces else None,
            bystanders=[face.box for face in faces[1:]],
            quality=analysis.segmentation.quality,
            corrected=False,
            review_status=None,
            model_hash=run.settings.model_hash,
            model_quality=None,
            model_mask_digests=[*earlier_digests, digest],
            mask_digest=digest,
            fingerprint=record.fingerprint or compute_fingerprint(thumbnail),
            pixels_crc=None,
            mask_crc=record.mask_crc if has_unseen_file else None,
        )
        record = measure_hair(clear_error(record, run.settings), thumbnail, mask)
        content = run.read_mask_content(record)
        if content and not has_valid_checksum(content):
            # The edit has no record, or was saved while the model ran. It is read as any other.
            edited_mask = run.read_mask_file(run.get_mask_path(record), record)
            if compute_mask_digest(edited_mask) != task.record.mask_digest:
                record = measure_hair(apply_mask(record, edited_mask), thumbnail, edited_mask)
        if not record.corrected:
            write_file(run.get_mask_path(record), encode_mask(mask), run.temporary_directory)
        if record.corrected or record.history_id:
            record = run.corrections.append_entry(record, content if record.corrected else None)
        task.record = record
        task.is_computed = True

    def _record_failure(self, task: _PhotoTask, error: BaseException) -> None:
        cause = str(error).removeprefix(f"{self._run.photos / task.record.path}: ")
        if isinstance(error, OSError):
            if error.errno not in _PATH_ERROR_CODES:
                raise error
            cause = f"its mask cannot be written: {error.strerror}"
        elif isinstance(error, MemoryError | cv2.error):
            if isinstance(error, cv2.error) and "alloc" not in cause:
                raise error
            cause = "there is not enough memory for this photo: try --workers 1"
        elif str(self._run.get_mask_path(task.record)) in cause:
            cause = f"its edited mask is unusable: {cause}"
        task.record = replace(task.record, status="error", error=cause)
        task.rgb = None

    def _make_result(self, task: _PhotoTask) -> WorkResult:
        record = task.record
        signatures = self._run.get_signatures(
            record.path, record.mask_name, record.file_signature or ""
        )
        return WorkResult(record, signatures, task.is_computed, task.set_aside_path)
