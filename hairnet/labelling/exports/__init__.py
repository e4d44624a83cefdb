"""Writing a label run in other tools' formats."""

from collections.abc import Callable
from pathlib import Path

from hairnet.core.errors import HairnetError, RunError
from hairnet.data.label_run import LabelRun
from hairnet.labelling.exports import coco, cvat, label_studio, masks, pairs, yolo
from hairnet.labelling.exports.context import ExportContext

WRITERS: dict[str, Callable[[ExportContext], int]] = {
    "coco": coco.write_coco,
    "yolo": yolo.write_yolo,
    "masks": masks.write_masks,
    "pairs": pairs.write_pairs,
    "cvat": cvat.write_cvat,
    "label-studio": label_studio.write_label_studio,
}


def export_run(
    run: LabelRun,
    format_name: str,
    output_path: Path,
    *,
    min_quality: float = 0,
    max_quality: float = 1,
    corrected_only: bool = False,
    worst_count: int | None = None,
    instances: bool = False,
) -> int:
    """Write a run's current masks, corrections included and rejected photos left out.

    Args:
        run: A finished label run.
        format_name: A key of `WRITERS`.
        output_path: A `.json` file for `coco`, and otherwise a new or empty directory.
        min_quality: Leave out masks of lower quality, unless they are corrected or accepted.
        max_quality: Leave out masks of higher quality.
        corrected_only: Leave out masks that no person has edited.
        worst_count: Keep only this many unreviewed masks, those of the lowest quality.
        instances: Write one annotation for each person, instead of one for each photo.

    Returns:
        The number of exported photos.
    """
    if format_name not in WRITERS:
        raise HairnetError(f"the format must be one of {', '.join(WRITERS)}, not {format_name!r}")
    if not run.table_path.exists():
        raise RunError(f"{run.folder} is not finished: run hairnet label again")
    records = list(run.iter_labelled_records(min_quality, max_quality, corrected_only))
    if worst_count is not None:
        unreviewed = (record for record in records if not record.is_verified)
        records = sorted(unreviewed, key=lambda record: record.quality or 0)[:worst_count]
    if not records:
        kind = "corrected mask" if corrected_only else "unreviewed mask" if worst_count else "mask"
        raise RunError(
            f"{run.folder} has no {kind} with a quality from {min_quality:g} to {max_quality:g}"
        )
    return WRITERS[format_name](ExportContext(run, records, output_path, instances))
