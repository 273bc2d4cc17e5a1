"""Span predictions and confidence calibration."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from rasa_czsl.extractor import Extractor
from rasa_czsl.metrics import SpanMetrics
from rasa_czsl.schema import NO_CONTEXT, DialogueContext, Example, Span

BIN_COUNT = 10


def predict_span_pairs(
    extractor: Extractor, examples: Iterable[Example], context: DialogueContext = NO_CONTEXT
) -> list[tuple[Sequence[Span], Sequence[Span]]]:
    """The gold and the predicted spans of each example."""
    return [(example.spans, extractor.extract(example.text, context)) for example in examples]


def compute_confidence_bins(metrics: SpanMetrics) -> list[list[float]]:
    return bin_outcomes((span.confidence, is_correct) for span, is_correct in metrics.outcomes)


def bin_outcomes(outcomes: Iterable[tuple[float, bool]]) -> list[list[float]]:
    """From (confidence, is correct): each bin's count, correct count and confidence sum."""
    bins = [[0.0, 0.0, 0.0] for _ in range(BIN_COUNT)]
    for confidence, is_correct in outcomes:
        counts = bins[min(BIN_COUNT - 1, int(confidence * BIN_COUNT))]
        counts[:] = counts[0] + 1, counts[1] + is_correct, counts[2] + confidence
    return bins


def compute_calibration_error(bins: Sequence[Sequence[float]]) -> float:
    """Expected calibration error (ECE) of the output of `bin_outcomes`."""
    return sum(
        abs(correct_count - confidence_sum) for _, correct_count, confidence_sum in bins
    ) / sum(counts[0] for counts in bins)
