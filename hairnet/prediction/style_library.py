"""The library of real haircuts: outlines and coarse strand guides on the head grid, no photos."""

import io
import threading
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import cv2
import numpy as np

from hairnet.core.resources import WEIGHTS_DIRECTORY
from hairnet.faces.head_grid import GRID_SIZE, FaceOutline
from hairnet.imaging.hair_guide import MIRRORED_GUIDE_SIGNS
from hairnet.imaging.masks import FloatArray, to_uint8
from hairnet.imaging.transforms import Size

LIBRARY_PATH = WEIGHTS_DIRECTORY / "styles.npz"
_THUMBNAIL_SIZE: Size = (GRID_SIZE[0] // 8, GRID_SIZE[1] // 8)
_GUIDE_LEVELS = 7  # quantisation levels on each side of zero
_YAW_COST = 0.004  # the IoU that one grid pixel of difference in yaw is worth


@dataclass(frozen=True, eq=False)
class Haircut:
    """One real head of hair on its own head grid.

    Attributes:
        coverage: 576×448 float32 in 0..1; the hair is where it is above 0.5.
        guide: 144×112×3 float32, from `compute_hair_guide`.
        outline: The wearer's face.
        texture: An index into `TEXTURE_CLASSES`.
    """

    coverage: FloatArray
    guide: FloatArray
    outline: FaceOutline
    texture: int


class StyleLibrary:
    """The stored haircuts, followed by their mirror images.

    Attributes:
        textures: Each haircut's index into `TEXTURE_CLASSES`.
        named_indices: The haircuts of each named style.
        texture_classifier: From `fit_texture_classifier`.
    """

    def __init__(self, path: Path) -> None:
        self._archive = np.load(io.BytesIO(path.read_bytes()))
        self._archive_lock = threading.Lock()
        thumbnails, yaws = self._archive["thumbnails"], self._archive["yaws"]
        self._stored_count = len(yaws)
        both = np.concatenate([thumbnails, thumbnails[..., ::-1]]).reshape(2 * len(yaws), -1)
        self._thumbnails = both / np.float32(255)
        self._yaws = np.r_[yaws, -yaws]
        self.textures = np.tile(self._archive["textures"], 2)
        self.texture_classifier = self._archive["texture_classifier"]
        self.named_indices: dict[str, list[int]] = {}
        for index, name in enumerate(self._archive["names"].tolist()):
            if name:
                self.named_indices.setdefault(name, []).extend([index, index + len(yaws)])

    def get_haircut(self, index: int) -> Haircut:
        """Decode the haircut at `index`."""
        is_mirrored, stored_index = divmod(index, self._stored_count)
        with self._archive_lock:
            bits, guide, points = (
                self._archive[f"{field}_{stored_index}"] for field in ("mask", "guide", "outline")
            )
        coverage = cv2.GaussianBlur(np.unpackbits(bits, 1).astype(np.float32), (0, 0), 0.8)
        guide = guide.transpose(1, 2, 0) / np.float32(_GUIDE_LEVELS)
        outline = FaceOutline(points, float(self._yaws[stored_index]))
        if is_mirrored:
            coverage = coverage[:, ::-1]
            guide = guide[:, ::-1] * MIRRORED_GUIDE_SIGNS
            outline = outline.flip_horizontally()
        return Haircut(
            np.ascontiguousarray(coverage, np.float32),
            np.ascontiguousarray(guide),
            outline,
            int(self.textures[index]),
        )

    def score_haircuts(self, coverage: np.ndarray, weights: np.ndarray, yaw: float) -> FloatArray:
        """Return each haircut's soft IoU with a target, less a cost for a different head pose.

        Args:
            coverage: The target's hair probability or mask over the head grid, at any resolution.
            weights: Likewise, how much each pixel counts.
            yaw: The target's `FaceOutline.yaw`.
        """
        target, weight = (make_thumbnail(plane).ravel() for plane in (coverage, weights))
        intersection, area = (self._thumbnails @ np.stack([target * weight, weight], 1)).T
        iou = intersection / (area + target @ weight - intersection + 1)
        return np.asarray(iou - self.compute_pose_costs(yaw), np.float32)

    def compute_pose_costs(self, yaw: float) -> FloatArray:
        """Return how poorly each haircut's head pose suits `yaw`, in units of IoU."""
        return np.asarray(_YAW_COST * np.abs(self._yaws - yaw), np.float32)


@cache
def load_style_library() -> StyleLibrary:
    """Return the bundled library."""
    return StyleLibrary(LIBRARY_PATH)


def list_styles() -> list[str]:
    """Return the style names that `try_on` takes, from the shortest to the longest."""
    return list(load_style_library().named_indices)


def make_thumbnail(plane: np.ndarray) -> FloatArray:
    """Return a mask or float plane of the head grid as 72×56 float32, averaged by area."""
    thumbnail = cv2.resize(plane.astype(np.float32), _THUMBNAIL_SIZE, interpolation=cv2.INTER_AREA)
    return np.asarray(thumbnail, np.float32)


def encode_style_library(
    haircuts: Sequence[Haircut], names: Mapping[int, str], texture_classifier: FloatArray
) -> bytes:
    """Return the content of a library file. `names` gives style names by index of `haircuts`."""
    arrays: dict[str, np.ndarray] = {
        "texture_classifier": texture_classifier,
        "thumbnails": np.stack([to_uint8(make_thumbnail(one.coverage > 0.5)) for one in haircuts]),
        "yaws": np.array([one.outline.yaw for one in haircuts], np.float32),
        "textures": np.array([one.texture for one in haircuts], np.uint8),
        "names": np.array([names.get(index, "") for index in range(len(haircuts))]),
    }
    for index, haircut in enumerate(haircuts):
        levels = np.rint(haircut.guide * _GUIDE_LEVELS).astype(np.int8)
        arrays[f"mask_{index}"] = np.packbits(haircut.coverage > 0.5, 1)
        arrays[f"guide_{index}"] = np.ascontiguousarray(levels.transpose(2, 0, 1))
        arrays[f"outline_{index}"] = haircut.outline.points.astype(np.float32)
    content = io.BytesIO()
    np.savez_compressed(content, allow_pickle=False, **arrays)
    return content.getvalue()
