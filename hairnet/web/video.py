"""The endpoints for video files and live streams."""

import threading
from collections.abc import Iterator
from tempfile import SpooledTemporaryFile
from typing import IO, BinaryIO, cast

from fastapi import Response, UploadFile
from fastapi.responses import StreamingResponse
from pydantic import BaseModel, Field

from hairnet.core.errors import HairnetError
from hairnet.editing.colours import Dye
from hairnet.editing.recolour import StreamDyer
from hairnet.imaging.image_io import ImageArray, read_photo
from hairnet.models.model_set import ModelSet
from hairnet.video.api import edit_video, make_mask_editor, make_recolour_editor
from hairnet.video.segmenter import VideoSegmenter
from hairnet.web.config import ConfigDependency
from hairnet.web.forms import DyeFields, FormBody, SegmenterFields, create_router
from hairnet.web.memory_store import MemoryStore
from hairnet.web.responses import describe_media, make_image_response
from hairnet.web.upload_limits import MAX_UPLOAD_BYTES
from hairnet.web.work_queue import get_cancellation_check, photo_queue, video_queue

router = create_router("Video")

_MAX_STREAM_COUNT = 32
_STREAM_IDLE_TIMEOUT = 60  # seconds
_CHUNK_BYTES = 2**20


class _LiveStream:
    """One camera's temporal state. A change of dye keeps that of the segmenter."""

    def __init__(self, models: ModelSet) -> None:
        self._lock = threading.Lock()
        self._segmenter = VideoSegmenter(models)
        self._dyer: tuple[Dye, StreamDyer] | None = None

    def dye_frame(self, rgb: ImageArray, dye: Dye) -> ImageArray:
        with self._lock:
            if self._dyer is None or self._dyer[0] != dye:
                self._dyer = dye, StreamDyer(dye)
            render_frame = self._dyer[1].prepare_frame(self._segmenter.process_frame(rgb))
        return render_frame()


stream_store = MemoryStore[_LiveStream]("stream", _MAX_STREAM_COUNT, _STREAM_IDLE_TIMEOUT)


class VideoForm(SegmenterFields, DyeFields):
    """The arguments of `hairnet.recolour_video` or, with no colour, of `segment_video`."""

    video: UploadFile
    matte: bool = Field(False, description="Make the mask soft.")


class FrameForm(DyeFields):
    """The next frame of a stream, and its dye."""

    frame: UploadFile


class StreamBody(BaseModel):
    """An open stream."""

    id: str


@router.post("/video", response_class=Response, responses=describe_media("video/mp4"))
@video_queue.wrap_endpoint
def process_video(form: FormBody[VideoForm], config: ConfigDependency) -> Response:
    """An MP4 with the hair dyed, or one that is white on the hair."""
    dye = form.parse_dye()
    if dye and form.matte:
        raise HairnetError("matte applies to the mask: give either a colour or matte")
    models = config.build_model_set(form.get_segmenter(), threads=1)
    editor = make_recolour_editor(dye, models) if dye else make_mask_editor(form.matte, models)
    # A result too large for memory overflows into a file with no name, which a kill also removes.
    output = SpooledTemporaryFile(MAX_UPLOAD_BYTES)  # noqa: SIM115
    try:
        edit_video(
            form.video.file, cast(BinaryIO, output), editor, on_frame=get_cancellation_check()
        )
    except BaseException:
        output.close()
        raise
    headers = {"Content-Length": str(output.seek(0, 2))}
    return StreamingResponse(_iter_chunks(output), headers=headers, media_type="video/mp4")


@router.post("/streams")
@photo_queue.wrap_endpoint
def open_stream(form: FormBody[SegmenterFields], config: ConfigDependency) -> StreamBody:
    """Start a live stream, which expires after a minute without a frame."""
    stream = _LiveStream(config.build_model_set(form.get_segmenter()))
    return StreamBody(id=stream_store.add_entry(stream))


@router.post(
    "/streams/{stream_id}/frames", response_class=Response, responses=describe_media("image/jpeg")
)
@photo_queue.wrap_endpoint
def dye_frame(stream_id: str, form: FormBody[FrameForm]) -> Response:
    """The frame with its hair dyed, smoothed over the stream's earlier frames."""
    stream = stream_store.get_entry(stream_id)
    frame = stream.dye_frame(read_photo(form.frame.file.read()), form.require_dye())
    return make_image_response(frame, "jpeg")


@router.delete("/streams/{stream_id}", status_code=204)
async def close_stream(stream_id: str) -> None:
    """End a live stream."""
    stream_store.remove_entry(stream_id)


def _iter_chunks(file: IO[bytes]) -> Iterator[bytes]:
    with file:
        file.seek(0)
        while chunk := file.read(_CHUNK_BYTES):
            yield chunk
