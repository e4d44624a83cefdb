"""Rendering a dye through a matte: at full quality for photos, and fast for video."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from weakref import WeakKeyDictionary

import cv2
import numpy as np

from hairnet.core.caching import cached_property
from hairnet.editing.colours import Dye
from hairnet.editing.hair_shading import (
    HeadShading,
    compute_grey_percentiles,
    compute_lock_contrast,
    compute_streak_weights,
    compute_tip_weights,
    estimate_shading,
    rebalance_tones,
    store_tones,
)
from hairnet.editing.hair_tones import (
    MEDIAN_INDEX,
    build_colour_table,
    build_tone_table,
    predict_shadow_tones,
)
from hairnet.imaging.image_io import ImageArray
from hairnet.imaging.masks import Mask, sigmoid, to_uint8
from hairnet.imaging.transforms import (
    Points,
    get_image_size,
    limit_image_size,
    resize_image,
    transform_points,
)
from hairnet.segmentation.matte_linear import LinearMatte, Roi
from hairnet.segmentation.segmenter import Segmentation

_STRIP_PIXEL_COUNT = 2**18
_HEAD_MARGIN = 0.15  # around a head's box, as a fraction of its longer side, for loose strands
_ROOT_IN_HEAD_FRAME = np.array([[128.0, 70.0]])  # the middle of the hairline
_TYPICAL_WHITE_LEVEL = 235  # the 99.5th percentile of grey in a well-exposed photo


@dataclass(frozen=True)
class _DyeInputs:
    """Uint8 images of one ROI, as `Matte` and `hair_shading` describe them."""

    roi: Roi
    alpha: ImageArray
    foreground: ImageArray
    tones: ImageArray
    exposure: float
    get_streak_weights: Callable[[], ImageArray]
    get_tip_weights: Callable[[], ImageArray]


@dataclass(frozen=True)
class _Head:
    """`roi` and `root` are relative to the matte. `is_owned` excludes other people's hair."""

    roi: Roi
    is_owned: Mask
    shading: HeadShading
    root: Points | None


class _PhotoShading:
    """All that a dye needs from a photo and that is independent of its colours."""

    def __init__(self, hair: Segmentation) -> None:
        self._matte = matte = hair.matte
        self._exposure = _estimate_exposure(hair.rgb)
        self._heads = []
        any_hair = hair.mask[matte.roi]
        origin = np.array([matte.roi[1].start, matte.roi[0].start])
        for instance in hair.instances:
            corners = np.reshape(instance.box, (2, 2))
            margin = int(_HEAD_MARGIN * np.ptp(corners, axis=0).max()) + 4
            start = np.maximum(corners[0] - margin - origin, 0)
            stop = corners[1] + margin - origin
            roi = slice(start[1], stop[1]), slice(start[0], stop[0])
            mask = np.zeros_like(any_hair[roi])
            (left, top), (right, bottom) = corners - origin - start
            mask[top:bottom, left:right] = instance.cropped_mask
            root = None
            if instance.face_index is not None:
                frame = hair.faces[instance.face_index].frame
                root = transform_points(frame, _ROOT_IN_HEAD_FRAME)[0] - origin - start
            shading = estimate_shading(matte.foreground[roi], matte.alpha[roi], mask)
            self._heads.append(_Head(roi, mask | ~any_hair[roi], shading, root))

    def get_inputs(self) -> _DyeInputs:
        """Return the images for `_render_dye`. Streaks and tips are computed on first use."""
        matte = self._matte
        return _DyeInputs(
            matte.roi,
            matte.alpha,
            matte.foreground,
            self._tones,
            self._exposure,
            lambda: self._streak_weights,
            lambda: self._tip_weights,
        )

    @cached_property
    def _tones(self) -> ImageArray:
        return self._merge_heads(lambda head: head.shading.tones)

    @cached_property
    def _streak_weights(self) -> ImageArray:
        return self._merge_heads(lambda head: compute_streak_weights(head.shading))

    @cached_property
    def _tip_weights(self) -> ImageArray:
        return self._merge_heads(
            lambda head: compute_tip_weights(head.shading.tones, head.shading.weights, head.root)
        )

    def _merge_heads(self, get_image: Callable[[_Head], ImageArray]) -> ImageArray:
        merged = np.full_like(self._matte.alpha, 128)
        for head in self._heads:
            np.copyto(merged[head.roi], get_image(head), where=head.is_owned)
        return merged


_shading_cache: WeakKeyDictionary[Segmentation, _PhotoShading] = WeakKeyDictionary()


def draw_dye(output: ImageArray, hair: Segmentation, dye: Dye) -> None:
    """Dye `hair` in `output`, an H×W×3 uint8 copy of its photo, within `hair.region` only.

    Each head is normalised on its own, so people with different hair get the same colour.
    """
    everyone = hair.all_people
    if (shading := _shading_cache.get(everyone)) is None:
        shading = _shading_cache[everyone] = _PhotoShading(everyone)
    _render_dye(output, hair.rgb, shading.get_inputs(), dye, hair.region)


class StreamDyer:
    """Dyes the frames of one video through `LinearMatte`, with statistics smoothed over time."""

    def __init__(self, dye: Dye) -> None:
        self._dye = dye
        self._percentiles: np.ndarray | None = None
        self._exposure = 1.0

    def prepare_frame(self, hair: Segmentation) -> Callable[[], ImageArray]:
        """Take the next frame, and return a function that renders it in any thread."""
        small_rgb = cv2.resize(hair.rgb, (160, 160))
        weights = sigmoid(2 * cv2.resize(hair.logits, (160, 160)) - 5)
        percentiles = compute_grey_percentiles(cv2.cvtColor(small_rgb, cv2.COLOR_RGB2GRAY), weights)
        exposure = _estimate_exposure(small_rgb)
        if self._percentiles is not None:
            # Small changes are noise, and would make the dye pulse. A large one is a scene cut.
            ratio = (percentiles[MEDIAN_INDEX] + 15) / (self._percentiles[MEDIAN_INDEX] + 15)
            rate = float(np.clip(2 * abs(np.log(ratio)), 0.1, 1))
            percentiles = self._percentiles + rate * (percentiles - self._percentiles)
            exposure = self._exposure + rate * (exposure - self._exposure)
        self._percentiles = percentiles
        self._exposure = exposure
        return partial(_dye_frame, hair, self._dye, percentiles, exposure)


def _dye_frame(
    hair: Segmentation, dye: Dye, grey_percentiles: np.ndarray, exposure: float
) -> ImageArray:
    matte = LinearMatte(hair.rgb, hair.logits)
    rgb = hair.rgb[matte.roi]
    size = get_image_size(rgb)
    alpha = np.asarray(cv2.convertScaleAbs(matte.compute_roi_alpha(), alpha=255), np.uint8)
    # Near the edge, pixels take the local hair colour, or skin would pass for a highlight.
    interior = cv2.resize(to_uint8(cv2.blur(matte.core_probability, (5, 5)) ** 2 * 0.7 + 0.3), size)
    own_weight = cv2.multiply(cv2.multiply(alpha, alpha, scale=1 / 255), interior, scale=1 / 255)
    hair_colour = cv2.resize(cv2.convertScaleAbs(matte.hair_colour), size)
    foreground = _mix_images(hair_colour, rgb, own_weight)
    table = rebalance_tones(build_tone_table(grey_percentiles))
    grey = cv2.cvtColor(foreground, cv2.COLOR_RGB2GRAY)
    max_tones = store_tones(0.5 + 4 * cv2.blur(matte.core_probability, (11, 11)) ** 4)
    tones: np.ndarray = np.minimum(cv2.LUT(grey, store_tones(table)), cv2.resize(max_tones, size))
    weights = matte.core_probability
    shadow = store_tones(
        predict_shadow_tones(limit_image_size(weights, 96) > 0.1, grey_percentiles)
    )
    tones = np.asarray(cv2.addWeighted(tones, 1, cv2.resize(shadow, size), 1, -128), np.uint8)

    def compute_streaks() -> ImageArray:
        """The hair's own lighter locks, which unlike synthetic streaks move with the head."""
        locks = compute_lock_contrast(resize_image(tones, get_image_size(weights)), weights, 0.8)
        return np.asarray(cv2.resize(to_uint8(sigmoid(8 * locks - 1.5)), size), np.uint8)

    compute_tips = partial(compute_tip_weights, tones, weights, None)
    inputs = _DyeInputs(
        matte.roi, alpha, foreground, tones, exposure, compute_streaks, compute_tips
    )
    output = hair.rgb.copy()
    _render_dye(output, hair.rgb, inputs, dye, hair.region)
    return output


def _render_dye(
    output: ImageArray, rgb: ImageArray, inputs: _DyeInputs, dye: Dye, region: Mask | None
) -> None:
    """Write `rgb + alpha * strength * (dyed - foreground)` to `output`, where `region` allows.

    Only the hair's share of a pixel is replaced, so what shows through it keeps its colour.
    """
    layers = [
        (build_colour_table(colour, inputs.exposure), get_weights() if get_weights else None)
        for colour, get_weights in (
            (dye.colour, None),
            (dye.ombre, inputs.get_tip_weights),
            (dye.highlights, inputs.get_streak_weights),
        )
        if colour is not None
    ]
    height, width = inputs.alpha.shape
    strip_height = max(1, _STRIP_PIXEL_COUNT // width)
    for top in range(0, height, strip_height):
        rows = slice(top, top + strip_height)
        foreground = dyed = inputs.foreground[rows]
        for table, weights in layers:
            colours = np.asarray(cv2.applyColorMap(inputs.tones[rows], table), np.uint8)
            dyed = colours if weights is None else _mix_images(dyed, colours, weights[rows])
        opacity = cv2.convertScaleAbs(inputs.alpha[rows], alpha=dye.strength)
        result = _add_difference(rgb[inputs.roi][rows], dyed, foreground, opacity)
        if region is None:
            output[inputs.roi][rows] = result
        else:
            cv2.copyTo(result, region[inputs.roi][rows].view(np.uint8), output[inputs.roi][rows])


def _mix_images(first: np.ndarray, second: np.ndarray, weights: np.ndarray) -> ImageArray:
    return _add_difference(first, second, first, weights)


def _add_difference(
    image: np.ndarray, new: np.ndarray, old: np.ndarray, weights: np.ndarray
) -> ImageArray:
    """Return `image + (new - old) * weights / 255` for H×W×3 uint8 images and H×W uint8 weights."""
    weights = cv2.cvtColor(weights, cv2.COLOR_GRAY2RGB)
    increase = cv2.multiply(cv2.subtract(new, old), weights, scale=1 / 255)
    decrease = cv2.multiply(cv2.subtract(old, new), weights, scale=1 / 255)
    return np.asarray(cv2.subtract(cv2.add(image, increase), decrease), np.uint8)


def _estimate_exposure(rgb: np.ndarray) -> float:
    """Return a factor below 1 for a photo without bright pixels, in which light hair would glow."""
    white_level = np.percentile(cv2.cvtColor(limit_image_size(rgb, 160), cv2.COLOR_RGB2GRAY), 99.5)
    return float(np.clip(white_level / _TYPICAL_WHITE_LEVEL, 0.3, 1) ** 0.5)
