"""Creating a label run, or checking that a stored one may continue."""

from collections.abc import Sequence
from pathlib import Path

from hairnet.core.errors import RunError
from hairnet.core.exclusions import RUN_HEADER_FILE
from hairnet.data.label_run import LabelRun
from hairnet.data.run_header import (
    RunHeader,
    RunSettings,
    compute_photo_coverage,
    locate_photo_directory,
    read_run_header,
    write_run_header,
)


def start_run(
    run_directory: Path,
    photo_directory: Path,
    settings: RunSettings,
    predecessor_hashes: Sequence[str],
    relabel: bool,
) -> LabelRun:
    """Create the run in `run_directory`, or continue it. The caller holds its lock.

    Args:
        run_directory: The absolute path of the run.
        photo_directory: The absolute path of the photos.
        settings: The settings of this call.
        predecessor_hashes: The hashes of the same shipped model in earlier releases. A run of one
            of those continues, and keeps its masks.
        relabel: Whether the run may change to any other model.
    """
    earlier_models: tuple[str, ...] = ()
    if (run_directory / RUN_HEADER_FILE).exists():
        stored = read_run_header(run_directory)
        _check_settings(run_directory, stored.settings, settings, predecessor_hashes, relabel)
        _check_photo_directory(run_directory, stored, photo_directory)
        stored_run = LabelRun(run_directory, photo_directory, stored)
        with stored_run.open_journal() as journal:
            stored_run.upgrade_format(journal)
        hashes = dict.fromkeys([*stored.earlier_models, stored.settings.model_hash])
        earlier_models = tuple(value for value in hashes if value != settings.model_hash)
    header = RunHeader(settings, (photo_directory, photo_directory), earlier_models)
    write_run_header(run_directory, header, photo_directory)
    return LabelRun(run_directory, photo_directory, header)


def _check_settings(
    run_directory: Path,
    stored: RunSettings,
    requested: RunSettings,
    predecessor_hashes: Sequence[str],
    relabel: bool,
) -> None:
    changes_model = stored.model_hash != requested.model_hash
    if changes_model and not relabel and stored.model_hash not in predecessor_hashes:
        raise RunError(
            f"{run_directory} was labelled with another model ({stored.model_hash[:12]}, not "
            f"{requested.model_hash[:12]}): give that --model, or add --relabel to replace the "
            "masks that nobody has corrected or accepted"
        )
    if stored.faces != requested.faces:
        setting = "with faces" if stored.faces else "with --no-faces"
    elif stored.precision != requested.precision and not (relabel and changes_model):
        setting = f"with another --device ({stored.precision} weights)"
    else:
        return
    raise RunError(f"{run_directory} was labelled {setting}: keep to that, or give -o a new folder")


def _check_photo_directory(run_directory: Path, stored: RunHeader, requested: Path) -> None:
    """Refuse another collection while the run's own exists. A copy of the run's own is accepted."""
    current = locate_photo_directory(run_directory, stored)
    if requested in stored.photo_directories or not current.is_dir():
        return
    if compute_photo_coverage(run_directory, current) == 0:
        return
    if (compute_photo_coverage(run_directory, requested) or 0) < 0.75:
        raise RunError(
            f"{run_directory} was labelled from the photos in {current}: keep to that, or give -o "
            "a new folder"
        )
