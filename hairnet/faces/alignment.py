"""The head frame: a 256×256 image in which every face has the same position, scale and roll."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from hairnet.faces.schemes import DEFAULT_SCHEMES
from hairnet.imaging.image_io import ImageArray
from hairnet.imaging.masks import Mask, select_connected_components, to_uint8
from hairnet.imaging.transforms import (
    Box,
    Points,
    Size,
    Transform,
    estimate_similarity_transform,
    get_image_size,
    get_roi_slices,
    make_coordinate_grid,
    make_scale_matrix,
    make_translation_matrix,
    transform_points,
    warp_image,
)

HEAD_FRAME_SIZE: Size = (256, 256)
HEAD_FRAME_ANCHORS = np.array([[106.0, 116.0], [150.0, 116.0], [128.0, 162.0]])  # eye, eye, mouth
_FACE_ELLIPSE = make_translation_matrix(128, 142) @ np.diag(
    [44, 52, 1]
)  # from the unit circle to the face
_FILL_COLOUR = (124, 116, 104)  # ImageNet's mean, which the networks read as zero
_CROWN = np.s_[30:90, 108:148]  # above the forehead
_MIN_CROWN_HAIR = 0.12

_Y, _X = np.mgrid[: HEAD_FRAME_SIZE[1], : HEAD_FRAME_SIZE[0]]
SKULL_MASK: Mask = ((_X - 128) / 58) ** 2 + (
    (_Y - 118) / 72
) ** 2 < 1  # a head's own hair touches it


@dataclass(frozen=True, eq=False)
class Face:
    """A face in a photo's pixels. `anchors` is 3×2: the two eye centres and the mouth's."""

    box: Box
    anchors: Points
    points: Points | None = None  # of `ibug68` or `cat9`, which a label run does not keep

    @property
    def frame(self) -> Transform:
        """The map from the head frame to the photo."""
        return estimate_similarity_transform(HEAD_FRAME_ANCHORS, self.anchors)

    def contains_point(self, point: Points) -> bool:
        """Tell whether a point lies in the box."""
        left, top, right, bottom = self.box
        return bool(left <= point[0] <= right and top <= point[1] <= bottom)

    def apply_transform(self, transform: Transform) -> "Face":
        """Return the face in a resized, shifted or mirrored image."""
        corners = np.sort(transform_points(transform, np.reshape(self.box, (2, 2))), axis=0)
        left, top, right, bottom = corners.ravel().tolist()
        anchors, points = self.anchors, self.points
        if transform[0, 0] < 0:
            anchors = anchors[[1, 0, 2]]
            points = None if points is None else points[list(DEFAULT_SCHEMES["people"].mirrored)]
        points = None if points is None else transform_points(transform, points)
        return Face((left, top, right, bottom), transform_points(transform, anchors), points)


def extract_masked_face(rgb: ImageArray, frame: Transform, size: Size) -> ImageArray:
    """Return the predictor's input: the head frame at `size`, blank outside the face ellipse.

    The photo is blanked before it is resampled, so no pixel outside the ellipse can blend in.
    Nor does the blank: the network would take a soft rim for hair on the forehead.
    """
    rows, columns = area = get_roi_slices(
        frame @ _FACE_ELLIPSE, (-1, -1, 1, 1), get_image_size(rgb)
    )
    to_area = make_translation_matrix(-columns.start, -rows.start) @ frame
    inside = _make_ellipse_mask(np.linalg.inv(to_area), get_image_size(rgb[area]))
    face = cv2.copyTo(cv2.cvtColor(rgb[area], cv2.COLOR_RGB2RGBA), inside.view(np.uint8))
    warped = warp_image(face, to_area @ make_scale_matrix(size, HEAD_FRAME_SIZE), size)
    is_visible = _make_ellipse_mask(make_scale_matrix(size, HEAD_FRAME_SIZE), size) & (
        warped[..., 3] > 32
    )
    unpremultiplied = cv2.cvtColor(cv2.cvtColor(warped, cv2.COLOR_mRGBA2RGBA), cv2.COLOR_RGBA2RGB)
    return np.asarray(
        cv2.copyTo(
            unpremultiplied, is_visible.view(np.uint8), np.full_like(unpremultiplied, _FILL_COLOUR)
        ),
        np.uint8,
    )


def _make_ellipse_mask(to_frame: Transform, size: Size) -> Mask:
    u, v = cv2.split(make_coordinate_grid(np.linalg.inv(_FACE_ELLIPSE) @ to_frame, size))
    return np.asarray(u * u + v * v < 1)


def has_crown_hair(hair: Mask) -> bool:
    """Tell from a head's hair, in the head frame, that it is neither bald nor under a hat."""
    return bool(hair[_CROWN].mean() >= _MIN_CROWN_HAIR)


def align_hair_mask(hair: Mask, face: Face, bystanders: Sequence[Box] = ()) -> tuple[Mask, Mask]:
    """Return this head's own hair in the head frame, and the part that the photo covers."""
    warped = warp_image(to_uint8(hair), face.frame, HEAD_FRAME_SIZE, cv2.BORDER_REPLICATE) > 127
    valid_mask = warp_image(np.full(hair.shape, 255, np.uint8), face.frame, HEAD_FRAME_SIZE) > 250
    return select_face_hair(warped & valid_mask, np.eye(3), face, bystanders), valid_mask


def select_face_hair(
    hair: Mask, to_frame: Transform, face: Face, bystanders: Sequence[Box]
) -> Mask:
    """Leave out hair that is nearer to a bystander's face, or does not reach this skull.

    `to_frame` maps the mask to the head frame.
    """
    from_photo = np.linalg.inv(face.frame @ to_frame)
    rows, columns = np.ogrid[: hair.shape[0], : hair.shape[1]]

    def compute_distance(box: Box) -> np.ndarray:
        """Return each pixel's distance from the forehead in `box`, in heights of `box`."""
        left, top, right, bottom = box
        ((x, y),) = transform_points(
            from_photo, np.array([[(left + right) / 2, 0.7 * top + 0.3 * bottom]])
        )
        return np.asarray(np.hypot(columns - x, rows - y) / (bottom - top))

    for box in bystanders:
        hair = hair & (compute_distance(face.box) <= compute_distance(box))
    return select_connected_components(
        hair, warp_image(to_uint8(SKULL_MASK), to_frame, get_image_size(hair)) > 127
    )
