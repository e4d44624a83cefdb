import json
import os
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image

import hairnet
from helpers import HEAD, assert_one_line, cli, save

OFFLINE_SCRIPT = """
import sys
def report_network_access(event, arguments):
    if event in ("socket.connect", "socket.getaddrinfo", "socket.sendto"):
        print("NETWORK", event, arguments, file=sys.stderr)
        raise OSError("the network is cut off")
sys.addaudithook(report_network_access)
import hairnet
hairnet.segment(sys.argv[1] + "/000.jpg").mask
hairnet.predict(sys.argv[1] + "/000.jpg").overlay()
hairnet.try_on(sys.argv[1] + "/000.jpg", sys.argv[1] + "/001.jpg")
hairnet.label(sys.argv[1], sys.argv[2])
hairnet.recolour(sys.argv[1] + "/000.jpg", "red")
hairnet.keypoints(sys.argv[1] + "/000.jpg").overlay()
hairnet.index(sys.argv[2], sys.argv[2] + "-gallery")
hairnet.lookalikes(sys.argv[1] + "/000.jpg", sys.argv[2] + "-gallery")
assert not {"torch", "mediapipe", "pyarrow"} & set(sys.modules)
"""


def test_demo_writes_images_with_empty_stderr(tmp_path):
    result = cli("demo", "-o", tmp_path / "demo")
    assert (result.returncode, result.stderr) == (0, "")
    photo, hair, prediction, _ = (np.asarray(Image.open(p)) for p in result.stdout.splitlines())
    assert 0.01 < (prediction != photo).mean() < 0.2
    assert 0.01 < (hair != photo).mean() < 0.2


def test_predict_matches_library(tmp_path):
    result = cli("predict", save(HEAD, tmp_path / "a.png"), "-o", tmp_path / "b.png", "--json")
    prediction = hairnet.predict(HEAD)
    assert json.loads(result.stdout)["colour"] == prediction.colour
    assert np.array_equal(Image.open(tmp_path / "b.png"), prediction.painted())
    assert np.array_equal(Image.open(tmp_path / "b-styles.png"), prediction.sheet(painted=True))
    cli("predict", tmp_path / "a.png", "-o", tmp_path / "b.png", "--flat", check=True)
    assert np.array_equal(Image.open(tmp_path / "b.png"), prediction.overlay())


def test_segment_continues_after_bad_photo(tmp_path):
    result = cli("segment", tmp_path / "gone.jpg", save(HEAD, tmp_path / "a.png"), "-o", tmp_path)
    assert_one_line(result, "gone.jpg: no such file")
    assert np.array_equal(Image.open(tmp_path / "a.png.png"), hairnet.segment(HEAD).mask * 255)


def test_recolour_matte_and_cutout_match_library(tmp_path):
    photo, hair = save(HEAD, tmp_path / "a.png"), hairnet.segment(HEAD)
    cli("recolour", photo, "teal", "-o", tmp_path / "b.png", check=True)
    cli("segment", photo, "-o", tmp_path, "--matte", "--cutout", check=True)
    assert np.array_equal(Image.open(tmp_path / "b.png"), hairnet.recolour(HEAD, "teal"))
    assert np.allclose(Image.open(tmp_path / "matte/a.png.png"), hair.alpha * 255, atol=0.51)
    assert np.array_equal(Image.open(tmp_path / "cutout/a.png.png"), hair.cutout())


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("predict blank.png -o out.png", "no face found in blank.png"),
        ("predict a.png -o out.png --face 1", "has 1 face"),
        ("predict empty.toml -o out.png", "empty.toml: the file is empty"),
        ("predict a.png -o ./a.png", "overwritten"),
        ("predict a.png -o link.png", "overwritten"),
        ("predict a.png -o blank.png/out.png", "blank.png"),
        ("predict a.png -o taken.png", "taken-styles.png would be overwritten"),
        ("demo -o .", "photo.png would be overwritten"),
        ("recolour a.png plaid -o out.png", "not a colour"),
        ("segment a.png a.png.png -o .", "overwritten"),
        ("segment a.png sub/a.png -o out", "would share"),
        ("train empty.toml -o out", "empty"),
        ("label nowhere -o out", "no such folder"),
        ("export . --format coco -o out.json", "not a label run"),
        ("evaluate --data .", "hairnet data figaro1k --download"),
        ("segmnt a.png", "Did you mean 'segment'"),
        ("predict a.png", "Missing option"),
        ("keypoints a.png -o link.png", "overwritten"),
        ("keypoints a.png --scheme cat9", "no cat found in a.png"),
        ("lookalike a.png --gallery sub", "not a gallery"),
        ("index . -o sub", "holds other files"),
        ("data imagenet", "choose from"),
    ],
)
def test_user_error_prints_one_line_and_changes_no_file(tmp_path, arguments, cause):
    for name in ("a.png", "a.png.png", "sub/a.png", "taken-styles.png", "photo.png"):
        save(HEAD, tmp_path / name)
    save(HEAD * 0, tmp_path / "blank.png")
    (tmp_path / "empty.toml").touch()
    (tmp_path / "link.png").symlink_to("a.png")
    before = {path: path.stat().st_mtime_ns for path in tmp_path.iterdir()}
    assert_one_line(cli(*arguments.split(), cwd=tmp_path), cause)
    assert {path: path.stat().st_mtime_ns for path in tmp_path.iterdir()} == before


def test_library_is_silent_and_offline_without_writable_home(photos, run):
    environment = {"PATH": os.environ["PATH"], "HOME": str(photos / "000.jpg")}
    script = [sys.executable, "-c", OFFLINE_SCRIPT, photos, run]
    result = subprocess.run(script, capture_output=True, text=True, env=environment)
    assert (result.returncode, result.stdout, result.stderr) == (0, "", "")
