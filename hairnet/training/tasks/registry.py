"""The task class of each recipe type."""

from hairnet.training.recipe import Recipe, SegmenterRecipe
from hairnet.training.tasks.base import AnyTask
from hairnet.training.tasks.distillation import DistillationTask
from hairnet.training.tasks.face_detector import FaceDetectorTask
from hairnet.training.tasks.generator import GeneratorTask
from hairnet.training.tasks.keypoints import KeypointTask
from hairnet.training.tasks.matte import MatteTask
from hairnet.training.tasks.painter import PainterTask
from hairnet.training.tasks.predictor import PredictorTask
from hairnet.training.tasks.segmenter import SegmenterTask

_TASK_TYPES: dict[str, type[AnyTask]] = {
    "segmenter": SegmenterTask,
    "predictor": PredictorTask,
    "generator": GeneratorTask,
    "painter": PainterTask,
    "keypoints": KeypointTask,
    "finder": FaceDetectorTask,
    "matte": MatteTask,
}


def get_task_type(recipe: Recipe) -> type[AnyTask]:
    """Return the class of the task that trains `recipe`."""
    if isinstance(recipe, SegmenterRecipe) and recipe.distil:
        return DistillationTask
    return _TASK_TYPES[recipe.task]
