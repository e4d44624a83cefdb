"""What all importers share: the parsed form of a source, its documents, and polygons."""

import zipfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeAlias

import numpy as np
from pycocotools import mask as coco_mask

from hairnet.core.errors import DataError
from hairnet.core.filesystem import walk_files
from hairnet.imaging.masks import Mask
from hairnet.imaging.transforms import Size

MAX_DOCUMENT_BYTES = 10**9
ShapeDecoder: TypeAlias = Callable[[Size], Mask]  # given the photo's width and height


@dataclass
class ImageAnnotation:
    """The hair that a source gives for one image. Its shapes are decoded on demand.

    Attributes:
        name: The image's path, as the source spells it.
        size: The width and height that the source states, if it does.
        shapes: The regions whose union is the mask. With none, the image has no hair.
        mask_path: A mask file, which stands instead of `size` and `shapes`.
        is_white_hair: Whether the file is known to show hair as white, even along its border.
    """

    name: str
    size: Size | None = None
    shapes: list[ShapeDecoder] = field(default_factory=list)
    mask_path: Path | None = None
    is_white_hair: bool = False

    def decode_mask(self, size: Size) -> Mask:
        """Return the union of the shapes as H×W bool, for a photo of `size` (width, height)."""
        if self.size not in (None, size):
            raise DataError(f"the annotation's size is {self.size}, but its photo's is {size}")
        mask = np.zeros(size[::-1], bool)
        with translate_parse_errors("the annotation is malformed"):
            for decode_shape in self.shapes:
                mask |= decode_shape(size)
        return mask


@contextmanager
def translate_parse_errors(message: str) -> Iterator[None]:
    """Turn the errors of reading a document of the wrong structure into a `DataError`."""
    try:
        yield
    except KeyError as error:
        raise DataError(f"{message}: {error} is missing") from None
    except (
        ArithmeticError,
        AttributeError,
        IndexError,
        RecursionError,
        SyntaxError,  # the base of XML's ParseError
        TypeError,
        ValueError,
        zipfile.BadZipFile,
    ) as error:
        raise DataError(f"{message}: {error}") from None


def iter_documents(source: Path, suffix: str) -> Iterator[bytes]:
    """Yield the content of a file, or of each `*suffix` file in a directory or ZIP archive."""
    if source.is_dir():
        for name in sorted(name for name, _ in walk_files(source)):
            if name.lower().endswith(suffix):
                yield from iter_documents(source / name, suffix)
    elif source.suffix.lower() == ".zip":
        with zipfile.ZipFile(source) as archive:
            members = [
                member
                for member in archive.infolist()
                if member.filename.lower().endswith(suffix)
                and not Path(member.filename).name.startswith(".")
            ]
            _check_document_size(source, sum(member.file_size for member in members))
            yield from map(archive.read, members)
    else:
        _check_document_size(source, source.stat().st_size)
        yield source.read_bytes()


def is_same_label(first: str, second: str) -> bool:
    """Compare two label names, ignoring case and surrounding white space."""
    return first.strip().casefold() == second.strip().casefold()


def check_label_exists(label: str, source_labels: Iterable[str]) -> None:
    """Refuse a source that has labels but not `label`, since it would empty every mask."""
    names = sorted(set(source_labels))
    if names and not any(is_same_label(name, label) for name in names):
        raise DataError(
            f"no label is named {label!r}: give --label one of {', '.join(map(repr, names[:20]))}"
        )


def rasterise_polygon(coordinates: Sequence[float], size: Size) -> Mask:
    """Fill a polygon as COCO does.

    Args:
        coordinates: x0, y0, x1, y1, ... in pixels, where (0, 0) is the image's top left corner.
        size: The width and height of the H×W bool result.
    """
    width, height = size
    points = np.array(coordinates, float).reshape(-1, 2)
    if not (np.abs(points) <= 4 * max(size)).all():
        raise DataError("a polygon's vertex is far outside the photo")
    if len(points) < 3:
        return np.zeros((height, width), bool)
    (rle,) = coco_mask.frPyObjects([points.ravel().tolist()], height, width)
    return np.asarray(coco_mask.decode(rle), bool)


def _check_document_size(path: Path, byte_count: int) -> None:
    if byte_count > MAX_DOCUMENT_BYTES:
        limit = MAX_DOCUMENT_BYTES // 10**6
        raise DataError(f"{path} has over {limit} MB of annotations: export it in parts")
