"""The file names of a model directory, and the manifest that states its format version."""

from __future__ import annotations

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from rasa_czsl.errors import CZSLError

FORMAT_VERSION = 4

# Both components.
MANIFEST_FILE = "model.json"
TOKENIZER_FILE = "tokenizer.json"
ENCODER_FILE = "encoder.onnx"

# The entity extractor.
LABEL_PROJECTION_FILE = "profiler.onnx"
SCORER_FILE = "scorer.onnx"
TAGGER_FILE = "specialist.onnx"
WEIGHTS_FILE = "weights.safetensors"  # read only to continue training
VOCABULARY_FILE = "words.json"
WORD_VECTORS_FILE = "vectors.npy"
ROLE_MODEL_FILE = "roles.onnx"
NEGATION_MODEL_FILE = "negation.onnx"
NEGATION_EXEMPTIONS_FILE = "negation.json"
CONTEXT_CLASSIFIERS_FILE = "context.json"
ANNOTATED_VALUES_FILE = "values.json"
LEXICON_FILE = "lexicon.json"
DOMAIN_SCHEMA_FILE = "bot.json"

# The intent classifier.
INTENT_WEIGHTS_FILE = "intents.safetensors"
INTENT_DESCRIPTIONS_FILE = "described.json"

# Rasa's copy of the domain. Releases up to 0.4.0 also stored one in the model directory.
DOMAIN_FILE = "domain.yml"


def read_json(path: Path) -> Any:
    return json.loads(path.read_text(encoding="utf-8"))


def write_json(path: Path, content: object) -> None:
    path.write_text(json.dumps(content), encoding="utf-8")


def write_manifest(model_directory: Path, fields: Mapping[str, object]) -> None:
    write_json(model_directory / MANIFEST_FILE, {"format": FORMAT_VERSION, **fields})


def read_manifest(model_directory: Path) -> Any:
    manifest = read_json(model_directory / MANIFEST_FILE)
    if manifest["format"] > FORMAT_VERSION:
        raise CZSLError(
            f"This model has format {manifest['format']}, but this release of rasa_czsl reads "
            f"up to format {FORMAT_VERSION}. Upgrade rasa_czsl, or run `rasa train` again."
        )
    return manifest
