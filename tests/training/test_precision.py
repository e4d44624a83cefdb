import pytest
import torch

from hairnet.training.precision import autocast_bfloat16, disable_bfloat16_emulation


@pytest.mark.parametrize(
    ("is_native", "expected_dtype"), [(True, torch.bfloat16), (False, torch.float32)]
)
def test_bfloat16_requires_native_support(monkeypatch, is_native, expected_dtype):
    monkeypatch.setattr(torch.cpu, "get_capabilities", lambda: {"avx512_bf16": is_native})
    ones = torch.ones(2, 2)
    with autocast_bfloat16(ones.device):
        assert (ones @ ones).dtype == expected_dtype
    with disable_bfloat16_emulation(ones.device):
        assert ones.bfloat16().zero_().dtype == expected_dtype
    assert ones.all()
