import numpy as np
import pytest

import hairnet
from hairnet.evaluation.mediapipe_detector import MediaPipeFaceDetector
from helpers import ASTRONAUT


@pytest.mark.parametrize("is_full_range", [False, True])
def test_baseline_anchors_are_in_photo_pixels(is_full_range):
    pytest.importorskip("mediapipe")
    photo = np.ascontiguousarray(ASTRONAUT[:300])
    (face,) = MediaPipeFaceDetector(is_full_range).find_faces(photo)
    assert np.abs(face.anchors - hairnet.detect_faces(photo)[0].anchors).max() < 8
