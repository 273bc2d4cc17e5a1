"""The values that a bot's NLU data lists: annotations, lookup tables, regexes and synonyms."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

import regex

from rasa_czsl.errors import CZSLError
from rasa_czsl.schema import MAX_ENCODED_EXAMPLES, Entity, normalize_choice
from rasa_czsl.text.words import fold_text


@dataclass(frozen=True)
class Lexicon:
    """All but `synonyms` are keyed by entity name, even if the domain lacks that entity."""

    annotated: dict[str, list[str]] = field(default_factory=dict)
    lookups: dict[str, list[str]] = field(default_factory=dict)
    patterns: dict[str, list[str]] = field(default_factory=dict)
    synonyms: dict[str, list[str]] = field(default_factory=dict)  # by canonical value

    def __post_init__(self) -> None:
        for name, patterns in self.patterns.items():
            for pattern in patterns:
                try:
                    regex.compile(pattern)
                except regex.error as error:
                    raise CZSLError(
                        f"The regex '{name}' in the NLU data is invalid. Fix '{pattern}': {error}."
                    ) from error

    def add_known_values(self, entity: Entity) -> Entity:
        """`entity` with its choices, lookup table, annotated values, synonyms and regexes."""
        lookup_table = self.lookups.get(entity.name, [])
        choices = list(map(normalize_choice, entity.choices))
        # Otherwise "large" would match within "extra-large", and be extracted alone.
        hyphen_variants = (
            value.replace(*pair) for pair in ((" ", "-"), ("-", " ")) for value in choices
        )
        examples = tuple(dict.fromkeys([*entity.examples, *choices, *hyphen_variants]))
        # Sample with a stride: tables are often sorted, so their first entries are similar.
        examples = examples or tuple(
            lookup_table[:: max(1, len(lookup_table) // MAX_ENCODED_EXAMPLES)]
        )
        known_values = [*entity.lookup, *lookup_table, *self.annotated.get(entity.name, ())]
        if self.synonyms:
            keys = set(map(fold_text, [*examples, *entity.choices, *known_values]))
            known_values += self._list_spellings(
                value
                for key in keys & self._values_by_spelling.keys()
                for value in self._values_by_spelling[key]
            )
        patterns = (*entity.patterns, *self.patterns.get(entity.name, ()))
        return replace(entity, examples=examples, lookup=tuple(known_values), patterns=patterns)

    def find_unassigned_synonyms(self, entities: Sequence[Entity]) -> list[str]:
        """The canonical values that are not a known value of any of `entities`."""
        assigned_values = {name for entity in entities for name in entity.lookup}
        return [value for value in self.synonyms if value not in assigned_values]

    def assign_synonyms(
        self, entities: Sequence[Entity], entity_names: Mapping[str, str | None]
    ) -> list[Entity]:
        """Add each value in `entity_names`, and its synonyms, to the lookup list of its entity."""
        assigned_values: dict[str | None, list[str]] = {}
        for value, entity_name in entity_names.items():
            assigned_values.setdefault(entity_name, []).extend(self._list_spellings([value]))
        return [
            replace(entity, lookup=(*entity.lookup, *assigned_values.get(entity.name, ())))
            for entity in entities
        ]

    def _list_spellings(self, values: Iterable[str]) -> list[str]:
        return [name for value in sorted(set(values)) for name in (value, *self.synonyms[value])]

    @cached_property
    def _values_by_spelling(self) -> dict[str, list[str]]:
        """Maps each folded spelling to its canonical values."""
        values: dict[str, list[str]] = {}
        for value in self.synonyms:
            for name in self._list_spellings([value]):
                values.setdefault(fold_text(name), []).append(value)
        return values
