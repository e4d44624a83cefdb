"""ROI passes: segmenting each head again, at the scale of a portrait.

A portrait needs only the whole-photo pass. In any other photo, each detected face gets an ROI
pass. So does each component of hair that no face explains, since a head may face away.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from hairnet.faces.alignment import Face
from hairnet.faces.detector import FaceList
from hairnet.imaging.boxes import (
    contains_box,
    expand_box,
    get_box_centre,
    get_box_size,
    has_overlap,
    intersect_boxes,
    make_square_box,
    merge_boxes,
)
from hairnet.imaging.image_io import ImageArray
from hairnet.imaging.masks import FloatArray
from hairnet.imaging.transforms import (
    Box,
    Size,
    compute_tile_centres,
    compute_vector_angle,
    get_box_corners,
    get_image_size,
    get_roi_slices,
    resize_image,
    transform_points,
)
from hairnet.models.backends import Network
from hairnet.models.model_set import ModelSet
from hairnet.segmentation.components import Component, ComponentMap, compute_confidence
from hairnet.segmentation.quality import convert_margin_to_probability, estimate_miss_probability
from hairnet.segmentation.roi_merging import RoiPass, merge_roi_passes

# In the head frame: a head with short hair, and the farthest that one person's hair reaches.
_HEAD_BOX = (58, 28, 198, 200)
_MAX_HAIR_BOX = (-30, -50, 286, 400)


@dataclass(frozen=True)
class RoiConfig:
    """The geometry of the ROI passes. A fraction is of the photo's longer side unless stated.

    Attributes:
        portrait_fraction: Hair of at least this size, with no other hair, makes a portrait.
        large_fraction: Hair of at least this size gains nothing from an ROI pass.
        low_resolution_size: Up to this size in pixels, `large_fraction` is halved.
        max_aspect_ratio: A thinner component is a row of heads, and never makes a portrait.
        face_context: An ROI's side, as a multiple of the size of a head with a face.
        hair_context: An ROI's side, as a multiple of the size of hair with no face.
        head_margin: Hair within this fraction of a head's size from its box is part of that head.
        min_roi_size: In pixels.
        max_roi_fraction: An upright ROI of at least this size reuses the whole-photo pass.
        max_iterations: The most passes that frame one head.
        size_tolerance: The range of ratios of a head's size to its previous one that ends framing.
        min_tiled_size: From this size in pixels, tiles are searched for heads with no face.
        tile_fraction: A tile's side, as a fraction of the square root of the photo's area.
        tile_overlap: The least fraction of its side that a tile shares with its neighbour.
    """

    portrait_fraction: float = 0.2
    large_fraction: float = 0.33
    low_resolution_size: int = 512
    max_aspect_ratio: float = 3.0
    face_context: float = 1.2
    hair_context: float = 1.5
    head_margin: float = 0.22
    min_roi_size: int = 48
    max_roi_fraction: float = 0.7
    max_iterations: int = 4
    size_tolerance: tuple[float, float] = (0.75, 1.2)
    min_tiled_size: int = 800
    tile_fraction: float = 0.46
    tile_overlap: float = 0.2


class RefinedLogits(NamedTuple):
    """The result of `refine_logits`.

    Attributes:
        logits: h×w float32, on a grid that covers the whole photo.
        miss_probabilities: For each face, the probability that it has hair which the logits lack.
            With no face and no hair, the one entry is that of the best rejected proposal. A
            portrait has no entries.
    """

    logits: FloatArray
    miss_probabilities: Sequence[float] = ()


DEFAULT_ROI_CONFIG = RoiConfig()


def refine_logits(
    initial_logits: FloatArray,
    rgb: ImageArray,
    models: ModelSet,
    face_list: FaceList,
    config: RoiConfig = DEFAULT_ROI_CONFIG,
) -> RefinedLogits:
    """Remove noise from the whole-photo pass, and segment small heads at a higher resolution.

    Args:
        initial_logits: h×w float32: the segmenter's hair logits for the whole of `rgb`.
        rgb: The photo, H×W×3 uint8.
        models: The networks to run.
        face_list: The faces of `rgb`. A portrait does not use it.
        config: The geometry of the passes.
    """
    return RoiRefiner(initial_logits, rgb, models, config).refine(face_list)


class RoiRefiner:
    """The ROI passes of one photo. The parameters are those of `refine_logits`."""

    def __init__(
        self, initial_logits: FloatArray, rgb: ImageArray, models: ModelSet, config: RoiConfig
    ) -> None:
        self._rgb = rgb
        self._size = get_image_size(rgb)
        self._models = models
        self._config = config
        self._thresholds = models.segmenter.config.hair_thresholds
        self._initial = ComponentMap(initial_logits, (0, 0, *self._size))
        self._passes: list[RoiPass] = []
        self._rejected_boxes: list[Box] = []
        self._max_rejected_confidence = -np.inf
        low = config.low_resolution_size
        scale = np.interp(max(self._size), [low, 2 * low], [0.5, 1])
        self._large_size = scale * config.large_fraction * max(self._size)

    def refine(self, face_list: FaceList) -> RefinedLogits:
        """Run the passes that the photo needs, and merge them."""
        initial = self._initial
        initial_logits = initial.keep_components(initial.components)
        subject = self._find_portrait_subject()
        if subject and get_box_size(subject) >= self._large_size:
            return RefinedLogits(initial_logits)
        if subject:
            self._add_hair_passes([subject])
            if self._passes:
                return RefinedLogits(merge_roi_passes(self._passes, self._size))
        if face := self._find_close_up_face(face_list):
            miss_probability = estimate_miss_probability(
                initial, initial_logits, face.frame, self._thresholds.bald
            )
            return RefinedLogits(initial_logits, [miss_probability])
        miss_probabilities = [self._add_face_pass(face) for face in face_list.faces]
        self._add_hair_passes([c.box for c in initial.components + initial.small_components])
        if max(self._size) >= self._config.min_tiled_size:
            self._add_hair_passes(self._propose_hair_in_tiles())
        self._add_large_components()
        if not self._passes:
            margin = self._max_rejected_confidence - self._thresholds.without_face
            return RefinedLogits(
                initial.keep_components([]), [convert_margin_to_probability(margin)]
            )
        return RefinedLogits(merge_roi_passes(self._passes, self._size), miss_probabilities)

    def _find_portrait_subject(self) -> Box | None:
        """Return the box of the hair, if the whole-photo pass shows large heads and no others."""
        config = self._config
        min_size = min(self._large_size, config.portrait_fraction * max(self._size))
        boxes = [
            component.box
            for component in self._initial.components
            if get_box_size(component.box) >= min_size
            and component.confidence >= self._thresholds.portrait
        ]
        if not boxes or (len(boxes) > 1 and max(map(get_box_size, boxes)) < self._large_size):
            return None
        left, top, right, bottom = subject = merge_boxes(boxes)
        if config.max_aspect_ratio * min(right - left, bottom - top) < min_size:
            return None
        for component in self._initial.components + self._initial.small_components:
            if component.confidence >= self._thresholds.proposal and not any(
                self._is_part_of_head(component.box, box) for box in boxes
            ):
                return None
        return subject

    def _find_close_up_face(self, face_list: FaceList) -> Face | None:
        """Return the face of a low-resolution portrait whose hair is absent or in fragments."""
        if max(self._size) >= self._config.min_tiled_size or len(face_list.largest_faces) != 1:
            return None
        face = face_list.largest_faces[0]
        is_large = get_box_size(face.box) >= self._config.large_fraction * max(self._size)
        is_upright = abs(compute_vector_angle(face.frame[:2, 0])) < 45
        return face if is_large and is_upright else None

    def _add_large_components(self) -> None:
        """Take large hair that no ROI pass explains from the whole-photo pass."""
        initial = self._initial
        for component in initial.components:
            if get_box_size(component.box) >= self._large_size and self._is_new_head(
                initial, component, 0
            ):
                kept = [
                    c for c in initial.components if self._is_part_of_head(c.box, component.box)
                ]
                self._passes.append(
                    RoiPass(initial.roi, initial.keep_components(kept), component.box)
                )

    def _is_new_head(self, result: ComponentMap, component: Component, min_logit: float) -> bool:
        """Tell whether the part of `component` outside the known heads reaches `min_logit`.

        Beside smaller heads, a large component is more often scenery, and needs more confidence.
        """
        is_new = result.labels == component.label
        for roi_pass in self._passes:
            if has_overlap(roi_pass.head_box, component.box):
                is_new[result.get_cell_slices(roi_pass.head_box)] = False
        if get_box_size(component.box) >= self._large_size and any(
            roi_pass.roi != self._initial.roi for roi_pass in self._passes
        ):
            min_logit = self._thresholds.without_face
        return bool(is_new.any()) and compute_confidence(result.logits[is_new]) >= min_logit

    def _is_part_of_head(self, box: Box, head_box: Box) -> bool:
        return contains_box(expand_box(head_box, self._config.head_margin), box)

    def _add_face_pass(self, face: Face) -> float:
        """Segment the head of `face` upright. Return the probability that its hair was missed."""
        frame = face.frame
        skull_box, limit_box = (
            merge_boxes(
                (x, y, x, y) for x, y in transform_points(frame, get_box_corners(box)).tolist()
            )
            for box in (_HEAD_BOX, _MAX_HAIR_BOX)
        )
        quarter_turns = round(compute_vector_angle(frame[:2, 0]) / 90) % 4
        head_box = skull_box
        for _ in range(self._config.max_iterations):
            size = self._config.face_context * get_box_size(head_box)
            roi = make_square_box(get_box_centre(head_box), size)
            result = self._segment_roi(self._models.proposal_segmenter, roi, quarter_turns)
            own = result.find_overlapping(skull_box)
            previous_size = get_box_size(head_box)
            head_box = intersect_boxes(merge_boxes([skull_box, *(c.box for c in own)]), limit_box)
            is_truncated = any(self._is_truncated(component, result) for component in own)
            if not is_truncated or get_box_size(head_box) <= previous_size:
                break
        if self._models.proposal_segmenter is not self._models.segmenter:
            result = self._segment_roi(self._models.segmenter, roi, quarter_turns)
        kept = result.find_overlapping(skull_box)
        logits = result.keep_components(kept + self._select_fragments(result, head_box))
        self._passes.append(RoiPass(result.roi, logits, head_box))
        return estimate_miss_probability(result, logits, frame, self._thresholds.bald)

    def _add_hair_passes(self, proposals: list[Box]) -> None:
        """Segment each small proposal that no earlier pass explains, the largest first."""
        for proposal in sorted(proposals, key=get_box_size, reverse=True):
            if get_box_size(proposal) >= self._large_size or any(
                self._is_part_of_head(proposal, box)
                for box in (
                    *(roi_pass.head_box for roi_pass in self._passes),
                    *self._rejected_boxes,
                )
            ):
                continue
            result, box = self._frame_hair(proposal)
            min_logit = self._models.proposal_segmenter.config.hair_thresholds.proposal
            if not any(
                self._is_new_head(result, c, min_logit) for c in result.find_overlapping(box)
            ):
                self._rejected_boxes.append(proposal)
                continue
            if self._models.proposal_segmenter is not self._models.segmenter:
                result = self._segment_roi(self._models.segmenter, result.roi)
            candidates = result.find_overlapping(box)
            min_logit = self._thresholds.without_face
            kept = [c for c in candidates if self._is_new_head(result, c, min_logit)]
            if kept:
                head_box = merge_boxes(component.box for component in kept)
                logits = result.keep_components(kept + self._select_fragments(result, head_box))
                self._passes.append(RoiPass(result.roi, logits, head_box))
            else:
                self._rejected_boxes.append(proposal)
                for component in candidates:
                    self._max_rejected_confidence = max(
                        self._max_rejected_confidence, component.confidence
                    )

    def _frame_hair(self, box: Box) -> tuple[ComponentMap, Box]:
        """Refit an ROI to the hair at `box`, which may be only a part of it, until it converges."""
        config = self._config
        for _ in range(config.max_iterations):
            size = get_box_size(box)
            # The ROI leaves room for a face below hair that is wider than it is tall.
            centre = get_box_centre(box) + np.array([0, 0.55 * (size - (box[3] - box[1]))])
            roi = make_square_box(centre, config.hair_context * size)
            result = self._segment_roi(self._models.proposal_segmenter, roi)
            box = merge_boxes([c.box for c in result.find_overlapping(box)] or [box])
            if config.size_tolerance[0] < get_box_size(box) / size < config.size_tolerance[1]:
                break
        return result, box

    def _select_fragments(self, result: ComponentMap, head_box: Box) -> list[Component]:
        """Return the confident components near a head, such as a lock behind a shoulder."""
        return [
            component
            for component in result.components
            if component.confidence >= self._thresholds.without_face
            and self._is_part_of_head(component.box, head_box)
        ]

    def _is_truncated(self, component: Component, result: ComponentMap) -> bool:
        """Tell whether `component` is confident, and cut by a side of the ROI inside the photo."""
        if component.confidence < self._thresholds.without_face:
            return False
        is_at_side = np.isclose(component.box, result.roi)
        return bool(np.any(is_at_side & np.not_equal(result.roi, self._initial.roi)))

    def _propose_hair_in_tiles(self) -> list[Box]:
        network = self._models.proposal_segmenter
        return [
            component.box
            for tile in _generate_tile_boxes(self._size, self._config)
            for component in self._segment_roi(network, tile).components
            if component.confidence >= network.config.hair_thresholds.proposal
        ]

    def _segment_roi(self, network: Network, roi: Box, quarter_turns: int = 0) -> ComponentMap:
        """Run `network` on the part of `roi` in the photo, turned anticlockwise to be upright."""
        roi = (
            make_square_box(get_box_centre(roi), self._config.min_roi_size)
            if get_box_size(roi) < self._config.min_roi_size
            else roi
        )
        rows, columns = get_roi_slices(np.eye(3), roi, self._size)
        roi = (int(columns.start), int(rows.start), int(columns.stop), int(rows.stop))
        if not quarter_turns and get_box_size(roi) >= self._config.max_roi_fraction * max(
            self._size
        ):
            return self._initial
        width, height = network.input_size
        crop = resize_image(
            self._rgb[rows, columns], (height, width) if quarter_turns % 2 else (width, height)
        )
        logits = network.run(np.ascontiguousarray(np.rot90(crop, quarter_turns))[None])[0, 0]
        return ComponentMap(np.ascontiguousarray(np.rot90(logits, -quarter_turns)), roi)


def _generate_tile_boxes(size: Size, config: RoiConfig) -> list[Box]:
    tile_size = config.tile_fraction * np.sqrt(size[0] * size[1])
    centres = compute_tile_centres(size, tile_size, config.tile_overlap)
    return [make_square_box(centre, tile_size) for centre in centres]
