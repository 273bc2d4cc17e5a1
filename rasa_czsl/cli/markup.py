"""Writes spans into Rasa's `[value](entity)` notation, which has no way to escape anything."""

from __future__ import annotations

import json
from collections.abc import Collection, Sequence
from typing import NamedTuple

import regex

from rasa_czsl.cli.rasa_files import ENTITY_REGEX, parse_markup
from rasa_czsl.schema import Span

REVIEW_THRESHOLD = 0.7
_AMBIGUOUS_BRACKET = regex.compile(r"\](?=[(\[{])")


class AnnotatedMarkup(NamedTuple):
    markup: str
    added: list[Span]


def escape_markup(message: str, entities: Collection[str]) -> str:
    """Keep Rasa from parsing `message` as markup, unless it already annotates `entities`."""
    example = parse_markup(message)
    if example and all(span.entity in entities for span in example.spans):
        return message
    return _AMBIGUOUS_BRACKET.sub("] ", message)


def add_spans(markup: str, spans: Sequence[Span]) -> AnnotatedMarkup:
    """Add each span that overlaps no existing annotation, and that Rasa parses back unchanged."""
    annotations, markup_length = [], 0  # (start, end, markup length) of each value
    for match in ENTITY_REGEX.finditer(markup):
        start, length = match.start() - markup_length, len(match["entity_text"])
        annotations.append((start, start + length, len(match[0]) - length))
        markup_length += len(match[0]) - length

    def insert_spans(new_spans: list[Span]) -> str:
        result = markup
        for span in reversed(new_spans):  # from the end, so that earlier offsets hold
            shift = sum(markup_length for _, end, markup_length in annotations if end <= span.start)
            start, end = span.start + shift, span.end + shift
            result = f"{result[:start]}[{result[start:end]}]{format_label(span)}{result[end:]}"
        return result

    def is_round_trip(new_spans: list[Span]) -> bool:
        parsed = parse_markup(insert_spans(new_spans))
        if not original or not parsed or parsed.text != original.text:
            return False
        return {span.key for span in parsed.spans} == {
            span.key for span in (*original.spans, *new_spans)
        }

    original = parse_markup(markup)
    added = [
        span
        for span in sorted(spans)
        if all(span.end <= start or end <= span.start for start, end, _ in annotations)
    ]
    if not is_round_trip(added):
        added = [span for span in added if is_round_trip([span])]
        added = added if is_round_trip(added) else []
    return AnnotatedMarkup(insert_spans(added), added)


def needs_review(span: Span) -> bool:
    return _get_min_confidence(span) < REVIEW_THRESHOLD


def _get_min_confidence(span: Span) -> float:
    return min(span.confidence, span.role_confidence, span.group_confidence)


def format_label(span: Span) -> str:
    fields: dict[str, object] = {"entity": span.entity, "role": span.role, "group": span.group}
    fields = {key: value for key, value in fields.items() if value}
    if needs_review(span):
        fields["review"] = round(_get_min_confidence(span), 2)  # Rasa ignores the key
    if len(fields) == 1 and not regex.search(r"[:)]", span.entity):
        return f"({span.entity})"
    return json.dumps(fields, ensure_ascii=False)
