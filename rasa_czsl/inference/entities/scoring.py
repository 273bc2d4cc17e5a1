"""Encodes a window of words, and scores each of its spans for each candidate entity."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol

import numpy as np

from rasa_czsl.decoding.span_crf import SpanCRF
from rasa_czsl.features.match_features import Match, MatchFeaturizer
from rasa_czsl.inference.entities.candidate_filter import CandidateFilter
from rasa_czsl.inference.entities.supervised_tagger import SupervisedTagger, TaggerOutput
from rasa_czsl.persistence.encoder import TextEncoder
from rasa_czsl.persistence.entity_model import BiLSTMNetwork, TransformerNetwork
from rasa_czsl.persistence.graphs import Tensors
from rasa_czsl.schema import DialogueContext, Entity
from rasa_czsl.text.subwords import split_entity_texts
from rasa_czsl.text.words import Word


class SpanScores(NamedTuple):
    entity_indices: np.ndarray  # (candidates,): into the scorer's entities
    scores: np.ndarray  # (first word, last word, candidates)
    tagger_output: TaggerOutput | None = None

    def compute_probabilities(self, crf: SpanCRF) -> np.ndarray:
        """(first word, last word, candidates)"""
        if self.tagger_output:
            return self.tagger_output.compute_probabilities(self.scores, crf.compute_probabilities)
        return crf.compute_probabilities(self.scores)


class WindowScorer(Protocol):
    """A network bound to a list of entities."""

    def count_tokens(self, words: Sequence[Word]) -> int: ...

    def find_known_values(self, words: Sequence[Word]) -> list[Match]: ...

    def encode_window(self, words: Sequence[Word], regex_timeout: float) -> Tensors:
        """The tensors that do not depend on the dialogue context."""

    def score_spans(
        self, words: Sequence[Word], encoding: Tensors, scope: np.ndarray, context: DialogueContext
    ) -> SpanScores | None:
        """`scope` holds the indices of the entities in scope. None if all of them are pruned."""


def create_window_scorer(
    network: TransformerNetwork | BiLSTMNetwork,
    entities: Sequence[Entity],
    annotated_values: Mapping[str, Sequence[str]],
) -> WindowScorer:
    if isinstance(network, BiLSTMNetwork):
        return BiLSTMWindowScorer(network, entities)
    # Arrays need at least one row. The placeholder is never in scope.
    return TransformerWindowScorer(network, entities or [Entity("")], annotated_values)


class TransformerWindowScorer:
    def __init__(
        self,
        network: TransformerNetwork,
        entities: Sequence[Entity],
        annotated_values: Mapping[str, Sequence[str]],
    ) -> None:
        self._network = network
        self._featurizer = MatchFeaturizer(entities)
        self._tagger = (
            SupervisedTagger(network.tagger, entities, annotated_values) if network.tagger else None
        )
        # The entities are encoded once: (entities, entity words, ...) and (entities, ...).
        self._entity_texts = _encode_entities(network.encoder, entities)
        self._entity_projections = network.label_projection.run(self._entity_texts)
        segment_ids = self._entity_texts["entity_segment_ids"]
        self._text_lengths = (segment_ids > 0).cumsum(axis=1).argmax(axis=1) + 1
        self._candidate_filter = CandidateFilter(
            self._entity_texts["entity_hidden_states"], segment_ids
        )

    def count_tokens(self, words: Sequence[Word]) -> int:
        return self._network.encoder.tokenizer.count_tokens(words)

    def find_known_values(self, words: Sequence[Word]) -> list[Match]:
        return self._featurizer.find_known_values(words)

    def encode_window(self, words: Sequence[Word], regex_timeout: float) -> Tensors:
        match_features = self._featurizer.compute_features(words, regex_timeout)
        return {"match_features": match_features, **self._network.encoder.encode_words(words)}

    def score_spans(
        self, words: Sequence[Word], encoding: Tensors, scope: np.ndarray, context: DialogueContext
    ) -> SpanScores | None:
        requested_names = {label.entity for label in context.requested}
        # (words, entities, features)
        match_features = self._featurizer.mark_requested(
            encoding["match_features"], requested_names
        )
        tagger_output = None
        if self._tagger:
            tagger_output = self._tagger.predict(words, match_features, encoding, context)
        is_plausible = (
            tagger_output.is_plausible if tagger_output else np.ones(len(self._text_lengths), bool)
        )
        candidates = self._candidate_filter.select_candidates(
            encoding["hidden_states"][0], match_features, scope, is_plausible
        )
        if not candidates.size:
            return None
        inputs = encoding | self._get_entity_inputs(candidates)
        inputs["match_features"] = match_features.take(candidates, axis=1)[None]
        scores = self._network.scorer.run(inputs)["span_scores"][0]
        if tagger_output:
            tagger_output = tagger_output.select_entities(candidates)
        return SpanScores(candidates, scores, tagger_output)

    def _get_entity_inputs(self, candidates: np.ndarray) -> Tensors:
        # One padding position always remains, as it clamps the best word similarity at 0.
        width = self._text_lengths[candidates].max() + 1
        return {
            **{name: array[candidates, :width] for name, array in self._entity_texts.items()},
            **{name: array.take(candidates, 0) for name, array in self._entity_projections.items()},
        }


class BiLSTMWindowScorer:
    def __init__(self, network: BiLSTMNetwork, entities: Sequence[Entity]) -> None:
        self._network = network
        self._description_vectors = network.word_vectors.embed_entities(entities)

    def count_tokens(self, words: Sequence[Word]) -> int:
        return len(words)

    def find_known_values(self, words: Sequence[Word]) -> list[Match]:
        return []

    def encode_window(self, words: Sequence[Word], regex_timeout: float) -> Tensors:
        return {"vectors": self._network.word_vectors.embed_words(words)[None]}

    def score_spans(
        self, words: Sequence[Word], encoding: Tensors, scope: np.ndarray, context: DialogueContext
    ) -> SpanScores:
        inputs = encoding | {"descriptions": self._description_vectors[scope]}
        return SpanScores(scope, self._network.scorer.run(inputs)["span_scores"][0])


def _encode_entities(encoder: TextEncoder, entities: Sequence[Entity]) -> Tensors:
    """Each encoder output under an `entity_` prefix, padded to (entities, entity words, size)."""
    texts, segment_ids = split_entity_texts(entities)
    encodings = [encoder.encode_words(words) for words in texts]

    def pad_words(array: np.ndarray) -> np.ndarray:
        return np.pad(array, [(0, 0), (0, segment_ids.shape[1] - array.shape[1]), (0, 0)])

    tensors = {
        f"entity_{name}": np.concatenate([pad_words(encoding[name]) for encoding in encodings])
        for name in encodings[0]
    }
    return tensors | {"entity_segment_ids": segment_ids}
