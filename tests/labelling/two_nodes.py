"""Labels on a two-node Ray cluster, and kills the second node part way: `PHOTOS RUN TEMP`.

Runs in a network namespace of its own, where loopback is all there is.
"""

import fcntl
import os
import signal
import socket
import struct
import subprocess
import sys
import time
from pathlib import Path

photos, run, temporary_directory = map(Path, sys.argv[1:])
assert [name for _, name in socket.if_nameindex() if name.startswith(("eth", "en", "wl"))] == []
SET_FLAGS, UP = 0x8914, 1
fcntl.ioctl(socket.socket(), SET_FLAGS, struct.pack("16sH22x", b"lo", UP))

(temporary_directory / "ray_bootstrap_config.yaml").write_text("provider: {type: local}\n")
os.environ.update(
    HOME=str(temporary_directory), RAY_TMPDIR=str(temporary_directory), RAY_USAGE_STATS_ENABLED="0"
)
os.environ.update(RAY_ADDRESS="127.0.0.1:6379", RAY_health_check_period_ms="500")
ray = Path(sys.executable).with_name("ray")
subprocess.run([ray, "get-auth-token", "--generate"], check=True, capture_output=True)
start = [ray, "start", "--num-cpus=1"]
start += ["--node-ip-address=127.0.0.1", "--object-store-memory=100000000"]
subprocess.run([*start, "--head", "--include-dashboard=false"], check=True)
subprocess.run([*start, "--address=127.0.0.1:6379"], check=True)


def find_worker_parents():
    """Map each labelling process to its parent, the raylet of its node."""
    parent_by_pid = {}
    for process in Path("/proc").glob("[0-9]*"):
        try:
            if (process / "cmdline").read_bytes().startswith(b"ray::_label"):
                parent = int((process / "stat").read_text().rsplit(")", 1)[1].split()[1])
                parent_by_pid[int(process.name)] = parent
        except OSError:
            pass
    return parent_by_pid


label = [sys.executable, "-m", "hairnet", "label", photos, "-o", run, "--engine", "ray"]
with subprocess.Popen(label) as driver:
    while (
        len(list(run.glob("masks/*"))) < 40
        or len(set((parents := find_worker_parents()).values())) < 2
    ):
        assert driver.poll() is None, "the run ended before both nodes were seen working"
        time.sleep(0.02)
    for process in (
        max(parents, key=parents.get),
        max(parents.values()),
    ):  # a worker, and its raylet
        os.kill(process, signal.SIGKILL)
    print("killed a node at", len(list(run.glob("masks/*"))), "masks")
sys.exit(driver.returncode)
