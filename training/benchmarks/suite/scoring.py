"""Scores any model on the suite's cases, given functions that load it. Rates are percentages."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from statistics import mean
from typing import NamedTuple

from rasa_czsl.schema import Entity, Example, Intent, Span
from rasa_czsl.values.spans import is_overlapping
from training.benchmarks.suite.cases import (
    CONTRAST,
    ENTITY_SETTINGS,
    HEADLINE_SOURCES,
    EntityCase,
    IntentCase,
    IntentMessage,
)
from training.harness.metrics import bin_outcomes, compute_calibration_error

BOTH_HALVES = "both"
HEADLINE = "headline"
FALLBACK_THRESHOLD = 0.3  # FallbackClassifier's, in Rasa's default pipeline
ERROR_TYPES = ("wrong_entity", "wrong_boundary", "missed", "spurious")

Metrics = dict[str, float]
# From a bot's entities to a function from a text to its spans.
ExtractorLoader = Callable[[Sequence[Entity]], Callable[[str], Sequence[Span]]]
# From a bot's intents and training examples to a function from a text to (intent, confidence).
ClassifierLoader = Callable[
    [Sequence[Intent], Sequence[Example]], Callable[[str], tuple[str, float]]
]


class IntentPrediction(NamedTuple):
    message: IntentMessage
    intent: str
    confidence: float

    @property
    def accepted_intent(self) -> str | None:
        """None if the message falls back."""
        return self.intent if self.confidence >= FALLBACK_THRESHOLD else None


def score_entities(
    cases: Sequence[EntityCase],
    load_extractor: ExtractorLoader,
    settings: Iterable[str] = ENTITY_SETTINGS,
) -> dict[str, dict[str, dict[str, Metrics]]]:
    """Metrics by half, setting and source. `HEADLINE` is the mean of `HEADLINE_SOURCES`."""
    load_cached = lru_cache(maxsize=1)(load_extractor)  # a domain's two halves are adjacent
    counts: dict[tuple[str, str], dict[str, Counter[str]]] = defaultdict(
        lambda: defaultdict(Counter)
    )
    for setting in settings:
        for case in cases:
            extract_spans = load_cached(case.entities[setting])
            for example in case.examples:
                outcomes = count_span_outcomes(example.spans, extract_spans(example.text))
                for half in _list_groups(case, cases):
                    counts[half, setting][case.source].update(outcomes, message_count=1)

    results: dict[str, dict[str, dict[str, Metrics]]] = {}
    for (half, setting), source_counts in counts.items():
        metrics = {source: compute_entity_metrics(total) for source, total in source_counts.items()}
        if metrics.keys() >= set(HEADLINE_SOURCES):
            headline = {
                name: mean(metrics[source][name] for source in HEADLINE_SOURCES)
                for name in ("f1", *ERROR_TYPES)
            }
            metrics = {HEADLINE: headline, **metrics}
        results.setdefault(half, {})[setting] = metrics
    return results


def count_span_outcomes(expected: Sequence[Span], predicted: Sequence[Span]) -> Counter[str]:
    """Gives each expected span one outcome. A prediction that overlaps none is spurious."""
    counts = Counter(expected_count=len(expected), predicted_count=len(predicted))
    for span in expected:
        overlapping = [other for other in predicted if is_overlapping(span, other)]
        offsets = [(other.start, other.end) for other in overlapping if other.entity == span.entity]
        if (span.start, span.end) in offsets:
            counts["correct"] += 1
        elif offsets:
            counts["wrong_boundary"] += 1
        else:
            counts["wrong_entity" if overlapping else "missed"] += 1
    counts["spurious"] = sum(
        not any(is_overlapping(span, other) for other in expected) for span in predicted
    )
    return counts


def compute_entity_metrics(counts: Counter[str]) -> Metrics:
    """Exact-span micro F1, and each error type per 100 expected spans."""
    expected_count = counts["expected_count"]
    return {
        "f1": 200 * counts["correct"] / max(1, expected_count + counts["predicted_count"]),
        **{name: 100 * counts[name] / max(1, expected_count) for name in ERROR_TYPES},
        "message_count": counts["message_count"],
        "span_count": expected_count,
    }


def score_intents(
    cases: Sequence[IntentCase], load_classifier: ClassifierLoader
) -> dict[str, dict[str, Metrics]]:
    """Metrics by half and source."""
    load_cached = lru_cache(maxsize=1)(load_classifier)  # a source's two halves are adjacent
    predictions: dict[tuple[str, str], list[IntentPrediction]] = defaultdict(list)
    for case in cases:
        classify_text = load_cached(case.intents, case.training_examples)
        case_predictions = [
            IntentPrediction(message, *classify_text(message.text)) for message in case.messages
        ]
        for half in _list_groups(case, cases):
            predictions[half, case.source] += case_predictions

    results: dict[str, dict[str, Metrics]] = {}
    for (half, source), source_predictions in predictions.items():
        compute = compute_contrast_metrics if source == CONTRAST else compute_intent_metrics
        results.setdefault(half, {})[source] = compute(source_predictions)
    return results


def compute_intent_metrics(predictions: Sequence[IntentPrediction]) -> Metrics:
    """In-scope accuracy ignores the fallback. ECE counts an out-of-scope message as incorrect."""
    in_scope = [p for p in predictions if p.message.expected_intent]
    out_of_scope = [p for p in predictions if not p.message.expected_intent]
    bins = bin_outcomes((p.confidence, p.intent == p.message.expected_intent) for p in predictions)
    rates = _compute_rates(
        in_scope_accuracy=[p.intent == p.message.expected_intent for p in in_scope],
        all_traffic_accuracy=[p.accepted_intent == p.message.expected_intent for p in predictions],
        out_of_scope_recall=[p.accepted_intent is None for p in out_of_scope],
    )
    return {**rates, "ece": compute_calibration_error(bins), "message_count": len(predictions)}


def compute_contrast_metrics(predictions: Sequence[IntentPrediction]) -> Metrics:
    """The rates of non-requests acted on, and of real requests lost. Lower is better."""
    negated, near_misses, requests = [], [], []
    for prediction in predictions:
        message, intent = prediction.message, prediction.accepted_intent
        if message.expected_intent:
            requests.append(intent != message.expected_intent)
        elif message.forbidden_intent:
            negated.append(intent == message.forbidden_intent)
        else:
            near_misses.append(intent is not None)
    rates = _compute_rates(
        acted_on=negated + near_misses,
        negated_acted_on=negated,
        near_misses_acted_on=near_misses,
        requests_lost=requests,
    )
    return {**rates, "message_count": len(predictions)}


def _compute_rates(**outcomes: Sequence[bool]) -> Metrics:
    """A rate without outcomes is omitted."""
    return {name: 100 * sum(values) / len(values) for name, values in outcomes.items() if values}


def _list_groups(
    case: EntityCase | IntentCase, cases: Sequence[EntityCase | IntentCase]
) -> list[str]:
    """The half of `case`, and `BOTH_HALVES` if `cases` include the other half."""
    has_other_half = any(other.half != case.half for other in cases)
    return [case.half, BOTH_HALVES] if has_other_half else [case.half]
