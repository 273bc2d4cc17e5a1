"""Finds the values that a message rejects or retracts, with a small pretrained network."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from rasa_czsl.features.delexicalization import DelexicalizedMessage
from rasa_czsl.inference.config import INFERENCE_CONFIG
from rasa_czsl.inference.roles.zero_shot import RoleVocabulary
from rasa_czsl.persistence.graphs import Tensors
from rasa_czsl.persistence.role_model import StoredNegationModel
from rasa_czsl.schema import Span
from rasa_czsl.text.words import Word, find_overlapping_words, fold_text

NEGATED_ROLE = "negated"
VALUE_LENGTH = 3  # words


class NegationClassifier:
    """Every `spans` argument must be sorted and disjoint."""

    def __init__(
        self,
        model: StoredNegationModel,
        threshold: float = INFERENCE_CONFIG.roles.negation_threshold,
    ) -> None:
        self._graph, self._exempt_entities = model.graph, model.exempt_entities
        self._vocabulary = RoleVocabulary(model.vocabulary)
        self._threshold = threshold

    def find_negated_spans(self, words: Sequence[Word], spans: Sequence[Span]) -> dict[int, float]:
        """The probability of each rejected value, by its index in `spans`."""
        if all(span.entity in self._exempt_entities for span in spans):
            return {}
        probabilities = self._run_graph(words, spans)["negation_probabilities"].tolist()
        return {
            index: probability
            for index, (span, probability) in enumerate(zip(spans, probabilities, strict=True))
            if probability >= self._threshold and span.entity not in self._exempt_entities
        }

    def split_correction(
        self, words: Sequence[Word], spans: Sequence[Span], index: int
    ) -> list[Span]:
        """Span `index`, or its two parts if the second replaces the first.

        The entity model predicts one span both in "not Monday, Tuesday" and in "not Paris, France".
        """
        span = spans[index]
        if span.entity in self._exempt_entities:
            return [span]
        for comma_index in find_overlapping_words(words, span.start, span.end)[1:-1]:
            before, comma, after = words[comma_index - 1 : comma_index + 2]
            if comma.text != "," or after.is_attached:
                continue
            parts = [replace(span, end=before.end), replace(span, start=after.start)]
            # Only the neighbors are included, so that the cost is independent of the span count.
            previous_spans = spans[max(0, index - 1) : index]
            outputs = self._run_graph(
                words, [*previous_spans, *parts, *spans[index + 1 : index + 2]]
            )
            first_index = len(previous_spans)
            first, second = outputs["negation_probabilities"][first_index : first_index + 2]
            is_alternative = outputs["alternative_logits"][first_index + 1] > 0
            if is_alternative and first >= self._threshold > second:
                return parts
        return [span]

    def _run_graph(self, words: Sequence[Word], spans: Sequence[Span]) -> Tensors:
        inputs = encode_spans(self._vocabulary, words, spans)
        return self._graph.run({name: np.array(ids) for name, ids in inputs.items()})


def encode_spans(
    vocabulary: RoleVocabulary, words: Sequence[Word], spans: Sequence[Span]
) -> dict[str, list[list[int]]]:
    """The network's inputs, with one row for each span."""
    message = DelexicalizedMessage(words, spans)
    word_ranges = (find_overlapping_words(words, span.start, span.end) for span in spans)
    return {
        "contexts": [vocabulary.encode_context(message, index) for index in range(len(spans))],
        "values": [encode_value(vocabulary, words[r.start : r.stop]) for r in word_ranges],
    }


def encode_value(vocabulary: RoleVocabulary, words: Sequence[Word]) -> list[int]:
    """VALUE_LENGTH ids. All numbers share one."""
    tokens = [
        "0" if word.text.isdecimal() else fold_text(word.text) for word in words[:VALUE_LENGTH]
    ]
    return vocabulary.encode_words(tokens, VALUE_LENGTH)
