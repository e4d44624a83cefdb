from .core.errors import DataError as DataError
from .core.errors import GalleryError as GalleryError
from .core.errors import HairnetError as HairnetError
from .core.errors import ModelError as ModelError
from .core.errors import NoFaceError as NoFaceError
from .core.errors import PhotoError as PhotoError
from .core.errors import RecipeError as RecipeError
from .core.errors import RunError as RunError
from .editing.colours import list_colours as list_colours
from .editing.predict import Prediction as Prediction
from .editing.predict import predict as predict
from .editing.recolour import recolour as recolour
from .editing.try_on.api import try_on as try_on
from .faces.alignment import Face as Face
from .faces.detector import detect_faces as detect_faces
from .faces.keypoints import Keypoints as Keypoints
from .faces.keypoints import keypoints as keypoints
from .gallery.build import index as index
from .gallery.search import Match as Match
from .gallery.search import lookalikes as lookalikes
from .labelling.runner import label as label
from .segmentation.instances import HairInstance as HairInstance
from .segmentation.segmenter import Segmentation as Segmentation
from .segmentation.segmenter import segment as segment
from .video.api import recolour_video as recolour_video
from .video.api import segment_video as segment_video

__version__: str
