"""Intent accuracy, confusions and the effect of the fallback threshold."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any

from rasa_czsl.cli.evaluation.fallback_curve import compute_curve, suggest_threshold
from rasa_czsl.cli.evaluation.results import EvaluatedExample
from rasa_czsl.pipeline import FALLBACK_INTENT, FallbackRule, Pipeline
from rasa_czsl.schema import get_base_intent


def summarize_intents(
    pipeline: Pipeline, results: Sequence[EvaluatedExample]
) -> dict[str, Any] | None:
    """None if no intent is scored."""
    scored_results = [result for result in results if result.expected_intent]
    if not scored_results:
        return None
    results_by_intent = defaultdict(list)
    for result in scored_results:
        results_by_intent[get_base_intent(str(result.example.intent))].append(result)
    confusions = Counter(
        (name, result.predicted_intent)
        for name, intent_results in results_by_intent.items()
        for result in intent_results
        if result.has_wrong_intent
    )
    outcomes = [(r.message.prediction.intents, str(r.expected_intent)) for r in scored_results]
    rule = next(iter(pipeline.fallback_rules), FallbackRule())
    curve = compute_curve(outcomes, rule)
    current_point = next(point for point in curve if point.threshold == rule.threshold)
    return _compute_accuracy(scored_results) | {
        "by_intent": {
            name: _compute_accuracy(results_by_intent[name]) for name in sorted(results_by_intent)
        },
        "confusions": [
            {"annotated": annotated, "found": predicted, "count": count}
            for (annotated, predicted), count in confusions.most_common()
        ],
        "not_predicted": sorted(
            {name for _, name in outcomes} - {*pipeline.intent_names, FALLBACK_INTENT}
        ),
        "fallback": {
            "ambiguity_threshold": rule.ambiguity_threshold,
            "current": current_point.to_percentages() if pipeline.fallback_rules else None,
            "suggestion": suggest_threshold(curve, rule.threshold).to_percentages(),
            "curve": [point.to_percentages() for point in curve],
        },
    }


def _compute_accuracy(results: Sequence[EvaluatedExample]) -> dict[str, Any]:
    correct_count = sum(not result.has_wrong_intent for result in results)
    return {"accuracy": round(100 * correct_count / len(results), 1), "support": len(results)}
