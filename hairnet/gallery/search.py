"""Finding the faces in a gallery whose shapes are closest to one face's."""

import os
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from hairnet.core.errors import HairnetError, NoFaceError
from hairnet.faces.alignment import Face
from hairnet.faces.detector import find_face
from hairnet.gallery.descriptors import compute_descriptors
from hairnet.gallery.store import Gallery, open_gallery
from hairnet.imaging.image_io import ImageArray, PhotoSource, get_photo_name, read_photo
from hairnet.imaging.masks import FloatArray
from hairnet.imaging.transforms import Points
from hairnet.models.config import Species
from hairnet.models.model_set import ModelSet


@dataclass(frozen=True)
class Match:
    """A photo of a gallery. It serves as a path, so `try_on` takes it as a style.

    `distance` runs from 0, the same shape, to 2. It measures resemblance, and identifies nobody.
    """

    path: Path
    distance: float
    kind: Species
    number: int  # its row in the gallery
    anchors: Points = field(repr=False, compare=False)

    def __fspath__(self) -> str:
        return str(self.path)


def lookalikes(
    photo: PhotoSource, gallery: str | os.PathLike[str], count: int = 5, face: int = 0
) -> list[Match]:
    """Return the closest matches in a gallery that `index` made, the closest first.

    A gallery of cats takes a photo of a person or, if it shows none, of a cat.
    """
    opened_gallery = open_gallery(gallery)
    return find_matches(
        opened_gallery,
        *select_query_face(
            read_photo(photo), ModelSet(), face, get_photo_name(photo), opened_gallery.kind
        ),
        count,
    )


def select_query_face(
    rgb: ImageArray, models: ModelSet, face_index: int, name: str, gallery_species: Species
) -> tuple[Face, Species]:
    """Return the face at `face_index` in the H×W×3 `rgb`, and its species.

    A gallery of cats falls back to a cat if no person shows. Errors call the photo `name`.
    """
    try:
        return find_face(rgb, models, face_index, name), "people"
    except NoFaceError as error:
        if gallery_species == "people":
            raise
        try:
            return find_face(rgb, models, face_index, name, "cats"), "cats"
        except NoFaceError:
            raise error from None


def find_matches(gallery: Gallery, face: Face, species: Species, count: int) -> list[Match]:
    """Return the `count` photos closest to `face` of `species`, skipping deleted files."""
    if count < 1:
        raise HairnetError(f"the count must be 1 or more, not {count}")
    assert face.points is not None
    return find_nearest_entries(
        gallery, compute_descriptors(face.points[None], species, gallery.kind)[0], count
    )


def find_nearest_entries(gallery: Gallery, descriptor: FloatArray, count: int) -> list[Match]:
    """Return the `count` nearest neighbours of a unit-length, D-dimensional `descriptor`."""
    costs = -(gallery.features @ descriptor)
    candidate_count = count
    while True:
        rows = np.argpartition(costs, min(candidate_count, len(costs) - 1))[:candidate_count]
        rows = rows[np.lexsort((rows, costs[rows]))]
        matches = [
            Match(
                path,
                float(np.linalg.norm(gallery.features[row] - descriptor)),
                gallery.kind,
                row,
                gallery.anchors[row],
            )
            for row in rows.tolist()
            if (path := gallery.photos / gallery.names[row]).is_file()
        ]
        if len(matches) >= count or candidate_count >= len(costs):
            return matches[:count]
        candidate_count *= 4
