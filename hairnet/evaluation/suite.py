"""Scoring models on each public data set that suits their task."""

import logging
from collections.abc import Callable, Sequence
from pathlib import Path

from hairnet.core.errors import DataError, ModelError
from hairnet.data.catalogue import Split, get_dataset
from hairnet.data.samples import (
    Sample,
    load_dataset_samples,
    make_missing_dataset_error,
    subsample_evenly,
)
from hairnet.evaluation import detector, generator, keypoints, matte, predictor, segmenter
from hairnet.evaluation.filters import save_filters
from hairnet.evaluation.mediapipe_hair import MediaPipeHair, find_mediapipe_model
from hairnet.evaluation.report import Scores, create_report_directory, write_scores
from hairnet.evaluation.try_on_sheet import save_try_on_sheets
from hairnet.models.config import ModelConfig
from hairnet.models.model_set import ModelSet
from hairnet.models.registry import ModelName, load_model

logger = logging.getLogger(__name__)

_DEFAULT_DATASETS = {
    "segmenter": segmenter.DATASETS,
    "predictor": predictor.DATASETS,
    "generator": generator.DATASETS,
    "painter": generator.DATASETS,
    "finder": detector.DATASETS,
    "matte": matte.DATASETS,
}


def evaluate_model(
    model: ModelName,
    data_root: Path,
    datasets: list[str],
    split: Split = "test",
    mediapipe_path: Path | None = None,
    limit: int | None = None,
    output: Path | None = None,
) -> dict[str, Scores]:
    """Score one model beside its baselines.

    Args:
        model: The model, whose method is called `hairnet` in the result.
        data_root: The data directory.
        datasets: The data sets. If empty, those of the model's task that are in `data_root`.
        split: The split to score.
        mediapipe_path: MediaPipe's `hair_segmenter.tflite`, if it is not in `data_root`.
        limit: The maximum number of photos of each data set.
        output: The directory for `scores.json` and the image grids.

    Returns:
        The scores of each data set.
    """
    config = load_model(model).config
    samples = _load_samples(config, data_root, datasets, split, limit)
    if output:
        create_report_directory(output)
    score_dataset = _make_scorer(model, data_root, split, mediapipe_path, limit, output)
    scores = {name: score_dataset(name, samples[name]) for name in samples if samples[name]}
    if output:
        write_scores(scores, output / "scores.json")
        if config.task == "keypoints":
            save_filters(model, output / "filters.png")
        if config.task in ("generator", "painter") and split == "test" and not (datasets or limit):
            save_try_on_sheets(ModelSet(generator_name=model), data_root, output)
    return scores


def compare_models(
    models: Sequence[str],
    data_root: Path,
    datasets: list[str],
    split: Split,
    mediapipe_path: Path | None,
    limit: int | None,
    output: Path,
) -> dict[str, Scores]:
    """Score several models of one task. The other parameters are those of `evaluate_model`.

    Each model's name replaces `hairnet` in the methods. The grids of the Nth go to `output/N`.
    """
    tasks = sorted({load_model(model).config.task for model in models})
    if len(tasks) > 1:
        raise ModelError(f"models of different tasks cannot be compared: {', '.join(tasks)}")
    merged: dict[str, Scores] = {}
    for number, model in enumerate(dict.fromkeys(models), 1):
        scores = evaluate_model(
            model, data_root, datasets, split, mediapipe_path, limit, output / str(number)
        )
        for name, methods in scores.items():
            for method, metrics in methods.items():
                merged.setdefault(name, {})[method.replace("hairnet", model)] = metrics
    write_scores(merged, output / "scores.json")
    return merged


def _load_samples(
    config: ModelConfig, data_root: Path, datasets: list[str], split: Split, limit: int | None
) -> dict[str, list[Sample]]:
    """A missing data set is an error if it is among `datasets`, or if all are missing."""
    samples = {
        name: subsample_evenly(
            load_dataset_samples(name, data_root, _resolve_split(name, split)), limit
        )
        for name in datasets or _get_default_datasets(config)
    }
    for name in samples:
        dataset = get_dataset(name)
        if config.task == "segmenter" and dataset.labels == "none":
            raise DataError(f"{name} has no masks to score a segmenter against")
        if not any(entry.split == _resolve_split(name, split) for entry in dataset.entries):
            if datasets:
                raise DataError(f"{name} has no {split} split")
        elif not samples[name]:
            if datasets or not any(samples.values()):
                raise make_missing_dataset_error(name, data_root)
            logger.warning(f"Skipped: {make_missing_dataset_error(name, data_root)}")
    return samples


def _get_default_datasets(config: ModelConfig) -> Sequence[str]:
    keypoint_datasets = dict.fromkeys(keypoints.DATASETS[scheme] for scheme in config.schemes)
    return list(keypoint_datasets) or _DEFAULT_DATASETS[config.task]


def _resolve_split(name: str, split: Split) -> Split:
    """IMM has no test split, and is scored on its validation people."""
    return "validation" if name == "imm" else split


def _make_scorer(
    model: ModelName,
    data_root: Path,
    split: Split,
    mediapipe_path: Path | None,
    limit: int | None,
    output: Path | None,
) -> Callable[[str, list[Sample]], Scores]:
    task = load_model(model).config.task
    if task == "keypoints":
        return lambda name, samples: keypoints.score_keypoints(model, name, samples, output)
    if task == "matte":
        backgrounds = matte.load_backgrounds(data_root, split)
        return lambda name, samples: matte.score_matte(model, name, samples, backgrounds, output)
    if task == "finder":
        return lambda name, samples: detector.score_detector(model, name, samples)
    if task == "predictor":
        return lambda name, samples: predictor.score_predictor(
            model,
            name,
            samples,
            subsample_evenly(load_dataset_samples(name, data_root, "train"), limit),
            output,
        )
    if not (mediapipe_path := find_mediapipe_model(mediapipe_path, data_root)):
        logger.info("To score MediaPipe too, give --mediapipe its hair_segmenter.tflite")
    baseline = MediaPipeHair(mediapipe_path) if mediapipe_path else None
    if task == "segmenter":
        scenes = load_dataset_samples("things", data_root, split)
        return lambda name, samples: segmenter.score_segmenter(
            model, name, samples, baseline, output, scenes
        )
    return lambda name, samples: generator.score_generator(model, name, samples, baseline, output)
