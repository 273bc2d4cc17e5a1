"""Scores a server's parses of test examples."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import Any

import regex
from ruamel.yaml import YAML

from rasa_czsl.data.nlu_data import to_span
from rasa_czsl.metrics import SpanMetrics
from rasa_czsl.schema import Example, Span
from rasa_czsl.values.spans import is_overlapping

Parse = dict[str, Any]
Patterns = Mapping[str, Sequence[str]]  # entity name: regexes


def read_unannotated_patterns(bot: str) -> Patterns:
    return dict(YAML(typ="safe").load(Path(__file__).with_name("unannotated.yml"))[bot])


def score_parses(
    examples: Sequence[Example],
    parses: Sequence[Parse],
    entity_names: Collection[str],
    unannotated_patterns: Patterns,
) -> dict[str, Any]:
    """F1 covers `entity_names`. `entity_f1` ignores predictions of unannotated values."""
    pairs = [(e, [*map(to_span, p["entities"])]) for e, p in zip(examples, parses, strict=True)]
    plain = SpanMetrics.from_spans((example.spans, spans) for example, spans in pairs)
    adjusted = SpanMetrics.from_spans(
        (example.spans, [s for s in spans if not _is_unannotated(s, example, unannotated_patterns)])
        for example, spans in pairs
    )
    correct_count = sum(e.intent == _get_intent(p) for e, p in zip(examples, parses, strict=True))
    return {
        "message_count": len(examples),
        "intent_accuracy": round(100 * correct_count / len(examples), 1),
        "entity_f1": round(adjusted.compute_f1(entity_names), 1),
        "plain_entity_f1": round(plain.compute_f1(entity_names), 1),
        "entities": {
            name: {key: getattr(plain, key)[name] for key in ("gold", "predicted", "correct")}
            for name in sorted(plain.gold + plain.predicted)
        },
    }


def score_resolved_values(
    examples: Sequence[Example], parses: Sequence[Parse], values: Mapping[str, Mapping[str, Any]]
) -> dict[str, dict[str, int]]:
    """Counts the annotated values that arrive as Rasa's DucklingEntityExtractor would give them."""
    from rasa.nlu.extractors.duckling_entity_extractor import convert_duckling_format_to_rasa

    def has_duckling_shape(entity: dict[str, Any], text: str) -> bool:
        start, end = entity["start"], entity["end"]
        match = {"start": start, "end": end, "body": text[start:end], "dim": entity["entity"]}
        match["value"] = entity.get("additional_info", {})
        return bool(convert_duckling_format_to_rasa([match])[0].items() <= entity.items())

    counts = {name: {"gold": 0, "correct": 0} for name in values}
    for example, parse in zip(examples, parses, strict=True):
        for span in (span for span in example.spans if span.entity in values):
            expected = span.entity, values[span.entity][example.text[span.start : span.end]]
            counts[span.entity]["gold"] += 1
            counts[span.entity]["correct"] += any(
                (entity["entity"], entity["value"]) == expected
                and has_duckling_shape(entity, example.text)
                for entity in parse["entities"]
            )
    return counts


def _get_intent(parse: Parse) -> str:
    """The classifier's own prediction. `rasa test nlu` also undoes the fallback."""
    return str(next(i["name"] for i in parse["intent_ranking"] if i["name"] != "nlu_fallback"))


def _is_unannotated(span: Span, example: Example, patterns: Patterns) -> bool:
    """Whether `span` is exactly a match for its entity, outside every annotation."""
    if any(is_overlapping(span, other) for other in example.spans):
        return False
    return any(
        match.span() == (span.start, span.end)
        for pattern in patterns.get(span.entity, ())
        for match in regex.finditer(pattern, example.text, regex.IGNORECASE)
    )
