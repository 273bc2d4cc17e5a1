"""Supervised role and group classifiers: linear models of the words around a value."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import numpy as np

from rasa_czsl.features.delexicalization import CONTEXT_WINDOW_SIZE, DelexicalizedMessage, is_word
from rasa_czsl.inference.runtime import compute_dot_products
from rasa_czsl.persistence.role_model import load_context_parameters, save_context_parameters

_MAX_RANK = 4  # higher ranks share one feature
_ARTICLES = ("a", "an", "the")  # skipped, as they separate a value from its cue
Features = dict[str, float]


def compute_context_features(
    message: DelexicalizedMessage, index: int, previous_labels: Sequence[str]
) -> Features:
    """The features of span `index`. Their names are stored in models, so they cannot change."""
    shared_features = dict(_generate_features(message, index, previous_labels))
    entity = message.spans[index].entity
    return shared_features | {f"{entity}|{name}": value for name, value in shared_features.items()}


def _generate_features(
    message: DelexicalizedMessage, index: int, previous_labels: Sequence[str]
) -> Iterator[tuple[str, float]]:
    entity, rank = message.spans[index].entity, message.ranks[index]
    left, right = (
        [token for token in side if token not in _ARTICLES] + [""] * 2
        for side in message.get_context(index)
    )
    for side, tokens in (("left", left), ("right", right)):
        # Furthest first, so that a repeated word counts where it is nearest.
        for distance, token in reversed(list(enumerate(tokens, 1))):
            yield f"{side} near {token}", distance**-0.5
        yield f"{side} 1 {tokens[0]}", 1
        yield f"{side} 2 {tokens[0]} {tokens[1]}", 1
    yield f"after {next(filter(is_word, left), '')}", 1
    yield f"rank {min(rank, _MAX_RANK)}", 1
    yield f"later {min(message.counts[entity] - 1 - rank, _MAX_RANK)}", 1
    yield "bias", 1

    previous = previous_labels[index - 1] if index else "<none>"
    yield f"follows {previous}", 1
    gap = message.span_indices[index] - message.span_indices[index - 1] if index else 0
    for token in message.get_context(index)[0][:gap]:
        yield f"follows {previous} across {token}", 1
    for previous_index in range(max(0, index - CONTEXT_WINDOW_SIZE), index):
        if message.spans[previous_index].entity == entity:
            yield f"taken {previous_labels[previous_index]}", 1


@dataclass(frozen=True)
class LinearContextClassifier:
    labels: list[str] = field(default_factory=list)  # "" is none
    entity_labels: dict[str, list[str]] = field(default_factory=dict)  # as annotated, after ""
    weights: dict[str, list[float]] = field(default_factory=dict)  # by feature, one for each label

    def compute_logits(
        self, message: DelexicalizedMessage, index: int, previous_labels: Sequence[str]
    ) -> dict[str, float]:
        """The logit of each label that the entity of span `index` can have."""
        labels = self.entity_labels.get(message.spans[index].entity)
        if not labels:
            return {"": 0.0}
        features = compute_context_features(message, index, previous_labels)
        known_names = [name for name in features if name in self.weights]
        weights = np.reshape([self.weights[name] for name in known_names], (-1, len(self.labels)))
        logits = compute_dot_products(weights.T, np.array([features[name] for name in known_names]))
        return {label: float(logits[self.labels.index(label)]) for label in labels}


class ContextClassifiers(NamedTuple):
    role: LinearContextClassifier = LinearContextClassifier()
    group: LinearContextClassifier = LinearContextClassifier()

    def save(self, model_directory: Path) -> None:
        save_context_parameters(map(vars, self), model_directory)

    @classmethod
    def load(cls, model_directory: Path) -> ContextClassifiers:
        stored = load_context_parameters(model_directory)
        return cls(*(LinearContextClassifier(**parameters) for parameters in stored))
