import numpy as np
import pytest

import hairnet
from hairnet.core.errors import DataError, RecipeError
from hairnet.data.catalogue import get_dataset
from hairnet.models.model_set import ModelSet
from hairnet.training.pseudo_labels import predict_pseudo_label
from hairnet.training.recipe import SegmenterRecipe
from hairnet.training.sources import gather_splits
from helpers import ASTRONAUT, HEAD, iou, save


def test_gather_splits_excludes_test_split(data_directory, run):
    hairnet.label(data_directory / "lfw", run, faces=False)
    recipe = SegmenterRecipe(data=[{"dataset": "lfw", "run": run}])
    ((_, train, validation),) = gather_splits(recipe, data_directory)
    split_names = {f"{entry.key}.jpg": entry.split for entry in get_dataset("lfw").entries}
    assert [split_names[sample.key] for sample in train] == ["train"] * 24
    assert [split_names[sample.key] for sample in validation] == ["validation"] * 6


def test_gather_splits_filters_by_quality_and_keeps_corrections(photos, run, tmp_path):
    hairnet.label(photos, run, faces=False)
    corrected_mask = np.tri(128, 160, dtype=bool)
    save(corrected_mask, run / "masks/001.jpg.png")
    recipe = SegmenterRecipe(data=[{"run": run, "min_quality": 1, "hold_out": False}])
    ((_, train, _),) = gather_splits(recipe, tmp_path)
    assert [sample.key for sample in train] == ["001.jpg"]
    assert np.array_equal(train[0].read()[1], corrected_mask)


def test_pseudo_label_covers_every_head_and_requires_a_face():
    models = ModelSet(segmenter_name="fast")
    expected = np.tile(hairnet.segment(HEAD).mask, (2, 3))
    assert iou(predict_pseudo_label(np.tile(HEAD, (2, 3, 1)), models), expected) > 0.85
    assert predict_pseudo_label(ASTRONAUT[250:], models) is None


def test_teacher_labels_whole_photos_above_min_quality(data_directory, tmp_path):
    def list_training_samples(min_quality):
        source = {"dataset": "lfw", "min_quality": min_quality}
        recipe = SegmenterRecipe(data=[source], teacher="fast")
        return gather_splits(recipe, data_directory, tmp_path)[0].train

    qualities = {s.key: hairnet.segment(s.photo).quality for s in list_training_samples(0.01)}
    median_quality = float(np.median(list(qualities.values())))
    assert len(qualities) == 24
    samples = list_training_samples(median_quality)
    assert 8 <= len(samples) <= 16
    for sample in samples:
        assert qualities[sample.key] > median_quality - 0.01
        assert iou(sample.read()[1], hairnet.segment(sample.photo).mask) > 0.99


def test_missing_dataset_error_names_download_command(tmp_path):
    with pytest.raises(DataError, match="hairnet data bald --download"):
        gather_splits(SegmenterRecipe(data=[{"dataset": "bald"}]), tmp_path)


def test_dataset_without_masks_requires_run_or_teacher(data_directory):
    with pytest.raises(RecipeError, match="lfw needs a run"):
        gather_splits(SegmenterRecipe(data=[{"dataset": "lfw"}]), data_directory)
