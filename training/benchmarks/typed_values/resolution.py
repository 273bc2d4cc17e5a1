"""Scores the resolution of real expressions, given their exact span and their type."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from rasa_czsl.settings import ValueSettings
from rasa_czsl.values.parser import MessageParser, Parser
from rasa_czsl.values.resolution import get_value, resolve_text
from training.synthetic_data.corpus import read_yaml

VALUE_SETTINGS = ValueSettings("en_US", "UTC", "2017-02-01T06:00:00")
_ISO_SLICES = {"date": slice(0, 10), "time-of-day": slice(11, 16)}


def read_expressions() -> dict[str, dict[str, list[str]]]:
    """The accepted labels of each scored expression, by type."""
    return {
        entity_type: {text: label.split("|") for text, label in labels.items() if label}
        for entity_type, labels in read_yaml(Path(__file__).with_name("expressions.yml")).items()
    }


def score_resolution() -> dict[str, dict[str, Any]]:
    expressions = read_expressions()
    parser, results = Parser(VALUE_SETTINGS, expressions.keys()), {}
    for entity_type, labels in expressions.items():
        errors = {}
        for text, expected in labels.items():
            match = resolve_text(MessageParser(parser), text, entity_type)
            actual = format_label(get_value(match.details), entity_type) if match else None
            if actual not in expected:
                errors[text] = actual
        results[entity_type] = {"count": len(labels), "errors": errors}
    return results


def format_label(value: Any, entity_type: str) -> str:
    if isinstance(value, dict):
        return "..".join(format_label(value[bound], entity_type) for bound in ("from", "to"))
    return "" if value is None else str(value)[_ISO_SLICES.get(entity_type, slice(None))]
