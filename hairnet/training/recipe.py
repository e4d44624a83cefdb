"""Training recipes: one type for each task, read from TOML and validated before training starts.

This module does not import torch, so an invalid recipe is reported without the `train` extra.
"""

import difflib
import json
import re
import tomllib
from pathlib import Path
from typing import Annotated, Any, Literal, Self, TypeAlias, get_args

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    NonNegativeFloat,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    TypeAdapter,
    ValidationError,
    model_validator,
)

from hairnet.core.errors import RecipeError
from hairnet.core.resources import RECIPES_DIRECTORY
from hairnet.faces.schemes import SCHEMES
from hairnet.models.config import Architecture, SchemeName, TaskName

Fraction = Annotated[float, Field(ge=0, le=1)]
MomentDecay = Annotated[float, Field(ge=0, lt=1)]
InputSize = Annotated[int, Field(ge=64, le=1024, multiple_of=32)]
INITIALISATION_MODES = ("imagenet", "scratch")  # the values of `start` that name no model
MODEL_KEYS = ("start", "teacher", "distil")  # the keys whose value may be a model directory
_SOURCE_KEY_TASKS = {
    **dict.fromkeys(("mask_weight", "portrait", "shift"), ("segmenter", "generator")),
    "detail_weight": ("generator",),
}


class _Table(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)


class DataSource(_Table):
    """A `[[data]]` table: a data set, a label run, a label run of a data set, or a directory."""

    dataset: str | None = None
    run: Path | None = None
    folder: Path | None = None
    weight: PositiveFloat = 1
    optional: bool = False
    limit: PositiveInt | None = None
    min_quality: Fraction = 0
    span: tuple[PositiveFloat, PositiveFloat] | None = None
    hold_out: bool = True
    mask_weight: Fraction = 1
    portrait: bool = False
    shift: Fraction | None = None
    detail_weight: PositiveFloat | None = None

    @model_validator(mode="after")
    def _check_location(self) -> Self:
        if bool(self.dataset or self.run) == bool(self.folder):
            raise ValueError("needs a dataset or a run, or else a folder")
        return self

    @property
    def name(self) -> str:
        """The name of the source in scores and messages."""
        return self.dataset or Path(self.run or self.folder or "").name


class AugmentationConfig(_Table):
    """The `[augment]` table."""

    flip: bool = True
    rotation: float = Field(default=18, ge=0, le=180)
    shift: Fraction = 0.12
    colour: Fraction = 1
    noise: Fraction = 0.25
    cover: Fraction = 0
    black_dye: Fraction = 0
    darken: Fraction = 0
    free_rotation: Fraction = 0
    mosaic: Fraction = 0
    extreme_crops: bool = True


class Recipe(_Table):
    """The keys that all tasks share. Each task has a subclass that fixes `task`."""

    task: TaskName
    data: list[DataSource] = Field(min_length=1)
    seed: NonNegativeInt = 0
    start: str = "imagenet"
    network: Architecture | None = None
    steps: PositiveInt = 2000
    batch_size: int = Field(default=16, ge=2, le=1024)
    sides: list[InputSize] = Field(default=[256], min_length=1)
    learning_rate: PositiveFloat = 2e-3
    encoder_learning_rate: PositiveFloat = 6e-4
    weight_decay: Fraction = 0.03
    betas: tuple[MomentDecay, MomentDecay] = (0.9, 0.999)
    layer_decay: float = Field(default=1, gt=0, le=1)
    final_rate_factor: Fraction = 0
    max_gradient_norm: PositiveFloat = 1
    muon: bool = False
    keep_statistics: bool = False
    keep_weights: Fraction = 0
    validate_every: PositiveInt = 500
    checkpoint_every: PositiveInt = 50
    augment: AugmentationConfig = AugmentationConfig()

    @model_validator(mode="before")
    @classmethod
    def _drop_keys_of_other_tasks(cls, table: Any) -> Any:
        """Ignore a key of another task at its default value, and reject any other value.

        A `recipe.json` or `config.json` of release 0.3.0 lists the keys of all tasks.
        """
        if not isinstance(table, dict):
            return table
        own_table = dict(table)
        for key in [key for key in table if key not in cls.model_fields]:
            owners = {name: t for name, t in RECIPE_TYPES.items() if key in t.model_fields}
            defaults = [owner.model_fields[key].default for owner in owners.values()]
            if owners and own_table.pop(key) not in defaults:
                raise ValueError(
                    f"key {key!r} applies only to task {' or '.join(map(repr, owners))}, "
                    f"not to {cls.model_fields['task'].default!r}"
                )
        return own_table

    @model_validator(mode="after")
    def _check_network_keys(self) -> Self:
        if self.task != "keypoints" and isinstance(self.network, Architecture):
            for key in ("regressor", "grey"):
                if getattr(self.network, key):
                    raise ValueError(
                        f"key 'network.{key}' applies only to task 'keypoints', "
                        f"not to {self.task!r}"
                    )
        return self

    @model_validator(mode="after")
    def _check_source_keys(self) -> Self:
        for key, tasks in _SOURCE_KEY_TASKS.items():
            default = DataSource.model_fields[key].default
            is_set = any(getattr(source, key) != default for source in self.data)
            if is_set and self.task not in tasks:
                raise ValueError(
                    f"key 'data.{key}' applies only to task {' or '.join(map(repr, tasks))}, "
                    f"not to {self.task!r}"
                )
        return self


class AdversarialRecipe(Recipe):
    """The keys of a task that can train against a discriminator."""

    adversarial: NonNegativeFloat = 0


class TeacherRecipe(Recipe):
    """The keys of a task whose photos a segmenter can pseudo-label."""

    teacher: str | None = None


class SegmenterRecipe(TeacherRecipe):
    """The recipe of a hair segmenter."""

    task: Literal["segmenter"] = "segmenter"
    distil: str | None = None
    mirror: bool = False
    parse: bool = False
    part_weight: NonNegativeFloat = 0.25
    texture_weight: NonNegativeFloat = 0.06


class PredictorRecipe(AdversarialRecipe, TeacherRecipe):
    """The recipe of a hairstyle predictor."""

    task: Literal["predictor"] = "predictor"
    late_cluster_weight: NonNegativeFloat = 1


class GeneratorRecipe(AdversarialRecipe, TeacherRecipe):
    """The recipe of the generator of try-on."""

    task: Literal["generator"] = "generator"

    @model_validator(mode="after")
    def _check_teacher_and_widths(self) -> Self:
        if not self.teacher:
            raise ValueError(
                'a generator needs a teacher that parses heads: add teacher = "parser"'
            )
        if any(source.span for source in self.data):
            raise ValueError(
                "key 'data.span' does not apply to a generator, whose scales are fixed"
            )
        widths = self.network.widths if self.network else None
        if widths and (len(widths) < 3 or any(width % 4 for width in widths)):
            raise ValueError("network.widths of a generator must be 3 to 5 multiples of 4")
        return self


class PainterRecipe(AdversarialRecipe):
    """The recipe of the small inpainting network that try-on also accepts."""

    task: Literal["painter"] = "painter"


class KeypointRecipe(Recipe):
    """The recipe of a keypoint network."""

    task: Literal["keypoints"] = "keypoints"
    schemes: list[SchemeName] = []
    whole_photo: bool = False

    @model_validator(mode="after")
    def _check_species(self) -> Self:
        if len({SCHEMES[name].species for name in self.schemes}) != 1:
            raise ValueError('keypoints need the schemes of one species, as in schemes = ["cat9"]')
        return self


class FaceDetectorRecipe(Recipe):
    """The recipe of a face detector."""

    task: Literal["finder"] = "finder"


class MatteRecipe(Recipe):
    """The recipe of a matte refiner."""

    task: Literal["matte"] = "matte"


class PipelineRecipe(_Table):
    """The recipe paths of a segmenter, and of the networks that train on its label runs."""

    task: Literal["pipeline"]
    segmenter: Path
    predictor: Path
    painter: Path | None = None


TaskRecipe: TypeAlias = (
    SegmenterRecipe
    | PredictorRecipe
    | GeneratorRecipe
    | PainterRecipe
    | KeypointRecipe
    | FaceDetectorRecipe
    | MatteRecipe
)
RECIPE_TYPES: dict[str, type[Recipe]] = {
    recipe_type.model_fields["task"].default: recipe_type for recipe_type in get_args(TaskRecipe)
}
_TASK_RECIPE_ADAPTER: TypeAdapter[TaskRecipe] = TypeAdapter(
    Annotated[TaskRecipe, Field(discriminator="task")]
)


def parse_recipe(table: Any) -> TaskRecipe:
    """Validate a parsed TOML or JSON table as the recipe type that its `task` key selects.

    Raises:
        pydantic.ValidationError: The table is not a valid recipe.
    """
    return _TASK_RECIPE_ADAPTER.validate_python(table)


def load_recipe(path: Path) -> Recipe | PipelineRecipe:
    """Read a recipe.

    Args:
        path: A TOML file, the name of a bundled recipe, or a model directory's `recipe.json`.

    Returns:
        The recipe, with its relative paths resolved against the directory of the file.
    """
    bundled_path = RECIPES_DIRECTORY / f"{path.stem}.toml"
    if (
        not path.is_file()
        and bundled_path.is_file()
        and path.parent.name in ("", RECIPES_DIRECTORY.name)
    ):
        path = bundled_path
    if path.suffix == ".json" and path.is_file():
        return read_stored_recipe(path)
    table = _read_toml(path)
    try:
        if table.get("task") == "pipeline":
            return _resolve_stage_paths(PipelineRecipe.model_validate(table), path.parent)
        return _resolve_recipe_paths(parse_recipe(table), path.parent)
    except ValidationError as error:
        messages = [_format_error(details, table.get("task")) for details in error.errors()]
        raise RecipeError(f"{path}: {'; '.join(messages)}") from None


def read_stored_recipe(path: Path) -> TaskRecipe:
    """Read the `recipe.json` that training wrote at `path`. Its paths are already absolute."""
    try:
        return parse_recipe(json.loads(path.read_bytes()))
    except ValueError:
        raise RecipeError(f"{path} is damaged") from None


def _read_toml(path: Path) -> dict[str, Any]:
    try:
        table = tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except FileNotFoundError:
        names = ", ".join(sorted(file.stem for file in RECIPES_DIRECTORY.glob("*.toml")))
        raise RecipeError(f"{path}: no such file; the bundled recipes are {names}") from None
    except UnicodeDecodeError:
        raise RecipeError(f"{path}: not UTF-8 text; save it as UTF-8") from None
    except tomllib.TOMLDecodeError as error:
        message = f"{path}: not valid TOML: {error}"
        if re.search("escaped|hex", str(error), re.IGNORECASE):
            message += "; write Windows paths in 'single quotes'"
        raise RecipeError(message) from None
    if not table:
        raise RecipeError(f"{path}: the recipe is empty")
    return table


def _resolve_path(path: Path | str, base_directory: Path) -> Path:
    return (base_directory / Path(path).expanduser()).resolve()


def _resolve_stage_paths(pipeline: PipelineRecipe, base_directory: Path) -> PipelineRecipe:
    paths = {k: _resolve_path(v, base_directory) for k, v in pipeline if isinstance(v, Path)}
    return pipeline.model_copy(update=paths)


def _resolve_recipe_paths(recipe: Recipe, base_directory: Path) -> Recipe:
    sources = []
    for source in recipe.data:
        paths = {k: _resolve_path(v, base_directory) for k, v in source if isinstance(v, Path)}
        sources.append(source.model_copy(update=paths))
    model_directories = {
        key: str(_resolve_path(name, base_directory))
        for key, name in recipe
        if key in MODEL_KEYS and name and name not in INITIALISATION_MODES
        if _resolve_path(name, base_directory).is_dir()
    }
    return recipe.model_copy(update={"data": sources, **model_directories})


def _format_error(error: Any, task: Any) -> str:
    """Return one of pydantic's error dictionaries as a message that names the recipe key."""
    if error["type"] in ("union_tag_invalid", "union_tag_not_found"):
        return f"task: must be one of {', '.join(RECIPE_TYPES)} or pipeline"
    location = list(error["loc"])
    recipe_type: type[BaseModel] = PipelineRecipe
    if task != "pipeline":
        recipe_type = RECIPE_TYPES[location.pop(0)]  # a discriminated union prepends its tag
    key = ".".join(str(part + 1 if isinstance(part, int) else part) for part in location)
    if error["type"] != "extra_forbidden":
        message = str(error["msg"]).removeprefix("Value error, ")
        return f"{key}: {message}" if key else message
    return f"unknown key {key!r}{_suggest_key(location, recipe_type)}"


def _suggest_key(location: list[Any], recipe_type: type[BaseModel]) -> str:
    """Return a hint for an unknown key: the table that it belongs in, or a similar key."""
    key = location[-1]
    nested_tables: dict[str, tuple[str, type[BaseModel]]] = {
        "data": ("a [[data]] table", DataSource),
        "augment": ("the [augment] table", AugmentationConfig),
        "network": ("the [network] table", Architecture),
    }
    tables = [("the top level, before the first table", recipe_type)]
    if recipe_type is not PipelineRecipe:
        tables += nested_tables.values()
    for description, table_type in tables:
        if key in table_type.model_fields:
            return f" (move it to {description})"
    _, table_type = nested_tables[location[0]] if len(location) > 1 else tables[0]
    matches = difflib.get_close_matches(key, table_type.model_fields, 1)
    return f" (did you mean {matches[0]!r}?)" if matches else ""
