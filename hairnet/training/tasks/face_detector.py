"""The face detector's task: from an image window to an oriented crop of each human and cat face.

Positions are in normalised coordinates, from -0.5 to 0.5 with the origin at the image centre. A
crop is the 3×3 matrix from a face's own normalised coordinates to those of the image.
"""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import cv2
import numpy as np
import torch
import torch.nn.functional as F
from numpy.random import Generator
from torch import Tensor

from hairnet.data.samples import Sample
from hairnet.evaluation.mediapipe_faces import MediaPipeFaces
from hairnet.faces import detection_codec
from hairnet.faces.detection_codec import SPECIES, decode_proposals
from hairnet.faces.schemes import SCHEMES, make_face_crop
from hairnet.imaging.image_io import ImageArray, read_photo
from hairnet.imaging.masks import FloatArray
from hairnet.imaging.transforms import (
    Points,
    Size,
    Transform,
    extract_crop,
    get_box_corners,
    get_image_size,
    get_transform_scale,
    limit_image_size,
    make_full_image_crop,
    make_rotation_matrix,
    make_scale_matrix,
    make_square_crop,
    make_translation_matrix,
    transform_points,
)
from hairnet.training.augmentation import (
    generate_noise_image,
    jitter_colours,
    sample_affine_matrix,
    sample_log_uniform,
)
from hairnet.training.batch import Batch, to_tensor
from hairnet.training.recipe import DataSource, FaceDetectorRecipe
from hairnet.training.tasks.base import Task
from hairnet.visualisation.overlays import GREEN, MAGENTA

_MAX_FACE_COUNT = 32
_TEACHER_IMAGE_SIZE = 640
_MIN_CROP_SIDE = 0.055  # as a fraction of the window
_TARGET_STRIDE = 8  # input pixels for each cell of the targets
_TARGET_PEAK_THRESHOLD = 0.9
_CROP_OUTLINE = np.array([[-5, 5], [5, 5], [5, -4], [0, -5], [-5, -4]]) / 10  # pointed at the top


@dataclass(frozen=True)
class FaceDetectorSample:
    """A photo, padded to a square of twice the input size, with up to 32 faces.

    Attributes:
        rgb: The H×W×3 uint8 image.
        species_indices: 32 int8 indices into `SPECIES`, -1 in unused rows.
        anchors: 32×3×2 float32 anchor points of each face, in normalised coordinates.
    """

    rgb: ImageArray
    species_indices: np.ndarray
    anchors: FloatArray


@dataclass(frozen=True)
class FaceDetectorBatch(Batch):
    """Image windows with dense float32 targets on a grid of h×w cells.

    Attributes:
        rgb: N×H×W×3 uint8 network inputs.
        heat_maps: N×2×h×w face centre probabilities, one channel for each species.
        heat_map_weights: N×1×h×w loss weights of `heat_maps`.
        crop_targets: N×5×h×w crop parameters, as the detection codec encodes them.
        crop_weights: N×1×h×w loss weights of `crop_targets`, which sum to 1 for each face.
    """

    rgb: Tensor
    heat_maps: Tensor
    heat_map_weights: Tensor
    crop_targets: Tensor
    crop_weights: Tensor

    def get_inputs(self) -> tuple[Tensor, ...]:
        return (self.rgb,)


class _FaceTarget(NamedTuple):
    species_index: int
    crop: Transform


class FaceDetectorTask(Task[FaceDetectorRecipe, FaceDetectorSample, FaceDetectorBatch]):
    """Centre heat maps with a focal loss, and L1 regression of the crop at each centre."""

    @classmethod
    def count_output_channels(cls, recipe: FaceDetectorRecipe) -> int:
        return detection_codec.CHANNEL_COUNT

    def load_sample(self, sample: Sample) -> FaceDetectorSample | None:
        """The data set's keypoints give one face. MediaPipe pseudo-labels the other people."""
        photo = read_photo(sample.photo)
        rgb = limit_image_size(photo, _TEACHER_IMAGE_SIZE)
        species = "people"
        face_anchors: list[Points] = []
        if sample.points:
            scheme = SCHEMES[sample.scheme]
            species = scheme.species
            photo_anchors = scheme.compute_anchors(sample.read_points(get_image_size(photo)))
            face_anchors = [
                transform_points(
                    make_scale_matrix(get_image_size(photo), get_image_size(rgb)), photo_anchors
                )
            ]
        if species == "people":
            labelled_centres = [points.mean(0) for points in face_anchors]
            for face in _load_teacher().find_faces(rgb, _MAX_FACE_COUNT):
                distances = [np.linalg.norm(face.anchors.mean(0) - c) for c in labelled_centres]
                if all(distance > get_transform_scale(face.frame) * 30 for distance in distances):
                    face_anchors.append(face.anchors)
        window = make_square_crop((np.array(get_image_size(rgb)) - 1) / 2, max(rgb.shape))
        species_indices = np.full(_MAX_FACE_COUNT, -1, np.int8)
        anchors = np.zeros((_MAX_FACE_COUNT, 3, 2), np.float32)
        for index, points in enumerate(face_anchors[:_MAX_FACE_COUNT]):
            species_indices[index] = SPECIES.index(species)
            anchors[index] = transform_points(np.linalg.inv(window), points)
        image = extract_crop(rgb, window, self.get_input_size(2 * self.recipe.sides[-1]))
        return FaceDetectorSample(image, species_indices, anchors)

    def make_eval_example(self, cached_sample: FaceDetectorSample) -> FaceDetectorBatch:
        rgb = _crop_image(cached_sample, np.eye(3), self.final_input_size)
        return _make_example(rgb, _transform_faces(cached_sample, np.eye(3)))

    def make_training_example(
        self, rng: Generator, cached_sample: FaceDetectorSample, source: DataSource, size: Size
    ) -> FaceDetectorBatch:
        """Half of the examples are mosaics of four photos, with more faces for the same cost."""
        junction = rng.uniform(-0.2, 0.2, 2) if rng.random() < 0.5 else np.array([0.5, 0.5])
        rgb = np.zeros((*size[::-1], 3), np.uint8)
        faces = []
        for corner in get_box_corners((-0.5, -0.5, 0.5, 0.5)):
            low, high = np.sort([corner, junction], axis=0)
            if (high <= low).any():
                continue
            tile_to_input = self._sample_tile_matrix(rng, cached_sample, source, (high - low).max())
            output_to_input = tile_to_input @ make_translation_matrix(*-(low + high) / 2)
            (left, right), (top, bottom) = np.rint((np.array([low, high]) + 0.5) * size).T
            tile = np.s_[int(top) : int(bottom), int(left) : int(right)]
            if rng.random() < 0.02:
                rgb[tile] = generate_noise_image(rng, size)[tile]
            else:
                image = _crop_image(cached_sample, output_to_input, size)
                rgb[tile] = jitter_colours(rng, self.recipe.augment, image[tile])
                for face in _transform_faces(cached_sample, output_to_input):
                    if ((low < face.crop[:2, 2]) & (face.crop[:2, 2] < high)).all():
                        faces.append(face)
            cached_sample, source = self.draw_random_sample(rng)
        return _make_example(rgb, faces)

    def compute_losses(
        self, outputs: Tensor, batch: FaceDetectorBatch, step: int
    ) -> dict[str, Tensor]:
        outputs = F.adaptive_avg_pool2d(outputs.float(), batch.heat_maps.shape[-1])
        logits = outputs[:, : len(SPECIES)]
        cross_entropy = F.binary_cross_entropy_with_logits(
            logits, batch.heat_maps, reduction="none"
        )
        focal_losses = cross_entropy * (logits.sigmoid() - batch.heat_maps).abs() ** 1.5
        crop_errors = (outputs[:, len(SPECIES) :] - batch.crop_targets).abs()
        return {
            "heat map": (focal_losses * batch.heat_map_weights).sum() / len(batch),
            "crop": (crop_errors * batch.crop_weights).sum() / len(batch),
        }

    def compute_scores(self, outputs: FloatArray, batch: FaceDetectorBatch) -> list[float]:
        """Return each photo's F1. A crop matches a face of its species within a quarter side."""
        scores = []
        for index, example_outputs in enumerate(outputs):
            match_count = 0
            crop_count = 0
            for targets, predictions in zip(
                _decode_target_crops(batch[index]), _decode_crops(example_outputs, 0), strict=True
            ):
                for target in targets:
                    distances = [np.linalg.norm((target - crop)[:2, 2]) for crop in predictions]
                    match_count += any(
                        distance < get_transform_scale(target) / 4 for distance in distances
                    )
                crop_count += len(targets) + len(predictions)
            scores.append(2 * match_count / crop_count if crop_count else 1)
        return scores

    def draw_example(self, example: FaceDetectorBatch) -> tuple[ImageArray, ImageArray]:
        image = example.rgb.numpy().copy()
        to_pixels = make_full_image_crop(get_image_size(image))
        for crops, colour in zip(_decode_target_crops(example), (GREEN, MAGENTA), strict=True):
            outlines = [
                transform_points(to_pixels @ crop, _CROP_OUTLINE).astype(np.int32) for crop in crops
            ]
            cv2.polylines(image, outlines, True, colour)
        return example.rgb.numpy(), image

    def _sample_tile_matrix(
        self,
        rng: Generator,
        cached_sample: FaceDetectorSample,
        source: DataSource,
        tile_side: float,
    ) -> Transform:
        """Sample the 3×3 matrix from normalised output to normalised photo coordinates.

        The output's origin is the tile's centre. `tile_side` is a fraction of the output's side.
        """
        scale = sample_log_uniform(rng, source.span or (0.5, 1.5)) / tile_side
        matrix = sample_affine_matrix(rng, self.recipe.augment, (1, 1), scale, max_log_aspect=0.08)
        if (faces := _transform_faces(cached_sample, np.eye(3))) and rng.random() < 0.6:
            face_centre = faces[rng.integers(len(faces))].crop[:2, 2]
            matrix[:2, 2] = face_centre + rng.uniform(-0.35, 0.35, 2) * scale * tile_side
        extra_rotation = rng.uniform(0, 360)
        return matrix @ make_rotation_matrix(extra_rotation) if rng.random() < 0.1 else matrix


@lru_cache(maxsize=1)
def _load_teacher() -> MediaPipeFaces:
    return MediaPipeFaces()


def _crop_image(sample: FaceDetectorSample, output_to_input: Transform, size: Size) -> ImageArray:
    return extract_crop(
        sample.rgb, make_full_image_crop(get_image_size(sample.rgb)) @ output_to_input, size
    )


def _transform_faces(sample: FaceDetectorSample, output_to_input: Transform) -> list[_FaceTarget]:
    """Return the faces of `sample` with their crops in normalised output coordinates."""
    anchor_order = [1, 0, 2] if np.linalg.det(output_to_input) < 0 else [0, 1, 2]
    faces = []
    for index in np.flatnonzero(sample.species_indices >= 0):
        species_index = int(sample.species_indices[index])
        anchors = transform_points(np.linalg.inv(output_to_input), sample.anchors[index])[
            anchor_order
        ]
        faces.append(_FaceTarget(species_index, make_face_crop(anchors, SPECIES[species_index])))
    return faces


def _make_example(rgb: ImageArray, faces: list[_FaceTarget]) -> FaceDetectorBatch:
    """Encode the faces of a square image. Each has the same total weight, whatever its size."""
    cell_count = len(rgb) // _TARGET_STRIDE
    grid_shape = (cell_count, cell_count)
    heat_maps = np.zeros((len(SPECIES), *grid_shape), np.float32)
    heat_map_weights = np.ones((1, *grid_shape), np.float32)
    crop_targets = np.zeros((detection_codec.CHANNEL_COUNT - len(SPECIES), *grid_shape), np.float32)
    crop_weights = np.zeros((1, *grid_shape), np.float32)
    for species_index, crop in sorted(faces, key=lambda face: -get_transform_scale(face.crop)):
        if (side := get_transform_scale(crop)) < _MIN_CROP_SIDE or abs(crop[:2, 2]).max() > 0.5:
            continue
        distances = np.linalg.norm(
            detection_codec.make_cell_centres(cell_count) - crop[:2, 2], axis=2
        )
        gaussian = np.exp(-((distances / max(0.09 * side, 0.6 / cell_count)) ** 2) / 2)
        is_positive = gaussian > 0.1 * gaussian.max()
        peak = np.minimum(1, 1.4 * gaussian / gaussian.max())
        heat_maps[species_index] = np.maximum(heat_maps[species_index], peak)
        heat_map_weights[0, gaussian > 0.01] = min(1, 5 / gaussian.sum())
        crop_targets[:, is_positive] = detection_codec.encode_crop(crop, cell_count)[:, is_positive]
        crop_weights[0, is_positive] = gaussian[is_positive] / gaussian[is_positive].sum()
    arrays: list[np.ndarray] = [rgb, heat_maps, heat_map_weights, crop_targets, crop_weights]
    return FaceDetectorBatch(*map(to_tensor, arrays))


def _decode_target_crops(example: FaceDetectorBatch) -> list[list[Transform]]:
    targets = torch.cat([example.heat_maps, example.crop_targets]).numpy()
    return _decode_crops(targets, _TARGET_PEAK_THRESHOLD)


def _decode_crops(outputs: FloatArray, threshold: float) -> list[list[Transform]]:
    """Return the crops of each species whose peak in the 7×h×w `outputs` exceeds `threshold`."""
    return [
        [proposal.crop for proposal in decode_proposals(outputs, species, threshold)]
        for species in SPECIES
    ]
