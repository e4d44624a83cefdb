"""The models and galleries that `hairnet serve` was given."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from fastapi import Depends, Request

from hairnet.faces.schemes import SCHEMES, get_scheme_channels
from hairnet.models.model_set import ModelSet
from hairnet.models.registry import load_model


@dataclass(frozen=True)
class ServerConfig:
    """The names or directories of the models, and the gallery directories."""

    segmenter: str = "fast"
    predictor: str | None = None
    generator: str | None = None
    keypoints: str | None = None
    galleries: tuple[Path, ...] = ()

    def build_model_set(self, segmenter: str | None = None, threads: int = 0) -> ModelSet:
        """Return the models for one request, so that a retrained model directory is reloaded.

        Args:
            segmenter: The shipped segmenter that the client chose instead of the server's.
            threads: As for `ModelSet`.
        """
        return ModelSet(
            segmenter_name=segmenter or self.segmenter,
            predictor_name=self.predictor,
            generator_name=self.generator,
            keypoints_name=self.keypoints,
            threads=threads,
        )

    def get_keypoint_model(self, scheme: str) -> str | None:
        """Return the `--keypoints` model if it was trained on `scheme`, or else None."""
        if self.keypoints is None:
            return None
        trained_schemes = load_model(self.keypoints).config.schemes
        return self.keypoints if get_scheme_channels(SCHEMES[scheme], trained_schemes) else None


async def _get_server_config(request: Request) -> ServerConfig:
    config: ServerConfig = request.app.state.config
    return config


ConfigDependency = Annotated[ServerConfig, Depends(_get_server_config)]
