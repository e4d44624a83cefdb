"""Fine-tuning a segmenter on a user's own photos, with a built-in recipe."""

import hashlib
import logging
from pathlib import Path

from hairnet.core.concurrency import map_in_threads
from hairnet.core.errors import DataError, RecipeError
from hairnet.core.exclusions import is_label_run
from hairnet.core.filesystem import compute_sha256, has_visible_files, write_file
from hairnet.data.directories import load_mask_samples
from hairnet.data.label_run import open_run
from hairnet.data.samples import load_dataset_samples
from hairnet.evaluation.segmenter import score_samples
from hairnet.models.registry import CONFIG_FILE, Model, ModelName, load_model
from hairnet.training.recipe import DataSource, SegmenterRecipe
from hairnet.training.sources import SourceSplits, gather_splits, split_samples
from hairnet.training.trainer import restore_stored_recipe, train_model

logger = logging.getLogger(__name__)

_INPUT_DIGEST_FILE = ".finetune-inputs"
_MIN_PHOTO_COUNT = 5
_PIXEL_BUDGET = 180 * 256**2  # steps times input pixels: about two minutes on two cores
_REPLAY_DATASET = "figaro1k"  # mixed in against catastrophic forgetting


def finetune_segmenter(
    input_directory: Path,
    output_directory: Path,
    initial_model: ModelName,
    data_directory: Path,
    device: str = "auto",
) -> dict[str, dict[str, float]]:
    """Fine-tune a segmenter, and score it before and after.

    Args:
        input_directory: A directory of photos with masks, or a label run.
        output_directory: The model directory to write.
        initial_model: The segmenter to start from.
        data_directory: The directory of the public data sets. Figaro1k is used if it is there.
        device: `auto`, `cpu`, `cuda` or `cuda:N`.

    Returns:
        The mean IoU `before` and `after`, by the name of the set: the held-out photos of
        `input_directory` whose masks a person made, if there are any, and the validation split of
        Figaro1k, if it is present.
    """
    model = load_model(initial_model, "segmenter")
    own_splits = _list_own_samples(input_directory.resolve())
    if len(own_splits.train) + len(own_splits.validation) < _MIN_PHOTO_COUNT:
        raise DataError(f"{input_directory} needs at least {_MIN_PHOTO_COUNT} photos with masks")
    splits = [own_splits]
    sample_sets = {f"{len(own_splits.validation)} held-out photos": own_splits.validation}
    if replay_validation := load_dataset_samples(_REPLAY_DATASET, data_directory, "validation"):
        replay_source = DataSource(dataset=_REPLAY_DATASET, weight=0.3, limit=300)
        splits += gather_splits(_make_recipe(model, [replay_source]), data_directory)
        sample_sets[_REPLAY_DATASET] = replay_validation
    recipe = _make_recipe(model, [split.source for split in splits])
    recipe = restore_stored_recipe(recipe, output_directory)
    _check_inputs_unchanged(output_directory, _compute_input_digest(model, own_splits))
    train_model(recipe, output_directory, data_directory, device, splits)
    return {
        name: {
            "before": score_samples(initial_model, samples)["mean_iou"],
            "after": score_samples(output_directory, samples)["mean_iou"],
        }
        for name, samples in sample_sets.items()
        if samples
    }


def _list_own_samples(directory: Path) -> SourceSplits:
    """Split the user's samples. Only a mask that a person drew or edited is held out."""
    if not is_label_run(directory):
        return SourceSplits(
            DataSource(folder=directory), *split_samples(load_mask_samples(directory))
        )
    run = open_run(directory)
    records = list(run.iter_labelled_records())
    verified_records = [record for record in records if record.is_verified]
    if len(verified_records) >= _MIN_PHOTO_COUNT:
        logger.info("using the %d corrected or accepted masks", len(verified_records))
        records = verified_records
    else:
        logger.warning(
            "fewer than %d masks are corrected or accepted: using the model's masks too",
            _MIN_PHOTO_COUNT,
        )
    train, validation = split_samples(
        [run.make_sample(record) for record in records if record.corrected]
    )
    train += [run.make_sample(record) for record in records if not record.corrected]
    if not validation:
        logger.warning("a score on these photos needs %d corrected masks", _MIN_PHOTO_COUNT)
    return SourceSplits(DataSource(run=directory), train, validation)


def _compute_input_digest(model: Model, splits: SourceSplits) -> str:
    """Hash the initial model and the content of every photo and mask."""
    samples = splits.train + splits.validation
    paths = [path for sample in samples for path in (sample.photo, sample.mask) if path]
    digests = [model.hash, *map_in_threads(compute_sha256, paths)]
    return hashlib.sha256("".join(digests).encode()).hexdigest()


def _check_inputs_unchanged(output_directory: Path, digest: str) -> None:
    """Reject a model directory that was trained on other inputs, and mark a new one."""
    digest_path = output_directory / _INPUT_DIGEST_FILE
    if not (output_directory.is_dir() and has_visible_files(output_directory)):
        write_file(digest_path, digest)
        return
    if digest_path.exists():
        is_stale = digest_path.read_text() != digest
    else:  # `train_model` may resume a checkpoint, but must not pass a finished model off as new
        is_stale = (output_directory / CONFIG_FILE).exists()
    if is_stale:
        raise RecipeError(
            f"{output_directory} was not trained from this model, these photos and these masks: "
            "give -o a new directory"
        )


def _make_recipe(model: Model, sources: list[DataSource]) -> SegmenterRecipe:
    side = model.config.input_size[0]
    # A backbone with adapters needs about 1 GB for each photo of a batch.
    return SegmenterRecipe(
        data=sources,
        start=str(model.folder.resolve()),
        sides=[side],
        mirror=model.config.mirror,
        batch_size=2 if model.config.network.adapter_rank else 16,
        steps=_PIXEL_BUDGET // side**2,
        learning_rate=3e-4,
        encoder_learning_rate=6e-5,
        weight_decay=0,
        keep_statistics=True,
        keep_weights=0.25,
        validate_every=30,
    )
