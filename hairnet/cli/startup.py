"""Process-wide settings, which suit the command line but that a library must not make."""

import atexit
import gc
import os
import sys
import warnings
from typing import Any, cast

_GC_THRESHOLD = 200_000  # allocations; importing the libraries makes about this many


def configure_process() -> None:
    """Silence the decoders' warnings, and spend no time collecting the imported modules."""
    # Hairnet has its own size limit, and reports a file that cannot be decoded itself.
    warnings.filterwarnings("ignore", module=r"PIL\.")
    os.environ.setdefault("OPENCV_LOG_LEVEL", "ERROR")
    gc.set_threshold(_GC_THRESHOLD)
    atexit.register(gc.freeze)


def skip_model_converter() -> None:
    """Keep `import openvino` from loading its optional converter, which only exports need."""
    sys.modules.setdefault("openvino.tools.ovc", cast(Any, None))
