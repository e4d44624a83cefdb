"""Matching the image names of an annotation source to a run's photos."""

import heapq
import itertools
import posixpath
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from hairnet.core.text import decode_file_name
from hairnet.labelling.export_names import NameLayout, assign_export_stems, list_candidate_stems

_LAYOUTS: tuple[NameLayout, ...] = ("nested", "flat")
_UPRIGHT_COPY_ENDING = "_upright/"  # of the directory of a COCO export's copies
_MASK_ENDING = re.compile(r"[-_. ](?:mask|label|gt)$", re.IGNORECASE)


class NameMatch(NamedTuple):
    """The path of the photo that a name stands for, or None and the reason."""

    path: str | None
    error: str = ""


class PhotoMatcher:
    """An index of a run's photos by every name that an export or another tool may give them.

    Args:
        paths: The POSIX paths of all photos of the run, relative to the photo directory.
    """

    def __init__(self, paths: Sequence[str]) -> None:
        self._by_path = _index_names((path, path) for path in paths)
        # An export from before photos were added or removed may have used any candidate.
        self._by_stem = _index_names(
            (path, stem)
            for path in paths
            for layout in _LAYOUTS
            for stem in list_candidate_stems(path, layout)
        )
        for layout in reversed(_LAYOUTS):
            self._by_stem |= _index_names(assign_export_stems(paths, layout).items())
        self._by_tail = _index_names(
            (path, name)
            for path in paths
            for _, tail in _split_prefixes(path)[1:]
            for name in (tail, posixpath.splitext(tail)[0])
        )

    def match_names(
        self, names: Sequence[str], are_mask_files: bool = False, default_root: str = ""
    ) -> list[NameMatch]:
        """Match each name to at most one photo, and each photo to at most one name.

        A name may lack leading directories, or have a root: extra leading directories. Of its
        possible roots, it takes the one under which the most names match.

        Args:
            names: All image names of one source.
            are_mask_files: Whether they name masks, such as `a.png`, `a.jpg.png` or `a_mask.png`.
            default_root: The root that wins a tie, with its final slash.
        """
        lookups = [self._find_photos(name, are_mask_files) for name in names]
        votes = Counter(root for lookup in lookups for root in lookup)
        roots = [
            max(lookup, key=lambda root: (votes[root], root == default_root), default=None)
            for lookup in lookups
        ]
        used_roots = set(roots)
        matches = []
        for lookup, root in zip(lookups, roots, strict=True):
            paths = lookup.get(root, set())
            # If other names have the root `r/`, then `r/x/a.jpg` is not the photo `a.jpg`.
            outer_roots = [prefix for prefix, _ in _split_prefixes(root[:-1])] if root else []
            if not paths or used_roots.intersection(outer_roots):
                matches.append(NameMatch(None, "matches no photo of the run"))
            elif len(paths) > 1:
                examples = " or ".join(map(decode_file_name, heapq.nsmallest(2, paths)))
                matches.append(NameMatch(None, f"is ambiguous: it could be {examples}"))
            else:
                matches.append(NameMatch(*paths))
        use_counts = Counter(match.path for match in matches)
        return [
            NameMatch(None, f"is one of several entries for {decode_file_name(match.path)}")
            if match.path and use_counts[match.path] > 1
            else match
            for match in matches
        ]

    def _find_photos(self, name: str, is_mask_file: bool) -> dict[str | None, set[str]]:
        """Return the photos that `name` may stand for, by root. None is a match without a root."""
        photos_by_root: dict[str | None, set[str]] = {}
        for root, tail in _split_prefixes(_normalise_name(name)):
            stem = posixpath.splitext(tail)[0]
            spellings = (
                [(stem, stem), (_MASK_ENDING.sub("", stem),) * 2]
                if is_mask_file
                else [(tail, stem)]
            )
            for path_key, stem_key in spellings:
                if paths := self._by_path.get(path_key) or self._by_stem.get(stem_key):
                    if root.endswith(_UPRIGHT_COPY_ENDING):
                        return {None: paths}
                    photos_by_root.setdefault(root, paths)
            if not root and not photos_by_root:
                for key in itertools.chain(*spellings):
                    if key in self._by_tail:
                        return {None: self._by_tail[key]}
        return photos_by_root


def _index_names(pairs: Iterable[tuple[str, str]]) -> dict[str, set[str]]:
    """Return the paths of the (path, name) pairs by normalised name."""
    index: dict[str, set[str]] = {}
    for path, name in pairs:
        index.setdefault(_normalise_name(name), set()).add(path)
    return index


def _normalise_name(name: str) -> str:
    text = unicodedata.normalize("NFC", name).replace("\\", "/")
    return posixpath.normpath(text)


def _split_prefixes(name: str) -> list[tuple[str, str]]:
    """Return ("", "a/b/c"), ("a/", "b/c") and ("a/b/", "c") for `a/b/c`."""
    starts = [0, *(separator.end() for separator in re.finditer("/", name))]
    return [(name[:start], name[start:]) for start in starts]
