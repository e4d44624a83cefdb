"""Stage 4 of try-on: running the generator."""

import cv2
import numpy as np

from hairnet.editing.try_on import generator_input as painter_input
from hairnet.editing.try_on.conditioning import GeneratorInput
from hairnet.imaging.image_io import ImageArray
from hairnet.imaging.masks import to_uint8
from hairnet.imaging.transforms import get_image_size, resize_image
from hairnet.models.backends import Network


def generate_canvas(network: Network, inputs: GeneratorInput) -> ImageArray:
    """Return the H×W×3 uint8 canvas, with generated pixels under `inputs.inpaint_mask`."""
    if network.config.task == "painter":
        generated = _run_painter(network, inputs)
    else:
        generated = network.run(tuple(plane[None] for plane in inputs))[0]
    canvas = np.where(inputs.inpaint_mask > 0, generated.clip(0, 1), inputs.rgb)
    return to_uint8(np.ascontiguousarray(canvas.transpose(1, 2, 0)))


def _run_painter(network: Network, inputs: GeneratorInput) -> np.ndarray:
    """Return 3×H×W RGB in 0..1 from a painter, whose input is a low-resolution part of `inputs`."""
    size = network.input_size
    rgb, inpaint_mask, hair_mask = (
        resize_image(to_uint8(np.ascontiguousarray(planes.transpose(1, 2, 0))), size)
        for planes in (inputs.rgb, inputs.inpaint_mask, inputs.hair_mask)
    )
    position = resize_image(np.ascontiguousarray(inputs.position.transpose(1, 2, 0)), size)
    colour = np.rint(inputs.colour[:3] * 255).astype(np.uint8)
    planes = painter_input.build_generator_input(
        rgb, inpaint_mask, hair_mask, colour, 128 * (position + 1)
    )
    residual = network.run(planes[None])[0, painter_input.RESIDUAL_CHANNELS].transpose(1, 2, 0)
    result = (planes[..., :3] + painter_input.RESIDUAL_SCALE * residual) / 255
    enlarged = cv2.resize(result, get_image_size(inputs.rgb[0]), interpolation=cv2.INTER_CUBIC)
    # A painter's picture is too small to show strands, so the guide and the noise supply them.
    height, width = inputs.hair_mask.shape[1:]
    strands = inputs.noise.reshape(2, 2, height // 2, -1).transpose(2, 0, 3, 1).reshape(height, -1)
    shading = cv2.resize(inputs.guide[0], (width, height))
    gain = np.exp((0.6 * shading + 0.15 * strands) * inputs.hair_mask)
    return np.asarray(enlarged.transpose(2, 0, 1) * gain)
