from dataclasses import replace

import numpy as np
import pytest
import torch

import hairnet
from hairnet.core.errors import RecipeError
from hairnet.data.samples import Sample
from hairnet.models.architectures import load_network
from hairnet.models.backends import Network
from hairnet.models.channels import PART_NAMES, TEXTURE_CLASSES
from hairnet.models.registry import load_model
from hairnet.prediction import channels
from hairnet.training.initialisation import initialise_network
from hairnet.training.loader import BatchDataset
from hairnet.training.parsing_labels import (
    HAIR_UNLABELLED,
    UNLABELLED,
    ParsingLabels,
    get_texture_label,
    read_parsing_labels,
)
from hairnet.training.parsing_targets import ParsingBatch, compute_parsing_losses
from hairnet.training.pseudo_labels import add_teacher_labels, load_parsing_teacher
from hairnet.training.recipe import PredictorRecipe, SegmenterRecipe
from hairnet.training.sources import SourceSplits, gather_splits
from hairnet.training.tasks.predictor import PredictorTask
from hairnet.training.tasks.segmenter import SegmenterTask
from hairnet.training.trainer import train_model
from helpers import HEAD, iou, save

HAT = PART_NAMES.index("hat")
SHORT_TRAINING = {"steps": 2, "batch_size": 2, "sides": [64]}


@pytest.mark.parametrize(
    ("dataset", "key", "expected"),
    [
        ("figaro1k", "Frame00150", "straight"),
        ("figaro1k", "Frame00151-org.jpg", "wavy"),
        ("figaro1k", "Frame00900", "locs"),
        ("figaro1k", "Frame00901", None),
        ("hair-types", "train/Wavy/a", "wavy"),
        ("hair-types", "val/kinky/a.jpg", "coily"),
        (None, "train/Wavy/a", None),
    ],
)
def test_texture_label_follows_key(dataset, key, expected):
    assert dict(enumerate(TEXTURE_CLASSES)).get(get_texture_label(dataset, key)) == expected


def test_celeba_label_map_and_layer_files_give_same_parts(tmp_path):
    save(np.zeros((512, 512, 3), np.uint8), tmp_path / "photo.png")
    layers = {"skin": 1, "l_eye": 4, "r_ear": 9, "hair": 13, "hat": 14, "neck": 17, "cloth": 18}
    values = np.zeros((512, 512), np.uint8)
    for row, (layer, value) in enumerate(layers.items()):
        values[row] = value
        save(values == value, tmp_path / f"0_{layer}.png")
    save(values, tmp_path / "0.png")
    for name in ("0.png", "0_skin.png"):
        sample = Sample("0", tmp_path / "photo.png", tmp_path / name, "celebamask")
        parts = read_parsing_labels(sample, "celebamask-hq").parts[:8, 0]
        expected = ["skin", "facial feature", "ear", None, "hat", "neck", "clothes", "background"]
        assert [dict(enumerate(PART_NAMES)).get(part) for part in parts] == expected


def test_teacher_fills_missing_labels_and_blends_masks(parser_model):
    logits = np.zeros((1, 13, 16, 16), np.float32)  # hair with probability 0.5
    logits[:, [1 + HAT, 8 + TEXTURE_CLASSES.index("curly")]] = 5
    teacher = Network(parser_model.config, lambda batch: logits)
    parts = np.uint8([[0, UNLABELLED, HAIR_UNLABELLED]])
    labels = ParsingLabels(HEAD[:1, :3], np.uint8([[0, 255, 0]]), parts, UNLABELLED)
    result = add_teacher_labels(labels, teacher, mask_weight=0.5)
    assert result.hair[0] == pytest.approx([64, 191, 128], abs=1)
    assert result.parts.tolist() == [[0, HAT, HAT]]
    assert TEXTURE_CLASSES[result.texture] == "curly"
    assert add_teacher_labels(labels._replace(texture=0), teacher, 1).texture == 0


def test_parsing_losses_apply_to_labelled_pixels_only():
    zeros = torch.zeros(1, 8, 8, dtype=torch.uint8)
    hair_mask = zeros.clone()
    hair_mask[:, :4] = 255
    batch = ParsingBatch(torch.zeros(1, 8, 8, 3), hair_mask, zeros + 255, zeros + HAT, zeros + 2)
    logits = torch.zeros(1, 13, 4, 4, requires_grad=True)
    sum(compute_parsing_losses(logits, batch)).backward()
    assert (logits.grad[0, :, 0, 0] < 0).nonzero().tolist() == [[8 + 2]]
    assert (logits.grad[0, :, 3, 0] < 0).nonzero().tolist() == [[1 + HAT]]
    unlabelled = replace(batch, parts=zeros + HAIR_UNLABELLED, textures=zeros + UNLABELLED)
    assert sum(compute_parsing_losses(logits, unlabelled)) == 0


def test_augmentation_keeps_hair_and_parts_aligned(tmp_path):
    values = np.zeros((512, 512), np.uint8)
    values[100:256, 100:400] = 13  # hair, in red
    values[256:400, 100:400] = 14  # a hat, in green
    save(values, tmp_path / "0.png")
    save(np.uint8(255) * (values[..., None] == [13, 14, 99]), tmp_path / "photo.png")
    sample = Sample("0", tmp_path / "photo.png", tmp_path / "0.png", "celebamask")
    augment = {"colour": 0, "noise": 0, "mosaic": 0.3, "free_rotation": 1, "extreme_crops": False}
    recipe = SegmenterRecipe(parse=True, sides=[128], augment=augment, data=[{"folder": tmp_path}])
    task = SegmenterTask(recipe, [SourceSplits(recipe.data[0], [sample], [])], tmp_path)
    batch = BatchDataset(task)[0]
    assert iou(batch.rgb[..., 0].numpy() > 127, batch.hair_mask.numpy() > 127) > 0.99
    assert iou(batch.rgb[..., 1].numpy() > 127, batch.parts.numpy() == HAT) > 0.93


def test_validation_masks_exclude_teacher(parser_model, data_directory, tmp_path):
    def load_source(**keys):
        source = {"dataset": "figaro1k", "limit": 1, "mask_weight": 0}
        recipe = SegmenterRecipe(**SHORT_TRAINING, **keys, data=[source])
        return SegmenterTask(recipe, gather_splits(recipe, data_directory), tmp_path).sources[0]

    plain = load_source()
    labelled = load_source(teacher=str(parser_model.folder))
    assert np.array_equal(labelled.validation[0].rgba, plain.validation[0].rgba)
    assert not np.array_equal(labelled.train[0].rgba, plain.train[0].rgba)
    assert labelled.train[0].parts.max() < len(PART_NAMES)


def test_parser_finetunes_on_hair_masks(parser_model, data_directory, tmp_path):
    sources = [{"dataset": "figaro1k", "limit": 2}]
    recipe = SegmenterRecipe(**SHORT_TRAINING, start=str(parser_model.folder), data=sources)
    model = train_model(recipe, tmp_path, data_directory)
    assert model.config.outputs == parser_model.config.outputs == 13
    assert model.hash != parser_model.hash
    assert hairnet.segment(HEAD, model=tmp_path).mask.shape == HEAD.shape[:2]


def test_parser_starts_with_hair_channel_of_model_without_parts(tmp_path):
    recipe = SegmenterRecipe(start="fast", parse=True, data=[{"dataset": "figaro1k"}])
    network, origin, _ = initialise_network(recipe, tmp_path / "checkpoint.pt")
    batch = torch.from_numpy(HEAD[None, :64, :64].copy())
    logits = network.eval()(batch)
    assert logits.shape[1] == origin.output_count == 13
    expected = load_network(load_model("fast")).eval()(batch)
    torch.testing.assert_close(logits[:, :1], expected, atol=1e-4, rtol=0)


def test_model_without_parts_is_rejected_as_teacher():
    with pytest.raises(RecipeError, match="teacher fast does not parse heads"):
        load_parsing_teacher("fast", "cpu")


def test_predictor_learns_texture_only_with_teacher(parser_model, data_directory, run, tmp_path):
    hairnet.label(data_directory / "lfw", run)
    sources = [{"run": run, "limit": 6}]
    recipe = PredictorRecipe(**SHORT_TRAINING, teacher=str(parser_model.folder), data=sources)
    assert PredictorTask.count_output_channels(recipe) == 21
    assert PredictorTask.count_output_channels(PredictorRecipe(data=sources)) == 16
    task = PredictorTask(recipe, gather_splits(recipe, data_directory), tmp_path)
    batch = BatchDataset(task)[0]
    outputs = torch.zeros(2, 21, 16, 16, requires_grad=True)
    task.compute_losses(outputs, batch, 1)["texture"].backward()
    assert outputs.grad[:, channels.TEXTURES, 0, 0].argmin(1).tolist() == batch.texture.tolist()
    assert "texture" not in task.compute_losses(outputs[:, :16], batch, 1)
