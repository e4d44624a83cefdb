"""The settings of a benchmark, and the input files that it generates."""

import itertools
import math
import os
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from PIL import Image, ImageOps

from hairnet.core.errors import HairnetError
from hairnet.core.resources import SAMPLE_PHOTO_PATH
from hairnet.imaging.image_io import iter_photo_paths, read_photo
from hairnet.imaging.transforms import Size

_MAX_SOURCE_COUNT = 1400
_FILES_PER_DIRECTORY = 1000
_SAMPLE_HEAD_BOX = (96, 0, 352, 256)


@dataclass(frozen=True)
class Workspace:
    """What every suite takes.

    Attributes:
        directory: An empty temporary directory.
        segmenter: The segmenter's name or directory.
        predictor: The predictor's name or directory.
        mediapipe_model: MediaPipe's hair segmenter, or None to time Hairnet alone.
        photo_directory: The photos to use, or None for the bundled sample.
        count: The number of photos, frames or requests, or None for the suite's default.
        quick: Whether to use fewer repeats, sizes and inputs.
    """

    directory: Path
    segmenter: str
    predictor: str
    mediapipe_model: Path | None
    photo_directory: Path | None
    count: int | None
    quick: bool

    @cached_property
    def source_paths(self) -> list[Path]:
        """The photos from which the inputs are made, in order of name."""
        if not self.photo_directory:
            return [SAMPLE_PHOTO_PATH]
        names = sorted(iter_photo_paths(self.photo_directory))[:_MAX_SOURCE_COUNT]
        if not names:
            raise HairnetError(f"{self.photo_directory} has no photos")
        return [self.photo_directory / name for name in names]

    def get_count(self, default: int, quick_default: int) -> int:
        """Return `count`, or else the default for a full or a quick run."""
        return self.count or (quick_default if self.quick else default)

    def write_jpegs(self, name: str, count: int, size: Size) -> Path:
        """Return a new directory of `count` JPEGs of `size`. Repeats are mostly hard links."""
        directory = self.directory / name
        encoded_paths: list[Path] = []
        for index in range(count):
            path = directory / str(index // _FILES_PER_DIRECTORY) / f"{index}.jpg"
            path.parent.mkdir(parents=True, exist_ok=True)
            if index < max(len(self.source_paths), _FILES_PER_DIRECTORY):
                image = self._read_source(index)
                ImageOps.fit(image, size, centering=(0.5, 0)).save(path, quality=90)
                encoded_paths.append(path)
            else:
                os.link(encoded_paths[index % len(encoded_paths)], path)
        return directory

    def write_jpeg(self, name: str, size: Size) -> Path:
        """Return a new JPEG of `size`, made from the first photo."""
        return next(self.write_jpegs(name, 1, size).rglob("*.jpg"))

    def compose_group(self, head_count: int, size: Size, tile_side: int) -> Image.Image:
        """Return an image of `size` with `head_count` portraits of `tile_side` pixels in rows."""
        canvas = Image.linear_gradient("L").resize(size).point(lambda v: 200 - v // 3)
        canvas = canvas.convert("RGB")
        column_count = max(1, min(head_count, size[0] // tile_side))
        left = (size[0] - column_count * tile_side) // 2
        top = (size[1] - math.ceil(head_count / column_count) * tile_side) // 2
        cells = itertools.product(range(head_count), range(column_count))
        for index, (row, column) in enumerate(itertools.islice(cells, head_count)):
            tile = ImageOps.fit(self.read_portrait(index), (tile_side,) * 2, centering=(0.5, 0))
            canvas.paste(tile, (left + column * tile_side, top + row * tile_side))
        return canvas

    def read_portrait(self, index: int) -> Image.Image:
        """Return one of the photos, or a close-up of the sample's head."""
        image = self._read_source(index)
        return image if self.photo_directory else image.crop(_SAMPLE_HEAD_BOX)

    def _read_source(self, index: int) -> Image.Image:
        return Image.fromarray(read_photo(self.source_paths[index % len(self.source_paths)]))
