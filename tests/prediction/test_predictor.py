from itertools import combinations

import cv2
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import ImageColor

import hairnet
from hairnet.data.samples import load_dataset_samples
from hairnet.faces.alignment import HEAD_FRAME_ANCHORS, Face, extract_masked_face
from hairnet.faces.head_grid import HEAD_FRAME_SLICES
from hairnet.imaging.transforms import (
    make_rotation_matrix,
    make_scale_matrix,
    make_translation_matrix,
    transform_points,
)
from hairnet.models.model_set import ModelSet
from hairnet.prediction.predictor import predict_hairstyles
from helpers import ASTRONAUT, HEAD, iou, save_turned


def make_ellipse_mask(face, shape):
    points = np.mgrid[: shape[1], : shape[0]].T.reshape(-1, 2)
    x, y = transform_points(np.linalg.inv(face.frame), points).T
    return (np.hypot((x - 128) / 44, (y - 142) / 52) < 1.00001).reshape(shape[:2])


@settings(max_examples=15)
@given(st.floats(-180, 180), st.floats(0.2, 3), st.floats(0, 255), st.integers(0, 99))
def test_prediction_ignores_pixels_outside_face_ellipse(degrees, scale, x, seed):
    frame = (
        make_translation_matrix(x, 120)
        @ make_rotation_matrix(degrees)
        @ np.diag([scale, scale, 1])
        @ make_translation_matrix(-128, -142)
    )
    (detected,) = hairnet.detect_faces(HEAD)
    points = transform_points(frame @ np.linalg.inv(detected.frame), detected.points)
    face = Face((0, 0, 1, 1), transform_points(frame, HEAD_FRAME_ANCHORS), points)
    inside = make_ellipse_mask(face, HEAD.shape)[..., None]
    noise = np.random.default_rng(seed).integers(0, 256, HEAD.shape, np.uint8)
    original, outside_changed, inside_changed = (
        predict_hairstyles(rgb, face, ModelSet())
        for rgb in (HEAD, np.where(inside, HEAD, noise), np.where(inside, noise, HEAD))
    )
    assert np.array_equal(original.consensus_logits, outside_changed.consensus_logits)
    assert np.array_equal(original.styles, outside_changed.styles)
    assert original.likelihoods == outside_changed.likelihoods
    assert original.colour == outside_changed.colour
    assert not np.array_equal(original.consensus_logits, inside_changed.consensus_logits)


def test_overlay_changes_only_consensus_pixels():
    prediction = hairnet.predict(ASTRONAUT)
    overlay, hair = np.asarray(prediction.overlay()), prediction.consensus
    assert hair[40:55, 210:240].all()
    assert not hair[95:150, 210:240].any()
    near = cv2.dilate(hair.view(np.uint8), np.ones((7, 7))) > 0
    assert np.array_equal(overlay[~near], ASTRONAUT[~near])
    assert np.abs(np.median(overlay[hair], 0) - ImageColor.getrgb(prediction.colour)).max() < 20


def test_styles_are_distinct_and_sorted_by_likelihood():
    prediction = hairnet.predict(ASTRONAUT)
    assert len(prediction.styles) == 6
    assert all(style.shape == (512, 512) and style.sum() > 500 for style in prediction.styles)
    assert max(iou(*pair) for pair in combinations(prediction.styles, 2)) < 0.9
    assert sum(prediction.likelihoods) == pytest.approx(1)
    assert list(prediction.likelihoods) == sorted(prediction.likelihoods, reverse=True)


def test_prediction_is_equivariant_to_rotation_and_scale(tmp_path):
    photo = ASTRONAUT[:400]
    hair = hairnet.predict(photo).consensus
    assert np.array_equal(hairnet.predict(save_turned(photo, tmp_path / "a.png")).consensus, hair)
    assert iou(hairnet.predict(np.rot90(photo)).consensus, np.rot90(hair)) > 0.8
    large = hairnet.predict(cv2.resize(photo, None, fx=5, fy=5)).consensus
    assert iou(large[2::5, 2::5], hair) > 0.8


def test_face_index_selects_predicted_head():
    pair = np.hstack([np.pad(cv2.resize(HEAD, (180, 180)), ((38, 38), (38, 38), (0, 0))), HEAD])
    centres = [np.nonzero(hairnet.predict(pair, face).consensus)[1].mean() for face in (0, 1)]
    assert centres[0] > 300 > 200 > centres[1]
    with pytest.raises(hairnet.NoFaceError, match="has 2 faces"):
        hairnet.predict(pair, face=2)


def test_prediction_covers_crown_of_bald_heads(real_data):
    for sample in load_dataset_samples("bald", real_data, "train")[::10]:
        prediction = hairnet.predict(sample.photo)
        assert (prediction.compute_coverage()[HEAD_FRAME_SLICES][:90] > 0.5).sum() > 800, sample.key


def test_masked_face_boundary_is_independent_of_photo_size():
    white, size = np.full((2048, 2048, 3), 255, np.uint8), (128, 128)
    small, large = (
        extract_masked_face(white[:side, :side], make_scale_matrix((256, 256), (side, side)), size)
        for side in (128, 2048)
    )
    assert np.array_equal(small, large)
