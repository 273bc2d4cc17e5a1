"""Converts Rasa's training data to this package's types, without importing Rasa."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from rasa_czsl.data.lexicon import Lexicon
from rasa_czsl.errors import CZSLError
from rasa_czsl.schema import Example, Span

if TYPE_CHECKING:
    from rasa.shared.nlu.training_data.training_data import TrainingData


def to_examples(data: TrainingData) -> list[Example]:
    return [
        Example(
            message.get("text"),
            tuple(map(to_span, message.get("entities", []))),
            message.get_full_intent(),
        )
        for message in data.nlu_examples
        if message.get("text")
    ]


def to_span(entity: Mapping[str, Any]) -> Span:
    role, group = (str(entity.get(key) or "") for key in ("role", "group"))
    start, end = (entity.get(key) or 0 for key in ("start", "end"))
    return Span(start, end, entity["entity"], role=role, group=group)


def to_lexicon(data: TrainingData) -> Lexicon:
    lookups, patterns, synonyms = (defaultdict[str, list[str]](list) for _ in range(3))
    for table in data.lookup_tables:
        lookups[str(table["name"])] += _read_lookup_values(table)
    for feature in data.regex_features:
        patterns[str(feature["name"])].append(feature["pattern"])
    for name, value in data.entity_synonyms.items():
        synonyms[str(value)].append(name)
    return Lexicon({}, dict(lookups), dict(patterns), dict(synonyms))


def _read_lookup_values(table: Mapping[str, Any]) -> list[str]:
    """`elements` is a list, a path, or that file's content once Rasa has fingerprinted the data."""
    elements = table["elements"]
    if not isinstance(elements, str):
        return [str(element) for element in elements]
    if elements and "\n" not in elements:
        try:
            elements = Path(elements).read_text("utf-8")
        except (OSError, UnicodeError) as error:
            raise CZSLError(
                f"The file of the lookup table '{table['name']}' cannot be read. Give its path "
                "relative to the working directory, and save it as UTF-8 with a newline after "
                f"each value. ({error})"
            ) from error
    return [
        value for line in elements.removeprefix("\ufeff").split("\n") if (value := line.strip())
    ]
