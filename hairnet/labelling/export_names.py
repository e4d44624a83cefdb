"""The file names of exported photos, which an import maps back to the run's photos."""

import hashlib
import os
import posixpath
import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from typing import Literal, TypeAlias

from hairnet.core.text import decode_file_name

NameLayout: TypeAlias = Literal["nested", "flat", "yolo"]
# Control characters, line separators, what XML cannot hold, and the Windows path separator.
_UNSAFE_CHARACTER = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\ufffe\uffff\\]")
_MAX_STEM_BYTES = 230  # leaves room for a hash and a suffix in a file name of 255 bytes


def make_safe_name(path: str) -> str:
    """Return a relative path as valid Unicode, with `_` for characters that break other tools."""
    return _UNSAFE_CHARACTER.sub("_", decode_file_name(path))


def list_candidate_stems(path: str, layout: NameLayout) -> list[str]:
    """Return the paths, without a suffix, that a photo may be exported as, the preferred first.

    Args:
        path: The photo's POSIX path, relative to the photo directory.
        layout: `nested` keeps subdirectories. `flat` joins them to the name with `__`. `yolo`
            renames those called `images`, since Ultralytics replaces the last one by `labels`.
    """
    stem, suffix = posixpath.splitext(make_safe_name(path))
    *directories, name = stem.split("/")
    if layout == "flat":
        name = "__".join([*directories, name])
        directories = []
    elif layout == "yolo":
        directories = [f"{part}_" if part.lower() == "images" else part for part in directories]
    name = name.encode()[-_MAX_STEM_BYTES:].decode(errors="ignore").lstrip(".")
    stem = "/".join([*directories, name])
    digest = hashlib.sha256(os.fsencode(path)).hexdigest()[:12]
    return [stem, f"{stem}_{suffix[1:]}", f"{stem}_{suffix[1:]}_{digest}"]


def assign_export_stems(paths: Sequence[str], layout: NameLayout) -> dict[str, str]:
    """Map each path to its first candidate stem that no other path competes for.

    Tools pair files by stem, so `a.jpg` beside `a.png` become `a_jpg` and `a_png`. Stems also
    differ on file systems that ignore case and Unicode normalisation, and no stem is another
    photo's path, since the mask `a.jpg.png` would then have two owners.
    """
    candidates = {path: list_candidate_stems(path, layout) for path in paths}
    use_counts = Counter(map(_fold_name, paths))
    stems: dict[str, str] = {}
    for rank in (0, 1):
        pending = {path: names[rank] for path, names in candidates.items() if path not in stems}
        use_counts.update(map(_fold_name, pending.values()))
        stems |= {path: stem for path, stem in pending.items() if use_counts[_fold_name(stem)] == 1}
    return {path: stems.get(path, names[-1]) for path, names in candidates.items()}


def _fold_name(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()
