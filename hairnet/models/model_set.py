"""The networks that one call of a public function uses."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from hairnet.core.resources import WEIGHTS_DIRECTORY
from hairnet.models.backends import Network, get_shared_network, open_network
from hairnet.models.config import Species, TaskName
from hairnet.models.registry import ModelName, load_model

# Paths, not names, so that no directory in the working directory can be mistaken for one.
KEYPOINT_MODELS: dict[Species, Path] = {
    "people": WEIGHTS_DIRECTORY / "keypoints",
    "cats": WEIGHTS_DIRECTORY / "cat9",
}
_DEFAULT_MODELS: dict[TaskName, Path] = {
    "segmenter": WEIGHTS_DIRECTORY / "fast",
    "predictor": WEIGHTS_DIRECTORY / "predictor",
    "generator": WEIGHTS_DIRECTORY / "painter",
    "finder": WEIGHTS_DIRECTORY / "finder",
    "matte": WEIGHTS_DIRECTORY / "matte",
}


@dataclass(frozen=True, eq=False, kw_only=True)
class ModelSet:
    """The models of one call, each loaded on first use.

    A public entry point builds one and passes it down. Each `*_name` is the name of a shipped
    model or a model directory; None selects the shipped default.

    Attributes:
        segmenter_name: The hair segmenter.
        predictor_name: The hairstyle predictor.
        generator_name: The try-on generator, whose task is `generator` or `painter`.
        detector_name: The face detector, whose task is `finder`.
        keypoints_name: The network that `keypoints` runs. Face detection does not use it.
        matte_name: The matte refiner.
        device: Where the segmenter runs: `cpu`, `cuda` or `cuda:N`. The others run on the CPU.
        threads: The thread count of networks private to this set. With 0, CPU networks come
            from the process's cache and use every core.
    """

    segmenter_name: ModelName | None = None
    predictor_name: ModelName | None = None
    generator_name: ModelName | None = None
    detector_name: ModelName | None = None
    keypoints_name: ModelName | None = None
    matte_name: ModelName | None = None
    device: str = "cpu"
    threads: int = 0
    _networks: dict[tuple[TaskName, str], Network] = field(
        default_factory=dict, init=False, repr=False
    )

    @property
    def segmenter(self) -> Network:
        """The hair segmenter."""
        return self._load_network(self.segmenter_name, "segmenter", self.device)

    @property
    def parser(self) -> Network:
        """The shipped segmenter that also finds hats and the background, for try-on."""
        return self._load_network(WEIGHTS_DIRECTORY / "parser", "segmenter")

    @property
    def proposal_segmenter(self) -> Network:
        """The segmenter that searches tiles and frames ROIs: `fast` in place of a transformer."""
        if self.segmenter.config.network.transformer:
            return self._load_network(None, "segmenter", self.device)
        return self.segmenter

    @property
    def predictor(self) -> Network:
        """The hairstyle predictor."""
        return self._load_network(self.predictor_name, "predictor")

    @property
    def generator(self) -> Network:
        """The try-on generator."""
        return self._load_network(self.generator_name, "generator")

    @property
    def detector(self) -> Network:
        """The network that proposes face crops."""
        return self._load_network(self.detector_name, "finder")

    @property
    def matte_refiner(self) -> Network:
        """The network that turns a segmenter's logits into alpha."""
        return self._load_network(self.matte_name, "matte")

    def get_keypoint_network(self, species: Species) -> Network:
        """Return the network of `keypoints_name`, or else the shipped one for `species`."""
        return self._load_network(self.keypoints_name or KEYPOINT_MODELS[species], "keypoints")

    def get_default_keypoint_network(self, species: Species) -> Network:
        """Return the shipped keypoint network for `species`, which verifies face proposals."""
        return self._load_network(KEYPOINT_MODELS[species], "keypoints")

    def preload_networks(self) -> None:
        """Load the networks for photos of people now, so that a bad name raises at once."""
        _ = self.segmenter, self.predictor, self.generator, self.detector
        self.get_keypoint_network("people")

    def override_generator(self, name: ModelName | None) -> "ModelSet":
        """Return a set whose generator is `name`, or this set if `name` is None."""
        return self if name is None else replace(self, generator_name=name)

    def __getstate__(self) -> dict[str, Any]:
        """Pickle the names only, so that a result that holds the set can cross processes."""
        return vars(self) | {"_networks": {}}

    def _load_network(self, name: ModelName | None, task: TaskName, device: str = "cpu") -> Network:
        name = name or _DEFAULT_MODELS[task]
        key = task, str(name)
        if key not in self._networks:
            # A model with a backbone is too large to copy for each worker.
            is_private = self.threads and not load_model(name).config.network.adapter_rank
            if is_private or device != "cpu":
                self._networks[key] = open_network(name, task, device, self.threads)
            else:
                self._networks[key] = get_shared_network(name, task)
        return self._networks[key]
