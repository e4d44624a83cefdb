"""Mixed precision: bfloat16 where the hardware supports it natively."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from typing import Any

import torch
from torch import Tensor, nn
from torch.overrides import TorchFunctionMode


def autocast_bfloat16(device: torch.device) -> torch.autocast:
    """Return an autocast context that is disabled if `device` would emulate bfloat16."""
    return torch.autocast(device.type, torch.bfloat16, enabled=_supports_bfloat16(device))


def disable_bfloat16_emulation(device: torch.device) -> AbstractContextManager[Any]:
    """Return a context in which `Tensor.bfloat16` only copies, if `device` would emulate it.

    Muon calls that method unconditionally, and emulated bfloat16 is much slower than float32.
    """
    return nullcontext() if _supports_bfloat16(device) else _Float32Mode()


def keep_depthwise_layers_in_float32(network: nn.Module, device: torch.device) -> None:
    """Exclude strided and large-kernel depthwise convolutions from autocast on the CPU.

    Their backward pass takes up to 100 times as long in bfloat16.
    """
    if device.type != "cpu":
        return
    for module in network.modules():
        if not isinstance(module, nn.Conv2d) or module.groups == 1:
            continue
        if module.stride[0] > 1 or module.kernel_size[0] > 3:
            module.forward = partial(_run_in_float32, module.forward)  # type: ignore[method-assign]


class _Float32Mode(TorchFunctionMode):
    def __torch_function__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        return (Tensor.clone if func is Tensor.bfloat16 else func)(*args, **kwargs or {})


def _supports_bfloat16(device: torch.device) -> bool:
    if device.type == "cuda":
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    return bool(torch.cpu.get_capabilities().get("avx512_bf16"))


def _run_in_float32(forward: Callable[[Tensor], Tensor], features: Tensor) -> Tensor:
    with torch.autocast("cpu", enabled=False):
        return forward(features.float()).to(features.dtype)
