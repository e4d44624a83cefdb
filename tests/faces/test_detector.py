import cv2
import numpy as np
import pytest

import hairnet
from hairnet.faces.detector import find_faces
from hairnet.models.model_set import ModelSet
from helpers import ASTRONAUT, CAT, HEAD

EYES_AND_MOUTH = np.array([[203.5, 101], [246.5, 103.5], [223, 140.5]])


@pytest.mark.parametrize("degrees", [0, 30, -50, 90, 180])
def test_anchors_follow_rotated_face(degrees):
    rotation = cv2.getRotationMatrix2D((256, 256), degrees, 1)
    (face,) = find_faces(cv2.warpAffine(ASTRONAUT, rotation, (512, 512)), ModelSet())
    assert np.abs(face.anchors - (EYES_AND_MOUTH @ rotation[:, :2].T + rotation[:, 2])).max() < 4


def test_small_face_in_large_scene_is_detected():
    scene = np.full((2000, 3000, 3), 120, np.uint8)
    scene[900:1412, 2100:2612] = ASTRONAUT
    assert np.abs(find_faces(scene, ModelSet())[0].anchors - (2100, 900) - EYES_AND_MOUTH).max() < 4


def test_faces_are_ordered_by_descending_size():
    group = np.full((400, 900, 3), 120, np.uint8)
    for left, size in ((0, 200), (220, 380), (620, 270)):
        group[:size, left : left + size] = cv2.resize(HEAD, (size, size))
    assert [int(face.box[0] // 300) for face in find_faces(group, ModelSet(), 9)] == [1, 2, 0]


@pytest.mark.parametrize("shape", [(1, 1, 3), (3, 900, 3), (300, 400, 3)])
def test_noise_has_no_face(shape):
    noise = np.random.default_rng(0).integers(0, 256, shape, np.uint8)
    assert find_faces(noise, ModelSet()) == find_faces(noise, ModelSet(), 1, "cats") == []


def test_detector_separates_people_from_cats():
    pair = np.hstack([cv2.resize(HEAD, (len(CAT), len(CAT))), CAT])
    (person,), (cat,) = (find_faces(pair, ModelSet(), 5, species) for species in ("people", "cats"))
    assert person.anchors[:, 0].max() < len(CAT) < cat.anchors[:, 0].min()


def test_every_face_index_selects_that_entry_of_detect_faces():
    group = np.full((900, 1600, 3), 120, np.uint8)
    for left, size in ((0, 110), (130, 900), (1040, 300), (1360, 170)):
        group[:size, left : left + size] = cv2.resize(HEAD, (size, size))
    faces = hairnet.detect_faces(group)
    assert np.searchsorted([130, 1040, 1360], [face.box[0] for face in faces]).tolist() == [
        1,
        2,
        3,
        0,
    ]
    for index, face in enumerate(faces):
        assert find_faces(group, ModelSet(), index + 1)[index].box == face.box
        assert face.contains_point(hairnet.keypoints(group, face=index).points.mean(0))


def test_photo_without_face_gives_empty_list():
    assert hairnet.detect_faces(ASTRONAUT[250:]) == []
