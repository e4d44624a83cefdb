"""Bringing corrected masks from other tools back into a label run."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from hairnet.core.errors import DataError, HairnetError
from hairnet.core.progress import track_progress
from hairnet.data.label_run import LabelRun
from hairnet.imaging.masks import check_mask_size, read_mask
from hairnet.jobs.record import PhotoRecord
from hairnet.labelling.imports import coco, cvat, label_studio, masks
from hairnet.labelling.imports.annotations import ImageAnnotation, translate_parse_errors
from hairnet.labelling.imports.matching import PhotoMatcher
from hairnet.labelling.table import refresh_table

READERS: dict[str, Callable[[Path, str], Iterable[ImageAnnotation]]] = {
    "coco": coco.read_coco,
    "cvat": cvat.read_cvat,
    "label-studio": label_studio.read_label_studio,
    "masks": masks.read_masks,
}


@dataclass
class ImportSummary:
    """The result of an import.

    Attributes:
        corrected: The number of masks that were replaced.
        unchanged: The number of entries that hold the current mask, or an unedited model mask.
        emptied: The corrected photos whose new mask has no hair.
        skipped: The name and the reason of each entry that was not imported.
    """

    corrected: int = 0
    unchanged: int = 0
    emptied: list[str] = field(default_factory=list)
    skipped: list[dict[str, str]] = field(default_factory=list)

    def __str__(self) -> str:
        return (
            f"{self.corrected} corrected, {self.unchanged} unchanged, {len(self.skipped)} skipped"
        )


def import_annotations(
    run: LabelRun, source: Path, format_name: str, label: str = "hair"
) -> ImportSummary:
    """Save each edited mask of `source` as a correction. A faulty entry does not stop the rest.

    Args:
        run: The label run to correct.
        source: An annotation file, or a directory or ZIP archive that holds some.
        format_name: A key of `READERS`.
        label: The name of the hair class in `source`.
    """
    annotations = _read_source(source, format_name, label)
    records = {record.path: record for record in run.iter_records()}
    matches = PhotoMatcher(list(records)).match_names(
        [annotation.name for annotation in annotations],
        are_mask_files=format_name == "masks",
        default_root="images/" if format_name == "label-studio" else "",
    )
    summary = ImportSummary()
    pairs = zip(annotations, matches, strict=True)
    for annotation, match in track_progress(pairs, "Importing", len(annotations)):
        try:
            if match.path is None:
                raise DataError(match.error)
            _import_mask(run, records[match.path], annotation, summary)
        except HairnetError as error:
            summary.skipped.append({"name": annotation.name, "reason": str(error)})
    if summary.corrected:
        refresh_table(run)
    return summary


def _read_source(source: Path, format_name: str, label: str) -> list[ImageAnnotation]:
    if format_name not in READERS:
        raise HairnetError(f"the format must be one of {', '.join(READERS)}, not {format_name!r}")
    if not source.exists():
        raise DataError(f"{source}: no such file or directory")
    with translate_parse_errors(f"{source} cannot be read as {format_name}"):
        annotations = list(READERS[format_name](source, label))
    if not annotations:
        raise DataError(f"{source} has no annotated image in the {format_name} format")
    return annotations


def _import_mask(
    run: LabelRun, record: PhotoRecord, annotation: ImageAnnotation, summary: ImportSummary
) -> None:
    if record.status == "error":
        raise DataError(f"its photo could not be labelled ({record.error})")
    if annotation.mask_path and annotation.is_white_hair:
        mask = read_mask(annotation.mask_path, check_polarity=False)
        check_mask_size(mask, annotation.mask_path, record.size)
    elif annotation.mask_path:
        mask = run.read_mask_file(annotation.mask_path, record)
    else:
        mask = annotation.decode_mask(record.size)
    # An unedited mask from an old export must not replace a newer correction or model's mask.
    if run.is_model_mask(record, mask) or np.array_equal(mask, run.read_mask(record)):
        summary.unchanged += 1
        return
    run.save_correction(record, mask)
    summary.corrected += 1
    if not mask.any():
        summary.emptied.append(record.text)
