"""The way that strands run. A flow is H×W×2: the cosine and sine of twice their angle.

Twice, because a strand is the same both ways. Its length, up to 1, says how well they agree.
"""

import cv2
import numpy as np

from hairnet.imaging.image_io import BLACK_LEVEL_OFFSET, ImageArray
from hairnet.imaging.masks import FloatArray, Mask
from hairnet.imaging.transforms import get_image_size, make_coordinate_grid, remap_image

_LOG = np.log(np.arange(256, dtype=np.float32) + BLACK_LEVEL_OFFSET)


def estimate_orientation_field(rgb: ImageArray, hair: Mask, reach: float = 3) -> FloatArray:
    """Measure the flow of real hair, averaged over about `reach` pixels."""
    grey = cv2.LUT(cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY), _LOG)
    inside = cv2.erode(hair.view(np.uint8), np.ones((5, 5), np.uint8))
    x, y = (cv2.Scharr(grey, cv2.CV_32F, *order) * inside for order in ((1, 0), (0, 1)))
    products = cv2.merge([y * y - x * x, -2 * x * y, x * x + y * y])
    sums = cv2.GaussianBlur(products, (0, 0), reach)
    return np.asarray(sums[..., :2] / (sums[..., 2:] + 0.02), np.float32)


def blur_along_orientation(image: np.ndarray, flow: FloatArray, reach: float) -> FloatArray:
    """Return the image blurred along a flow of any size, by about `reach` pixels each way."""
    size = get_image_size(image)
    cosine, sine = (cv2.resize(part, size) for part in cv2.split(flow))
    angles = cv2.phase(cosine, sine) / 2
    way, grid = (
        cv2.merge(cv2.polarToCart(np.ones_like(angles), angles)),
        make_coordinate_grid(np.eye(3), size),
    )
    for stride in (reach / 3, reach):
        ahead, behind = (remap_image(image, cv2.scaleAdd(way, s, grid)) for s in (stride, -stride))
        image = cv2.addWeighted(ahead, 0.5, behind, 0.5, 0)
    return image.astype(np.float32)


def estimate_curliness(rgb: ImageArray, hair: Mask) -> float:
    """Return 0 for straight hair and 1 for coiled: how soon its strands change their way."""
    inside = cv2.erode(hair.view(np.uint8), np.ones((11, 11), np.uint8)) > 0
    if not inside.any():
        return 0
    near = estimate_orientation_field(rgb, hair, 1.5) * inside[..., None]
    far = (
        cv2.blur(near, (15, 15)) / (cv2.blur(inside.astype(np.float32), (15, 15)) + 1e-3)[..., None]
    )
    kept = np.hypot(*far[inside].T).mean() / (np.hypot(*near[inside].T).mean() + 1e-6)
    return float(np.clip((0.75 - kept) / 0.4, 0, 1))
