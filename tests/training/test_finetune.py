import json
from unittest.mock import Mock

import numpy as np
import pytest

import hairnet
from hairnet.core.errors import RecipeError
from hairnet.data.label_run import open_run
from hairnet.training import finetune
from helpers import assert_one_line, cli, fill, headshot, save


def test_finetune_learns_custom_masks_and_lists_them_once(tmp_path, monkeypatch):
    monkeypatch.setattr(finetune, "_PIXEL_BUDGET", 20 * 256**2)
    load_mask_samples = Mock(wraps=finetune.load_mask_samples)
    monkeypatch.setattr(finetune, "load_mask_samples", load_mask_samples)
    for seed in range(10):
        photo = headshot(seed)
        mask = hairnet.segment(photo).mask | (photo.max(2) < 40)
        save(photo, tmp_path / f"input/images/{seed}.png")
        save(mask, tmp_path / f"input/masks/{seed}.png")
    scores = finetune.finetune_segmenter(
        tmp_path / "input", tmp_path / "out", "fast", tmp_path / "no-data"
    )
    ((name, row),) = scores.items()
    assert name == "2 held-out photos"
    assert row["after"] > row["before"] + 0.03
    assert load_mask_samples.call_count == 1
    assert str(tmp_path) not in json.dumps(json.loads((tmp_path / "out/config.json").read_text()))


def test_finetune_reports_missing_mask_before_training(photos, tmp_path):
    assert_one_line(cli("finetune", photos, "-o", tmp_path / "out"), "000.jpg has no mask")
    assert not (tmp_path / "out").exists()


@pytest.fixture
def train_model(monkeypatch):
    """Replaces training and scoring, for the tests of which samples reach them."""
    mock = Mock(side_effect=lambda recipe, directory, *_: (directory / "config.json").touch())
    monkeypatch.setattr(finetune, "train_model", mock)
    monkeypatch.setattr(finetune, "score_samples", lambda *_: {"mean_iou": 0.5})
    return mock


def finetune_run(run_directory, output_name):
    parent = run_directory.parent
    return finetune.finetune_segmenter(run_directory, parent / output_name, "fast", parent / "none")


def test_finetune_scores_run_only_against_corrected_masks(tmp_path, run, train_model):
    hairnet.label(fill(tmp_path / "photos", 12), run, faces=False)
    assert finetune_run(run, "uncorrected") == {}
    (splits,) = train_model.call_args.args[-1]
    assert (len(splits.train), splits.validation) == (12, [])

    opened = open_run(run)
    records = list(opened.iter_records())
    opened.set_review_status(records[0], "accepted")
    for record in records[1:7]:
        opened.save_correction(record, np.tri(128, 160, dtype=bool))
    opened.set_review_status(records[1], "rejected")
    assert list(finetune_run(run, "corrected")) == ["1 held-out photos"]
    (splits,) = train_model.call_args.args[-1]
    assert sorted(int(sample.photo.stem) for sample in splits.train) == [0, 2, 3, 4, 5]
    assert [sample.key for sample in splits.validation] == ["006.jpg"]


def test_finetune_rejects_output_trained_on_other_masks(tmp_path, run, train_model):
    hairnet.label(fill(tmp_path / "photos", 5), run, faces=False)
    finetune_run(run, "out")
    finetune_run(run, "out")
    save(np.tri(128, 160, dtype=bool), run / "masks/000.jpg.png")
    with pytest.raises(RecipeError, match="give -o a new directory"):
        finetune_run(run, "out")
    assert train_model.call_count == 2
