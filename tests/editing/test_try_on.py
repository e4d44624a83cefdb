import dataclasses

import cv2
import numpy as np
import pytest

import hairnet
from hairnet.data.samples import load_dataset_samples
from hairnet.editing.try_on.head import Head
from hairnet.editing.try_on.targets import make_reference_target
from hairnet.evaluation.generator import score_generator
from hairnet.evaluation.mediapipe_hair import MediaPipeHair, find_mediapipe_model
from hairnet.imaging.hair_guide import compute_hair_guide
from hairnet.imaging.masks import dilate_mask, to_uint8
from hairnet.models.model_set import ModelSet
from hairnet.segmentation.analysis import analyse_photo
from helpers import ASTRONAUT, HEAD, assert_one_line, cli, iou, save, save_turned

FACE = np.s_[98:160, 202:246]


def make_bob_mask():
    mask = cv2.ellipse(np.zeros((512, 512), np.uint8), (224, 115), (80, 100), 0, 0, 360, 1, -1)
    return cv2.ellipse(mask, (224, 150), (42, 85), 0, 0, 360, 0, -1) > 0


def run_try_on(style, **options):
    return np.asarray(hairnet.try_on(ASTRONAUT, style, **options))


def test_mask_style_changes_only_pixels_near_hair():
    picture = run_try_on(make_bob_mask())
    assert iou(hairnet.segment(picture).mask, make_bob_mask()) > 0.8
    near = dilate_mask(to_uint8(make_bob_mask() | hairnet.segment(ASTRONAUT).mask), 20) > 0
    assert np.array_equal(picture[~near], ASTRONAUT[~near])
    assert np.array_equal(picture[FACE], ASTRONAUT[FACE])


def test_mask_over_face_keeps_face():
    assert np.array_equal(run_try_on(np.ones((512, 512), bool))[FACE], ASTRONAUT[FACE])


def test_empty_mask_removes_hair():
    before = hairnet.segment(ASTRONAUT).mask
    assert hairnet.segment(run_try_on(np.zeros_like(before))).mask.sum() < 0.15 * before.sum()


def test_generated_hair_has_strands_and_requested_colour():
    inner = cv2.erode(to_uint8(make_bob_mask()), np.ones((9, 9))) > 0
    added = inner & ~hairnet.segment(ASTRONAUT).mask
    picture = run_try_on(make_bob_mask(), colour="#3050c0")
    assert np.abs(np.median(picture[inner], 0) - (58, 84, 174)).max() < 20
    grey = picture.mean(2)
    assert np.abs(grey - cv2.blur(grey, (5, 5)))[added].mean() > 1


def test_reference_photo_transfers_its_hair():
    reference = np.asarray(hairnet.try_on(ASTRONAUT, make_bob_mask(), "#a02020"))
    picture = run_try_on(cv2.resize(reference, None, fx=1.4, fy=1.4))
    reddened = (picture[..., 0] > 1.6 * picture[..., 1]) & (picture != ASTRONAUT).any(2)
    assert iou(reddened, make_bob_mask()) > 0.75
    assert np.array_equal(picture[FACE], ASTRONAUT[FACE])


def test_reference_with_hat_still_covers_crown():
    reference = run_try_on(make_bob_mask(), colour="#a02020").copy()
    cv2.ellipse(reference, (224, 88), (100, 85), 0, 180, 360, (40, 90, 220), -1)
    crown = run_try_on(reference)[30:44, 210:240].reshape(-1, 3)
    assert np.mean(crown[:, 0] > 1.8 * crown[:, 1]) > 0.9


def test_small_figure_on_white_is_read_as_photo():
    reference = np.pad(
        ASTRONAUT[:200, 130:320], ((156, 456), (461, 461), (0, 0)), constant_values=255
    )
    assert iou(hairnet.segment(run_try_on(reference)).mask, hairnet.segment(ASTRONAUT).mask) > 0.8


def test_mask_encodings_give_identical_results(tmp_path):
    mask = make_bob_mask()
    stroke = np.dstack([np.zeros((512, 512, 3), np.uint8), to_uint8(mask)])
    files = [save(stroke, tmp_path / "a.png"), save_turned(to_uint8(mask), tmp_path / "b.png")]
    for style in (
        mask.astype(int),
        mask.astype(float),
        stroke,
        np.dstack([to_uint8(mask)] * 3),
        *files,
    ):
        assert np.array_equal(run_try_on(style), run_try_on(mask))


def test_neighbour_is_unchanged():
    pair = np.hstack([HEAD, HEAD[:, ::-1]])
    left = hairnet.predict(pair, face=1).face.box[0] < 256
    picture = np.asarray(hairnet.try_on(pair, 0, "blue", face=1))
    changed, other = (np.s_[:256], np.s_[290:]) if left else (np.s_[256:], np.s_[:220])
    assert np.array_equal(picture[:, other], pair[:, other])
    assert not np.array_equal(picture[:, changed], pair[:, changed])


def test_neighbour_with_half_face_keeps_most_hair():
    pair = np.hstack([ASTRONAUT[:256, 96:301], ASTRONAUT[:256, 165:210]])
    head = Head(analyse_photo(pair, ModelSet()), 0)
    neighbour_hair = hairnet.segment(pair).mask & (np.arange(250) > 215)
    assert head.removal_mask[head.warp_to_grid(neighbour_hair) & head.valid_mask].mean() < 0.5


def test_greyscale_photo_stays_greyscale():
    picture = np.asarray(hairnet.try_on(ASTRONAUT[..., 1], make_bob_mask()))
    assert np.ptp(picture, axis=2).max() <= 2


@pytest.mark.parametrize(
    ("style", "words"),
    [
        (np.zeros((10, 20), bool), r"\(20, 10\), but the photo is \(512, 512\)"),
        (6, "0 to 5"),
        (ASTRONAUT[250:], "no face found in the style's photo"),
        (np.eye(512, k=500, dtype=bool), "nowhere near"),
        ("pixy", "did you mean 'pixie'"),
    ],
)
def test_invalid_style_error_names_cause(style, words):
    with pytest.raises(hairnet.HairnetError, match=words):
        run_try_on(style)


def test_command_accepts_each_style_type(tmp_path):
    photo, mask = save(ASTRONAUT, tmp_path / "me.png"), save(make_bob_mask(), tmp_path / "mask.png")
    for style, same in (("2", 2), ("Bob", "bob"), (mask, make_bob_mask())):
        assert cli("try-on", photo, style, "-o", tmp_path / "out.png").returncode == 0
        assert np.array_equal(cv2.imread(str(tmp_path / "out.png"))[..., ::-1], run_try_on(same))
    assert_one_line(cli("try-on", photo, mask, "-o", mask), "is an input")


def test_mediapipe_segments_generated_hair(real_data, mediapipe):
    samples = load_dataset_samples("lfw", real_data, "validation")[::30]
    scores = score_generator(
        "painter", "lfw", samples, MediaPipeHair(find_mediapipe_model(None, real_data)), None
    )
    assert scores["mediapipe"]["mean_iou"] >= 0.75


def test_named_styles_range_from_short_to_long():
    assert len(hairnet.list_styles()) >= 12
    assert {"buzz", "pixie", "bob", "afro", "long layers"} <= set(hairnet.list_styles())
    masks = [hairnet.segment(run_try_on(name)).mask for name in ("buzz", "bob", "long layers")]
    lowest_rows = [np.flatnonzero(mask[:, 150:300].any(1)).max() for mask in masks]
    assert lowest_rows[0] < 130 < lowest_rows[1] < lowest_rows[2]


def test_same_input_gives_same_picture():
    assert np.array_equal(run_try_on("long layers"), run_try_on("Long_Layers"))


def test_texture_sets_strand_coherence():
    def measure_coherence(texture):
        hair = hairnet.segment(picture := run_try_on("long layers", texture=texture)).mask
        guide = compute_hair_guide(picture, hair.astype(np.float32))
        return np.hypot(guide[..., 1], guide[..., 2])[hair[4::8, 4::8]].mean()

    assert measure_coherence("straight") > measure_coherence("coily") + 0.05
    with pytest.raises(hairnet.HairnetError, match="straight, wavy, curly, coily"):
        run_try_on("bob", texture="frizzy")


def test_reference_face_selects_transferred_hair():
    red, blue = (np.asarray(hairnet.recolour(HEAD, colour)) for colour in ("#c02020", "#2020c0"))
    pair = np.hstack([red, np.pad(cv2.resize(blue, (200, 200)), ((28, 28), (28, 28), (0, 0)))])
    crowns = [run_try_on(pair, reference_face=index)[40:60, 205:245] for index in (None, 1)]
    assert [int(crown.mean((0, 1)).argmax()) for crown in crowns] == [0, 2]


def test_reference_with_very_different_pose_is_refused():
    head, reference = (Head(analyse_photo(HEAD, ModelSet()), 0) for _ in range(2))
    reference.outline = dataclasses.replace(reference.outline, yaw=40)
    with pytest.raises(hairnet.HairnetError, match="further to the side"):
        make_reference_target(head, reference, None)
