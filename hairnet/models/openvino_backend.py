"""The OpenVINO back end."""

import hashlib
import io
import os
import threading
import time
import zlib
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import TypeAlias

import numpy as np
import openvino as ov
import platformdirs

from hairnet.core.caching import cached_property
from hairnet.core.concurrency import get_cpu_count
from hairnet.core.errors import ModelError
from hairnet.core.filesystem import compute_sha256, write_file

# One N×... array, or one array for each of a graph's inputs.
Batch: TypeAlias = np.ndarray | tuple[np.ndarray, ...]

# OpenVINO swaps the process's locale while it reads a model. Two at once would leave it changed.
_LOAD_LOCK = threading.Lock()
_IMPORTING_PROCESS_ID = os.getpid()
_CONCURRENCY_HOLD_SECONDS = 0.25


class CompiledModel:
    """A compiled network, safe to call from several threads. `threads=0` uses every core.

    With several `streams`, that many calls run side by side, and share the threads.
    """

    def __init__(self, source: Path | ov.Model, threads: int = 0, streams: int = 1) -> None:
        settings: dict[str, object] = {
            "NUM_STREAMS": streams,
            "INFERENCE_NUM_THREADS": threads or get_cpu_count(),
            "ENABLE_CPU_PINNING": False,  # pinned, several workers would share the first core
            "INFERENCE_PRECISION_HINT": "f32",  # the same answers with or without bfloat16
        }
        # A fork has none of OpenVINO's threads, so it must wait for none.
        if os.getpid() != _IMPORTING_PROCESS_ID:
            settings |= {"INFERENCE_NUM_THREADS": 1, "NUM_STREAMS": 0}
        try:
            with _LOAD_LOCK:
                self._compiled = _compile_model(source, settings)
        except RuntimeError as error:
            cause = str(error).strip().splitlines()[-1]
            raise ModelError(f"OpenVINO cannot load {source}: {cause}") from None
        self._local = threading.local()

    def infer_outputs(self, batch: Batch) -> list[np.ndarray]:
        """Return every output for a batch of one."""
        if not hasattr(self._local, "request"):
            self._local.request = self._compiled.create_infer_request()
        return list(self._local.request.infer(batch).to_tuple())

    def __call__(self, batch: Batch) -> np.ndarray:
        """Return the first output for a batch of any length."""
        inputs = batch if isinstance(batch, tuple) else (batch,)
        examples = (tuple(array[None] for array in one) for one in zip(*inputs, strict=True))
        return np.concatenate([self.infer_outputs(example)[0] for example in examples])


class SharedCompiledModel:
    """Gives a lone call every core. While calls overlap, each gets one, which wastes less."""

    def __init__(self, source: Path | ov.Model) -> None:
        self._source, self._single_stream = source, CompiledModel(source)
        self._active_threads, self._concurrent_until = set[int](), 0.0

    @cached_property
    def _multi_stream(self) -> CompiledModel:
        return CompiledModel(self._source, get_cpu_count(), get_cpu_count())

    def __call__(self, batch: Batch) -> np.ndarray:
        """As `CompiledModel`."""
        if self._active_threads:
            self._concurrent_until = time.monotonic() + _CONCURRENCY_HOLD_SECONDS
        self._active_threads.add(threading.get_ident())
        try:
            return (
                self._multi_stream
                if time.monotonic() < self._concurrent_until
                else self._single_stream
            )(batch)
        finally:
            self._active_threads.discard(threading.get_ident())


def bind_weights(graph_path: Path, weights: Mapping[str, np.ndarray]) -> ov.Model:
    """Return a weightless graph in which each input named in `weights` is that constant."""
    with _LOAD_LOCK:
        graph = _get_core().read_model(graph_path)
    for parameter in graph.get_parameters():
        if (tensor := weights.get(parameter.get_friendly_name())) is not None:
            parameter.output(0).replace(ov.op.Constant(tensor).output(0))
            graph.remove_parameter(parameter)
    graph.validate_nodes_and_infer_types()
    return graph


def read_convolution_filters(graph: Path, layers: int) -> list[np.ndarray]:
    """Return the O×I×h×w weights of a graph's first convolutions, each filter at its own scale."""
    with _LOAD_LOCK:
        nodes = _get_core().read_model(graph).get_ordered_ops()
    filters = []
    for node in [node for node in nodes if node.get_type_name() == "Convolution"][:layers]:
        weights = node.input_value(1).get_node()
        while weights.get_type_name() != "Constant":
            weights = weights.input_value(0).get_node()
        filters.append(weights.get_data().copy())
    return filters


@lru_cache(maxsize=1)
def _get_core() -> ov.Core:
    return ov.Core()


def _compile_model(source: Path | ov.Model, settings: dict[str, object]) -> ov.CompiledModel:
    """Compile, or load what an earlier process compiled, which is several times as quick.

    OpenVINO's own cache fails when two processes fill it at once, so this one is written whole.
    """
    core = _get_core()
    if not isinstance(source, Path):
        return core.compile_model(source, "CPU", settings)
    machine = [
        core.get_property("CPU", key) for key in ("FULL_DEVICE_NAME", "OPTIMIZATION_CAPABILITIES")
    ]
    files = [compute_sha256(path) for path in (source, source.with_suffix(".bin")) if path.exists()]
    key = repr([ov.__version__, machine, os.environ.get("ONEDNN_MAX_CPU_ISA"), files])
    cached = platformdirs.user_cache_path("hairnet") / hashlib.sha256(key.encode()).hexdigest()
    with suppress(OSError, RuntimeError):
        content = cached.read_bytes()
        if content[:4] == zlib.crc32(content[4:]).to_bytes(4):
            return core.import_model(content[4:], "CPU", settings)
    compiled, blob = core.compile_model(source, "CPU", settings), io.BytesIO()
    compiled.export_model(blob)
    with suppress(OSError):  # a read-only home costs only time
        write_file(cached, zlib.crc32(blob.getvalue()).to_bytes(4) + blob.getvalue())
    return compiled
