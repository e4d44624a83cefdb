"""MediaPipe's face detector, run by MediaPipe with its default settings: the baseline."""

import threading
import warnings

import numpy as np

from hairnet.evaluation.mediapipe_hair import suppress_stderr
from hairnet.faces.alignment import Face
from hairnet.imaging.image_io import ImageArray
from hairnet.imaging.transforms import get_image_size

_ANCHOR_INDICES = (0, 1, 3)  # of its keypoints: the two eyes and the mouth


class MediaPipeFaceDetector:
    """MediaPipe's full-range model if `is_full_range`, or else its default short-range one."""

    def __init__(self, is_full_range: bool) -> None:
        self._lock = threading.Lock()
        with suppress_stderr():
            from mediapipe.python.solutions.face_detection import FaceDetection

            self._detector = FaceDetection(model_selection=int(is_full_range))
            self.find_faces(np.zeros((8, 8, 3), np.uint8))

    def find_faces(self, rgb: ImageArray, count: int | None = None) -> list[Face]:
        """Return every face in `rgb` (H×W×3 uint8). `count` has no effect."""
        # MediaPipe calls a deprecated protobuf function on each detection.
        warnings.filterwarnings("ignore", "SymbolDatabase.GetPrototype", UserWarning)
        with self._lock:
            detections = self._detector.process(rgb).detections or []
        size = np.array(get_image_size(rgb))
        faces = []
        for detection in detections:
            box = detection.location_data.relative_bounding_box
            keypoints = detection.location_data.relative_keypoints
            left, top = size * (box.xmin, box.ymin)
            width, height = size * (box.width, box.height)
            anchors = size * [(keypoints[i].x, keypoints[i].y) for i in _ANCHOR_INDICES]
            faces.append(Face((left, top, left + width, top + height), anchors - 0.5))
        return faces
