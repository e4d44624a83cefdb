"""Taking a model to other runtimes. Importing this module does not import torch."""

from pathlib import Path
from typing import TYPE_CHECKING

from hairnet import __version__
from hairnet.core.errors import HairnetError, require_extra
from hairnet.core.filesystem import write_file
from hairnet.models.registry import Model, ModelName, load_model

if TYPE_CHECKING:
    from hairnet.models.torch_export import InferenceModule


def load_torch_module(model: ModelName = "fast") -> "InferenceModule":
    """Return a model's float network as a `torch.nn.Module`, on the CPU and in evaluation mode.

    Args:
        model: A shipped model's name, a model directory or `hf:owner/repository`.

    Returns:
        A module that maps N×H×W×3 RGB values in 0..255 to N×C×h×w float32 logits. Its
        `input_size` is the (width, height) that the model was trained for.
    """
    loaded = load_model(model)
    require_extra("train", "segmentation_models_pytorch", "load_torch_module")
    from hairnet.models.torch_export import InferenceModule

    return InferenceModule(loaded).eval()


def export_onnx(model: ModelName, output_path: Path) -> dict[str, str]:
    """Write a segmenter's float network as one ONNX file.

    Args:
        model: A shipped segmenter's name, a model directory or `hf:owner/repository`.
        output_path: The file to write, whose suffix is `.onnx`.

    Returns:
        The file's metadata, which states its preprocessing and postprocessing.
    """
    if output_path.suffix.lower() != ".onnx":
        raise HairnetError(f"{output_path}: the name must end in .onnx")
    loaded = load_model(model, "segmenter")
    for module_name in ("segmentation_models_pytorch", "onnxscript"):
        require_extra("train", module_name, "export-model")
    from hairnet.models.torch_export import InferenceModule, convert_to_onnx

    metadata = _describe_segmenter(loaded)
    write_file(output_path, convert_to_onnx(InferenceModule(loaded).eval(), metadata))
    return metadata


def _describe_segmenter(model: Model) -> dict[str, str]:
    width, height = model.config.input_size
    return {
        "input": f"image: uint8 [N, {height}, {width}, 3], RGB, channels last",
        "preprocessing": (
            f"Apply the EXIF orientation. Resize the whole photo to {width}x{height} with bilinear "
            f"interpolation, ignoring its aspect ratio; resize a photo that is larger than "
            f"{2 * width}x{2 * height} to that size first. The graph normalises the values."
        ),
        "output": "logits: float32 [N, C, h, w]; channel 0 is hair",
        "postprocessing": (
            "Resize channel 0 to the photo's size with bilinear interpolation. "
            "Hair is where the logit is above 0."
        ),
        "limitation": (
            "This is one pass over the whole photo. Small heads need the ROI passes of "
            "hairnet.segment, which are not in the graph: crop around each head and run it again."
        ),
        "model_hash": model.hash,
        "hairnet_version": __version__,
    }
