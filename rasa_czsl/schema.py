"""The value types that every layer shares."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import regex

_CAMEL_CASE_BOUNDARY = regex.compile(r"(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})")
# Every example value is matched against messages, but only this many are encoded.
MAX_ENCODED_EXAMPLES = 6
_MIN_RELATIVE_CONFIDENCE = 0.5
# Duckling's dimensions, and two that narrow `time`.
ENTITY_TYPES = (
    *("number", "ordinal", "amount-of-money", "time", "date", "time-of-day", "duration"),
    *("email", "phone-number", "url"),
)


def normalize_name(name: str) -> str:
    """Turn `cabin_class` or `cabinClass` into `cabin class`."""
    return " ".join(regex.split(r"[\s_./-]+", _CAMEL_CASE_BOUNDARY.sub(" ", name))).strip().lower()


def normalize_choice(value: str) -> str:
    """A slot's value as a user would write it: `extra_large` and `extraLarge` become two words."""
    return _CAMEL_CASE_BOUNDARY.sub(" ", value).replace("_", " ").strip() or value


def get_base_intent(intent: str) -> str:
    """`faq` for the retrieval intent `faq/prices`."""
    return intent.split("/")[0]


def split_intent(intent: str) -> list[str]:
    """The intents that a classifier's label stands for: `greet` and `faq` for `greet+faq/pets`."""
    return [get_base_intent(part) for part in intent.split("+")]


def select_candidate_intents(ranking: Sequence[tuple[str, float]]) -> tuple[str, ...]:
    """From (name, confidence) pairs: the first name, and those with a comparable confidence."""
    return tuple(
        name
        for name, confidence in ranking
        if confidence >= _MIN_RELATIVE_CONFIDENCE * ranking[0][1]
    )


def _format_label_text(name: str, description: str) -> str:
    return f"{normalize_name(name)}: {description}" if description else normalize_name(name)


@dataclass(frozen=True)
class Entity:
    """An entity type, as the domain describes it."""

    name: str
    description: str = ""
    examples: tuple[str, ...] = ()
    intents: tuple[str, ...] = ()  # empty: every intent
    lookup: tuple[str, ...] = ()  # long lists: matched against messages, never encoded
    patterns: tuple[str, ...] = ()  # regexes, whose matches count as listed values
    choices: tuple[str, ...] = ()  # the values of the categorical slots that it fills
    roles: tuple[tuple[str, str], ...] = ()  # (name, description)
    threshold: float | None = None  # None: the extractor's
    extract: bool | None = None  # None: `select_entities` decides
    slot_values: tuple[tuple[str, str], ...] = ()  # (choice, Rasa's value), where the two differ
    type: str = ""  # one of `ENTITY_TYPES`; empty: the value is text

    @property
    def is_bare(self) -> bool:
        return self == Entity(self.name)

    @property
    def label_text(self) -> str:
        return _format_label_text(self.name, self.description)

    @property
    def text(self) -> str:
        """The encoder's input: the label text, then example values."""
        values = ", ".join(self.examples[:MAX_ENCODED_EXAMPLES])
        return f"{self.label_text}; {values}" if values else self.label_text

    def applies_to(self, intent: str | None) -> bool:
        if intent is None or not self.intents:
            return True
        # A served message has only the base name of a retrieval intent, so `faq/pets` means `faq`.
        names = {get_base_intent(intent), *split_intent(intent)}
        return not names.isdisjoint(map(get_base_intent, self.intents))


@dataclass(frozen=True)
class Intent:
    """An intent, as the domain describes it."""

    name: str
    description: str = ""
    category: str = ""
    predict: bool = True  # False: only a button or an event triggers it
    counter_examples: tuple[str, ...] = ()  # messages that must not get this intent

    @property
    def text(self) -> str:
        return _format_label_text(self.name, self.description)


class SecondaryIntent(NamedTuple):
    """A further request of a message, with its character offsets."""

    name: str
    confidence: float
    start: int
    end: int


@dataclass(frozen=True, order=True)
class Span:
    """An entity in a text. Offsets count code points; `end` is exclusive."""

    start: int
    end: int
    entity: str
    confidence: float = 1.0
    role: str = ""
    role_confidence: float = 1.0
    group: str = ""
    group_confidence: float = 1.0
    details: dict[str, Any] | None = field(default=None, compare=False)  # of a resolved value

    @property
    def key(self) -> tuple[int, int, str]:
        return self.start, self.end, self.entity

    @property
    def role_and_group(self) -> dict[str, object]:
        """Under Rasa's keys. An empty role or group is omitted, or no slot mapping would match."""
        role = {"role": self.role, "confidence_role": self.role_confidence}
        group = {"group": self.group, "confidence_group": self.group_confidence}
        return {**(role if self.role else {}), **(group if self.group else {})}


class SlotLabel(NamedTuple):
    """The entity, role and group of a slot's `from_entity` mapping."""

    entity: str
    role: str = ""
    group: str = ""


@dataclass(frozen=True)
class DialogueContext:
    """The dialogue state that applies to a message."""

    intents: tuple[str, ...] = ()  # the candidate intents; empty: any
    requested: tuple[SlotLabel, ...] = ()  # the labels of the requested slot
    expected: frozenset[str] = frozenset()  # the entities of the active form
    excluded: frozenset[str] = frozenset()  # entities that are out of scope regardless

    def is_in_scope(self, entity: Entity) -> bool:
        return entity.name not in self.excluded and (
            any(map(entity.applies_to, self.intents or [None]))
            or entity.name in self.expected
            or any(label.entity == entity.name for label in self.requested)
        )


NO_CONTEXT = DialogueContext()


@dataclass(frozen=True)
class Example:
    """An annotated message."""

    text: str
    spans: tuple[Span, ...] = ()
    intent: str | None = None
    requested: tuple[str, ...] = ()  # the entities of the requested slot
