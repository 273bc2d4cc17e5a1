"""Gives a scoped entity, which lists the message's intent, precedence over an unscoped one."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from rasa_czsl.decoding.span_crf import MASKED_LOGIT, SpanCRF, sum_overlapping_spans
from rasa_czsl.inference.config import INFERENCE_CONFIG, PrecedenceConfig
from rasa_czsl.inference.entities.scoring import SpanScores
from rasa_czsl.schema import DialogueContext, Entity


def apply_precedence(
    span_scores: SpanScores,
    entities: Sequence[Entity],
    context: DialogueContext,
    is_known_value: np.ndarray,
    crf: SpanCRF,
    config: PrecedenceConfig = INFERENCE_CONFIG.precedence,
) -> np.ndarray:
    """Span probabilities, with unscoped entities penalized on the words of scoped ones.

    A scoped entity's words are those that it would get without the unscoped entities, unless it has
    a value elsewhere in the window. `is_known_value` and the result are (first word, last word,
    entities), like `span_scores.scores`.
    """
    probabilities = span_scores.compute_probabilities(crf)
    is_scoped = np.array(
        [
            bool(entity.intents) and any(map(entity.applies_to, context.intents))
            for entity in entities
        ]
    )
    if not is_scoped.any():
        return probabilities
    penalties = _compute_penalties(span_scores, entities, context, config)
    if probabilities[..., penalties > 0].sum() < config.min_expected_span_count:
        return probabilities

    scoped_probabilities = probabilities[..., is_scoped]
    other_span_count = scoped_probabilities.sum(axis=(0, 1)) - sum_overlapping_spans(
        scoped_probabilities
    )
    masked_scores = np.where(penalties > 0, np.float32(MASKED_LOGIT), span_scores.scores)
    scoped_only_probabilities = span_scores._replace(scores=masked_scores).compute_probabilities(
        crf
    )[..., is_scoped]
    scoped_coverage = (scoped_only_probabilities * (1 - other_span_count).clip(0, 1)).sum(
        axis=2, keepdims=True
    )
    penalty = sum_overlapping_spans(scoped_coverage).clip(max=1) * penalties * ~is_known_value
    return span_scores._replace(scores=span_scores.scores - penalty).compute_probabilities(crf)


def _compute_penalties(
    span_scores: SpanScores,
    entities: Sequence[Entity],
    context: DialogueContext,
    config: PrecedenceConfig,
) -> np.ndarray:
    """(entities,): zero for those that have `intents`, and for those of the active form."""
    form_entities = {*context.expected, *(label.entity for label in context.requested)}
    is_unscoped = [not entity.intents and entity.name not in form_entities for entity in entities]
    is_defined = np.array(
        [bool(entity.description or entity.examples or entity.type) for entity in entities]
    )
    if span_scores.tagger_output:  # annotations in this intent's examples define an entity too
        is_defined |= (span_scores.tagger_output.interpolation_weight > 0) & (
            span_scores.tagger_output.log_prior == 0
        )
    penalties = np.where(is_defined, config.defined_penalty, config.bare_name_penalty) * is_unscoped
    return np.asarray(penalties, np.float32)
