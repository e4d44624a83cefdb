"""From a recipe's `[[data]]` tables to training and validation samples."""

import logging
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeAlias

from hairnet.core.errors import DataError, RecipeError
from hairnet.data.catalogue import Split, get_dataset
from hairnet.data.directories import load_keypoint_samples, load_mask_samples
from hairnet.data.label_run import LabelRun, get_record_face, open_run
from hairnet.data.samples import (
    Sample,
    load_dataset_samples,
    make_missing_dataset_error,
    subsample_evenly,
)
from hairnet.faces.schemes import SCHEMES
from hairnet.labelling.runner import label
from hairnet.models.config import SchemeName
from hairnet.models.registry import ModelName
from hairnet.training.parsing_labels import TEXTURE_DATASETS
from hairnet.training.recipe import (
    DataSource,
    FaceDetectorRecipe,
    KeypointRecipe,
    MatteRecipe,
    Recipe,
    SegmenterRecipe,
    TeacherRecipe,
)

logger = logging.getLogger(__name__)

_SPLITS: tuple[Split, ...] = ("train", "validation")
_MAX_DIRECTORY_VALIDATION_COUNT = 100
_SplitPair: TypeAlias = tuple[list[Sample], list[Sample]]  # training and validation samples


class SourceSplits(NamedTuple):
    """The samples of one `[[data]]` table."""

    source: DataSource
    train: list[Sample]
    validation: list[Sample]


def gather_splits(
    recipe: Recipe, data_directory: Path, runs_directory: Path | None = None, device: str = "cpu"
) -> list[SourceSplits]:
    """List the training and validation samples of each available source, never its test split.

    Args:
        recipe: The recipe whose `data` are listed.
        data_directory: The directory that holds the public data sets.
        runs_directory: If given, the recipe's `teacher` labels each data set without a `run` into
            a label run below this directory. For a segmenter, only those with a `min_quality`.
        device: Where the teacher runs.
    """
    teacher = recipe.teacher if isinstance(recipe, TeacherRecipe) else None
    needs_faces = not isinstance(recipe, SegmenterRecipe)
    splits = []
    for source in find_available_sources(recipe, data_directory):
        needs_run = source.dataset and not source.run and (needs_faces or source.min_quality)
        if runs_directory and teacher and needs_run:
            source = label_source(
                source, teacher, runs_directory, data_directory, needs_faces, device
            )
        train, validation = _list_samples(source, recipe, data_directory)
        if not source.hold_out:
            train, validation = train + validation, []
        splits.append(
            SourceSplits(
                source,
                subsample_evenly(train, source.limit),
                subsample_evenly(validation, source.limit),
            )
        )
    return splits


def find_available_sources(recipe: Recipe, data_directory: Path) -> list[DataSource]:
    """Return the recipe's sources without the absent `optional` ones. Raise for any other."""
    sources = []
    for source in recipe.data:
        if not source.dataset:
            sources.append(source)
            continue
        count = len(load_dataset_samples(source.dataset, data_directory, *_SPLITS))
        if not count and not source.optional:
            raise make_missing_dataset_error(source.name, data_directory)
        expected_count = sum(entry.split in _SPLITS for entry in get_dataset(source.name).entries)
        if count < expected_count:
            logger.warning(
                "%s: found only %d of %d training and validation photos",
                source.name,
                count,
                expected_count,
            )
        if count:
            sources.append(source)
    if not sources:
        raise make_missing_dataset_error(recipe.data[0].name, data_directory)
    return sources


def label_source(
    source: DataSource,
    segmenter: ModelName,
    runs_directory: Path,
    data_directory: Path,
    faces: bool = True,
    device: str = "cpu",
) -> DataSource:
    """Label a public data set, and return `source` with its `run` set.

    Args:
        source: A source with a `dataset`.
        segmenter: The model that predicts the masks.
        runs_directory: The parent directory of the label run, which is named after the data set.
        data_directory: The directory that holds the public data sets.
        faces: Whether the run also stores the detected faces.
        device: Where `segmenter` runs.
    """
    dataset = get_dataset(source.name)
    run_directory = (runs_directory / source.name).resolve()
    summary = label(
        data_directory / dataset.folder,
        run_directory,
        model=segmenter,
        faces=faces,
        device=device,
        only=partial(dataset.match_key, pattern=dataset.photos),
        progress=True,
    )
    logger.info("%s: %s", dataset.name, summary)
    return source.model_copy(update={"run": run_directory})


def _list_samples(source: DataSource, recipe: Recipe, data_directory: Path) -> _SplitPair:
    if isinstance(recipe, SegmenterRecipe):
        return _list_segmenter_samples(source, recipe, data_directory)
    if isinstance(recipe, MatteRecipe):
        return _list_segmenter_samples(source, SegmenterRecipe(data=[source]), data_directory)
    if isinstance(recipe, KeypointRecipe):
        return _list_keypoint_samples(source, recipe.schemes, data_directory)
    if isinstance(recipe, FaceDetectorRecipe):
        return _list_keypoint_samples(source, [], data_directory)
    if not source.run:
        raise _make_missing_run_error(source)
    run = open_run(source.run)
    if not run.settings.faces:
        raise DataError(f"{source.run} was labelled with --no-faces; a {recipe.task} needs faces")
    return _list_run_samples(source, run, data_directory)


def _list_segmenter_samples(
    source: DataSource, recipe: SegmenterRecipe, data_directory: Path
) -> _SplitPair:
    if source.folder:
        return split_samples(load_mask_samples(source.folder))
    if source.run:
        return _list_run_samples(source, open_run(source.run), data_directory)
    if recipe.teacher or get_dataset(source.name).labels != "none":
        return _list_dataset_samples(source.name, data_directory)
    has_textures = recipe.parse and source.name in TEXTURE_DATASETS
    if recipe.distil or has_textures:  # without masks there is no validation
        splits = _SPLITS[:1] if source.hold_out else _SPLITS
        return load_dataset_samples(source.name, data_directory, *splits), []
    raise _make_missing_run_error(source)


def _list_keypoint_samples(
    source: DataSource, scheme_names: list[SchemeName], data_directory: Path
) -> _SplitPair:
    """A data set without keypoints of the schemes' species supplies negative examples."""
    if source.run:
        raise RecipeError(
            f"a label run has no keypoints: give {source.name} as a dataset or folder"
        )
    if source.folder:
        splits = split_samples(load_keypoint_samples(source.folder))
    else:
        splits = _list_dataset_samples(source.name, data_directory)
        if not get_dataset(source.name).points:
            return splits
    train, validation = ([sample for sample in split if sample.points] for split in splits)
    if not train:
        raise DataError(f"{source.name} has no keypoint files: get it again with hairnet data")
    schemes = [SCHEMES[name] for name in scheme_names]
    for source_scheme in {sample.scheme for sample in train + validation}:
        is_same_species = any(s.species == SCHEMES[source_scheme].species for s in schemes)
        if is_same_species and not any(scheme.get_indices_in(source_scheme) for scheme in schemes):
            raise RecipeError(
                f"{source.name} has the points of {source_scheme}, which is not in schemes"
            )
    return train, validation


def _list_run_samples(source: DataSource, run: LabelRun, data_directory: Path) -> _SplitPair:
    """A public data set keeps its splits, and its own masks unless the run's are corrected."""
    if source.dataset is None:
        selected = list(run.iter_labelled_records(source.min_quality))
        return (
            [run.make_sample(record) for record in selected if not record.held_out],
            [run.make_sample(record) for record in selected if record.held_out],
        )
    dataset = get_dataset(source.dataset)
    records = {
        dataset.match_key((run.photos / record.path).as_posix(), dataset.photos): record
        for record in run.iter_labelled_records(
            source.min_quality if dataset.labels == "none" else 0
        )
    }

    def merge_record(sample: Sample) -> Sample:
        record = records[sample.key]
        if dataset.labels == "none" or run.is_corrected(record):
            return run.make_sample(record)
        return replace(sample, face=get_record_face(record), bystanders=record.bystanders)

    train, validation = (
        [merge_record(sample) for sample in split if sample.key in records]
        for split in _list_dataset_samples(dataset.name, data_directory)
    )
    return train, validation


def _list_dataset_samples(name: str, data_directory: Path) -> _SplitPair:
    train, validation = (load_dataset_samples(name, data_directory, split) for split in _SPLITS)
    return train, validation


def split_samples(samples: list[Sample]) -> _SplitPair:
    """Hold out every fifth sample for validation, up to 100 of them."""
    validation = subsample_evenly(samples[4::5], _MAX_DIRECTORY_VALIDATION_COUNT)
    validation_keys = {sample.key for sample in validation}
    return [sample for sample in samples if sample.key not in validation_keys], validation


def _make_missing_run_error(source: DataSource) -> RecipeError:
    return RecipeError(f"{source.name} needs a run: make one with hairnet label")
