"""Reading CVAT for images 1.1: masks and polygons."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from xml.etree.ElementTree import Element, fromstring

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
from hairnet.labelling.run_lengths import expand_run_lengths


def read_cvat(source: Path, label: str) -> Iterator[ImageAnnotation]:
    """Yield each image of `source`, with its shapes named `label`. Frame ids are not used."""
    for root in map(fromstring, iter_documents(source, ".xml")):
        if root.find("track") is not None:
            raise ValueError('it has tracks; export it as "CVAT for images 1.1"')
        labels = [name.text or "" for name in root.iterfind("meta//label/name")]
        labels += (shape.attrib["label"] for shape in root.iterfind("image/*[@label]"))
        check_label_exists(label, labels)
        for image in root.iterfind("image"):
            yield ImageAnnotation(
                image.attrib["name"],
                (int(image.attrib["width"]), int(image.attrib["height"])),
                [
                    partial(_decode_shape, shape)
                    for shape in image
                    if shape.tag != "tag" and is_same_label(shape.get("label", ""), label)
                ],
            )


def _decode_shape(shape: Element, size: Size) -> Mask:
    if shape.tag == "polygon":
        coordinates = shape.attrib["points"].replace(";", ",").split(",")
        return rasterise_polygon(list(map(float, coordinates)), size)
    if shape.tag != "mask":
        raise DataError(f"a shape is a <{shape.tag}>, but only masks and polygons can be imported")
    left, top, width, height = (
        int(float(shape.attrib[key])) for key in ("left", "top", "width", "height")
    )
    if min(left, top, width, height) < 0 or left + width > size[0] or top + height > size[1]:
        raise DataError(f"a mask's box {(left, top, width, height)} is outside the photo")
    lengths = list(map(int, shape.attrib["rle"].split(",")))
    mask = np.zeros(size[::-1], bool)
    mask[top : top + height, left : left + width] = expand_run_lengths(lengths, (width, height))
    return mask
