"""The subdirectories whose image files are not the user's photos."""

import os
from pathlib import Path

EXPORT_MARKER_FILE = ".hairnet-export"
RUN_HEADER_FILE = "run.json"
RUN_FORMAT = "hairnet-run"

# Recycle bins, snapshots and thumbnail caches that have no leading dot, in lower case.
_SYSTEM_DIRECTORY_NAMES = frozenset(
    {
        *("$recycle.bin", "recycler", "system volume information"),  # Windows
        *("__macosx", "network trash folder", "lost+found"),  # macOS and Linux
        *("@eadir", "#recycle", "#snapshot"),  # Synology
        *("@recycle", "@recently-snapshot", "@__thumb"),  # QNAP
    }
)
_PREVIEW_CACHE_SUFFIX = ".lrdata"  # Lightroom
_MODEL_FILES = ("recipe.json", "loss.png")


def is_excluded_directory(directory: str) -> bool:
    """Return whether a search for photos skips the subdirectory at the path `directory`."""
    name = os.path.basename(directory).lower()
    return (
        name in _SYSTEM_DIRECTORY_NAMES
        or name.endswith(_PREVIEW_CACHE_SUFFIX)
        or os.path.isfile(os.path.join(directory, EXPORT_MARKER_FILE))
        or all(os.path.isfile(os.path.join(directory, file)) for file in _MODEL_FILES)
        or is_label_run(directory)
    )


def is_label_run(directory: str | os.PathLike[str]) -> bool:
    """Return whether `directory` holds the header of a label run."""
    try:
        return f'"{RUN_FORMAT}"'.encode() in Path(directory, RUN_HEADER_FILE).read_bytes()
    except OSError:
        return False


def mark_generated_directory(directory: Path) -> None:
    """Create `directory` with a marker file, so that no search for photos enters it."""
    directory.mkdir(parents=True, exist_ok=True)
    (directory / EXPORT_MARKER_FILE).touch()
