"""Hair segmentation of consecutive frames."""

import cv2
import numpy as np

from hairnet.faces.detector import FaceList
from hairnet.imaging.image_io import ImageArray, PhotoSource, read_photo
from hairnet.imaging.masks import FloatArray, remove_small_components
from hairnet.imaging.transforms import Size, get_image_size, resize_image
from hairnet.models.model_set import ModelSet
from hairnet.models.registry import ModelName
from hairnet.segmentation.segmenter import Segmentation, segment_image
from hairnet.video.temporal_smoothing import TemporalSmoother
from hairnet.video.tracking import BACKGROUND_LOGIT, HeadTrack, find_hair_components

_KEYFRAME_INTERVAL = 15  # frames between two searches for small heads
_MIN_KEYFRAME_INTERVAL = 3  # the same in fast motion, where every frame looks like a scene cut
_MAX_TRACK_COUNT = 64
_MAX_GRID_SIDE = 960


class VideoSegmenter:
    """Segments the frames of one video or camera stream, in order, without flicker.

    Every frame gets one pass over the whole image. A keyframe is also searched as a photo is,
    and each small head found there gets an ROI pass in every frame until it is lost. An instance
    holds the state of one stream, so calls must not overlap.

    Args:
        model: The name of a shipped segmenter, a model directory, or a `ModelSet`.
    """

    def __init__(self, model: ModelName | ModelSet = "fast") -> None:
        self._models = model if isinstance(model, ModelSet) else ModelSet(segmenter_name=model)
        self._network = self._models.segmenter
        _raise_malloc_thresholds()
        self.reset_state()

    def reset_state(self) -> None:
        """Forget the earlier frames, as at the start of a stream."""
        self._smoother = TemporalSmoother()
        self._tracks: list[HeadTrack] = []
        self._frame_size: Size | None = None
        self._keyframe_age = _KEYFRAME_INTERVAL

    def process_frame(self, frame: PhotoSource) -> Segmentation:
        """Return the hair of the next frame, smoothed over the earlier ones.

        Args:
            frame: An H×W×3 RGB array, or anything else that `segment` takes. An array is
                copied, so the caller may reuse its buffer. A new size resets the state.
        """
        rgb = read_photo(frame, copy=True)
        size = get_image_size(rgb)
        if size != self._frame_size:
            self.reset_state()
            self._frame_size = size
        network_input = resize_image(rgb, self._network.input_size)
        logits = self._network.run(network_input[None])[0, 0]
        smoothed = remove_small_components(self._smoother.smooth_logits(network_input, logits))
        face_list = FaceList(rgb, self._models)
        self._keyframe_age += 1
        interval = _MIN_KEYFRAME_INTERVAL if self._smoother.is_scene_cut else _KEYFRAME_INTERVAL
        if self._keyframe_age >= interval:
            self._keyframe_age = 0
            keyframe = segment_image(rgb, self._models, face_list, initial_logits=logits)
            self._update_tracks(keyframe.logits, size)
        # Only an ROI pass tells a small head from a false positive of the whole-frame pass.
        components = find_hair_components(smoothed, size)
        smoothed = np.where(components.small_mask, BACKGROUND_LOGIT, smoothed)
        return Segmentation(self._add_roi_logits(rgb, smoothed), rgb, face_list)

    def _update_tracks(self, keyframe_logits: FloatArray, size: Size) -> None:
        """Start a track on each new small head, and drop those that two keyframes missed."""
        boxes = find_hair_components(keyframe_logits, size).small_boxes
        for track in self._tracks:
            track.miss_count = 0 if any(map(track.overlaps_box, boxes)) else track.miss_count + 1
        self._tracks = [track for track in self._tracks if track.miss_count < 2]
        for box in boxes:
            is_tracked = any(track.contains_box(box) for track in self._tracks)
            if not is_tracked and len(self._tracks) < _MAX_TRACK_COUNT:
                self._tracks.append(HeadTrack(box, self._network))

    def _add_roi_logits(self, rgb: ImageArray, logits: FloatArray) -> FloatArray:
        """Return `logits` with each track's ROI pass, on a finer grid if there is a track."""
        if not self._tracks:
            return logits
        scale = min(1, _MAX_GRID_SIDE / max(rgb.shape[:2]))
        width, height = (max(1, round(length * scale)) for length in get_image_size(rgb))
        grid = np.asarray(cv2.resize(logits, (width, height)), np.float32)
        self._tracks = [track for track in self._tracks if track.segment_frame(rgb, grid)]
        return grid


def _raise_malloc_thresholds() -> None:
    """Make glibc reuse the memory of frame-sized arrays, which saves their page faults.

    Its dynamic mmap and trim thresholds follow the largest freed block, up to 32 MiB: see
    mallopt(3). The block is never written, so it costs nothing under any other allocator.
    """
    np.empty(31 * 2**20, np.uint8)
