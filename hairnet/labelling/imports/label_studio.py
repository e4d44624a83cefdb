"""Reading Label Studio's JSON export: brushes and polygons."""

import json
from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import parse_qs, unquote, urlsplit

import numpy as np

from hairnet.core.errors import DataError
from hairnet.imaging.image_io import IMAGE_SUFFIXES
from hairnet.imaging.masks import Mask
from hairnet.imaging.transforms import Size
from hairnet.labelling.exports.label_studio import MODEL_VERSION_PREFIX
from hairnet.labelling.imports.annotations import (
    ImageAnnotation,
    check_label_exists,
    is_same_label,
    iter_documents,
    rasterise_polygon,
)
from hairnet.labelling.run_lengths import decode_brush_rle

_ATTRIBUTE_TYPES = ("labels", "choices", "textarea", "rating", "number", "taxonomy")


def read_label_studio(source: Path, label: str) -> Iterator[ImageAnnotation]:
    """Yield each annotated task of `source`, with its regions that are `label` or unlabelled."""
    source_labels: set[str] = set()
    for document in map(json.loads, iter_documents(source, ".json")):
        for task in document if isinstance(document, list) else [document]:
            if "data" not in task:
                raise ValueError('a task has no "data"; export as JSON, not JSON-MIN')
            if (results := _select_results(task)) is None:
                continue
            image = ImageAnnotation(_parse_image_name(task["data"]))
            for region, labels in _iter_regions(results):
                source_labels.update(labels)
                if not labels or any(is_same_label(name, label) for name in labels):
                    image.size = int(region["original_width"]), int(region["original_height"])
                    image.shapes.append(partial(_decode_region, region))
            yield image
    check_label_exists(label, source_labels)


def _select_results(task: dict[str, Any]) -> list[dict[str, Any]] | None:
    """Return the ground truth or else the latest annotation, or else the exported prediction."""
    candidates = task.get("annotations") or [
        prediction
        for prediction in task.get("predictions", ())
        if isinstance(prediction, dict)
        and str(prediction.get("model_version")).startswith(MODEL_VERSION_PREFIX)
    ]
    selected = max(
        (candidate for candidate in reversed(candidates) if not candidate.get("was_cancelled")),
        key=lambda item: (bool(item.get("ground_truth")), item.get("updated_at") or ""),
        default=None,
    )
    return None if selected is None else list(selected["result"])


def _iter_regions(results: list[dict[str, Any]]) -> Iterator[tuple[dict[str, Any], list[str]]]:
    """Yield each geometric result with its labels. A separate `labels` result shares its id."""
    separate_labels: dict[str | None, list[str]] = defaultdict(list)
    for result in results:
        if result["type"] == "labels":
            separate_labels[result.get("id")] += result["value"]["labels"]
    for result in results:
        result_type = result["type"].lower()
        is_geometric = result_type not in _ATTRIBUTE_TYPES or "rle" in result["value"]
        if "original_width" in result and is_geometric:
            labels = result["value"].get(result_type, []) if result_type.endswith("labels") else []
            yield result, labels or separate_labels[result.get("id")]


def _parse_image_name(data: dict[str, Any]) -> str:
    """Return the path in a task's image URL, without the prefix that an upload is given."""
    urls = (value for value in data.values() if str(value).lower().endswith(IMAGE_SUFFIXES))
    url = urlsplit(data.get("image") or next(urls, ""))
    if url.path.endswith("/local-files/"):
        return parse_qs(url.query.replace("+", "%2B"))["d"][0]
    path = unquote(url.path)
    if "/upload/" in path:
        prefix, _, name = path.rpartition("/")[2].partition("-")
        if len(prefix) == 8:
            return name
    return path


def _decode_region(region: dict[str, Any], size: Size) -> Mask:
    value = region["value"]
    if "rle" in value:
        return decode_brush_rle(value["rle"], size)
    if "points" in value:
        points = np.array(value["points"], float) * size / 100  # from percentages
        return rasterise_polygon(points.ravel().tolist(), size)
    raise DataError(f"a region is {region['type']}, but only brushes and polygons can be imported")
