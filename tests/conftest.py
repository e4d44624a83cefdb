import os
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings

import hairnet
from helpers import HEAD, command, fill, save, stretched

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

BLOCKED_HOSTS = []


@sys.addaudithook
def block_network_access(event, arguments):
    if event in ("socket.connect", "socket.sendto") and isinstance(arguments[1], tuple):
        host = arguments[1][0]
    elif event in ("socket.getaddrinfo", "socket.gethostbyname"):
        host = arguments[0]
    else:
        return
    if host not in ("127.0.0.1", "::1", "localhost"):
        BLOCKED_HOSTS.append(host)
        raise OSError("the network is cut off")


@pytest.fixture(autouse=True)
def assert_no_network_access():
    """Holds for whatever a test runs in this process, even if a library hides the failure."""
    BLOCKED_HOSTS.clear()
    yield
    assert not BLOCKED_HOSTS


@pytest.fixture(scope="session")
def real_data():
    if not os.environ.get("HAIRNET_DATA"):
        pytest.skip("set HAIRNET_DATA to test on the public data sets")
    return Path(os.environ["HAIRNET_DATA"])


@pytest.fixture(scope="session")
def mediapipe():
    return pytest.importorskip("mediapipe", reason="install the mediapipe extra to compare with it")


@pytest.fixture
def photos(tmp_path):
    return fill(tmp_path / "photos", 4)


@pytest.fixture
def run(tmp_path):
    return tmp_path / "run"


@pytest.fixture(scope="session")
def gallery(tmp_path_factory):
    home = tmp_path_factory.mktemp("galleries")
    for name, factor in (("<img src=x>.png", 1), ("wide.png", 1.15), ("narrow.png", 0.87)):
        save(stretched(HEAD, factor), home / "photos" / name)
    save(HEAD * 0, home / "photos/private.png")
    hairnet.index(home / "photos", home / "<b>people")
    return home / "<b>people"


@pytest.fixture(scope="session")
def site(tmp_path_factory, gallery):
    """The address of a real server, which must end with no file written and nothing logged."""
    home = tmp_path_factory.mktemp("server")
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    place = {"cwd": home, "env": os.environ | {"TMPDIR": str(home)}}
    with subprocess.Popen(
        command("serve", "--port", 0, "--gallery", gallery), **pipes, **place
    ) as server:
        yield server.stdout.readline().strip()
        server.terminate()
        assert server.stdout.read() == ""
    assert not any(home.iterdir())
