"""Hair segmentation and recolouring of videos and live streams."""

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeAlias

if TYPE_CHECKING:
    from hairnet.imaging.image_io import ImageArray

# Called in order with each upright H×W×3 sRGB frame. It returns a function that renders the
# H×W×3 or H×W output frame, and that may run in any thread.
FrameEditor: TypeAlias = Callable[["ImageArray"], Callable[[], "ImageArray"]]

VIDEO_SUFFIXES = (
    *(".mp4", ".m4v", ".mov", ".qt", ".3gp", ".3g2", ".f4v", ".lrv", ".mkv", ".webm", ".avi"),
    *(".mts", ".m2ts", ".m2t", ".ts", ".tod", ".mpg", ".mpeg", ".mpe", ".m2p", ".mod", ".vob"),
    *(".dv", ".dif", ".mxf", ".wmv", ".asf", ".flv", ".ogv"),
)
OUTPUT_VIDEO_SUFFIXES = (".mp4", ".mov", ".mkv")
