"""Classifies a message embedding by its similarity to intent prototypes, and by a linear head."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import numpy as np

from rasa_czsl.features.confidence import (
    ConfidenceFeatures,
    compute_confidence_factor,
    compute_negation_feature,
)
from rasa_czsl.inference.config import INFERENCE_CONFIG, PrototypeConfig
from rasa_czsl.inference.runtime import compute_dot_products
from rasa_czsl.persistence.intent_model import load_intent_parameters, save_intent_parameters

_MIN_DISTANCE = 1e-6


@dataclass(frozen=True)
class PrototypeClassifier:
    """Seen intents, those with examples, come first. Only they have head weights and exemplars."""

    names: list[str]
    prototypes: np.ndarray  # (intents, size): unit vectors
    example_counts: np.ndarray  # (intents,): the effective number of messages in each prototype
    head_weights: np.ndarray  # (seen intents, size)
    ngram_indices: dict[str, int]  # each n-gram's row in `ngram_weights`
    ngram_weights: np.ndarray  # (n-grams, seen intents)
    exemplars: np.ndarray  # (exemplars, size), grouped by intent
    exemplar_offsets: np.ndarray  # (seen intents + 1,): each intent's first row in `exemplars`
    confidence_weights: dict[str, float]  # by field of `ConfidenceFeatures`
    negation_weights: list[float]  # of a logistic regression on embeddings, then its bias; or none
    counter_examples: Sequence[tuple[int, np.ndarray]] = ()  # intent index, (messages, size)
    config: PrototypeConfig = INFERENCE_CONFIG.prototypes

    def add_intents(
        self, names: Sequence[str], description_embeddings: np.ndarray
    ) -> PrototypeClassifier:
        """A copy with further intents, whose prototypes are their `description_embeddings`."""
        return replace(
            self,
            names=[*self.names, *names],
            prototypes=np.concatenate([self.prototypes, description_embeddings]),
            example_counts=np.pad(self.example_counts, (0, len(names))),
        )

    def compute_probabilities(self, embedding: np.ndarray, ngrams: Sequence[str]) -> np.ndarray:
        """(intents,). Their sum is 1 minus the probability that the message is out of scope."""
        probabilities, features = self.classify_in_scope(embedding, ngrams)
        return probabilities * compute_confidence_factor(features, self.confidence_weights)

    def classify_in_scope(
        self, embedding: np.ndarray, ngrams: Sequence[str]
    ) -> tuple[np.ndarray, ConfidenceFeatures]:
        """The probabilities if some intent fits, and the features that predict whether one does."""
        config, counts = self.config, self.example_counts
        cosines = compute_dot_products(self.prototypes, embedding)
        similarities = cosines - config.seen_class_penalty * counts / (counts + 1)
        rows = [self.ngram_indices[ngram] for ngram in ngrams if ngram in self.ngram_indices]
        head_probabilities = _softmax(
            compute_dot_products(self.head_weights, embedding)
            + self.ngram_weights[rows].sum(axis=0)
        )
        top_indices = (-head_probabilities).argsort()[: config.exemplar_intent_count].tolist()
        for index in top_indices:
            min_probability = config.min_relative_probability * head_probabilities[top_indices[0]]
            if head_probabilities[index] < min_probability:
                break
            exemplar_cosine = self._compute_exemplar_cosine(index, embedding)
            similarities[index] = max(
                similarities[index], exemplar_cosine - config.exemplar_penalty
            )
        logits = config.logit_scale * similarities.astype(np.float64)
        probabilities = _softmax(logits)
        # The head is more accurate among the seen intents, so it distributes their total.
        seen_count = len(head_probabilities)
        probabilities[:seen_count] = head_probabilities * probabilities[:seen_count].sum()

        # The probability that counter-examples remove goes to the other intents, if there are any.
        factors = self._compute_counter_example_factors(embedding, cosines)
        probabilities *= factors / (probabilities * factors).sum()
        top = int(probabilities.argmax())
        has_examples = float(top < seen_count)
        nearest = self._find_nearest_text(top, embedding)
        return probabilities * factors, ConfidenceFeatures(
            log_partition=float(np.logaddexp.reduce(logits)),
            log_probability=math.log(probabilities[top]),
            prototype_cosine=float(cosines[top]),
            log_intent_count=math.log(max(len(cosines), config.min_calibrated_intent_count)),
            log_example_count=math.log1p(counts[top]),
            negation=self._compute_negation(embedding, self.prototypes[top], nearest),
            has_examples=has_examples,
            seen_prototype_cosine=has_examples * float(cosines[top]),
            exemplar_cohesion=has_examples and self._exemplar_cohesions[top],
        )

    def save(self, model_directory: Path) -> None:
        save_intent_parameters(vars(self), model_directory)

    @classmethod
    def load(cls, model_directory: Path) -> PrototypeClassifier:
        return cls(**load_intent_parameters(model_directory))

    def _compute_counter_example_factors(
        self, embedding: np.ndarray, cosines: np.ndarray
    ) -> np.ndarray:
        """(intents,): near 0 where a counter-example is nearer than the intent, else near 1."""
        factors = np.ones(len(cosines))
        for index, counter_examples in self.counter_examples:
            cosine = float(cosines[index])
            if index < len(self.head_weights):
                cosine = max(cosine, self._compute_exemplar_cosine(index, embedding))
            counter_cosine = float(compute_dot_products(counter_examples, embedding).max())
            distance_ratio = (1 - cosine) / max(1 - counter_cosine, _MIN_DISTANCE)
            factors[index] = 1 / (1 + distance_ratio**self.config.counter_example_exponent)
        return factors

    def _compute_negation(self, *embeddings: np.ndarray) -> float:
        if not self.negation_weights:
            return 0.0
        logits = compute_dot_products(np.array(embeddings), self._negation_vector)
        return compute_negation_feature((logits + self.negation_weights[-1]).tolist())

    def _find_nearest_text(self, index: int, embedding: np.ndarray) -> np.ndarray:
        """The embedding of the intent's nearest exemplar, or else of its description."""
        if index >= len(self.head_weights):
            return np.asarray(self.prototypes[index])
        exemplars = self._get_exemplars(index)
        return np.asarray(exemplars[compute_dot_products(exemplars, embedding).argmax()])

    def _compute_exemplar_cosine(self, index: int, embedding: np.ndarray) -> float:
        return float(compute_dot_products(self._get_exemplars(index), embedding).max())

    def _get_exemplars(self, index: int) -> np.ndarray:
        return self.exemplars[self.exemplar_offsets[index] : self.exemplar_offsets[index + 1]]

    @cached_property
    def _negation_vector(self) -> np.ndarray:
        return np.array(self.negation_weights[:-1], np.float32)

    @cached_property
    def _exemplar_cohesions(self) -> list[float]:
        return [
            float(compute_dot_products(self._get_exemplars(index), prototype).mean())
            for index, prototype in enumerate(self.prototypes[: len(self.head_weights)])
        ]


def _softmax(logits: np.ndarray) -> np.ndarray:
    weights = np.exp(logits - logits.max(initial=-np.inf))
    return np.asarray(weights / weights.sum())
