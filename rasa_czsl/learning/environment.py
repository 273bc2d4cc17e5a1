"""The process-wide state that training changes, and restores afterwards."""

from __future__ import annotations

import importlib
import logging
import os
import warnings
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from importlib.util import find_spec

from rasa_czsl.errors import CZSLError

_TRAINING_MODULES = ("onnx", "torch", "torchcrf", "transformers")


def check_training_packages() -> None:
    if missing_names := [name for name in _TRAINING_MODULES if not find_spec(name)]:
        raise CZSLError(
            f"Training and exporting weights need {', '.join(missing_names)}, which this "
            "installation lacks. Install `rasa_czsl[rasa]`, or `rasa_czsl[train]` if you do not "
            "use Rasa. `rasa_czsl[serve]` only runs a trained model."
        )


def import_torch() -> None:
    """OpenMP reads its wait policy as PyTorch loads. Spinning halves throughput on a busy CPU."""
    with _set_default_variable("OMP_WAIT_POLICY", "PASSIVE"):
        importlib.import_module("torch")


@contextmanager
def configure_training_environment() -> Iterator[None]:
    """Limit PyTorch's kernel caches, and suppress library messages that users cannot act on."""
    import torch  # not at module level, which would precede `import_torch`

    with ExitStack() as stack:
        # PyTorch caches a compiled kernel for each shape, 250 MB in total, though few shapes recur.
        stack.enter_context(_set_default_variable("LRU_CACHE_CAPACITY", "8"))
        # The first kernel reads this variable. Unset it before TensorFlow's oneDNN reads it too.
        with _set_default_variable("ONEDNN_PRIMITIVE_CACHE_CAPACITY", "16"):
            torch.nn.functional.gelu(torch.ones(2, device="cpu"))

        stack.enter_context(warnings.catch_warnings())
        warnings.filterwarnings("ignore", "", FutureWarning, "transformers|huggingface_hub")
        logger, log_filter = logging.getLogger("transformers.modeling_utils"), _LoadReportFilter()
        logger.addFilter(log_filter)
        stack.callback(logger.removeFilter, log_filter)
        if not logging.root.handlers:  # the ONNX quantizer would install one
            stack.callback(logging.root.handlers.clear)
        yield


class _LoadReportFilter(logging.Filter):
    """Drops the report that a checkpoint has more tensors than the encoder needs."""

    def filter(self, record: logging.LogRecord) -> bool:
        message = record.getMessage()
        return "LOAD REPORT" not in message or "MISSING" in message


@contextmanager
def _set_default_variable(name: str, value: str) -> Iterator[None]:
    """Set an environment variable temporarily, unless it is already set."""
    with ExitStack() as stack:
        if name not in os.environ:
            os.environ[name] = value
            stack.callback(os.environ.pop, name, None)
        yield
