import numpy as np
import torch

import hairnet
from hairnet.models.config import Architecture
from hairnet.training.parsing_targets import ParsingBatch
from hairnet.training.recipe import SegmenterRecipe
from hairnet.training.sources import gather_splits
from hairnet.training.tasks.distillation import DistillationTask
from hairnet.training.trainer import train_model
from helpers import HEAD

SHORT_TRAINING = {"start": "scratch", "steps": 2, "batch_size": 2, "sides": [64]}


def test_distillation_loss_uses_teacher_masks(data_directory, tmp_path):
    recipe = SegmenterRecipe(distil="fast", data=[{"dataset": "lfw"}])
    task = DistillationTask(recipe, gather_splits(recipe, data_directory), tmp_path)
    (cached,) = task.sources
    assert (len(cached.train), len(cached.validation)) == (24, 0)
    example = task.make_eval_example(cached.train[0])
    assert not example.hair_mask.any()

    def compute_loss(mask):
        logits = torch.from_numpy(np.where(mask, 6.0, -6.0))[None, None]
        return task.compute_losses(logits, ParsingBatch.stack_examples([example]), 1)["mask"]

    teacher_mask = hairnet.segment(example.rgb.numpy()).mask
    assert compute_loss(teacher_mask) < compute_loss(np.zeros_like(teacher_mask)) / 8


def test_transformer_trains_segments_and_serves_as_teacher(data_directory, tmp_path):
    sources = [{"dataset": "figaro1k", "limit": 2}]
    transformer = Architecture(encoder="tu-vit_tiny_patch16_224", neck=8, widths=(8, 8))
    recipe = SegmenterRecipe(**SHORT_TRAINING, network=transformer, data=sources)
    teacher = train_model(recipe, tmp_path / "teacher", data_directory)
    assert hairnet.segment(HEAD, model=teacher.folder).mask.shape == HEAD.shape[:2]
    recipe = SegmenterRecipe(
        **SHORT_TRAINING,
        network=Architecture(encoder="tu-test_resnet", neck=8, widths=(8, 8, 8)),
        distil=str(teacher.folder),
        data=[*sources, {"dataset": "lfw", "limit": 3}],
    )
    config = train_model(recipe, tmp_path / "student", data_directory).config
    assert config.recipe["distil"] == "teacher"
    assert (config.data, list(config.scores)) == ({"figaro1k": 2, "lfw": 3}, ["figaro1k"])
