import io
import pickle
import shutil
import subprocess

import numpy as np
import requests
from PIL import Image

import hairnet
from hairnet.core.resources import WEIGHTS_DIRECTORY
from hairnet.editing.try_on.api import apply_hairstyle
from hairnet.imaging.image_io import encode_image
from hairnet.models.model_set import ModelSet
from hairnet.segmentation.analysis import analyse_photo
from helpers import HEAD, command


def test_serve_passes_its_segmenter_to_try_on(tmp_path):
    model_directory = shutil.copytree(WEIGHTS_DIRECTORY / "best", tmp_path / "fine-tuned")
    content = encode_image(HEAD, ".png")
    arguments = command("serve", "--port", 0, "--model", model_directory)
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = server.stdout.readline().strip() + "api/try-on"
            response = requests.post(url, files={"photo": content, "style": content}, timeout=120)
        finally:
            server.terminate()
    models = ModelSet(segmenter_name=model_directory)
    expected = apply_hairstyle(analyse_photo(HEAD, models), HEAD, models)
    assert np.array_equal(Image.open(io.BytesIO(response.content)), expected)
    assert not np.array_equal(expected, hairnet.try_on(HEAD, HEAD))


def test_try_on_ignores_a_directory_named_fast(tmp_path, monkeypatch):
    expected = hairnet.try_on(HEAD, 0)
    shutil.copytree(WEIGHTS_DIRECTORY / "best", tmp_path / "fast")
    monkeypatch.chdir(tmp_path)
    assert np.array_equal(hairnet.try_on(HEAD, 0), expected)


def test_unused_models_are_not_loaded():
    assert ModelSet(generator_name="missing").segmenter.config.task == "segmenter"


def test_prediction_renders_after_pickling():
    prediction = hairnet.predict(HEAD)
    expected = prediction.painted()
    assert np.array_equal(pickle.loads(pickle.dumps(prediction)).painted(), expected)
