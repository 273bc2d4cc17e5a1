"""Selects the domain's entities and intents that may be predicted for typed messages.

Real domains also list unused names, and names that only code or a button payload sends.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace

from rasa_czsl.data.domain_schema import DomainSchema
from rasa_czsl.schema import Intent, split_intent


@dataclass(frozen=True)
class EntitySelection:
    disabled: frozenset[str] = frozenset()  # `extract: false`
    unused: frozenset[str] = frozenset()  # bare, and mapped to no slot
    secondary: frozenset[str] = frozenset()  # extracted only where no other entity is

    @property
    def excluded(self) -> frozenset[str]:
        return self.disabled | self.unused

    def format_warnings(self) -> list[str]:
        reasons = {
            "These entities are not extracted, because they have no description, no NLU data and "
            "no slot": self.unused,
            "These entities are extracted only where no other entity is, because they have no "
            "description and no NLU data, and their slots seem to be set by code or by button "
            "payloads": self.secondary,
        }
        return [
            f"{reason}: {', '.join(sorted(names))}. In the domain, give each a `description` or "
            "`extract: true` if users type its values, and `extract: false` otherwise."
            for reason, names in reasons.items()
            if names
        ]


def select_entities(
    domain_schema: DomainSchema, configured_names: Collection[str]
) -> EntitySelection:
    """`configured_names` are the names in the NLU data or in the `entities` option."""
    disabled = frozenset(
        entity.name for entity in domain_schema.entities if entity.extract is False
    )
    bare = frozenset(entity.name for entity in domain_schema.entities if entity.is_bare).difference(
        configured_names
    )
    if not domain_schema.names - disabled - bare:
        return EntitySelection(disabled)  # bare names are all that the bot has
    mapped = {label.entity for labels in domain_schema.slots.values() for label in labels}
    return EntitySelection(disabled, bare - mapped, bare.intersection(domain_schema.code_entities))


def select_intents(
    intents: Collection[Intent], enabled_names: Collection[str], example_intents: Iterable[str]
) -> list[Intent]:
    """Beside intents with examples, set `predict` to False on those that are only a name.

    `enabled_names` have `predict: true`. `example_intents` are the labels in the NLU data.
    """
    trained = {part for name in example_intents for part in split_intent(name)}
    if not trained - {intent.name for intent in intents if not intent.predict}:
        return list(intents)
    return [
        intent
        if intent.description
        or intent.name in enabled_names
        or trained.issuperset(split_intent(intent.name))
        else replace(intent, predict=False)
        for intent in intents
    ]
