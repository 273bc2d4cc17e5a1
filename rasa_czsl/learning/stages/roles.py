"""Fits the role and group classifiers: a convex problem that takes seconds."""

from __future__ import annotations

import logging
import shutil
from collections import Counter
from collections.abc import Sequence
from itertools import accumulate
from pathlib import Path

import torch
from torch.nn import functional as F

from rasa_czsl import pretrained
from rasa_czsl.decoding.span_crf import MASKED_LOGIT
from rasa_czsl.features.delexicalization import DelexicalizedMessage
from rasa_czsl.inference.roles.linear import (
    ContextClassifiers,
    Features,
    LinearContextClassifier,
    compute_context_features,
)
from rasa_czsl.inference.roles.negation import NEGATED_ROLE, NegationClassifier
from rasa_czsl.learning.config import TRAINING_CONFIG
from rasa_czsl.persistence.files import NEGATION_MODEL_FILE, ROLE_MODEL_FILE
from rasa_czsl.persistence.role_model import read_negation_network, save_negation_exemptions
from rasa_czsl.schema import Example
from rasa_czsl.text.words import split_words

logger = logging.getLogger(__name__)

_CONFIG = TRAINING_CONFIG.roles


def fit_role_models(examples: Sequence[Example], model_directory: Path) -> None:
    """Write the pretrained classifiers, and supervised ones fitted to `examples`."""
    shutil.copyfile(pretrained.ROLE_MODEL_PATH, model_directory / ROLE_MODEL_FILE)
    fit_context_classifiers(examples).save(model_directory)
    shutil.copyfile(pretrained.NEGATION_MODEL_PATH, model_directory / NEGATION_MODEL_FILE)
    save_negation_exemptions(find_negation_exemptions(examples), model_directory)


def find_negation_exemptions(examples: Sequence[Example]) -> list[str]:
    """The entities whose rejected values are mostly annotated without the negated role."""
    classifier = NegationClassifier(
        read_negation_network(pretrained.NEGATION_MODEL_PATH), _CONFIG.min_negation_probability
    )
    vote_counts: Counter[str] = Counter()
    counterexamples: dict[str, str] = {}
    for example in examples:
        spans = sorted(example.spans)
        for index in classifier.find_negated_spans(split_words(example.text), spans):
            span = spans[index]
            vote_counts[span.entity] += -1 if span.role == NEGATED_ROLE else 1
            if span.role != NEGATED_ROLE:
                counterexamples.setdefault(span.entity, example.text)
    exempt_entities = sorted(+vote_counts)
    for entity in exempt_entities:
        logger.info(
            f"Rejected values of '{entity}' keep their annotated role, as in the example "
            f"'{counterexamples[entity]}'. If they should fill no slot, annotate them with the "
            f"role '{NEGATED_ROLE}'."
        )
    return exempt_entities


def fit_context_classifiers(examples: Sequence[Example]) -> ContextClassifiers:
    return ContextClassifiers(
        *(_fit_classifier(examples, attribute) for attribute in ContextClassifiers._fields)
    )


def _fit_classifier(examples: Sequence[Example], attribute: str) -> LinearContextClassifier:
    pairs = {(s.entity, getattr(s, attribute)) for example in examples for s in example.spans}
    entity_labels: dict[str, list[str]] = {}
    for entity, label in sorted(pair for pair in pairs if pair[1]):
        entity_labels.setdefault(entity, [""]).append(label)
    if not entity_labels:
        return LinearContextClassifier()

    labels = sorted({label for names in entity_labels.values() for label in names})
    rows: list[Features] = []
    targets, label_mask = [], []
    for example in examples:
        spans = sorted(example.spans)
        message = DelexicalizedMessage(split_words(example.text), spans)
        span_labels = [getattr(span, attribute) for span in spans]
        for index, span in enumerate(spans):
            if span.entity in entity_labels:
                rows.append(compute_context_features(message, index, span_labels))
                targets.append(labels.index(span_labels[index]))
                label_mask.append([label in entity_labels[span.entity] for label in labels])
    weights = _fit_softmax_regression(rows, torch.tensor(targets), torch.tensor(label_mask))
    return LinearContextClassifier(labels, entity_labels, weights)


def _fit_softmax_regression(
    rows: list[Features], targets: torch.Tensor, label_mask: torch.Tensor
) -> dict[str, list[float]]:
    """Softmax regression over each row's `label_mask`, (rows, labels)."""
    feature_indices: dict[str, int] = {}
    indices = torch.tensor(
        [feature_indices.setdefault(name, len(feature_indices)) for r in rows for name in r]
    )
    values = torch.tensor([float(value) for row in rows for value in row.values()])
    offsets = torch.tensor([0, *accumulate(map(len, rows[:-1]))])
    counts = torch.bincount(targets, minlength=label_mask.shape[1]).clamp(min=1)
    # Without class weights, the majority label is predicted wherever features are sparse.
    class_weights = (counts.max() / counts).sqrt()
    weights = torch.zeros(len(feature_indices), label_mask.shape[1], requires_grad=True)
    optimizer = torch.optim.LBFGS(
        [weights],
        max_iter=_CONFIG.max_iterations,
        history_size=_CONFIG.history_size,
        line_search_fn="strong_wolfe",
    )

    def compute_loss() -> torch.Tensor:
        optimizer.zero_grad()
        logits = F.embedding_bag(indices, weights, offsets, mode="sum", per_sample_weights=values)
        loss = F.cross_entropy(
            logits + MASKED_LOGIT * ~label_mask, targets, class_weights, reduction="sum"
        )
        loss = loss + _CONFIG.l2_penalty * weights.square().sum()
        loss.backward()
        return loss

    optimizer.step(compute_loss)
    rounded_weights = weights.detach().double().round(decimals=3).tolist()
    return {
        name: row for name, row in zip(feature_indices, rounded_weights, strict=True) if any(row)
    }
