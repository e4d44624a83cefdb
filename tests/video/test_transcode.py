import errno
import io
import itertools
from fractions import Fraction

import av
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import hairnet
from colour_spaces import BT2020, DISPLAY_P3, HLG, PQ, SRGB, encode_signal
from hairnet.video.api import edit_video
from hairnet.video.timeline import Timeline
from helpers import HEAD, assert_one_line, cli, iou

FRAME = np.ascontiguousarray(HEAD[::2, :224:2])
X264_OPTIONS = {"crf": "12", "preset": "veryfast", "bf": "2"}


def write_video(
    path,
    images,
    codec="libx264",
    pixel_format="yuv420p",
    audio_codec=None,
    timestamps=None,
    configure=lambda stream: None,
    subtitle_codec=None,
    matrix=1,
    rate=25,
    **container_options,
):
    """Write RGB, RGBA or 16-bit RGB `images`, with a location tag as a phone writes one."""
    with av.open(path, "w", options=container_options) as container:
        container.metadata["location"] = "+48.8577+002.2950/"
        stream = container.add_stream(codec, rate, X264_OPTIONS if codec == "libx264" else {})
        encoder = stream.codec_context
        encoder.height, encoder.width = images[0].shape[:2]
        encoder.pix_fmt, encoder.colorspace = pixel_format, matrix
        if codec != "libx264":
            encoder.bit_rate = 2_000_000
        configure(stream)
        packets = []
        if audio_codec:
            audio = container.add_stream(audio_codec, 48000, layout="stereo")
            for start in range(0, 48000 * len(images) // rate, 960):
                tone = np.sin(np.arange(start, start + 960, dtype=np.float32) / 15) / 2
                samples = av.AudioFrame.from_ndarray(np.stack([tone, tone]), "fltp", "stereo")
                samples.sample_rate, samples.pts = 48000, start
                packets += audio.encode(samples)
            packets += audio.encode(None)
        if subtitle_codec:
            subtitles = container.add_mux_stream(subtitle_codec)
            subtitles.metadata["language"] = "fra"
            cue = av.Packet("Été".encode())
            cue.stream, cue.time_base = subtitles, Fraction(1, 1000)
            cue.pts, cue.dts, cue.duration = 40, 40, 80
            packets.append(cue)
        for pts, image in zip(timestamps or range(len(images)), images, strict=True):
            layout = "rgb48le" if image.itemsize == 2 else {3: "rgb24", 4: "rgba"}[image.shape[2]]
            frame = av.VideoFrame.from_ndarray(np.ascontiguousarray(image), layout)
            frame = frame.reformat(format=pixel_format, dst_colorspace=matrix)
            frame.pts, frame.time_base = pts, Fraction(1, rate)
            packets += stream.encode(frame)
        packets += stream.encode(None)
        container.mux(sorted(packets, key=lambda packet: packet.dts * packet.time_base))
    return path


def read_video(path):
    with av.open(path) as container:
        frames = list(container.decode(video=0))
    return np.array([f.to_ndarray(format="rgb24") for f in frames]), [f.time for f in frames]


def read_audio_packets(path):
    with av.open(path) as container:
        return [bytes(packet) for packet in container.demux(audio=0)]


def copy_video(source, suffix=".mp4"):
    output = source.with_name(f"output{suffix}")
    edit_video(source, output, lambda rgb: lambda: rgb)
    return output


def compute_error(images, expected):
    return np.abs(images - np.asarray(expected, int)).mean()


def test_recolour_video_keeps_audio_timing_and_colours_and_drops_location(tmp_path):
    source = write_video(
        tmp_path / "a: b.mp4", [HEAD] * 5, audio_codec="aac", timestamps=[0, 1, 2, 5, 9]
    )
    output = tmp_path / "output.mp4"
    hairnet.recolour_video(source, "blue", output)
    frames, times = read_video(output)
    expected = np.asarray(hairnet.recolour(HEAD, "blue"), int)
    assert compute_error(frames, expected) < 5
    assert np.abs(frames[:, 215:].mean((0, 1, 2)) - expected[215:].mean((0, 1))).max() < 2.5
    assert times == pytest.approx(read_video(source)[1], abs=1e-3)
    assert read_audio_packets(output) == read_audio_packets(source)
    assert b"48.85" not in output.read_bytes()


def test_recolour_video_applies_strength(tmp_path):
    source = write_video(tmp_path / "a.mp4", [FRAME] * 2)
    hairnet.recolour_video(source, "blue", tmp_path / "output.mp4", strength=0)
    assert np.array_equal(read_video(tmp_path / "output.mp4")[0], read_video(copy_video(source))[0])


def test_segment_command_writes_mask_and_matte_videos(tmp_path):
    source = write_video(tmp_path / "a.mov", [HEAD] * 2)
    assert cli("segment", source, "--matte", "-o", tmp_path / "out").returncode == 0
    for name in ("a.mov.mov", "matte/a.mov.mov"):
        mask = read_video(tmp_path / "out" / name)[0][-1, ..., 0] > 127
        assert iou(mask, hairnet.segment(HEAD).mask) > 0.85


@pytest.mark.parametrize("rotation", [0, 90, 180, -90])
@pytest.mark.parametrize("is_mirrored", [False, True])
def test_display_matrix_is_applied(tmp_path, rotation, is_mirrored):
    stored = np.rot90(FRAME[:, ::-1] if is_mirrored else FRAME, -rotation // 90)
    source = write_video(
        tmp_path / "a.mp4",
        [stored] * 2,
        configure=lambda stream: stream.set_display_rotation(rotation, hflip=is_mirrored),
    )
    assert compute_error(read_video(copy_video(source))[0], FRAME) < 6


@pytest.mark.parametrize(
    ("primaries", "transfer"), [(BT2020, HLG), (BT2020, PQ), (DISPLAY_P3, SRGB)]
)
def test_hdr_and_wide_gamut_are_converted_and_tagged_srgb(tmp_path, primaries, transfer):
    def set_tags(stream):
        stream.codec_context.color_primaries = primaries
        stream.codec_context.color_trc = transfer

    colours = np.array([[218, 178, 126], [124, 52, 32], [30, 60, 200], [90, 90, 90]], np.uint8)
    chart = colours[None].repeat(32, 0).repeat(32, 1)
    signal = encode_signal(chart, primaries, transfer)
    source = write_video(
        tmp_path / "a.mov", [signal], pixel_format="yuv420p10le", configure=set_tags, matrix=9
    )
    output = copy_video(source)
    assert np.abs(read_video(output)[0][0, 16, 16::32] - colours.astype(int)).max() <= 6
    with av.open(output) as container:
        codec = container.streams.video[0].codec_context
        assert (codec.color_primaries, codec.color_trc, codec.colorspace) == (1, SRGB, 1)


def test_odd_size_is_padded_to_420(tmp_path):
    image = FRAME[:127, :111]
    output = copy_video(write_video(tmp_path / "a.mkv", [image], pixel_format="yuv444p"))
    with av.open(output) as container:
        codec = container.streams.video[0].codec_context
        assert (codec.pix_fmt, codec.width, codec.height) == ("yuv420p", 112, 128)
    assert compute_error(read_video(output)[0][:, :127, :111], image) < 6


@pytest.mark.parametrize(
    ("name", "codec", "pixel_format"),
    [("a.mov", "prores_ks", "yuva444p10le"), ("a.webm", "libvpx-vp9", "yuva420p")],
)
def test_pixels_under_alpha_stay_hidden(tmp_path, name, codec, pixel_format):
    alpha = np.zeros(FRAME.shape[:2], np.uint8)
    alpha[:64] = 255
    source = write_video(tmp_path / name, [np.dstack([FRAME, alpha])] * 2, codec, pixel_format)
    frames = read_video(copy_video(source))[0]
    assert frames[:, 72:].min() > 245
    assert compute_error(frames[:, :56], FRAME[:56]) < 7


def test_avi_with_b_frames_keeps_order_and_rate(tmp_path):
    images = [np.roll(FRAME, 2 * index, 1) for index in range(12)]
    frames, times = read_video(copy_video(write_video(tmp_path / "a.avi", images)))
    assert compute_error(frames, images) < 6
    assert np.diff(times) == pytest.approx([0.04] * 11, abs=1e-3)


def test_joined_recordings_keep_every_frame_and_their_shapes(tmp_path):
    parts = [
        write_video(tmp_path / f"{index}.ts", [image] * 10, audio_codec="aac").read_bytes()
        for index, image in enumerate([FRAME, FRAME[:, 24:88]])
    ]
    source = tmp_path / "joined.ts"
    source.write_bytes(b"".join(parts))
    frames, times = read_video(copy_video(source))
    assert np.diff(times) == pytest.approx([0.04] * 19, abs=1e-3)
    assert compute_error(frames[-1, :, 24:88], FRAME[:, 24:88]) < 6
    assert frames[-1, :, :16].max() < 20


@given(st.lists(st.none() | st.fractions(-100, 100, max_denominator=50), max_size=20))
def test_timeline_is_strictly_increasing(timestamps):
    timeline = Timeline(Fraction(0), allows_gaps=True)
    times = [timeline.map_time(timestamp, Fraction(1, 25)) for timestamp in timestamps]
    assert all(later - time >= Fraction(1, 1000) for time, later in itertools.pairwise(times))


@pytest.mark.parametrize("suffix", [".mp4", ".mov", ".mkv"])
@pytest.mark.parametrize(
    ("name", "codec", "audio_codec"),
    [
        ("a.m2ts", "libx264", "pcm_bluray"),
        ("a.vob", "mpeg2video", "pcm_dvd"),
        ("a.avi", "mpeg4", "pcm_s16le"),
    ],
)
def test_camcorder_file_keeps_frames_and_audio(tmp_path, name, codec, audio_codec, suffix):
    output = copy_video(
        write_video(tmp_path / name, [FRAME] * 10, codec, audio_codec=audio_codec), suffix
    )
    assert len(read_video(output)[0]) == 10
    with av.open(output) as container:
        seconds = sum(frame.samples / frame.sample_rate for frame in container.decode(audio=0))
    assert seconds == pytest.approx(0.4, abs=0.05)


def test_interlaced_video_loses_its_combing(tmp_path):
    combed = FRAME.copy()
    combed[1::2] = np.roll(FRAME, 12, 1)[1::2]

    def set_interlaced(stream):
        stream.codec_context.flags |= av.codec.context.Flags.interlaced_dct

    images = [np.roll(combed, 24 * index, 1) for index in range(4)]
    source = write_video(tmp_path / "a.ts", images, configure=set_interlaced)
    frames = read_video(copy_video(source))[0].astype(int)
    assert len(frames) == 4
    assert np.abs(np.diff(frames[1], axis=0)).mean() < 0.4 * compute_error(combed[1:], combed[:-1])


@pytest.mark.parametrize("suffix", [".mp4", ".mkv"])
def test_subtitles_are_kept(tmp_path, suffix):
    source = write_video(tmp_path / "a.mkv", [FRAME] * 5, subtitle_codec="subrip")
    with av.open(copy_video(source, suffix)) as container:
        stream = container.streams.subtitles[0]
        (cue,) = (packet for packet in container.demux(stream) if "Été".encode() in bytes(packet))
        assert stream.language == "fra"
        assert float(cue.pts * cue.time_base) == pytest.approx(0.04)


@pytest.mark.parametrize("name", ["a.mkv", "a.avi", "a.mp4"])
@pytest.mark.parametrize("is_at_packet_boundary", [False, True])
def test_cut_off_video_is_refused(tmp_path, name, is_at_packet_boundary):
    images = np.random.default_rng(0).integers(0, 255, (20, 64, 64, 3), np.uint8)
    options = {"movflags": "faststart"} if name == "a.mp4" else {}
    source = write_video(tmp_path / name, images, **options)
    with av.open(source) as container:
        position = [packet.pos for packet in container.demux()][10]
    source.write_bytes(source.read_bytes()[: position + (0 if is_at_packet_boundary else 500)])
    with pytest.raises(hairnet.PhotoError, match="cut off"):
        copy_video(source)
    assert list(tmp_path.iterdir()) == [source]


def test_file_objects_are_read_and_written_and_callback_can_cancel(tmp_path):
    content = write_video(tmp_path / "a.mkv", [FRAME] * 3).read_bytes()
    output = io.BytesIO()
    edit_video(io.BytesIO(content), output, lambda rgb: lambda: rgb)
    assert len(read_video(io.BytesIO(output.getvalue()))[0]) == 3
    with pytest.raises(ZeroDivisionError):
        edit_video(
            io.BytesIO(content), io.BytesIO(), lambda rgb: lambda: rgb, on_frame=lambda: 1 / 0
        )


def test_write_error_does_not_blame_input(tmp_path):
    class FullDisk(io.BytesIO):
        def write(self, content):
            raise OSError(errno.ENOSPC, "No space left on device")

    source = write_video(tmp_path / "a.mkv", [FRAME] * 3)
    with pytest.raises((OSError, hairnet.HairnetError), match="No space left") as caught:
        edit_video(source, FullDisk(), lambda rgb: lambda: rgb)
    assert "a.mkv" not in str(caught.value)


def test_bad_input_or_output_name_gives_one_line_and_no_file(tmp_path):
    valid = write_video(tmp_path / "valid.mkv", [FRAME] * 2)
    (tmp_path / "list.mp4").write_text("ffconcat version 1.0\nfile valid.mkv\n")
    for source, output, expected in [
        ("list.mp4", "out.mp4", "list.mp4: not a video"),
        ("missing.mp4", "out.mp4", "no such file"),
        ("valid.mkv", "out.png", ".mp4"),
        ("valid.mkv", "valid.mkv", "is an input"),
    ]:
        assert_one_line(cli("recolour", source, "red", "-o", output, cwd=tmp_path), expected)
    assert set(tmp_path.iterdir()) == {valid, tmp_path / "list.mp4"}
