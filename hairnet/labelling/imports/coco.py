"""Reading COCO instance annotations: polygons, and compressed or uncompressed RLE."""

import json
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from hairnet.core.errors import DataError
from hairnet.imaging.masks import Mask
from hairnet.imaging.transforms import Size
from hairnet.labelling.imports.annotations import (
    ImageAnnotation,
    check_label_exists,
    is_same_label,
    iter_documents,
    rasterise_polygon,
)
from hairnet.labelling.run_lengths import decode_coco_counts, expand_run_lengths


def read_coco(source: Path, label: str) -> Iterator[ImageAnnotation]:
    """Yield each image of `source`, with its annotations of the category named `label`."""
    for document in map(json.loads, iter_documents(source, ".json")):
        images = {str(image["id"]): _parse_image(image) for image in document["images"]}
        if len(images) < len(document["images"]):
            raise ValueError("two images have the same id")
        labels = {str(category["id"]): category["name"] for category in document["categories"]}
        check_label_exists(label, labels.values())
        for annotation in document["annotations"]:
            if is_same_label(labels[str(annotation["category_id"])], label):
                decoder = partial(_decode_segmentation, annotation.get("segmentation"))
                images[str(annotation["image_id"])].shapes.append(decoder)
        yield from images.values()


def _parse_image(image: dict[str, Any]) -> ImageAnnotation:
    width, height = image.get("width"), image.get("height")
    size = (int(width), int(height)) if width and height else None
    return ImageAnnotation(str(image["file_name"]), size)


def _decode_segmentation(segmentation: Any, size: Size) -> Mask:
    if not segmentation:
        raise DataError("an annotation has a box but no segmentation")
    if isinstance(segmentation, list):
        mask = np.zeros(size[::-1], bool)
        for polygon in segmentation:
            mask |= rasterise_polygon(polygon, size)
        return mask
    height, width = segmentation["size"]
    if (width, height) != size:
        raise DataError(f"an RLE's size is {(width, height)}, but its photo's is {size}")
    counts = segmentation["counts"]
    lengths = decode_coco_counts(counts) if isinstance(counts, str) else counts
    return expand_run_lengths(lengths, (height, width)).T  # COCO's order is column-major
