"""Decoding a video to upright sRGB frames, with timestamps that always increase."""

import itertools
import logging
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path
from typing import Any, BinaryIO, cast

import av
import av.filter
import numpy as np
from av.container import InputContainer
from av.stream import Disposition
from av.video.reformatter import VideoReformatter

from hairnet.core.concurrency import get_cpu_count
from hairnet.core.errors import PhotoError
from hairnet.imaging.cicp import ColourTags, convert_tagged_rgb
from hairnet.imaging.image_io import ImageArray, read_photo
from hairnet.video.timeline import Timeline

logger = logging.getLogger(__name__)

MAX_PIXELS = 8192 * 4352
# No playlist format is listed: it would make FFmpeg open other files, or the network.
_DEMUXER_OPTIONS = {"format_whitelist": "mov,matroska,avi,mpegts,mpeg,dv,mxf,asf,flv,ogg"}
_ALPHA_DECODERS = {"vp8": "libvpx", "vp9": "libvpx-vp9"}  # FFmpeg's own ignore WebM's alpha
_SRGB_TAGS = ColourTags(primaries=1, transfer=13)
_BT709_MATRIX = 1
_SDR_MATRICES = (1, 2, 4, 5, 6, 7)  # H.273 code points; 2 is unspecified
_MISSING_FRAME_TOLERANCE = 3  # frames by which a whole file may end before its declared duration


@dataclass(frozen=True)
class Frame:
    """A decoded frame.

    Attributes:
        rgb: The upright H×W×3 uint8 image. Transparent parts are white.
        time: Its presentation time, in seconds from the start.
        duration: How long it is shown, in seconds.
        pixel_aspect_ratio: The displayed width of a pixel of `rgb`, over its height.
        colour_tags: The colour space of `rgb`, which is shown correctly as sRGB.
        matrix: The H.273 matrix coefficients with which to encode it.
    """

    rgb: ImageArray
    time: Fraction
    duration: Fraction
    pixel_aspect_ratio: Fraction
    colour_tags: ColourTags
    matrix: int


@contextmanager
def open_video(source: Path | BinaryIO, name: str) -> Iterator["VideoReader"]:
    """Yield a reader of `source`, a path or a seekable binary file that messages call `name`."""
    if isinstance(source, Path) and not source.is_file():
        raise PhotoError(f"{name}: no such file")
    with _translate_decode_errors(name):
        container = av.open(
            source.absolute() if isinstance(source, Path) else source,
            "r",
            container_options=_DEMUXER_OPTIONS,
        )
    with container:
        yield VideoReader(container, name)


class VideoReader:
    """The main video stream of `container`, which messages call `name`."""

    def __init__(self, container: InputContainer, name: str) -> None:
        streams = [
            stream
            for stream in container.streams.video
            if not stream.disposition & Disposition.attached_pic
        ]
        if not streams:
            raise PhotoError(f"{name}: it has no video stream")
        self.container = container
        self.name = name
        self.stream = streams[0]
        if not self.stream.codec_context:
            raise PhotoError(f"{name}: FFmpeg has no decoder for its video codec")
        self.frame_rate = _to_fraction(self.stream.guessed_rate) or Fraction(30)
        self._decoder = self.stream.codec_context
        self._check_frame_size(self._decoder.width, self._decoder.height)
        metadata = {key.lower(): value for key, value in self.stream.metadata.items()}
        if metadata.get("alpha_mode") == "1" and self._decoder.name in _ALPHA_DECODERS:
            decoder = av.CodecContext.create(_ALPHA_DECODERS[self._decoder.name], "r")
            self._decoder = cast(av.VideoCodecContext, decoder)
        self._decoder.thread_count = get_cpu_count()
        self._reformatter = VideoReformatter()
        # The container's ratio overrides the codec's, which may change part-way.
        self._aspect_correction = (_to_fraction(self.stream.sample_aspect_ratio) or Fraction(1)) / (
            _to_fraction(self._decoder.sample_aspect_ratio) or 1
        )

    @property
    def estimated_frame_count(self) -> int:
        """The number of frames by the header, or 0 if it does not say."""
        seconds = Fraction(self.container.duration or 0, av.time_base)
        return self.stream.frames or round(seconds * self.frame_rate)

    def make_timeline(self) -> Timeline:
        """Return a new timeline for one of the container's streams."""
        return Timeline(
            start=Fraction(max(self.container.start_time or 0, 0), av.time_base),
            allows_gaps=self.container.format.name not in ("mpegts", "mpeg"),
        )

    def iter_frames(self, on_packet: Callable[["av.Packet[Any]"], None]) -> Iterator[Frame]:
        """Yield each frame, and pass each packet of the other streams to `on_packet`.

        Raises:
            PhotoError: The video is damaged, or ends before its header says.
        """
        timeline = self.make_timeline()
        time_base = _to_fraction(self.stream.time_base)
        with _translate_decode_errors(self.name):
            for frame in _deinterlace_frames(self._decode_frames(on_packet)):
                duration = (frame.duration or 0) * time_base or 1 / self.frame_rate
                time = None if frame.pts is None else frame.pts * _to_fraction(frame.time_base)
                yield self._convert_frame(frame, timeline.map_time(time, duration), duration)

    def _decode_frames(
        self, on_packet: Callable[["av.Packet[Any]"], None]
    ) -> Iterator[av.VideoFrame]:
        has_pts = self.container.format.name != "avi"  # AVI stores the decoding order alone
        decoding_times: deque[int | None] = deque(maxlen=32)
        has_started = is_last_frame_corrupt = False
        end_time = Fraction(0)
        for packet in itertools.chain(self.container.demux(), [None]):
            if packet is not None:
                if not packet.size:
                    continue
                ticks = max(packet.pts or 0, packet.dts or 0) + (packet.duration or 0)
                end_time = max(end_time, ticks * _to_fraction(packet.time_base))
                if packet.stream_index != self.stream.index:
                    on_packet(packet)
                    continue
                decoding_times.append(packet.dts)
                is_last_frame_corrupt = packet.is_corrupt
            try:
                frames = self._decoder.decode(packet)
            except av.InvalidDataError:
                if has_started:
                    raise
                decoding_times.clear()  # a recording may start before its first keyframe
                continue
            for frame in frames:
                self._check_frame_size(frame.width, frame.height)
                if not has_pts:
                    frame.pts = decoding_times.popleft() if decoding_times else None
                frame.time_base = self.stream.time_base
                has_started = True
                is_last_frame_corrupt |= frame.is_corrupt
                yield frame
        if not has_started:
            raise PhotoError(f"{self.name}: the video has no frames, or is cut off or damaged")
        self._check_length(end_time, is_last_frame_corrupt)

    def _check_length(self, end_time: Fraction, is_last_frame_corrupt: bool) -> None:
        """Raise if the packets, which end at `end_time` seconds, are fewer than declared."""
        format_name = self.container.format.name
        if format_name == "avi":  # FFmpeg scales an AVI's duration to the size of the file
            duration = self.stream.frames * _to_fraction(self.stream.time_base)
        elif self.container.duration_estimation_method == "stream":
            duration = Fraction(self.container.duration or 0, av.time_base)
        else:
            duration = Fraction(0)
        if format_name.startswith("mov"):  # the sample table is exact, whatever the edit list
            entries = self.stream.index_entries
            file_size = self.container.size or 0
            is_cut_off = any(entry.pos + entry.size > file_size for entry in entries)
        else:
            is_cut_off = end_time + _MISSING_FRAME_TOLERANCE / self.frame_rate < duration
        if is_cut_off:
            raise PhotoError(
                f"{self.name}: the file is cut off: it ends at {float(end_time):.1f} s"
                f" of {float(duration):.1f} s"
            )
        if is_last_frame_corrupt:
            logger.warning(f"{self.name}: its last frame is incomplete: the file may be cut off")

    def _check_frame_size(self, width: int, height: int) -> None:
        if width * height > MAX_PIXELS:
            raise PhotoError(f"{self.name}: {width}×{height} is over the limit for video, 8K")

    def _convert_frame(self, frame: av.VideoFrame, time: Fraction, duration: Fraction) -> Frame:
        tags = ColourTags(frame.color_primaries, frame.color_trc)
        matrix = frame.colorspace if frame.colorspace in _SDR_MATRICES else _BT709_MATRIX
        if tags.needs_conversion:
            rgb = convert_tagged_rgb(self._read_pixels(frame, "rgb48le"), tags)
            tags, matrix = _SRGB_TAGS, _BT709_MATRIX
        else:
            rgb = self._read_pixels(frame, "rgb24")
        if frame.format.has_palette or any(part.is_alpha for part in frame.format.components):
            rgb = read_photo(np.dstack([rgb, self._read_pixels(frame, "rgba")[..., 3]]))
        ratio = self._aspect_correction * (_to_fraction(self._decoder.sample_aspect_ratio) or 1)
        if side_data := frame.side_data.get("DISPLAYMATRIX"):
            # The stored pixel (x, y) is displayed at (a·x + c·y, b·x + d·y).
            a, b, _, c, d = np.frombuffer(cast(bytes, side_data), np.int32)[:5].tolist()
            if abs(b) > abs(a):
                rgb, ratio, a, d = rgb.swapaxes(0, 1), 1 / ratio, c, b
            rgb = rgb[:: -1 if d < 0 else 1, :: -1 if a < 0 else 1]
        return Frame(np.ascontiguousarray(rgb), time, duration, ratio, tags, matrix)

    def _read_pixels(self, frame: av.VideoFrame, pixel_format: str) -> np.ndarray:
        return self._reformatter.reformat(frame, format=pixel_format, threads=1).to_ndarray()


def _deinterlace_frames(frames: Iterable[av.VideoFrame]) -> Iterator[av.VideoFrame]:
    """Yield one progressive frame for each frame. Those tagged as progressive pass unchanged."""

    def get_filter_key(frame: av.VideoFrame) -> tuple[int, int, str] | None:
        return (frame.width, frame.height, frame.format.name) if frame.interlaced_frame else None

    for key, group in itertools.groupby(frames, get_filter_key):
        if key is None:
            yield from group
            continue
        first_frame = next(group)
        graph = av.filter.Graph()
        source = graph.add_buffer(first_frame)
        graph.link_nodes(source, graph.add("yadif"), graph.add("buffersink")).configure()
        for frame in itertools.chain([first_frame], group, [None]):
            graph.vpush(frame)
            while True:
                try:
                    yield graph.vpull()
                except (av.BlockingIOError, av.EOFError):
                    break


@contextmanager
def _translate_decode_errors(name: str) -> Iterator[None]:
    try:
        yield
    except (PermissionError, MemoryError):
        raise
    except av.FFmpegError:
        raise PhotoError(f"{name}: not a video, or cut off or damaged") from None


def _to_fraction(ratio: Any) -> Fraction:
    """Return one of FFmpeg's rationals as a `Fraction`, or 0 if it is unknown."""
    return Fraction(ratio.numerator, ratio.denominator) if ratio else Fraction(0)
