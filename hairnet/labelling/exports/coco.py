"""COCO: one JSON file, with exact run-length masks."""

import json
import os
from pathlib import Path
from typing import Any

import numpy as np
from pycocotools import mask as coco_mask

from hairnet.core.errors import HairnetError
from hairnet.core.exclusions import is_excluded_directory, mark_generated_directory
from hairnet.core.filesystem import write_file
from hairnet.jobs.record import PhotoRecord
from hairnet.labelling.export_names import make_safe_name
from hairnet.labelling.exports.context import ExportContext
from hairnet.labelling.exports.photo_copies import encode_photo_copy, is_portable_photo
from hairnet.segmentation.instances import HairInstance


def write_coco(export: ExportContext) -> int:
    """Write the JSON file, and upright copies beside it. Return the number of photos.

    Every `file_name` is relative to the photo directory.
    """
    output_path = export.output_path.resolve()
    photo_directory = export.run.photos
    if output_path.suffix.lower() != ".json":
        raise HairnetError(f"{export.output_path}: the name must end in .json")
    if export.run.is_metadata_file(output_path):
        raise HairnetError(f"{export.output_path} is one of the run's own files: choose another -o")
    copy_directory = output_path.with_name(f"{output_path.stem}_upright")
    if copy_directory.is_relative_to(photo_directory):
        copy_directory = copy_directory.with_name(f".{copy_directory.name}")
    owns_copies = not copy_directory.exists() or is_excluded_directory(str(copy_directory))
    stems = export.assign_stems()

    def write_copy(record: PhotoRecord) -> str:
        content, suffix = encode_photo_copy(photo_directory / record.path)
        path = copy_directory / f"{stems[record.path]}{suffix}"
        if owns_copies:
            copy_directory.mkdir(parents=True, exist_ok=True)
            mark_generated_directory(copy_directory)
        elif path.exists() and path.read_bytes() != content:
            raise HairnetError(f"{path} would be overwritten: choose another -o")
        write_file(path, content)
        return Path(os.path.relpath(path, photo_directory)).as_posix()

    def describe_photo(record: PhotoRecord) -> tuple[dict[str, Any], list[dict[str, Any]]]:
        name = record.path
        if make_safe_name(name) != name or not is_portable_photo(photo_directory / name):
            name = write_copy(record)
        image = {"file_name": name, "width": record.width, "height": record.height}
        return image, list(map(_describe_annotation, export.read_annotations(record)))

    images: list[dict[str, Any]] = []
    annotations: list[dict[str, Any]] = []
    for image_id, (image, shapes) in enumerate(export.map_records(describe_photo), 1):
        images.append({"id": image_id, **image})
        for shape in shapes:
            annotations.append({"id": len(annotations) + 1, "image_id": image_id, **shape})
    document = {
        "info": {"description": "Hair masks, model-labelled by Hairnet", **export.run.header},
        "licenses": [],
        "categories": [{"id": 1, "name": "hair", "supercategory": "person"}],
        "images": images,
        "annotations": annotations,
    }
    write_file(output_path, json.dumps(document))
    return len(images)


def _describe_annotation(instance: HairInstance) -> dict[str, Any]:
    """Each full-size mask is released at once, since a crowd has many."""
    left, top, right, bottom = instance.box
    mask = np.zeros(instance.size[::-1], np.uint8, order="F")
    mask[top:bottom, left:right] = instance.cropped_mask
    rle = coco_mask.encode(mask)
    return {
        "category_id": 1,
        "iscrowd": 0,
        "segmentation": rle | {"counts": rle["counts"].decode()},
        "area": int(coco_mask.area(rle)),
        "bbox": coco_mask.toBbox(rle).tolist(),
    }
