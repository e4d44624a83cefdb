import errno
import json
import os
import shutil
import signal
import sqlite3
import subprocess
import time
from contextlib import closing
from pathlib import Path

import numpy as np
import pyarrow.parquet as pq
import pytest
from PIL import Image

import hairnet
from hairnet.core.errors import RunError
from hairnet.core.exclusions import mark_generated_directory
from hairnet.core.resources import WEIGHTS_DIRECTORY
from hairnet.data.label_run import open_run
from hairnet.imaging.image_io import iter_photo_paths
from hairnet.labelling import worker
from hairnet.models.registry import load_model
from helpers import assert_one_line, cli, command, fill, headshot, masks_of, rows_of, save


def test_label_writes_masks_and_table(photos, run):
    save(np.zeros((40, 30, 3), np.uint8), photos / "sub/blank.PNG")
    summary = hairnet.label(photos, run)
    assert (summary.photos, summary.labelled, summary.no_face, summary.failed) == (5, 5, 1, 0)
    hair, rows = hairnet.segment(photos / "000.jpg"), rows_of(run)
    assert np.array_equal(Image.open(run / "masks/000.jpg.png"), hair.mask * 255)
    row, blank = rows["000.jpg"], rows["sub/blank.PNG"]
    assert (row["width"], row["height"], row["status"]) == (160, 128, "ok")
    assert (row["hair_share"], row["quality"]) == (hair.mask.mean(), hair.quality)
    left, top, right, bottom = row["face_box"]
    assert all(left < x < right and top < y < bottom for x, y in row["anchors"])
    red, _, blue = bytes.fromhex(row["hair_colour"][1:])
    assert red > blue + 20
    assert (blank["status"], blank["face_box"], blank["hair_colour"]) == ("no_face", None, None)
    header = json.loads(pq.read_schema(run / "labels.parquet").metadata[b"hairnet"])
    assert (header["format_version"], header["faces"], len(header["model_hash"])) == (2, True, 64)


def test_label_processes_only_new_and_changed_photos(photos, run):
    hairnet.label(photos, run)
    assert hairnet.label(photos, run).labelled == 0
    save(headshot(7), photos / "new.jpg")
    save(headshot(8), photos / "000.jpg")
    (run / "masks/001.jpg.png").unlink()
    (photos / "002.jpg").unlink()
    assert hairnet.label(photos, run).labelled == 3
    hairnet.label(photos, run.with_name("fresh"))
    assert rows_of(run) == rows_of(run.with_name("fresh"))


def test_killed_run_resumes_to_same_result(tmp_path, run):
    photos = fill(tmp_path / "photos", 300)
    with subprocess.Popen(
        command("label", photos, "-o", run, "--no-faces", "--workers", 2)
    ) as process:
        while process.poll() is None and len(list(run.glob("masks/*"))) < 100:
            time.sleep(0.01)
        process.send_signal(signal.SIGSTOP)  # so that it cannot finish meanwhile
        second = cli("label", photos, "-o", run, "--no-faces")
        process.kill()
    assert_one_line(second, "another process")
    finished_count = len(masks_of(run))
    assert finished_count < 300
    assert hairnet.label(photos, run, faces=False).labelled <= 300 - finished_count + 64
    hairnet.label(photos, tmp_path / "uninterrupted", faces=False, workers=1)
    assert masks_of(run) == masks_of(tmp_path / "uninterrupted")
    assert rows_of(run) == rows_of(tmp_path / "uninterrupted")


def test_run_stops_on_full_disk_and_resumes(photos, run, monkeypatch):
    write_bytes = Path.write_bytes

    def write_to_full_disk(path, content):
        if len(masks_of(run)) >= 2:
            write_bytes(path, content[:20])
            raise OSError(errno.ENOSPC, "No space left on device")
        return write_bytes(path, content)

    with monkeypatch.context() as patch, pytest.raises(OSError, match="No space"):
        patch.setattr(Path, "write_bytes", write_to_full_disk)
        hairnet.label(photos, run, workers=1)
    assert hairnet.label(photos, run).labelled == 2
    hairnet.label(photos, run.with_name("uninterrupted"))
    assert masks_of(run) == masks_of(run.with_name("uninterrupted"))


def test_label_rejects_changed_settings_model_and_directory(photos, run, tmp_path):
    hairnet.label(photos, run)
    other = shutil.copytree(WEIGHTS_DIRECTORY / "fast", tmp_path / "other")
    config = json.loads((other / "config.json").read_text())
    config["sha256"]["model.bin"] = "0" * 64
    (other / "config.json").write_text(json.dumps(config))
    for directory, output, options, cause in (
        (photos, run, {"faces": False}, "with faces"),
        (photos, run, {"model": other}, "another model"),
        (fill(tmp_path / "more", 1), run, {}, "from the photos in"),
        (photos, photos, {}, "holds the photos"),
        (photos, other, {}, "holds other files"),
    ):
        with pytest.raises(RunError, match=cause):
            hairnet.label(directory, output, **options)


def test_label_gives_unique_masks_and_skips_hidden_files(tmp_path):
    photos, names = tmp_path / "photos", ["a.jpg", "a.png", "a.jpg.png", "b/a.jpg", "é \n'%.jpg"]
    for seed, name in enumerate([*names, os.fsdecode(b"\xff.jpg")]):
        save(headshot(seed), photos / name)
    (photos / "._a.jpg").write_text("a resource fork")
    (photos / "b/loop").symlink_to(photos)
    for _ in range(2):  # the second would see the first's masks, if it could
        assert hairnet.label(photos, photos / "run", faces=False).photos == 6
    assert set(rows_of(photos / "run")) == {*names, r"\xff.jpg"}
    assert len(set(masks_of(photos / "run").values())) == 6


def test_label_records_broken_photo_and_continues(photos, run):
    content = (photos / "001.jpg").read_bytes()
    (photos / "001.jpg").write_bytes(content[:1500])
    save(headshot(0), photos / ("x" * 251 + ".jpg"))
    result = cli("label", photos, "-o", run)
    assert result.returncode == 1
    assert "001.jpg: the file is cut off" in result.stderr
    assert [row["status"] for row in rows_of(run).values()] == ["ok", "error", "ok", "ok", "error"]
    (photos / "001.jpg").write_bytes(content)
    assert hairnet.label(photos, run).labelled == 1


def test_run_locates_moved_photos(tmp_path):
    hairnet.label(fill(tmp_path / "old/photos", 2), tmp_path / "old/run")
    new = (tmp_path / "old").rename(tmp_path / "new")
    assert open_run(new / "run").photos == new / "photos"
    moved = (new / "photos").rename(tmp_path / "moved")
    assert hairnet.label(moved, new / "run").labelled == 0
    assert open_run(new / "run").photos == moved


@pytest.mark.parametrize("file", ["run.json", "journal.sqlite"])
def test_label_names_damaged_file(photos, run, file):
    hairnet.label(photos, run)
    (run / file).write_text("damage" * 100)
    assert_one_line(cli("label", photos, "-o", run), file, "damaged")


def test_run_of_predecessor_model_resumes_and_keeps_masks(photos, run):
    hairnet.label(photos, run, faces=False)
    header, earlier = (
        json.loads((run / "run.json").read_text()),
        load_model("fast").config.succeeds[0],
    )
    (run / "run.json").write_text(json.dumps(header | {"model_hash": earlier}))
    before = masks_of(run)
    save(headshot(9), photos / "new.jpg")
    assert [hairnet.label(photos, run, faces=False).labelled for _ in range(2)] == [1, 0]
    assert before.items() < masks_of(run).items()
    assert json.loads((run / "run.json").read_text()) == header | {"earlier_models": [earlier]}


def test_run_moved_out_of_photo_directory_locates_photos(photos, run):
    hairnet.label(photos, photos / "run", faces=False)
    (photos / "run").rename(run)
    assert open_run(run).photos == photos
    assert hairnet.label(photos, run, faces=False).labelled == 0


def test_copied_run_resumes_on_copied_photos_without_inference(photos, run, tmp_path):
    hairnet.label(photos, run, faces=False)
    photo_copy = shutil.copytree(photos, tmp_path / "a/pictures", copy_function=shutil.copy)
    run_copy = shutil.copytree(run, tmp_path / "b/run", copy_function=shutil.copy)
    assert hairnet.label(photo_copy, run_copy, faces=False).labelled == 0
    assert open_run(run_copy).photos == photo_copy
    assert rows_of(run_copy) == rows_of(run)


@pytest.mark.parametrize(
    "damaged_text", [b'"status": \0ok"', b'"status": "\xffk"', b'"stXtus": "ok"']
)
def test_damaged_journal_row_raises_run_error(photos, run, damaged_text):
    hairnet.label(photos, run, faces=False)
    journal_path = run / "journal.sqlite"
    journal_path.write_bytes(journal_path.read_bytes().replace(b'"status": "ok"', damaged_text))
    with pytest.raises(RunError, match="is damaged"):
        list(open_run(run).iter_labelled_records())


def test_journal_never_uses_write_ahead_log(photos, run):
    hairnet.label(photos, run, faces=False)
    with closing(sqlite3.connect(run / "journal.sqlite")) as connection:
        connection.execute("PRAGMA journal_mode = WAL")  # as a killed run of format 1 is left
    hairnet.label(photos, run, faces=False)
    with closing(sqlite3.connect(run / "journal.sqlite")) as connection:
        assert connection.execute("PRAGMA journal_mode").fetchone() == ("delete",)


def test_generated_and_system_directories_hold_no_photos(photos):
    hairnet.label(photos, photos / "run", faces=False)
    mark_generated_directory(photos / "yolo")
    for name in ("yolo/images", "$RECYCLE.BIN/S-1-5", "@eaDir/000.jpg", "#recycle", "a.lrdata"):
        save(headshot(0), photos / name / "a.jpg")
    assert hairnet.label(photos, photos / "run", faces=False).photos == 4
    assert len(list(iter_photo_paths(photos))) == 4


def test_label_records_photo_that_exhausts_memory(photos, run, monkeypatch):
    read_photo = worker.read_photo

    def read_or_fail(path):
        if path.name == "001.jpg":
            raise MemoryError
        return read_photo(path)

    monkeypatch.setattr(worker, "read_photo", read_or_fail)
    summary = hairnet.label(photos, run, faces=False)
    assert summary.labelled == 3
    assert "not enough memory" in summary.errors["001.jpg"]


def test_label_records_photo_whose_mask_path_is_too_long(photos, tmp_path):
    directory = photos
    while len(str(directory)) < os.pathconf(photos, "PC_PATH_MAX") - 250:
        directory /= "d" * 200
    save(headshot(5), directory / "a.jpg")
    summary = hairnet.label(photos, tmp_path / ("r" * 250), faces=False)
    assert (summary.labelled, summary.failed) == (4, 1)
