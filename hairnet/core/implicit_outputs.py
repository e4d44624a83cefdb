"""Output files whose names a command chooses, and which must not replace a file of the user's.

The user's cache holds the checksum of what was last written at each such path. So a command can
be repeated, but a file that the user put there, or has edited since, is never replaced.
"""

import hashlib
import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

import platformdirs

from hairnet.core.errors import HairnetError
from hairnet.core.filesystem import compute_sha256, write_file


def write_implicit_outputs(contents: Mapping[Path, bytes]) -> None:
    """Write each of `contents` at its path, or raise `HairnetError` and write none of them."""
    checksums = {path: hashlib.sha256(content).hexdigest() for path, content in contents.items()}
    for path, checksum in checksums.items():
        if os.path.lexists(path) and not _is_replaceable(path, checksum):
            raise HairnetError(f"{path} would be overwritten: move it, or choose another -o")
    for path, content in contents.items():
        write_file(path, content)
        with suppress(OSError):  # with no writable cache, only an identical file is replaced
            write_file(_get_record_path(path), checksums[path])


def _is_replaceable(path: Path, new_checksum: str) -> bool:
    try:
        checksum = compute_sha256(path)
        return checksum == new_checksum or checksum == _get_record_path(path).read_text()
    except OSError:
        return False


def _get_record_path(path: Path) -> Path:
    key = hashlib.sha256(os.fsencode(path.resolve())).hexdigest()
    return platformdirs.user_cache_path("hairnet") / "outputs" / key
