"""Selects non-overlapping spans from scored candidates."""

from __future__ import annotations

from collections.abc import Iterable

from rasa_czsl.schema import Span


def select_spans(candidates: Iterable[Span], thresholds: dict[str, float]) -> list[Span]:
    """Greedily select disjoint spans that reach their threshold, in the order of `candidates`."""
    used_offsets: set[int] = set()
    spans = []
    for span in candidates:
        offsets = range(span.start, span.end)
        if span.confidence >= thresholds[span.entity] and used_offsets.isdisjoint(offsets):
            used_offsets.update(offsets)
            spans.append(span)
    return sorted(spans)
