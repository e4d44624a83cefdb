"""The one analysis of a photo that editing, labelling and the page all read."""

from dataclasses import dataclass, field

from hairnet.core.caching import cached_property
from hairnet.faces.alignment import Face
from hairnet.faces.detector import FaceList, check_face_index
from hairnet.imaging.image_io import ImageArray
from hairnet.imaging.masks import FloatArray
from hairnet.models.model_set import ModelSet
from hairnet.segmentation.instances import HairInstance
from hairnet.segmentation.segmenter import Segmentation, segment_image


@dataclass(frozen=True, eq=False)
class PhotoAnalysis:
    """A photo's faces and hair. Each part is computed on first use, and no order changes it.

    Attributes:
        rgb: The upright photo, H×W×3 uint8. It must not be modified.
        models: The networks to run.
        photo_name: What error messages call the photo.
        initial_logits: h×w float32: the segmenter's whole-photo pass, if it has been run already.
    """

    rgb: ImageArray = field(repr=False)
    models: ModelSet
    photo_name: str = "the photo"
    initial_logits: FloatArray | None = field(default=None, repr=False)

    @cached_property
    def _face_list(self) -> FaceList:
        return FaceList(self.rgb, self.models)

    @property
    def faces(self) -> tuple[Face, ...]:
        """Every face, in the order of `detect_faces`."""
        return self._face_list.faces

    @property
    def largest_faces(self) -> tuple[Face, ...]:
        """`faces[0]` and any others that are found on the way to it, at a fraction of the cost."""
        return self._face_list.largest_faces

    @cached_property
    def segmentation(self) -> Segmentation:
        """The hair of all people."""
        return segment_image(self.rgb, self.models, self._face_list, self.initial_logits)

    @property
    def instances(self) -> tuple[HairInstance, ...]:
        """One entry for each head of hair."""
        return self.segmentation.instances

    def get_face(self, index: int) -> Face:
        """Return `faces[index]`, or raise `NoFaceError`."""
        check_face_index(index, len(self.faces), self.photo_name)
        return self.faces[index]

    def select_face(self, index: int | None) -> Segmentation:
        """Return the hair of `faces[index]` alone, or everyone's if `index` is None."""
        return self.segmentation.select_face(index, self.photo_name)


def analyse_photo(
    rgb: ImageArray,
    models: ModelSet,
    photo_name: str = "the photo",
    initial_logits: FloatArray | None = None,
) -> PhotoAnalysis:
    """Return the lazy analysis of `rgb`. The parameters are the attributes of `PhotoAnalysis`."""
    return PhotoAnalysis(rgb, models, photo_name, initial_logits)
