from hairnet.models.model_set import ModelSet
from hairnet.segmentation.analysis import analyse_photo
from hairnet.training.recipe import MatteRecipe
from hairnet.training.trainer import train_model
from helpers import HEAD, iou


def test_trained_matte_refiner_runs_in_segmentation(data_directory, tmp_path):
    sources = [{"dataset": "figaro1k", "limit": 2}]
    recipe = MatteRecipe(start="scratch", steps=30, batch_size=2, sides=[64], data=sources)
    model = train_model(recipe, tmp_path / "matte", data_directory)
    assert 0 < model.config.scores["figaro1k"] < 0.2
    hair = analyse_photo(HEAD, ModelSet(matte_name=model.folder)).segmentation
    assert iou(hair.alpha > 0.5, hair.mask) > 0.7
