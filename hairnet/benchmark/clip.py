"""A video to time."""

from pathlib import Path

import av
import numpy as np

from hairnet.imaging.image_io import ImageArray

CLIP_PHOTO_SIZE = (1400, 800)


def write_clip(photo: ImageArray, frame_count: int, path: Path) -> None:
    """Write `frame_count` frames of 720p to `path` that pan over `photo`, of `CLIP_PHOTO_SIZE`."""
    with av.open(path, "w") as clip:
        stream = clip.add_stream("libx264", 30, {"preset": "veryfast"}, width=1280, height=720)
        for index in range(frame_count):
            x, y = round(60 + 59 * np.sin(index / 20)), round(40 + 39 * np.cos(index / 31))
            view = np.ascontiguousarray(photo[y : y + 720, x : x + 1280])
            clip.mux(stream.encode(av.VideoFrame.from_ndarray(view, "rgb24")))
        clip.mux(stream.encode(None))
