"""Samples from a user's plain directory of photos, with masks or keypoints."""

import re
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path, PurePosixPath

from hairnet.core.concurrency import map_in_threads
from hairnet.core.errors import DataError, HairnetError
from hairnet.core.exclusions import EXPORT_MARKER_FILE
from hairnet.core.filesystem import walk_files
from hairnet.data.keypoint_files import SCHEME_BY_SUFFIX
from hairnet.data.samples import Sample
from hairnet.imaging.image_io import iter_photo_paths, read_photo
from hairnet.imaging.masks import check_mask_size, parse_mask_image, read_mask
from hairnet.imaging.transforms import get_image_size

_MASK_WORDS = "masks?|labels?|gt|annotations?|segmentations?|mattes?"
_MASK_DIRECTORY = re.compile(rf"(?:.*[-_ ])?(?:{_MASK_WORDS})", re.IGNORECASE)
_PHOTO_DIRECTORY = re.compile(r"(?:.*[-_ ])?(?:photos?|images?|imgs?|originals?)", re.IGNORECASE)
_MASK_STEM_SUFFIX = re.compile(rf"[-_. ](?:{_MASK_WORDS})$", re.IGNORECASE)
_MAX_NAMED_ERRORS = 5


def load_mask_samples(directory: Path) -> list[Sample]:
    """Pair each photo under `directory` with its mask, and read them all to report every error.

    The mask of `a.jpg` is `a.png` or `a.jpg.png` in a subdirectory such as `masks/`, or is
    `a_mask.png`. A file such as `black_label.png` is a photo if it has a mask of its own.
    """
    if not directory.is_dir():
        raise DataError(f"{directory}: no such folder")
    paths = sorted(map(PurePosixPath, iter_photo_paths(directory)), key=str)
    mask_index = _MaskIndex(paths)
    photos = [
        path
        for path in paths
        if not _is_in_mask_directory(path)
        if not _MASK_STEM_SUFFIX.search(path.stem) or mask_index.find_masks(path)
    ]
    if not photos:
        raise DataError(f"{directory} has no photos")
    mask_index = _MaskIndex(sorted(set(paths) - set(photos)))
    samples = []
    errors = []
    photo_by_mask: dict[PurePosixPath, PurePosixPath] = {}
    for photo in photos:
        masks = mask_index.find_masks(photo)
        if not masks:
            errors.append(f"{photo} has no mask, such as masks/{photo.stem}.png")
        elif len(masks) > 1:
            errors.append(f"{photo} has several masks ({', '.join(map(str, masks))})")
        elif (owner := photo_by_mask.setdefault(masks[0], photo)) != photo:
            errors.append(f"{masks[0]} could be the mask of {photo} or of {owner}")
        else:
            samples.append(Sample(str(photo), directory / photo, directory / masks[0]))
    check_polarity = not (directory / EXPORT_MARKER_FILE).exists()  # in an export, white is hair
    errors += filter(None, map_in_threads(partial(_get_read_error, check_polarity), samples))
    errors += (
        f"{path} is a photo with a mask's name, and has no mask"
        for path in sorted(set(paths) - set(photos) - set(photo_by_mask))
        if _is_photograph(directory / path)
    )
    if errors:
        if len(errors) > _MAX_NAMED_ERRORS:
            errors[_MAX_NAMED_ERRORS:] = [f"and {len(errors) - _MAX_NAMED_ERRORS} more"]
        raise DataError(f"{directory}: {'; '.join(errors)}")
    return samples


def load_keypoint_samples(directory: Path) -> list[Sample]:
    """Pair each photo with the keypoint file beside it: `a.pts`, `a.asf` or `a.jpg.cat`."""
    if not directory.is_dir():
        raise DataError(f"{directory}: no such folder")
    keypoint_paths = {
        name[:-4]: directory / name
        for name in sorted(name for name, _ in walk_files(directory))
        if name[-4:].lower() in SCHEME_BY_SUFFIX
    }
    samples = []
    for name in sorted(iter_photo_paths(directory)):
        stem = name.rpartition(".")[0]
        if not (keypoint_path := keypoint_paths.get(name) or keypoint_paths.get(stem)):
            raise DataError(f"{directory}: {name} has no keypoints, such as {stem}.pts")
        samples.append(Sample(name, directory / name, None, points=keypoint_path))
    return samples


class _MaskIndex:
    """Looks up masks among `paths` by photo. An exact name precedes a suffix or another case."""

    def __init__(self, paths: Iterable[PurePosixPath]) -> None:
        self._masks: dict[tuple[bool, bool, str], list[PurePosixPath]] = defaultdict(list)
        for path in paths:
            stems = {False: path.stem} if _is_in_mask_directory(path) else {}
            if _MASK_STEM_SUFFIX.search(path.stem):
                stems[True] = _MASK_STEM_SUFFIX.sub("", path.stem)
            for has_suffix, stem in stems.items():
                key = _make_pairing_key(path, stem)
                self._masks[False, has_suffix, key].append(path)
                self._masks[True, has_suffix, key.casefold()].append(path)

    def find_masks(self, photo: PurePosixPath) -> list[PurePosixPath]:
        for ignores_case in (False, True):
            for has_suffix in (False, True):
                for name in (photo.name, photo.stem):
                    key = _make_pairing_key(photo, name)
                    key = key.casefold() if ignores_case else key
                    if masks := self._masks.get((ignores_case, has_suffix, key)):
                        return masks
        return []


def _is_in_mask_directory(path: PurePosixPath) -> bool:
    return any(map(_MASK_DIRECTORY.fullmatch, path.parent.parts))


def _make_pairing_key(path: PurePosixPath, name: str) -> str:
    """Return `name` under the directories of `path` that a photo and its mask have in common."""
    parts = (
        part
        for part in path.parent.parts
        if not _MASK_DIRECTORY.fullmatch(part) and not _PHOTO_DIRECTORY.fullmatch(part)
    )
    return "/".join([*parts, name])


def _get_read_error(check_polarity: bool, sample: Sample) -> str:
    assert sample.mask is not None
    try:
        size = get_image_size(read_photo(sample.photo))
        mask = read_mask(sample.mask, check_polarity=check_polarity)
        check_mask_size(mask, sample.mask, size)
    except HairnetError as error:
        return str(error)
    return ""


def _is_photograph(path: Path) -> bool:
    with suppress(HairnetError):
        return parse_mask_image(path) is None
    return False
