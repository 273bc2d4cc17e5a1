"""Ranks a bot's intents for a message."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np

from rasa_czsl.errors import CZSLError, wrap_load_errors
from rasa_czsl.features.ngrams import extract_ngrams
from rasa_czsl.inference.intents.embedder import SentenceEmbedder
from rasa_czsl.inference.intents.prototypes import PrototypeClassifier
from rasa_czsl.inference.intents.request import RequestFinder
from rasa_czsl.schema import Intent, SecondaryIntent, get_base_intent
from rasa_czsl.settings import DEFAULT_MAX_WORDS
from rasa_czsl.text.limits import split_within_limit
from rasa_czsl.text.words import Word, split_words

RANKING_LENGTH = 10


class LabelScore(NamedTuple):
    name: str
    confidence: float


class IntentPrediction(NamedTuple):
    intents: list[LabelScore]  # by descending confidence; empty for a blank message
    category: LabelScore | None
    secondary_intents: Sequence[SecondaryIntent] = ()


class IntentClassifier:
    """Classifies among the trained intents and the given ones. Thread-safe."""

    def __init__(
        self, model_directory: Path, intents: Iterable[Intent], max_words: int = DEFAULT_MAX_WORDS
    ) -> None:
        """`classify` raises CZSLError for a message that exceeds `max_words`."""
        self._max_words = max_words
        with wrap_load_errors():
            classifier = PrototypeClassifier.load(model_directory)
            self._embedder = SentenceEmbedder(model_directory)
        self.intents = {intent.name: intent for intent in intents if intent.predict}
        trained_names = {get_base_intent(name) for name in classifier.names}
        self.zero_shot_names = sorted(self.intents.keys() - trained_names)
        embeddings = self._embedder.embed_intents(
            [self.intents[name] for name in self.zero_shot_names]
        )
        classifier = classifier.add_intents(self.zero_shot_names, embeddings)
        if not classifier.names:
            raise CZSLError(
                "There is no intent to choose. List some under 'intents' in the domain."
            )
        names = [get_base_intent(name) for name in classifier.names]
        class_intents = [self.intents.get(name, Intent(name)) for name in names]
        counter_examples = [
            (index, self._embedder.embed_texts(intent.counter_examples))
            for index, intent in enumerate(class_intents)
            if intent.counter_examples
        ]
        self._prototype_classifier = replace(classifier, counter_examples=counter_examples)
        self._request_finder = RequestFinder(
            self._embedder.embed_words,
            partial(_compute_probabilities, self._prototype_classifier),
            names,
        )
        self._by_intent = _LabelGroups(names)
        self._by_category = _LabelGroups([intent.category for intent in class_intents])

    def classify(self, text: str, on_start: Callable[[], None] = lambda: None) -> IntentPrediction:
        """`on_start` is called just before encoding, so that it can start a concurrent thread."""
        words = split_within_limit(text, self._max_words, self._embedder.count_tokens)
        if not text.strip():
            return IntentPrediction([], None)
        on_start()
        first, *further = self._request_finder.find_requests(text, words or split_words("?"))
        ranking = self._by_intent.rank_labels(first.probabilities)
        category = next(iter(self._by_category.rank_labels(first.probabilities)), None)
        secondary_intents = [
            SecondaryIntent(*self._by_intent.rank_labels(probabilities)[0], start, end)
            for start, end, probabilities in further
        ]
        return IntentPrediction(ranking, category, secondary_intents)


def _compute_probabilities(
    classifier: PrototypeClassifier, embedding: np.ndarray, words: Sequence[Word]
) -> np.ndarray:
    return classifier.compute_probabilities(embedding, extract_ngrams(words))


class _LabelGroups:
    """Sums the probabilities of the classes that share a name. Empty names are not ranked."""

    def __init__(self, names: Sequence[str]) -> None:
        unique_names, self._group_indices = np.unique(names, return_inverse=True)
        self._names: list[str] = unique_names.tolist()

    def rank_labels(self, probabilities: np.ndarray) -> list[LabelScore]:
        if not any(self._names):
            return []
        sums = np.minimum(np.bincount(self._group_indices, probabilities), 1)
        top_indices = (-sums).argsort(kind="stable")[:RANKING_LENGTH]
        ranked = zip(top_indices.tolist(), sums[top_indices].tolist(), strict=True)
        return [
            LabelScore(self._names[index], probability)
            for index, probability in ranked
            if self._names[index]
        ]
