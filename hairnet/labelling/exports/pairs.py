"""Pairs, as pix2pix reads aligned data: the face on the left, its hair mask on the right."""

import numpy as np

from hairnet.core.errors import HairnetError, RunError
from hairnet.data.label_run import get_record_face
from hairnet.faces.alignment import HEAD_FRAME_SIZE, align_hair_mask, extract_masked_face
from hairnet.imaging.image_io import save_image
from hairnet.imaging.masks import to_uint8
from hairnet.jobs.record import PhotoRecord
from hairnet.labelling.exports.context import ExportContext


def write_pairs(export: ExportContext) -> int:
    """Write a 512×256 PNG under `train/` or `val/` for each photo with a face. Return the count."""
    if export.instances:
        raise HairnetError("pairs show each photo's largest face alone: leave out --instances")
    if not export.run.settings.faces:
        raise RunError(f"{export.run.folder} was labelled with --no-faces, and pairs need faces")
    stems = export.assign_stems()
    with export.create_output_directory() as directory:

        def write_pair(record: PhotoRecord) -> bool:
            if (face := get_record_face(record)) is None:
                return False
            face_image = extract_masked_face(
                export.run.read_photo(record), face.frame, HEAD_FRAME_SIZE
            )
            hair_mask, _ = align_hair_mask(export.run.read_mask(record), face, record.bystanders)
            pair = np.hstack([face_image, np.dstack([to_uint8(hair_mask)] * 3)])
            split = "val" if record.held_out else "train"
            save_image(pair, directory / split / f"{stems[record.path]}.png")
            return True

        return sum(export.map_records(write_pair))
