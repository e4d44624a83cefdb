"""Stage 1 of try-on: one person's face, hair and hat on the head grid."""

from dataclasses import dataclass

import cv2
import numpy as np

from hairnet.core.caching import cached_property
from hairnet.faces.alignment import SKULL_MASK
from hairnet.faces.head_grid import (
    GRID_SIZE,
    HEAD_FRAME_SLICES,
    compute_face_outline,
    fill_convex_hull,
    make_grid_transform,
    project_keypoints,
)
from hairnet.imaging.hair_guide import GUIDE_STRIDE, compute_colour_statistics, compute_hair_guide
from hairnet.imaging.masks import (
    FloatArray,
    Mask,
    dilate_mask,
    select_connected_components,
    sigmoid,
    to_uint8,
)
from hairnet.imaging.transforms import (
    Points,
    get_box_corners,
    get_image_size,
    make_scale_matrix,
    make_translation_matrix,
    transform_points,
    warp_image,
)
from hairnet.models import channels
from hairnet.prediction.predictor import compute_softmax
from hairnet.prediction.style_library import load_style_library
from hairnet.prediction.texture import describe_texture
from hairnet.segmentation.analysis import PhotoAnalysis
from hairnet.segmentation.instances import HairInstance

_JAW, _BROWS, _UPPER_EYELIDS = np.s_[:17], np.s_[17:27], [37, 44]  # indices of `ibug68`
_NOSE_AND_LIPS = [30, 31, 35, 48, 54, 57]
# How far each jaw point moves towards the nose, so that hair can overlap the temples.
_JAW_INSET = np.array([15, 15, 12, 10, 7, 3, 1, 1, 1, 1, 1, 3, 7, 10, 12, 15, 15])[:, None] / 100
_CROWN = np.s_[118:146, 204:244]  # the grid's rows and columns at the top of the forehead
_SKULL: Mask = np.zeros(GRID_SIZE[::-1], bool)
_SKULL[HEAD_FRAME_SLICES] = SKULL_MASK


@dataclass(frozen=True)
class HeadConfig:
    """The tuning values of `Head`. Lengths are in grid pixels."""

    parser_margin: int = 28  # context around the hair in the parser's view
    stray_probability: float = 0.2  # hair above this is removed with the rest
    stray_distance: int = 16  # the furthest that such hair lies from the person's hair mask
    min_crown_fraction: float = 0.4  # of the crown, which a hat covers
    fringe_margin: int = 4  # around hair over the brows, where it casts a shadow
    min_hair_area: int = 600  # with less, a head has no colour or texture to keep


class Head:
    """One person of an analysed photo. Masks are bool arrays on the person's head grid.

    Attributes:
        grid_to_photo: The 3×3 map from the grid to the photo.
        outline: The face's contour and yaw.
        valid_mask: The part of the grid that the photo covers.
        hair_mask: The person's hair instance.
        other_hair_mask: All other hair.
    """

    config = HeadConfig()

    def __init__(self, analysis: PhotoAnalysis, face_index: int) -> None:
        self.analysis = analysis
        self.face_index = face_index
        self.face = analysis.get_face(face_index)
        self.grid_to_photo = make_grid_transform(self.face)
        self._keypoints = project_keypoints(self.face, self.grid_to_photo)
        self.outline = compute_face_outline(self._keypoints)
        photo_corners = get_box_corners((0, 0, *get_image_size(analysis.rgb))) - 0.5
        self.valid_mask = fill_convex_hull(self._project_points(photo_corners))
        self.hair_mask = self._warp_instances(is_own=True)
        self.other_hair_mask = self._warp_instances(is_own=False)

    @property
    def has_hair(self) -> bool:
        """Whether enough hair shows to give a colour and a texture."""
        return bool(np.count_nonzero(self.hair_mask) >= self.config.min_hair_area)

    @cached_property
    def hair_probability(self) -> FloatArray:
        """The parser's hair probability, which is 0 outside its view."""
        return self._warp_parser_plane(sigmoid(self._parser_logits[channels.HAIR_CHANNEL]))

    @cached_property
    def hat_mask(self) -> Mask:
        """The hat, cap or headscarf on this head."""
        hat = self.compute_part_probability("hat") > 0.5
        if hat[_CROWN].mean() < self.config.min_crown_fraction:  # scenery beside the head
            return np.zeros_like(hat)
        return select_connected_components(hat & ~self._other_people_mask, _SKULL)

    @cached_property
    def visible_mask(self) -> Mask:
        """Where hair would show: in the photo, and not under whatever covers the crown."""
        mask = self.valid_mask & ~self.hat_mask
        bare_or_hair = self.hair_mask | (self.compute_part_probability("skin") > 0.5)
        if bare_or_hair[_CROWN].mean() < self.config.min_crown_fraction:
            brow_row = int(self._keypoints[_BROWS, 1].min())
            mask[:brow_row] &= self.hair_mask[:brow_row]
        return mask

    @cached_property
    def removal_mask(self) -> Mask:
        """What a new style replaces: the hair, its doubtful strands, and a hat."""
        strays = self.hair_probability > self.config.stray_probability
        strays &= dilate_mask(to_uint8(self.hair_mask), self.config.stray_distance) > 0
        candidates = (strays & ~self._other_people_mask) | self.hair_mask | self.hat_mask
        return select_connected_components(candidates, _SKULL | self.hair_mask)

    @cached_property
    def protected_mask(self) -> Mask:
        """What never changes: the face from brows to chin, and other people's faces and hair."""
        covering = self.removal_mask
        fringe = dilate_mask(to_uint8(covering), self.config.fringe_margin) > 0
        fringe[int(self._keypoints[_UPPER_EYELIDS, 1].min()) - 3 :] = False
        jaw = self._keypoints[_JAW]
        jaw = jaw + (self._keypoints[_NOSE_AND_LIPS[0]] - jaw) * _JAW_INSET
        face = fill_convex_hull(
            np.r_[jaw, self._keypoints[_BROWS], self._keypoints[_NOSE_AND_LIPS]]
        )
        return face & ~(self.hair_mask | self.hat_mask) & ~fringe | self._other_people_mask

    @cached_property
    def colour_statistics(self) -> FloatArray:
        """The hair's `compute_colour_statistics`."""
        rgb = warp_image(self.analysis.rgb, self.grid_to_photo, GRID_SIZE)
        return compute_colour_statistics(rgb, self.hair_mask.astype(np.float32))

    @cached_property
    def texture_probabilities(self) -> FloatArray:
        """The probability of each of `TEXTURES`, for this person's hair."""
        features = describe_texture(self.compute_guide(self.hair_mask), self.hair_mask)
        return compute_softmax(load_style_library().texture_classifier @ features)

    def compute_guide(self, mask: Mask) -> FloatArray:
        """Return the 144×112×3 strand guide of the photo's hair under the grid `mask`."""
        left, top, width, height = cv2.boundingRect(mask[::4, ::4].astype(np.uint8))
        guide = np.zeros((GRID_SIZE[1] // 4, GRID_SIZE[0] // 4, 3), np.float32)
        size = GUIDE_STRIDE * max(width, 1), GUIDE_STRIDE * max(height, 1)
        view = make_translation_matrix(4 * left, 4 * top) @ make_scale_matrix((2, 2), (1, 1))
        rgb = warp_image(self.analysis.rgb, self.grid_to_photo @ view, size)
        cells = compute_hair_guide(rgb, warp_image(mask.astype(np.float32), view, size))
        guide[top : top + height, left : left + width] = cells
        return guide

    def compute_part_probability(self, name: str) -> FloatArray:
        """Return the probability that each grid pixel shows the part `name` of `PART_NAMES`."""
        logits = self._parser_logits
        parts = compute_softmax(logits[channels.PART_CHANNELS])
        probability = parts[channels.PART_NAMES.index(name)] * sigmoid(-logits[0])
        return self._warp_parser_plane(probability)

    def warp_to_grid(self, mask: Mask) -> Mask:
        """Return an H×W mask of the photo on the grid."""
        return warp_image(to_uint8(mask), self.grid_to_photo, GRID_SIZE) > 127

    @cached_property
    def _other_people_mask(self) -> Mask:
        mask = self.other_hair_mask.copy()
        for face in self.analysis.faces:
            if face is not self.face:
                outline = compute_face_outline(project_keypoints(face, make_grid_transform(face)))
                points = transform_points(make_grid_transform(face), outline.points)
                mask |= fill_convex_hull(self._project_points(points)) & ~self.hair_mask
        return mask

    @cached_property
    def _parser_box(self) -> tuple[int, int, int, int]:
        """The left, top, width and height of the parser's view: the head, with room for a hat."""
        headroom = dilate_mask(to_uint8(_SKULL), self.config.parser_margin) > 0
        region = dilate_mask(to_uint8(self.hair_mask | headroom), self.config.parser_margin)
        left, top, width, height = cv2.boundingRect(region & to_uint8(self.valid_mask))
        return left, top, max(width, 1), max(height, 1)

    @cached_property
    def _parser_logits(self) -> FloatArray:
        parser = self.analysis.models.parser
        view = self.grid_to_photo @ self._make_parser_view(parser.input_size)
        crop = warp_image(self.analysis.rgb, view, parser.input_size)
        return np.asarray(parser.run(crop[None])[0], np.float32)

    def _make_parser_view(self, size: tuple[int, int]) -> np.ndarray:
        """Return the map to the grid from an image of `size` that covers the parser's view."""
        left, top, width, height = self._parser_box
        return make_translation_matrix(left, top) @ make_scale_matrix(size, (width, height))

    def _warp_parser_plane(self, plane: FloatArray) -> FloatArray:
        view = np.linalg.inv(self._make_parser_view(get_image_size(plane)))
        return np.asarray(warp_image(plane, view, GRID_SIZE) * self.valid_mask, np.float32)

    def _warp_instances(self, is_own: bool) -> Mask:
        mask = np.zeros(GRID_SIZE[::-1], bool)
        for instance in self.analysis.instances:
            if (instance.face_index == self.face_index) == is_own:
                mask |= self._warp_instance(instance)
        return mask

    def _warp_instance(self, instance: HairInstance) -> Mask:
        left, top, _, _ = instance.box
        grid_to_crop = make_translation_matrix(-left, -top) @ self.grid_to_photo
        return warp_image(to_uint8(instance.cropped_mask), grid_to_crop, GRID_SIZE) > 127

    def _project_points(self, photo_points: Points) -> Points:
        return transform_points(np.linalg.inv(self.grid_to_photo), photo_points)
