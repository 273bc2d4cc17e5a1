"""Role sets, from the model-written corpus."""

from __future__ import annotations

import random
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from rasa_czsl.features.delexicalization import DelexicalizedMessage
from rasa_czsl.learning.datasets.augmentation import join_segments
from rasa_czsl.text.words import split_words
from training.synthetic_data.corpus import CORPUS_DIRECTORY, PLACEHOLDER, load_domains, read_yaml

_ENTITY = "value"
_PHRASE_START = re.compile(
    r"(?<=\w|}) (?=(?:on|at|in|from|for|by|before|after|around|with) )|(?<=\w|})$"
)
_DISTRACTOR_PHRASES = ["from {x} to {x}"] * 3 + [
    f"{word} {{x}}" for word in ("to", "to", "from", "for", "at", "on", "in")
]


class Role(NamedTuple):
    names: list[str]
    descriptions: list[str]


class RoleExample(NamedTuple):
    message: DelexicalizedMessage
    span_index: int
    role_index: int  # counts from 1; 0 is none


class RoleSet(NamedTuple):
    roles: list[Role]
    examples: list[RoleExample]


def load_synthetic_role_sets() -> Iterator[RoleSet]:
    for path in sorted((CORPUS_DIRECTORY / "roles").glob("*.yml")):
        for entry in read_yaml(path):
            roles = [
                Role(list(map(str, role["names"])), role["descriptions"]) for role in entry["roles"]
            ]
            role_indices = {str(role_index): role_index for role_index in range(len(roles) + 1)}
            yield RoleSet(
                roles, list(_build_examples(entry["templates"].splitlines(), role_indices))
            )


def load_domain_role_sets(*, held_out: bool) -> Iterator[RoleSet]:
    for domain in load_domains(held_out=held_out).values():
        templates = [
            template
            for intent in domain["intents"].values()
            for template in intent["templates"].splitlines()
        ]
        for name, entry in domain["entities"].items():
            descriptions: dict[str, Any] = entry.get("roles", {})
            role_indices = {name: 0} | {
                f"{name}.{role}": n for n, role in enumerate(descriptions, 1)
            }
            if descriptions:
                roles = [Role([str(role)], [text]) for role, text in descriptions.items()]
                yield RoleSet(roles, list(_build_examples(templates, role_indices)))


def _build_examples(templates: list[str], role_indices: dict[str, int]) -> Iterator[RoleExample]:
    """`role_indices` maps each placeholder of the role set's entity to its role."""
    for template in (variant for original in templates for variant in _augment_template(original)):
        parts = PLACEHOLDER.split(template)
        segments: list[tuple[str, str | None]] = [(text, None) for text in parts]
        segments[1::2] = [
            (" x ", _ENTITY if label in role_indices else "other") for label in parts[1::2]
        ]
        example = join_segments(segments, None)
        message = DelexicalizedMessage(split_words(example.text), example.spans)
        for index, label in enumerate(parts[1::2]):
            if label in role_indices:
                yield RoleExample(message, index, role_indices[label])


def _augment_template(template: str) -> Iterator[str]:
    """`template` twice, and twice with a distractor phrase about another entity."""
    rng, offsets = (
        random.Random(template),
        [match.start() for match in _PHRASE_START.finditer(template)],
    )
    yield from [template] * 2
    for offset in rng.choices(offsets, k=2) if offsets else ():
        yield f"{template[:offset]} {rng.choice(_DISTRACTOR_PHRASES)}{template[offset:]}"
