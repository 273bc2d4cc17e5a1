from rasa_czsl.cli.evaluation.fallback_curve import compute_curve, suggest_threshold
from rasa_czsl.pipeline import FallbackRule

OUTCOMES = [([("a", 0.9)], "a"), ([("a", 0.7)], "a"), ([("a", 0.52)], "b"), ([("a", 0.2)], "b")]


def test_suggestion_is_nearest_threshold_that_removes_errors():
    curve = compute_curve(OUTCOMES, FallbackRule())
    assert curve[0].to_percentages() == {"threshold": 0, "coverage": 100, "error": 50}
    expected = {"threshold": 0.55, "coverage": 50, "error": 0}
    assert suggest_threshold(curve, 0.3).to_percentages() == expected


def test_optimal_current_threshold_is_kept():
    assert suggest_threshold(compute_curve(OUTCOMES, FallbackRule(0.63)), 0.63).threshold == 0.63
