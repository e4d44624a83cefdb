"""The keypoints of many photos, with the input and output files of the Kaggle competition."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree import ElementTree

import numpy as np

from hairnet.core.concurrency import map_in_threads
from hairnet.core.errors import DataError, NoFaceError, PhotoError
from hairnet.faces.detector import find_faces
from hairnet.faces.keypoints import estimate_fallback_crop, locate_keypoints, select_face_crop
from hairnet.faces.schemes import KeypointScheme, get_scheme, make_face_crop
from hairnet.imaging.image_io import ImageArray, iter_photo_paths, read_photo
from hairnet.imaging.transforms import (
    Box,
    Points,
    Transform,
    get_image_size,
    get_roi_slices,
    make_translation_matrix,
)
from hairnet.models.model_set import ModelSet

_SEARCH_SCALE = 2.2  # the side of the region searched for a listed face, in sides of its box
_FALLBACK_SCALE = 1.6  # the same for a direct fit, which takes the face to fill 80% of it
_MAX_CENTRE_DISTANCE = 0.4  # between a listed box and the detected face, in sides of the box


class KeypointRequest(NamedTuple):
    """A photo, and the box of the face in it if an XML file gives one."""

    photo: Path
    box: Box | None = None


class KeypointResult(NamedTuple):
    """The outcome of one `KeypointRequest`.

    Attributes:
        photo: The photo's path.
        points: N×2 (x, y) in the upright photo's pixels, or None. With an `error`, a guess.
        error: Why no face was measured, or None.
    """

    photo: Path
    points: Points | None
    error: PhotoError | NoFaceError | None = None

    def format_json_row(self, scheme: str) -> dict[str, Any]:
        """Return the result as JSON data. A guess is left out."""
        points = None if self.error or self.points is None else self.points.round(2).tolist()
        return {"photo": str(self.photo), "scheme": scheme, "points": points}


def collect_keypoint_requests(inputs: Iterable[Path]) -> list[KeypointRequest]:
    """Expand photos, directories and XML files. In a directory, 2.jpg comes before 10.jpg."""
    requests = []
    for path in inputs:
        if path.is_dir():
            names = sorted(iter_photo_paths(path), key=_make_natural_sort_key)
            if not names:
                raise PhotoError(f"{path} has no photos")
            requests += [KeypointRequest(path / name) for name in names]
        elif path.suffix.lower() == ".xml":
            requests += read_dlib_xml(path)
        else:
            requests.append(KeypointRequest(path))
    return requests


def read_dlib_xml(path: Path) -> list[KeypointRequest]:
    """Return a request for each box of a dlib image list, in the file's order.

    The Kaggle competition's `labels_ibug_300W_test_parsed.xml` is such a list. Its photos' paths
    are relative to it. An image with no box stands for its largest face.
    """
    try:
        images = list(ElementTree.parse(path).iter("image"))
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        raise DataError(f"{path} is not valid XML: {error}") from None
    if not images:
        raise DataError(f"{path} lists no photos: it has no <image> element")
    requests = []
    for number, image in enumerate(images, 1):
        try:
            photo = path.parent / image.attrib["file"].replace("\\", "/")
            boxes = [_parse_box(element.attrib) for element in image.iter("box")]
        except (KeyError, ValueError):
            raise DataError(
                f"{path}: <image> {number} needs a file, and each <box> a left, a top and a"
                " positive width and height"
            ) from None
        requests += [KeypointRequest(photo, box) for box in boxes] or [KeypointRequest(photo)]
    return requests


def locate_batch_keypoints(
    requests: list[KeypointRequest], scheme_name: str, face_index: int, models: ModelSet
) -> Iterator[KeypointResult]:
    """Yield the result of each request in order, using every core.

    Args:
        requests: The photos, with the boxes of their faces where those are known.
        scheme_name: The keypoint scheme.
        face_index: Which face of a photo with no box. Only face 0 is guessed if it is not found.
        models: The networks.
    """
    scheme = get_scheme(scheme_name)
    network = models.get_keypoint_network(scheme.species)
    if face_index and any(request.box for request in requests):
        raise DataError(f"the XML file's boxes select the faces, so --face {face_index} cannot")

    def process_request(request: KeypointRequest) -> KeypointResult:
        photo, box = request
        face_error = None
        try:
            rgb = read_photo(photo)
            if box:
                crop = _select_box_crop(models, scheme, rgb, box, str(photo))
            else:
                crop = select_face_crop(models, scheme, rgb, face_index, str(photo))
        except PhotoError as error:
            return KeypointResult(photo, None, error.with_traceback(None))
        except NoFaceError as error:
            face_error = error.with_traceback(None)  # the traceback would keep the photo in memory
            if face_index:
                return KeypointResult(photo, None, face_error)
            crop = estimate_fallback_crop(rgb, models, scheme)
        return KeypointResult(photo, locate_keypoints(network, scheme, rgb, crop), face_error)

    return map_in_threads(process_request, requests)


def format_kaggle_csv(results: Iterable[KeypointResult]) -> str:
    """Return a row for each x and y. A result with no points leaves a gap in the Ids."""
    rows = ["Id,Predicted"]
    for index, result in enumerate(results):
        if result.points is not None:
            values = enumerate(result.points.ravel(), index * result.points.size)
            rows += [f"{row_id},{value:.3f}" for row_id, value in values]
    return "\n".join(rows) + "\n"


def _make_natural_sort_key(name: str) -> tuple[str, str]:
    return re.sub(r"\d+", lambda match: match[0].zfill(40), name), name


def _parse_box(attributes: dict[str, str]) -> Box:
    left, top, width, height = (float(attributes[k]) for k in ("left", "top", "width", "height"))
    if not (np.isfinite([left, top, width, height]).all() and width > 0 and height > 0):
        raise ValueError
    return left, top, left + width, top + height


def _select_box_crop(
    models: ModelSet, scheme: KeypointScheme, rgb: ImageArray, box: Box, photo_name: str
) -> Transform:
    """Return the crop of the detected face at `box`, or else of a fit to what the box holds."""
    corners = np.reshape(box, (2, 2))
    centre = corners.mean(0)
    side = np.ptp(corners, axis=0).max()
    if (corners[1] <= 0).any() or (corners[0] >= get_image_size(rgb)).any():
        raise PhotoError(f"{photo_name}: the face box {box} lies outside the photo")

    def extract_region(scale: float) -> tuple[ImageArray, Transform]:
        window = tuple(np.r_[centre - scale * side / 2, centre + scale * side / 2])
        rows, columns = get_roi_slices(np.eye(3), window, get_image_size(rgb))
        to_photo = make_translation_matrix(columns.start, rows.start)
        return np.ascontiguousarray(rgb[rows, columns]), to_photo

    region, to_photo = extract_region(_SEARCH_SCALE)
    for face in find_faces(region, models, species=scheme.species):
        crop = to_photo @ make_face_crop(face.anchors, scheme.species)
        if np.linalg.norm(crop[:2, 2] - centre) < _MAX_CENTRE_DISTANCE * side:
            return crop
    region, to_photo = extract_region(_FALLBACK_SCALE)
    return to_photo @ estimate_fallback_crop(region, models, scheme)
