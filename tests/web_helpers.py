"""Servers, requests and photos for the tests of the HTTP API and the page."""

import base64
import io
import os
import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import cv2
import numpy as np
import requests
from PIL import Image

from hairnet.imaging.image_io import encode_image, read_photo
from helpers import HEAD, command

HEAD_PNG = encode_image(HEAD, ".png")
PORTRAIT_NUMBERS = (431, 408, 471)  # Figaro1k test photos of frontal faces


def post_form(site, endpoint, photo=HEAD_PNG, headers=None, files=None, **fields):
    files = ({"photo": ("<b>a\r\n.png", photo)} if photo is not None else {}) | (files or {})
    return requests.post(f"{site}api/{endpoint}", fields, files=files, headers=headers)


def decode_image(content):
    if isinstance(content, str):
        content = base64.b64decode(content.partition(",")[2])
    return np.asarray(Image.open(io.BytesIO(content)))


def start_upload(site, endpoint, body, sent_bytes=None, length=None):
    """Return a socket that has sent the headers and the first `sent_bytes` of a multipart body."""
    address = urlsplit(site)
    connection = socket.create_connection((address.hostname, address.port), timeout=60)
    lines = [
        f"POST /api/{endpoint} HTTP/1.1",
        f"Host: {address.netloc}",
        f"Content-Length: {length or len(body)}",
        "Content-Type: multipart/form-data; boundary=boundary",
    ]
    connection.sendall("\r\n".join([*lines, "", ""]).encode() + body[:sent_bytes])
    return connection


def encode_form(name, content):
    header = f'--boundary\r\nContent-Disposition: form-data; name="{name}"; filename="a"\r\n\r\n'
    return header.encode() + content + b"\r\n--boundary--\r\n"


def wait_until(predicate, timeout=60):
    deadline = time.monotonic() + timeout
    while not predicate():
        assert time.monotonic() < deadline, "timed out"
        time.sleep(0.05)


@contextmanager
def start_server(*options, **environment):
    """Yield the process and URL of a `hairnet serve` on a free loopback port."""
    arguments = command("serve", "--port", 0, *options)
    environment = os.environ | {"HAIRNET_HOST": "127.0.0.1"} | environment
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True, env=environment) as process:
        try:
            yield process, process.stdout.readline().strip()
        finally:
            process.kill()


def load_portraits():
    """Return three portraits: of three people with HAIRNET_DATA, or else of the sample's."""
    if data := os.environ.get("HAIRNET_DATA"):
        directory = Path(data, "figaro1k/Original/Testing")
        return [read_photo(directory / f"Frame{number:05}-org.jpg") for number in PORTRAIT_NUMBERS]
    return [HEAD, HEAD[:, ::-1], (HEAD * (1, 0.9, 0.8)).astype(np.uint8)]


def compose_pair(left, right, height=600):
    """Return two portraits side by side, the right one smaller, and the column between them."""
    tiles = []
    for portrait, tile_height in ((left, height), (right, height * 3 // 4)):
        width = portrait.shape[1] * tile_height // portrait.shape[0]
        tile = cv2.resize(portrait, (width, tile_height), interpolation=cv2.INTER_CUBIC)
        padding = (height - tile_height, 0), (height // 10, height // 10), (0, 0)
        tiles.append(np.pad(tile, padding, constant_values=200))
    return np.hstack(tiles), tiles[0].shape[1]
