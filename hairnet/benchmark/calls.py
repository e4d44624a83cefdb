"""Times warm library calls, in a process of their own.

Run as `python -m hairnet.benchmark.calls GROUP PHOTOS SECONDS MEDIAPIPE_MODEL INPUT...`.
"""

import itertools
import json
import statistics
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import TypeAlias

import numpy as np

import hairnet
from hairnet.benchmark.features import FEATURES, BenchmarkInputs
from hairnet.editing.colours import parse_dye
from hairnet.editing.recolour import StreamDyer
from hairnet.gallery.search import find_nearest_entries
from hairnet.gallery.store import open_gallery
from hairnet.imaging.image_io import ImageArray, read_photo
from hairnet.imaging.transforms import resize_image
from hairnet.models.model_set import KEYPOINT_MODELS, ModelSet

Calls: TypeAlias = dict[str, Callable[[], object]]
_BURST_LENGTH = 5
_GALLERY_ENTRY_COUNT = 100_000


def measure_median_milliseconds(calls: Calls, seconds: float) -> dict[str, float]:
    """Time `calls` in turns for about `seconds`, so that a load on the machine slows all alike."""
    times: dict[str, list[float]] = {name: [] for name in calls}
    for call in calls.values():
        call()
    deadline = time.perf_counter() + seconds
    while True:
        for name, call in calls.items():
            for _ in range(_BURST_LENGTH):
                start = time.perf_counter()
                call()
                times[name].append(1000 * (time.perf_counter() - start))
                if times[name][-1] > 1000 * seconds:
                    break
        if time.perf_counter() > deadline:
            return {name: statistics.median(values) for name, values in times.items()}


def _make_feature_calls(rgb: ImageArray, inputs: BenchmarkInputs, name: str) -> Calls:
    return {name: partial(FEATURES[name].call, rgb, inputs)}


def _make_comparison_calls(rgb: ImageArray, inputs: BenchmarkInputs, baseline: str) -> Calls:
    calls: Calls = {"hairnet": partial(FEATURES["segment"].call, rgb, inputs)}
    if baseline:
        calls["mediapipe"] = partial(_load_mediapipe(baseline), rgb)
    return calls


@cache
def _load_mediapipe(path: str) -> Callable[[ImageArray], object]:
    from hairnet.evaluation.mediapipe_hair import MediaPipeHair

    return MediaPipeHair(Path(path))


def _make_styling_calls(rgb: ImageArray, inputs: BenchmarkInputs) -> Calls:
    prediction = hairnet.predict(rgb, model=inputs.predictor)
    segmentation = hairnet.segment(rgb, inputs.segmenter)
    largest_style = max(prediction.styles, key=np.count_nonzero)
    return {
        "try_on, the largest style": lambda: hairnet.try_on(rgb, largest_style),
        "try_on, from a photo": lambda: hairnet.try_on(rgb, rgb),
        "painted sheet of six": lambda: prediction.sheet(painted=True),
        "recolour of a result": lambda: hairnet.recolour(segmentation, "copper"),
    }


def _make_component_calls(rgb: ImageArray, inputs: BenchmarkInputs) -> Calls:
    """The large gallery has random features, and repeats the photos of the small one."""
    calls: Calls = {}
    for species in KEYPOINT_MODELS:
        network = ModelSet().get_keypoint_network(species)
        crop = resize_image(rgb, network.input_size)[None]
        calls[f"the keypoint network of {species}"] = partial(network.run, crop)
    small = open_gallery(inputs.gallery)
    rng = np.random.default_rng(0)
    rows = rng.integers(len(small.names), size=_GALLERY_ENTRY_COUNT)
    features = rng.standard_normal((_GALLERY_ENTRY_COUNT, small.features.shape[1]), np.float32)
    names = [small.names[row] for row in rows]
    large = replace(small, names=names, features=features, anchors=small.anchors[rows])
    search = partial(find_nearest_entries, large, features[0], 5)
    return calls | {f"a search of {_GALLERY_ENTRY_COUNT:,} entries": search}


def _make_stream_calls(rgb: ImageArray, inputs: BenchmarkInputs) -> Calls:
    """One call is 30 frames of a swaying head, so that it includes the keyframes."""
    frames = [np.roll(rgb, round(20 * np.sin(index * np.pi / 15)), 1) for index in range(30)]
    segmenter = hairnet.VideoSegmenter(inputs.segmenter)
    dyer = StreamDyer(parse_dye("blond"))
    return {
        "VideoSegmenter": lambda: [segmenter.process_frame(frame).mask for frame in frames],
        "live recolouring": lambda: [
            dyer.prepare_frame(segmenter.process_frame(frame))() for frame in frames
        ],
    }


def main(group: str, photos: str, seconds: str, baseline: str, *input_values: str) -> None:
    """Print as JSON, for each call, the median milliseconds on each photo that has its face.

    Args:
        group: A key of `FEATURES`, or `comparison`, `styling`, `components` or `stream`.
        photos: A JPEG, or a directory of them.
        seconds: The time to spend, over all photos.
        baseline: MediaPipe's model file, or an empty string.
        input_values: The fields of `BenchmarkInputs`.
    """
    inputs = BenchmarkInputs(*input_values)
    call_factories: dict[str, Callable[[ImageArray, BenchmarkInputs], Calls]] = {
        "comparison": partial(_make_comparison_calls, baseline=baseline),
        "styling": _make_styling_calls,
        "components": _make_component_calls,
        "stream": _make_stream_calls,
    }
    make_calls = call_factories.get(group, partial(_make_feature_calls, name=group))
    paths = sorted(Path(photos).rglob("*.jpg")) if Path(photos).is_dir() else [Path(photos)]
    results = []
    for path in paths:
        with suppress(hairnet.NoFaceError):
            calls = make_calls(read_photo(path), inputs)
            results.append(measure_median_milliseconds(calls, float(seconds) / len(paths)))
    if not results:
        sys.exit(f"no photo has the face that {group} needs")
    names = dict.fromkeys(itertools.chain(*results))
    print(json.dumps({name: [result[name] for result in results] for name in names}))


if __name__ == "__main__":
    main(*sys.argv[1:])
