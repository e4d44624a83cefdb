"""Photos with their hair masks, from each data set as its authors or its mirror lay it out."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from hairnet.core.errors import DataError
from hairnet.data.catalogue import Split, get_dataset
from hairnet.data.keypoint_files import get_file_scheme, read_points
from hairnet.faces.alignment import Face
from hairnet.imaging.image_io import ImageArray, open_upright_image, read_photo
from hairnet.imaging.masks import Mask, check_mask_size, read_mask, resize_mask
from hairnet.imaging.transforms import Box, Points, Size, get_image_size

_CELEBA_HAIR = 13
_CELEBA_OVER_HAIR = ("hat", "ear_r", "neck_l", "neck", "cloth")  # the authors' merging order


@dataclass(frozen=True)
class Sample:
    """A photo, and how to read its hair: `labels` is as in the catalogue. A run adds the faces."""

    key: str
    photo: Path
    mask: Path | None
    labels: str = "binary"
    face: Face | None = None
    bystanders: Sequence[Box] = ()
    points: Path | None = None

    @property
    def scheme(self) -> str:
        """The scheme of its points, if it has any."""
        return get_file_scheme(self.points) if self.points else ""

    def read_points(self, size: Size) -> Points:
        """Return its N×2 points. `size` is the upright photo's."""
        assert self.points
        return read_points(self.points, size)

    def read(self) -> tuple[ImageArray, Mask]:
        """Return the upright H×W×3 photo and its H×W hair mask."""
        rgb = read_photo(self.photo)
        if self.mask is None:
            return rgb, np.zeros(rgb.shape[:2], bool)
        if self.labels == "celebamask":
            return rgb, _read_celeba_hair_mask(self.mask, get_image_size(rgb))
        if self.labels == "part-labels" and self.mask.suffix == ".ppm":
            hair = read_photo(self.mask)[..., 0] > 127  # red; skin is green, the rest blue
        else:
            hair = read_mask(self.mask, check_polarity=False)  # checked when listed
        return rgb, check_mask_size(hair, self.mask, get_image_size(rgb))


def load_dataset_samples(name: str, root: Path, *splits: Split) -> list[Sample]:
    """Return the photos of those splits that are under `root`, with their masks."""
    dataset = get_dataset(name)
    photos, masks, points = dataset.locate_files(root)
    return [
        Sample(key, photos[key], masks.get(key), dataset.labels, points=points.get(key))
        for key, split, *_ in dataset.entries
        if split in splits and key in photos
        if key in masks or not dataset.masks
    ]


def subsample_evenly(samples: list[Sample], limit: int | None) -> list[Sample]:
    """Return at most `limit` samples, evenly spaced, since sets are sorted by style or name."""
    count = min(len(samples), limit or len(samples))
    return [samples[index * len(samples) // count] for index in range(count)]


def make_missing_dataset_error(name: str, root: Path) -> DataError:
    """Return the error for a set that is needed and absent."""
    folder = root / get_dataset(name).folder
    return DataError(f"{name} is not in {folder}: run hairnet data {name} --download")


def _read_celeba_hair_mask(path: Path, size: Size) -> Mask:
    """Read a merged label map, or the authors' file for each part. Both are 512×512."""
    if path.stem.endswith("_skin"):
        hair = np.zeros((512, 512), bool)
        for part in ("hair", *_CELEBA_OVER_HAIR):
            layer = path.with_stem(path.stem.removesuffix("skin") + part)
            if layer.exists():
                hair[read_mask(layer, check_polarity=False)] = part == "hair"
    else:
        with open_upright_image(path) as image:
            hair = np.asarray(image.getchannel(0)) == _CELEBA_HAIR
    return resize_mask(hair, size)
