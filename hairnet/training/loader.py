"""The `Dataset` of a task's training batches, and its `DataLoader`."""

import itertools
import sys
from collections.abc import Iterable
from typing import Any

import cv2
import numpy as np
import torch
from torch.utils.data import BatchSampler, DataLoader, Dataset

from hairnet.core.concurrency import get_cpu_count, map_in_threads
from hairnet.training.tasks.base import BatchT, Task


class BatchDataset(Dataset[BatchT]):
    """The augmented batches of a task, indexed by the zero-based training step.

    A batch depends only on the recipe's seed and on the index. Resuming is therefore exact, with
    any number of workers, and a checkpoint stores no state of the loader.
    """

    def __init__(self, task: Task[Any, Any, BatchT]) -> None:
        self._task = task

    def __len__(self) -> int:
        return int(self._task.recipe.steps)

    def __getitem__(self, index: int) -> BatchT:
        task = self._task
        recipe = task.recipe
        rng = np.random.default_rng([recipe.seed, index])
        size = task.get_input_size(recipe.sides[index * len(recipe.sides) // recipe.steps])
        examples = [
            task.make_training_example(rng, *task.draw_random_sample(rng), size)
            for _ in range(recipe.batch_size)
        ]
        return type(examples[0]).stack_examples(examples)

    def __getitems__(self, indices: list[int]) -> list[BatchT]:
        return list(map_in_threads(self.__getitem__, indices))


def load_batches(
    dataset: BatchDataset[BatchT], first_index: int, device: torch.device
) -> Iterable[BatchT]:
    """Return the batches of `dataset` from `first_index` on, in order and in host memory.

    Args:
        dataset: The training batches.
        first_index: The number of steps that are already complete.
        device: The training device, which selects how batches are prefetched.
    """
    indices = range(first_index, len(dataset))
    generator = torch.Generator()  # otherwise the loader advances the global generator
    if device.type != "cuda":
        # Loading alternates with training, since concurrent loading stalls torch's thread pool.
        index_groups = BatchSampler(indices, 2 * get_cpu_count(), drop_last=False)
        return itertools.chain.from_iterable(
            DataLoader(dataset, batch_sampler=index_groups, collate_fn=list, generator=generator)
        )
    if sys.platform != "linux":  # only forked workers can share the anonymous cache files
        return map_in_threads(dataset.__getitem__, indices)
    # Loader threads would contend for the GIL with the thread that launches the CUDA kernels.
    return DataLoader(
        dataset,
        batch_size=None,
        sampler=indices,
        num_workers=max(1, get_cpu_count() // 2),
        worker_init_fn=_disable_opencv_threads,
        pin_memory=True,
        multiprocessing_context="fork",
        generator=generator,
    )


def _disable_opencv_threads(worker_id: int) -> None:
    cv2.setNumThreads(0)  # a forked process inherits none of OpenCV's threads
