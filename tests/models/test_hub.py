import hashlib
import json
import os
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import numpy as np
import pytest
from PIL import Image

import hairnet
from hairnet.core.resources import SAMPLE_PHOTO_PATH, WEIGHTS_DIRECTORY
from helpers import assert_one_line, cli

COMMIT = "a" * 40
MODEL_FILES = ("config.json", "model.xml", "model.bin", "weights.safetensors")
REPOSITORIES = {
    "team/hair": {name: (WEIGHTS_DIRECTORY / "fast" / name).read_bytes() for name in MODEL_FILES}
    | {"setup.py": b"not a model file"},
    "team/text": {"README.md": b"not a model"},
}


class MockHubHandler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requested_paths.append(self.path)
        owner, name, *route = self.path.removeprefix("/api/models").partition("?")[0][1:].split("/")
        files = REPOSITORIES.get(f"{owner}/{name}")
        if files is None:
            self.send_body(b"{}", 404, "RepoNotFound")
        elif route[:1] == ["resolve"]:
            self.send_body(files[route[2]])
        elif route[:1] == ["tree"]:
            entries = [
                {"type": "file", "path": path, "size": len(body), "oid": compute_etag(body)}
                for path, body in files.items()
            ]
            self.send_body(json.dumps(entries).encode())
        elif route[1:] in ([], ["main"], ["v2"]):
            siblings = [{"rfilename": path} for path in files]
            self.send_body(json.dumps({"id": name, "sha": COMMIT, "siblings": siblings}).encode())
        else:
            self.send_body(b"{}", 404, "RevisionNotFound")

    do_HEAD = do_GET

    def send_body(self, body, status=200, error_code=""):
        self.send_response(status)
        self.send_header("Content-Length", str(len(body)))
        self.send_header("ETag", compute_etag(body))
        self.send_header("X-Repo-Commit", COMMIT)
        self.send_header("X-Error-Code", error_code)
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(body)

    def log_message(self, *_):
        pass


def compute_etag(body):
    return hashlib.sha1(body).hexdigest()


@pytest.fixture
def hub():
    with ThreadingHTTPServer(("127.0.0.1", 0), MockHubHandler) as server:
        server.requested_paths = []
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


def run_segment(hub, model, directory, **variables):
    environment = {key: value for key, value in os.environ.items() if not key.startswith("HF_")}
    environment |= {
        "HF_ENDPOINT": f"http://127.0.0.1:{hub.server_port}",
        "HF_HOME": str(directory / "cache"),
        "NO_PROXY": "127.0.0.1",
        **variables,
    }
    return cli("segment", SAMPLE_PHOTO_PATH, "-o", directory, "--model", model, env=environment)


def test_hub_model_matches_local_model_and_is_cached(hub, tmp_path):
    result = run_segment(hub, "hf:team/hair@v2", tmp_path)
    assert result.returncode == 0, result.stderr
    mask = np.asarray(Image.open(tmp_path / "astronaut.jpg.png")) > 0
    assert np.array_equal(mask, hairnet.segment(SAMPLE_PHOTO_PATH).mask)
    assert not any("setup.py" in path for path in hub.requested_paths)
    hub.requested_paths.clear()
    assert run_segment(hub, "hf:team/hair@v2", tmp_path, HF_HUB_OFFLINE="1").returncode == 0
    assert not hub.requested_paths


@pytest.mark.parametrize(
    ("model", "expected"),
    [
        ("hf:team/missing", "no such repository"),
        ("hf:team/hair@v3", "no such revision"),
        ("hf:team/text", "not a Hairnet model"),
    ],
)
def test_hub_error_is_one_line(hub, tmp_path, model, expected):
    result = run_segment(hub, model, tmp_path)
    assert_one_line(result, model, expected)


@pytest.mark.parametrize("model", ["team/hair", "hf:hair"])
def test_hub_is_not_contacted_without_prefix_and_owner(hub, tmp_path, model):
    assert_one_line(run_segment(hub, model, tmp_path), model)
    assert not hub.requested_paths
