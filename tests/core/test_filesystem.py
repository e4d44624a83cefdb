import os
import stat

import pytest

from hairnet import HairnetError
from hairnet.core.filesystem import walk_files, write_atomically
from hairnet.core.implicit_outputs import write_implicit_outputs


@pytest.mark.parametrize("mode", [0o600, 0o664, 0o400])
def test_rewritten_file_keeps_permissions_and_is_private_meanwhile(tmp_path, mode):
    path = tmp_path / "a.png"
    path.touch()
    path.chmod(mode)
    with write_atomically(path) as temporary_path:
        temporary_path.write_bytes(b"new")
        assert stat.S_IMODE(temporary_path.stat().st_mode) == 0o600
    assert (path.read_bytes(), stat.S_IMODE(path.stat().st_mode)) == (b"new", mode)


def test_walk_reports_directory_that_only_fails_on_opening(tmp_path, monkeypatch):
    (tmp_path / "System Volume Information").mkdir()
    (tmp_path / "a.jpg").touch()
    scandir = os.scandir

    def deny_subdirectory(path):
        if os.fspath(path).endswith("Information"):
            raise PermissionError(13, "Access is denied")
        return scandir(path)

    monkeypatch.setattr(os, "scandir", deny_subdirectory)
    assert {name for name, _ in walk_files(tmp_path)} == {"a.jpg", "System Volume Information/"}


def test_implicit_output_replaces_only_its_own_unedited_file(tmp_path):
    first, second = tmp_path / "a.png", tmp_path / "b.png"
    write_implicit_outputs({second: b"1"})
    write_implicit_outputs({second: b"2"})
    assert second.read_bytes() == b"2"
    second.write_bytes(b"edited")
    with pytest.raises(HairnetError, match=r"b\.png would be overwritten"):
        write_implicit_outputs({first: b"3", second: b"3"})
    assert not first.exists()
    assert second.read_bytes() == b"edited"
