"""The Ray executor, which runs the same jobs on a cluster with shared storage."""

import logging
import math
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from typing import Any

import cv2
import ray

from hairnet.core.errors import HairnetError, RunError
from hairnet.jobs.executors import Executor
from hairnet.jobs.journal import WorkResult
from hairnet.jobs.record import PhotoRecord
from hairnet.labelling.worker import LabelJob

_MAX_WORKERS_PER_GPU = 8


@contextmanager
def open_ray_executor(workers: int | None, device: str, min_chunk_size: int) -> Iterator[Executor]:
    """Join the running cluster. A chunk whose worker or node dies runs again on another.

    Hairnet starts no cluster itself, since one opens ports and asks cloud services where it is.
    """
    owns_connection = not ray.is_initialized()
    if owns_connection:
        try:
            ray.init("auto", logging_level=logging.ERROR, log_to_driver=False)
        except ray.exceptions.AuthenticationError:  # a subclass of ConnectionError
            raise RunError(
                "Ray's token is missing or wrong: copy the head's ~/.ray/auth_token to this machine"
            ) from None
        except ConnectionError:
            raise RunError(
                "no Ray cluster found: run ray start --head, or set RAY_ADDRESS"
            ) from None
        except ray.exceptions.RayError as error:
            raise _make_run_error(error) from None
    try:
        resources = ray.cluster_resources()
        worker_count = workers or int(resources.get("CPU", 1))
        gpu_fraction = 0.0
        if device != "cpu":
            if "GPU" not in resources:
                raise RunError("the Ray cluster has no GPU")
            gpu_fraction = 1 / min(_MAX_WORKERS_PER_GPU, math.ceil(worker_count / resources["GPU"]))
        task = ray.remote(num_gpus=gpu_fraction, max_retries=10, max_calls=0)(_label_records)

        def submit_chunk(job: LabelJob, records: list[PhotoRecord]) -> Future[Any]:
            future: Future[Any] = task.remote(job, records).future()
            return future

        yield Executor(worker_count, submit_chunk, min_chunk_size)
    except ray.exceptions.RayError as error:
        cause = getattr(error, "cause", None)
        if isinstance(cause, HairnetError | OSError):
            raise cause from None
        raise _make_run_error(error) from None
    finally:
        if owns_connection:
            ray.shutdown()


def _make_run_error(error: Exception) -> RunError:
    return RunError(f"Ray failed: {str(error).strip().splitlines()[-1]}")


def _label_records(job: LabelJob, records: list[PhotoRecord]) -> list[WorkResult]:
    for directory in (job.run.photos, job.run.temporary_directory, job.model_directory):
        if not directory.is_dir():
            raise RunError(f"a Ray node cannot see {directory}: every node needs it at that path")
    cv2.setNumThreads(1)
    return job(records)
