"""The entities of a bot's domain, and the slots and forms that they fill."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field

from rasa_czsl.schema import DialogueContext, Entity, SlotLabel


@dataclass(frozen=True)
class DomainSchema:
    entities: tuple[Entity, ...] = ()
    # The labels that fill each slot.
    slots: dict[str, list[SlotLabel]] = field(default_factory=dict)
    forms: dict[str, list[str]] = field(default_factory=dict)  # each form's required slots
    code_entities: tuple[str, ...] = ()  # bare entities that only code or payloads seem to set

    @classmethod
    def from_names(cls, names: Iterable[str]) -> DomainSchema:
        return cls(tuple(map(Entity, names)))

    @property
    def names(self) -> set[str]:
        return {entity.name for entity in self.entities}

    def merge_missing(self, other: DomainSchema) -> DomainSchema:
        known_names = self.names
        missing = (entity for entity in other.entities if entity.name not in known_names)
        slots, forms = other.slots | self.slots, other.forms | self.forms
        return DomainSchema((*self.entities, *missing), slots, forms, self.code_entities)

    def create_context(
        self, intents: Iterable[str], slot: str | None, form: str | None
    ) -> DialogueContext:
        """For a message of one of `intents`, while `form` is active and has asked for `slot`."""
        required_slots = self.forms.get(form or "", ())
        expected = {label.entity for name in required_slots for label in self.slots.get(name, ())}
        return DialogueContext(
            tuple(intents), tuple(self.slots.get(slot or "", ())), frozenset(expected)
        )
