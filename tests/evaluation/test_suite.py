import json

from hairnet.evaluation.suite import evaluate_model
from helpers import cli


def test_shipped_segmenter_meets_published_scores(real_data, mediapipe, tmp_path):
    scores = evaluate_model("fast", real_data, ["figaro1k", "lfw-parts"], output=tmp_path)
    figaro, lfw = scores["figaro1k"]["hairnet"], scores["lfw-parts"]["hairnet"]
    assert figaro["photos"] == 210
    assert figaro["mean_iou"] >= 0.91
    assert figaro["quality_rho"] >= 0.6
    assert lfw["empty"] <= 0.04
    assert all(row["hairnet"]["mean_iou"] > row["mediapipe"]["mean_iou"] for row in scores.values())
    assert (tmp_path / "figaro1k-worst.jpg").is_file()


def test_label_benchmark_reports_speedup(real_data, mediapipe):
    rows = json.loads(cli("bench", "label", "--count", 4, "--data", real_data, "--json").stdout)
    hairnet_time, mediapipe_time, speedup = (row["value"] for row in rows[:3])
    assert speedup == mediapipe_time / hairnet_time


def test_evaluate_names_each_of_several_models(real_data, tmp_path):
    options = "--dataset", "lfw-parts", "--limit", 3, "--data", real_data, "-o", tmp_path, "--json"
    both = json.loads(cli("evaluate", "--model", "fast", "--model", "best", *options).stdout)
    single = json.loads(cli("evaluate", "--model", "best", *options).stdout)
    assert both["lfw-parts"]["best"] == single["lfw-parts"]["hairnet"] != both["lfw-parts"]["fast"]
