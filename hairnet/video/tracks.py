"""Carrying a video's audio, subtitles and fonts over to the output."""

import logging
from collections.abc import Callable
from fractions import Fraction
from typing import Any, TypeAlias

import av
from av.container import OutputContainer
from av.stream import Stream
from av.subtitles.stream import SubtitleStream

from hairnet.core.errors import HairnetError, PhotoError
from hairnet.video.reader import VideoReader

logger = logging.getLogger(__name__)

Packet: TypeAlias = "av.Packet[Any]"
# Takes an input packet, or None at the end, and returns the output packets.
PacketConverter: TypeAlias = Callable[["av.Packet[Any] | None"], list["av.Packet[Any]"]]

# The codecs that players accept in each container. Other audio becomes AAC.
_COMMON_AUDIO = {"aac", "mp3", "ac3", "eac3", "alac"}
_PCM_AUDIO = {f"pcm_{kind}{order}" for kind in ("s16", "s24", "s32") for order in ("le", "be")}
_COPIED_AUDIO = {
    "mp4": _COMMON_AUDIO | {"opus", "flac"},
    "mov": _COMMON_AUDIO | _PCM_AUDIO | {"pcm_u8", "pcm_f32le", "pcm_f32be"},
    "matroska": _COMMON_AUDIO
    | _PCM_AUDIO
    | {"pcm_u8", "pcm_f32le", "opus", "flac", "vorbis", "mp2", "dts"},
}
_AAC_SAMPLE_RATE = 48000
_AAC_BIT_RATE = 96000  # for each channel


class TrackCopier:
    """Adds every audio and subtitle stream of `reader` to `output`, and converts their packets.

    A stream is copied if the output's container can hold it, and transcoded otherwise.

    Raises:
        HairnetError: A stream would be lost.
    """

    def __init__(self, reader: VideoReader, output: OutputContainer) -> None:
        self._reader = reader
        self._output = output
        self._converters: dict[int, PacketConverter] = {}
        self._pending_packets: list[Packet] = []
        streams = reader.container.streams
        for audio in streams.audio:
            if audio.codec_context:
                self._converters[audio.index] = self._add_audio(audio)
            elif any(other.codec_context for other in streams.audio):  # a phone's spatial track
                logger.warning(f"{reader.name}: audio stream {audio.index} has an unknown codec")
            else:
                raise PhotoError(f"{reader.name}: FFmpeg has no decoder for its audio codec")
        for subtitles in streams.subtitles:
            self._converters[subtitles.index] = self._add_subtitles(subtitles)
        if output.format.name == "matroska":
            for attachment in streams.attachments:
                output.add_stream_from_template(attachment)
        output.set_chapters(reader.container.chapters())

    def push_packet(self, packet: Packet) -> None:
        """Queue the output for one input packet. Packets of data streams are dropped."""
        if convert := self._converters.get(packet.stream_index):
            self._pending_packets += convert(packet)

    def pop_packets(self, flush: bool = False) -> list[Packet]:
        """Return the queued output packets. `flush` ends the streams first."""
        packets, self._pending_packets = self._pending_packets, []
        if flush:
            for convert in self._converters.values():
                packets += convert(None)
        return packets

    def _add_audio(self, source: av.AudioStream) -> PacketConverter:
        timeline = self._reader.make_timeline()
        if source.codec_context.codec.canonical_name in _COPIED_AUDIO[self._output.format.name]:
            copy = _copy_labels(source, self._output.add_stream_from_template(source))

            def copy_packet(packet: "av.Packet[Any] | None") -> list[Packet]:
                if packet is None:
                    return []
                tick = Fraction(packet.time_base.numerator, packet.time_base.denominator)
                timestamp = None if packet.pts is None else packet.pts * tick
                time = timeline.map_time(timestamp, (packet.duration or 0) * tick)
                packet.pts = packet.dts = round(time / tick)
                packet.stream = copy
                return [packet]

            return copy_packet

        # AAC has no layout for some channel counts, nor for channels of unspecified order.
        channel_count = source.codec_context.channels
        layout = {1: "mono", 6: "5.1", 8: "7.1"}.get(channel_count, "stereo")
        encoder = self._output.add_stream("aac", _AAC_SAMPLE_RATE, layout=layout)
        encoder.codec_context.bit_rate = _AAC_BIT_RATE * encoder.codec_context.channels
        _copy_labels(source, encoder)

        def transcode_packet(packet: "av.Packet[Any] | None") -> list[Packet]:
            packets = []
            try:
                frames = source.codec_context.decode(packet)
            except av.InvalidDataError:  # a recording may start or end inside an audio frame
                frames = []
            for frame in frames:
                timestamp = None if frame.time is None else Fraction(frame.time)
                time = timeline.map_time(timestamp, Fraction(frame.samples, frame.sample_rate))
                frame.time_base = Fraction(1, frame.sample_rate)
                frame.pts = round(time * frame.sample_rate)
                packets += encoder.encode(frame)
            return packets + encoder.encode(None) if packet is None else packets

        return transcode_packet

    def _add_subtitles(self, source: SubtitleStream) -> PacketConverter:
        is_matroska = self._output.format.name == "matroska"
        decoder = source.codec_context
        codec_name = decoder.codec.canonical_name if decoder else "unknown"
        if codec_name in self._output.supported_codecs:
            target = self._output.add_stream_from_template(source)
            encoder = None
        elif decoder and decoder.codec.text_sub:
            decoder.open()
            target = self._output.add_stream("ass" if is_matroska else "mov_text")
            encoder = target.codec_context
            encoder.subtitle_header = decoder.subtitle_header
            encoder.time_base = Fraction(1, 1000)
        else:
            advice = "" if is_matroska else ": write an .mkv file"
            raise HairnetError(
                f"{self._output.format.name} cannot hold the {codec_name} subtitles"
                f" of {self._reader.name}{advice}"
            )
        _copy_labels(source, target)

        def convert_packet(packet: "av.Packet[Any] | None") -> list[Packet]:
            if packet is None or packet.pts is None:
                return []
            tick = Fraction(packet.time_base.numerator, packet.time_base.denominator)
            # Subtitles may overlap or share a timestamp, so only the start is subtracted.
            time = self._reader.make_timeline().map_time(packet.pts * tick, Fraction(0))
            converted = packet
            if encoder:
                if not (subtitles := decoder.decode2(packet)):
                    return []
                converted = encoder.encode_subtitle(subtitles)
            converted.stream = target
            converted.time_base, converted.duration = tick, packet.duration
            converted.pts = converted.dts = max(0, round(time / tick))
            return [converted]

        return convert_packet


def _copy_labels(source: Stream, target: Any) -> Any:
    """Give `target` the language, title and disposition of `source`, and return it."""
    target.metadata.clear()
    target.metadata.update(
        {key: source.metadata[key] for key in ("language", "title") if key in source.metadata}
    )
    target.disposition = source.disposition
    return target
