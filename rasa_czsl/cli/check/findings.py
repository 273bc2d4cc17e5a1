"""The result type of every check."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum
from itertools import islice
from textwrap import shorten
from typing import NamedTuple

_MAX_QUOTED_COUNT = 3
_MAX_QUOTED_CHARACTERS = 100


class Kind(str, Enum):
    """The values are public: they are in the output, and `--ignore` takes them."""

    SIMILAR_INTENTS = "similar-intents"
    WRONG_INTENT = "wrong-intent"
    SIMILAR_ENTITIES = "similar-entities"
    EXAMPLE_VALUE = "example-value"
    PARTIAL_ANNOTATION = "partial-annotation"
    NOT_PREDICTED = "not-predicted"
    MISSING_TYPE = "missing-type"
    MISSING_INTENTS = "missing-intents"
    PIPELINE_ORDER = "pipeline-order"
    LEFTOVER_COMPONENT = "leftover-component"
    MISSING_COMPONENT = "missing-component"
    WRONG_ENCODER = "wrong-encoder"
    FALLBACK_THRESHOLD = "fallback-threshold"


class Location(NamedTuple):
    file: str
    line: int = 1

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


@dataclass(frozen=True, order=True)
class Finding:
    location: Location
    kind: Kind
    names: tuple[str, ...]  # of the intents, entities or components that it concerns
    message: str
    fix: str


def quote_texts(texts: Iterable[str]) -> str:
    """The first few distinct `texts`, each shortened to one line."""
    return ", ".join(
        f'"{shorten(text, _MAX_QUOTED_CHARACTERS, placeholder="...")}"'
        for text in islice(dict.fromkeys(texts), _MAX_QUOTED_COUNT)
    )


def format_list(names: Iterable[str]) -> str:
    """A YAML flow sequence, for a fix to show."""
    return f"[{', '.join(sorted(names))}]"
