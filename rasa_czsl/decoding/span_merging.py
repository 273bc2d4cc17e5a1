"""Merges the adjacent spans that the model predicts for one value in a script without spaces."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from rasa_czsl.schema import Entity, Span
from rasa_czsl.text.words import fold_text, get_unspaced_script


class SpanMerger:
    def __init__(self, entities: Iterable[Entity]) -> None:
        self._known_values = {
            (entity.name, fold_text(value))
            for entity in entities
            for value in (*entity.examples, *entity.lookup)
            if not value.isascii()
        }

    def merge_adjacent_spans(self, text: str, spans: Iterable[Span]) -> list[Span]:
        merged_spans: list[Span] = []
        for span in spans:
            if merged_spans and self._is_continuation(text, merged_spans[-1], span):
                confidence = min(merged_spans[-1].confidence, span.confidence)
                merged_spans[-1] = replace(merged_spans[-1], end=span.end, confidence=confidence)
            else:
                merged_spans.append(span)
        return merged_spans

    def _is_continuation(self, text: str, previous_span: Span, span: Span) -> bool:
        """Two adjacent known values are separate list items, and are not merged."""
        return (
            (previous_span.entity, previous_span.end) == (span.entity, span.start)
            and not (previous_span.details or span.details)  # a resolved value is complete
            and any(map(get_unspaced_script, text[previous_span.end - 1 : previous_span.end + 1]))
            and not all(
                (part.entity, fold_text(text[part.start : part.end])) in self._known_values
                for part in (previous_span, span)
            )
        )
