"""Rewriting a video frame by frame as H.264, with its audio, subtitles and timing."""

import itertools
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from fractions import Fraction
from pathlib import Path
from typing import BinaryIO

import av
import cv2
import numpy as np
from av.container import OutputContainer
from av.video.reformatter import VideoReformatter

from hairnet.core.concurrency import get_cpu_count, map_in_threads
from hairnet.core.errors import HairnetError
from hairnet.core.filesystem import check_no_overwrite, write_atomically
from hairnet.core.progress import open_progress_bar
from hairnet.imaging.image_io import ImageArray
from hairnet.imaging.transforms import get_image_size
from hairnet.video import OUTPUT_VIDEO_SUFFIXES, FrameEditor
from hairnet.video.reader import Frame, open_video
from hairnet.video.tracks import TrackCopier

_ENCODER_OPTIONS = {"crf": "19", "preset": "superfast"}
_TIME_BASE = Fraction(1, 90000)
_LIMITED_RANGE = 1


def transcode_video(
    source: Path | BinaryIO,
    output: Path | BinaryIO,
    editor: FrameEditor,
    name: str,
    progress: bool,
    on_frame: Callable[[], object],
) -> None:
    """Write the edited frames upright, with no location. `api.edit_video` has the parameters."""
    if isinstance(output, Path):
        if output.suffix.lower() not in OUTPUT_VIDEO_SUFFIXES:
            suffixes = ", ".join(OUTPUT_VIDEO_SUFFIXES)
            raise HairnetError(f"{output}: a video's name must end in one of {suffixes}")
        check_no_overwrite([output], [source] if isinstance(source, Path) else [])
    with open_video(source, name) as reader, _open_output_container(output) as container:
        encoder = _VideoEncoder(container, reader.frame_rate)
        tracks = TrackCopier(reader, container)
        frames = reader.iter_frames(tracks.push_packet)
        first_frame = next(frames)
        encoder.configure_stream(first_frame)
        jobs = ((frame, editor(frame.rgb)) for frame in itertools.chain([first_frame], frames))
        edited_frames = map_in_threads(lambda job: encoder.convert_image(job[1](), job[0]), jobs)
        title = Path(name).name
        with open_progress_bar(title, reader.estimated_frame_count, show=progress) as advance:
            for frame in edited_frames:
                container.mux([*encoder.stream.encode(frame), *tracks.pop_packets()])
                advance()
                on_frame()
        container.mux([*encoder.stream.encode(None), *tracks.pop_packets(flush=True)])


@contextmanager
def _open_output_container(output: Path | BinaryIO) -> Iterator[OutputContainer]:
    """Yield the muxer. A path is replaced only if the block succeeds."""
    with ExitStack() as stack:
        try:
            if isinstance(output, Path):
                temporary_path = stack.enter_context(write_atomically(output))
                container = av.open(temporary_path.absolute(), "w")
            else:
                container = av.open(output, "w", format="mp4")
            with container:
                yield container
        except av.FFmpegError as error:
            if isinstance(error, MemoryError):
                raise
            name = output if isinstance(output, Path) else "the output video"
            raise HairnetError(f"{name} cannot be written: {error.strerror}") from None


class _VideoEncoder:
    """The output's H.264 stream: 8-bit 4:2:0, with the size and colour tags of the first frame."""

    def __init__(self, container: OutputContainer, frame_rate: Fraction) -> None:
        self.stream = container.add_stream("libx264", frame_rate, _ENCODER_OPTIONS)
        self._thread_state = threading.local()

    def configure_stream(self, frame: Frame) -> None:
        """Set the stream's parameters from its first frame."""
        self._size = width, height = get_image_size(frame.rgb)
        self._pixel_aspect_ratio = frame.pixel_aspect_ratio
        self._matrix = frame.matrix
        codec = self.stream.codec_context
        codec.width, codec.height = width + width % 2, height + height % 2  # as 4:2:0 needs
        codec.pix_fmt = "yuv420p"
        codec.time_base = self.stream.time_base = _TIME_BASE
        codec.sample_aspect_ratio = frame.pixel_aspect_ratio
        codec.colorspace, codec.color_range = frame.matrix, _LIMITED_RANGE
        codec.color_primaries, codec.color_trc = frame.colour_tags
        codec.thread_type, codec.thread_count = "FRAME", get_cpu_count()

    def convert_image(self, image: ImageArray, source: Frame) -> av.VideoFrame:
        """Return the encoder's input for `image`, the H×W×3 or H×W edit of `source`."""
        image = self._fit_image(image, source.pixel_aspect_ratio)
        frame = av.VideoFrame.from_numpy_buffer(image, "rgb24" if image.ndim == 3 else "gray")
        # A reformatter is slow to set up, and is not thread-safe.
        reformatter = vars(self._thread_state).setdefault("reformatter", VideoReformatter())
        converted: av.VideoFrame = reformatter.reformat(
            frame, format="yuv420p", dst_colorspace=self._matrix, dst_color_range="MPEG", threads=1
        )
        converted.time_base = _TIME_BASE
        converted.pts = round(source.time / _TIME_BASE)
        converted.duration = round(source.duration / _TIME_BASE)
        return converted

    def _fit_image(self, image: ImageArray, pixel_aspect_ratio: Fraction) -> ImageArray:
        """Letterbox a frame of another shape, and repeat the last row or column of an odd size."""
        width, height = self._size
        image_width = image.shape[1] * pixel_aspect_ratio / self._pixel_aspect_ratio
        fitted: np.ndarray = image
        if (image_width, image.shape[0]) != self._size or image.shape[1] != width:
            scale = min(width / image_width, Fraction(height, image.shape[0]))
            size = max(1, round(image_width * scale)), max(1, round(image.shape[0] * scale))
            interpolation = cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC
            left, top = (width - size[0]) // 2, (height - size[1]) // 2
            margins = top, height - size[1] - top, left, width - size[0] - left
            resized = cv2.resize(image, size, interpolation=interpolation)
            fitted = cv2.copyMakeBorder(resized, *margins, cv2.BORDER_CONSTANT)
        if width % 2 or height % 2:
            fitted = cv2.copyMakeBorder(fitted, 0, height % 2, 0, width % 2, cv2.BORDER_REPLICATE)
        return fitted
