import numpy as np
import pytest
import torch
from torch import nn

import hairnet
from hairnet.core.errors import ModelError
from hairnet.models.architectures import AdaptedLinear, UNet
from hairnet.models.config import Architecture
from hairnet.models.registry import load_model
from hairnet.training.export import export_model
from hairnet.training.loader import BatchDataset, load_batches
from hairnet.training.loop import fit_network
from hairnet.training.optimiser import Optimiser
from hairnet.training.parsing_targets import ParsingBatch
from hairnet.training.recipe import parse_recipe
from hairnet.training.sources import gather_splits
from hairnet.training.tasks.registry import get_task_type
from hairnet.training.tasks.segmenter import SegmenterTask
from helpers import HEAD

ARCHITECTURE = Architecture(encoder="tu-test_resnet", neck=8, widths=(8, 8, 8))
CPU = torch.device("cpu")


def make_recipe(**overrides):
    table = {
        "task": "segmenter",
        "data": [{"dataset": "figaro1k"}],
        "network": ARCHITECTURE,
        "steps": 9,
        "batch_size": 4,
        "sides": [64],
        "validate_every": 5,
        "checkpoint_every": 2,
    }
    return parse_recipe(table | overrides)


def ignore_history(history):
    pass


def raise_interrupt(history):
    raise KeyboardInterrupt


@pytest.mark.parametrize("task_name", ["segmenter", "predictor"])
def test_resumed_training_gives_identical_weights(data_directory, tmp_path, run, task_name):
    recipe = make_recipe(muon=True, augment={"cover": 0.5})
    if task_name == "predictor":
        hairnet.label(data_directory / "lfw", run)
        recipe = make_recipe(task=task_name, data=[{"run": run}], adversarial=0.1, validate_every=7)

    def train_weights(checkpoint_name, on_validation):
        torch.manual_seed(0)
        task = get_task_type(recipe)(recipe, gather_splits(recipe, data_directory), tmp_path)
        network = task.create_network(recipe, pretrained=False)
        checkpoint_path = tmp_path / checkpoint_name
        return fit_network(network, task, CPU, checkpoint_path, on_validation).state_dict()

    expected = train_weights("a.pt", ignore_history)
    with pytest.raises(KeyboardInterrupt):
        train_weights("b.pt", raise_interrupt)
    resumed = train_weights("b.pt", ignore_history)
    assert all(torch.equal(expected[name], resumed[name]) for name in expected)


@pytest.mark.filterwarnings("ignore:.*(pin_memory|multi-threaded)")
@pytest.mark.parametrize(
    "device", ["cpu", "cuda"]
)  # batches stay in host memory, so no GPU is used
def test_loader_yields_dataset_batches_from_first_index(data_directory, tmp_path, device):
    recipe = make_recipe(sides=[64, 96])
    dataset = BatchDataset(SegmenterTask(recipe, gather_splits(recipe, data_directory), tmp_path))
    batches = list(load_batches(dataset, 3, torch.device(device)))
    assert [batch.rgb.shape for batch in batches] == [(4, 64, 64, 3)] * 2 + [(4, 96, 96, 3)] * 4
    for index, batch in enumerate(batches, 3):
        assert torch.equal(batch.rgb, dataset[index].rgb)
        assert torch.equal(batch.hair_mask, dataset[index].hair_mask)


class HintedBatch(ParsingBatch):
    def get_inputs(self):
        return self.rgb, self.hair_mask / 255


class HintedTask(SegmenterTask):
    """A task whose second, float input is the target itself."""

    def make_eval_example(self, *arguments):
        return HintedBatch(**vars(super().make_eval_example(*arguments)))

    def make_training_example(self, *arguments):
        return HintedBatch(**vars(super().make_training_example(*arguments)))


class HintedNetwork(nn.Module):
    def __init__(self):
        super().__init__()
        self.rgb_layer = nn.Conv2d(3, 1, 1)
        self.hint_layer = nn.Conv2d(1, 1, 1)

    def get_pretrained_parameters(self):
        return set(self.rgb_layer.parameters())

    def forward(self, rgb, hint):
        return self.rgb_layer(rgb.permute(0, 3, 1, 2) / 255) + self.hint_layer(hint[:, None])


def test_task_with_two_inputs_trains_and_exports(data_directory, tmp_path):
    recipe = make_recipe(steps=40, learning_rate=0.3, validate_every=40, checkpoint_every=40)
    task = HintedTask(recipe, gather_splits(recipe, data_directory), tmp_path)
    torch.manual_seed(0)
    network = fit_network(HintedNetwork(), task, CPU, tmp_path / "a.pt", ignore_history)
    export_model(network, ARCHITECTURE, task, tmp_path)
    assert load_model(tmp_path).config.scores["figaro1k"] > 0.9


class AdaptedNetwork(nn.Module):
    """Frozen blocks with adapters and dropout, in the layout of the `large` segmenter."""

    def __init__(self):
        super().__init__()
        layers = [AdaptedLinear(nn.Linear(3, 3).requires_grad_(False), 2) for _ in range(2)]
        self.encoder = nn.ModuleDict({"blocks": nn.Sequential(*layers, nn.Dropout())})
        self.head = nn.Conv2d(3, 1, 1)

    def get_pretrained_parameters(self):
        return set(self.encoder.parameters())

    def forward(self, rgb):
        return self.head(self.encoder.blocks(rgb / 255).permute(0, 3, 1, 2))


def test_frozen_parameters_stay_out_of_checkpoint_and_resume_exactly(data_directory, tmp_path):
    recipe = make_recipe(layer_decay=0.5, encoder_learning_rate=0.1, learning_rate=0.2)
    task = SegmenterTask(recipe, gather_splits(recipe, data_directory), tmp_path)

    def train_weights(checkpoint_name, on_validation):
        torch.manual_seed(0)
        path = tmp_path / checkpoint_name
        return fit_network(AdaptedNetwork(), task, CPU, path, on_validation).state_dict()

    expected = train_weights("a.pt", ignore_history)
    with pytest.raises(KeyboardInterrupt):
        train_weights("b.pt", raise_interrupt)
    resumed = train_weights("b.pt", ignore_history)
    assert all(torch.equal(expected[name], resumed[name]) for name in expected)
    assert expected["encoder.blocks.0.up"].any()
    checkpoint = torch.load(tmp_path / "b.pt")
    encoder_keys = [key for key in checkpoint["network"] | checkpoint["average"] if "blocks" in key]
    assert {key.rpartition(".")[2] for key in encoder_keys} == {"up", "down"}
    groups = checkpoint["optimiser"]["param_groups"]
    rates = [(group["initial_lr"], len(group["params"])) for group in groups]
    assert rates == [(0.05, 2), (0.1, 2), (0.2, 2)]


def test_divergence_error_names_loss_term(data_directory, tmp_path):
    recipe = make_recipe()
    task = SegmenterTask(recipe, gather_splits(recipe, data_directory), tmp_path)
    network = task.create_network(recipe, pretrained=False)
    network.head.bias.data.fill_(np.nan)
    with pytest.raises(ModelError, match=r"step 1 \(mask loss nan\): lower learning_rate"):
        fit_network(network, task, CPU, tmp_path / "a.pt", ignore_history)


@pytest.mark.parametrize("muon", [False, True])
def test_optimiser_updates_every_parameter(muon):
    torch.manual_seed(0)
    network = UNet(ARCHITECTURE, 3, 1).to(memory_format=torch.channels_last)
    optimiser = Optimiser(network, make_recipe(muon=muon))
    initial_parameters = [parameter.clone() for parameter in network.parameters()]
    for _ in range(3):  # residual branches start at zero, so the first gradient misses them
        optimiser.update_weights(network(torch.from_numpy(HEAD[None].copy())).mean())
    assert ("muon" in optimiser.components) == muon
    assert not any(map(torch.equal, initial_parameters, network.parameters()))
