"""Labelling a directory of photos into a run, incrementally."""

import os
import shutil
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path

from hairnet.core.errors import HairnetError, RunError, require_extra
from hairnet.core.exclusions import RUN_HEADER_FILE
from hairnet.core.filesystem import check_output_directory, lock_directory
from hairnet.data.photo_scan import PathFilter, iter_photo_entries
from hairnet.data.run_header import RunSettings
from hairnet.jobs.driver import process_pending
from hairnet.jobs.executors import Executor, check_worker_count, open_local_executor
from hairnet.jobs.journal import Journal, RecordFilter
from hairnet.jobs.record import get_file_signature
from hairnet.labelling.reconciliation import (
    archive_absent_edits,
    assign_mask_names,
    find_orphans,
    reattach_orphans,
    restore_missing_records,
)
from hairnet.labelling.run_setup import start_run
from hairnet.labelling.table import write_table
from hairnet.labelling.worker import LabelJob
from hairnet.models.backends import check_device
from hairnet.models.registry import ModelName, load_model

_MAX_NAMED_ERRORS = 20


@dataclass(frozen=True)
class LabelSummary:
    """The counts of a run after one call of `label`.

    Attributes:
        photos: The photos in the directory.
        labelled: The photos that this call ran the model on.
        no_face: The photos in which no face was detected.
        failed: The photos that could not be labelled.
        set_aside: The edits that this call moved to `set-aside/`, as their photos were replaced.
        errors: The cause of each of the first failures, by path.
        corrected: The masks that a person has changed.
        reattached: The reviews that this call moved to renamed photos.
        orphaned: The corrections that match no photo.
        unused_files: The edited files in `masks/` that have the name of no photo's mask.
    """

    photos: int
    labelled: int
    no_face: int
    failed: int
    set_aside: int
    errors: dict[str, str]
    corrected: int
    reattached: int
    orphaned: int
    unused_files: int

    def __str__(self) -> str:
        done_count = self.photos - self.labelled - self.failed
        totals = (
            f"{self.photos} photos: {self.labelled} labelled, {done_count} already done, "
            f"{self.failed} failed; {self.no_face} have no face"
        )
        details = (
            (self.corrected, "corrected"),
            (self.reattached, "reviews followed renamed photos"),
            (self.set_aside, "edits of replaced photos moved to set-aside/"),
            (self.orphaned, "corrections match no photo"),
            (self.unused_files, "files in masks/ are not used"),
        )
        return "; ".join([totals, *(f"{count} {text}" for count, text in details if count)])


def label(
    folder: str | os.PathLike[str],
    output: str | os.PathLike[str],
    *,
    model: ModelName = "fast",
    faces: bool = True,
    relabel: bool = False,
    workers: int | None = None,
    engine: str = "local",
    device: str = "cpu",
    progress: bool = False,
    only: PathFilter = None,
) -> LabelSummary:
    """Write the hair mask and the largest face of each photo into a label run.

    A second call resumes, and labels only new, replaced and failed photos. It keeps corrections.

    Args:
        folder: The photo directory, with any subdirectories.
        output: The run's directory.
        model: The name of a shipped segmenter, or a model directory.
        faces: Whether to store each photo's faces.
        relabel: Whether to replace the masks of other models, except those that a person
            corrected or accepted.
        workers: The number of workers. The default is one for each core.
        engine: `local`, or `ray` for a running cluster.
        device: Where the segmenter runs: `cpu`, `cuda` or `cuda:N`.
        progress: Whether to show a progress bar on standard error.
        only: A predicate on each photo's POSIX path from `folder`.
    """
    photo_directory = Path(folder).resolve()
    run_directory = Path(output).resolve()
    if not photo_directory.is_dir():
        raise RunError(f"{folder}: no such folder")
    if engine not in ("local", "ray"):
        raise HairnetError(f"the engine must be local or ray, not {engine!r}")
    check_worker_count(workers)
    check_output_directory(run_directory, photo_directory, RUN_HEADER_FILE, RunError)
    if not any(iter_photo_entries(photo_directory, only)):
        raise RunError(f"{folder} has no photos")
    check_device(device, engine == "local")
    segmenter = load_model(model, "segmenter")
    settings = RunSettings(segmenter.hash, faces, "int8" if device == "cpu" else "float")
    with lock_directory(run_directory, RunError(f"another process is labelling into {output}")):
        run = start_run(
            run_directory, photo_directory, settings, segmenter.config.succeeds, relabel
        )
        shutil.rmtree(run.temporary_directory, ignore_errors=True)
        run.temporary_directory.mkdir()
        job = LabelJob(run, segmenter.folder.resolve(), device, relabel)
        with run.open_journal() as journal:
            summary = _run_job(job, journal, only, _open_executor(engine, workers, job), progress)
        shutil.rmtree(run.temporary_directory, ignore_errors=True)
    return summary


def _run_job(
    job: LabelJob,
    journal: Journal,
    path_filter: PathFilter,
    executor_context: AbstractContextManager[Executor],
    progress: bool,
) -> LabelSummary:
    run = job.run
    photo_count = _scan_photos(job, journal, path_filter)
    labelled_count = 0
    set_aside_paths = []
    for result in process_pending(
        journal, job, executor_context, "Labelling", photo_count, progress
    ):
        labelled_count += result.is_computed
        if result.set_aside_path:
            set_aside_paths.append(result.set_aside_path)
    reattached_count = 0
    if not run.table_path.exists():
        archive_absent_edits(run, journal)
        reattached_count = reattach_orphans(run, journal)
        write_table(run, journal.iter_records())
    status_counts = journal.count_statuses()
    failed_records = journal.query_records(RecordFilter(["error"]), 0, _MAX_NAMED_ERRORS)
    return LabelSummary(
        photos=photo_count,
        labelled=labelled_count,
        no_face=status_counts.get("no_face", 0),
        failed=status_counts.get("error", 0),
        set_aside=sum(path.exists() for path in set_aside_paths),
        errors={record.text: record.error or "" for record in failed_records},
        corrected=journal.count_records(RecordFilter(["corrected"])),
        reattached=reattached_count,
        orphaned=sum(entry.record.corrected for entry in find_orphans(run, journal)),
        unused_files=run.report_unused_mask_files(journal),
    )


def _scan_photos(job: LabelJob, journal: Journal, path_filter: PathFilter) -> int:
    """Find the pending photos, and delete the table if it is outdated. Return the photo count."""
    run = job.run
    journal.disable_write_ahead_log()
    journal.create_review_indexes()
    restore_missing_records(run, journal)
    if job.relabel:
        journal.invalidate_other_models(run.settings.model_hash)
    mask_names = journal.get_mask_names()
    photo_count = journal.scan_files(
        (path, run.get_signatures(path, mask_names.get(path), get_file_signature(entry)))
        for path, entry in iter_photo_entries(run.photos, path_filter)
    )
    if journal.count_pending() or journal.has_presence_changes():
        run.table_path.unlink(missing_ok=True)  # written last, so it marks a finished run
        assign_mask_names(run, journal)
        journal.sync_presence()
    return photo_count


def _open_executor(
    engine: str, workers: int | None, job: LabelJob
) -> AbstractContextManager[Executor]:
    if engine == "local":
        return open_local_executor(workers, job.batch_size)
    require_extra("ray", "ray", "--engine ray")
    from hairnet.labelling.ray_executor import open_ray_executor

    return open_ray_executor(workers, job.device, job.batch_size)
