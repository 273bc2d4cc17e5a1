"""Coverage against error, as the fallback threshold varies."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from rasa_czsl.pipeline import FallbackRule, Ranking

_THRESHOLDS = [round(0.05 * step, 2) for step in range(20)]


class CurvePoint(NamedTuple):
    threshold: float
    message_count: int
    answered_count: int  # the messages that do not fall back
    wrong_count: int  # among those

    def to_percentages(self) -> dict[str, float]:
        return {
            "threshold": self.threshold,
            "coverage": round(100 * self.answered_count / self.message_count, 1),
            "error": round(100 * self.wrong_count / max(1, self.answered_count), 1),
        }


def compute_curve(outcomes: Sequence[tuple[Ranking, str]], rule: FallbackRule) -> list[CurvePoint]:
    """From (ranking, expected intent) pairs. It includes `rule`'s own threshold."""
    points = []
    for threshold in sorted({*_THRESHOLDS, rule.threshold}):
        candidate_rule = rule._replace(threshold=threshold)
        is_wrong = [
            ranking[0][0] != expected_intent
            for ranking, expected_intent in outcomes
            if ranking and not candidate_rule.applies_to(ranking)
        ]
        points.append(CurvePoint(threshold, len(outcomes), len(is_wrong), sum(is_wrong)))
    return points


def suggest_threshold(curve: Sequence[CurvePoint], current_threshold: float) -> CurvePoint:
    """Maximizes correct minus wrong answers. Ties go to the nearest to `current_threshold`."""
    return max(
        curve,
        key=lambda point: (
            point.answered_count - 2 * point.wrong_count,
            -abs(point.threshold - current_threshold),
        ),
    )
