import hairnet
from hairnet.data.samples import load_dataset_samples
from hairnet.evaluation.segmenter import score_segmenter
from hairnet.evaluation.skin_lightness import group_by_lightness, measure_skin_lightness
from helpers import HEAD


def test_lightness_depends_on_cheeks_only():
    (face,) = hairnet.detect_faces(HEAD)
    dark_hair = HEAD.copy()
    dark_hair[:90] = 0
    lightness = measure_skin_lightness(HEAD, face)
    assert measure_skin_lightness(dark_hair, face) == lightness
    assert measure_skin_lightness(HEAD // 3, face) < lightness / 2


def test_groups_are_quantiles_of_measured_photos():
    groups = group_by_lightness([None, *range(10, 0, -1)])
    assert list(groups.values()) == [[10], [9, 8], [7, 6, 5, 4], [3, 2, 1]]


def test_evaluation_reports_iou_and_empty_masks_by_lightness(real_data):
    samples = load_dataset_samples("lfw-parts", real_data, "validation")[:30]
    scores = score_segmenter("fast", "lfw-parts", samples, None, None)
    groups = [row for name, row in scores.items() if name.startswith("hairnet, skin")]
    assert len(groups) == 4
    assert sum(row["photos"] for row in groups) == scores["hairnet"]["photos"]
    assert all(row["mean_iou"] > 0.4 and row["empty"] < 0.5 for row in groups)
