"""Showing look-alikes beside the face that they resemble."""

import numpy as np
from PIL import Image

from hairnet.core.concurrency import map_in_threads
from hairnet.core.errors import HairnetError
from hairnet.core.text import decode_file_name
from hairnet.editing.try_on.head import Head
from hairnet.editing.try_on.pipeline import TryOnPipeline
from hairnet.editing.try_on.targets import make_reference_target
from hairnet.faces.alignment import Face
from hairnet.faces.schemes import make_face_crop
from hairnet.gallery.search import Match
from hairnet.imaging.image_io import ImageArray, read_photo
from hairnet.imaging.transforms import (
    Points,
    Transform,
    crop_and_resize,
    extract_crop,
    make_square_crop,
    transform_points,
)
from hairnet.models.config import Species
from hairnet.models.model_set import ModelSet
from hairnet.segmentation.analysis import analyse_photo
from hairnet.visualisation.overlays import make_image_grid

PORTRAIT_SIZE = 256
_PORTRAIT_CROPS = {
    "people": make_square_crop(np.array([0, -0.12]), 1.65),
    "cats": make_square_crop(np.array([0, 0.1]), 1.15),
}
_MATCHES_PER_ROW = 5
_CONTEXT_BOX = (-0.9, -0.7, 0.9, 1.3)  # the region that try-on needs, in portrait sizes


def crop_portrait(rgb: ImageArray, anchors: Points, species: Species) -> ImageArray:
    """Return an upright 256×256×3 crop of the head whose 3×2 `anchors` lie in the H×W×3 `rgb`."""
    return extract_crop(rgb, _make_portrait_crop(anchors, species), (PORTRAIT_SIZE, PORTRAIT_SIZE))


def render_matches(
    rgb: ImageArray, face: Face, species: Species, matches: list[Match], models: ModelSet
) -> Image.Image:
    """Return the face beside its matches. Under each person, it wears their hair."""
    query_portrait = crop_portrait(rgb, face.anchors, species)
    shows_people = species == "people" and all(match.kind == "people" for match in matches)
    query_head = _analyse_head(rgb, face.anchors, models) if shows_people else None

    def render_column(match: Match) -> list[tuple[ImageArray, str]]:
        match_rgb = read_photo(match)
        caption = f"{match.distance:.2f}  {decode_file_name(match.path.name)}"
        tiles = [(crop_portrait(match_rgb, match.anchors, match.kind), caption)]
        if query_head:
            reference = _analyse_head(match_rgb, match.anchors, models)
            tiles.append(_render_transfer(query_head, reference, models))
        return tiles

    columns = list(map_in_threads(render_column, matches))
    width = min(len(matches), _MATCHES_PER_ROW)
    blank = np.full_like(query_portrait, 255), ""
    tiles: list[tuple[ImageArray, str]] = []
    for start in range(0, len(columns), _MATCHES_PER_ROW):
        for row_index, row in enumerate(
            zip(*columns[start : start + _MATCHES_PER_ROW], strict=True)
        ):
            first = blank if row_index else (query_portrait, "resemblance, not identification")
            tiles += [first, *row, *[blank] * (width - len(row))]
    return make_image_grid(tiles, width + 1, PORTRAIT_SIZE)


def _analyse_head(rgb: ImageArray, anchors: Points, models: ModelSet) -> Head | None:
    """Return the head with these `anchors`, in a crop that is large enough for a portrait."""
    crop, photo_to_crop = crop_and_resize(
        rgb, _make_portrait_crop(anchors, "people"), _CONTEXT_BOX, 2 * PORTRAIT_SIZE
    )
    analysis = analyse_photo(np.ascontiguousarray(crop), models)
    centre = transform_points(photo_to_crop, anchors).mean(0)
    indices = (index for index, face in enumerate(analysis.faces) if face.contains_point(centre))
    return next((Head(analysis, index) for index in indices), None)


def _render_transfer(
    head: Head, reference: Head | None, models: ModelSet
) -> tuple[ImageArray, str]:
    """Return the portrait of `head` with the hair of `reference`, and its caption."""
    blank = np.full((PORTRAIT_SIZE, PORTRAIT_SIZE, 3), 255, np.uint8)
    if reference is None or not reference.has_hair:
        return blank, "no hair in view"
    try:
        target = make_reference_target(head, reference, None)
    except HairnetError:
        return blank, "the poses differ too much"
    rgb = TryOnPipeline(head, models).render_target(target, reference)
    return crop_portrait(rgb, head.face.anchors, "people"), "with that hair"


def _make_portrait_crop(anchors: Points, species: Species) -> Transform:
    return make_face_crop(anchors, species) @ _PORTRAIT_CROPS[species]
