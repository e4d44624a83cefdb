"""Walking directories, and writing files so that nothing is lost."""

import hashlib
import json
import os
import shutil
import stat
import uuid
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from hairnet.core.errors import HairnetError

PARTIAL_PREFIX = ".hairnet-partial-"


def walk_files(
    directory: Path, skip: Callable[[str], bool] = lambda _: False
) -> Iterator[tuple[str, os.DirEntry[str]]]:
    """Yield each file under `directory` with its relative POSIX path, in no particular order.

    Hidden entries are omitted, and so are subdirectories for whose path `skip` is true.
    Links are followed, except into a directory that is already being walked.
    A subdirectory that cannot be opened is yielded itself, with a final slash.
    """

    def walk_entries(
        entries: Iterable[os.DirEntry[str]], prefix: str, ancestors: set[str]
    ) -> Iterator[tuple[str, os.DirEntry[str]]]:
        for entry in entries:
            name = prefix + entry.name
            if entry.name.startswith("."):
                continue
            if not (os.path.isdir(entry) if entry.is_symlink() else entry.is_dir()):
                yield name, entry
                continue
            try:
                # On Windows, `access` ignores ACLs, and only opening the directory tells.
                children = os.scandir(entry) if os.access(entry, os.R_OK | os.X_OK) else None
            except OSError:
                children = None
            if children is None:
                yield f"{name}/", entry
                continue
            with children:
                real_path = os.path.realpath(entry)
                if real_path not in ancestors and not skip(entry.path):
                    yield from walk_entries(children, f"{name}/", ancestors | {real_path})

    with os.scandir(directory) as top_entries:
        yield from walk_entries(top_entries, "", {os.path.realpath(directory)})


@contextmanager
def write_atomically(path: Path, temporary_directory: Path | None = None) -> Iterator[Path]:
    """Yield a temporary path that replaces `path` in one step, if the block succeeds.

    If `path` exists, its permissions are kept, and its owner where the process may set that.

    Args:
        path: The file, or the empty directory, to create or replace.
        temporary_directory: Where to write, on the same file system. By default, beside `path`.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    name = f"{PARTIAL_PREFIX}{uuid.uuid4().hex}{path.suffix}"
    temporary_path = (temporary_directory or path.parent) / name
    try:
        previous = path.stat() if path.exists() else None
        if previous and stat.S_ISREG(previous.st_mode):
            temporary_path.touch(0o600)  # a private file's content is never readable by others
        yield temporary_path
        if previous and stat.S_IFMT(previous.st_mode) == stat.S_IFMT(temporary_path.stat().st_mode):
            _copy_permissions(previous, temporary_path)
        if temporary_path.is_dir() and path.is_dir():
            path.rmdir()  # Windows replaces no directory, even an empty one
        temporary_path.replace(path)
    except BaseException as error:
        if temporary_path.is_dir():
            shutil.rmtree(temporary_path)
        temporary_path.unlink(missing_ok=True)
        is_own_error = isinstance(error, OSError) and error.filename in (None, str(temporary_path))
        if isinstance(error, OSError) and error.errno and is_own_error:
            error.filename = str(path)
        raise


def _copy_permissions(source: os.stat_result, path: Path) -> None:
    if hasattr(os, "chown"):
        with suppress(OSError):
            os.chown(path, -1, source.st_gid)
            os.chown(path, source.st_uid, -1)
    with suppress(OSError):  # FAT and some network file systems have no modes
        path.chmod(stat.S_IMODE(source.st_mode))


def write_file(path: Path, content: bytes | str, temporary_directory: Path | None = None) -> None:
    """Write the whole of `content` to `path`, or leave `path` as it was. Text becomes UTF-8."""
    with write_atomically(path, temporary_directory) as temporary_path:
        temporary_path.write_bytes(content.encode() if isinstance(content, str) else content)


@contextmanager
def lock_directory(directory: Path, busy_error: HairnetError) -> Iterator[None]:
    """Create `directory` and lock other processes out, or raise `busy_error`. A kill unlocks it."""
    from filelock import FileLock, Timeout  # slow to import, and only long jobs need it

    directory.mkdir(parents=True, exist_ok=True)
    try:
        lock = FileLock(directory / ".lock", blocking=False).acquire()
    except Timeout:
        raise busy_error from None
    with lock:
        yield


def has_visible_files(directory: Path) -> bool:
    """Return whether `directory` holds any entry that is not hidden."""
    return any(not path.name.startswith(".") for path in directory.iterdir())


def check_output_directory(
    directory: Path, photo_directory: Path, header_name: str, error_type: type[HairnetError]
) -> None:
    """Refuse to start a run or a gallery, which the file `header_name` marks, among other files."""
    if photo_directory.is_relative_to(directory):
        raise error_type(f"{directory} holds the photos: give -o a folder of its own")
    if (
        directory.is_dir()
        and not (directory / header_name).exists()
        and has_visible_files(directory)
    ):
        raise error_type(f"{directory} holds other files: give -o a new or empty folder")


@contextmanager
def read_versioned_json(
    path: Path, max_version: int, error_type: type[HairnetError]
) -> Iterator[dict[str, Any]]:
    """Yield a JSON header. A key that the block cannot use is reported as a damaged file."""
    try:
        header = json.loads(path.read_bytes())
        if header["format_version"] > max_version:
            raise error_type(f"{path.parent} is from a later Hairnet: upgrade to open it")
        yield header
    except (ValueError, KeyError, TypeError):
        raise error_type(f"{path} is damaged, or is not Hairnet's") from None


def encode_photo_directory(photo_directory: Path, directory: Path, owner: str) -> dict[str, str]:
    """Return the keys with which a header in `directory` finds the photos, even if both move."""
    keys = {"photos": str(photo_directory)}
    if photo_directory.anchor == directory.anchor:
        keys[f"photos_from_{owner}"] = os.path.relpath(photo_directory, directory)
    return keys


def decode_photo_directories(header: dict[str, str], directory: Path, owner: str) -> list[Path]:
    """Return the photos' path if they have moved with `directory`, and their original path."""
    moved_path = directory / header.get(f"photos_from_{owner}", header["photos"])
    return [moved_path.resolve(), Path(header["photos"])]


def check_no_overwrite(outputs: Iterable[Path], inputs: Iterable[Path]) -> None:
    """Raise if one of `outputs` is one of `inputs`, under any name."""

    def get_file_id(path: Path) -> tuple[int, int]:
        status = path.stat()
        return status.st_dev, status.st_ino

    input_ids = {get_file_id(path) for path in inputs if path.exists()}
    for path in outputs:
        if path.exists() and get_file_id(path) in input_ids:
            raise HairnetError(f"{path} is an input and would be overwritten: choose another -o")


def compute_sha256(path: Path) -> str:
    """Return the file's SHA-256 in hexadecimal."""
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
