"""What all exports share: the selected photos, their annotations and the output directory."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

import cv2
import numpy as np

from hairnet.core.concurrency import map_in_threads
from hairnet.core.errors import HairnetError
from hairnet.core.exclusions import mark_generated_directory
from hairnet.core.filesystem import PARTIAL_PREFIX, write_atomically
from hairnet.core.progress import track_progress
from hairnet.data.label_run import LabelRun
from hairnet.faces.detector import FaceList
from hairnet.jobs.record import PhotoRecord
from hairnet.labelling.export_names import NameLayout, assign_export_stems
from hairnet.labelling.exports.photo_copies import encode_photo_copy
from hairnet.models.model_set import ModelSet
from hairnet.segmentation.instances import HairInstance, split_hair_instances

T = TypeVar("T")
_WINDOWS_METADATA_FILES = ("thumbs.db", "desktop.ini")


@dataclass(frozen=True)
class ExportContext:
    """One export.

    Attributes:
        run: The label run.
        records: The photos to export.
        output_path: The file or directory to write.
        instances: Whether each person gets an annotation, instead of each photo.
        models: The networks that find the faces for `instances`.
    """

    run: LabelRun
    records: list[PhotoRecord]
    output_path: Path
    instances: bool = False
    models: ModelSet = field(default_factory=ModelSet)

    def map_records(self, function: Callable[[PhotoRecord], T]) -> Iterator[T]:
        """Yield `function(record)` for every photo, in order."""
        results = map_in_threads(function, self.records)
        return track_progress(results, "Exporting", len(self.records))

    def assign_stems(self, layout: NameLayout = "nested") -> dict[str, str]:
        """Map the path of every photo in the run to its stem, so that no filter changes a name."""
        return assign_export_stems([record.path for record in self.run.iter_records()], layout)

    def read_annotations(self, record: PhotoRecord) -> tuple[HairInstance, ...]:
        """Return a partition of the photo's mask, which is empty if the mask is."""
        mask = self.run.read_mask(record)
        left, top, width, height = cv2.boundingRect(mask.view(np.uint8))
        if not width:
            return ()
        if self.instances:
            rgb = self.run.read_photo(record)
            return split_hair_instances(rgb, mask, FaceList(rgb, self.models).faces, self.models)
        right, bottom = left + width, top + height
        cropped_mask = mask[top:bottom, left:right]
        return (HairInstance((left, top, right, bottom), None, cropped_mask, record.size, 0),)

    def copy_photo(self, record: PhotoRecord, directory: Path, stem: str) -> str:
        """Write an upright copy without metadata, and return its path relative to `directory`."""
        content, suffix = encode_photo_copy(self.run.photos / record.path)
        path = directory / f"{stem}{suffix}"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
        return f"{stem}{suffix}"

    @contextmanager
    def create_output_directory(self) -> Iterator[Path]:
        """Yield a staging directory whose content appears at `output_path` if the block succeeds.

        An existing directory is filled, not replaced: it may hold hidden files, or be the
        working directory or a mount point.
        """
        output_directory = self.output_path.resolve()
        if not output_directory.exists():
            with write_atomically(output_directory) as staging_directory:
                staging_directory.mkdir()
                mark_generated_directory(staging_directory)
                yield staging_directory
            return
        if output_directory.is_file() or not all(map(_is_hidden, output_directory.iterdir())):
            raise HairnetError(f"{self.output_path} is not empty: give -o a new directory")
        with TemporaryDirectory(prefix=PARTIAL_PREFIX, dir=output_directory) as staging_name:
            yield Path(staging_name)
            mark_generated_directory(output_directory)
            for path in list(Path(staging_name).iterdir()):
                path.rename(output_directory / path.name)


def _is_hidden(path: Path) -> bool:
    return path.name.startswith(".") or path.name.lower() in _WINDOWS_METADATA_FILES
