import json

import numpy as np
import pytest
from PIL import Image

import hairnet
from hairnet.evaluation.suite import evaluate_model
from hairnet.faces.schemes import SCHEMES
from helpers import ASTRONAUT, CAT, HEAD, cli, moved, save, save_turned


@pytest.mark.parametrize("scheme", SCHEMES)
def test_points_follow_a_moved_or_mirrored_photo(scheme):
    photo, slack = (CAT, 6) if scheme == "cat9" else (HEAD, 1.5)
    seen = 3 if scheme == "cat9" else None  # the cat's ears are out of its photo
    points = hairnet.keypoints(photo, scheme).points
    assert points.shape == (SCHEMES[scheme].count, 2)
    copy, view = moved(photo, 1)
    wanted = points @ view[:, :2].T + view[:, 2]
    assert np.abs(hairnet.keypoints(copy, scheme).points - wanted)[:seen].mean() < slack
    mirrored = hairnet.keypoints(photo[:, ::-1], scheme).points[list(SCHEMES[scheme].mirrored)]
    assert np.abs(mirrored * [-1, 1] + [photo.shape[1] - 1, 0] - points)[:seen].mean() < slack


def test_the_schemes_agree_on_the_eyes_and_mouth():
    first, second = (
        SCHEMES[n].compute_anchors(hairnet.keypoints(HEAD, n).points) for n in ("ibug68", "imm58")
    )
    assert np.abs(first - second).max() < 2.5


def test_mistakes_are_named():
    for arguments, cause in [
        ((HEAD, "ibug"), "choose from"),
        ((HEAD, "nose", 1), "has 1 face"),
        ((CAT, "ibug68"), "no face"),
        ((HEAD, "ibug68", 0, "cat9"), "finds cat9, not ibug68"),
        ((HEAD, "ibug68", 0, "fast"), "is a segmenter"),
    ]:
        with pytest.raises(hairnet.HairnetError, match=cause):
            hairnet.keypoints(*arguments)


def test_the_command_gives_json_and_a_picture(tmp_path):
    photo = save_turned(ASTRONAUT[:400], tmp_path / "a.png")
    result, found = cli("keypoints", photo, "-o", tmp_path / "b.png"), hairnet.keypoints(photo)
    assert np.allclose(json.loads(result.stdout)["points"], found.points, atol=0.006)
    assert np.array_equal(Image.open(tmp_path / "b.png"), found.overlay())


def test_a_kaggle_csv_keeps_each_photo_in_its_place(tmp_path):
    for name, photo in (("1.png", HEAD), ("2.png", HEAD * 0), ("10.png", ASTRONAUT)):
        save(photo, tmp_path / "photos" / name)
    (tmp_path / "photos/3.png").touch()
    result = cli("keypoints", tmp_path / "photos", "-o", tmp_path / "a.csv")
    assert result.returncode == 1
    assert "2.png; its rows are a guess" in result.stderr
    assert "3.png: the file is empty" in result.stderr
    assert (tmp_path / "a.csv").read_text().startswith("Id,Predicted\n0,")
    ids, values = np.loadtxt(tmp_path / "a.csv", delimiter=",", skiprows=1).T
    assert list(ids) == [*range(2 * 136), *range(3 * 136, 4 * 136)]
    assert np.allclose(values[-136:], hairnet.keypoints(ASTRONAUT).points.ravel(), atol=0.001)


def test_scores_on_real_faces(real_data, tmp_path):
    people = evaluate_model("keypoints", real_data, [], limit=48, output=tmp_path)
    assert people["imm"]["nose, hairnet"]["mse"] < 3e-5
    assert people["imm"]["imm58, hairnet"]["mse"] < people["imm"]["imm58, mean face"]["mse"] / 3
    common = people["300w-common"]
    assert common["ibug68, hairnet"]["mean_error"] < 4 < common["ibug68, mean face"]["mean_error"]
    assert {"filters.png", "imm-best.jpg", "imm-worst.jpg"} < {p.name for p in tmp_path.iterdir()}
    assert (
        evaluate_model("cat9", real_data, [], limit=60)["cats"]["cat9, hairnet"]["median_error"] < 9
    )
