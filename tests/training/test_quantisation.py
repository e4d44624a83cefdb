import numpy as np
import pytest
import torch

import hairnet
from hairnet.core.resources import WEIGHTS_DIRECTORY
from hairnet.faces.alignment import extract_masked_face
from hairnet.faces.detector import find_faces
from hairnet.faces.schemes import SCHEMES, make_face_crop
from hairnet.imaging.transforms import extract_crop, resize_image, warp_image
from hairnet.models import backbone
from hairnet.models.backends import load_graph
from hairnet.models.generator_network import load_generator
from hairnet.models.model_set import ModelSet
from hairnet.models.openvino_backend import CompiledModel
from hairnet.models.registry import FLOAT_WEIGHTS_FILE, load_model
from hairnet.models.torch_backend import TorchModel
from hairnet.training.generator_examples import Canvas, make_centred_view, make_layout_example
from helpers import CAT, HEAD, headshot

MODEL_NAMES = sorted(p.parent.name for p in WEIGHTS_DIRECTORY.glob(f"*/{FLOAT_WEIGHTS_FILE}"))
# Limits of the mean and the maximum absolute error of each channel and photo, in output units.
TOLERANCES = {
    "segmenter": (0.7, 6.0),
    "predictor": (0.4, 2.0),
    "keypoints": (0.8, 3.0),
}
EXTERNAL_WEIGHT_TOLERANCES = (1e-3, 2e-2)  # the graph computes in float32, from the same weights


def make_generator_inputs(photo, size):
    view = make_centred_view(size, 1)
    rgb = warp_image(photo, find_faces(photo, ModelSet())[0].frame @ view, size)
    hair_mask = hairnet.segment(rgb).mask
    parts = np.zeros(hair_mask.shape, np.uint8)
    canvas = Canvas(rgb, hair_mask.astype(np.float32), parts, np.ones_like(hair_mask), view)
    texture = np.eye(5, dtype=np.float32)[0]
    example = make_layout_example(np.random.default_rng(0), canvas, texture, hair_mask)
    return [tensor[None] for tensor in example.get_inputs()]


def make_network_input(config, photo):
    size = config.input_size
    if config.task == "predictor":
        return extract_masked_face(photo, find_faces(photo, ModelSet())[0].frame, size)
    if config.task == "keypoints":
        species = SCHEMES[config.schemes[0]].species
        photo = CAT if species == "cats" else photo
        (face,) = find_faces(photo, ModelSet(), 1, species)
        return extract_crop(photo, make_face_crop(face.anchors, species), size)
    return resize_image(photo, size)


@pytest.mark.parametrize("name", MODEL_NAMES)
def test_graph_matches_float_network_on_every_channel(name, monkeypatch):
    monkeypatch.setattr(
        backbone, "_download_backbone", lambda path: pytest.skip(f"no cached backbone at {path}")
    )
    model = load_model(WEIGHTS_DIRECTORY / name)
    config = model.config
    photos = [HEAD] if config.has_external_weights else [HEAD, headshot(0), headshot(1)]
    if config.task == "generator":
        inputs = make_generator_inputs(HEAD, (192, 224))  # not the shape that was traced
        batch = tuple(tensor.numpy() for tensor in inputs)
        with torch.no_grad():
            expected = load_generator(model).eval()(*inputs).rgb.numpy()
    else:
        batch = np.stack([make_network_input(config, photo) for photo in photos])
        expected = TorchModel(model, "cpu")(batch)
    outputs = CompiledModel(load_graph(model))(batch)
    assert outputs.shape == expected.shape
    assert expected.shape[:2] == (len(photos), model.config.outputs)
    mean_tolerance, max_tolerance = (
        EXTERNAL_WEIGHT_TOLERANCES if config.has_external_weights else TOLERANCES[config.task]
    )
    errors = np.abs(outputs - expected)
    np.testing.assert_array_less(errors.mean((2, 3)), mean_tolerance)
    np.testing.assert_array_less(errors.max((2, 3)), max_tolerance)
