"""The endpoints for faces and keypoints."""

from typing import Literal

from fastapi import Response
from pydantic import BaseModel

import hairnet
from hairnet.imaging.transforms import Box, get_image_size
from hairnet.models.config import SchemeName
from hairnet.segmentation.analysis import analyse_photo
from hairnet.web.config import ConfigDependency
from hairnet.web.forms import FaceIndex, FormBody, ImageFormat, PhotoForm, create_router
from hairnet.web.responses import IMAGE_TYPES, describe_media, make_image_response
from hairnet.web.work_queue import photo_queue

router = create_router("Faces")


class KeypointsForm(PhotoForm):
    """The arguments of `hairnet.keypoints`."""

    scheme: SchemeName = "ibug68"
    face: FaceIndex = 0
    output: Literal["points", "picture"] = "points"
    image_format: ImageFormat


class FacesBody(BaseModel):
    """The upright photo's size, and each face's left, top, right and bottom, the largest first."""

    width: int
    height: int
    faces: list[Box]


class KeypointsBody(BaseModel):
    """Each point's x and y, in the upright photo's pixels."""

    scheme: str
    points: list[tuple[float, float]]


@router.post("/faces")
@photo_queue.wrap_endpoint
def detect_faces(form: FormBody[PhotoForm], config: ConfigDependency) -> FacesBody:
    """Every face, in the order that the field `face` counts in."""
    analysis = analyse_photo(form.decode_photo(), config.build_model_set())
    width, height = get_image_size(analysis.rgb)
    return FacesBody(width=width, height=height, faces=[face.box for face in analysis.faces])


@router.post("/keypoints", response_model=KeypointsBody, responses=describe_media(*IMAGE_TYPES))
@photo_queue.wrap_endpoint
def locate_keypoints(
    form: FormBody[KeypointsForm], config: ConfigDependency
) -> KeypointsBody | Response:
    """A face's keypoints, or the photo with them drawn on it."""
    model = config.get_keypoint_model(form.scheme)
    keypoints = hairnet.keypoints(form.decode_photo(), form.scheme, form.face, model)
    if form.output == "picture":
        return make_image_response(keypoints.overlay(), form.image_format)
    return KeypointsBody(scheme=form.scheme, points=keypoints.points.tolist())
