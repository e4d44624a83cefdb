import shutil

import pytest
import torch

import hairnet
from hairnet.core.errors import RecipeError
from hairnet.core.resources import WEIGHTS_DIRECTORY
from hairnet.models import registry
from hairnet.models.architectures import build_network
from hairnet.models.config import Architecture
from hairnet.training import initialisation, trainer
from hairnet.training.loop import fit_network
from hairnet.training.recipe import load_recipe, parse_recipe
from hairnet.training.sources import gather_splits
from hairnet.training.tasks.registry import get_task_type

# The task, architecture and output channel count of the models that release 0.3.0 bundled.
RELEASED_MODELS = {
    "best": ("segmenter", Architecture(), 1),
    "predictor": ("predictor", Architecture(widths=(128, 64, 32)), 16),
    "painter": ("painter", Architecture(neck=96, widths=(128, 96, 48, 24, 16)), 5),
}


def interrupt_training(*arguments):
    raise KeyboardInterrupt


def make_recipe(task, start, source):
    table = {"steps": 2, "batch_size": 2, "sides": [64], "checkpoint_every": 1, "keep_weights": 0.5}
    return parse_recipe(table | {"task": task, "start": start, "data": [source | {"limit": 2}]})


@pytest.fixture
def exported_networks(monkeypatch):
    """Collects each trained network and its architecture, in place of the slow export."""
    networks = []

    def collect_network(network, architecture, task, output_directory):
        networks.append((network, architecture))
        shutil.copy(WEIGHTS_DIRECTORY / "fast/config.json", output_directory)

    monkeypatch.setattr(trainer, "export_model", collect_network)
    return networks


@pytest.mark.parametrize(
    ("name", "as_path"), [("best", False), ("best", True), ("predictor", False), ("painter", False)]
)
def test_checkpoint_v1_resumes_after_bundled_start_is_replaced(
    name, as_path, parser_model, data_directory, run, tmp_path, monkeypatch, exported_networks
):
    task_name, architecture, output_count = RELEASED_MODELS[name]
    weights_directory = tmp_path.resolve() / "weights"
    shutil.copytree(parser_model.folder, weights_directory / name)
    for module in (registry, initialisation):
        monkeypatch.setattr(module, "WEIGHTS_DIRECTORY", weights_directory)
    source = {"dataset": "figaro1k"}
    if task_name != "segmenter":
        hairnet.label(data_directory / "lfw", run, model=WEIGHTS_DIRECTORY / "fast")
        source = {"run": run}
    recipe = make_recipe(task_name, str(weights_directory / name) if as_path else name, source)
    output_directory = tmp_path / "model"
    output_directory.mkdir()
    checkpoint_path = output_directory / "checkpoint.pt"
    (output_directory / "recipe.json").write_text(recipe.model_dump_json())
    task = get_task_type(recipe)(recipe, gather_splits(recipe, data_directory), tmp_path)
    network = build_network(architecture, task.input_channels, output_count)
    with pytest.raises(KeyboardInterrupt):
        fit_network(network, task, torch.device("cpu"), checkpoint_path, interrupt_training)
    stored = torch.load(checkpoint_path)
    del stored["origin"]
    torch.save(stored, checkpoint_path)

    trainer.train_model(recipe, output_directory, data_directory)

    checkpoint = torch.load(checkpoint_path)
    assert checkpoint["history"]["losses"][:-1] == stored["history"]["losses"]
    ((network, exported_architecture),) = exported_networks
    assert exported_architecture == architecture
    assert torch.equal(network.head.weight, checkpoint["average"]["module.head.weight"])


def test_run_resumes_from_stored_recipe_after_start_is_deleted(
    parser_model, data_directory, tmp_path, monkeypatch, exported_networks
):
    shutil.copytree(parser_model.folder, tmp_path / "start")
    recipe = make_recipe("segmenter", str(tmp_path / "start"), {"dataset": "figaro1k"})
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(trainer, "plot_history", interrupt_training)
        trainer.train_model(recipe, tmp_path / "model", data_directory)
    shutil.rmtree(tmp_path / "start")
    changed_recipe = recipe.model_copy(update={"sides": [96]})
    with pytest.raises(RecipeError, match=r"sides changed.*recipe\.json as the recipe"):
        trainer.train_model(changed_recipe, tmp_path / "model", data_directory)
    assert trainer.restore_stored_recipe(changed_recipe, tmp_path / "model") == recipe
    stored_recipe = load_recipe(tmp_path / "model/recipe.json")
    trainer.train_model(stored_recipe, tmp_path / "model", data_directory)
    assert exported_networks[0][0].head.out_channels == 13
