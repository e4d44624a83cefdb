"""Find the hair in a photo, label collections with it, and predict hairstyles from a face."""

import os

import lazy_loader

# Each of these libraries reads its switch when it is first imported.
os.environ.update(
    OPENVINO_TELEMETRY_OPTOUT="1",
    NNCF_CI="1",
    RAY_USAGE_STATS_ENABLED="0",
    HF_HUB_DISABLE_TELEMETRY="1",
    ORT_DISABLE_TELEMETRY="1",
)

__version__ = "0.4.0"

# `__init__.pyi` lists the public names. Each is imported on first use.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
