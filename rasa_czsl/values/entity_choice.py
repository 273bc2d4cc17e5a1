"""Decides between the entities of one type, from the words around each value."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from pathlib import Path

from rasa_czsl.features.delexicalization import DelexicalizedMessage
from rasa_czsl.inference.roles.zero_shot import ZeroShotRoleClassifier
from rasa_czsl.persistence.role_model import load_role_model
from rasa_czsl.schema import Entity

Probabilities = dict[str, float]  # by entity name


class EntityChooser:
    """Entities of one type differ as roles do, so the pretrained role classifier applies."""

    def __init__(self, model_directory: Path, entities: Sequence[Entity], weight: float) -> None:
        self._descriptions = {entity.name: entity.description for entity in entities}
        self._weight = weight
        role_model = load_role_model(model_directory)
        self._classifier = ZeroShotRoleClassifier(role_model) if role_model else None

    def apply_context(
        self, message: DelexicalizedMessage, index: int, priors: Probabilities
    ) -> Probabilities:
        """`priors`, redistributed for the value at `index` in `message`."""
        if len(priors) < 2 or not self._classifier:
            return priors
        descriptions = {name: self._descriptions[name] for name in priors}
        logits = self._classifier.compute_logits(message, index, descriptions)
        return _reweight(priors, {name: math.exp(self._weight * logits[name]) for name in priors})


def separate_range_ends(
    first: Probabilities, second: Probabilities, same_entity_weight: float
) -> list[Probabilities]:
    """The marginals of both ends, given that they seldom are of the same entity."""

    def compute_marginal(own: Probabilities, other: Probabilities) -> Probabilities:
        total = sum(other.values())
        weights = {name: total - (1 - same_entity_weight) * other.get(name, 0) for name in own}
        return _reweight(own, weights)

    return [compute_marginal(first, second), compute_marginal(second, first)]


def _reweight(priors: Probabilities, weights: Mapping[str, float]) -> Probabilities:
    """Keeps the sum of `priors`."""
    scale = sum(priors.values()) / sum(priors[name] * weights[name] for name in priors)
    return {name: prior * weights[name] * scale for name, prior in priors.items()}
