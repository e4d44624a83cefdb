import json
import shutil
import threading
import zipfile
from dataclasses import replace
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import numpy as np
import pytest

from hairnet.core.errors import DataError
from hairnet.core.filesystem import compute_sha256
from hairnet.data import fetch
from hairnet.data.catalogue import DatasetEntry, get_dataset, load_catalogue
from helpers import cli, headshot, save

FIGARO = get_dataset("figaro1k")
KEYS = [entry.key for entry in FIGARO.entries[:3]]


@pytest.fixture
def dataset_directory(tmp_path):
    """Three photos as Figaro1k's authors lay them out."""
    directory = tmp_path / "site" / "Figaro1k"
    for key in KEYS:
        save(headshot(0), directory / "Original/Training" / f"{key}-org.jpg")
        save(np.tri(128, 160, dtype=bool), directory / "GT/Training" / f"{key}-gt.pbm")
    (directory / "notes.txt").write_text("not part of the set")
    return directory


@pytest.fixture
def archive_server(dataset_directory):
    for format in ("zip", "gztar"):
        shutil.make_archive(dataset_directory.parent / "set", format, dataset_directory)
    (dataset_directory.parent / "cut.zip").write_bytes(
        (dataset_directory.parent / "set.zip").read_bytes()[:900]
    )
    handler = partial(SimpleHTTPRequestHandler, directory=dataset_directory.parent)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,)).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.mark.parametrize("archive", ["set.zip", "set.tar.gz"])
def test_download_keeps_dataset_files_and_reports_missing(archive_server, tmp_path, archive):
    root = tmp_path / "data"
    result = cli(
        "data", "figaro1k", "--from", f"{archive_server}/{archive}", "--data", root, "--json"
    )
    status = json.loads(result.stdout)["figaro1k"]
    assert result.returncode == 1
    assert status["missing"] == [entry.key for entry in FIGARO.entries[3:]]
    assert sum(path.is_file() for path in root.rglob("*")) == 6


@pytest.mark.parametrize(("archive", "cause"), [("gone.zip", "404"), ("cut.zip", "cut off")])
def test_failed_download_leaves_no_file(archive_server, tmp_path, archive, cause):
    with pytest.raises(DataError, match=cause):
        fetch.download_archive(f"{archive_server}/{archive}", [FIGARO], tmp_path / "data")
    assert not any(path.is_file() for path in (tmp_path / "data").rglob("*"))


def test_download_continues_after_failure_and_fetches_each_archive_once(
    archive_server, tmp_path, capsys
):
    datasets = [
        replace(FIGARO, downloads=[f"{archive_server}/gone.zip"], folder="failed"),
        replace(FIGARO, downloads=[f"{archive_server}/set.zip"]),
        replace(FIGARO, downloads=[f"{archive_server}/set.zip"], folder="second"),
    ]
    (error,) = fetch.download_missing_datasets(datasets, tmp_path / "data")
    assert "404" in str(error)
    assert [len(one.locate_files(tmp_path / "data")[0]) for one in datasets] == [0, 3, 3]
    log = capsys.readouterr().err
    assert log.count("GET /set.zip") == 1
    assert "figaro1k (MB)" in log


def test_congress_takes_originals_and_tests_every_tenth():
    congress = get_dataset("congress")
    assert congress.contains_path("images-aec3e4a/congress/original/V000134.JPG")
    assert not congress.contains_path("images-aec3e4a/congress/450x550/V000134.jpg")
    keys = sorted(entry.key for entry in congress.entries)
    assert [entry.key for entry in congress.entries if entry.split == "test"] == keys[::10]


def test_archive_cannot_write_outside_data_directory(tmp_path):
    with zipfile.ZipFile(tmp_path / "a.zip", "w") as archive:
        archive.writestr(f"../../{KEYS[0]}-org.jpg", "x")
    with pytest.raises(DataError, match="holds no file"):
        fetch.import_dataset(FIGARO, tmp_path / "data", tmp_path / "a.zip")
    assert not list(tmp_path.rglob("*.jpg"))


def test_check_dataset_reports_other_editions_and_damage(dataset_directory, tmp_path, monkeypatch):
    fetch.import_dataset(FIGARO, tmp_path / "data", dataset_directory)
    photos, masks, _ = FIGARO.locate_files(tmp_path / "data")
    listed = [
        DatasetEntry(k, "train", compute_sha256(photos[k])[:12], compute_sha256(masks[k])[:12])
        for k in KEYS
    ]
    monkeypatch.setitem(vars(FIGARO), "entries", listed)
    assert fetch.check_dataset(FIGARO, tmp_path / "data") == fetch.DatasetStatus(3, [], [], 0)
    save(headshot(1), photos[KEYS[0]])
    photos[KEYS[1]].write_bytes(photos[KEYS[1]].read_bytes()[:800])
    assert fetch.check_dataset(FIGARO, tmp_path / "data") == fetch.DatasetStatus(
        3, [], [KEYS[1]], 1
    )


def test_every_set_lists_each_photo_once_with_a_checksum():
    for dataset in load_catalogue().values():
        assert len({entry.key for entry in dataset.entries}) == len(dataset.entries)
        assert all(len(entry.photo_sha256) == 12 for entry in dataset.entries)


def test_no_person_of_the_lfw_test_split_is_trained_on():
    entries = get_dataset("lfw").entries + get_dataset("lfw-parts").entries
    train, validation, test = (
        {entry.key[:-5] for entry in entries if entry.split == split}
        for split in ("train", "validation", "test")
    )
    assert not (train & test or train & validation or validation & test)
