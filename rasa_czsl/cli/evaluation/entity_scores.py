"""Precision, recall and F1 by exact span, confusions and threshold suggestions."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from rasa_czsl.cli.evaluation.results import THRESHOLDS, EvaluatedExample
from rasa_czsl.metrics import SpanMetrics
from rasa_czsl.schema import Span


@dataclass(frozen=True)
class SuggestionConfig:
    """The minimums for suggesting a threshold. Below them, an improvement may be noise."""

    min_support: int = 10
    min_f1_gain: float = 2.0
    min_fixed_errors: int = 2


SUGGESTION_CONFIG = SuggestionConfig()


def summarize_entities(
    thresholds: Mapping[str, float], results: Sequence[EvaluatedExample]
) -> dict[str, Any]:
    """`overall` is None if no entity is scored."""
    metrics = SpanMetrics.from_spans((result.gold, result.predicted) for result in results)
    unthresholded_metrics = SpanMetrics.from_spans(
        (result.gold, result.unthresholded) for result in results
    )
    entities = {
        name: _compute_scores(metrics, [name])
        | {
            "threshold": thresholds.get(name),
            "suggestion": _suggest_threshold(name, metrics, unthresholded_metrics),
        }
        for name in sorted(metrics.gold + metrics.predicted)
    }
    role_metrics = SpanMetrics.from_spans(
        (_expand_roles_and_groups(result.gold), _expand_roles_and_groups(result.predicted))
        for result in results
    )
    confusions = Counter(pair for result in results for pair in _find_confusions(result))
    is_scored = thresholds and any(result.example.spans for result in results)
    return {
        "overall": _compute_scores(metrics, list(entities)) if is_scored else None,
        "entities": entities,
        "roles_and_groups": {
            name: _compute_scores(role_metrics, [name])
            for name in sorted(role_metrics.gold + role_metrics.predicted)
        },
        "confusions": [
            {"annotated": annotated, "found": predicted, "count": count}
            for (annotated, predicted), count in confusions.most_common()
        ],
        "not_in_domain": sorted(metrics.gold.keys() - thresholds.keys()),
    }


def _compute_scores(metrics: SpanMetrics, names: list[str]) -> dict[str, Any]:
    correct, predicted, gold = (
        sum(counts[name] for name in names)
        for counts in (metrics.correct, metrics.predicted, metrics.gold)
    )
    return {
        "precision": round(100 * correct / max(1, predicted), 1),
        "recall": round(100 * correct / max(1, gold), 1),
        "f1": round(metrics.compute_f1(names), 1),
        "support": gold,
    }


def _suggest_threshold(
    name: str,
    metrics: SpanMetrics,
    unthresholded_metrics: SpanMetrics,
    config: SuggestionConfig = SUGGESTION_CONFIG,
) -> dict[str, float] | None:
    """A threshold with a clearly better F1 on these messages, if there is one."""
    outcomes = [
        (span.confidence, is_correct)
        for span, is_correct in unthresholded_metrics.outcomes
        if span.entity == name
    ]
    support, options = metrics.gold[name], []
    for threshold in THRESHOLDS:
        selected = [is_correct for confidence, is_correct in outcomes if confidence >= threshold]
        f1 = 200 * sum(selected) / max(1, support + len(selected))
        options.append((f1, support + len(selected) - 2 * sum(selected), threshold))
    best_options = [option for option in options if option[0] == max(options)[0]]
    f1, error_count, threshold = best_options[len(best_options) // 2]
    fixed_error_count = support + metrics.predicted[name] - 2 * metrics.correct[name] - error_count
    if (
        support < config.min_support
        or f1 < metrics.compute_f1([name]) + config.min_f1_gain
        or fixed_error_count < config.min_fixed_errors
    ):
        return None
    return {"threshold": threshold, "f1": round(f1, 1)}


def _expand_roles_and_groups(spans: Sequence[Span]) -> list[Span]:
    """One span for each role and each group."""
    return [
        Span(span.start, span.end, f"{span.entity} ({kind} {label})")
        for span in spans
        for kind, label in (("role", span.role), ("group", span.group))
        if label
    ]


def _find_confusions(result: EvaluatedExample) -> Iterator[tuple[str, str]]:
    """(gold entity, predicted entity) where a missed span overlaps another entity's prediction."""
    predicted_keys = {span.key for span in result.predicted}
    for gold in result.gold:
        for predicted in result.predicted if gold.key not in predicted_keys else ():
            if (
                predicted.entity != gold.entity
                and predicted.start < gold.end
                and gold.start < predicted.end
            ):
                yield gold.entity, predicted.entity
