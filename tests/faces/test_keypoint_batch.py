import numpy as np
import pytest

import hairnet
from hairnet.faces.keypoint_batch import read_dlib_xml
from helpers import HEAD, assert_one_line, cli, save


def read_csv_values(path):
    return [float(row.split(",")[1]) for row in path.read_text().splitlines()[1:]]


def test_csv_with_guessed_rows_exits_non_zero(tmp_path):
    save(HEAD, tmp_path / "photos/1.png")
    save(HEAD * 0, tmp_path / "photos/2.png")
    result = cli("keypoints", tmp_path / "photos", "-o", tmp_path / "a.csv", "--scheme", "nose")
    assert result.returncode == 1
    assert len(read_csv_values(tmp_path / "a.csv")) == 4


def test_missing_second_face_gets_no_rows(tmp_path):
    photo = save(HEAD, tmp_path / "a.png")
    assert cli("keypoints", photo, "-o", tmp_path / "a.csv", "--face", 1).returncode == 1
    assert read_csv_values(tmp_path / "a.csv") == []


def test_xml_sets_row_order_and_selects_faces(tmp_path):
    save(np.hstack([HEAD, HEAD]), tmp_path / "helen/é.png")
    save(HEAD, tmp_path / "a.png")
    points = hairnet.keypoints(HEAD).points
    (left, top), (width, height) = points.min(0).round(), np.ptp(points, axis=0).round()
    images = "".join(
        f"<image file='{name}'><box top='{top}' left='{left + shift}' width='{width}'"
        f" height='{height}'/></image>"
        for name, shift in (("helen/é.png", 256), ("a.png", 0), ("helen\\é.png", 0))
    )
    xml = tmp_path / "labels.xml"
    declaration = "<?xml version='1.0' encoding='ISO-8859-1'?>"
    xml.write_text(f"{declaration}<dataset><images>{images}</images></dataset>", encoding="latin-1")
    cli("keypoints", xml, "-o", tmp_path / "a.csv", check=True)
    predicted = np.reshape(read_csv_values(tmp_path / "a.csv"), (3, 68, 2))
    assert np.abs(predicted - [points + np.array([256, 0]), points, points]).mean() < 1
    assert_one_line(cli("keypoints", xml, "-o", xml), "overwritten")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("<dataset><images>", "not valid XML"),
        ("<annotation/>", "lists no photos"),
        ("<image file='a.png'><box top='1' left='1' width='nan' height='5'/></image>", "<image> 1"),
    ],
)
def test_bad_xml_is_refused_with_cause(tmp_path, text, cause):
    (tmp_path / "a.xml").write_text(text)
    with pytest.raises(hairnet.DataError, match=cause):
        read_dlib_xml(tmp_path / "a.xml")
