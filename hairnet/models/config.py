"""The config that travels with every model."""

from typing import Any, Literal, TypeAlias

from pydantic import BaseModel, ConfigDict, Field, NonNegativeInt, PositiveInt

FORMAT_VERSION = 1
BACKBONE_INPUT_SIZE = 448  # 32 patches of DINOv2
ADAPTER_SCALE = 0.25  # the factor on a low-rank adapter's update
SchemeName: TypeAlias = Literal["nose", "imm58", "ibug68", "cat9"]
Species: TypeAlias = Literal["people", "cats"]
TaskName: TypeAlias = Literal[
    "segmenter", "predictor", "generator", "painter", "keypoints", "finder", "matte"
]
METRIC_NAMES = {  # of `scores`
    "segmenter": "IoU",
    "predictor": "IoU",
    "generator": "PSNR",
    "painter": "PSNR",
    "keypoints": "error in % of the eye distance",
    "finder": "F1",
    "matte": "mean absolute error",
}
MATTE_ENCODER = "matte"  # the `encoder` that selects the matte refiner


class Architecture(BaseModel):
    """A U-Net: an smp encoder, a 1×1 neck, and a decoder block for each width.

    Five blocks give logits at the input's size, four at a half and three at a quarter.
    For keypoints, a `regressor` has two linear layers instead of the decoder. Its encoder may be
    `plain`: a convolution and a pooling for each width.
    With an `adapter_rank`, the encoder is the frozen DINOv2-B backbone with low-rank adapters.
    A generator uses only `widths`, for its levels, and `neck`, for its style vector.
    """

    model_config = ConfigDict(extra="forbid", frozen=True)

    encoder: str = "tu-mobilenetv4_conv_small.e2400_r224_in1k"
    neck: PositiveInt = 64
    widths: tuple[PositiveInt, ...] = Field(default=(96, 48, 16), min_length=1, max_length=5)
    regressor: bool = False
    grey: bool = False
    adapter_rank: NonNegativeInt = 0

    @property
    def transformer(self) -> bool:
        """Whether the encoder is a vision transformer. Then two blocks reach a quarter."""
        return self.encoder.startswith("tu-vit_") or self.adapter_rank > 0


class HairThresholds(BaseModel):
    """Thresholds on a segmenter's logits. A component's confidence is its upper-quartile logit.

    Attributes:
        portrait: The confidence from which a large component is hair without further evidence.
        proposal: The confidence from which a component is proposed for an ROI pass.
        without_face: The confidence from which an ROI pass keeps a component that is on no face's
            head. Fur and dark texture resemble hair in an ROI.
        bald: The crown logit at which a head with no mask is as likely missed as bald.
    """

    model_config = ConfigDict(extra="forbid", frozen=True)

    portrait: float = 4.5
    proposal: float = 1.0
    without_face: float = 3.0
    bald: float = -2.5


class FaceThresholds(BaseModel):
    """Thresholds on a face detector's logits, and on those of the keypoints that verify them.

    Attributes:
        whole_photo: The least detector logit of a proposal in the first window.
        window: The same in the other windows, which give more chances of a false positive.
        rotation_retry: The detector logit from which a poor fit is retried at each quarter turn.
        upright: The keypoint logit below which a fit is poor.
        early_rejection: The keypoint logit below which a crop is not refitted.
        proposal_logits: Detector logits, between which `keypoint_logits` is interpolated.
        keypoint_logits: The least keypoint logit at each of `proposal_logits`. A cat's logit is low
            if its ears are cropped.
    """

    model_config = ConfigDict(extra="forbid", frozen=True)

    whole_photo: float = -1.3
    window: float = -0.6
    rotation_retry: float = 0.3
    upright: float = 5.0
    early_rejection: float = -2.0
    proposal_logits: tuple[float, ...] = (-1.3, 0.0, 1.2)
    keypoint_logits: dict[Species, tuple[float, ...]] = {
        "people": (8.0, 6.0, 4.0),
        "cats": (8.0, 6.0, 1.5),
    }


class ModelConfig(BaseModel):
    """The content of a model folder's `config.json`."""

    format_version: int = FORMAT_VERSION
    task: TaskName
    network: Architecture
    input_size: tuple[PositiveInt, PositiveInt]  # width, height
    inputs: PositiveInt = 3  # channels; the first three are RGB
    outputs: PositiveInt = 1
    mirror: bool = False  # the logits are averaged with those of the mirrored photo
    schemes: list[SchemeName] = []  # of a keypoint network's channels, in order
    whole_photo: bool = False  # a keypoint network that sees the photo, not a crop of the face
    mean_face: list[tuple[float, float]] = []  # each of its channels' mean place in the crop
    hair_thresholds: HairThresholds = HairThresholds()  # of a segmenter
    face_thresholds: FaceThresholds = FaceThresholds()  # of a face detector
    sha256: dict[str, str]  # by file name
    succeeds: list[str] = []  # hashes of this shipped model in earlier releases
    recipe: dict[str, Any] = {}
    data: dict[str, int] = {}  # training photos by source
    scores: dict[str, float] = {}  # on the validation split

    @property
    def has_external_weights(self) -> bool:
        """Whether the graph holds no weights, and is bound to `weights.safetensors` on loading."""
        return self.task == "generator" or self.network.adapter_rank > 0
