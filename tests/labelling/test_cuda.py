import pytest
import torch

import hairnet
from hairnet.imaging.masks import read_mask
from hairnet.labelling import runner
from hairnet.models import torch_backend
from hairnet.models.architectures import resolve_torch_device
from helpers import fill, iou


def test_gpu_batches_stay_full_with_many_workers_and_match_cpu(tmp_path, run, monkeypatch):
    """Without a GPU, the same torch code runs on the CPU."""
    if not torch.cuda.is_available():
        monkeypatch.setattr(runner, "check_device", lambda *_, **__: None)
        monkeypatch.setattr(torch_backend, "resolve_torch_device", lambda _: torch.device("cpu"))
    sizes, call = [], torch_backend.TorchModel.__call__
    monkeypatch.setattr(
        torch_backend.TorchModel,
        "__call__",
        lambda self, batch: sizes.append(len(batch)) or call(self, batch),
    )
    photos = fill(tmp_path / "photos", 24)
    hairnet.label(photos, run, device="cuda", faces=False, workers=8)
    assert sorted(sizes)[-2:] == [8, 16]
    for photo in photos.iterdir():
        assert iou(read_mask(run / f"masks/{photo.name}.png"), hairnet.segment(photo).mask) > 0.85
    with pytest.raises(hairnet.HairnetError, match="another --device"):
        hairnet.label(photos, run, faces=False)


def test_label_rejects_missing_gpu_before_any_work(photos, run):
    with pytest.raises(hairnet.HairnetError, match="no device 'cuda:99'"):
        hairnet.label(photos, run, device="cuda:99")
    assert not run.exists()


@pytest.mark.skipif(torch.cuda.is_available(), reason="needs a machine on which CUDA cannot start")
def test_auto_device_skips_gpu_that_cannot_start(monkeypatch):
    monkeypatch.setattr(torch.cuda, "device_count", lambda: 1)
    assert resolve_torch_device("auto").type == "cpu"
    with pytest.raises(hairnet.HairnetError, match="'cuda' cannot start"):
        resolve_torch_device("cuda")
