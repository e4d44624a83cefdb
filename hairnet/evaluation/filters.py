"""An image of a network's first convolution filters."""

from pathlib import Path

import numpy as np
from PIL import Image

from hairnet.imaging.image_io import save_image
from hairnet.models.openvino_backend import read_convolution_filters
from hairnet.models.registry import GRAPH_FILE, ModelName, load_model
from hairnet.visualisation.overlays import make_image_grid

_FILTER_COUNT, _COLUMN_COUNT, _TILE_SIZE = 32, 16, 60


def save_filters(model: ModelName, path: Path) -> None:
    """Draw the first two layers' filters. The second shows its first three inputs as colours."""
    tiles = []
    for filters in read_convolution_filters(load_model(model).get_verified_path(GRAPH_FILE), 2):
        for kernel in filters[:_FILTER_COUNT, :3].astype(float):
            levels = 127.5 + 127.5 * kernel.transpose(1, 2, 0) / (np.abs(kernel).max() or 1)
            rgb = np.broadcast_to(levels, (*levels.shape[:2], 3)).astype(np.uint8)
            tiles.append(
                np.asarray(
                    Image.fromarray(rgb).resize((_TILE_SIZE - 2,) * 2, Image.Resampling.NEAREST)
                )
            )
        tiles += [np.full_like(tiles[0], 255)] * (-len(tiles) % _COLUMN_COUNT + _COLUMN_COUNT)
    save_image(
        make_image_grid([(tile, "") for tile in tiles[:-_COLUMN_COUNT]], _COLUMN_COUNT, _TILE_SIZE),
        path,
    )
