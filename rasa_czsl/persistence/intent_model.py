"""Saves and loads the intent classifier's encoder and parameters."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from safetensors.numpy import load_file, save_file

from rasa_czsl.features.confidence import DEFAULT_CONFIDENCE_WEIGHTS
from rasa_czsl.persistence.encoder import TextEncoder, load_encoder
from rasa_czsl.persistence.files import (
    INTENT_WEIGHTS_FILE,
    read_json,
    read_manifest,
    write_json,
    write_manifest,
)

# From the fields of `PrototypeClassifier` to their stored keys.
_MANIFEST_KEYS = {
    "names": "intents",
    "ngram_indices": "phrases",
    "confidence_weights": "confidence",
    "negation_weights": "negation",
}
_ARRAY_KEYS = {
    "prototypes": "centres",
    "example_counts": "support",
    "head_weights": "head",
    "ngram_weights": "phrase_head",
    "exemplars": "exemplars",
    "exemplar_offsets": "starts",
}
_CALIBRATION_FIELDS = ("confidence_weights", "negation_weights")
# For an encoder without fitted weights, and for models of releases up to 0.4.0.
_DEFAULT_CALIBRATION: dict[str, Any] = {"confidence": DEFAULT_CONFIDENCE_WEIGHTS, "negation": []}


def load_sentence_encoder(model_directory: Path) -> TextEncoder:
    return load_encoder(model_directory, ["sentence_embedding"])


def load_trained_intent_names(model_directory: Path) -> list[str]:
    return list(read_manifest(model_directory)[_MANIFEST_KEYS["names"]])


def save_intent_parameters(parameters: Mapping[str, Any], model_directory: Path) -> None:
    write_manifest(model_directory, {key: parameters[name] for name, key in _MANIFEST_KEYS.items()})
    arrays = {key: np.ascontiguousarray(parameters[name]) for name, key in _ARRAY_KEYS.items()}
    save_file(arrays, model_directory / INTENT_WEIGHTS_FILE)


def load_intent_parameters(model_directory: Path) -> dict[str, Any]:
    stored = _DEFAULT_CALIBRATION | read_manifest(model_directory)
    stored |= load_file(model_directory / INTENT_WEIGHTS_FILE)
    return {name: stored[key] for name, key in (_MANIFEST_KEYS | _ARRAY_KEYS).items()}


def save_calibration(parameters: Mapping[str, Any], path: Path) -> None:
    write_json(path, {_MANIFEST_KEYS[name]: parameters[name] for name in _CALIBRATION_FIELDS})


def load_calibration(path: Path | None) -> dict[str, Any]:
    """The fields of `PrototypeClassifier` that calibrate it: those in `path`, if that exists."""
    stored = read_json(path) if path and path.exists() else _DEFAULT_CALIBRATION
    return {name: stored[_MANIFEST_KEYS[name]] for name in _CALIBRATION_FIELDS}
