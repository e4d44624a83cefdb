"""Keypoint files, as the authors of 300-W, IMM and CAT publish them."""

from pathlib import Path

import numpy as np

from hairnet.core.errors import DataError
from hairnet.faces.schemes import SCHEMES
from hairnet.imaging.transforms import Points, Size
from hairnet.models.config import SchemeName

SCHEME_BY_SUFFIX: dict[str, SchemeName] = {".pts": "ibug68", ".asf": "imm58", ".cat": "cat9"}


def get_file_scheme(path: Path) -> SchemeName:
    """Return the scheme that a file of this kind holds."""
    return SCHEME_BY_SUFFIX[path.suffix.lower()]


def read_points(path: Path, size: Size) -> Points:
    """Return the N×2 points in the pixels of their photo, which has this size."""
    scheme = SCHEMES[get_file_scheme(path)]
    try:
        text = path.read_text(encoding="utf-8-sig")
        if scheme.name == "ibug68":  # these count from 1, and a mirror may drop their header
            points = np.array(text.rpartition("{")[2].partition("}")[0].split(), float) - 1
        elif scheme.name == "imm58":  # these are fractions of the photo's size
            rows = (line.partition("#")[0].split() for line in text.splitlines())
            points = np.array([row[2:4] for row in rows if len(row) >= 7], float) * size
        else:
            points = np.array(text.split()[1:], float)
        return np.asarray(np.asarray_chkfinite(points), float).reshape(scheme.count, 2)
    except ValueError:
        raise DataError(
            f"{path} does not hold the {scheme.count} points of {scheme.name}"
        ) from None
