"""Exporting a trained network as a model directory with an OpenVINO graph."""

import logging
import tempfile
import warnings
from contextlib import redirect_stdout
from io import StringIO
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
import openvino as ov
import torch
from torch import nn

from hairnet.core.filesystem import compute_sha256, write_file
from hairnet.imaging.masks import sigmoid
from hairnet.models.backends import load_graph
from hairnet.models.config import MATTE_ENCODER, Architecture, ModelConfig
from hairnet.models.openvino_backend import CompiledModel
from hairnet.models.registry import (
    CONFIG_FILE,
    FLOAT_WEIGHTS_FILE,
    GRAPH_FILE,
    GRAPH_WEIGHTS_FILE,
    Model,
)
from hairnet.models.weightless_graph import convert_weightless_graph, encode_trained_weights
from hairnet.models.weights import encode_weights
from hairnet.training.recipe import MODEL_KEYS, Recipe
from hairnet.training.tasks.base import AnyTask, InferenceFunction

logger = logging.getLogger(__name__)

_CALIBRATION_EXAMPLE_COUNT = 300
_Inputs: TypeAlias = list[np.ndarray]  # one array for each network input, with batch size 1


def export_model(
    network: nn.Module,
    architecture: Architecture,
    task: AnyTask,
    output_directory: Path,
    calibration_count: int = _CALIBRATION_EXAMPLE_COUNT,
) -> None:
    """Write the weights, the graph and then the config, which marks the model complete.

    Args:
        network: The trained network, on the CPU.
        architecture: The description from which `network` can be rebuilt.
        task: Supplies the calibration examples, and the validation scores of the graph.
        output_directory: The model directory.
        calibration_count: The largest number of examples on which int8 ranges are measured.
    """
    logger.info("Writing the model")
    network.eval()
    example_inputs = [x[None] for x in next(task.sample_calibration_examples(1)).get_inputs()]
    with torch.no_grad():
        outputs = network(*example_inputs)
    config = ModelConfig(
        task=task.recipe.task,
        network=architecture,
        input_size=task.final_input_size,
        inputs=task.input_channels,
        outputs=(outputs[0] if isinstance(outputs, tuple) else outputs).shape[1],
        sha256={},
        recipe=dump_recipe_without_paths(task.recipe),
        data={cached.source.name: len(cached.train) for cached in task.sources},
        **task.get_config_fields(),
    )
    if config.has_external_weights:
        weights = encode_trained_weights(network)
        graph = convert_weightless_graph(network, example_inputs, config.task == "generator")
    else:
        weights = encode_weights({name: x.numpy() for name, x in network.state_dict().items()})
        graph = _convert_network(network, architecture, task, calibration_count)
    write_file(output_directory / FLOAT_WEIGHTS_FILE, weights)
    with tempfile.TemporaryDirectory() as temporary_directory:
        ov.save_model(
            graph,
            Path(temporary_directory, GRAPH_FILE),
            compress_to_fp16=_is_matte_refiner(architecture),
        )
        for name in (GRAPH_FILE, GRAPH_WEIGHTS_FILE):
            write_file(output_directory / name, Path(temporary_directory, name).read_bytes())
    config.sha256 = {
        name: compute_sha256(output_directory / name)
        for name in (GRAPH_FILE, GRAPH_WEIGHTS_FILE, FLOAT_WEIGHTS_FILE)
    }
    if config.has_external_weights:
        graph = load_graph(Model(output_directory, config))
    run_graph = task.add_test_time_augmentation(_compile_graph(graph))
    config.scores = task.compute_validation_scores(run_graph)
    write_file(output_directory / CONFIG_FILE, config.model_dump_json(indent=2) + "\n")


def dump_recipe_without_paths(recipe: Recipe) -> dict[str, Any]:
    """Return the recipe as JSON values. The config is shared, so it must name no local path."""
    table = recipe.model_dump(mode="json", exclude={"data": {"__all__": {"run", "folder"}}})
    return table | {key: Path(table[key]).name for key in MODEL_KEYS if table.get(key)}


def _convert_network(
    network: nn.Module, architecture: Architecture, task: AnyTask, calibration_count: int
) -> ov.Model:
    """Convert `network` to OpenVINO, with post-training quantisation where it keeps accuracy."""
    calibration_inputs = [
        [tensor[None].numpy() for tensor in example.get_inputs()]
        for example in task.sample_calibration_examples(calibration_count)
    ]
    example_inputs = tuple(map(torch.from_numpy, calibration_inputs[0]))
    logging.getLogger("torch.utils.cpp_extension").setLevel(logging.ERROR)
    with warnings.catch_warnings(action="ignore"), redirect_stdout(StringIO()):
        import nncf  # imported here because the import prints to standard output

        nncf.set_log_level(logging.ERROR)
        graph: ov.Model = ov.convert_model(
            network,
            example_input=example_inputs,
            input=[tensor.shape for tensor in example_inputs],
        )
        if architecture.regressor or architecture.transformer or _is_matte_refiner(architecture):
            return graph  # these lose accuracy in int8
        # Without VNNI, 8-bit weights overflow the CPU's 16-bit accumulators; 7-bit weights cannot.
        advanced = nncf.AdvancedQuantizationParameters(overflow_fix=nncf.OverflowFix.ENABLE)
        graph = nncf.quantize(
            graph,
            nncf.Dataset(calibration_inputs),
            preset=nncf.QuantizationPreset.MIXED,
            subset_size=len(calibration_inputs),
            advanced_parameters=advanced,
        )
    if task.corrects_output_bias:
        return _correct_logit_bias(graph, network, calibration_inputs)
    return graph


def _is_matte_refiner(architecture: Architecture) -> bool:
    return architecture.encoder == MATTE_ENCODER


def _compile_graph(graph: ov.Model) -> InferenceFunction:
    """Return a function that runs a graph of batch size 1 on inputs of any batch size."""
    compiled_model = CompiledModel(graph)
    return lambda *inputs: compiled_model(inputs)


@torch.no_grad()
def _correct_logit_bias(graph: ov.Model, network: nn.Module, inputs: list[_Inputs]) -> ov.Model:
    """Subtract each channel's mean quantisation error near logit 0, which would dilate masks."""
    run_graph = _compile_graph(graph)
    float_logits = np.concatenate([network(*map(torch.from_numpy, x)).numpy() for x in inputs])
    errors = np.concatenate([run_graph(*x) for x in inputs]) - float_logits
    probabilities = sigmoid(float_logits)
    weights = probabilities * (1 - probabilities) + 1e-9
    bias = np.average(errors, (0, 2, 3), weights, keepdims=True)
    logits = ov.opset13.subtract(graph.get_result().input_value(0), bias.astype(np.float32))
    return ov.Model([logits], graph.get_parameters(), "hairnet")
