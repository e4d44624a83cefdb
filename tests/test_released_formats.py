"""Files stored by earlier releases open whole. `files/README.md` describes the fixtures.

These tests use documented calls and commands, except where they compare a network's own outputs.
"""

import json
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import numpy as np
import pyarrow.parquet as pq
import pytest
from PIL import Image
from pycocotools.coco import COCO

import hairnet
from hairnet.models.backends import open_network

FIXTURE_DIRECTORY = Path(__file__).parent / "files"
STORED_RUN = FIXTURE_DIRECTORY / "label-run-1/run"
CORRECTED_PHOTOS = {"nested/corrected.jpg", "edited.jpg"}
LABELLED_PHOTOS = {"ok.jpg", "cat.jpg", "replaced.jpg", *CORRECTED_PHOTOS}


def copy_fixture(name, output_directory):
    return shutil.copytree(FIXTURE_DIRECTORY / name, output_directory / name)


def run_command(*arguments):
    command = [sys.executable, "-m", "hairnet", *map(str, arguments)]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr


def read_pixels(path):
    with Image.open(path) as image:
        return np.asarray(image)


def read_rows(run_directory):
    rows = pq.read_table(run_directory / "labels.parquet").to_pylist()
    return {row["path"]: row for row in rows}


def read_png_files(directory):
    return {path.relative_to(directory): path.read_bytes() for path in directory.rglob("*.png")}


def compute_iou(first_mask, second_mask):
    return (first_mask & second_mask).sum() / (first_mask | second_mask).sum()


def export_coco_masks(run_directory, *options):
    output_path = run_directory.parent / "hair.json"
    run_command("export", run_directory, "--format", "coco", "-o", output_path, *options)
    coco = COCO(output_path)
    masks = {}
    for image_id, image in coco.imgs.items():
        mask = np.zeros((image["height"], image["width"]), bool)
        for annotation in coco.imgToAnns[image_id]:
            mask |= coco.annToMask(annotation) > 0
        masks[image["file_name"]] = mask
    return masks


def assert_masks_equal_stored(masks, expected_names):
    assert set(masks) == expected_names
    for name, mask in masks.items():
        np.testing.assert_array_equal(mask, read_pixels(STORED_RUN / f"masks/{name}.png") > 0)


def assert_corrections_survive(run_directory):
    rows = read_rows(run_directory)
    assert {name for name, row in rows.items() if row["corrected"]} == CORRECTED_PHOTOS
    assert all(rows[name]["quality"] == 1 for name in CORRECTED_PHOTOS)
    set_aside = read_png_files(run_directory / "set-aside")
    assert len(set_aside) == 1
    assert set_aside == read_png_files(STORED_RUN / "set-aside")
    masks = export_coco_masks(run_directory)
    assert set(masks) == LABELLED_PHOTOS
    assert_masks_equal_stored({name: masks[name] for name in CORRECTED_PHOTOS}, CORRECTED_PHOTOS)


@pytest.fixture
def run_directory(tmp_path):
    """The stored run, with the modification times that its journal records."""
    directory = copy_fixture("label-run-1", tmp_path)
    for name, mtime_ns in json.loads((directory / "mtimes.json").read_text()).items():
        os.utime(directory / name, ns=(mtime_ns, mtime_ns))
    return directory / "run"


@pytest.fixture
def models_directory(tmp_path):
    return copy_fixture("models-1", tmp_path)


def test_run_v1_exports_every_stored_mask(run_directory):
    assert_masks_equal_stored(export_coco_masks(run_directory), LABELLED_PHOTOS)


def test_run_v1_corrections_pass_quality_filter(run_directory):
    masks = export_coco_masks(run_directory, "--min-quality", 0.99)
    assert_masks_equal_stored(masks, CORRECTED_PHOTOS)


def test_run_v1_resumes_with_rows_and_masks_unchanged(run_directory):
    hairnet.label(run_directory.parent / "photos", run_directory, workers=1)

    rows = read_rows(run_directory)
    stored_rows = read_rows(STORED_RUN)
    assert rows.keys() == stored_rows.keys()
    for name in LABELLED_PHOTOS - {"edited.jpg"}:
        assert {column: rows[name][column] for column in stored_rows[name]} == stored_rows[name]
    assert rows["broken.jpg"]["status"] == "error"
    assert rows["broken.jpg"]["error"]
    assert read_png_files(run_directory / "masks") == read_png_files(STORED_RUN / "masks")
    assert_corrections_survive(run_directory)


@pytest.mark.parametrize("journal_is_lost", [False, True])
def test_run_v1_keeps_corrections_when_copy_changes_mtimes(run_directory, journal_is_lost):
    for path in run_directory.parent.rglob("*"):
        os.utime(path)
    if journal_is_lost:
        (run_directory / "journal.sqlite").unlink()

    hairnet.label(run_directory.parent / "photos", run_directory, workers=1)

    statuses = {name: row["status"] for name, row in read_rows(run_directory).items()}
    assert statuses == {name: row["status"] for name, row in read_rows(STORED_RUN).items()}
    assert_corrections_survive(run_directory)


def test_run_v1_migrates_to_format_2(run_directory):
    stored_header = json.loads((run_directory / "run.json").read_text())
    mask_path = run_directory / "masks/ok.jpg.png"
    Image.open(mask_path).convert("RGB").save(mask_path)  # the same pixels are no correction

    summary = hairnet.label(run_directory.parent / "photos", run_directory, workers=1)

    assert summary.labelled == 0
    assert json.loads((run_directory / "run.json").read_text())["format_version"] == 2
    rows = read_rows(run_directory)
    assert {rows[name]["model_hash"] for name in LABELLED_PHOTOS} == {stored_header["model_hash"]}
    assert len(read_png_files(run_directory / "corrections")) == len(CORRECTED_PHOTOS)
    assert_corrections_survive(run_directory)


def test_run_v1_corrections_follow_photos_renamed_before_migration(run_directory):
    photo_directory = run_directory.parent / "photos"
    for name in CORRECTED_PHOTOS:
        (photo_directory / name).rename(photo_directory / f"new-{Path(name).name}")

    hairnet.label(photo_directory, run_directory, workers=1)

    masks = export_coco_masks(run_directory)
    renamed_masks = {name: masks[f"new-{Path(name).name}"] for name in CORRECTED_PHOTOS}
    assert_masks_equal_stored(renamed_masks, CORRECTED_PHOTOS)


def test_run_v1_keeps_correction_when_resize_rounds_differently(run_directory):
    with closing(sqlite3.connect(run_directory / "journal.sqlite")) as connection, connection:
        connection.execute(
            "UPDATE photos SET record = json_set(record, '$.pixels_crc', 1) WHERE path = ?",
            [b"nested/corrected.jpg"],
        )

    hairnet.label(run_directory.parent / "photos", run_directory, workers=1)

    assert_corrections_survive(run_directory)


def test_run_v1_sets_aside_correction_of_photo_replaced_before_migration(run_directory):
    photo_path = run_directory.parent / "photos/edited.jpg"
    Image.open(photo_path).rotate(180).save(photo_path)

    summary = hairnet.label(photo_path.parent, run_directory, workers=1)

    assert summary.set_aside == 1
    assert not read_rows(run_directory)["edited.jpg"]["corrected"]


def test_run_v1_relabel_keeps_corrections(run_directory):
    summary = hairnet.label(
        run_directory.parent / "photos", run_directory, model="best", relabel=True
    )

    assert summary.labelled == len(LABELLED_PHOTOS - CORRECTED_PHOTOS)
    assert_corrections_survive(run_directory)


def test_checkpoint_v1_resumes_to_last_step(tmp_path, models_directory):
    import torch

    directory = copy_fixture("checkpoint-1", tmp_path)
    model_directory = directory / "model"
    stored_losses = torch.load(model_directory / "checkpoint.pt")["history"]["losses"]
    assert len(stored_losses) == 140

    options = "-o", model_directory, "--data", directory / "data", "--device", "cpu"
    run_command("train", directory / "segmenter.toml", *options)

    # The stored steps saw more photos than `data` holds, so a restart would give other losses.
    losses = torch.load(model_directory / "checkpoint.pt")["history"]["losses"]
    assert len(losses) == 150
    assert losses[:140] == stored_losses
    mask = hairnet.segment(models_directory / "photo.png", model=model_directory).mask
    assert compute_iou(mask, read_pixels(models_directory / "expected/mask.png")) > 0.9


def test_segmenter_v1_gives_stored_mask(models_directory):
    result = hairnet.segment(models_directory / "photo.png", model=models_directory / "segmenter")

    expected = json.loads((models_directory / "expected/values.json").read_text())
    assert compute_iou(result.mask, read_pixels(models_directory / "expected/mask.png")) > 0.97
    assert result.quality == pytest.approx(expected["quality"], abs=0.05)


def test_predictor_v1_gives_stored_consensus_and_likelihoods(models_directory):
    result = hairnet.predict(models_directory / "photo.png", model=models_directory / "predictor")

    expected = json.loads((models_directory / "expected/values.json").read_text())
    expected_consensus = read_pixels(models_directory / "expected/consensus.png")
    assert compute_iou(result.consensus, expected_consensus) > 0.9
    assert [style.any() for style in result.styles] == [True] * 6
    assert list(result.likelihoods) == pytest.approx(expected["likelihoods"], abs=0.02)


@pytest.mark.parametrize("task", ["predictor", "painter"])
def test_network_v1_gives_stored_outputs(models_directory, task):
    network = open_network(models_directory / task, task)
    shape = 1, *network.input_size, network.config.inputs
    inputs = np.random.default_rng(0).integers(0, 256, shape, np.uint8)

    expected = np.load(models_directory / f"expected/{task}-outputs.npy")
    assert np.abs(network.run(inputs)[0, :, ::4, ::4] - expected).mean() < 0.05 * expected.std()


def test_painter_v1_draws_hair_in_try_on(models_directory):
    photo_path = models_directory / "photo.png"
    style_path = models_directory / "style.png"

    image = hairnet.try_on(photo_path, style_path, model=models_directory / "painter")

    # The stored picture also has procedural strands, so only the hair's mean colour must agree.
    hair = read_pixels(style_path) > 0
    expected = read_pixels(models_directory / "expected/try-on.png")[hair].mean(0)
    assert np.abs(np.asarray(image)[hair].mean(0) - expected).max() < 15
    assert not np.array_equal(image, hairnet.try_on(photo_path, style_path))
