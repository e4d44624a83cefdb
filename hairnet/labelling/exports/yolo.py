"""YOLO segmentation, as Ultralytics reads it: one polygon on each line."""

import cv2
import numpy as np

from hairnet.core.filesystem import write_file
from hairnet.imaging.masks import Mask
from hairnet.jobs.record import PhotoRecord
from hairnet.labelling.exports.context import ExportContext

_DATA_YAML = "train: images/train\nval: images/{validation_split}\nnames:\n  0: hair\n"
_MAX_BRIDGE_CANDIDATES = 512  # vertices of each polygon


def write_yolo(export: ExportContext) -> int:
    """Write `images/`, `labels/` and `data.yaml`. Return the number of photos.

    A line is a connected component or, with `export.instances`, a person. A photo with no hair
    gets an empty label file.
    """
    has_validation_split = 0 < sum(r.held_out for r in export.records) < len(export.records)
    stems = export.assign_stems("yolo")
    with export.create_output_directory() as directory:

        def write_photo(record: PhotoRecord) -> None:
            split = "val" if has_validation_split and record.held_out else "train"
            export.copy_photo(record, directory / "images" / split, stems[record.path])
            lines = []
            for instance in export.read_annotations(record):
                polygons = extract_polygons(np.ascontiguousarray(instance.cropped_mask))
                for polygon in [merge_polygons(polygons)] if export.instances else polygons:
                    values = ((polygon + instance.box[:2] + 0.5) / record.size).ravel()
                    lines.append(f"0 {' '.join(f'{value:.6f}' for value in values)}\n")
            write_file(directory / "labels" / split / f"{stems[record.path]}.txt", "".join(lines))

        photo_count = len(list(export.map_records(write_photo)))
        validation_split = "val" if has_validation_split else "train"
        write_file(directory / "data.yaml", _DATA_YAML.format(validation_split=validation_split))
    return photo_count


def extract_polygons(mask: Mask) -> list[np.ndarray]:
    """Return a polygon for each connected component. Filled, they reproduce the mask.

    YOLO has no holes, so a zero-width bridge through the hair joins each hole to its outline.

    Args:
        mask: H×W bool.

    Returns:
        N×2 int32 arrays of (x, y), through the centres of the boundary pixels.
    """
    contours, tree = cv2.findContours(mask.view(np.uint8), cv2.RETR_CCOMP, cv2.CHAIN_APPROX_NONE)
    rings = [contour[:, 0] for contour in contours]
    parents: list[int] = tree[0, :, 3].tolist() if rings else []
    outlines = {index: rings[index] for index, parent in enumerate(parents) if parent < 0}
    holes = [(rings[index], parent) for index, parent in enumerate(parents) if parent >= 0]
    for hole, parent in sorted(holes, key=lambda pair: pair[0][:, 1].min()):
        outline = outlines[parent]
        hole_index = hole[:, 1].argmin()
        x, y = hole[hole_index]
        is_above = (outline[:, 0] == x) & (outline[:, 1] <= y)
        outline_index = np.where(is_above, outline[:, 1], -1).argmax()
        outlines[parent] = _splice_ring(outline, int(outline_index), hole, int(hole_index))
    return [_remove_collinear_points(outline) for outline in outlines.values()]


def merge_polygons(polygons: list[np.ndarray]) -> np.ndarray:
    """Join N×2 polygons into one, by zero-width bridges between nearby vertices."""
    merged, *others = sorted(polygons, key=len, reverse=True)
    for polygon in others:
        merged_step = 1 + len(merged) // _MAX_BRIDGE_CANDIDATES
        step = 1 + len(polygon) // _MAX_BRIDGE_CANDIDATES
        distances = np.linalg.norm(merged[::merged_step, None] - polygon[::step], axis=2)
        row, column = divmod(int(distances.argmin()), distances.shape[1])
        merged = _splice_ring(merged, row * merged_step, polygon, column * step)
    return merged


def _splice_ring(outline: np.ndarray, index: int, ring: np.ndarray, ring_index: int) -> np.ndarray:
    """Insert a detour from `outline[index]` to `ring[ring_index]`, around the ring and back."""
    ring = np.roll(ring, -ring_index, axis=0)
    return np.concatenate([outline[: index + 1], ring, ring[:1], outline[index:]])


def _remove_collinear_points(outline: np.ndarray) -> np.ndarray:
    """Drop the vertices along straight lines, but keep the three that a polygon needs."""
    directions = np.sign(np.roll(outline, -1, axis=0) - outline)
    is_corner = (directions != np.roll(directions, 1, axis=0)).any(axis=1)
    corners = outline[is_corner] if is_corner.any() else outline
    return np.pad(corners, ((0, max(0, 3 - len(corners))), (0, 0)), "edge")
