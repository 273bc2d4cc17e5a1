"""Maps the tensor names in the code to those in stored files, which never change."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TypeVar

Tensor = TypeVar("Tensor")

# The inputs of ONNX graphs. Any other input is stored under its name in the code.
_INPUT_NAMES = {
    "input_ids": "pieces",
    "shape_ids": "shapes",
    "attention_mask": "mask",
    "pooling_weights": "pooling",
    "hidden_states": "states",
    "static_embeddings": "lexical",
    "match_features": "evidence",
    "entity_hidden_states": "entity_states",
    "entity_static_embeddings": "entity_lexical",
    "entity_segment_ids": "entity_parts",
}
# The parameters of checkpoints, by prefix.
_PARAMETER_PREFIXES = {
    "scorer.input_convolution.": "scorer.near.",
    "scorer.context_convolution.": "scorer.wider.",
    "scorer.global_projection.": "scorer.elsewhere.",
    "scorer.span_classifier.": "scorer.typing.",
    "templates.message_projection.": "templates.from_message.",
    "templates.word_projection.": "templates.from_word.",
    "templates.description_projection.": "templates.from_description.",
    "templates.sequence_encoder.": "templates.reader.",
    "output_projection.": "to_inputs.",  # the BiLSTM's
}


def get_stored_input_name(name: str) -> str:
    return _INPUT_NAMES.get(name, name)


def to_stored_parameters(tensors: Mapping[str, Tensor]) -> dict[str, Tensor]:
    return {_replace_prefix(name, _PARAMETER_PREFIXES): tensor for name, tensor in tensors.items()}


def from_stored_parameters(tensors: Mapping[str, Tensor]) -> dict[str, Tensor]:
    prefixes = {stored: current for current, stored in _PARAMETER_PREFIXES.items()}
    return {_replace_prefix(name, prefixes): tensor for name, tensor in tensors.items()}


def _replace_prefix(name: str, replacements: Mapping[str, str]) -> str:
    for prefix, replacement in replacements.items():
        if name.startswith(prefix):
            return replacement + name.removeprefix(prefix)
    return name
