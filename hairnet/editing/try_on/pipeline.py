"""The try-on pipeline: from a head and its target hair to the edited photo."""

from dataclasses import dataclass, replace
from functools import partial

import cv2
import numpy as np

from hairnet.core.caching import cached_property
from hairnet.editing.colours import Dye, Rgb, parse_colour
from hairnet.editing.recolour import apply_dye
from hairnet.editing.try_on.canvas import Canvas, make_canvas
from hairnet.editing.try_on.compositor import (
    blend_generated_canvas,
    blend_real_hair,
    estimate_grain,
)
from hairnet.editing.try_on.conditioning import build_conditioning
from hairnet.editing.try_on.generation import generate_canvas
from hairnet.editing.try_on.head import Head
from hairnet.editing.try_on.targets import RealHair, TargetHair, add_own_hair, make_haircut_target
from hairnet.faces.head_grid import GRID_SIZE, GRID_TO_HEAD_FRAME, fill_convex_hull
from hairnet.imaging.hair_guide import DETAIL_SCALES, compute_colour_statistics, compute_hair_guide
from hairnet.imaging.image_io import ImageArray
from hairnet.imaging.masks import FloatArray, Mask, compute_signed_distance, to_uint8
from hairnet.imaging.transforms import (
    Size,
    Transform,
    get_image_size,
    get_transform_scale,
    make_scale_matrix,
    remap_image,
    warp_image,
)
from hairnet.models.channels import TEXTURE_CLASSES
from hairnet.models.model_set import ModelSet
from hairnet.prediction.predictor import PredictedStyles, predict_hairstyles

# The usual deviation of real hair's grey level, against its mean.
_HAIR_GREYS, _HAIR_CONTRASTS = (0.05, 0.15, 0.3, 0.5, 0.8), (0.05, 0.1, 0.15, 0.17, 0.13)
_TEXTURE_VECTORS = 0.02 + 0.9 * np.eye(len(TEXTURE_CLASSES), dtype=np.float32)  # label-smoothed


@dataclass(frozen=True)
class TryOnConfig:
    """The pipeline's tuning values. Lengths are in grid pixels."""

    removal_margin: float = 6  # around the old hair: its shadow and edge
    background_margin: float = 13  # the same over the background, where stray hairs show
    new_hair_margin: float = 5  # around the new hair, for its soft edge and contact shadow
    real_hair_inset: float = 4  # real hair is kept this far inside both its mask and the target
    blend_width: float = 2
    layout_scale: float = 1.0  # the first pass's pixels per grid pixel, within `LAYOUT_SCALES`


@dataclass(frozen=True, eq=False)
class _HairLayer:
    """The new hair. `depth` and `real_depth` are signed distances on the head grid."""

    target: TargetHair
    depth: FloatArray
    colour: FloatArray  # from `compute_colour_statistics`
    real_depth: FloatArray | None = None  # inside the part that is photographed hair


class TryOnPipeline:
    """Draws target hair on one head, in two passes of the generator.

    The first sees the whole head at a low scale, and fills what the old hair hid. The second draws
    the new hair's strands, edge and contact shadow at a high scale.

    Args:
        head: The person to edit.
        models: The set whose generator and predictor run.
        colour: The new hair's colour. The default is the real hair's, or else the predicted one.
        prediction: The head's predicted styles, if the caller already has them.
    """

    config = TryOnConfig()

    def __init__(
        self,
        head: Head,
        models: ModelSet,
        colour: Rgb | None = None,
        prediction: PredictedStyles | None = None,
    ) -> None:
        self.head = head
        self._models = models
        self._colour = colour
        self._prediction = prediction

    @cached_property
    def prediction(self) -> PredictedStyles:
        """The predictor's output for the head."""
        return self._prediction or predict_hairstyles(
            self.head.analysis.rgb, self.head.face, self._models
        )

    @cached_property
    def default_texture(self) -> int:
        """The index of the hair's texture or, on a bare head, of the predicted one."""
        source = self.head if self.head.has_hair else self.prediction
        return int(np.argmax(source.texture_probabilities))

    def render_predicted_style(self, style: int, texture: int | None = None) -> ImageArray:
        """Return the photo with the predicted style at index `style`, as `render_target` does."""
        fitted = self.prediction.fit_haircut(style)
        texture = self.default_texture if texture is None else texture
        target = make_haircut_target(self.head, fitted, texture)
        return self.render_target(add_own_hair(target, self.head))

    def render_target(self, target: TargetHair, colour_source: Head | None = None) -> ImageArray:
        """Return the H×W×3 uint8 photo with `target` in place of the person's hair and hat.

        `colour_source` is the head whose hair gives the default colour, if not this one.
        """
        head, config = self.head, self.config
        rgb = head.analysis.rgb.copy()
        depth = compute_signed_distance((target.coverage > 0.5) & ~head.protected_mask)
        hair = _HairLayer(target, depth, self._get_colour_statistics(colour_source or head))
        if target.real_hair:
            hair = self._place_real_hair(rgb, hair, target.real_hair)
        hair_region = depth > -config.new_hair_margin
        if (self._removal_region & ~hair_region).any():
            self._generate_region(
                rgb, hair, self._removal_region | hair_region, config.layout_scale
            )
        photo_scale = get_transform_scale(head.grid_to_photo)
        self._generate_region(rgb, hair, hair_region, float(np.clip(photo_scale, *DETAIL_SCALES)))
        return rgb

    def _place_real_hair(
        self, rgb: ImageArray, hair: _HairLayer, real_hair: RealHair
    ) -> _HairLayer:
        """Blend `real_hair` into `rgb` where it lies inside `hair`. Return the updated layer."""
        depth = np.minimum(hair.depth, compute_signed_distance(real_hair.mask))
        if depth.max() <= self.config.real_hair_inset:
            return hair
        sample_pixels = partial(_warp_real_hair, real_hair, self._dye_hair(real_hair.head))
        blend_real_hair(rgb, self.head.grid_to_photo, depth, sample_pixels)
        pixels = sample_pixels(np.eye(3), GRID_SIZE)
        colour = compute_colour_statistics(pixels, (depth > 1).astype(np.float32))
        return replace(hair, colour=colour, real_depth=depth)

    def _generate_region(
        self, rgb: ImageArray, hair: _HairLayer, region: Mask, scale: float
    ) -> None:
        """Replace a grid `region` of `rgb` in place, generated at `scale` pixels per grid pixel."""
        head = self.head
        region = region & ~head.protected_mask & ~(self._ear_mask & (hair.depth < -2))
        if hair.real_depth is not None:
            region &= hair.real_depth <= self.config.real_hair_inset
        if not (region & head.valid_mask).any():
            return
        context = region | fill_convex_hull(head.outline.points)
        canvas = make_canvas(context & head.valid_mask, scale)
        canvas_to_photo = head.grid_to_photo @ canvas.to_grid
        canvas_rgb = warp_image(rgb, canvas_to_photo, canvas.size, cv2.BORDER_REPLICATE)
        guide, guide_mask = _build_guide(hair, canvas, canvas_rgb)
        inputs = build_conditioning(
            canvas_rgb,
            valid_mask=canvas.warp_mask(head.valid_mask),
            inpaint_mask=canvas.warp_mask(region),
            hair_mask=canvas.warp_mask((hair.depth > 0) | head.other_hair_mask),
            canvas_to_head_frame=GRID_TO_HEAD_FRAME @ canvas.to_grid,
            colour=hair.colour,
            texture=_TEXTURE_VECTORS[hair.target.texture],
            guide=guide,
            guide_mask=guide_mask,
            rng=np.random.default_rng(0),
        )
        generated: np.ndarray = generate_canvas(self._models.generator, inputs)
        # Past the photo's edge the canvas is grey, which interpolation must not draw in.
        generated = np.where(inputs.rgb[0, ..., None] == 0.5, canvas_rgb, generated)
        if self._colour is None and not np.ptp(canvas_rgb[::8, ::8], axis=2).any():
            generated = cv2.merge([cv2.cvtColor(generated, cv2.COLOR_RGB2GRAY)] * 3)
        # The ramp lies inside the region, so no pixel outside it changes.
        ramp = (compute_signed_distance(region) - 1) / self.config.blend_width
        alpha = warp_image(to_uint8(ramp.clip(0, 1)), canvas.to_grid, canvas.size)
        blend_generated_canvas(rgb, canvas_to_photo, generated, alpha, self._grain)

    @cached_property
    def _ear_mask(self) -> Mask:
        """The ears that the photo shows, which are sharper than generated ones."""
        return (self.head.compute_part_probability("ear") > 0.3) & ~self.head.removal_mask

    @cached_property
    def _grain(self) -> float:
        return estimate_grain(self.head.analysis.rgb, self.head.face.box)

    @cached_property
    def _removal_region(self) -> Mask:
        gap = -compute_signed_distance(self.head.removal_mask)
        is_background = self.head.compute_part_probability("background") > 0.5
        margin = np.where(is_background, self.config.background_margin, self.config.removal_margin)
        return np.asarray(gap < margin)

    def _get_colour_statistics(self, source: Head) -> FloatArray:
        if self._colour is None and source.has_hair:
            return source.colour_statistics
        mean = np.array(self._colour or parse_colour(self.prediction.colour)) / 255
        return np.array([*mean, np.interp(mean.mean(), _HAIR_GREYS, _HAIR_CONTRASTS)], np.float32)

    def _dye_hair(self, head: Head) -> ImageArray:
        """Return the photo of `head`, with its hair in the requested colour if there is one."""
        if self._colour is None:
            return head.analysis.rgb
        return apply_dye(head.analysis.select_face(head.face_index), Dye(self._colour))


def _build_guide(hair: _HairLayer, canvas: Canvas, rgb: ImageArray) -> tuple[FloatArray, Mask]:
    """Return `_warp_guide`'s result, with the guide of real hair where the canvas `rgb` has any."""
    guide, guide_mask = _warp_guide(hair.target, canvas)
    if hair.real_depth is None:
        return guide, guide_mask
    weights = canvas.warp_mask(hair.real_depth > 1).astype(np.float32)
    is_real = cv2.resize(weights, canvas.guide_size, interpolation=cv2.INTER_AREA) > 0.4
    guide = np.where(is_real[..., None], compute_hair_guide(rgb, weights), guide)
    return guide, guide_mask | is_real


def _warp_guide(target: TargetHair, canvas: Canvas) -> tuple[FloatArray, Mask]:
    """Return the strand guide in the canvas's cells, and the mask of the cells that it covers."""
    if target.guide is None:
        guide = np.zeros((*canvas.guide_size[::-1], 3), np.float32)
        return guide, np.zeros(guide.shape[:2], bool)
    haircut = target.guide.haircut
    points = target.guide.deformation.map_pixels(canvas.guide_to_grid, canvas.guide_size)
    grid_to_guide = make_scale_matrix(GRID_SIZE, get_image_size(haircut.guide))
    guide = remap_image(haircut.guide, cv2.transform(points, grid_to_guide[:2]))
    coverage = warp_image(target.coverage, canvas.guide_to_grid, canvas.guide_size)
    return guide, np.minimum(remap_image(haircut.coverage, points), coverage) > 0.2


def _warp_real_hair(
    real_hair: RealHair, rgb: np.ndarray, view_to_grid: Transform, size: Size
) -> ImageArray:
    """Return the wearer's photo `rgb` in a view of the target's grid."""
    view_to_photo = real_hair.grid_to_photo @ view_to_grid
    if real_hair.deformation is None:
        return warp_image(rgb, view_to_photo, size, cv2.BORDER_REPLICATE)
    points = real_hair.deformation.map_pixels(view_to_grid, size)
    grid_to_source = real_hair.grid_to_photo
    if (scale := get_transform_scale(view_to_photo)) > 1.5:  # remapping alone would alias
        original_size = get_image_size(rgb)
        rgb = cv2.resize(rgb, None, fx=1 / scale, fy=1 / scale, interpolation=cv2.INTER_AREA)
        grid_to_source = make_scale_matrix(original_size, get_image_size(rgb)) @ grid_to_source
    return remap_image(rgb, cv2.transform(points, grid_to_source[:2]))
