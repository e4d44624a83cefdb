"""The interface between the training loop and a network's data, losses and metric."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, Generic, TypeAlias, TypeVar

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor

from hairnet.core.concurrency import map_in_threads
from hairnet.core.errors import DataError, RecipeError
from hairnet.core.progress import open_progress_bar
from hairnet.data.samples import Sample
from hairnet.imaging.image_io import ImageArray
from hairnet.imaging.masks import FloatArray
from hairnet.imaging.transforms import Size
from hairnet.models.architectures import EncoderNetwork, build_network, load_network
from hairnet.models.config import Architecture
from hairnet.models.generator_network import Generator as GeneratorNetwork
from hairnet.models.registry import Model
from hairnet.training.batch import Batch
from hairnet.training.cache import CachedSource, CachedT, SampleCache
from hairnet.training.discriminator import Discriminator, PatchDiscriminator
from hairnet.training.recipe import AdversarialRecipe, DataSource, Recipe
from hairnet.training.sources import SourceSplits

RecipeT = TypeVar("RecipeT", bound=Recipe)
AdversarialRecipeT = TypeVar("AdversarialRecipeT", bound=AdversarialRecipe)
BatchT = TypeVar("BatchT", bound=Batch)
# Maps one array for each tensor of `Batch.get_inputs` to N×C×h×w float32 outputs.
InferenceFunction: TypeAlias = Callable[..., FloatArray]
TrainableNetwork: TypeAlias = EncoderNetwork | GeneratorNetwork

CPU = torch.device("cpu")
_VALIDATION_BATCH_SIZE = 16


class Task(ABC, Generic[RecipeT, CachedT, BatchT]):
    """The architecture, data, losses and validation metric of one network.

    A subclass names three types: its recipe, the dataclass of arrays in which a decoded sample is
    cached, and its `Batch`. Data flow from `load_sample` through the cache to
    `make_training_example` or `make_eval_example`, and then, stacked into a batch, to the network
    and to `compute_losses` or `compute_scores`.

    Attributes:
        input_channels: The channel count of the network's first input.
        corrects_output_bias: Whether export subtracts the mean quantisation error near output 0.
        discriminator: A discriminator for the loop to move to the device and to checkpoint.
    """

    input_channels = 3
    corrects_output_bias = False
    discriminator: Discriminator | None = None

    def __init__(
        self,
        recipe: RecipeT,
        splits: list[SourceSplits],
        cache_directory: Path,
        device: torch.device = CPU,
    ) -> None:
        """Decode all samples of `splits` into temporary files in `cache_directory`.

        A teacher runs on `device`.
        """
        self.recipe = recipe
        self.device = device
        self.sources: list[CachedSource[CachedT]] = [
            CachedSource(
                source,
                SampleCache(self._load_samples(source, train, False), cache_directory),
                SampleCache(self._load_samples(source, validation, True), cache_directory),
            )
            for source, train, validation in splits
        ]
        for cached in self.sources:
            if not len(cached.train):
                raise DataError(f"{cached.source.name} has no usable photo for task {recipe.task}")
        weights = np.array([cached.source.weight for cached in self.sources])
        self._source_probabilities = weights / weights.sum()

    # The network

    @classmethod
    @abstractmethod
    def count_output_channels(cls, recipe: RecipeT) -> int:
        """Return the channel count of the network's output."""

    @classmethod
    def get_architecture(cls, recipe: RecipeT) -> Architecture:
        """Return the recipe's `[network]` table, or the task's default."""
        return recipe.network or Architecture()

    @classmethod
    def create_network(cls, recipe: RecipeT, pretrained: bool) -> TrainableNetwork:
        """Return a new network, with `pretrained` or random weights in its encoder."""
        architecture = cls.get_architecture(recipe)
        output_channels = cls.count_output_channels(recipe)
        try:
            return build_network(architecture, cls.input_channels, output_channels, pretrained)
        except (KeyError, RuntimeError, OSError) as error:
            cause = " ".join(str(error).split())[:200]
            raise RecipeError(f"cannot get the encoder {architecture.encoder!r}: {cause}") from None

    @classmethod
    def load_initial_network(cls, recipe: RecipeT, model: Model) -> TrainableNetwork:
        """Return the network of `model`, which the recipe's `start` names, if the two agree."""
        cls.check_initial_architecture(recipe, model)
        return load_network(model)

    @classmethod
    def check_initial_architecture(cls, recipe: RecipeT, model: Model) -> None:
        """Raise `RecipeError` if the recipe has a `[network]` table that is not that of `model`."""
        if recipe.network not in (None, model.config.network):
            raise RecipeError(f"[network] differs from that of {recipe.start}: remove the table")

    def get_input_size(self, side: int) -> Size:
        """Return the input width and height for one of the recipe's `sides`."""
        return side, side

    @property
    def final_input_size(self) -> Size:
        """The input width and height in validation and in the exported model."""
        return self.get_input_size(self.recipe.sides[-1])

    # Data

    @abstractmethod
    def load_sample(self, sample: Sample) -> CachedT | None:
        """Decode a sample into arrays of one shape per source, or return None to skip it."""

    def get_sample_loader(
        self, source: DataSource, is_validation: bool
    ) -> Callable[[Sample], CachedT | None]:
        """Return `load_sample`. A task whose labels depend on the split binds further arguments."""
        return self.load_sample

    @abstractmethod
    def make_eval_example(self, cached_sample: CachedT) -> BatchT:
        """Return one example without augmentation, at `final_input_size`."""

    @abstractmethod
    def make_training_example(
        self, rng: Generator, cached_sample: CachedT, source: DataSource, size: Size
    ) -> BatchT:
        """Return one augmented example.

        Args:
            rng: The only permitted source of randomness, so that resuming is exact.
            cached_sample: A read-only result of `load_sample`.
            source: The `[[data]]` table of the sample.
            size: The input width and height.
        """

    def draw_random_sample(self, rng: Generator) -> tuple[CachedT, DataSource]:
        """Return a random training sample and its source, which is drawn by its `weight`."""
        cached = self.sources[rng.choice(len(self.sources), p=self._source_probabilities)]
        return cached.train[int(rng.integers(len(cached.train)))], cached.source

    def sample_calibration_examples(self, max_count: int) -> Iterator[BatchT]:
        """Yield up to `max_count` training examples without augmentation, by source weight."""
        rng = np.random.default_rng(self.recipe.seed)
        for _ in range(min(max_count, sum(len(cached.train) for cached in self.sources))):
            yield self.make_eval_example(self.draw_random_sample(rng)[0])

    def iterate_validation_batches(self, cached: CachedSource[CachedT]) -> Iterator[BatchT]:
        """Yield the validation split of one source in batches."""
        indices = range(len(cached.validation))
        for start in indices[::_VALIDATION_BATCH_SIZE]:
            examples = [
                self.make_eval_example(cached.validation[index])
                for index in indices[start : start + _VALIDATION_BATCH_SIZE]
            ]
            yield type(examples[0]).stack_examples(examples)

    def _load_samples(
        self, source: DataSource, samples: list[Sample], is_validation: bool
    ) -> Iterator[CachedT]:
        load_sample = self.get_sample_loader(source, is_validation)
        with open_progress_bar(
            f"Reading {source.name}", len(samples), show=bool(samples)
        ) as advance:
            for cached_sample in map_in_threads(load_sample, samples):
                if cached_sample is not None:
                    yield cached_sample
                advance()

    # Losses and scores

    @abstractmethod
    def compute_losses(self, outputs: Any, batch: BatchT, step: int) -> dict[str, Tensor]:
        """Return the weighted scalar loss terms by name. The loop minimises their sum.

        Args:
            outputs: The network's result, usually N×C×h×w, in float32 or bfloat16.
            batch: The batch, on the device of `outputs`.
            step: The training step, counted from 1.
        """

    @abstractmethod
    def compute_scores(self, outputs: FloatArray, batch: BatchT) -> list[float]:
        """Return the validation metric of each example, from N×C×h×w float32 outputs."""

    def compute_validation_scores(self, run_network: InferenceFunction) -> dict[str, float]:
        """Return the mean validation score of each source that has one, by source name."""
        mean_scores = {}
        for cached in self.sources:
            scores = []
            for batch in self.iterate_validation_batches(cached):
                outputs = run_network(*(tensor.numpy() for tensor in batch.get_inputs()))
                scores += self.compute_scores(outputs, batch)
            if scores:
                mean_scores[cached.source.name] = float(np.mean(scores))
        return mean_scores

    def compute_baseline_scores(self) -> dict[str, float]:
        """Return the validation scores of baselines without a network, by plot label."""
        return {}

    # Export and reports

    @abstractmethod
    def draw_example(self, example: BatchT) -> tuple[ImageArray, ImageArray]:
        """Return H×W×3 uint8 images of the input and of the target of one example."""

    def calibrate_network(self, network: TrainableNetwork) -> None:
        """Adjust the trained network in place, before it is exported."""

    def add_test_time_augmentation(self, run_network: InferenceFunction) -> InferenceFunction:
        """Return the function with which inference will run the exported model."""
        return run_network

    def get_config_fields(self) -> dict[str, Any]:
        """Return the fields of the model's config that are specific to the task."""
        return {}

    def write_reports(self, model: Model, splits: list[SourceSplits]) -> None:
        """Write further plots or scores into the directory of the exported `model`."""


AnyTask: TypeAlias = Task[Any, Any, Any]


class AdversarialTask(Task[AdversarialRecipeT, CachedT, BatchT]):
    """A task that trains against a discriminator if its recipe sets `adversarial`."""

    discriminator: PatchDiscriminator | None = None

    def __init__(
        self,
        recipe: AdversarialRecipeT,
        splits: list[SourceSplits],
        cache_directory: Path,
        device: torch.device = CPU,
    ) -> None:
        super().__init__(recipe, splits, cache_directory, device)
        if recipe.adversarial:
            self.discriminator = self.create_discriminator()

    @abstractmethod
    def create_discriminator(self) -> PatchDiscriminator:
        """Return a discriminator with a branch for each map of `compute_adversarial_loss`."""

    def get_adversarial_weight(self, step: int) -> float:
        """Return 0 for the first half of the steps, then a ramp to the recipe's `adversarial`."""
        return min(1, max(0, 20 * (step / self.recipe.steps - 0.5))) * self.recipe.adversarial

    def compute_adversarial_loss(
        self, step: int, real: list[Tensor], generated: list[Tensor]
    ) -> dict[str, Tensor]:
        """Update the discriminator once, and return the generator's weighted loss term.

        Args:
            step: The training step, counted from 1.
            real: An N×C×H×W float map of real data for each branch of the discriminator.
            generated: The corresponding maps of the network's output.

        Returns:
            The term `adversarial`, or no term while its weight is 0.
        """
        weight = self.get_adversarial_weight(step)
        if self.discriminator is None or not weight:
            return {}
        self.discriminator.update_weights(real, generated)
        return {"adversarial": weight * self.discriminator.compute_generator_loss(generated)}
