"""Masks drawn over photos, and contact sheets of them."""

from collections.abc import Sequence

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageOps

from hairnet.imaging.image_io import ImageArray
from hairnet.imaging.masks import Mask

MAGENTA, GREEN, RED, BLUE = (255, 0, 200), (0, 220, 60), (255, 30, 30), (30, 110, 255)


def overlay_mask(rgb: ImageArray, mask: Mask, colour: tuple[int, int, int] = MAGENTA) -> ImageArray:
    """Return H×W×3 `rgb` with `colour` at half opacity where the H×W `mask` is true."""
    blended = cv2.transform(rgb, np.c_[0.5 * np.eye(3), 0.5 * np.array(colour)])
    return np.asarray(cv2.copyTo(blended, mask.view(np.uint8), rgb.copy()), np.uint8)


def overlay_mask_errors(rgb: ImageArray, prediction: Mask, target: Mask) -> ImageArray:
    """Return `rgb` with true positives green, false positives red and false negatives blue."""
    for mask, colour in (
        (prediction & target, GREEN),
        (prediction & ~target, RED),
        (target & ~prediction, BLUE),
    ):
        rgb = overlay_mask(rgb, mask, colour)
    return rgb


def make_image_grid(
    tiles: Sequence[tuple[ImageArray, str]], columns: int, side: int = 200
) -> Image.Image:
    """Return (image, caption) `tiles` in `columns` columns of `side` pixels."""
    caption_height = side // 12 if any(caption for _, caption in tiles) else 0
    height = side + caption_height
    grid = Image.new("RGB", (columns * side, -(-len(tiles) // columns) * height), "white")
    for index, (image, caption) in enumerate(tiles):
        tile = Image.new("RGB", (side, height), "white")
        tile.paste(ImageOps.pad(Image.fromarray(image), (side - 2, side - 2), color="white"))
        ImageDraw.Draw(tile).text((2, side), ascii(caption)[1:-1], "black", font_size=side // 18)
        grid.paste(tile, (index % columns * side, index // columns * height))
    return grid
