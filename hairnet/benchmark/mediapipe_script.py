"""The script that `hairnet label` is timed against: MediaPipe in two processes.

Run as `python -m hairnet.benchmark.mediapipe_script DIRECTORY OUTPUT MODEL faces|no-faces`.
"""

import sys
from multiprocessing import Pool
from pathlib import Path

import cv2
import mediapipe

from hairnet.evaluation.mediapipe_hair import MediaPipeHair


def _label_photos(paths: list[Path], output: Path, model: Path, faces: bool) -> None:
    cv2.setNumThreads(1)
    segmenter = MediaPipeHair(model)
    mesh = mediapipe.solutions.face_mesh.FaceMesh(static_image_mode=True) if faces else None
    for path in paths:
        rgb = cv2.imread(str(path), cv2.IMREAD_COLOR_RGB)
        assert rgb is not None
        cv2.imwrite(str(output / f"{path.name}.png"), segmenter(rgb).view("u1") * 255)
        if mesh:
            mesh.process(rgb)


def main(directory: str, output: str, model: str, faces: str) -> None:
    """Read each JPEG, segment it and write a PNG."""
    paths = sorted(Path(directory).rglob("*.jpg"))
    Path(output).mkdir()
    halves = [(paths[half::2], Path(output), Path(model), faces == "faces") for half in (0, 1)]
    with Pool(2) as pool:
        pool.starmap(_label_photos, halves)


if __name__ == "__main__":
    main(*sys.argv[1:])
