import os
import subprocess
import sys

from helpers import HEAD, command, save

# Typer's own module alone sees Windows, since pathlib cannot work as if on another system.
WINDOWS_MAIN = """
import os, types, typer.core, hairnet.cli
typer.core.os = types.SimpleNamespace(**vars(os) | {"name": "nt"})
hairnet.cli.main()
"""


def test_wildcards_are_expanded_on_windows(tmp_path):
    for name in ("a.jpg", "b.jpg"):
        save(HEAD, tmp_path / name)
    arguments = [sys.executable, "-c", WINDOWS_MAIN, "segment", "*.jpg", "-o", "masks"]
    subprocess.run(arguments, cwd=tmp_path, check=True)
    assert {path.name for path in tmp_path.glob("masks/*.png")} == {"a.jpg.png", "b.jpg.png"}


def test_redirected_output_holds_non_latin_names_under_any_code_page(tmp_path):
    save(HEAD, tmp_path / "写真.jpg")
    result = subprocess.run(
        command("segment", "写真.jpg", "髪.jpg", "-o", "masks"),
        cwd=tmp_path,
        env=os.environ | {"PYTHONIOENCODING": "cp1252"},
        capture_output=True,
        encoding="utf-8",
    )
    assert result.stdout == "masks/写真.jpg.png\n"
    assert result.stderr == "error: 髪.jpg: no such file\n"
