"""Loads the span-scoring model of any format as the current types, and writes its metadata."""

from __future__ import annotations

import json
from pathlib import Path
from typing import NamedTuple

import numpy as np

from rasa_czsl.decoding.span_crf import SpanCRF, Transitions
from rasa_czsl.features.word_vectors import WordVectors
from rasa_czsl.persistence import files, legacy
from rasa_czsl.persistence.encoder import TextEncoder, load_encoder
from rasa_czsl.persistence.graphs import Graph, OnnxGraph


class TaggerMetadata(NamedTuple):
    """The order of each mapping is that of the tagger's embedding rows or output columns."""

    intents: dict[str, tuple[int, list[str]]]  # example count, and the entities annotated in it
    interpolation_weights: dict[str, float]  # by entity name


class StoredTagger(NamedTuple):
    graph: Graph  # outputs `log_probabilities`
    metadata: TaggerMetadata


class TransformerNetwork(NamedTuple):
    encoder: TextEncoder  # outputs `hidden_states` and `static_embeddings`
    label_projection: Graph  # outputs the scorer's per-entity inputs, which are cached
    scorer: Graph  # outputs `span_scores`
    tagger: StoredTagger | None


class BiLSTMNetwork(NamedTuple):
    word_vectors: WordVectors
    scorer: Graph  # outputs `span_scores`


class StoredEntityModel(NamedTuple):
    network: TransformerNetwork | BiLSTMNetwork
    crf: SpanCRF


def load_entity_model(model_directory: Path) -> StoredEntityModel:
    manifest = files.read_manifest(model_directory)
    transitions = Transitions(*map(np.array, manifest["transitions"]))
    crf = SpanCRF(transitions, manifest["empty_bonus"], manifest["span_bonus"])
    if manifest.get("network") == "bilstm":
        scorer = OnnxGraph(model_directory / files.SCORER_FILE, ["span_scores"])
        return StoredEntityModel(BiLSTMNetwork(load_word_vectors(model_directory), scorer), crf)
    return StoredEntityModel(_load_transformer(model_directory, manifest["format"]), crf)


def save_entity_manifest(
    model_directory: Path,
    transitions: Transitions,
    *,
    no_span_bias: float = 0.0,
    span_bias: float = 0.0,
    is_bilstm: bool = False,
) -> None:
    fields = {
        "transitions": [array.tolist() for array in transitions],
        "empty_bonus": no_span_bias,
        "span_bonus": span_bias,
    }
    files.write_manifest(model_directory, fields | {"network": "bilstm"} if is_bilstm else fields)


def serialize_tagger_metadata(metadata: TaggerMetadata) -> dict[str, str]:
    """The metadata properties of the tagger's ONNX file."""
    content = {"intents": metadata.intents, "trust": metadata.interpolation_weights}
    return {"notes": json.dumps(content)}


def save_word_vectors(word_vectors: WordVectors, model_directory: Path) -> None:
    files.write_json(model_directory / files.VOCABULARY_FILE, word_vectors.row_indices)
    np.save(model_directory / files.WORD_VECTORS_FILE, word_vectors.table)


def load_word_vectors(model_directory: Path) -> WordVectors:
    row_indices = files.read_json(model_directory / files.VOCABULARY_FILE)
    return WordVectors(row_indices, np.load(model_directory / files.WORD_VECTORS_FILE))


def _load_transformer(model_directory: Path, format_version: int) -> TransformerNetwork:
    encoder = load_encoder(
        model_directory,
        ["hidden_states", "static_embeddings"],
        by_character=legacy.tokenizes_by_character(format_version),
    )
    label_projection: Graph = legacy.EmptyGraph()
    if legacy.has_label_projection(format_version):
        path = model_directory / files.LABEL_PROJECTION_FILE
        label_projection = OnnxGraph(path, ["descriptions", "keys", "priors"])
    scorer: Graph = OnnxGraph(model_directory / files.SCORER_FILE, ["emissions", "span_scores"])
    scorer = legacy.upgrade_scorer(scorer, format_version)
    return TransformerNetwork(encoder, label_projection, scorer, _load_tagger(model_directory))


def _load_tagger(model_directory: Path) -> StoredTagger | None:
    path = model_directory / files.TAGGER_FILE
    if not path.exists():
        return None
    graph = OnnxGraph(path, ["log_probabilities"])
    content = json.loads(graph.metadata["notes"])
    return StoredTagger(graph, TaggerMetadata(content["intents"], content["trust"]))
