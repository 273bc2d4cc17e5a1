"""ONNX graphs whose inputs and outputs are addressed by their tensor names in the code."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from types import ModuleType
from typing import Protocol

import numpy as np

from rasa_czsl.persistence.tensor_names import get_stored_input_name

Tensors = dict[str, np.ndarray]


class Graph(Protocol):
    def run(self, tensors: Mapping[str, np.ndarray]) -> Tensors:
        """Compute the outputs from those of `tensors` that the graph takes as inputs."""


class OnnxGraph:
    def __init__(self, path: Path, output_names: Sequence[str] = ()) -> None:
        """`output_names` name the leading outputs by position. By default they are the file's."""
        onnxruntime = import_onnxruntime()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # messages are short, and Rasa scales by adding workers
        options.add_session_config_entry("optimization.enable_gelu_approximation", "1")  # 3% faster
        session = onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])
        self._session = session
        self._input_names = [node.name for node in session.get_inputs()]
        self._output_names = output_names or [node.name for node in session.get_outputs()]
        self.metadata: dict[str, str] = session.get_modelmeta().custom_metadata_map

    def run(self, tensors: Mapping[str, np.ndarray]) -> Tensors:
        by_stored_name = {get_stored_input_name(name): array for name, array in tensors.items()}
        inputs = {name: by_stored_name[name] for name in self._input_names}
        return dict(zip(self._output_names, self._session.run(None, inputs), strict=False))


def import_onnxruntime() -> ModuleType:
    """Import ONNX Runtime with its telemetry disabled. Call this before any other import of it."""
    os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")  # read once, as the library initializes
    import onnxruntime

    # The variable covers neither Windows' event tracing nor an earlier import by the host.
    onnxruntime.disable_telemetry_events()
    return onnxruntime
