"""The benchmark suites. Each takes a `Workspace` and yields measurements."""

import itertools
import json
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median
from typing import NamedTuple

import numpy as np
from PIL import ImageOps

from hairnet.benchmark.clients import start_server
from hairnet.benchmark.features import FEATURES, BenchmarkInputs
from hairnet.benchmark.processes import ProcessUsage, run_module
from hairnet.benchmark.workspace import Workspace
from hairnet.core.errors import require_extra
from hairnet.core.resources import WEIGHTS_DIRECTORY
from hairnet.editing.colours import list_colours
from hairnet.prediction.style_library import list_styles

_PORTRAIT_SIZE = (512, 512)
_SIZES = {"160×160": (160, 160), "512×512": _PORTRAIT_SIZE, "48 MP": (8000, 6000)}
_SCENE_FEATURES = ("segment", "detect_faces", "instances", "recolour", "try-on by name")


class Measurement(NamedTuple):
    """One figure, with the peak memory of the process that gave it."""

    measure: str
    value: float
    unit: str
    peak_mb: float | None = None


def measure_segmentation(workspace: Workspace) -> Iterator[Measurement]:
    """`segment` beside MediaPipe on one core, each shipped segmenter, and the whole command."""
    inputs = _get_inputs(workspace)
    yield Measurement("hairnet --help", _run_median(workspace, "hairnet", "--help").seconds, "s")
    yield Measurement("import hairnet", _run_median(workspace, "hairnet.__init__").seconds, "s")
    for label, size in _SIZES.items():
        count = 1 if label == "48 MP" else min(len(workspace.source_paths), workspace.count or 20)
        photos = workspace.write_jpegs(label, count, size)
        yield from _measure_speedup(workspace, label, photos)
        yield _measure_command(workspace, "segment", label, min(photos.rglob("*.jpg")), inputs)
    portraits = workspace.directory / "512×512"
    yield from _measure_speedup(workspace, "512×512, held to AVX2", portraits, max_isa="AVX2")
    for name in ("best", "large"):
        if (WEIGHTS_DIRECTORY / name).is_dir():
            model_inputs = inputs._replace(segmenter=name)
            times, usage = _time_calls(workspace, "segment", portraits, model_inputs)
            yield Measurement(f"segment, {name}", median(times["segment"]), "ms", usage.peak_mb)


def measure_features(workspace: Workspace) -> Iterator[Measurement]:
    """Each feature on one photo, by interface and size. A quick run has one size."""
    sizes = {"512×512": _PORTRAIT_SIZE} if workspace.quick else _SIZES
    paths = {label: workspace.write_jpeg(label, size) for label, size in sizes.items()}
    inputs = _get_inputs(workspace)
    gallery_photos = workspace.write_jpegs("faces", 5, _PORTRAIT_SIZE)
    run_module("hairnet", "index", gallery_photos, "-o", inputs.gallery)
    for group, core_count, label in (("components", 1, "one core"), ("styling", None, "512×512")):
        times, _ = _time_calls(workspace, group, paths["512×512"], inputs, core_count)
        for name, milliseconds in times.items():
            yield Measurement(f"{name}, {label}", median(milliseconds), "ms")
    for (name, feature), (label, path) in itertools.product(FEATURES.items(), paths.items()):
        times, usage = _time_calls(workspace, name, path, inputs)
        yield Measurement(f"{name}, {label}, Python", median(times[name]), "ms", usage.peak_mb)
        if feature.command:
            yield _measure_command(workspace, name, label, path, inputs)
    models = "--model", inputs.segmenter, "--predictor", inputs.predictor
    with start_server(*models, "--gallery", inputs.gallery) as server:
        for (label, path), (name, feature) in itertools.product(paths.items(), FEATURES.items()):
            if feature.endpoint:
                seconds, peak_mb = server.measure_request(
                    feature.endpoint, path.read_bytes(), **feature.form_fields
                )
                yield Measurement(f"{name}, {label}, HTTP", 1000 * seconds, "ms", peak_mb)


def measure_scenes(workspace: Workspace) -> Iterator[Measurement]:
    """Groups and scenes: the given photos, or composed ones with ten times the heads or pixels."""
    inputs = _get_inputs(workspace)
    scenes = {}
    if workspace.photo_directory:
        count = min(len(workspace.source_paths), workspace.get_count(20, 5))
        directory = scenes[f"{count} photos"] = workspace.directory / "photos"
        directory.mkdir()
        for index in range(count):
            workspace.read_portrait(index).save(directory / f"{index}.jpg", quality=90)
    else:
        for label, head_count, size, tile_side in (
            ("no heads, 12 MP", 0, (4000, 3000), 500),
            ("3 heads, 12 MP", 3, (4000, 3000), 500),
            ("30 heads, 12 MP", 30, (4000, 3000), 500),
            ("3 heads, 1.2 MP", 3, (1265, 949), 158),
        ):
            scenes[label] = workspace.directory / f"{label}.jpg"
            workspace.compose_group(head_count, size, tile_side).save(scenes[label], quality=90)
    for name, (label, photos) in itertools.product(_SCENE_FEATURES, scenes.items()):
        if label.startswith("no heads") and name != "segment":
            continue
        times, usage = _time_calls(workspace, name, photos, inputs)
        yield Measurement(f"{name}, {label}", median(times[name]), "ms", usage.peak_mb)
        if photos.is_dir():
            yield Measurement(f"{name}, the slowest of them", max(times[name]), "ms")


def measure_video(workspace: Workspace) -> Iterator[Measurement]:
    """The whole `recolour` command on 720p videos that pan over a photo, and a live stream."""
    require_extra("video", "av", "video")
    from hairnet.benchmark.clip import CLIP_PHOTO_SIZE, write_clip

    count = workspace.get_count(300, 120)
    close_up = ImageOps.fit(workspace.read_portrait(0), CLIP_PHOTO_SIZE, centering=(0.5, 0))
    clips = [
        ("close-up", close_up, max(1, count // 10)),
        ("close-up", close_up, count),
        ("3 small heads", workspace.compose_group(3, CLIP_PHOTO_SIZE, 200), count),
        ("no heads", workspace.compose_group(0, CLIP_PHOTO_SIZE, 200), count),
    ]
    clip_path = workspace.directory / "clip.mp4"
    options = "-o", workspace.directory / "dyed.mp4", "--model", workspace.segmenter
    for label, photo, frame_count in clips:
        write_clip(np.asarray(photo), frame_count, clip_path)
        usage = run_module("hairnet", "recolour", clip_path, "blond", *options, core_count=2)
        measure = f"hairnet recolour, {frame_count:,} frames of 720p, {label}"
        yield Measurement(measure, frame_count / usage.seconds, "frames/s", usage.peak_mb)
    frame = workspace.write_jpeg("camera", (640, 480))
    times, usage = _time_calls(workspace, "stream", frame, _get_inputs(workspace), 2)
    for name, milliseconds in times.items():  # of 30 frames
        yield Measurement(f"{name}, 640×480", 30_000 / milliseconds[0], "frames/s", usage.peak_mb)


def measure_server(workspace: Workspace) -> Iterator[Measurement]:
    """The HTTP API under eight clients, which share the server's cores, beside `label`."""
    count = workspace.get_count(5000, 1000)
    directory = workspace.write_jpegs("web", min(count, 1400), _PORTRAIT_SIZE)
    photos = sorted(directory.rglob("*.jpg"))
    label_rate = len(photos) / _time_labelling(workspace, directory, "run-web", "no-faces").seconds
    with start_server("--model", workspace.segmenter) as server:
        for total, request_count in ((count // 5, count // 5), (count, count - count // 5)):
            rate = server.measure_throughput(photos[:50], request_count, 8)
            megabytes = server.read_memory_megabytes()
            yield Measurement(f"server's memory after {total:,} requests", megabytes, "MB")
        yield Measurement("/api/segment, eight clients", rate, "photos/s")
        yield Measurement("against hairnet label --no-faces", 100 * rate / label_rate, "%")
        large = workspace.write_jpeg("large", (4000, 3000))
        yield Measurement("the page's first picture, 12 MP", server.time_first_image(large), "s")
        for field, values in (("colour", list(list_colours())), ("style", list_styles())):
            seconds = server.time_clicks(large, field, values[:7])
            yield Measurement(f"a click on a {field}, 12 MP", seconds, "s")
        frame_rate = server.measure_live_rate(workspace.write_jpeg("frame", (640, 480)))
        yield Measurement("live colour, 640×480", frame_rate, "frames/s")


def measure_labelling(workspace: Workspace) -> Iterator[Measurement]:
    """The whole `label` command on two cores, beside a two-process MediaPipe script."""
    count = workspace.get_count(1400, 400)
    directory = workspace.write_jpegs("label", count, _PORTRAIT_SIZE)
    for faces in ("no-faces", "faces"):
        seconds = _time_labelling(workspace, directory, f"run-{faces}", faces).seconds
        yield Measurement(f"hairnet label --{faces}, {count:,} photos", seconds, "s")
        if workspace.mediapipe_model:
            output = workspace.directory / f"mediapipe-{faces}"
            arguments = directory, output, workspace.mediapipe_model, faces
            baseline = run_module("hairnet.benchmark.mediapipe_script", *arguments, core_count=2)
            yield Measurement(f"MediaPipe script, {faces}", baseline.seconds, "s")
            yield Measurement(f"label's lead, {faces}", baseline.seconds / seconds, "x")


def measure_indexing(workspace: Workspace) -> Iterator[Measurement]:
    """Time and peak memory as a gallery grows tenfold."""
    max_count = workspace.get_count(3000, 1000)
    for count in (max(1, max_count // 10), max_count):
        directory = workspace.write_jpegs(f"index-{count}", count, _PORTRAIT_SIZE)
        output = workspace.directory / f"gallery-{count}"
        usage = run_module("hairnet", "index", directory, "-o", output)
        yield Measurement(f"hairnet index, {count:,} photos", usage.seconds, "s", usage.peak_mb)


def measure_scaling(workspace: Workspace) -> Iterator[Measurement]:
    """Time and peak memory as a run grows tenfold, and the rerun of a finished one."""
    max_count = workspace.get_count(100_000, 10_000)
    for count in (max(1, max_count // 10), max_count):
        directory = workspace.write_jpegs(f"scale-{count}", count, (128, 128))
        usage = _time_labelling(workspace, directory, f"run-{count}", "no-faces")
        measure = f"hairnet label, {count:,} small photos"
        yield Measurement(measure, usage.seconds, "s", usage.peak_mb)
    usage = _time_labelling(workspace, directory, f"run-{max_count}", "no-faces")
    yield Measurement(f"rerun of {max_count:,}", usage.seconds, "s")


SUITES: dict[str, Callable[[Workspace], Iterator[Measurement]]] = {
    "segment": measure_segmentation,
    "photo": measure_features,
    "scenes": measure_scenes,
    "video": measure_video,
    "web": measure_server,
    "label": measure_labelling,
    "index": measure_indexing,
    "scale": measure_scaling,
}


def _get_inputs(workspace: Workspace) -> BenchmarkInputs:
    gallery = workspace.directory / "gallery"
    return BenchmarkInputs(workspace.segmenter, workspace.predictor, str(gallery))


def _measure_speedup(
    workspace: Workspace, label: str, photos: Path, max_isa: str | None = None
) -> Iterator[Measurement]:
    environment = {"ONEDNN_MAX_CPU_ISA": max_isa} if max_isa else {}
    times, _ = _time_calls(workspace, "comparison", photos, _get_inputs(workspace), 1, environment)
    milliseconds = median(times["hairnet"])
    yield Measurement(f"segment, {label}, one core", milliseconds, "ms")
    if workspace.mediapipe_model:
        baseline = median(times["mediapipe"])
        yield Measurement(f"MediaPipe, {label}, one core", baseline, "ms")
        yield Measurement(f"segment's lead, {label}", baseline / milliseconds, "x")


def _measure_command(
    workspace: Workspace, name: str, label: str, photo: Path, inputs: BenchmarkInputs
) -> Measurement:
    command, *options = (word.format(**inputs._asdict()) for word in FEATURES[name].command.split())
    output = workspace.directory / ("masks" if command == "segment" else "output.jpg")
    usage = _run_median(workspace, "hairnet", command, photo, *options, "-o", output)
    return Measurement(f"{name}, {label}, command", 1000 * usage.seconds, "ms", usage.peak_mb)


def _time_calls(
    workspace: Workspace,
    group: str,
    photos: Path,
    inputs: BenchmarkInputs,
    core_count: int | None = None,
    environment: dict[str, str] | None = None,
) -> tuple[dict[str, list[float]], ProcessUsage]:
    """Return the output of `hairnet.benchmark.calls`, and that process's usage."""
    seconds = (0.5 if group in FEATURES else 4) / (2 if workspace.quick else 1)
    arguments = group, photos, seconds, workspace.mediapipe_model or "", *inputs
    usage = run_module(
        "hairnet.benchmark.calls", *arguments, core_count=core_count, environment=environment
    )
    return json.loads(usage.output), usage


def _time_labelling(workspace: Workspace, photos: Path, run_name: str, faces: str) -> ProcessUsage:
    options = "-o", workspace.directory / run_name, "--model", workspace.segmenter, f"--{faces}"
    return run_module("hairnet", "label", photos, *options, core_count=2)


def _run_median(workspace: Workspace, module: str, *arguments: object) -> ProcessUsage:
    """Return the run of median time, of five, or of three in a quick run."""
    run_count = 3 if workspace.quick else 5
    return sorted(run_module(module, *arguments) for _ in range(run_count))[run_count // 2]
