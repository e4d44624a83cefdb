import json
import shutil

import cv2
import numpy as np
import pytest
import torch

import hairnet
from hairnet.core.resources import WEIGHTS_DIRECTORY
from hairnet.models.backends import open_network
from hairnet.models.export import export_onnx
from helpers import HEAD, cli, iou


@pytest.fixture(scope="module")
def mirrored_model(tmp_path_factory):
    """`fast` with flip augmentation, which an export must include."""
    directory = shutil.copytree(WEIGHTS_DIRECTORY / "fast", tmp_path_factory.mktemp("m") / "model")
    config = json.loads((directory / "config.json").read_text())
    (directory / "config.json").write_text(json.dumps(config | {"mirror": True}))
    return directory


def test_onnx_file_agrees_with_torch_module_and_segment(mirrored_model, tmp_path):
    import onnxruntime  # after hairnet, which disables its telemetry

    path = tmp_path / "hair.onnx"
    result = cli("export-model", mirrored_model, "--format", "onnx", "-o", path)
    assert (result.returncode, result.stderr) == (0, "")
    assert "ROI passes" in result.stdout
    assert list(tmp_path.iterdir()) == [path]
    assert b"site-packages" not in path.read_bytes()

    session = onnxruntime.InferenceSession(path)
    _, height, width, _ = session.get_inputs()[0].shape
    assert f"{width}x{height}" in session.get_modelmeta().custom_metadata_map["preprocessing"]
    images = [HEAD, HEAD[:200], HEAD[:, 40:]]
    batch = np.stack([cv2.resize(image, (width, height)) for image in images])
    with torch.no_grad():
        expected = hairnet.load_torch_module(mirrored_model)(torch.from_numpy(batch)).numpy()
    for count in (3, 1):
        (logits,) = session.run(["logits"], {"image": batch[:count]})
        np.testing.assert_allclose(logits, expected[:count], atol=2e-3)
    mask = cv2.resize(logits[0, 0], HEAD.shape[1::-1]) > 0
    assert iou(mask, hairnet.segment(HEAD, mirrored_model).mask) > 0.95


def test_torch_module_is_flip_equivariant_and_trainable(mirrored_model):
    module = hairnet.load_torch_module(mirrored_model)
    assert isinstance(module, torch.nn.Module)
    assert not module.training
    batch = cv2.resize(HEAD, module.input_size)[None]
    logits = module(torch.from_numpy(batch))
    flipped = module(torch.from_numpy(batch).flip(2)).flip(3)
    torch.testing.assert_close(logits, flipped, atol=1e-4, rtol=0)
    quantised = open_network(mirrored_model, "segmenter").run(batch)
    assert iou(logits[0, 0].detach().numpy() > 0, quantised[0, 0] > 0) > 0.95
    logits.mean().backward()
    assert module.network.head.weight.grad.any()


@pytest.mark.parametrize(
    ("model", "name", "expected"),
    [("fast", "config.json", r"\.onnx"), ("predictor", "a.onnx", "segmenter")],
)
def test_export_onnx_rejects_wrong_suffix_and_task(tmp_path, model, name, expected):
    with pytest.raises(hairnet.HairnetError, match=expected):
        export_onnx(model, tmp_path / name)
    assert not any(tmp_path.iterdir())
