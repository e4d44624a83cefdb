"""Photos and processes for the tests, made from the bundled sample and one cat."""

import subprocess
import sys
from pathlib import Path

import cv2
import numpy as np
import pyarrow.parquet as pq
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays
from PIL import Image

from hairnet.core.resources import SAMPLE_PHOTO_PATH
from hairnet.evaluation.metrics import compute_overlap
from hairnet.imaging.image_io import read_photo

ASTRONAUT = read_photo(SAMPLE_PHOTO_PATH)
HEAD = np.ascontiguousarray(ASTRONAUT[:256, 96:352])
ROOT = Path(__file__).parents[1]
FILES = ROOT / "tests/files"
CAT = read_photo(FILES / "cat.jpg")
any_mask = arrays(bool, array_shapes(min_dims=2, max_dims=2, max_side=24), fill=st.nothing())


def iou(first, second):
    return compute_overlap(first, second).iou


def headshot(seed, size=(160, 128)):
    """The sample's head, shifted, zoomed and tilted a little."""
    rng = np.random.default_rng(seed)
    view = cv2.getRotationMatrix2D((224, 120), rng.uniform(-15, 15), rng.uniform(0.45, 0.6))
    view[:, 2] += np.array(size) / 2 - (224, 120) + rng.uniform(-10, 10, 2)
    return cv2.warpAffine(ASTRONAUT, view, size, borderMode=cv2.BORDER_REPLICATE)


def moved(rgb, seed):
    """A cropped, scaled and tilted copy, and the 2×3 map to it."""
    rng, size = np.random.default_rng(seed), np.array(rgb.shape[1::-1])
    scale = rng.uniform(0.7, 1.4)
    view = cv2.getRotationMatrix2D((size / 2).tolist(), rng.uniform(-20, 20), scale)
    new = (size * scale * 0.85).astype(int)
    view[:, 2] += (new - size) / 2 + rng.uniform(-0.04, 0.04, 2) * new
    return cv2.warpAffine(rgb, view, new.tolist(), borderMode=cv2.BORDER_REPLICATE), view


def stretched(rgb, factor):
    """A face of another shape."""
    return cv2.resize(rgb, None, fx=factor, fy=1)


def save(array, path, **options):
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(array).save(path, **options)
    return path


def save_turned(array, path, orientation=6):
    """Save a photo as a camera would: sideways, with the EXIF tag that puts it upright."""
    stored = {
        1: array,
        2: array[:, ::-1],
        3: array[::-1, ::-1],
        4: array[::-1],
        5: array.swapaxes(0, 1),
        6: np.rot90(array),
        7: array[::-1, ::-1].swapaxes(0, 1),
        8: np.rot90(array, -1),
    }[orientation]
    exif = Image.Exif()
    exif[0x0112] = orientation
    return save(np.ascontiguousarray(stored), path, exif=exif)


def fill(folder, count):
    for index in range(count):
        save(headshot(index), folder / f"{index:03}.jpg")
    return folder


def masks_of(run):
    found = (run / "masks").rglob("*.png")
    return {p.relative_to(run / "masks").as_posix(): p.read_bytes() for p in found if p.is_file()}


def rows_of(run):
    return {row["path"]: row for row in pq.read_table(run / "labels.parquet").to_pylist()}


def command(*arguments):
    return [sys.executable, "-m", "hairnet", *map(str, arguments)]


def cli(*arguments, **options):
    return subprocess.run(command(*arguments), capture_output=True, text=True, **options)


def assert_one_line(result, *words):
    assert result.returncode != 0
    assert len(result.stderr.splitlines()) == 1, result.stderr
    assert all(word in result.stderr for word in words), result.stderr


def points_file(points, size):
    """The text of a `.pts`, `.asf` or `.cat` file, by the number of points."""
    if len(points) == 68:
        rows = "".join(f"{x + 1} {y + 1}\n" for x, y in points)
        return f"version: 1\nn_points:  68\n{{\n{rows}}}"
    if len(points) == 58:
        rows = (f"0 \t4 \t{x} \t{y} \t{n} \t0 \t1\n" for n, (x, y) in enumerate(points / size))
        return f"# <path#> <type> <x> <y> <n> <from> <to>\n58\n\n{''.join(rows)}\n# host\na.jpg\n"
    return " ".join(map(str, [9, *points.ravel()])) + " "
