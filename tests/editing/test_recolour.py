import gc
import weakref

import cv2
import numpy as np
import pytest
from PIL import Image

import hairnet
from hairnet.editing.colours import parse_colour, parse_dye
from hairnet.editing.dye import StreamDyer
from hairnet.editing.hair_tones import convert_to_lab
from hairnet.editing.recolour import apply_dyes
from hairnet.models.model_set import ModelSet
from hairnet.segmentation.analysis import analyse_photo
from helpers import HEAD, cli, save

CROWN = np.s_[30:60, 105:150]
PAIR = np.hstack([HEAD, HEAD[:, ::-1]])


@pytest.fixture(scope="module")
def hair():
    return hairnet.segment(HEAD)


def dye_array(*arguments, **options):
    return np.asarray(hairnet.recolour(*arguments, **options))


@pytest.mark.parametrize(
    ("colour", "channel"), [("red", 0), ("#00a000", 1), (" 2040FF ", 2), ((32, 64, 255), 2)]
)
def test_recolour_changes_hair_and_not_face(hair, colour, channel):
    dyed = dye_array(HEAD, colour)
    assert (dyed[hair.mask].argmax(1) == channel).mean() > 0.9
    assert np.array_equal(dyed[hair.alpha == 0], HEAD[hair.alpha == 0])
    assert np.array_equal(dyed[110:160, 105:150], HEAD[110:160, 105:150])


@pytest.mark.parametrize("name", ["black", "chestnut", "copper", "burgundy", "ash blonde"])
def test_median_hair_colour_matches_named_colour(hair, name):
    median = np.median(convert_to_lab(dye_array(hair, name))[hair.alpha == 1], 0)
    assert np.linalg.norm(median - convert_to_lab(np.array([[parse_colour(name)]]))) < 6


def test_black_to_blond_keeps_strands():
    black = dye_array(HEAD, "black")
    blond = dye_array(black, "blond")
    before, dark, light = (photo[CROWN].mean(2).ravel() for photo in (HEAD, black, blond))
    assert dark.mean() < 50 < 140 < light.mean()
    assert np.corrcoef(before, light)[0, 1] > 0.9


def test_photo_without_hair_is_unchanged():
    blank = np.full((30, 50, 3), 200, np.uint8)
    assert np.array_equal(hairnet.recolour(blank, "red", highlights="blonde", ombre="grey"), blank)


def test_strength_interpolates_between_photo_and_dye(hair):
    none, half, full = (dye_array(hair, "emerald", strength=value) for value in (0, 0.5, 1))
    assert np.array_equal(none, HEAD)
    assert np.abs(half - (HEAD / 2 + full / 2)).mean(2)[hair.mask].mean() < 1


def test_highlights_cover_part_of_hair_and_keep_own_base(hair):
    change = np.abs(dye_array(hair, None, highlights="blue").astype(int) - HEAD).max(2)[hair.mask]
    assert 0.1 < (change > 60).mean() < 0.5
    assert (change < 15).mean() > 0.2


def test_ombre_runs_from_root_to_tip():
    rng = np.random.default_rng(0)
    photo = np.full((300, 200, 3), 230, np.uint8)
    photo[20:280, 60:140] = rng.integers(30, 70, (1, 80, 1))
    logits = cv2.blur(np.where(photo[..., 0] < 200, 8, -8).astype(np.float32), (9, 9))
    dyed = dye_array(hairnet.Segmentation(logits, photo), "black", ombre="blonde")
    root, middle, tip = (dyed[top : top + 20, 70:130].mean() for top in (30, 150, 250))
    assert root + 30 < middle < tip - 30


def test_segmentation_is_dyed_repeatedly_without_running_networks(monkeypatch):
    result = hairnet.segment(HEAD)
    expected = dye_array(HEAD, "copper")
    hairnet.recolour(result, "black")
    monkeypatch.delattr(ModelSet, "_load_network")
    assert np.array_equal(dye_array(result, "copper"), expected)


def test_cached_shading_does_not_keep_segmentation_alive():
    result = hairnet.segment(HEAD)
    hairnet.recolour(result, "black", ombre="red")
    reference = weakref.ref(result)
    del result
    gc.collect()
    assert reference() is None


def test_face_changes_one_person_only():
    analysis = analyse_photo(PAIR, ModelSet())
    halves = [np.s_[:, :256], np.s_[:, 256:]]
    dyes = {0: parse_dye("blue"), 1: parse_dye("copper")}
    both = apply_dyes(analysis, dyes)
    for index, dye in dyes.items():
        own, other = halves if analysis.faces[index].box[0] < 256 else halves[::-1]
        dyed = dye_array(PAIR, dye.colour, face=index)
        assert np.array_equal(dyed[other], PAIR[other])
        assert np.array_equal(dyed[own], both[own])
        assert (dyed[own] != PAIR[own])[CROWN].any(2).mean() > 0.9
    with pytest.raises(hairnet.NoFaceError):
        hairnet.recolour(PAIR, "red", face=2)


def test_people_with_different_hair_get_same_colour():
    logits = hairnet.segment(PAIR).logits
    photo = np.hstack([dye_array(HEAD, "dark brown"), dye_array(HEAD, "blonde")[:, ::-1]])
    dyed = dye_array(hairnet.Segmentation(logits, photo), "copper")
    assert abs(dyed[CROWN].mean() - dyed[:, ::-1][CROWN].mean()) < 15


@pytest.mark.parametrize("options", [{}, {"ombre": "blonde", "highlights": "red"}])
def test_stream_dye_resembles_photo_dye(hair, options):
    frame = StreamDyer(parse_dye("plum", **options)).prepare_frame(hair)()
    expected = dye_array(hair, "plum", **options)
    assert np.abs(frame[hair.mask].mean(0) - expected[hair.mask].mean(0)).max() < 15
    assert np.array_equal(frame[110:160, 105:150], HEAD[110:160, 105:150])


def test_command_dyes_directory_and_reports_damaged_photo(tmp_path):
    save(HEAD, tmp_path / "in/a.png")
    save(HEAD, tmp_path / "in/nested/b.bmp")
    (tmp_path / "in/broken.jpg").write_bytes(b"text")
    options = "--strength", "0.8", "--highlights", "blonde", "--ombre", "120,30,40", "--face", "0"
    arguments = "recolour", tmp_path / "in", "own", "-o", tmp_path / "out", *options
    result = cli(*arguments)
    assert result.returncode == 1
    assert "broken.jpg" in result.stderr
    assert (tmp_path / "out/nested/b.bmp.jpg").is_file()
    expected = dye_array(HEAD, None, face=0, strength=0.8, highlights="blonde", ombre=(120, 30, 40))
    assert np.array_equal(Image.open(tmp_path / "out/a.png"), expected)
    assert "would be overwritten" in cli(*arguments).stderr
