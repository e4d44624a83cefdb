"""Locating the heads in a hair mask, whether or not their faces are visible."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from hairnet.faces.alignment import HEAD_FRAME_ANCHORS, Face
from hairnet.faces.detector import detect_face_proposals
from hairnet.faces.schemes import CROP_ANCHORS
from hairnet.imaging.image_io import ImageArray
from hairnet.imaging.masks import FloatArray, Mask
from hairnet.imaging.transforms import (
    Points,
    Transform,
    get_transform_scale,
    make_square_crop,
    make_translation_matrix,
    transform_points,
)
from hairnet.models.backends import Network

_SKULL_CENTRE, _SKULL_RADIUS = np.array([128, 108]), 64  # in the head frame, with short hair
_JAW_ENDS = [0, 16]  # of `ibug68`
# In skull coordinates: the centre, and points from the crown up to the top of very tall hair.
_CENTRE = np.zeros((1, 2))
_CROWN = np.array([[0, -0.7], [0, -1.2], [0, -1.7], [0, -2.2]])


@dataclass(frozen=True)
class FacelessHeadConfig:
    """When a thick part of a mask is a head of its own. Lengths are in radii of a known skull.

    Attributes:
        hair_length: How far below its skull's centre a head's hair may hang.
        hair_distance: Hair within this distance of that line belongs to the known head.
        fragment_distance: The same for hair that is thinner than `min_radius`. It doubles for
            hair of half that thickness.
        min_radius: The least inscribed radius of a head that is near or joined to a known one.
        neck_ratio: Hair belongs to a known head if a disc of this fraction of its own radius can
            move within the mask to that head's crown.
        face_neck_ratio: The same for a head with a face, around which hair forms a thin arch.
        crown_radius: The radius of the crown.
        max_drop: Near hair that is joined to a head, and lower than this, hangs from that head.
        min_radius_fraction: A head's least radius, as a fraction of its component's shorter side.
        neighbourhood_size: The side of the window around a face that is searched for occluded ones.
        min_neighbour_distance: The least distance of an occluded face's skull from any other.
        max_neighbour_drop: A lower proposal is more often a hand or a collar than a face.
    """

    hair_length: float = 4.5
    hair_distance: float = 1.5
    fragment_distance: float = 2.4
    min_radius: float = 0.45
    neck_ratio: float = 0.75
    face_neck_ratio: float = 0.45
    crown_radius: float = 0.5
    max_drop: float = 0.5
    min_radius_fraction: float = 0.4
    neighbourhood_size: float = 7.0
    min_neighbour_distance: float = 1.2
    max_neighbour_drop: float = 1.0


def estimate_skull(face: Face) -> Transform:
    """Return the map to the photo from skull coordinates.

    Their origin is the skull's centre, their unit is its radius, and y points to the chin.
    """
    to_frame = np.linalg.inv(face.frame)
    anchors = transform_points(to_frame, face.anchors)
    # Yaw shortens the eye distance but not the face's height, and moves the skull behind the face.
    height, frontal_height = (p[2, 1] - p[:2, 1].mean() for p in (anchors, HEAD_FRAME_ANCHORS))
    centre = _SKULL_CENTRE.astype(float)
    if face.points is not None:
        centre[0] = transform_points(to_frame, face.points[_JAW_ENDS])[:, 0].mean()
    return face.frame @ make_square_crop(centre, _SKULL_RADIUS * max(1, height / frontal_height))


def locate_occluded_heads(
    rgb: ImageArray,
    hair: Mask,
    faces: Sequence[Face],
    detector: Network,
    config: FacelessHeadConfig,
) -> list[Transform]:
    """Return the skulls of neighbours whose faces are too occluded or cropped to be verified.

    Args:
        rgb: The photo, H×W×3 uint8.
        hair: H×W bool, true on hair.
        faces: The verified faces. The detector runs once around each.
        detector: A network whose task is `finder`.
        config: The limits of a neighbour's position and size.

    Returns:
        For each such head, the map from its skull coordinates to the photo.
    """
    skulls = [estimate_skull(face) for face in faces]
    min_logit = detector.config.face_thresholds.whole_photo
    for skull in skulls[: len(faces)]:
        window = skull @ make_square_crop(np.array([0, 0.5]), config.neighbourhood_size)
        for crop, _ in detect_face_proposals(detector, rgb, window, "people", min_logit):
            anchors = transform_points(crop, CROP_ANCHORS["people"])
            candidate = estimate_skull(Face((0, 0, 0, 0), anchors))
            relative = np.linalg.inv(skull) @ candidate
            x, y = np.clip(crop[:2, 2], 0, np.array(hair.shape[::-1]) - 1).astype(int)
            positions = np.linalg.inv(skulls)[:, :2] @ candidate[:, 2]
            if (
                not hair[y, x]
                and relative[1, 2] < config.max_neighbour_drop
                and get_transform_scale(relative) > config.min_radius
                and np.linalg.norm(positions, axis=1).min() > config.min_neighbour_distance
            ):
                skulls.append(candidate)
    return skulls[len(faces) :]


def compute_skull_distance(points: Points, hair_length: float) -> FloatArray:
    """Return the distance of ...×2 skull coordinates from the line (0, 0) to (0, `hair_length`)."""
    x, y = points[..., 0], points[..., 1]
    return np.asarray(np.hypot(x, y - np.clip(y, 0, hair_length)), np.float32)


def locate_faceless_heads(
    hair: Mask, skulls: Sequence[Transform], config: FacelessHeadConfig
) -> list[Transform]:
    """Return the heads that explain the hair which `skulls` do not.

    Candidates are the peaks of the mask's distance transform, the thickest first.

    Args:
        hair: h×w bool, true on hair.
        skulls: For each face, the map from its skull coordinates to the pixels of `hair`.
        config: The limits of one head's hair.

    Returns:
        For each new head, the map from its skull coordinates to the pixels of `hair`.
    """
    _, components, stats, _ = cv2.connectedComponentsWithStats(hair.view(np.uint8))
    radii = cv2.distanceTransform(hair.view(np.uint8), cv2.DIST_L2, 5).clip(0, max(hair.shape))
    peaks = np.argwhere(hair & (radii == cv2.dilate(radii, np.ones((9, 9), np.uint8))))
    peaks = peaks[np.argsort(-radii[tuple(peaks.T)], kind="stable")]
    to_skulls = np.linalg.inv(np.reshape(skulls, (-1, 3, 3)))
    is_visited = np.zeros(hair.shape, bool)
    for y, x in peaks.tolist():
        if is_visited[y, x]:
            continue
        radius = float(radii[y, x])
        positions = to_skulls[:, :2] @ (x, y, 1)
        distances = compute_skull_distance(positions, config.hair_length)
        if np.any(distances < config.hair_distance):
            continue
        left, top, width, height, _ = stats[components[y, x]].tolist()
        area = np.s_[top : top + height, left : left + width]
        component = components[area] == components[y, x]
        to_area = to_skulls @ make_translation_matrix(left, top)
        is_joined = _compute_min_distances(component, to_area, _CENTRE) < 1
        has_face = is_joined[: len(skulls)].any()
        neck_radius = radius * (config.face_neck_ratio if has_face else config.neck_ratio)
        core = _flood_fill(component & (radii[area] > neck_radius), (x - left, y - top))
        scales = np.hypot(*to_skulls[:, :2, 0].T)
        if not is_joined.any():
            radius = max(radius, config.min_radius_fraction * min(width, height))
        is_thin = radius * scales < config.min_radius
        crown_distances = _compute_min_distances(core, to_area, _CROWN) - neck_radius * scales
        is_visited[area] |= core & (radii[area] > 0.8 * radii[y, x])
        is_near = distances < config.fragment_distance
        is_explained = (
            (is_thin & (is_joined | is_near))
            | (is_joined & (crown_distances < config.crown_radius))
            | (is_joined & is_near & (positions[:, 1] > config.max_drop))
            | (
                (radius * scales < config.min_radius / 2)
                & (distances < 2 * config.fragment_distance)
            )
        )
        if is_explained.any():
            continue
        skull = make_square_crop(np.array([x, y]), radius)
        to_skulls = np.r_[to_skulls, [np.linalg.inv(skull)]]
    return list(np.linalg.inv(to_skulls[len(skulls) :]))


def _flood_fill(mask: Mask, seed: tuple[int, int]) -> Mask:
    """Return the connected component of `mask` that contains `seed`, which is (x, y)."""
    labels = cv2.connectedComponents(mask.view(np.uint8))[1]
    return np.asarray(labels == labels[seed[::-1]])


def _compute_min_distances(mask: Mask, to_skulls: Transform, targets: Points) -> FloatArray:
    """Return how near `mask` comes to M×2 `targets`, after each of N×3×3 `to_skulls`."""
    points = np.argwhere(mask)[:, ::-1]
    points = points[:: len(points) // 1000 + 1]
    offsets = to_skulls[:, :2, :2] @ points.T + to_skulls[:, :2, 2:] - targets[:, None, :, None]
    return np.asarray(np.linalg.norm(offsets, axis=2).min((0, 2)), np.float32)
