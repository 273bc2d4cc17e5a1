"""An experiment's F1: overall, split as in the paper's Table 3, and for error analysis."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from rasa_czsl.metrics import SpanMetrics
from rasa_czsl.schema import Example, Span

OUTCOMES = ("correct", "mistyped", "wrong_boundaries", "missed")
# Liu et al.'s label set has no I tag for these, so their code keeps only the first token.
_ONE_TOKEN_SLOTS = {
    *("rating_value", "best_rating", "rating_unit", "year", "party_size_number"),
    *("condition_description", "condition_temperature"),
}


def compute_scores(
    examples: Sequence[Example], predictions: Sequence[list[Span]], unseen: set[str]
) -> dict[str, float | None]:
    """`unseen` names the slots absent from all source domains. F1 is None without gold spans."""
    gold = [example.spans for example in examples]
    pairs = list(zip(gold, predictions, strict=True))
    has_unseen_slot = [not unseen.isdisjoint(span.entity for span in spans) for spans in gold]
    slots = {span.entity for spans in (*gold, *predictions) for span in spans}
    truncated = (
        [_truncate_span(s, e.text) for s in spans]
        for e, spans in zip(examples, predictions, strict=True)
    )
    return {
        "f1": _compute_f1(pairs),
        "seen_utterances": _compute_f1(
            p for p, is_unseen in zip(pairs, has_unseen_slot, strict=True) if not is_unseen
        ),
        "unseen_utterances": _compute_f1(
            p for p, is_unseen in zip(pairs, has_unseen_slot, strict=True) if is_unseen
        ),
        "seen_types": _compute_f1(pairs, slots - unseen),
        "unseen_types": _compute_f1(pairs, unseen),
        "untyped": _compute_f1(
            (_remove_types(gold_spans), _remove_types(predicted_spans))
            for gold_spans, predicted_spans in pairs
        ),
        "truncated": _compute_f1(zip(gold, truncated, strict=True)),
    }


def compute_outcome_rates(
    examples: Sequence[Example], predictions: Sequence[list[Span]], slots: set[str]
) -> dict[str, float]:
    """The percentage of the gold spans of `slots` that has each of `OUTCOMES`."""
    counts = Counter(
        _classify_outcome(span, predicted_spans)
        for example, predicted_spans in zip(examples, predictions, strict=True)
        for span in example.spans
        if span.entity in slots
    )
    return {
        outcome: round(100 * counts[outcome] / max(1, counts.total()), 2) for outcome in OUTCOMES
    }


def _classify_outcome(gold: Span, predicted_spans: list[Span]) -> str:
    for span in predicted_spans:
        if (span.start, span.end) == (gold.start, gold.end):
            return "correct" if span.entity == gold.entity else "mistyped"
    overlapped = any(span.start < gold.end and gold.start < span.end for span in predicted_spans)
    return "wrong_boundaries" if overlapped else "missed"


def _compute_f1(
    pairs: Iterable[tuple[Sequence[Span], Sequence[Span]]], slots: Collection[str] | None = None
) -> float | None:
    metrics = SpanMetrics.from_spans(pairs)
    annotated = metrics.gold.keys() if slots is None else metrics.gold.keys() & slots
    return round(metrics.compute_f1(slots), 2) if annotated else None


def _remove_types(spans: Sequence[Span]) -> list[Span]:
    return [replace(span, entity="") for span in spans]


def _truncate_span(span: Span, text: str) -> Span:
    if span.entity not in _ONE_TOKEN_SLOTS:
        return span
    return replace(span, end=span.start + len(text[span.start : span.end].split()[0]))
