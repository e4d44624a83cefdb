"""Clients of a `hairnet serve` that this module starts."""

import json
import statistics
import subprocess
import sys
import time
import timeit
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

import requests

from hairnet.benchmark.processes import reset_peak_memory
from hairnet.core.errors import HairnetError


@dataclass(frozen=True)
class Server:
    """A running server."""

    address: str
    pid: int

    def post_form(self, endpoint: str, photo: bytes, **fields: str) -> bytes:
        """Return the answer. `http.client` sends it, to take little of the server's CPU."""
        form = requests.Request("POST", self.address, files={"photo": photo}, data=fields).prepare()
        connection = HTTPConnection(urlsplit(self.address).netloc)
        connection.request("POST", f"/api/{endpoint}", form.body, dict(form.headers))
        with connection.getresponse() as reply:
            content = reply.read()
        connection.close()
        if reply.status != 200:
            raise HairnetError(f"/api/{endpoint} failed: {content.decode()}")
        return content

    def measure_throughput(self, photos: list[Path], count: int, clients: int) -> float:
        """Return the masks a second that `clients` get, and check that no photo's mask varies."""
        contents = [path.read_bytes() for path in photos]
        alone = [self.post_form("segment", content) for content in contents]

        def is_right(number: int) -> bool:
            return (
                self.post_form("segment", contents[number % len(alone)])
                == alone[number % len(alone)]
            )

        start = time.perf_counter()
        with ThreadPoolExecutor(clients) as pool:
            if not all(pool.map(is_right, range(count))):
                raise HairnetError("a client got the wrong mask")
        return count / (time.perf_counter() - start)

    def time_first_image(self, photo: Path) -> float:
        """Return the median seconds of the request with which the page opens a photo."""
        content = photo.read_bytes()
        times = timeit.repeat(lambda: self.post_form("photos", content), repeat=5, number=1)
        return statistics.median(times)

    def time_clicks(self, photo: Path, field: str, values: list[str]) -> float:
        """Return the median seconds of the page's preview, as a look's `field` takes `values`."""
        photo_id = json.loads(self.post_form("photos", photo.read_bytes()))["id"]
        times = []
        for value in values:
            body = {"looks": [{"face": 0, field: value}], "side": 1400, "format": "jpeg"}
            start = time.perf_counter()
            response = requests.post(f"{self.address}api/photos/{photo_id}/render", json=body)
            times.append(time.perf_counter() - start)
            response.raise_for_status()
        return statistics.median(times)

    def measure_live_rate(self, frame: Path, frame_count: int = 90) -> float:
        """Return the frames a second of a live stream that has one frame in flight."""
        stream_id = requests.post(f"{self.address}api/streams", {"best": False}).json()["id"]
        url = f"{self.address}api/streams/{stream_id}/frames"
        files = {"frame": frame.read_bytes()}
        with requests.Session() as session:
            seconds = timeit.timeit(
                lambda: session.post(url, {"colour": "copper"}, files=files).raise_for_status(),
                number=frame_count,
            )
        return frame_count / seconds

    def measure_request(self, endpoint: str, photo: bytes, **fields: str) -> tuple[float, float]:
        """Return a request's median seconds, and the server's peak megabytes meanwhile."""
        reset_peak_memory(self.pid)
        times = timeit.repeat(lambda: self.post_form(endpoint, photo, **fields), repeat=3, number=1)
        return statistics.median(times), self.read_memory_megabytes("VmHWM")

    def read_memory_megabytes(self, measure: str = "VmRSS") -> float:
        """Return the memory that it holds now, or another of Linux's measures."""
        status = Path(f"/proc/{self.pid}/status").read_text()
        return int(status.partition(f"{measure}:")[2].split()[0]) / 1024


@contextmanager
def start_server(*options: str) -> Iterator[Server]:
    """Run a server on a free port."""
    command = [sys.executable, "-m", "hairnet", "serve", "--port", "0", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            if not (process.stdout and (address := process.stdout.readline().strip())):
                raise HairnetError("hairnet serve did not start")
            yield Server(address, process.pid)
        finally:
            process.terminate()
