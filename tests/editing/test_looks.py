import numpy as np
import pytest
from web_helpers import compose_pair, load_portraits

import hairnet
from hairnet.editing.colours import parse_dye
from hairnet.editing.looks import Look, LookRenderer, StyleImage
from hairnet.models.model_set import ModelSet
from hairnet.segmentation.analysis import analyse_photo
from helpers import iou

FIRST_LOOK = Look(0, dye=parse_dye("emerald", strength=0.6))
SECOND_LOOK = Look(1, "bob", dye=parse_dye("copper"))


@pytest.fixture(scope="module")
def analysis():
    return analyse_photo(compose_pair(*load_portraits()[:2], height=400)[0], ModelSet())


@pytest.fixture(scope="module")
def renderer(analysis):
    return LookRenderer(analysis)


def test_looks_compose_exactly_and_in_any_order(analysis, renderer):
    first, second = (renderer.render_picture([look]) for look in (FIRST_LOOK, SECOND_LOOK))
    assert np.array_equal(second, hairnet.try_on(analysis.rgb, "bob", "copper", face=1))
    both = renderer.render_picture([FIRST_LOOK, SECOND_LOOK])
    assert np.array_equal(both, renderer.render_picture([SECOND_LOOK, FIRST_LOOK]))
    for picture, other in ((first, second), (second, first)):
        is_unshared = (other == analysis.rgb).all(axis=2)
        assert (picture != analysis.rgb)[is_unshared].any()
        assert np.array_equal(both[is_unshared], picture[is_unshared])


def test_empty_look_changes_nothing(analysis, renderer):
    assert np.array_equal(renderer.render_picture([Look(0), Look(1)]), analysis.rgb)


def test_strength_applies_to_restyled_hair(renderer):
    undyed = renderer.render_picture([Look(1, "bob")]).astype(int)
    weak, strong = (
        np.abs(renderer.render_picture([Look(1, "bob", dye=parse_dye("lilac", value))]) - undyed)
        for value in (0.3, 0.9)
    )
    assert 0 < weak.sum() < 0.7 * strong.sum()


def test_mask_of_everyone_restyles_only_the_chosen_person(analysis, renderer):
    hair = renderer.segment_picture([SECOND_LOOK])
    outline = StyleImage("mask.png", hair.mask[::2, ::2], is_outline=True)
    look = Look(0, outline)
    _, right_half = np.hsplit(renderer.render_picture([look]) != analysis.rgb, [-300])
    assert not right_half.any()
    assert iou(renderer.segment_person(look).mask, analysis.select_face(0).mask) > 0.75


def test_look_without_a_face_leaves_people_with_one_alone(analysis, renderer):
    picture = renderer.render_picture([Look(None, dye=parse_dye("emerald"))])
    for index in range(2):
        mask = analysis.select_face(index).mask
        assert np.array_equal(picture[mask], analysis.rgb[mask])


@pytest.mark.parametrize(
    ("looks", "message"),
    [
        ([Look(0), Look(0)], "same face"),
        ([Look(None, "bob")], "needs a face"),
        ([Look(2, "bob")], "there is no face 2"),
        ([Look(0, __file__)], "not the name of a style"),
        ([Look(0, StyleImage("a.png", np.ones((9, 1), bool), True))], r"^a\.png: the mask is 1×9"),
    ],
)
def test_invalid_look_is_rejected(renderer, looks, message):
    with pytest.raises(hairnet.HairnetError, match=message):
        renderer.render_picture(looks)
