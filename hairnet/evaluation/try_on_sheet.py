"""The fixed sheet of 32 test people on which try-on is judged by eye."""

import csv
from collections.abc import Callable, Iterator
from functools import cache, partial
from pathlib import Path

from hairnet.core.errors import HairnetError
from hairnet.core.progress import track_progress
from hairnet.core.resources import DATASETS_DIRECTORY
from hairnet.data.samples import Sample, load_dataset_samples
from hairnet.editing.colours import parse_dye
from hairnet.editing.recolour import apply_dye
from hairnet.editing.try_on.api import apply_hairstyle
from hairnet.imaging.image_io import ImageArray, read_photo, save_image
from hairnet.imaging.transforms import crop_and_resize, limit_image_size
from hairnet.models.model_set import ModelSet
from hairnet.segmentation.analysis import analyse_photo
from hairnet.visualisation.overlays import make_image_grid

_MAX_PHOTO_SIZE, _TILE_SIZE = 1024, 384
_CROP_BOX = (-10, 0, 266, 300)  # in the head frame
_PEOPLE_PER_PAGE = 8
_DYES = ("copper", "platinum", "burgundy", "golden blonde")
_REFERENCE_OFFSET = 3  # each person borrows the hair of the one this many rows further on


def save_try_on_sheets(models: ModelSet, data_root: Path, output_directory: Path) -> None:
    """Write `sheet-1.jpg` onwards, for those of the 32 people who are under `data_root`.

    Each row has the photo, its first and second predicted style, borrowed hair and a dye.
    """
    samples = _load_sheet_samples(data_root)
    rows = [
        list(_iter_tiles(samples, index, models))
        for index in track_progress(range(len(samples)), "Drawing the sheet", len(samples))
    ]
    for number, start in enumerate(range(0, len(rows), _PEOPLE_PER_PAGE), 1):
        tiles = [tile for row in rows[start : start + _PEOPLE_PER_PAGE] for tile in row]
        page = make_image_grid(tiles, len(rows[0]), _TILE_SIZE)
        save_image(page, output_directory / f"sheet-{number}.jpg")


def _load_sheet_samples(data_root: Path) -> list[Sample]:
    @cache
    def index_samples(name: str) -> dict[str, Sample]:
        return {sample.key: sample for sample in load_dataset_samples(name, data_root, "test")}

    with (DATASETS_DIRECTORY / "try-on-sheet.csv").open(encoding="utf-8", newline="") as file:
        samples = [index_samples(row["dataset"]).get(row["key"]) for row in csv.DictReader(file)]
    return [sample for sample in samples if sample]


def _iter_tiles(
    samples: list[Sample], index: int, models: ModelSet
) -> Iterator[tuple[ImageArray, str]]:
    reference = samples[(index + _REFERENCE_OFFSET) % len(samples)]
    rgb = limit_image_size(read_photo(samples[index].photo), _MAX_PHOTO_SIZE)
    analysis = analyse_photo(rgb, models)
    dye = _DYES[index % len(_DYES)]
    edits: dict[str, Callable[[], ImageArray]] = {
        samples[index].key: lambda: rgb,
        "style 0": partial(apply_hairstyle, analysis, 0, models),
        "style 1": partial(apply_hairstyle, analysis, 1, models),
        f"hair of {reference.key}": partial(apply_hairstyle, analysis, reference.photo, models),
        dye: partial(apply_dye, analysis.segmentation, parse_dye(dye)),
    }
    for caption, edit in edits.items():
        try:
            crop, _ = crop_and_resize(edit(), analysis.get_face(0).frame, _CROP_BOX, _TILE_SIZE)
            yield crop, caption
        except HairnetError as error:
            yield rgb, f"{caption}: {type(error).__name__}"
