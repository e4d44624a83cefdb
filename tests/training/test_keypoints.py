import json

import cv2
import numpy as np
import pytest
import torch

import hairnet
from hairnet.core.errors import HairnetError
from hairnet.faces.detection_codec import decode_proposals
from hairnet.imaging.transforms import get_image_size, make_full_image_crop, transform_points
from hairnet.training.loader import BatchDataset
from hairnet.training.recipe import DataSource, FaceDetectorRecipe, KeypointRecipe
from hairnet.training.sources import gather_splits
from hairnet.training.tasks.face_detector import FaceDetectorTask
from hairnet.training.tasks.keypoints import KeypointTask
from helpers import cli, headshot, points_file, save

NOSE_RECIPE = """
task = "keypoints"
schemes = ["nose"]
whole_photo = true
start = "scratch"
steps = 120
batch_size = 8
sides = [64]
network = {encoder = "plain", regressor = true, grey = true, widths = [8, 16, 16, 16]}
augment = {colour = 0.2}
data = [{folder = "faces"}]
"""
GEOMETRIC_AUGMENTATION = {"colour": 0, "noise": 0, "rotation": 30}


def write_keypoint_dataset(directory, scheme, photo_count, draw_marker=False):
    for seed in range(photo_count):
        photo = headshot(seed, (192, 160))
        points = hairnet.keypoints(photo, scheme).points
        if draw_marker:  # on the mouth corner at the left of the image
            cv2.circle(photo, np.rint(points[48]).astype(int), 2, (0, 255, 0), -1)
        save(photo, directory / f"{seed}.png")
        suffix = "pts" if scheme == "ibug68" else "asf"
        (directory / f"{seed}.{suffix}").write_text(points_file(points, get_image_size(photo)))
    return directory


def test_augmented_keypoints_follow_image_and_swap_sides_on_flip(tmp_path):
    source = DataSource(folder=write_keypoint_dataset(tmp_path, "ibug68", 2, draw_marker=True))
    recipe = KeypointRecipe(
        schemes=["ibug68"], data=[source], sides=[128], augment=GEOMETRIC_AUGMENTATION
    )
    batch = BatchDataset(KeypointTask(recipe, gather_splits(recipe, tmp_path), tmp_path))[0]
    marked_corners = set()
    for rgb, crop_points in zip(batch.rgb.int().numpy(), batch.points.numpy(), strict=True):
        points = transform_points(make_full_image_crop((128, 128)), crop_points)
        marker = np.argwhere(rgb[..., 1] - rgb[..., 0] > 150).mean(0)[::-1]
        if np.isfinite(points).all():
            distances = np.linalg.norm(points[[48, 54]] - marker, axis=1)
            assert distances.min() < 2
            assert points[48, 0] < points[54, 0]
            marked_corners.add(distances.argmin())
    assert marked_corners == {0, 1}


def test_face_detector_targets_decode_to_face(tmp_path):
    pytest.importorskip("mediapipe")
    source = DataSource(folder=write_keypoint_dataset(tmp_path, "ibug68", 1))
    recipe = FaceDetectorRecipe(data=[source], sides=[192], batch_size=4)
    task = FaceDetectorTask(recipe, gather_splits(recipe, tmp_path), tmp_path)
    example = task.make_eval_example(task.sources[0].train[0])
    targets = torch.cat([example.heat_maps, example.crop_targets]).numpy()
    ((crop, _),) = decode_proposals(targets, "people", 0.9)
    assert not decode_proposals(targets, "cats", 0.9)
    nose = hairnet.keypoints(example.rgb.numpy()).points[30]
    assert np.abs(transform_points(make_full_image_crop((192, 192)), crop[:2, 2]) - nose).max() < 5
    batch = BatchDataset(task)[0]
    assert (batch.rgb.shape, batch.heat_maps.shape) == ((4, 192, 192, 3), (4, 2, 24, 24))


def test_sweep_writes_reports_and_usable_models(tmp_path):
    faces_directory = write_keypoint_dataset(tmp_path / "faces", "imm58", 20)
    (tmp_path / "nose.toml").write_text(NOSE_RECIPE)
    options = "--learning-rate", "1e-7", "--learning-rate", "3e-3"
    cli("sweep", "nose.toml", "-o", "out", *options, cwd=tmp_path, check=True)
    untrained, trained = (tmp_path / f"out/rate-{rate}-batch-8" for rate in ("1e-07", "0.003"))
    plot_names = {"loss.png", "augmented.jpg", "filters.png", "faces-best.jpg", "faces-worst.jpg"}
    assert plot_names < {path.name for path in trained.iterdir()}
    assert (tmp_path / "out/sweep.png").is_file()
    before, after = (
        json.loads((model / "scores.json").read_text())["faces"] for model in (untrained, trained)
    )
    assert after["nose, hairnet"]["mse"] < before["nose, hairnet"]["mse"]
    assert after["nose, mean face"] == before["nose, mean face"]
    prediction = hairnet.keypoints(faces_directory / "4.png", "nose", model=trained)
    expected = hairnet.keypoints(faces_directory / "4.png", "nose")
    assert np.abs(prediction.points - expected.points).max() < 12


def test_gather_splits_rejects_other_scheme_and_missing_keypoints(tmp_path):
    source = DataSource(folder=write_keypoint_dataset(tmp_path, "imm58", 1))
    recipe = KeypointRecipe(schemes=["ibug68"], data=[source])
    with pytest.raises(HairnetError, match="points of imm58"):
        gather_splits(recipe, tmp_path)
    (tmp_path / "0.asf").unlink()
    with pytest.raises(HairnetError, match=r"0\.png has no keypoints"):
        gather_splits(recipe, tmp_path)
