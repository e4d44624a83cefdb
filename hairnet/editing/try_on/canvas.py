"""Stage 3 of try-on: the view of the head grid on which the generator works."""

from dataclasses import dataclass

import cv2
import numpy as np

from hairnet.imaging.hair_guide import GUIDE_STRIDE
from hairnet.imaging.masks import Mask, to_uint8
from hairnet.imaging.transforms import (
    Size,
    Transform,
    make_scale_matrix,
    make_translation_matrix,
    warp_image,
)

_SIZE_MULTIPLE = 64  # each new input size costs the back end a set-up, so there are few
_CONTEXT_MARGIN = 12  # in grid pixels
_MAX_PIXELS = 400_000  # bounds the generator's time; very long hair gets a lower scale


@dataclass(frozen=True, eq=False)
class Canvas:
    """An upright view of the head grid: its (width, height), and the 3×3 map to the grid."""

    size: Size
    to_grid: Transform

    @property
    def guide_size(self) -> Size:
        """The width and height of the strand guide."""
        return self.size[0] // GUIDE_STRIDE, self.size[1] // GUIDE_STRIDE

    @property
    def guide_to_grid(self) -> Transform:
        """The map from the guide's cells to the grid."""
        return np.asarray(self.to_grid @ make_scale_matrix(self.guide_size, self.size))

    def warp_mask(self, plane: np.ndarray) -> Mask:
        """Return a grid mask, or float coverage, as a mask of the canvas with a smooth edge."""
        levels = cv2.blur(to_uint8(plane), (3, 3))
        return warp_image(levels, self.to_grid, self.size, cv2.BORDER_REPLICATE) > 127


def make_canvas(region: Mask, scale: float) -> Canvas:
    """Return the canvas around a grid `region`, at about `scale` pixels per grid pixel."""
    left, top, width, height = cv2.boundingRect(region.view(np.uint8))
    extent = np.array([width, height]) + 2 * _CONTEXT_MARGIN
    scale = min(scale, (_MAX_PIXELS / extent.prod()) ** 0.5)
    size = np.ceil(extent * scale / _SIZE_MULTIPLE).astype(int) * _SIZE_MULTIPLE
    origin = np.array([left + width / 2, top + height / 2]) - size / scale / 2
    to_grid = make_translation_matrix(*origin) @ np.diag([1 / scale, 1 / scale, 1])
    return Canvas((int(size[0]), int(size[1])), to_grid)
