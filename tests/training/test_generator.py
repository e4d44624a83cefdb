from types import SimpleNamespace

import numpy as np
import pytest
import torch
from torch import nn

import hairnet
from hairnet.faces.alignment import HEAD_FRAME_ANCHORS
from hairnet.imaging.hair_guide import DETAIL_SCALES, LAYOUT_SCALES
from hairnet.models.backends import open_network
from hairnet.models.generator_network import load_generator
from hairnet.training import generator_losses, trainer
from hairnet.training.generator_examples import HAT_PART
from hairnet.training.loader import BatchDataset
from hairnet.training.parsing_labels import UNLABELLED, ParsingLabels
from hairnet.training.recipe import GeneratorRecipe
from hairnet.training.sources import gather_splits
from hairnet.training.tasks import generator
from hairnet.training.tasks.generator import GeneratorTask
from helpers import iou


def create_feature_network(name, *arguments, **options):
    """Return a tiny, seeded substitute for the pretrained VGG-16."""
    torch.manual_seed(0)  # like the real initialisation, it changes the global generator's state
    layers = [nn.Identity()] * 14
    layers[0] = nn.Conv2d(3, 4, 3, padding=1)
    layers[4] = nn.Conv2d(4, 128, 2, 2)
    layers[9] = nn.Conv2d(128, 256, 1, 2)
    layers[3] = layers[8] = layers[13] = nn.ReLU()
    return SimpleNamespace(features=nn.Sequential(*layers))


@pytest.fixture(autouse=True)
def small_losses(monkeypatch):
    substitute = SimpleNamespace(create_model=create_feature_network)
    monkeypatch.setattr(generator_losses, "timm", substitute)
    monkeypatch.setattr(generator, "_ADVERSARIAL_DELAY_STEPS", 0)
    monkeypatch.setattr(generator, "_ADVERSARIAL_RAMP_STEPS", 2)


@pytest.fixture(scope="module")
def recipe(parser_model, data_directory, tmp_path_factory):
    run_directory = tmp_path_factory.mktemp("run")
    hairnet.label(data_directory / "lfw", run_directory)
    return GeneratorRecipe(
        teacher=str(parser_model.folder),
        network={"neck": 8, "widths": [8, 8, 8]},
        start="scratch",
        adversarial=0.12,
        muon=True,
        steps=4,
        batch_size=2,
        sides=[128],
        validate_every=4,
        checkpoint_every=3,
        data=[
            {
                "dataset": "lfw",
                "run": run_directory,
                "limit": 3,
                "portrait": True,
                "detail_weight": 2,
            }
        ],
    )


@pytest.fixture
def task(recipe, data_directory, tmp_path):
    return GeneratorTask(recipe, gather_splits(recipe, data_directory), tmp_path)


def test_generator_resumes_exactly_and_exports(recipe, task, data_directory, tmp_path, monkeypatch):
    def raise_interrupt(*arguments):
        raise KeyboardInterrupt

    expected = trainer.train_model(recipe, tmp_path / "a", data_directory)
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(trainer, "plot_history", raise_interrupt)
        trainer.train_model(recipe, tmp_path / "b", data_directory)
    model = trainer.train_model(recipe, tmp_path / "b", data_directory)
    assert model.hash == expected.hash
    assert model.config.scores["lfw"] > 5

    rng = np.random.default_rng(0)
    example = task.make_training_example(rng, *task.draw_random_sample(rng), (96, 128))
    inputs = [tensor[None] for tensor in example.get_inputs()]
    outputs = open_network(model.folder, "generator").run(tuple(x.numpy() for x in inputs))
    expected_rgb = load_generator(model).eval()(*inputs).rgb.detach().numpy()
    np.testing.assert_allclose(outputs, expected_rgb, atol=1e-3)


def test_losses_reach_only_inpainted_pixels_and_train_layout(task, recipe):
    batch = BatchDataset(task)[0]
    network = task.create_network(recipe, False)
    outputs = network(*batch.get_inputs())
    outputs.rgb.retain_grad()
    initial_bias = task.discriminator.heads[0][0][0].bias.clone()
    losses = task.compute_losses(outputs, batch, 3)
    assert set(losses) == {"pixel", "feature", "part", "hair", "adversarial"}
    sum(losses.values()).backward()
    assert not (outputs.rgb.grad * (1 - batch.inpaint_mask)).any()
    assert (outputs.rgb.grad * (outputs.rgb - batch.rgb)).sum() > 0
    assert network.layout.head.weight.grad.any()
    assert not torch.equal(task.discriminator.heads[0][0][0].bias, initial_bias)


def test_examples_erase_hair_at_both_scales_and_position_mirrored_faces_alike(task):
    task.recipe = task.recipe.model_copy(update={"steps": 8})
    scales = []
    for batch in (BatchDataset(task)[index] for index in range(8)):
        assert (batch.position[:, 0].diff(dim=2) >= 0).all()
        assert iou(batch.hair_mask.numpy() > 0, batch.target_hair.numpy() > 0.5) > 0.6
        cell_steps = batch.position[:, :, 0, 32] - batch.position[:, :, 0, 31]
        scales += (2 / (128 * cell_steps.norm(dim=1))).tolist()
    counts = [
        sum(low - 0.02 < scale < high + 0.02 for scale in scales)
        for low, high in (LAYOUT_SCALES, DETAIL_SCALES)
    ]
    assert min(counts) >= 4
    assert sum(counts) == len(scales)
    example = task.make_eval_example(task.sources[0].train[0])
    assert example.inpaint_mask[example.target_hair > 0.3].mean() > 0.5
    assert (example.target_parts[example.target_hair[0, 2::4, 2::4] > 0.5] == UNLABELLED).all()
    centre = (example.position[:, 31:33, 31:33].mean((1, 2)).numpy() + 1) * 128
    assert centre == pytest.approx(HEAD_FRAME_ANCHORS[:2].mean(0), abs=6)


def test_head_with_hat_is_only_an_occluder():
    plane = np.zeros((256, 256), np.uint8)
    bare = ParsingLabels(np.dstack([plane] * 3), plane, plane.copy(), UNLABELLED)
    covered = bare._replace(parts=plane.copy())
    covered.parts[30:80, 80:180] = HAT_PART
    bare_sample, covered_sample = (
        generator._make_sample(x, np.eye(3), 128) for x in (bare, covered)
    )
    assert covered_sample.layout_weight < 1e-6 * bare_sample.layout_weight
    assert covered_sample.detail_weight < 1e-6 * bare_sample.detail_weight
    assert covered_sample.occluder_weight > bare_sample.occluder_weight
    assert covered_sample.warp_occluder(np.eye(3), (256, 256))[35:75, 85:175].all()
