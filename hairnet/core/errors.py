"""The errors that a user can cause. Each message is one line that names the cause."""

from importlib.util import find_spec


class HairnetError(Exception):
    """The base of every error that a user can cause."""


class PhotoError(HairnetError):
    """A photo or mask is missing, damaged or of a kind that cannot be read."""


class NoFaceError(HairnetError):
    """The photo has no face, or fewer faces than were asked for."""


class ModelError(HairnetError):
    """A model is missing, damaged or made for another task."""


class RecipeError(HairnetError):
    """A training recipe is missing or wrong."""


class DataError(HairnetError):
    """A data set is missing, damaged or cannot be downloaded."""


class RunError(HairnetError):
    """A label run is missing, damaged, in use or made with other settings."""


class GalleryError(HairnetError):
    """A gallery is missing, damaged, in use or of another kind."""


def require_extra(extra: str, module: str, purpose: str) -> None:
    """Raise unless `module`, which the optional `extra` installs, is there."""
    if find_spec(module) is None:
        raise HairnetError(
            f'{purpose} needs the "{extra}" extra: run pip install ".[{extra}]" in a clone'
        )
