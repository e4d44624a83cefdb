import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hairnet.core.errors import RecipeError
from hairnet.core.resources import RECIPES_DIRECTORY, WEIGHTS_DIRECTORY
from hairnet.training.recipe import RECIPE_TYPES, PredictorRecipe, load_recipe, parse_recipe

MINIMAL_RECIPE = 'task = "segmenter"\n[[data]]\nrun = "runs/a"\n'
PREDICTOR_RECIPE = MINIMAL_RECIPE.replace("segmenter", "predictor")
PIPELINE_RECIPE = 'task = "pipeline"\nsegmenter = "a.toml"\npredictor = "b.toml"\n'
ALL_KEYS = sorted({key for model in RECIPE_TYPES.values() for key in model.model_fields})


@pytest.mark.parametrize("name", [path.stem for path in RECIPES_DIRECTORY.glob("*.toml")])
def test_bundled_recipe_loads_by_name(name):
    assert load_recipe(Path(name)) == load_recipe(RECIPES_DIRECTORY / f"{name}.toml")


@pytest.mark.parametrize("name", [p.parent.name for p in WEIGHTS_DIRECTORY.glob("*/config.json")])
def test_recipe_in_bundled_config_parses_as_its_task(name):
    config = json.loads((WEIGHTS_DIRECTORY / name / "config.json").read_text())
    assert type(parse_recipe(config["recipe"])) is RECIPE_TYPES[config["task"]]


def test_recipe_with_bom_and_crlf_resolves_paths_from_its_directory(tmp_path):
    (tmp_path / "a.toml").write_text(MINIMAL_RECIPE, encoding="utf-8-sig", newline="\r\n")
    assert load_recipe(tmp_path / "a.toml").data[0].run == tmp_path / "runs/a"


def test_key_of_other_task_is_ignored_at_its_default(tmp_path):
    (tmp_path / "a.toml").write_text("mirror = false\nschemes = []\n" + PREDICTOR_RECIPE)
    assert load_recipe(tmp_path / "a.toml") == PredictorRecipe(data=[{"run": tmp_path / "runs/a"}])


@pytest.mark.parametrize(
    ("text", "expected_message"),
    [
        ("step = 3\n" + MINIMAL_RECIPE, "unknown key 'step' .did you mean 'steps'"),
        (MINIMAL_RECIPE + "wieght = 2", "unknown key 'data.1.wieght' .did you mean 'weight'"),
        (MINIMAL_RECIPE + "steps = 2", "unknown key 'data.1.steps' .move it to the top level"),
        ("flip = true\n" + MINIMAL_RECIPE, r"unknown key 'flip' .move it to the \[augment\]"),
        ("adversarial = 1\n" + MINIMAL_RECIPE, "'adversarial' applies only to task 'predictor' or"),
        ("mirror = true\n" + PREDICTOR_RECIPE, "task 'segmenter', not to 'predictor'"),
        ("network.grey = true\n" + MINIMAL_RECIPE, "'network.grey' applies only to task 'keypo"),
        (PREDICTOR_RECIPE + "portrait = true", "'data.portrait' applies only to task 'segmenter'"),
        (MINIMAL_RECIPE.replace("segmenter", "generator"), "needs a teacher"),
        (MINIMAL_RECIPE + "detail_weight = 2", "'data.detail_weight' applies only to task 'gen"),
        ("steps = 0\n" + MINIMAL_RECIPE, "steps: .*greater than 0"),
        ('task = "segmenter"\n[[data]]\n', "needs a dataset or a run"),
        ("steps = 3", "task: must be one of segmenter, .* or pipeline"),
        (MINIMAL_RECIPE.replace("segmenter", "segment"), "task: must be one of segmenter"),
        (PIPELINE_RECIPE + "paintr = 'c'", "unknown key 'paintr' .did you mean 'painter'"),
        ('task = "pipeline"', "segmenter: Field required"),
        (MINIMAL_RECIPE[:-4], "not valid TOML"),
        (MINIMAL_RECIPE.replace("runs/a", r"C:\Users\a"), "single quotes"),
        (MINIMAL_RECIPE.replace("segmenter", "keypoints"), "schemes of one species"),
        ("", "empty"),
    ],
)
def test_invalid_recipe_error_names_cause(tmp_path, text, expected_message):
    (tmp_path / "a.toml").write_text(text)
    with pytest.raises(RecipeError, match=rf"a\.toml: .*{expected_message}"):
        load_recipe(tmp_path / "a.toml")


@given(
    st.sampled_from(ALL_KEYS),
    st.sampled_from(["-1", "1.5", "nan", '"x"', "[]", "[1]", "{}", "{a = 1}", "true"]),
)
def test_any_value_gives_recipe_or_one_line_error(tmp_path_factory, key, value):
    path = tmp_path_factory.getbasetemp() / "any.toml"
    other_lines = [line for line in MINIMAL_RECIPE.splitlines() if not line.startswith(key)]
    path.write_text("\n".join([f"{key} = {value}", *other_lines]))
    try:
        assert load_recipe(path).task == "segmenter"
    except RecipeError as error:
        assert "\n" not in str(error)
