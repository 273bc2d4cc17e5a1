"""Predicts roles and groups from role descriptions, annotations and the requested slot."""

from __future__ import annotations

from collections.abc import Callable, Container, Sequence
from pathlib import Path

import numpy as np

from rasa_czsl.features.delexicalization import DelexicalizedMessage
from rasa_czsl.inference.config import INFERENCE_CONFIG, RoleConfig
from rasa_czsl.inference.roles.linear import ContextClassifiers
from rasa_czsl.inference.roles.negation import NEGATED_ROLE, NegationClassifier
from rasa_czsl.inference.roles.zero_shot import ZeroShotRoleClassifier
from rasa_czsl.persistence.role_model import load_negation_model, load_role_model
from rasa_czsl.schema import DialogueContext, Entity, Span
from rasa_czsl.text.words import Word

Logits = dict[str, float]  # by role or group; "" is none


class RoleGroupClassifier:
    def __init__(
        self,
        model_directory: Path,
        entities: Sequence[Entity],
        config: RoleConfig = INFERENCE_CONFIG.roles,
    ) -> None:
        self._config = config
        self._linear_classifiers = ContextClassifiers.load(model_directory)
        self._typed_entities = {entity.name for entity in entities if entity.type}
        self._negation_classifier = None
        if negation_model := load_negation_model(model_directory):
            self._negation_classifier = NegationClassifier(
                negation_model, config.negation_threshold
            )
        self._roles: dict[str, dict[str, str]] = {}  # by entity name: role descriptions by role
        for entity in entities:
            annotated_roles = self._linear_classifiers.role.entity_labels.get(entity.name, [])
            roles = dict.fromkeys(filter(None, annotated_roles), "") | dict(entity.roles)
            if negation_model and NEGATED_ROLE not in annotated_roles:
                roles.pop(NEGATED_ROLE, None)  # declared for stories, not to be guessed by name
            if roles:
                self._roles[entity.name] = roles
        role_model = load_role_model(model_directory) if self._roles else None
        self._zero_shot_classifier = ZeroShotRoleClassifier(role_model) if role_model else None

    def split_corrections(self, words: Sequence[Word], spans: Sequence[Span]) -> list[Span]:
        """Split each span that holds a rejected value and its replacement."""
        if not self._negation_classifier:
            return list(spans)
        split_spans: list[Span] = []
        for index, span in enumerate(spans):
            if span.entity in self._typed_entities:  # it resolved, so it is one value
                split_spans.append(span)
            else:
                split_spans += self._negation_classifier.split_correction(words, spans, index)
        return split_spans

    def assign_roles(
        self, words: Sequence[Word], spans: Sequence[Span], context: DialogueContext
    ) -> list[Span]:
        classifier = self._negation_classifier
        negations = classifier.find_negated_spans(words, spans) if classifier else {}
        is_label_requested = any(label.role or label.group for label in context.requested)
        if not (
            negations or self._roles or self._linear_classifiers.group.labels or is_label_requested
        ):
            return list(spans)
        message = DelexicalizedMessage(words, spans)
        requested_roles = [(label.entity, label.role) for label in context.requested]
        requested_groups = [(label.entity, label.group) for label in context.requested]
        roles = _decode_labels(
            self._compute_role_logits, message, requested_roles, negations, self._config
        )
        for index, probability in negations.items():
            roles[index] = NEGATED_ROLE, probability
        groups = _decode_labels(
            self._linear_classifiers.group.compute_logits,
            message,
            requested_groups,
            negations,
            self._config,
        )
        return [
            Span(*span.key, span.confidence, *role, *group, span.details)
            for span, role, group in zip(spans, roles, groups, strict=True)
        ]

    def _compute_role_logits(
        self, message: DelexicalizedMessage, index: int, previous_labels: Sequence[str]
    ) -> Logits:
        supervised_logits = self._linear_classifiers.role.compute_logits(
            message, index, previous_labels
        )
        roles = self._roles.get(message.spans[index].entity)
        if not self._zero_shot_classifier or not roles:
            return supervised_logits
        if (
            roles.keys() <= supervised_logits.keys()
            and _compute_margin(supervised_logits) > self._config.early_exit_margin
        ):
            return supervised_logits  # the zero-shot classifier is slow, and would agree
        return _combine_logits(
            self._zero_shot_classifier.compute_logits(message, index, roles),
            supervised_logits,
            self._config.zero_shot_weight,
        )


def _decode_labels(
    compute_logits: Callable[[DelexicalizedMessage, int, Sequence[str]], Logits],
    message: DelexicalizedMessage,
    requested: list[tuple[str, str]],
    negated_indices: Container[int],
    config: RoleConfig,
) -> list[tuple[str, float]]:
    """Greedily decode each span's label and probability. `requested` holds (entity, label)."""
    labels: list[str] = []
    probabilities: list[float] = []
    for index, span in enumerate(message.spans):
        logits = compute_logits(message, index, labels)
        if requested_labels := {label for entity, label in requested if entity == span.entity}:
            bonus = (
                config.requested_bonus if message.has_cues else config.requested_bonus_without_cues
            )
            logits = {
                label: logit + bonus * (label in requested_labels)
                for label, logit in logits.items()
            }
        labels.append(max(logits, key=logits.__getitem__))
        probabilities.append(
            float(np.exp(logits[labels[-1]] - np.logaddexp.reduce([*logits.values()])))
        )
    for entity, label in requested:  # a value without a label gets the requested one
        first_indices = {
            labels[index]: index
            for index in reversed(range(len(labels)))
            if message.spans[index].entity == entity and index not in negated_indices
        }
        if "" in first_indices and not any(
            (entity, assigned_label) in requested for assigned_label in first_indices
        ):
            labels[first_indices[""]] = label
    return list(zip(labels, probabilities, strict=True))


def _compute_margin(logits: Logits) -> float:
    *_, second, first = sorted(logits.values())
    return first - second


def _combine_logits(
    zero_shot_logits: Logits, supervised_logits: Logits, zero_shot_weight: float
) -> Logits:
    """Redistribute the probability of the annotated roles, and keep that of the other roles."""
    mixed_logits = {
        role: logit + zero_shot_weight * zero_shot_logits[role]
        for role, logit in supervised_logits.items()
    }
    covered_logits = [zero_shot_logits[role] for role in supervised_logits]
    shift = np.logaddexp.reduce(covered_logits) - np.logaddexp.reduce(list(mixed_logits.values()))
    return zero_shot_logits | {role: logit + shift for role, logit in mixed_logits.items()}
