"""The generator's examples: views of a whole head, and crops of its hair, with the hair erased."""

from dataclasses import dataclass
from typing import NamedTuple

import cv2
import numpy as np
from numpy.random import Generator
from torch import Tensor

from hairnet.editing.try_on.conditioning import GeneratorInput, build_conditioning
from hairnet.imaging.hair_guide import GUIDE_STRIDE, compute_colour_statistics, compute_hair_guide
from hairnet.imaging.image_io import ImageArray
from hairnet.imaging.masks import FloatArray, Mask, to_uint8
from hairnet.imaging.transforms import (
    Size,
    Transform,
    get_image_size,
    get_transform_scale,
    make_coordinate_grid,
    make_translation_matrix,
)
from hairnet.models.channels import PART_NAMES
from hairnet.training.batch import Batch, to_tensor
from hairnet.training.parsing_labels import UNLABELLED, warp_labels

HAT_PART = PART_NAMES.index("hat")
_VIEW_CENTRE = (127.5, 121.1)  # in the head frame
_FACE_CENTRE = (127.5, 143)


class Canvas(NamedTuple):
    """A view of a portrait, at the generator's scale.

    Attributes:
        rgb: H×W×3 uint8.
        hair: H×W float32 hair coverage.
        parts: H×W uint8, as in `ParsingLabels`.
        valid_mask: H×W, true where the photo covers the canvas.
        view: The 3×3 map from the canvas to the head frame. It may mirror.
    """

    rgb: ImageArray
    hair: FloatArray
    parts: ImageArray
    valid_mask: Mask
    view: Transform


@dataclass(frozen=True)
class GeneratorSample:
    """A head and shoulders on the photo's own pixel grid, so that a view resamples it once.

    Attributes:
        padded_rgba: S×S×4 uint8 RGB and hair coverage. The portrait is at the top left.
        padded_parts: S×S uint8, as in `ParsingLabels`.
        size: The portrait's width and height.
        head_to_portrait: The 3×3 map from the head frame.
        texture: The float32 probability of each of `TEXTURE_CLASSES`.
        layout_weight: The sampling weight for a view of the whole head.
        detail_weight: The sampling weight for a crop of the hair.
        occluder_weight: The sampling weight as a region to erase from another photo.
    """

    padded_rgba: ImageArray
    padded_parts: ImageArray
    size: np.ndarray
    head_to_portrait: Transform
    texture: FloatArray
    layout_weight: np.float64
    detail_weight: np.float64
    occluder_weight: np.float64

    def warp_to_canvas(self, view: Transform, size: Size) -> Canvas:
        """Return the portrait on a canvas of `size`, which `view` maps to the head frame."""
        width, height = self.size
        matrix = self.head_to_portrait @ view
        rgba: np.ndarray = self.padded_rgba[:height, :width]
        if (reduction := get_transform_scale(matrix)) > 1.5:  # anti-aliasing
            rgba = cv2.GaussianBlur(rgba, (0, 0), 0.3 * reduction)
        flags = cv2.INTER_CUBIC | cv2.WARP_INVERSE_MAP
        rgba = cv2.warpAffine(rgba, matrix[:2], size, None, flags, cv2.BORDER_REPLICATE)
        parts = self.padded_parts[:height, :width]
        return Canvas(
            np.ascontiguousarray(rgba[..., :3]),
            rgba[..., 3] / np.float32(255),
            warp_labels(parts, matrix, size, cv2.BORDER_REPLICATE),
            warp_labels(np.ones_like(parts), matrix, size, cv2.BORDER_CONSTANT) > 0,
            view,
        )

    def warp_occluder(self, view: Transform, size: Size) -> Mask:
        """Return the hair and the hat on the canvas of `warp_to_canvas`."""
        canvas = self.warp_to_canvas(view, size)
        return np.asarray((canvas.hair > 0.5) | (canvas.parts == HAT_PART))


@dataclass(frozen=True)
class GeneratorBatch(Batch):
    """The fields of `GeneratorInput`, then the targets. `rgb` is the target image too.

    Attributes:
        target_hair: N×1×H×W float32 hair coverage.
        target_parts: N×H/4×W/4 uint8 indices into `PART_NAMES`. Hair is `UNLABELLED`.
    """

    rgb: Tensor
    inpaint_mask: Tensor
    hair_mask: Tensor
    position: Tensor
    colour: Tensor
    texture: Tensor
    guide: Tensor
    noise: Tensor
    target_hair: Tensor
    target_parts: Tensor

    def get_inputs(self) -> tuple[Tensor, ...]:
        return tuple(getattr(self, name) for name in GeneratorInput._fields)


def make_centred_view(size: Size, scale: float) -> Transform:
    """Return the map to the head frame from a canvas of `size`, at `scale` pixels per its pixel."""
    to_centre = make_translation_matrix(*(1 - np.array(size)) / 2)
    return make_translation_matrix(*_VIEW_CENTRE) @ np.diag([1 / scale, 1 / scale, 1]) @ to_centre


def make_layout_example(
    rng: Generator, canvas: Canvas, texture: FloatArray, occluder_mask: Mask
) -> GeneratorBatch:
    """Erase the hair of a whole head and a further region, but not the face.

    Args:
        rng: The random number generator.
        canvas: The view, at one of `LAYOUT_SCALES`.
        texture: As in `GeneratorSample`.
        occluder_mask: H×W, the further region.
    """
    hair_mask = _sample_requested_mask(rng, canvas)
    erased_mask = (canvas.hair > 0.3) | hair_mask | occluder_mask
    inpaint_mask = _dilate_mask(erased_mask, rng.uniform(3, 10), canvas.view)
    points = make_coordinate_grid(canvas.view, get_image_size(canvas.rgb))
    face_mask = (((points - _FACE_CENTRE) / (rng.uniform(28, 38), 42)) ** 2).sum(2) < 1
    inpaint_mask &= ~(face_mask & (canvas.hair < 0.1))
    return _make_example(
        rng,
        canvas,
        hair_mask=hair_mask,
        inpaint_mask=inpaint_mask,
        colour=compute_colour_statistics(canvas.rgb, canvas.hair),
        texture=texture,
        guide=compute_hair_guide(canvas.rgb, canvas.hair),
    )


def make_detail_example(
    rng: Generator, canvas: Canvas, texture: FloatArray, size: Size
) -> GeneratorBatch:
    """Erase the hair of a random crop. Its colour and guide are those of the whole canvas.

    Args:
        rng: The random number generator.
        canvas: The view, at one of `DETAIL_SCALES`.
        texture: As in `GeneratorSample`.
        size: The crop's width and height, at most those of `canvas`.
    """
    guide = compute_hair_guide(canvas.rgb, canvas.hair)
    cell_counts = np.array(size[::-1]) // GUIDE_STRIDE
    hair_cells = np.argwhere(canvas.hair[::GUIDE_STRIDE, ::GUIDE_STRIDE] > 0.5)
    centre = rng.choice(hair_cells) if len(hair_cells) else cell_counts // 2
    start = (centre + rng.integers(-4, 5, 2) - cell_counts // 2).clip(
        0, guide.shape[:2] - cell_counts
    )
    top, left = GUIDE_STRIDE * start
    window = np.s_[top : top + size[1], left : left + size[0]]
    crop = Canvas(
        np.ascontiguousarray(canvas.rgb[window]),
        np.ascontiguousarray(canvas.hair[window]),
        canvas.parts[window],
        canvas.valid_mask[window],
        canvas.view @ make_translation_matrix(left, top),
    )
    hair_mask = _sample_requested_mask(rng, crop)
    return _make_example(
        rng,
        crop,
        hair_mask=hair_mask,
        inpaint_mask=_dilate_mask((crop.hair > 0.3) | hair_mask, rng.uniform(2, 6), crop.view),
        colour=compute_colour_statistics(canvas.rgb, canvas.hair),
        texture=texture,
        guide=guide[start[0] :, start[1] :][: cell_counts[0], : cell_counts[1]],
    )


def _make_example(
    rng: Generator,
    canvas: Canvas,
    *,
    hair_mask: Mask,
    inpaint_mask: Mask,
    colour: FloatArray,
    texture: FloatArray,
    guide: FloatArray,
) -> GeneratorBatch:
    """Degrade `guide` to what try-on can supply. The keywords are those of `build_conditioning`."""
    rgb, hair, parts, valid_mask, view = canvas
    if rng.random() < 0.25:  # real hair stays in part of the region, for the network to continue
        interior_mask = ~_dilate_mask(~(hair_mask & (hair > 0.7)), rng.uniform(2, 5), view)
        noise_field = _sample_noise_field(rng, 3, get_image_size(rgb))
        inpaint_mask = inpaint_mask & ~(interior_mask & (noise_field > rng.uniform(-2, 0.5)))
    guide = guide + 0.04 * rng.standard_normal(guide.shape, np.float32)
    guide += rng.uniform(0, 0.5) * (cv2.blur(guide, (3, 3)) - guide)
    if np.linalg.det(view) < 0:  # a mirrored face has the position of an ordinary one
        view = make_translation_matrix(2 * _VIEW_CENTRE[0], 0) @ np.diag([-1, 1, 1]) @ view
    inputs = build_conditioning(
        rgb,
        valid_mask=valid_mask,
        inpaint_mask=inpaint_mask,
        hair_mask=hair_mask,
        canvas_to_head_frame=view,
        colour=colour,
        texture=texture,
        guide=guide,
        guide_mask=cv2.resize(hair, get_image_size(guide), interpolation=cv2.INTER_AREA) > 0.3,
        rng=rng,
    )
    labels = np.where(valid_mask & (hair <= 0.5), parts, UNLABELLED)
    return GeneratorBatch(*map(to_tensor, (*inputs, (hair * valid_mask)[None], labels[2::4, 2::4])))


def _sample_requested_mask(rng: Generator, canvas: Canvas) -> Mask:
    """Return a smooth mask that differs a little from the hair, as a requested outline does."""
    sigma = rng.uniform(0.8, 2.2) / get_transform_scale(canvas.view)
    blurred = np.asarray(cv2.GaussianBlur(canvas.hair, (0, 0), sigma), np.float32)
    noise_field = _sample_noise_field(rng, 8, get_image_size(blurred))
    return np.asarray(blurred + 0.4 * blurred * (1 - blurred) * noise_field > 0.5)


def _sample_noise_field(rng: Generator, cell_count: int, size: Size) -> FloatArray:
    cells = rng.standard_normal((cell_count, cell_count), np.float32)
    return np.asarray(cv2.resize(cells, size, interpolation=cv2.INTER_CUBIC), np.float32)


def _dilate_mask(mask: Mask, radius: float, view: Transform) -> Mask:
    """Dilate a mask on the canvas of `view` by `radius` pixels of the head frame."""
    distances = cv2.distanceTransform(to_uint8(~mask), cv2.DIST_L2, 3)
    return np.asarray(distances <= radius / get_transform_scale(view))
