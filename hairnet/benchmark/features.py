"""Each feature, as Python, the command line and HTTP request it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

import hairnet

if TYPE_CHECKING:
    from hairnet.imaging.image_io import ImageArray


class BenchmarkInputs(NamedTuple):
    """The models and the gallery that the features use."""

    segmenter: str
    predictor: str
    gallery: str


@dataclass(frozen=True)
class Feature:
    """One feature in each interface that has it.

    Attributes:
        call: The library call on an H×W×3 uint8 photo.
        command: The command and the arguments after the photo. `{name}` is a field of
            `BenchmarkInputs`.
        endpoint: The path under `/api/`.
        form_fields: The HTTP form's other fields.
    """

    call: Callable[["ImageArray", BenchmarkInputs], object]
    command: str = ""
    endpoint: str = ""
    form_fields: dict[str, str] = field(default_factory=dict)


FEATURES = {
    "segment": Feature(
        lambda rgb, inputs: hairnet.segment(rgb, inputs.segmenter).mask,
        "segment --model {segmenter}",
        "segment",
    ),
    "cutout": Feature(
        lambda rgb, inputs: hairnet.segment(rgb, inputs.segmenter).cutout(),
        "segment --cutout --model {segmenter}",
        "segment",
        {"output": "cutout"},
    ),
    "detect_faces": Feature(lambda rgb, _: hairnet.detect_faces(rgb), endpoint="faces"),
    "instances": Feature(
        lambda rgb, inputs: hairnet.segment(rgb, inputs.segmenter).instances, endpoint="instances"
    ),
    "recolour": Feature(
        lambda rgb, inputs: hairnet.recolour(rgb, "blond", inputs.segmenter),
        "recolour blond --model {segmenter}",
        "recolour",
        {"colour": "blond", "format": "jpeg"},
    ),
    "recolour one face, highlights and ombre": Feature(
        lambda rgb, inputs: hairnet.recolour(
            rgb, "chestnut", inputs.segmenter, face=0, highlights="blond", ombre="copper"
        )
    ),
    "predict": Feature(
        lambda rgb, inputs: hairnet.predict(rgb, model=inputs.predictor).overlay(),
        "predict --model {predictor}",
        "predict",
    ),
    "try-on": Feature(
        lambda rgb, _: hairnet.try_on(rgb, 0),
        "try-on 0",
        "try-on",
        {"number": "0", "format": "jpeg"},
    ),
    "try-on by name": Feature(lambda rgb, _: hairnet.try_on(rgb, "long", texture="curly")),
    "keypoints": Feature(lambda rgb, _: hairnet.keypoints(rgb).points, "keypoints", "keypoints"),
    "lookalike": Feature(
        lambda rgb, inputs: hairnet.lookalikes(rgb, inputs.gallery),
        "lookalike --gallery {gallery}",
        "lookalikes",
    ),
}
