"""The base type of training batches."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
import torch
from numpy.typing import ArrayLike
from torch import Tensor


@dataclass(frozen=True)
class Batch(ABC):
    """A record of named tensors. Each task declares its fields in a subclass.

    The first dimension of every field is the batch dimension N. A single example is the same
    type without that dimension.
    """

    @abstractmethod
    def get_inputs(self) -> tuple[Tensor, ...]:
        """Return the positional arguments of the network's `forward`."""

    @classmethod
    def stack_examples(cls, examples: Sequence[Self]) -> Self:
        """Collate examples into a batch."""
        # NumPy does the copy, since torch would start a thread pool in every loader thread.
        columns = zip(*(vars(example).values() for example in examples), strict=True)
        return cls(*(to_tensor(np.stack([item.numpy() for item in column])) for column in columns))

    def __len__(self) -> int:
        return len(self.get_inputs()[0])

    def __getitem__(self, index: int) -> Self:
        return self._map_fields(lambda tensor: tensor[index])

    def to(self, device: torch.device) -> Self:
        """Return the batch with every field on `device`."""
        return self._map_fields(lambda tensor: tensor.to(device))

    def pin_memory(self) -> Self:
        """Return the batch in page-locked memory. `DataLoader` calls this method by name."""
        return self._map_fields(Tensor.pin_memory)

    def _map_fields(self, function: Callable[[Tensor], Tensor]) -> Self:
        return type(self)(*map(function, vars(self).values()))


def to_tensor(array: ArrayLike) -> Tensor:
    """Return a contiguous tensor of the same dtype, which shares memory where it can."""
    return torch.from_numpy(np.require(array, requirements=["C_CONTIGUOUS", "WRITEABLE"]))
