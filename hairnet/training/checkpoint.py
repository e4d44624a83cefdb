"""The checkpoint file from which training resumes."""

import pickle
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

import torch

from hairnet.core.errors import ModelError
from hairnet.core.filesystem import write_atomically

CHECKPOINT_FILE = "checkpoint.pt"
CHECKPOINT_VERSION = 1


@dataclass
class History:
    """The total loss of every step, and the validation scores by step and source name."""

    losses: list[float] = field(default_factory=list)
    scores: dict[int, dict[str, float]] = field(default_factory=dict)


def save_checkpoint(
    path: Path, components: dict[str, Any], history: History, origin: dict[str, Any] | None = None
) -> None:
    """Write a checkpoint atomically.

    Args:
        path: The checkpoint file.
        components: Objects with a `state_dict` method, by checkpoint key. `average` is the EMA.
        history: The losses and scores of the completed steps.
        origin: The JSON values of a `NetworkOrigin`.
    """
    state = {key: component.state_dict() for key, component in components.items()}
    state["average"]["n_averaged"] = torch.tensor(len(history.losses))  # part of version 1
    with write_atomically(path) as temporary_path, temporary_path.open("wb") as file:
        torch.save(
            {"version": CHECKPOINT_VERSION, "history": asdict(history), "origin": origin, **state},
            file,
        )


def load_checkpoint(path: Path, components: dict[str, Any]) -> History:
    """Restore `components`, keyed as in `save_checkpoint`, and return the history."""
    state = _read_state(path)
    del state["average"]["n_averaged"]  # equal to the length of the history
    for key, component in components.items():
        component.load_state_dict(state[key])
    return History(**state["history"])


def read_history(path: Path) -> History:
    """Return the losses and validation scores in the checkpoint at `path`."""
    return load_checkpoint(path, {})


def read_origin(path: Path) -> dict[str, Any] | None:
    """Return the `origin` of the checkpoint at `path`. Release 0.3.0 stored none."""
    return _read_state(path).get("origin")


def _read_state(path: Path) -> dict[str, Any]:
    try:
        state: dict[str, Any] = torch.load(path, "cpu", weights_only=True)
    except (RuntimeError, EOFError, OSError, pickle.UnpicklingError):
        raise ModelError(f"{path} is damaged: delete it to train from the start") from None
    if state["version"] > CHECKPOINT_VERSION:
        raise ModelError(f"{path} is from a later Hairnet: upgrade to resume it")
    return state
