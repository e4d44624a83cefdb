"""Stage 2 of try-on: the new hair's shape, strand guide and real pixels, for each kind of style."""

from dataclasses import dataclass, replace

import cv2
import numpy as np

from hairnet.core.errors import HairnetError
from hairnet.editing.try_on.head import Head
from hairnet.faces.head_grid import GRID_SIZE
from hairnet.imaging.masks import FloatArray, Mask
from hairnet.imaging.transforms import Transform, make_translation_matrix
from hairnet.prediction.registration import Deformation, align_outlines
from hairnet.prediction.style_fitting import TIGHT_FIT, FittedHaircut, fit_to_face, fit_to_mask
from hairnet.prediction.style_library import load_style_library

# These styles are defined by their texture, so they do not follow the person's.
_TEXTURE_STYLES = ("afro", "short afro", "curls", "locs", "waves")
_MAX_YAW_DIFFERENCE = 26  # in grid pixels, about 40 degrees
_GAP_KERNEL = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (21, 21))
_MIRROR_GRID = make_translation_matrix(GRID_SIZE[0] - 1, 0) @ np.diag([-1, 1, 1])


@dataclass(frozen=True, eq=False)
class RealHair:
    """Photographed hair that the result keeps.

    Attributes:
        head: Its wearer.
        mask: Where it lies, on the target's grid.
        deformation: From the target's grid to the wearer's, or None if they are one person.
        grid_to_photo: From the deformation's source grid to the wearer's photo.
    """

    head: Head
    mask: Mask
    deformation: Deformation | None
    grid_to_photo: Transform


@dataclass(frozen=True, eq=False)
class TargetHair:
    """The hair to draw on a head.

    Attributes:
        coverage: Float32 on the head grid; the hair is where it is above 0.5.
        texture: An index into `TEXTURE_CLASSES`.
        guide: The library haircut whose strands the generated part follows, if any.
        real_hair: The real hair to keep, if any.
    """

    coverage: FloatArray
    texture: int
    guide: FittedHaircut | None
    real_hair: RealHair | None = None


def make_haircut_target(head: Head, fitted: FittedHaircut, texture: int) -> TargetHair:
    """Return the target for a library haircut that is fitted to `head`, drawn in `texture`."""
    coverage = fitted.compute_coverage()
    if fitted.haircut.texture == texture:
        return TargetHair(coverage, texture, fitted)
    return TargetHair(
        coverage, texture, _find_guide(head, coverage > 0.5, head.valid_mask, texture)
    )


def make_named_target(head: Head, name: str, texture: int, is_default: bool) -> TargetHair:
    """Return the target for a name of `list_styles`. `is_default` says `texture` is the head's."""
    library = load_style_library()
    indices = library.named_indices[name]
    costs = library.compute_pose_costs(head.outline.yaw) + (library.textures != texture)
    haircut = library.get_haircut(indices[int(np.argmin(costs[indices]))])
    if is_default and name in _TEXTURE_STYLES:
        texture = haircut.texture
    return make_haircut_target(head, fit_to_face(haircut, head.outline), texture)


def make_mask_target(head: Head, mask: Mask, texture: int) -> TargetHair:
    """Return the target for a drawn `mask` on the head's grid."""
    guide = _find_guide(head, mask, head.valid_mask, texture) if mask.any() else None
    return TargetHair(mask.astype(np.float32), texture, guide)


def add_own_hair(target: TargetHair, head: Head) -> TargetHair:
    """Return `target` with the head's real hair, if that has the target's texture."""
    if not head.has_hair or target.texture != int(np.argmax(head.texture_probabilities)):
        return target
    return replace(target, real_hair=RealHair(head, head.hair_mask, None, head.grid_to_photo))


def make_reference_target(head: Head, reference: Head, texture: int | None) -> TargetHair:
    """Return the target that transfers the hair of `reference`, mirrored if that fits better.

    Where a hat or the photo's edge hides the reference's hair, the nearest haircut completes it.
    The real pixels are kept, unless `texture` differs from the reference's.

    Raises:
        HairnetError: The two heads are turned too differently.
    """
    outline, grid_to_photo = reference.outline, reference.grid_to_photo
    planes = np.dstack([reference.hair_mask, reference.visible_mask])
    yaw = head.outline.yaw
    if abs(outline.yaw - yaw) > abs(outline.yaw + yaw) + _MAX_YAW_DIFFERENCE / 4:
        outline, grid_to_photo = outline.flip_horizontally(), grid_to_photo @ _MIRROR_GRID
        planes = planes[:, ::-1]
    if abs(outline.yaw - yaw) > _MAX_YAW_DIFFERENCE:
        relation = "further to the side" if abs(outline.yaw) > abs(yaw) else "less to the side"
        raise HairnetError(
            f"the head in {reference.analysis.photo_name} is turned much {relation} than the "
            "one to style, so its hair cannot fit: use a photo from a similar angle"
        )
    own_texture = int(np.argmax(reference.texture_probabilities))
    texture = own_texture if texture is None else texture
    deformation = align_outlines(outline, head.outline)
    coverage, visibility = deformation.warp_plane(planes.astype(np.float32)).transpose(2, 0, 1)
    if not reference.has_hair:
        return TargetHair(np.zeros_like(coverage), texture, None)
    mask, is_visible = coverage > 0.5, visibility > 0.99
    guide = _find_guide(head, mask, is_visible, texture)
    completed = np.where(is_visible, coverage, guide.compute_coverage())
    # Hair is generated in the gap that a headband or an earring leaves.
    closed = cv2.morphologyEx(completed, cv2.MORPH_CLOSE, _GAP_KERNEL).astype(np.float32)
    target = TargetHair(closed, texture, guide)
    if texture != own_texture:
        return target
    return replace(target, real_hair=RealHair(reference, mask, deformation, grid_to_photo))


def _find_guide(head: Head, mask: Mask, valid_mask: Mask, texture: int) -> FittedHaircut:
    """Return the haircut of `texture` that is nearest to `mask`, deformed onto it."""
    library = load_style_library()
    scores = library.score_haircuts(mask, valid_mask, head.outline.yaw)
    haircut = library.get_haircut(int(np.argmax(scores + (library.textures == texture))))
    return fit_to_mask(haircut, head.outline, mask, valid_mask, TIGHT_FIT)
