"""Where the files that ship with Hairnet are."""

from pathlib import Path

_PACKAGE = Path(__file__).parents[1]
# A wheel carries these folders inside the package; a checkout has them beside it.
_ROOT = _PACKAGE if (_PACKAGE / "weights").is_dir() else _PACKAGE.parent

WEIGHTS_DIRECTORY = _ROOT / "weights"
RECIPES_DIRECTORY = _ROOT / "pipelines"
DATASETS_DIRECTORY = _ROOT / "datasets"
SAMPLE_PHOTO_PATH = _PACKAGE / "samples" / "astronaut.jpg"
