"""MediaPipe's BlazeFace and FaceMesh: the teacher that pseudo-labels the detector's data.

OpenVINO runs the models that MediaPipe's package bundles, since threads can share it.
"""

from importlib.metadata import distribution
from pathlib import Path

import cv2
import numpy as np

from hairnet.core.errors import require_extra
from hairnet.faces.alignment import Face
from hairnet.faces.search import MultiScaleFaceSearch, Proposal, make_clipped_face
from hairnet.imaging.image_io import ImageArray
from hairnet.imaging.transforms import (
    Points,
    Transform,
    compute_vector_angle,
    extract_crop,
    make_rotation_matrix,
    make_scale_matrix,
    make_square_crop,
    transform_points,
)
from hairnet.models.openvino_backend import CompiledModel

_MESH_SIZE = (192, 192)
_ANCHOR_POINTS = [[33, 133], [362, 263], [61, 291]]  # the corners of each eye, and of the mouth
_MARGIN = 1.5  # FaceMesh's crop, in sizes of the face
_MESH_LOGIT = 8.0  # faces score 10 to 35; cats, and faces fitted upside down, mostly under 6
_UPRIGHT_LOGIT = 14.0


class _BlazeFace:
    """One BlazeFace model. `grids` holds each layer's grid size and its anchors per cell."""

    def __init__(
        self, name: str, input_size: int, grids: list[tuple[int, int]], threads: int
    ) -> None:
        self._graph = _load_mediapipe_model(f"face_detection/face_detection_{name}", threads)
        self._size = input_size, input_size
        self._centres = np.concatenate(
            [
                (np.mgrid[:cells, :cells].T.reshape(-1, 2).repeat(boxes, 0) + 0.5)
                * input_size
                / cells
                for cells, boxes in grids
            ]
        )

    def propose_faces(self, rgb: ImageArray, window: Transform, min_logit: float) -> list[Proposal]:
        pixels = extract_crop(rgb, window, self._size)
        offsets, logits = self._graph.infer_outputs(pixels[None] * np.float32(2 / 255) - 1)
        candidate_indices = np.flatnonzero(logits > min_logit)
        offsets, centres = offsets[0, candidate_indices], self._centres[candidate_indices] - 0.5
        boxes = np.c_[centres + offsets[:, :2] - offsets[:, 2:4] / 2, offsets[:, 2:4]]
        kept_indices = cv2.dnn.NMSBoxes(
            boxes.tolist(), logits.ravel()[candidate_indices].tolist(), 0, 0.3
        )
        proposals = []
        for index in kept_indices:
            centre, size, eye, other_eye = offsets[index, :8].reshape(4, 2)
            crop = make_square_crop(
                centres[index] + centre, size.max() * _MARGIN, compute_vector_angle(other_eye - eye)
            )
            proposals.append(
                Proposal(
                    window @ make_scale_matrix(self._size, (1, 1)) @ crop,
                    logits.flat[candidate_indices[index]],
                )
            )
        return proposals


class MediaPipeFaces(MultiScaleFaceSearch):
    """Hairnet's search around MediaPipe's weights. Its faces have anchors but no points."""

    def __init__(self, threads: int = 0) -> None:
        require_extra("mediapipe", "mediapipe", "MediaPipe's face models")
        self._short_range = _BlazeFace("short_range", 128, [(16, 2), (8, 6)], threads)
        self._full_range = _BlazeFace("full_range_sparse", 192, [(48, 1)], threads)
        self._mesh = _load_mediapipe_model("face_landmark/face_landmark", threads)

    def propose_faces(
        self, rgb: ImageArray, window: Transform, is_whole_photo: bool
    ) -> list[Proposal]:
        detectors = (self._full_range, self._short_range)[: 1 + is_whole_photo]
        return [
            proposal
            for detector in detectors
            for proposal in detector.propose_faces(rgb, window, 0 if is_whole_photo else 1)
        ]

    def verify_proposal(self, rgb: ImageArray, proposal: Proposal) -> Face | None:
        logit, mesh = self._fit_mesh(rgb, proposal.crop)
        if 0 < logit < _UPRIGHT_LOGIT:  # the detectors take a sideways face for a poor upright one
            rotated_fits = (
                self._fit_mesh(rgb, proposal.crop @ make_rotation_matrix(degrees))
                for degrees in (90, 180, 270)
            )
            logit, mesh = max((logit, mesh), *rotated_fits, key=lambda fit: fit[0])
        if logit < _MESH_LOGIT:
            return None
        return make_clipped_face(rgb, mesh, mesh[_ANCHOR_POINTS].mean(1), None)

    def _fit_mesh(self, rgb: ImageArray, crop: Transform) -> tuple[float, Points]:
        """Run FaceMesh, then again on the crop that its own points give, which is more stable."""
        for _ in range(2):
            pixels = extract_crop(rgb, crop, _MESH_SIZE, cv2.BORDER_REPLICATE)
            landmarks, logit = self._mesh.infer_outputs(pixels[None] * np.float32(1 / 255))
            mesh = transform_points(
                crop @ make_scale_matrix(_MESH_SIZE, (1, 1)), landmarks.reshape(-1, 3)[:, :2] - 0.5
            )
            eye, other_eye, _ = mesh[_ANCHOR_POINTS].mean(1)
            low, high = mesh.min(0), mesh.max(0)
            crop = make_square_crop(
                (low + high) / 2,
                (high - low).max() * _MARGIN,
                compute_vector_angle(other_eye - eye),
            )
        return logit.item(), mesh


def _load_mediapipe_model(name: str, threads: int) -> CompiledModel:
    path = distribution("mediapipe").locate_file(f"mediapipe/modules/{name}.tflite")
    return CompiledModel(Path(str(path)), threads)
