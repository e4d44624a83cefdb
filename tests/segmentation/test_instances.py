import pickle

import cv2
import numpy as np
import pytest
from hypothesis import given, settings

import hairnet
from hairnet.faces.alignment import HEAD_FRAME_ANCHORS, Face
from hairnet.models.model_set import ModelSet
from hairnet.segmentation.analysis import analyse_photo
from hairnet.segmentation.instances import split_hair_instances
from helpers import ASTRONAUT, HEAD, any_mask, iou

PAIR = np.hstack([ASTRONAUT[:256, 96:296], cv2.resize(ASTRONAUT[:300, 150:384], (200, 256))])


def draw_heads(heads):
    """Draw (centre, radius, colour) discs in order. Return the image and their visible parts."""
    rgb = np.full((400, 600, 3), 220, np.uint8)
    labels = np.zeros(rgb.shape[:2], np.uint8)
    for label, (centre, radius, colour) in enumerate(heads, 1):
        cv2.circle(rgb, centre, radius, colour, -1)
        cv2.circle(labels, centre, radius, label, -1)
    noise = np.random.default_rng(0).integers(0, 12, rgb.shape, np.uint8)
    return rgb + noise, [labels == label for label in range(1, len(heads) + 1)]


def make_face(x, y):
    return Face((x - 45, y - 30, x + 45, y + 80), HEAD_FRAME_ANCHORS + np.array([x - 128, y - 108]))


def assert_partition(instances, mask):
    assert np.array_equal(sum((one.mask for one in instances), np.zeros(mask.shape, int)), mask)
    for instance in instances:
        left, top, width, height = cv2.boundingRect(instance.mask.view(np.uint8))
        assert instance.box == (left, top, left + width, top + height)


def test_instances_partition_mask_and_match_face_argument():
    hair = hairnet.segment(PAIR)
    assert [instance.face_index for instance in hair.instances] == [0, 1]
    assert_partition(hair.instances, hair.mask)
    for instance, face in zip(hair.instances, hairnet.detect_faces(PAIR), strict=True):
        person = hairnet.segment(PAIR, face=instance.face_index)
        assert np.array_equal(person.mask, instance.mask)
        assert instance.box[0] < face.anchors[:, 0].mean() < instance.box[2]
        assert not person.alpha[hair.mask & ~instance.mask].any()
        assert iou(person.alpha > 0.5, person.mask) > 0.85


@settings(max_examples=30)
@given(any_mask)
def test_instances_partition_any_mask(mask):
    mask = np.ascontiguousarray(mask)
    rgb = np.zeros((*mask.shape, 3), np.uint8)
    for faces in ([], [make_face(0, 0), make_face(100, 5)]):
        assert_partition(split_hair_instances(rgb, mask, faces, ModelSet()), mask)


@pytest.mark.parametrize("order", [1, -1])
def test_touching_heads_split_along_occluding_edge(order):
    heads = [((230, 200), 100, (40, 30, 25)), ((370, 200), 100, (150, 110, 60))][::order]
    rgb, expected = draw_heads(heads)
    faces = [make_face(*centre) for centre, _, _ in heads]
    instances = split_hair_instances(rgb, np.any(expected, 0), faces, ModelSet())
    assert min(iou(one.mask, mask) for one, mask in zip(instances, expected, strict=True)) > 0.98


@pytest.mark.parametrize("x", [350, 480])
def test_head_from_behind_is_instance_without_face(x):
    rgb, expected = draw_heads([((200, 200), 80, (40, 30, 25)), ((x, 200), 75, (150, 110, 60))])
    instances = split_hair_instances(rgb, np.any(expected, 0), [make_face(200, 200)], ModelSet())
    assert [instance.face_index for instance in instances] == [0, None]
    assert iou(instances[1].mask, expected[1]) > 0.95


def test_voluminous_hair_stays_one_instance():
    rgb, (hair, _) = draw_heads([((300, 200), 195, (40, 30, 25)), ((300, 290), 55, (150, 110, 90))])
    (instance,) = split_hair_instances(rgb, hair, [make_face(300, 260)], ModelSet())
    assert instance.face_index == 0


def test_neighbour_with_half_a_face_is_separate_instance():
    hair = hairnet.segment(np.hstack([ASTRONAUT[:256, 96:301], ASTRONAUT[:256, 165:210]]))
    assert [instance.face_index for instance in hair.instances] == [0, None]
    assert hair.select_instance(1).mask[:, 215:].sum() > 0.7 * hair.mask[:, 215:].sum()


def test_analysis_does_not_depend_on_access_order():
    first, second = (analyse_photo(PAIR, ModelSet()) for _ in range(2))
    assert len(first.faces) == 2
    assert np.array_equal(second.segmentation.mask, first.segmentation.mask)
    copy = pickle.loads(pickle.dumps(second.segmentation))
    assert np.array_equal(copy.select_face(1).mask, first.select_face(1).mask)


@pytest.mark.parametrize(
    ("face", "message"), [(1, "has 1 face"), (-1, "from 0"), ("0", "integer"), (True, "integer")]
)
def test_invalid_face_index_raises(face, message):
    with pytest.raises(hairnet.NoFaceError, match=message):
        hairnet.segment(HEAD, face=face)
