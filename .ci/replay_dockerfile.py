"""Run the Dockerfile's steps without Docker, then check the server that it starts.

It installs into the active environment, and listens on loopback. The base image and the user
account are not reproduced.
"""

import json
import os
import shutil
import subprocess
import tempfile
from pathlib import Path
from urllib.parse import urlsplit

import requests

REPOSITORY = Path(__file__).parents[1]
TOKEN = "replay-token"


def replay_instructions(root: Path) -> tuple[Path, dict[str, str], dict[str, list[str]]]:
    """Build under `root`, and return the working directory, the environment and the commands."""
    directory = root
    environment = dict(os.environ)
    commands = {}
    for line in (REPOSITORY / "Dockerfile").read_text().splitlines():
        instruction, _, argument = line.partition(" ")
        if instruction == "WORKDIR":
            directory = root / argument.lstrip("/")
            directory.mkdir(parents=True)
        elif instruction == "COPY":
            *sources, destination = argument.split()
            for source in sources:
                copy = shutil.copytree if (REPOSITORY / source).is_dir() else shutil.copy
                copy(REPOSITORY / source, directory / destination)
        elif instruction == "RUN":
            if not argument.startswith("useradd "):
                subprocess.run(argument, shell=True, check=True, cwd=directory, env=environment)
        elif instruction == "ENV":
            name, _, value = argument.partition("=")
            environment[name] = value
        elif instruction in ("ENTRYPOINT", "HEALTHCHECK"):
            commands[instruction] = json.loads(argument.removeprefix("CMD "))
        elif instruction not in ("", "#", "FROM", "USER", "EXPOSE"):
            raise NotImplementedError(line)
    return directory, environment, commands


def check_server(root: Path) -> None:
    """Start the entry point, and call the health check, the page and the API."""
    directory, environment, commands = replay_instructions(root)
    environment |= {"HAIRNET_HOST": "127.0.0.1", "HAIRNET_PORT": "0", "HAIRNET_TOKEN": TOKEN}
    arguments = [*commands["ENTRYPOINT"], "--host", "127.0.0.1"]
    with subprocess.Popen(
        arguments, cwd=directory, env=environment, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            url = server.stdout.readline().strip()
            port = {"HAIRNET_PORT": str(urlsplit(url).port)}
            subprocess.run(commands["HEALTHCHECK"], check=True, env=environment | port)
            requests.get(f"{url}page/main.js").raise_for_status()
            files = {"photo": requests.get(f"{url}sample.jpg").content}
            assert requests.post(f"{url}api/segment", files=files).status_code == 401
            headers = {"Authorization": f"Bearer {TOKEN}"}
            requests.post(f"{url}api/segment", files=files, headers=headers).raise_for_status()
        finally:
            server.terminate()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary_directory:
        check_server(Path(temporary_directory))
