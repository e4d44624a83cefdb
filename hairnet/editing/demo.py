"""The demo's images of the bundled sample photo."""

from pathlib import Path

from PIL import Image

from hairnet.core.implicit_outputs import write_implicit_outputs
from hairnet.core.resources import SAMPLE_PHOTO_PATH
from hairnet.editing.predict import predict
from hairnet.imaging.image_io import ImageArray, encode_image, read_photo
from hairnet.models.registry import ModelName
from hairnet.segmentation.segmenter import segment
from hairnet.visualisation.overlays import overlay_mask


def write_demo_images(directory: Path, flat: bool, predictor: ModelName | None) -> list[Path]:
    """Write the sample photo, its hair and its predicted hairstyles, and return their paths.

    Args:
        directory: The output directory. No file of the user's in it is replaced.
        flat: Whether to draw flat shapes instead of generated hair.
        predictor: A predictor's model directory, or None for the shipped one.
    """
    rgb = read_photo(SAMPLE_PHOTO_PATH)
    prediction = predict(rgb, model=predictor)
    images: dict[str, Image.Image | ImageArray] = {
        "photo.png": rgb,
        "hair.png": overlay_mask(rgb, segment(rgb).mask),
        "prediction.png": prediction.overlay() if flat else prediction.painted(),
        "prediction-styles.png": prediction.sheet(painted=not flat),
    }
    contents = {directory / name: encode_image(image, ".png") for name, image in images.items()}
    write_implicit_outputs(contents)
    return list(contents)
