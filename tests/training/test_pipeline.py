import json
import subprocess
import time

import numpy as np
import pytest
import torch

import hairnet
from helpers import assert_one_line, cli, command, headshot, iou

STAGE_RECIPE = """
task = "{task}"
start = "scratch"
steps = 150
batch_size = 8
sides = [64]
learning_rate = 1e-2
encoder_learning_rate = 5e-3
validate_every = 5
checkpoint_every = 10
network = {{ encoder = "tu-test_resnet", neck = 16, widths = [16, 16, 16, 8] }}
augment = {{ rotation = 5, shift = 0.03, colour = 0.3 }}
data = [{{ dataset = "{dataset}", span = [0.95, 1.05] }}]
"""


def get_train_arguments(models_directory, data_directory):
    recipe_path = models_directory.with_name("all.toml")
    return "train", recipe_path, "-o", models_directory, "--data", data_directory


@pytest.fixture(scope="module")
def models_directory(data_directory, tmp_path_factory):
    """The output of a small pipeline that is killed in its first stage and then resumed."""
    directory = tmp_path_factory.mktemp("pipeline")
    for task, dataset in (("segmenter", "figaro1k"), ("predictor", "lfw")):
        (directory / f"{task}.toml").write_text(STAGE_RECIPE.format(task=task, dataset=dataset))
    painter = STAGE_RECIPE.format(task="painter", dataset="lfw").replace("16, 8]", "16, 8, 8]")
    (directory / "painter.toml").write_text("adversarial = 0.1" + painter.replace("150", "40"))
    stages = [f'{task} = "{task}.toml"' for task in ("segmenter", "predictor", "painter")]
    (directory / "all.toml").write_text("\n".join(['task = "pipeline"', *stages]))
    arguments = get_train_arguments(directory / "out", data_directory)
    with subprocess.Popen(command(*arguments)) as process:
        while process.poll() is None and not (directory / "out/segmenter/checkpoint.pt").exists():
            time.sleep(0.02)
        process.kill()
    assert not (directory / "out/segmenter/config.json").exists()
    result = cli(*arguments)
    assert result.returncode == 0, result.stderr
    return directory / "out"


@pytest.mark.parametrize("task", ["segmenter", "predictor"])
def test_training_lowers_loss_and_raises_iou(models_directory, task):
    directory = models_directory / task
    history = torch.load(directory / "checkpoint.pt")["history"]
    assert len(history["losses"]) == 150
    assert np.mean(history["losses"][-10:]) < 0.5 * np.mean(history["losses"][:5])
    (initial_iou,) = history["scores"][5].values()
    (quantised_iou,) = json.loads((directory / "config.json").read_text())["scores"].values()
    assert quantised_iou > max(0.65, initial_iou + 0.2)
    assert (directory / "loss.png").is_file()
    assert (directory / "augmented.jpg").is_file()


def test_trained_painter_improves_psnr_and_runs_in_try_on(models_directory):
    scores = torch.load(models_directory / "painter/checkpoint.pt")["history"]["scores"]
    assert scores[20]["lfw"] > scores[5]["lfw"]
    photo = headshot(99)
    style_mask = hairnet.predict(photo).styles[0]
    image = hairnet.try_on(photo, style_mask, model=models_directory / "painter")
    assert iou(hairnet.segment(image).mask, style_mask) > 0.6


def test_trained_models_generalise_to_unseen_photo(models_directory):
    photo = headshot(99, (128, 128))
    expected = hairnet.segment(photo).mask
    assert iou(hairnet.segment(photo, models_directory / "segmenter").mask, expected) > 0.6
    prediction = hairnet.predict(photo, model=models_directory / "predictor")
    assert iou(prediction.consensus, expected) > 0.6


def test_pipeline_skips_finished_stages(models_directory, data_directory):
    names = "segmenter/model.bin", "predictor/model.bin", "runs/lfw/labels.parquet"
    paths = [models_directory / name for name in names]
    modification_times = [path.stat().st_mtime_ns for path in paths]
    assert cli(*get_train_arguments(models_directory, data_directory)).returncode == 0
    assert [path.stat().st_mtime_ns for path in paths] == modification_times


@pytest.mark.parametrize(("task", "changed_key"), [("segmenter", "steps"), ("predictor", "task")])
def test_train_rejects_directory_of_other_recipe(
    models_directory, data_directory, task, changed_key
):
    result = cli("train", "segmenter", "-o", models_directory / task, "--data", data_directory)
    assert_one_line(result, "another recipe", changed_key)


def test_evaluate_scores_predictor_beside_mean_mask(models_directory, data_directory, tmp_path):
    options = "--data", data_directory, "-o", tmp_path, "--json"
    result = cli("evaluate", "--model", models_directory / "predictor", *options)
    scores = json.loads(result.stdout)["lfw"]
    assert scores["hairnet"]["photos"] == scores["mean mask"]["photos"] == 1
    assert min(scores["hairnet"]["mean_iou"], scores["mean mask"]["mean_iou"]) > 0.6
    assert (tmp_path / "lfw-worst.jpg").is_file()
