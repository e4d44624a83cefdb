"""Hair segmentation of one photo."""

from collections.abc import Sequence

import cv2
import numpy as np
from PIL import Image

from hairnet.core.caching import cached_property
from hairnet.faces.alignment import Face
from hairnet.faces.detector import FaceList, check_face_index
from hairnet.imaging.image_io import ImageArray, PhotoSource, get_photo_name
from hairnet.imaging.masks import FloatArray, Mask
from hairnet.imaging.source_image import SourceImage, read_source_image
from hairnet.imaging.transforms import get_image_size, resize_image
from hairnet.models.model_set import ModelSet
from hairnet.models.registry import ModelName
from hairnet.segmentation.instances import HairInstance, HeadLabels
from hairnet.segmentation.matte import Matte, estimate_matte
from hairnet.segmentation.quality import estimate_mask_quality
from hairnet.segmentation.roi_refinement import refine_logits

_LEVELS_PER_LOGIT = 8  # logits are upsampled as uint8, at a quarter of float32's memory
_BACKGROUND_LOGIT = -8.0


class Segmentation:
    """The hair in a photo. Full-size arrays, faces and instances are computed on first use.

    Args:
        logits: h×w float32 hair logits, on a grid that covers the whole photo.
        rgb: The upright photo, H×W×3 uint8.
        face_list: The photo's faces. The default detects them with the shipped detector.
        miss_probabilities: For each face or for none, the probability that its hair was missed.
    """

    def __init__(
        self,
        logits: FloatArray,
        rgb: ImageArray,
        face_list: FaceList | None = None,
        miss_probabilities: Sequence[float] = (),
    ) -> None:
        self.logits = logits
        self.rgb = rgb
        self.source_image: SourceImage | None = None  # the transparency and DPI, for edits
        self.size = get_image_size(rgb)
        self._face_list = face_list or FaceList(rgb, ModelSet())
        self._miss_probabilities = miss_probabilities

    @property
    def models(self) -> ModelSet:
        """The networks that this result is computed with."""
        return self._face_list.models

    @cached_property
    def mask(self) -> Mask:
        """H×W bool: true on hair."""
        grid_levels = np.clip(self.logits * _LEVELS_PER_LOGIT + 128, 0, 255).astype(np.uint8)
        levels = cv2.resize(grid_levels, self.size)
        return np.asarray(cv2.threshold(levels, 127, 1, cv2.THRESH_BINARY, levels)[1].view(bool))

    @cached_property
    def quality(self) -> float:
        """An estimate in 0..1 of the mask's IoU with the ground truth."""
        return estimate_mask_quality(self.logits, self._miss_probabilities)

    @property
    def faces(self) -> tuple[Face, ...]:
        """Every face in the photo, in the order of `detect_faces`."""
        return self._face_list.faces

    @cached_property
    def instances(self) -> tuple[HairInstance, ...]:
        """One entry for each head of hair, those with a face first. They partition `mask`."""
        return self._head_labels.extract_instances()

    @cached_property
    def region(self) -> Mask | None:
        """H×W bool: the pixels that an edit of this hair may change. None allows all."""
        return None

    @property
    def all_people(self) -> "Segmentation":
        """The result from which `select_face` took this one, or else this one."""
        return self

    @cached_property
    def matte(self) -> Matte:
        """The opacity and colour of all people's hair."""
        if self.all_people is not self:
            return self.all_people.matte
        return estimate_matte(self.rgb, self.logits, self.models)

    @cached_property
    def alpha(self) -> FloatArray:
        """H×W float32 in 0..1: the fraction of each pixel that is hair."""
        alpha = np.zeros(self.rgb.shape[:2], np.float32)
        np.divide(self._get_roi_opacity(), np.float32(255), out=alpha[self.matte.roi])
        return alpha

    def cutout(self) -> Image.Image:
        """Return the hair alone, as RGBA, without the background's colour in its soft edge.

        Transparent pixels are black, so they leak no face.
        """
        opacity = self._get_roi_opacity()
        rgba = np.zeros((*self.rgb.shape[:2], 4), np.uint8)
        rgba[self.matte.roi] = cv2.merge([cv2.copyTo(self.matte.foreground, opacity), opacity])
        return Image.fromarray(rgba)

    def _get_roi_opacity(self) -> ImageArray:
        matte = self.matte
        return matte.alpha if self.region is None else matte.alpha * self.region[matte.roi]

    def select_face(self, index: int | None, photo_name: str = "the photo") -> "Segmentation":
        """Return the hair of `faces[index]` alone, or this result if `index` is None.

        Raises:
            NoFaceError: There is no such face. The message calls the photo `photo_name`.
        """
        if index is None:
            return self
        check_face_index(index, len(self.faces), photo_name)
        return _HeadSegmentation(self, index)

    def select_instance(self, index: int) -> "Segmentation":
        """Return the hair of `instances[index]` alone, whether or not it has a face."""
        return _HeadSegmentation(self, self.instances[index].label)

    @cached_property
    def _head_labels(self) -> HeadLabels:
        return HeadLabels(self.rgb, self.mask, self.faces, self.models)


class _HeadSegmentation(Segmentation):
    """The part of `parent` that has `label` in its `HeadLabels`."""

    def __init__(self, parent: Segmentation, label: int) -> None:
        region = parent._head_labels.make_region_mask(label, get_image_size(parent.logits))
        logits = np.where(region, parent.logits, np.float32(_BACKGROUND_LOGIT))
        miss_probabilities = parent._miss_probabilities[label : label + 1]
        super().__init__(logits, parent.rgb, parent._face_list, miss_probabilities)
        self.source_image = parent.source_image
        self._parent = parent
        self._label = label

    @property
    def all_people(self) -> Segmentation:
        return self._parent

    @cached_property
    def region(self) -> Mask:
        return self._parent._head_labels.make_region_mask(self._label, self.size)

    @cached_property
    def mask(self) -> Mask:
        return self._parent.mask & self.region

    @cached_property
    def instances(self) -> tuple[HairInstance, ...]:
        return tuple(hair for hair in self._parent.instances if hair.label == self._label)

    def select_face(self, index: int | None, photo_name: str = "the photo") -> Segmentation:
        return self if index is None else self._parent.select_face(index, photo_name)

    def select_instance(self, index: int) -> Segmentation:
        return _HeadSegmentation(self._parent, self.instances[index].label)


def segment(photo: PhotoSource, model: ModelName = "fast", face: int | None = None) -> Segmentation:
    """Find the hair in a photo. No face needs to be visible.

    Args:
        photo: A path, bytes, a binary file object, a PIL image or an RGB array.
        model: The name of a shipped segmenter, or a model directory.
        face: An index into `detect_faces(photo)`, for that person's hair alone.

    Returns:
        The result, in the pixels of the upright photo.

    Raises:
        NoFaceError: `face` is given, and the photo has no such face.
    """
    source = read_source_image(photo, copy=True)
    segmentation = segment_image(source.rgb, ModelSet(segmenter_name=model))
    segmentation.source_image = source
    return segmentation.select_face(face, get_photo_name(photo))


def segment_image(
    rgb: ImageArray,
    models: ModelSet,
    face_list: FaceList | None = None,
    initial_logits: FloatArray | None = None,
) -> Segmentation:
    """Segment all hair in an image.

    Args:
        rgb: The upright photo, H×W×3 uint8. It is not copied, and must not be modified.
        models: The networks to run.
        face_list: The faces of `rgb`, to share them with the caller.
        initial_logits: h×w float32: the whole-photo pass, if the caller has run it in a batch.
    """
    face_list = face_list or FaceList(rgb, models)
    if initial_logits is None:
        network = models.segmenter
        initial_logits = network.run(resize_image(rgb, network.input_size)[None])[0, 0]
    logits, miss_probabilities = refine_logits(initial_logits, rgb, models, face_list)
    return Segmentation(logits, rgb, face_list, miss_probabilities)
