import subprocess
import sys
import zipfile

from helpers import ROOT

SCRIPT = """
import pathlib, hairnet, hairnet.cli
from hairnet.data.catalogue import get_dataset
from hairnet.training.recipe import load_recipe
assert pathlib.Path(hairnet.__file__).is_relative_to(pathlib.Path.cwd())
assert load_recipe(load_recipe(pathlib.Path("pipeline")).segmenter).task == "segmenter"
assert len(get_dataset("lfw").entries) == 13233
hairnet.cli.main()
"""


def test_the_wheel_runs_the_demo_outside_the_checkout_and_writes_nothing_into_itself(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
    installed = {path: path.stat().st_mtime_ns for path in (tmp_path / "site").rglob("*")}
    demo = [sys.executable, "-B", "-c", SCRIPT, "demo", "-o", tmp_path / "demo"]
    subprocess.run(demo, cwd=tmp_path / "site", check=True)
    assert (tmp_path / "demo/prediction.png").is_file()
    assert installed == {path: path.stat().st_mtime_ns for path in (tmp_path / "site").rglob("*")}
