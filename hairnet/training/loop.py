"""The training loop. It is independent of the network: a task supplies batches and losses."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, cast

import numpy as np
import torch
from torch import Tensor, nn

from hairnet.core.errors import ModelError
from hairnet.core.progress import open_progress_bar
from hairnet.imaging.masks import FloatArray
from hairnet.training.checkpoint import History, load_checkpoint, save_checkpoint
from hairnet.training.loader import BatchDataset, load_batches
from hairnet.training.optimiser import Optimiser
from hairnet.training.precision import autocast_bfloat16, keep_depthwise_layers_in_float32
from hairnet.training.tasks.base import AnyTask, TrainableNetwork
from hairnet.training.weight_state import TrainableState, WeightAverage


def fit_network(
    network: TrainableNetwork,
    task: AnyTask,
    device: torch.device,
    checkpoint_path: Path,
    on_validation: Callable[[History], None],
    origin: dict[str, Any] | None = None,
) -> TrainableNetwork:
    """Train a network for the steps of the task's recipe.

    Args:
        network: The initial network. It is moved to `device` and updated in place.
        task: The data, losses and validation metric.
        device: The training device.
        checkpoint_path: The checkpoint to write. If it exists, training resumes from it.
        on_validation: Called with the history after each validation.
        origin: Stored in each checkpoint, as in `save_checkpoint`.

    Returns:
        The exponential moving average (EMA) of the weights, on the CPU and in evaluation mode.
    """
    recipe = task.recipe
    network.to(device, memory_format=torch.channels_last)  # type: ignore[call-overload]
    ema = WeightAverage(network)
    if recipe.keep_statistics:
        _freeze_batch_norm_statistics(network)
    keep_depthwise_layers_in_float32(network, device)
    optimiser = Optimiser(network, recipe)
    components: dict[str, Any] = {
        "network": TrainableState(network),
        "average": ema,
        **optimiser.components,
    }
    if task.discriminator is not None:
        components["critic"] = task.discriminator.to(device)
        components["critic_optimiser"] = task.discriminator.optimiser
    history = History()
    if checkpoint_path.exists():
        history = load_checkpoint(checkpoint_path, components)

    @torch.no_grad()
    def run_ema_network(*inputs: np.ndarray) -> FloatArray:
        outputs = ema.module(*(torch.from_numpy(x).to(device) for x in inputs))
        first_output = outputs[0] if isinstance(outputs, tuple) else outputs
        return cast(FloatArray, first_output.cpu().numpy())

    completed_steps = len(history.losses)
    scores: dict[str, float] = {}
    batches = load_batches(BatchDataset(task), completed_steps, device)
    with open_progress_bar(f"Training the {recipe.task}", recipe.steps, completed_steps) as advance:
        for step, host_batch in enumerate(batches, completed_steps + 1):
            batch = host_batch.to(device)
            torch.manual_seed(hash((recipe.seed, step)))  # stochastic depth must resume exactly
            with autocast_bfloat16(device):
                outputs = network(*batch.get_inputs())
            loss = _sum_losses(task.compute_losses(outputs, batch, step), step)
            optimiser.update_weights(loss)
            ema.update(network, step)
            history.losses.append(loss.item())
            if step % recipe.validate_every == 0 or step == recipe.steps:
                scores = history.scores[step] = task.compute_validation_scores(run_ema_network)
                on_validation(history)
            if step % recipe.checkpoint_every == 0 or step == recipe.steps:
                save_checkpoint(checkpoint_path, components, history, origin)
            status = [("loss", history.losses[-1]), *scores.items()]
            advance(status=" ".join(f"{name} {value:.3f}" for name, value in status))
    return cast(TrainableNetwork, ema.module.cpu())


def _freeze_batch_norm_statistics(network: nn.Module) -> None:
    for module in network.modules():
        if isinstance(module, nn.BatchNorm2d):
            module.eval()


def _sum_losses(losses: dict[str, Tensor], step: int) -> Tensor:
    total = cast(Tensor, sum(losses.values()))
    if not total.isfinite():
        terms = ", ".join(f"{name} loss {value.item():.3g}" for name, value in losses.items())
        raise ModelError(
            f"training diverged at step {step} ({terms}): "
            "lower learning_rate and encoder_learning_rate"
        )
    return total
