"""Images as responses, and their entries in the OpenAPI schema."""

import base64
from typing import Any

from fastapi import Response
from PIL import Image

from hairnet.imaging.image_io import ImageArray, encode_image
from hairnet.imaging.masks import Mask, encode_mask

IMAGE_TYPES = ("image/png", "image/jpeg")


def describe_media(*media_types: str) -> dict[int | str, dict[str, Any]]:
    """Return the `responses` of an endpoint that answers with one of `media_types`."""
    return {200: {"content": {media_type: {} for media_type in media_types}}}


def make_image_response(image: Image.Image | ImageArray, image_format: str) -> Response:
    """Return `image` as `png` or `jpeg`, with no metadata."""
    return Response(encode_image(image, f".{image_format}"), media_type=f"image/{image_format}")


def make_mask_response(mask: Mask) -> Response:
    """Return an H×W bool mask as a PNG of 0 and 255."""
    return Response(encode_mask(mask), media_type="image/png")


def encode_data_url(image: ImageArray | Mask) -> str:
    """Return a `data:` URL for JSON: a PNG of a bool mask, or else a JPEG."""
    if image.dtype == bool:
        image_format, content = "png", encode_mask(image.view(bool))
    else:
        image_format, content = "jpeg", encode_image(image.view("uint8"), ".jpeg")
    return f"data:image/{image_format};base64,{base64.b64encode(content).decode()}"
