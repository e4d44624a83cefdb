"""Hair colour names, and the validated parameters of a dye."""

import difflib
import numbers
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np
from PIL import ImageColor

from hairnet.core.errors import HairnetError

Colour: TypeAlias = str | Sequence[int] | np.ndarray
Rgb: TypeAlias = tuple[int, int, int]

# The median sRGB colour of such hair in a well-exposed photo.
_HAIR_COLOURS = {
    "jet black": "#0f0f13",
    "black": "#171413",
    "espresso": "#2c1e19",
    "dark brown": "#3b281e",
    "chocolate": "#4e3225",
    "brown": "#5a3f2e",
    "chestnut": "#663b28",
    "ash brown": "#63544a",
    "light brown": "#7d5d44",
    "caramel": "#996a42",
    "dark blonde": "#987b59",
    "honey blonde": "#be9259",
    "golden blonde": "#cda668",
    "blonde": "#bf9c70",
    "ash blonde": "#b39e87",
    "strawberry blonde": "#c58e68",
    "platinum": "#d6c4ab",
    "ginger": "#b3663a",
    "copper": "#a2502b",
    "auburn": "#743624",
    "red": "#962c22",
    "mahogany": "#55261f",
    "burgundy": "#591c2b",
    "grey": "#8c8985",
    "silver": "#b3b3b6",
    "white": "#dbd9d5",
    "rose gold": "#c9928a",
    "pastel pink": "#dba5b6",
    "lilac": "#a995c4",
    "plum": "#4f2749",
    "midnight blue": "#1f2c52",
    "emerald": "#1f6650",
}


def list_colours() -> dict[str, str]:
    """Return the `#rrggbb` code of each hair colour by name: natural shades, then fashion ones."""
    return dict(_HAIR_COLOURS)


def parse_colour(colour: Colour) -> Rgb:
    """Return a colour as sRGB integers in 0..255.

    Args:
        colour: A name of `list_colours`, a CSS colour, a hex code, three integers, or the text
            `R,G,B`. A hair colour's name takes precedence over the CSS name.

    Raises:
        HairnetError: `colour` is none of these.
    """
    if not isinstance(colour, str):
        return _validate_rgb(colour)
    text = colour.strip().lower()
    if match := re.fullmatch(r"[(\[]?\s*(\d{1,9})\s*,\s*(\d{1,9})\s*,\s*(\d{1,9})\s*[)\]]?", text):
        return _validate_rgb(tuple(map(int, match.groups())))
    key = _normalise_name(text)
    hair_codes = {_normalise_name(name): code for name, code in _HAIR_COLOURS.items()}
    for spelling in (hair_codes.get(key, text), re.sub(r"[\s_-]", "", text), f"#{text}"):
        try:
            return _validate_rgb(ImageColor.getrgb(spelling)[:3])
        except ValueError:
            continue
    similar_names = difflib.get_close_matches(text[:40], _HAIR_COLOURS, 1, 0.7)
    hint = f" (did you mean {similar_names[0]!r}?)" if similar_names else ""
    raise HairnetError(
        f"{colour!r} is not a colour{hint}: give a hair colour such as chestnut, a CSS name, "
        "or a hex code such as #8b4513"
    )


@dataclass(frozen=True)
class Dye:
    """The parameters of one recolouring. `parse_dye` builds it from a user's values.

    Attributes:
        colour: The median colour of the dyed hair, or None to keep the hair's own colour.
        strength: From 0, which changes nothing, to 1, which covers the hair's own colour.
        highlights: The colour of streaks along the strands, if any.
        ombre: The colour of the tips, if it differs from that of the roots.
    """

    colour: Rgb | None
    strength: float = 1.0
    highlights: Rgb | None = None
    ombre: Rgb | None = None


def parse_dye(
    colour: Colour | None,
    strength: float = 1.0,
    highlights: Colour | None = None,
    ombre: Colour | None = None,
) -> Dye:
    """Validate the arguments of `recolour`, whose colours are as for `parse_colour`."""
    if not isinstance(strength, numbers.Real) or not 0 <= strength <= 1:
        raise HairnetError(f"strength must be a number from 0 to 1, not {strength!r}")
    if colour is None and highlights is None and ombre is None:
        raise HairnetError("None is not a colour: give a colour, highlights or ombre")
    base_rgb, highlight_rgb, tip_rgb = (
        None if value is None else parse_colour(value) for value in (colour, highlights, ombre)
    )
    return Dye(base_rgb, float(strength), highlight_rgb, tip_rgb)


def _normalise_name(name: str) -> str:
    return re.sub(r"[\s_-]", "", name).replace("blonde", "blond").replace("gray", "grey")


def _validate_rgb(values: object) -> Rgb:
    channels = values.tolist() if isinstance(values, np.ndarray) else values
    if (
        isinstance(channels, tuple | list)
        and len(channels) == 3
        and all(
            isinstance(value, numbers.Integral) and 0 <= int(value) <= 255 for value in channels
        )
    ):
        return int(channels[0]), int(channels[1]), int(channels[2])
    raise HairnetError(f"{channels!r} is not a colour: RGB must be three integers from 0 to 255")
