"""Runs a pipeline on annotated messages."""

from __future__ import annotations

import logging
import re
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple

from tqdm import tqdm

from rasa_czsl.cli.rasa_files import AnnotatedExample
from rasa_czsl.decoding.span_selection import select_spans
from rasa_czsl.errors import CZSLError
from rasa_czsl.inference.intents.classifier import IntentPrediction, LabelScore
from rasa_czsl.pipeline import FALLBACK_INTENT, ParsedMessage, Pipeline
from rasa_czsl.schema import Span, get_base_intent

logger = logging.getLogger(__name__)

THRESHOLDS = [round(0.05 * step, 2) for step in range(1, 20)]
_OUT_OF_SCOPE_INTENT = "out_of_scope"
_PARTIAL_TIMESTAMP = re.compile(r"\d{4}-\d\d-\d\d(T\d\d:\d\d(:\d\d)?)?")


class ResolvedValue(NamedTuple):
    span: Span
    predicted: Any
    expected: Any  # None if no annotation of this span has a `value`

    @property
    def is_wrong(self) -> bool:
        return self.expected is not None and not values_match(self.expected, self.predicted)


@dataclass(frozen=True)
class EvaluatedExample:
    example: AnnotatedExample
    message: ParsedMessage
    expected_intent: str | None  # None if the intent is not scored
    gold: Sequence[Span] = ()  # this and the rest are empty if entities are not scored
    predicted: Sequence[Span] = ()
    unthresholded: Sequence[Span] = ()  # as if every threshold were the lowest
    values: Sequence[ResolvedValue] = ()  # one for each of `predicted`

    @property
    def predicted_intent(self) -> str | None:
        return self.message.intent.name if self.message.intent else None

    @property
    def has_wrong_intent(self) -> bool:
        return self.expected_intent not in (None, self.predicted_intent)

    @property
    def entity_error_count(self) -> int:
        """Missed and spurious spans, with their roles and groups, and wrong values."""
        wrong_keys = {*map(get_labeled_key, self.gold)} ^ {*map(get_labeled_key, self.predicted)}
        return len(wrong_keys) + sum(value.is_wrong for value in self.values)


def get_labeled_key(span: Span) -> tuple[object, ...]:
    return *span.key, span.role, span.group


def values_match(expected: Any, predicted: Any) -> bool:
    """An annotation may quote a number, and may omit the end of a timestamp."""
    if isinstance(predicted, int | float):
        with suppress(TypeError, ValueError):
            return float(expected) == predicted
    if _PARTIAL_TIMESTAMP.fullmatch(str(expected)):
        return str(predicted).startswith(expected)
    return str(expected) == str(predicted)


def evaluate_examples(
    pipeline: Pipeline, examples: Sequence[AnnotatedExample], title: str
) -> list[EvaluatedExample]:
    """Entities are scored only if some example has an annotation."""
    extractor = pipeline.extractor if any(example.spans for example in examples) else None
    results = []
    for example in tqdm(examples, title, unit="message", delay=1, leave=False):
        message = _parse_example(pipeline, example)
        expected_intent = _get_expected_intent(pipeline, example)
        if not extractor:
            results.append(EvaluatedExample(example, message, expected_intent))
            continue
        gold = sorted(s for s in example.spans if s.entity not in extractor.excluded_entities)
        unthresholded = select_spans(message.candidates, defaultdict(float))
        expected_values = dict(example.values)
        values = [
            ResolvedValue(span, entity["value"], expected_values.get(span.key))
            for span, entity in zip(
                message.spans, pipeline.format_message(message)["entities"], strict=True
            )
        ]
        results.append(
            EvaluatedExample(
                example, message, expected_intent, gold, message.spans, unthresholded, values
            )
        )
    return results


def warn_about_scope(pipeline: Pipeline, examples: Sequence[AnnotatedExample]) -> None:
    entities = {entity.name: entity for entity in pipeline.domain_schema.entities}
    for name, intent in dict.fromkeys(
        (span.entity, example.intent_label) for example in examples for span in example.spans
    ):
        if intent and name in entities and not entities[name].applies_to(intent):
            logger.warning(f"'{name}' is annotated in '{intent}', which its `intents` do not list.")


def _parse_example(pipeline: Pipeline, example: AnnotatedExample) -> ParsedMessage:
    """Without a classifier, the annotated intent sets the scope."""
    intent = None if pipeline.classifier else example.intent_label
    try:
        return pipeline.parse_message(example.text, intent, min_confidence=THRESHOLDS[0])
    except CZSLError as error:  # over `max_words`, where the server falls back
        logger.warning(error)
        fallback = LabelScore(FALLBACK_INTENT, 0.0)
        return ParsedMessage(example.text, IntentPrediction([], None), fallback)


def _get_expected_intent(pipeline: Pipeline, example: AnnotatedExample) -> str | None:
    if not (pipeline.classifier and example.intent_label):
        return None
    intent = get_base_intent(example.intent_label)
    if intent == _OUT_OF_SCOPE_INTENT and intent not in pipeline.intent_names:
        return FALLBACK_INTENT
    return intent
