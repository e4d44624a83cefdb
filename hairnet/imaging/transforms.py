"""Resizing and warping. Points are (x, y), and pixel centres are whole numbers."""

from itertools import product
from typing import TypeAlias, cast

import cv2
import numpy as np
from numpy.typing import NDArray

Points: TypeAlias = NDArray[np.floating]
Transform: TypeAlias = NDArray[np.floating]  # 3×3, acting on columns (x, y, 1)
Size: TypeAlias = tuple[int, int]  # width, height
Box: TypeAlias = tuple[float, float, float, float]  # left, top, right, bottom


def get_image_size(image: np.ndarray) -> Size:
    """Return an image's width and height."""
    return image.shape[1], image.shape[0]


def resize_image(image: np.ndarray, size: Size) -> np.ndarray:
    """Resize in a time that depends on `size` alone, averaging 16 pixels when shrinking far.

    This is the segmenter's preprocessing, in training and inference alike.
    """
    double = 2 * size[0], 2 * size[1]
    if image.shape[1] > double[0] or image.shape[0] > double[1]:
        image = cv2.resize(image, double)
    return cv2.resize(image, size)


def limit_image_size(image: np.ndarray, side: int) -> np.ndarray:
    """Shrink an image until its longer side is at most `side`."""
    scale = side / max(image.shape[:2])
    if scale >= 1:
        return image
    width, height = (max(1, round(length * scale)) for length in get_image_size(image))
    return resize_image(image, (width, height))


def make_scale_matrix(source: Size, target: Size) -> Transform:
    """Return the map from an image's points to those of the same image resized."""
    x, y = target[0] / source[0], target[1] / source[1]
    return np.array([[x, 0, (x - 1) / 2], [0, y, (y - 1) / 2], [0, 0, 1]])


def make_translation_matrix(x: float, y: float) -> Transform:
    """Return the map that adds (x, y)."""
    return np.array([[1, 0, x], [0, 1, y], [0, 0, 1]], float)


def make_rotation_matrix(degrees: float) -> Transform:
    """Return the rotation about the origin, clockwise on the screen."""
    cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    return np.array([[cos, -sin, 0], [sin, cos, 0], [0, 0, 1]])


def compute_vector_angle(vector: Points) -> float:
    """Return the degrees that turn the x axis to this vector."""
    return float(np.degrees(np.arctan2(vector[1], vector[0])))


def make_square_crop(centre: Points, side: float, degrees: float = 0) -> Transform:
    """Return the map to a square from the unit square that is centred on the origin."""
    return np.asarray(
        make_translation_matrix(*centre) @ make_rotation_matrix(degrees) @ np.diag([side, side, 1])
    )


def make_full_image_crop(size: Size) -> Transform:
    """Return the map from the unit square that is centred on the origin to a whole picture."""
    return make_scale_matrix((1, 1), size)


def compute_tile_centres(size: Size, side: float, overlap: float) -> list[Points]:
    """Return the middles of squares that cover a picture, and share `overlap` of a side or more."""
    axes = []
    for length in size:
        spare = max(0, length - side)
        count = 1 + int(np.ceil(spare / (side * (1 - overlap))))
        axes.append((length - 1) / 2 + np.linspace(-spare / 2, spare / 2, count))
    return [np.array(centre) for centre in product(*axes)]


def estimate_similarity_transform(source: Points, target: Points) -> Transform:
    """Return the least-squares rotation, scale and shift from N×2 `source` to `target`."""
    start, end = source @ [1, 1j], target @ [1, 1j]
    centred = start - start.mean()
    turn = np.vdot(centred, end) / np.vdot(centred, centred)
    shift = end.mean() - turn * start.mean()
    rows = [[turn.real, -turn.imag, shift.real], [turn.imag, turn.real, shift.imag], [0, 0, 1]]
    return np.array(rows)


def transform_points(transform: Transform, points: Points) -> Points:
    """Map N×2 points."""
    return points @ transform[:2, :2].T + transform[:2, 2]


def make_coordinate_grid(transform: Transform, size: Size) -> NDArray[np.float32]:
    """Return H×W×2: where the map takes each pixel of a picture of `size`."""
    x, y = np.arange(size[0], dtype=np.float32), np.arange(size[1], dtype=np.float32)[:, None]
    rows = transform[:2].astype(np.float32)
    return np.asarray(cv2.merge([a * x + (b * y + c) for a, b, c in rows]), np.float32)


def get_box_corners(box: Box) -> Points:
    """Return a box's four corners."""
    return np.array([[x, y] for x in box[::2] for y in box[1::2]], float)


def get_roi_slices(transform: Transform, box: Box, size: Size) -> tuple[slice, slice]:
    """Return the rows and columns of an image of `size` that hold all of the mapped box."""
    points = transform_points(transform, get_box_corners(box))
    low = np.clip(np.floor(points.min(0)), 0, np.array(size) - 1).astype(int)
    high = np.clip(np.ceil(points.max(0)) + 1, low + 1, size).astype(int)
    return slice(low[1], high[1]), slice(low[0], high[0])


def crop_and_resize(
    image: np.ndarray, transform: Transform, box: Box, side: int
) -> tuple[np.ndarray, Transform]:
    """Return the part that holds the mapped box, at most `side` long, and the map to it."""
    rows, columns = area = get_roi_slices(transform, box, get_image_size(image))
    part = limit_image_size(image[area], side)
    return part, make_scale_matrix(
        get_image_size(image[area]), get_image_size(part)
    ) @ make_translation_matrix(-columns.start, -rows.start)


def get_transform_scale(transform: Transform) -> float:
    """Return the factor by which the map changes lengths, on average."""
    return float(np.sqrt(abs(np.linalg.det(transform[:2, :2]))))


def warp_image(
    image: np.ndarray,
    view: Transform,
    size: Size,
    border: int = cv2.BORDER_CONSTANT,
    fill: tuple[int, ...] = (0,),
) -> np.ndarray:
    """Return the picture of `size` whose point p shows the image's point `view` @ p.

    A view that shrinks far is drawn at twice its size first, so that it does not alias.
    """
    double = 2 * size[0], 2 * size[1]
    shrinks = get_transform_scale(view) > 2
    matrix = (view @ make_scale_matrix(double, size) if shrinks else view)[:2]
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    drawn = cv2.warpAffine(image, matrix, double if shrinks else size, None, flags, border, fill)
    return cv2.resize(drawn, size) if shrinks else drawn


def extract_crop(
    image: np.ndarray, crop: Transform, size: Size, border: int = cv2.BORDER_CONSTANT
) -> np.ndarray:
    """Return the picture of a crop, which maps the unit square to the image, as `square` does."""
    return warp_image(image, crop @ make_scale_matrix(size, (1, 1)), size, border)


def remap_image(image: np.ndarray, points: np.ndarray) -> np.ndarray:
    """Return the image at each of H×W×2 points. Past its edge, the edge repeats."""
    places, none = np.ascontiguousarray(points, np.float32), cast(np.ndarray, None)
    return cv2.remap(image, places, none, cv2.INTER_LINEAR, None, cv2.BORDER_REPLICATE)
