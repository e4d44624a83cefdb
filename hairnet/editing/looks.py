"""A look for each person in a photo, rendered from one analysis and composed into one picture."""

import uuid
from collections import OrderedDict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import TypeAlias, TypeVar, cast

import cv2
import numpy as np

from hairnet.core.errors import HairnetError, NoFaceError
from hairnet.editing.colours import Dye
from hairnet.editing.dye import draw_dye
from hairnet.editing.try_on.api import apply_hairstyle
from hairnet.editing.try_on.style_input import parse_style_name, parse_texture, read_style_image
from hairnet.faces.alignment import Face
from hairnet.imaging.image_io import ImageArray, PhotoSource
from hairnet.imaging.masks import (
    Mask,
    compute_signed_distance,
    parse_mask_image,
    resize_mask,
    select_connected_components,
)
from hairnet.imaging.transforms import (
    Size,
    crop_and_resize,
    get_image_size,
    limit_image_size,
    resize_image,
)
from hairnet.models.model_set import ModelSet
from hairnet.prediction.style_library import list_styles
from hairnet.segmentation.analysis import PhotoAnalysis, analyse_photo
from hairnet.segmentation.segmenter import Segmentation

T = TypeVar("T")
Area: TypeAlias = tuple[slice, slice]

_CACHE_BYTES_PER_PIXEL = 24
_MIN_CACHE_BYTES = 2**24
_ANALYSIS_BYTES_PER_PIXEL = 8  # a photo, its masks and its matte
_MAX_REFERENCE_SIDE = 2048
_DRAWN_LOGITS_SIDE = 512
_ASPECT_RATIO_TOLERANCE = 0.02
_OPAQUE_DIFFERENCE = 24  # grey levels of change at which a layer fully hides the one behind it
_CLOSE_UP_BOX = (-22, -4, 278, 296)  # in the head frame


@dataclass(frozen=True, eq=False)
class StyleImage:
    """A hairstyle given as an image.

    Attributes:
        name: What error messages call it.
        source: A reference photo or a mask, as `try_on` takes them.
        is_outline: Whether `source` is a bool mask of the whole photo at any scale, which may
            include other people's hair. It is resized, and their hair is removed.
    """

    name: str
    source: PhotoSource = field(repr=False)
    is_outline: bool = False
    key: uuid.UUID = field(default_factory=uuid.uuid4)  # a cache key that holds no pixels


@dataclass(frozen=True)
class Look:
    """One person's edits, which apply in the order style, drawing, dye.

    Attributes:
        face_index: The person, or None to dye the hair that belongs to no visible face.
        style: A style's name, a predicted style's index, or an image. None keeps the own hair.
        reference_face: The face to take the hair from, if `style` is a photo.
        texture: One of `TEXTURES`. None keeps the hair's own.
        drawing: An outline that reshapes the hair that `style` gave.
        dye: The colour. None keeps the hair's own.
    """

    face_index: int | None
    style: str | int | StyleImage | None = None
    reference_face: int | None = None
    texture: str | None = None
    drawing: StyleImage | None = None
    dye: Dye | None = None

    @property
    def is_restyled(self) -> bool:
        """Whether the look changes more than the colour."""
        return (self.style, self.texture, self.drawing) != (None, None, None)

    def get_cache_key(self) -> Hashable:
        """Return a value that is equal for equal looks, and keeps no image alive."""
        values = vars(self).values()
        return tuple(value.key if isinstance(value, StyleImage) else value for value in values)

    def remove_separate_dye(self) -> "Look":
        """Return the part of the look that try-on renders. It takes a plain colour only."""
        is_plain = self.dye is not None and self.dye == Dye(self.dye.colour)
        return self if self.is_restyled and is_plain else replace(self, dye=None)


@dataclass(frozen=True, eq=False)
class _Layer:
    """The rectangle of the photo that a look changes, and its new h×w×3 uint8 pixels."""

    area: Area
    pixels: ImageArray


class _Subject:
    """A look's person in an analysed picture. `heads` is kept, so each matte is computed once."""

    def __init__(self, analysis: PhotoAnalysis, face_index: int | None) -> None:
        self.analysis = analysis
        self.face_index = face_index
        if face_index is None and analysis.faces:
            self.heads = [
                analysis.segmentation.select_instance(index)
                for index, hair in enumerate(analysis.instances)
                if hair.face_index is None
            ]
        else:
            self.heads = [analysis.select_face(face_index)]


class LookRenderer:
    """Renders looks at the photo's full size, and caches each person's layer.

    It is not thread-safe. Each method's `check_cancelled` is called between stages, and may raise.
    """

    def __init__(self, analysis: PhotoAnalysis) -> None:
        self._analysis = analysis
        self._pixel_count = analysis.rgb.shape[0] * analysis.rgb.shape[1]
        self._cache: OrderedDict[Hashable, tuple[object, int]] = OrderedDict()
        self._max_cache_bytes = max(_MIN_CACHE_BYTES, _CACHE_BYTES_PER_PIXEL * self._pixel_count)

    def render_picture(
        self, looks: Sequence[Look], check_cancelled: Callable[[], None] = lambda: None
    ) -> ImageArray:
        """Return the H×W×3 uint8 photo with `looks`. In an overlap, a larger face is on top."""
        if len({look.face_index for look in looks}) < len(looks):
            raise HairnetError("two looks are for the same face")
        rgb = self._analysis.rgb
        picture = rgb.copy()
        back_to_front = sorted(looks, key=lambda look: -_get_depth(look))
        for index, look in enumerate(back_to_front):
            check_cancelled()
            layer = self._get_layer(look, check_cancelled)
            if index == 0:
                picture[layer.area] = layer.pixels
            elif layer.pixels.size:
                area = layer.area
                picture[area] = _blend_layer(layer.pixels, picture[area], rgb[area])
        return picture

    def segment_picture(
        self, looks: Sequence[Look], check_cancelled: Callable[[], None] = lambda: None
    ) -> Segmentation:
        """Return everyone's hair in `render_picture(looks)`. A dye does not change the mask."""
        picture = self.render_picture(looks, check_cancelled)
        analysis = self._analysis
        if restyled := [look.remove_separate_dye() for look in looks if look.is_restyled]:
            analysis = analyse_photo(self.render_picture(restyled), analysis.models)
        logits = analysis.segmentation.logits
        # Drawn hair counts even where its shape is too unnatural for the segmenter.
        for outline in [look.drawing.source for look in looks if look.drawing]:
            size = get_image_size(limit_image_size(picture, _DRAWN_LOGITS_SIDE))
            is_changed = (
                resize_image(picture, size) != resize_image(self._analysis.rgb, size)
            ).any(2)
            is_drawn = resize_mask(cast(Mask, outline), size) & is_changed
            logits = np.maximum(resize_image(logits, size), compute_signed_distance(is_drawn))
        return Segmentation(logits, picture)

    def segment_person(
        self, look: Look, check_cancelled: Callable[[], None] = lambda: None
    ) -> Segmentation:
        """Return one person's hair in the shape that `look` gives it, before any dye."""
        _require_face(look)
        return self._get_subject(replace(look, dye=None), check_cancelled).heads[0]

    def _get_layer(self, look: Look, check_cancelled: Callable[[], None]) -> _Layer:
        def render_layer() -> tuple[_Layer, int]:
            layer = _extract_layer(self._render_look(look, check_cancelled), self._analysis.rgb)
            return layer, layer.pixels.nbytes

        return self._get_cached(("layer", look.get_cache_key()), render_layer)

    def _get_subject(self, look: Look, check_cancelled: Callable[[], None]) -> _Subject:
        """Return the person of an undyed `look`, as they are after it."""

        def analyse_subject() -> tuple[_Subject, int]:
            analysis = self._analysis
            if not look.is_restyled:
                return _Subject(analysis, look.face_index), self._pixel_count * 4
            picture = self.render_picture([look], check_cancelled)
            check_cancelled()
            restyled = analyse_photo(picture, analysis.models, analysis.photo_name)
            face_index = _match_face(analysis, _require_face(look), restyled)
            return _Subject(restyled, face_index), self._pixel_count * _ANALYSIS_BYTES_PER_PIXEL

        return self._get_cached(("subject", look.get_cache_key()), analyse_subject)

    def _render_look(self, look: Look, check_cancelled: Callable[[], None]) -> ImageArray:
        if look.dye and look.remove_separate_dye().dye is None:
            subject = self._get_subject(replace(look, dye=None), check_cancelled)
            picture = subject.analysis.rgb.copy()
            for head in subject.heads:
                draw_dye(picture, head, look.dye)
            return picture
        if not look.is_restyled:
            return self._analysis.rgb
        face_index = _require_face(look)
        analysis = self._analysis
        style: str | int | StyleImage
        if look.drawing and look.style is not None:
            subject = self._get_subject(replace(look, drawing=None, dye=None), check_cancelled)
            analysis = subject.analysis
            face_index = cast(int, subject.face_index)
        if look.drawing:
            style = look.drawing
            look = replace(look, reference_face=None)
        elif look.style is None:
            style = StyleImage("the hair", analysis.select_face(face_index).mask)
        else:
            style = look.style
        check_cancelled()
        return _apply_style(analysis, face_index, style, look)

    def _get_cached(self, key: Hashable, compute: Callable[[], tuple[T, int]]) -> T:
        """Return the LRU cache's value for `key`. `compute` returns it, with its size in bytes."""
        entry = self._cache.pop(key, None) or compute()
        self._cache[key] = entry
        while sum(size for _, size in self._cache.values()) > self._max_cache_bytes:
            self._cache.popitem(last=False)
        return cast(T, entry[0])


def read_fitted_mask(content: bytes, size: Size) -> Mask:
    """Decode a mask file, and resize it to `size` (width, height)."""
    if (mask := parse_mask_image(content)) is None:
        raise HairnetError("the mask has the many tones of a photo")
    return resize_mask(mask, size)


def load_style_image(
    content: bytes, name: str, models: ModelSet
) -> tuple[StyleImage, PhotoAnalysis | None]:
    """Decode a reference photo or a mask once, for many renderings.

    Args:
        content: The file's bytes.
        name: What error messages call it.
        models: The set whose detector finds its faces.

    Returns:
        The image and, unless it is a mask, its analysis.
    """
    source = read_style_image(content, models)
    if not isinstance(source, PhotoAnalysis):
        return StyleImage(name, source, is_outline=True), None
    rgb = limit_image_size(source.rgb, _MAX_REFERENCE_SIDE)
    return StyleImage(name, rgb), source if rgb is source.rgb else analyse_photo(rgb, models)


def crop_head(picture: ImageArray, face: Face, side: int) -> ImageArray:
    """Return a close-up, at most `side` pixels long, of `face` in an H×W×3 uint8 picture."""
    return crop_and_resize(picture, face.frame, _CLOSE_UP_BOX, side)[0]


def _apply_style(
    analysis: PhotoAnalysis, face_index: int, style: str | int | StyleImage, look: Look
) -> ImageArray:
    """Run try-on with the colour, texture and reference face of `look`."""
    # These errors are not the style image's, so they must not get its name.
    analysis.get_face(face_index)
    parse_texture(look.texture)
    run_try_on = partial(
        apply_hairstyle,
        analysis,
        models=analysis.models,
        colour=look.dye.colour if look.dye else None,
        face_index=face_index,
        texture=look.texture,
        reference_face=look.reference_face,
    )
    if not isinstance(style, StyleImage):
        return run_try_on(_check_style_name(style) if isinstance(style, str) else style)
    try:
        if style.is_outline:
            return run_try_on(_fit_outline(cast(Mask, style.source), analysis, face_index))
        return run_try_on(style.source)
    except HairnetError as error:
        raise type(error)(f"{style.name}: {error}") from None


def _check_style_name(name: str) -> str:
    """Return the listed style that `name` spells. Try-on would open other text as a path."""
    try:
        return parse_style_name(name)
    except HairnetError:
        names = ", ".join(list_styles())
        raise HairnetError(f"{name!r} is not the name of a style: choose from {names}") from None


def _fit_outline(outline: Mask, analysis: PhotoAnalysis, face_index: int) -> Mask:
    """Resize `outline` to the photo, and remove the hair of everyone but `face_index`."""
    width, height = size = get_image_size(analysis.rgb)
    outline_width, outline_height = get_image_size(outline)
    if abs(np.log(outline_width * height / (outline_height * width))) > _ASPECT_RATIO_TOLERANCE:
        raise HairnetError(
            f"the mask is {outline_width}×{outline_height}, "
            f"which is not the shape of the photo, {width}×{height}"
        )
    mask = resize_mask(outline, size)
    if all(hair.face_index == face_index for hair in analysis.instances):
        return mask
    person = analysis.select_face(face_index)
    other_hair = analysis.segmentation.mask & ~person.mask
    own_head = person.mask.copy()
    left, top, right, bottom = np.rint(analysis.get_face(face_index).box).astype(int).clip(0)
    own_head[top:bottom, left:right] = True
    # A component that touches only other people's hair is their restyled hair.
    foreign = select_connected_components(mask, other_hair)
    foreign &= ~select_connected_components(mask, own_head)
    return np.asarray(mask & ~foreign & ~other_hair)


def _require_face(look: Look) -> int:
    if look.face_index is None:
        raise NoFaceError("a style, a texture or a drawing needs a face")
    return look.face_index


def _get_depth(look: Look) -> float:
    return np.inf if look.face_index is None else look.face_index


def _match_face(analysis: PhotoAnalysis, face_index: int, restyled: PhotoAnalysis) -> int:
    """Return the face's index in `restyled`, where faces of similar size may swap their order."""
    centre = analysis.get_face(face_index).anchors.mean(axis=0)
    matches = [index for index, face in enumerate(restyled.faces) if face.contains_point(centre)]
    if not matches:
        raise NoFaceError("the style hides too much of the face to be edited further")
    return min(
        matches, key=lambda index: np.hypot(*(restyled.faces[index].anchors.mean(axis=0) - centre))
    )


def _extract_layer(picture: ImageArray, rgb: ImageArray) -> _Layer:
    difference = cv2.absdiff(picture, rgb).reshape(len(rgb), -1)  # channels side by side
    left, top, width, height = cv2.boundingRect(difference)
    area = np.s_[top : top + height, left // 3 : (left + width + 2) // 3]
    return _Layer(area, picture[area].copy())


def _blend_layer(front: ImageArray, back: ImageArray, original: ImageArray) -> ImageArray:
    """Merge two edits of `original`, all h×w×3 uint8.

    A pixel that one edit changed takes that edit's value exactly. Where both changed it, the
    back edit shows in proportion to how little the front one changed, as along a soft edge.
    """
    front_change, back_change = (
        cv2.transform(cv2.absdiff(edit, original), np.ones((1, 3))) for edit in (front, back)
    )
    merged = cv2.copyTo(front, front_change, back.copy())
    overlap = np.nonzero(cv2.min(front_change, back_change))
    if overlap[0].size:
        opacity = cv2.blur(front_change, (5, 5))[overlap][:, None] / (3 * _OPAQUE_DIFFERENCE)
        back_difference = back[overlap].astype(np.float32) - original[overlap]
        blended = front[overlap] + (1 - opacity.clip(0, 1)) * back_difference
        merged[overlap] = blended.clip(0, 255).round()
    return np.asarray(merged, np.uint8)
