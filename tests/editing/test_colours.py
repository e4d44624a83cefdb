import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import hairnet
from hairnet.editing.colours import parse_colour, parse_dye


def test_each_listed_name_equals_its_hex_code():
    colours = hairnet.list_colours()
    assert len(colours) >= 30
    assert {"platinum", "ash blonde", "copper", "chestnut", "burgundy"} <= set(colours)
    assert all(parse_colour(name) == parse_colour(code) for name, code in colours.items())


@pytest.mark.parametrize(
    ("spelling", "expected"),
    [
        (" Ash-Blond ", "ash blonde"),
        ("ash_blonde", "ash blonde"),
        ("gray", "grey"),
        ("Hot Pink", "#ff69b4"),
        ("8B4513", "#8b4513"),
        ("rgb(139, 69, 19)", "#8b4513"),
        ("(139, 69, 19)", "#8b4513"),
        (np.uint8([139, 69, 19]), "#8b4513"),
    ],
)
def test_parse_colour_accepts_common_spellings(spelling, expected):
    assert parse_colour(spelling) == parse_colour(expected)


def test_hair_colour_names_take_precedence_over_css():
    for name, css_code in (("brown", "#a52a2a"), ("chocolate", "#d2691e")):
        assert parse_colour(name)[0] < 0.6 * parse_colour(css_code)[0]


@given(st.tuples(*[st.integers(0, 255)] * 3))
def test_rgb_round_trips_as_tuple_and_text(rgb):
    assert parse_colour(rgb) == parse_colour(",".join(map(str, rgb))) == rgb


@pytest.mark.parametrize(
    "colour", ["", "plaid", "300,0,0", "rgb(300,0,0)", (1, 2), (0.5, 0.2, 0.1), (-1, 0, 0), 7, None]
)
def test_parse_dye_rejects_invalid_colour(colour):
    with pytest.raises(hairnet.HairnetError, match="not a colour"):
        parse_dye(colour)


def test_misspelt_colour_gets_a_suggestion():
    with pytest.raises(hairnet.HairnetError, match="did you mean 'burgundy'"):
        parse_colour("burgandy")


@pytest.mark.parametrize("strength", [-0.1, 50, float("nan"), "0.5", None])
def test_parse_dye_rejects_invalid_strength(strength):
    with pytest.raises(hairnet.HairnetError, match="strength"):
        parse_dye("red", strength)
