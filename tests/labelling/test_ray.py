import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from unittest.mock import Mock

import pytest

import hairnet
from helpers import fill, masks_of, rows_of

# Loopback alone, and a process tree of its own, so that no part of the cluster outlives the test.
ISOLATED = ["unshare", "--map-root-user", "--net", "--pid", "--mount-proc", "--kill-child"]


def test_ray_matches_local_result_after_node_is_killed(tmp_path, run):
    if not shutil.which("unshare") or subprocess.run([*ISOLATED, "true"]).returncode:
        pytest.skip("needs Linux namespaces")
    photos = fill(tmp_path / "photos", 600)
    with tempfile.TemporaryDirectory() as ray_directory:  # short, since it holds Ray's sockets
        script = [
            sys.executable,
            Path(__file__).with_name("two_nodes.py"),
            photos,
            run,
            ray_directory,
        ]
        result = subprocess.run([*ISOLATED, *script], capture_output=True, text=True, timeout=240)
    assert result.returncode == 0, result.stderr
    assert "killed a node" in result.stdout
    assert "600/600" in result.stderr
    hairnet.label(photos, tmp_path / "local")
    assert masks_of(run) == masks_of(tmp_path / "local")
    assert rows_of(run) == rows_of(tmp_path / "local")


def test_rejected_token_is_not_reported_as_missing_cluster(photos, run, monkeypatch):
    import ray

    monkeypatch.setattr(ray, "init", Mock(side_effect=ray.exceptions.AuthenticationError("denied")))
    with pytest.raises(hairnet.HairnetError, match="token is missing or wrong"):
        hairnet.label(photos, run, engine="ray")
