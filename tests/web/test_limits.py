import asyncio
import io
import mimetypes
import os
import select
import sys
import threading
from contextlib import ExitStack
from fractions import Fraction
from pathlib import Path

import av
import cv2
import pytest
from fastapi import Request
from fastapi.staticfiles import StaticFiles
from fastapi.testclient import TestClient
from PIL import Image
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from web_helpers import encode_form, post_form, start_server, start_upload, wait_until

from hairnet.benchmark.clip import write_clip
from hairnet.web.application import create_application
from hairnet.web.memory_store import MemoryStore
from hairnet.web.upload_limits import MAX_UPLOAD_BYTES, UploadLimitMiddleware, UploadLimits
from hairnet.web.work_queue import MAX_PENDING_PHOTOS, MAX_PENDING_VIDEOS, WorkQueue
from helpers import HEAD

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="uses /proc or prlimit")


def make_request(disconnect_event):
    async def receive():
        await disconnect_event.wait()
        return {"type": "http.disconnect"}

    return Request({"type": "http"}, receive)


def repeat_clip(source, output, frame_count):
    """Write a video that repeats the first frame of `source`, without encoding it again."""
    with av.open(source) as clip, av.open(output, "w") as container:
        stream = container.add_stream_from_template(clip.streams.video[0])
        content = bytes(next(clip.demux(video=0)))
        for index in range(frame_count):
            packet = av.Packet(content)
            packet.stream = stream
            packet.time_base = Fraction(1, 30)
            packet.pts = packet.dts = index
            packet.is_keyframe = True
            container.mux(packet)


def test_oversized_upload_is_refused_unread(site):
    with start_upload(site, "segment", b"", length=MAX_UPLOAD_BYTES + 1) as connection:
        assert connection.recv(12) == b"HTTP/1.1 413"


def test_stalled_uploads_block_nobody(site):
    body = encode_form("photo", bytes(1000))
    with ExitStack() as stack:
        for _ in range(2 * MAX_PENDING_PHOTOS):
            stack.enter_context(start_upload(site, "segment", body, sent_bytes=500))
        assert post_form(site, "segment").status_code == 200


@pytest.mark.parametrize(
    ("limits", "status"),
    [
        (UploadLimits(idle_timeout=0.01), 408),
        (UploadLimits(total_timeout=0.01), 408),
        (UploadLimits(max_bytes=25), 413),
        (UploadLimits(max_buffered_bytes=25), 503),
    ],
)
def test_upload_past_a_limit_is_refused_and_frees_its_bytes(limits, status):
    async def read_body(scope, receive, send):
        await Request(scope, receive).body()

    async def send_chunks(chunk_count, is_complete):
        chunks = [{"type": "http.request", "body": bytes(10), "more_body": True}] * chunk_count
        chunks += [{"type": "http.request"}] if is_complete else []

        async def receive():
            return chunks.pop(0) if chunks else await asyncio.Future()

        await middleware({"type": "http", "headers": []}, receive, None)

    middleware = UploadLimitMiddleware(read_body, limits)
    with pytest.raises(HTTPException) as raised:
        asyncio.run(send_chunks(3, is_complete=False))
    assert raised.value.status_code == status
    asyncio.run(send_chunks(2, is_complete=True))


def test_full_queue_refuses_and_drops_abandoned_jobs():
    async def run_jobs():
        queue = WorkQueue(worker_count=1, max_pending=2)
        release_event = threading.Event()
        disconnect_event = asyncio.Event()
        connected = make_request(asyncio.Event())
        calls = []
        running = asyncio.create_task(queue.run_job(connected, release_event.wait))
        abandoned = asyncio.create_task(
            queue.run_job(make_request(disconnect_event), lambda: calls.append("abandoned"))
        )
        try:
            await asyncio.sleep(0)
            with pytest.raises(HTTPException, match="503"):
                await queue.run_job(connected, lambda: calls.append("refused"))
            disconnect_event.set()
            with pytest.raises(ClientDisconnect):
                await abandoned
        finally:
            release_event.set()
        await running
        await queue.run_job(connected, lambda: calls.append("last"))
        return calls

    assert asyncio.run(run_jobs()) == ["last"]


def test_store_evicts_the_least_recently_used_and_the_expired():
    store = MemoryStore("photo", capacity=2, idle_timeout=1000)
    first_key = store.add_entry("first")
    second_key = store.add_entry("second")
    store.get_entry(first_key)
    store.add_entry("third")
    assert store.get_entry(first_key) == "first"
    with pytest.raises(HTTPException, match="404"):
        store.get_entry(second_key)
    assert store.get_entry(store.add_entry("huge", cost=9)) == "huge"
    store = MemoryStore("photo", capacity=2, idle_timeout=0)
    with pytest.raises(HTTPException, match="expired"):
        store.get_entry(store.add_entry("first"))


def test_scripts_keep_their_type_despite_the_windows_registry(tmp_path):
    mimetypes.add_type("text/plain", ".js")
    (tmp_path / "main.js").touch()
    app = create_application()
    app.mount("/page", StaticFiles(directory=tmp_path))
    response = TestClient(app, "http://127.0.0.1").get("/page/main.js")
    assert response.headers["Content-Type"].startswith("text/javascript")


@linux_only
def test_out_of_memory_gets_json_and_the_server_recovers():
    import resource

    photo = io.BytesIO()
    Image.new("L", (14000, 14000)).save(photo, "JPEG")
    with start_server() as (process, url):
        assert post_form(url, "segment").ok
        status = Path(f"/proc/{process.pid}/status").read_text()
        limit = int(status.partition("VmData:")[2].split()[0]) * 1024 + 3 * 10**8
        resource.prlimit(process.pid, resource.RLIMIT_DATA, (limit, limit))
        response = post_form(url, "segment", photo.getvalue())
        assert response.status_code == 507
        assert "memory" in response.json()["detail"]
        assert post_form(url, "segment").ok


@linux_only
def test_video_blocks_no_photo_stops_on_disconnect_and_leaves_no_file(tmp_path):
    write_clip(cv2.resize(HEAD, (1400, 800)), 2, tmp_path / "short.mp4")
    repeat_clip(tmp_path / "short.mp4", tmp_path / "long.mp4", 5000)
    short_video = {"video": (tmp_path / "short.mp4").read_bytes()}
    body = encode_form("video", (tmp_path / "long.mp4").read_bytes())
    temporary_directory = tmp_path / "temporary"
    temporary_directory.mkdir()

    def get_video_status():
        return post_form(url, "video", None, files=short_video).status_code

    with start_server(TMPDIR=str(temporary_directory)) as (process, url):
        with ExitStack() as stack:
            uploads = [
                stack.enter_context(start_upload(url, "video", body))
                for _ in range(MAX_PENDING_VIDEOS + 1)
            ]
            refused_upload = select.select(uploads, [], [], 60)[0][0]
            assert refused_upload.recv(12) == b"HTTP/1.1 503"
            assert post_form(url, "segment").ok
            open_files = map(os.path.realpath, Path(f"/proc/{process.pid}/fd").iterdir())
            assert not any(str(temporary_directory) in name for name in open_files)
            assert not any(temporary_directory.iterdir())
        wait_until(lambda: get_video_status() == 200)
