"""Compares a model's results with those of a baseline on the same messages."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from rasa_czsl.cli.evaluation.bootstrap import Ratio, compare_scores
from rasa_czsl.cli.evaluation.results import EvaluatedExample


class ResultPair(NamedTuple):
    baseline: EvaluatedExample
    current: EvaluatedExample


class Comparison(NamedTuple):
    title: str  # the baseline's
    scores: dict[str, Any]  # None for a score that either model lacks
    better: list[ResultPair]  # with fewer errors than in the baseline
    worse: list[ResultPair]

    def summarize_changes(self) -> dict[str, Any]:
        return {
            "model": self.title,
            **self.scores,
            "better": [pair.current.example.text for pair in self.better],
            "worse": [pair.current.example.text for pair in self.worse],
        }


def compare_results(
    title: str, baseline: Sequence[EvaluatedExample], current: Sequence[EvaluatedExample]
) -> Comparison:
    scores = {}
    for name, get_ratio in [("intent_accuracy", _get_accuracy_ratio), ("entity_f1", _get_f1_ratio)]:
        ratios = [[*map(get_ratio, results)] for results in (baseline, current)]
        is_scored = all(any(denominator for _, denominator in terms) for terms in ratios)
        scores[name] = compare_scores(*ratios) if is_scored else None
    pairs = [*map(ResultPair, baseline, current)]

    def count_errors(result: EvaluatedExample) -> int:
        """Only errors of a kind that both models are scored on."""
        intent_error_count = result.has_wrong_intent if scores["intent_accuracy"] else 0
        return intent_error_count + (result.entity_error_count if scores["entity_f1"] else 0)

    return Comparison(
        title,
        scores,
        [pair for pair in pairs if count_errors(pair.current) < count_errors(pair.baseline)],
        [pair for pair in pairs if count_errors(pair.current) > count_errors(pair.baseline)],
    )


def _get_accuracy_ratio(result: EvaluatedExample) -> Ratio:
    return (int(not result.has_wrong_intent), 1) if result.expected_intent else (0, 0)


def _get_f1_ratio(result: EvaluatedExample) -> Ratio:
    correct_keys = {span.key for span in result.gold} & {span.key for span in result.predicted}
    return 2 * len(correct_keys), len(result.gold) + len(result.predicted)
