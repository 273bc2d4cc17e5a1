"""Saves and loads the role, group and negation classifiers."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from rasa_czsl.persistence.files import (
    CONTEXT_CLASSIFIERS_FILE,
    NEGATION_EXEMPTIONS_FILE,
    NEGATION_MODEL_FILE,
    ROLE_MODEL_FILE,
    read_json,
    write_json,
)
from rasa_czsl.persistence.graphs import Graph, OnnxGraph

# The stored keys, which are also the fields of `LinearContextClassifier`.
_CLASSIFIER_KEYS = ("labels", "entity_labels", "weights")


class StoredRoleModel(NamedTuple):
    graph: Graph  # outputs `logits`
    vocabulary: list[str]


class StoredNegationModel(NamedTuple):
    graph: Graph  # outputs `negation_probabilities` and `alternative_logits`
    vocabulary: list[str]
    exempt_entities: frozenset[str] = frozenset()  # whose values are never marked


def load_role_model(model_directory: Path) -> StoredRoleModel | None:
    """None for format 1, which has no roles."""
    path = model_directory / ROLE_MODEL_FILE
    if not path.exists():
        return None
    graph = OnnxGraph(path, ["logits"])
    return StoredRoleModel(graph, json.loads(graph.metadata["words"]))


def read_negation_network(path: Path) -> StoredNegationModel:
    graph = OnnxGraph(path, ["negation_probabilities", "alternative_logits"])
    return StoredNegationModel(graph, json.loads(graph.metadata["words"]))


def load_negation_model(model_directory: Path) -> StoredNegationModel | None:
    """None for a model of release 0.4.0 or earlier."""
    path = model_directory / NEGATION_MODEL_FILE
    if not path.exists():
        return None
    exempt_entities = read_json(model_directory / NEGATION_EXEMPTIONS_FILE)["exempt_entities"]
    return read_negation_network(path)._replace(exempt_entities=frozenset(exempt_entities))


def save_negation_exemptions(entity_names: Iterable[str], model_directory: Path) -> None:
    write_json(
        model_directory / NEGATION_EXEMPTIONS_FILE, {"exempt_entities": sorted(entity_names)}
    )


def save_context_parameters(
    classifiers: Iterable[Mapping[str, Any]], model_directory: Path
) -> None:
    """`classifiers` holds the parameters of the role classifier, then of the group classifier."""
    content = [{key: parameters[key] for key in _CLASSIFIER_KEYS} for parameters in classifiers]
    write_json(model_directory / CONTEXT_CLASSIFIERS_FILE, content)


def load_context_parameters(model_directory: Path) -> list[dict[str, Any]]:
    """Empty for format 1."""
    path = model_directory / CONTEXT_CLASSIFIERS_FILE
    return read_json(path) if path.exists() else []
