"""Decoded samples in a memory-mapped file, so that a data set need not fit in memory."""

import tempfile
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

import numpy as np

from hairnet.training.recipe import DataSource

CachedT = TypeVar("CachedT")


class SampleCache(Generic[CachedT]):
    """A read-only sequence of dataclass instances whose fields are NumPy arrays."""

    def __init__(self, samples: Iterable[CachedT], cache_directory: Path) -> None:
        """Write the samples to an anonymous temporary file.

        Args:
            samples: Instances of one dataclass. Each field has one shape and dtype in all of them.
            cache_directory: A directory on the file system that holds the file.
        """
        self._rows: np.ndarray = np.empty(0)
        row_dtype = None
        with tempfile.TemporaryFile(dir=cache_directory) as file:
            for sample in samples:
                if row_dtype is None:
                    self._sample_type = type(sample)
                    fields = [(name, a.dtype, a.shape) for name, a in vars(sample).items()]
                    row_dtype = np.dtype(fields, align=True)
                file.write(np.array(tuple(vars(sample).values()), row_dtype).tobytes())
            if row_dtype is not None:
                file.flush()
                self._rows = np.asarray(np.memmap(file, row_dtype, "r"))

    def __len__(self) -> int:
        return len(self._rows)

    def __getitem__(self, index: int) -> CachedT:
        names = self._rows.dtype.names or ()
        return self._sample_type(*(self._rows[name][index] for name in names))

    def __iter__(self) -> Iterator[CachedT]:
        return (self[index] for index in range(len(self)))


@dataclass(frozen=True)
class CachedSource(Generic[CachedT]):
    """The decoded training and validation samples of one `[[data]]` table."""

    source: DataSource
    train: SampleCache[CachedT]
    validation: SampleCache[CachedT]
