"""Downloading a model directory from a Hugging Face repository."""

import re
from functools import cache
from pathlib import Path

from hairnet.core.errors import ModelError

HUB_PREFIX = "hf:"
_REFERENCE = re.compile(r"(?P<repository>[\w.-]+/[\w.-]+)(?:@(?P<revision>\w[\w./-]*))?", re.ASCII)


@cache
def download_hub_model(name: str, file_names: tuple[str, ...]) -> Path:
    """Download a model into the Hugging Face cache, or find it there if the Hub is unreachable.

    A process resolves each name once, so that all its calls use one commit.

    Args:
        name: `hf:owner/repository`, or `hf:owner/repository@revision`.
        file_names: The files to download from the repository's root. No other file is fetched.

    Returns:
        The snapshot directory.
    """
    reference = _REFERENCE.fullmatch(name.removeprefix(HUB_PREFIX))
    if reference is None:
        raise ModelError(f"{name}: expected hf:OWNER/REPOSITORY or hf:OWNER/REPOSITORY@REVISION")
    from huggingface_hub import errors, snapshot_download  # slow to import
    from huggingface_hub.utils.tqdm import disable_progress_bars

    try:
        with disable_progress_bars():
            directory = snapshot_download(
                reference["repository"],
                revision=reference["revision"],
                allow_patterns=list(file_names),
            )
    except errors.RevisionNotFoundError:
        raise ModelError(f"{name}: the repository has no such revision") from None
    except errors.RepositoryNotFoundError:
        raise ModelError(
            f"{name}: no such repository; if it is private or gated, set HF_TOKEN"
        ) from None
    except Exception as error:  # the client also raises its HTTP library's errors
        cause = " ".join(str(error).split())
        raise ModelError(f"{name}: the download failed: {cause}") from error
    return Path(directory)
