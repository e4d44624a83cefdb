"""Plain files: `images/a.jpg` and `masks/a.png`."""

import numpy as np
from PIL import Image

from hairnet.core.exclusions import mark_generated_directory
from hairnet.imaging.image_io import save_image
from hairnet.imaging.masks import to_uint8
from hairnet.jobs.record import PhotoRecord
from hairnet.labelling.exports.context import ExportContext


def write_masks(export: ExportContext) -> int:
    """Write each photo and its mask of 0 and 255. Return the number of photos.

    With `export.instances`, `instances/a.png` is a 16-bit map: 0 for the background, and from 1
    for each person.
    """
    stems = export.assign_stems()
    with export.create_output_directory() as directory:

        def write_photo(record: PhotoRecord) -> None:
            stem = stems[record.path]
            export.copy_photo(record, directory / "images", stem)
            labels = np.zeros(record.size[::-1], np.uint16)
            for label, instance in enumerate(export.read_annotations(record), 1):
                left, top, right, bottom = instance.box
                labels[top:bottom, left:right][instance.cropped_mask] = label
            save_image(to_uint8(labels > 0), directory / "masks" / f"{stem}.png")
            if export.instances:
                save_image(Image.fromarray(labels), directory / "instances" / f"{stem}.png")

        if export.instances:
            (directory / "instances").mkdir()
            mark_generated_directory(directory / "instances")  # `finetune` must not read them
        return len(list(export.map_records(write_photo)))
