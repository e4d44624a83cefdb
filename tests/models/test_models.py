import json
import shutil

import numpy as np
import pytest

import hairnet
from hairnet.core.resources import WEIGHTS_DIRECTORY
from hairnet.models.backends import open_network
from hairnet.models.registry import load_model
from helpers import HEAD


@pytest.fixture
def copy(tmp_path):
    return shutil.copytree(WEIGHTS_DIRECTORY / "fast", tmp_path / "copy")


@pytest.mark.parametrize(
    "name", [path.parent.name for path in WEIGHTS_DIRECTORY.glob("*/config.json")]
)
def test_shipped_model_has_valid_checksums_and_model_card(name):
    model = load_model(name)
    assert all(model.get_verified_path(file).is_file() for file in model.config.sha256)
    assert (model.folder / "README.md").is_file()


def test_a_damaged_cache_of_compiled_graphs_is_passed_over(tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_cache_path", lambda _: tmp_path)
    fresh, cached = (open_network("fast", "segmenter").run(HEAD[None]) for _ in range(2))
    (blob,) = tmp_path.iterdir()
    blob.write_bytes(blob.read_bytes()[:-50_000] + bytes(50_000))
    assert np.array_equal(fresh, cached)
    assert np.array_equal(fresh, open_network("fast", "segmenter").run(HEAD[None]))


def test_a_model_folder_works_by_path(copy):
    assert np.array_equal(hairnet.segment(HEAD, copy).mask, hairnet.segment(HEAD).mask)


def test_a_folder_named_like_a_shipped_model_is_not_passed_over(copy, monkeypatch):
    monkeypatch.chdir(copy.rename(copy.with_name("fast")).parent)
    with pytest.raises(hairnet.ModelError, match=r"write \./fast"):
        hairnet.segment(HEAD, "fast")
    assert hairnet.segment(HEAD, "./fast").mask.any()


@pytest.mark.parametrize("file", ["config.json", "model.xml", "model.bin"])
def test_a_damaged_file_is_named(copy, file):
    (copy / file).write_bytes((copy / file).read_bytes()[:200])
    with pytest.raises(hairnet.ModelError, match=f"{file} is damaged"):
        hairnet.segment(HEAD, copy)


def test_other_wrong_models_are_refused(copy):
    config = json.loads((copy / "config.json").read_text())
    (copy / "config.json").write_text(json.dumps(config | {"format_version": 99}))
    for model, cause in ((copy, "later Hairnet"), ("predictor", "is a predictor"), ("x", "fast")):
        with pytest.raises(hairnet.ModelError, match=cause):
            hairnet.segment(HEAD, model)
