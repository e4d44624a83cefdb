import json

import numpy as np
import pytest

import hairnet
from hairnet.data.label_run import open_run
from hairnet.evaluation.user_masks import evaluate_directory
from helpers import assert_one_line, cli, iou, save


def test_evaluate_scores_models_side_by_side(photos):
    expected_ious = []
    for path in sorted(photos.glob("*.jpg")):
        target = hairnet.segment(path, "best").mask
        save(target, photos / "masks" / f"{path.stem}.png")
        expected_ious.append(iou(hairnet.segment(path).mask, target))
    arguments = "evaluate", ".", "--model", "fast", "--model", "best"
    scores = json.loads(cli(*arguments, "--json", cwd=photos).stdout)["."]
    assert scores["fast"]["mean_iou"] == pytest.approx(np.mean(expected_ious))
    best = scores["best"]
    assert (best["photos"], best["mean_iou"], best["boundary_f1"]) == (4, 1, 1)
    assert best["iou_gain"] == pytest.approx(1 - np.mean(expected_ious))
    assert 0 < best["gain_low"] < best["iou_gain"] < best["gain_high"]
    photo_scores = json.loads((photos / "evaluation/photos.json").read_text())
    assert [row["fast"]["iou"] for row in photo_scores.values()] == pytest.approx(expected_ious)
    # The first call's image grids now lie among the photos.
    assert (photos / "evaluation/model2-worst.jpg").is_file()
    table = cli(*arguments, cwd=photos).stdout.splitlines()
    assert [line.split()[1:3] for line in table[1:]] == [["fast", "4"], ["best", "4"]]


def test_evaluate_scores_run_on_corrected_masks_only(photos, run, tmp_path):
    hairnet.label(photos, run, faces=False)
    label_run = open_run(run)
    label_run.set_review_status(label_run.get_record("000.jpg"), "accepted")
    with pytest.raises(hairnet.DataError, match="no corrected mask"):
        evaluate_directory(run, ["fast"], tmp_path / "out")
    label_run.save_correction(label_run.get_record("001.jpg"), np.zeros((128, 160), bool))
    scores = evaluate_directory(run, ["fast"], tmp_path / "out")[str(run)]["fast"]
    assert (scores["photos"], scores["mean_iou"]) == (1, 0)


@pytest.mark.parametrize(
    ("options", "expected"),
    [([], "no mask"), (["--model", "predictor"], "segmenter"), (["--split", "test"], "--split")],
)
def test_evaluate_error_is_one_line(photos, tmp_path, options, expected):
    assert_one_line(cli("evaluate", photos, *options, cwd=tmp_path), expected)
    assert not (tmp_path / "evaluation").exists()
