import pytest

import hairnet
from hairnet.data.catalogue import get_dataset
from helpers import headshot, save


@pytest.fixture(scope="session")
def data_directory(tmp_path_factory):
    """A data directory with a few synthetic photos under the keys of Figaro1k and LFW."""
    directory = tmp_path_factory.mktemp("data")
    for name in ("figaro1k", "lfw"):
        for split, seeds in (("train", range(24)), ("validation", range(30, 36)), ("test", [50])):
            keys = (entry.key for entry in get_dataset(name).entries if entry.split == split)
            for key, seed in zip(keys, seeds, strict=False):
                photo = headshot(seed, (128, 128))
                if name == "lfw":
                    save(photo, directory / name / f"{key}.jpg")
                else:
                    save(photo, directory / name / f"{key}-org.jpg")
                    save(hairnet.segment(photo).mask, directory / name / f"{key}-gt.png")
    return directory


@pytest.fixture(scope="session")
def parser_model(data_directory, tmp_path_factory):
    """A tiny segmenter that parses heads, after a few steps with every augmentation."""
    from hairnet.training.recipe import SegmenterRecipe
    from hairnet.training.trainer import train_model

    recipe = SegmenterRecipe(
        parse=True,
        start="scratch",
        steps=3,
        batch_size=8,
        sides=[64],
        network={"encoder": "tu-test_resnet", "neck": 8, "widths": [8, 8, 8]},
        augment=dict.fromkeys(("black_dye", "darken", "free_rotation", "mosaic", "cover"), 0.5),
        data=[{"dataset": "figaro1k", "limit": 3}],
    )
    return train_model(recipe, tmp_path_factory.mktemp("parser"), data_directory)
