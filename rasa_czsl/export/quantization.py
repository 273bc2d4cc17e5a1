"""Quantizes a graph's weights to int8, with few copies of it in memory at once."""

from __future__ import annotations

import logging
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

import onnx
import torch

from rasa_czsl.modeling.memory import trim_heap
from rasa_czsl.persistence.graphs import import_onnxruntime


def save_quantized(trace_graph: Callable[[], onnx.ModelProto], path: Path) -> None:
    import_onnxruntime()
    from onnxruntime.quantization import quantize_dynamic

    previous_level = logging.root.manager.disable
    trim_heap()
    logging.disable(logging.INFO)  # the quantizer logs the skipped nodes to the root logger
    try:
        with TemporaryDirectory() as temporary_directory, torch.no_grad():
            _save_as_preprocessed(trace_graph(), float_path := Path(temporary_directory, path.name))
            trim_heap()
            # Seven-bit weights: eight overflow on processors without VNNI instructions.
            quantize_dynamic(float_path, path, ["MatMul"], per_channel=True, reduce_range=True)
    finally:
        logging.disable(previous_level)


def _save_as_preprocessed(graph: onnx.ModelProto, path: Path) -> None:
    from onnxruntime.quantization.quant_utils import add_pre_process_metadata

    add_pre_process_metadata(graph)  # or the quantizer tells users to pre-process it
    trim_heap()
    onnx.save(graph, path)
