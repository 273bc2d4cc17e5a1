"""Reads the entities, slots and forms of a bot's domain."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from difflib import get_close_matches
from typing import NamedTuple

from ruamel.yaml import YAML, ScalarNode

from rasa_czsl.data.domain_files import (
    BUILT_IN_INTENTS,
    DomainSource,
    iterate_named_items,
    read_boolean,
    read_description,
    read_intent_names,
    read_sources,
    read_texts,
    reject_misspelled_keys,
)
from rasa_czsl.data.domain_schema import DomainSchema
from rasa_czsl.data.yaml_nodes import YamlNode
from rasa_czsl.errors import format_suggestion
from rasa_czsl.schema import ENTITY_TYPES, Entity, SlotLabel, get_base_intent

_PLUGIN_KEYS = ("description", "examples", "extract", "intents", "role_descriptions", "threshold")
_KEYS = (*_PLUGIN_KEYS, "roles", "groups", "influence_conversation")
_UNSET_VALUES = (None, "", ())
_PLACEHOLDER = re.compile(r"\{([^{}\s]+)\}")  # a slot in a response's text
_PAYLOAD_KEY = re.compile(r'"([^"]+)"\s*:')  # an entity in /intent{"entity": "value"}


class _SlotMapping(NamedTuple):
    """A slot's `from_entity` mapping."""

    slot: str
    label: SlotLabel
    description: str
    choices: tuple[str, ...]
    slot_values: tuple[tuple[str, str], ...]
    is_conditional: bool  # on an intent or a form


def read_domain_schema(*sources: DomainSource | None, ignore_types: bool = False) -> DomainSchema:
    """Read domain files, or directories of them.

    `ignore_types` is for an archive's copy: up to release 0.4.0, `type` was free for other tools.
    """
    files = list(read_sources(sources))
    intents = read_intent_names(files)

    entities: dict[str, Entity] = {}
    locations: dict[str, str] = {}
    for name, node in (
        item for file in files for item in iterate_named_items(file.get("entities"))
    ):
        entity = entities.setdefault(name, Entity(name))
        if node:
            entities[name] = _merge_entities(
                entity, _parse_entity(name, node, intents, ignore_types), node, locations.get(name)
            )
            locations[name] = node.location

    slots, mappings_by_entity = defaultdict(list), defaultdict(list)
    for mapping in (mapping for file in files for mapping in _parse_slot_mappings(file)):
        slots[mapping.slot].append(mapping.label)
        mappings_by_entity[mapping.label.entity].append(mapping)
    for name, mappings in mappings_by_entity.items():
        entities[name] = _add_slot_information(entities.get(name, Entity(name)), mappings)
    forms = dict(form for file in files for form in _parse_forms(file))
    bare_mappings = {
        name: mappings for name, mappings in mappings_by_entity.items() if entities[name].is_bare
    }
    return DomainSchema(
        tuple(entities[name] for name in sorted(entities)),
        dict(slots),
        forms,
        _find_code_entities(bare_mappings, forms, files),
    )


def _find_code_entities(
    mappings: dict[str, list[_SlotMapping]],
    forms: dict[str, list[str]],
    files: list[dict[str, YamlNode]],
) -> tuple[str, ...]:
    """The entities that a payload sets, or for which the domain shows no use beyond a slot."""
    used_slots = {slot for required_slots in forms.values() for slot in required_slots}
    payload_entities = set()
    for text in _collect_scalars(file["responses"] for file in files if "responses" in file):
        if text.startswith("/"):
            payload_entities.update(_PAYLOAD_KEY.findall(text))
        used_slots.update(_PLACEHOLDER.findall(text))
    return tuple(
        name
        for name in sorted(mappings)
        if name in payload_entities
        or not any(
            mapping.slot in used_slots or mapping.is_conditional for mapping in mappings[name]
        )
    )


def _collect_scalars(roots: Iterable[YamlNode]) -> Iterator[str]:
    """Visits each YAML node once, however many aliases refer to it."""
    pending, visited = [node.node for node in roots if node.node], set()
    while pending:
        node = pending.pop()
        if isinstance(node, tuple):  # a mapping's key and value
            pending.append(node[1])
        elif isinstance(node, ScalarNode):
            yield node.value
        elif id(node) not in visited:
            visited.add(id(node))
            pending.extend(node.value)


def _merge_entities(
    earlier: Entity, later: Entity, node: YamlNode, earlier_location: str | None
) -> Entity:
    """Several files may each set some of an entity's keys, but not to different values."""
    set_fields = {key: value for key, value in vars(later).items() if value not in _UNSET_VALUES}
    if any(
        getattr(earlier, key) not in (*_UNSET_VALUES, set_fields[key])
        for key in set_fields.keys() - {"roles"}
    ):
        node.raise_error(f"this entity is described differently at {earlier_location}. Keep one.")
    roles = dict(earlier.roles)
    for role, description in later.roles:
        roles[role] = roles.get(role) or description
    return replace(replace(earlier, **set_fields), roles=tuple(roles.items()))


def _add_slot_information(entity: Entity, mappings: list[_SlotMapping]) -> Entity:
    """The entity with what its slots add: their values, and descriptions where it has none."""

    def join_descriptions(source_mappings: Iterable[_SlotMapping]) -> str:
        return ", or ".join(sorted({mapping.description for mapping in source_mappings} - {""}))

    sorted_mappings = sorted(mappings)  # Rasa's copy of the domain does not keep the file order
    return replace(
        entity,
        description=entity.description or join_descriptions(mappings),
        choices=tuple(
            dict.fromkeys(choice for mapping in sorted_mappings for choice in mapping.choices)
        ),
        slot_values=tuple(sorted({pair for mapping in mappings for pair in mapping.slot_values})),
        roles=tuple(
            (
                role,
                description
                or join_descriptions(mapping for mapping in mappings if mapping.label.role == role),
            )
            for role, description in entity.roles
        ),
    )


def _parse_entity(name: str, node: YamlNode, known_intents: set[str], ignore_type: bool) -> Entity:
    if node.is_empty:
        node.raise_error(
            f"nothing follows the colon. Write '- {name}', or add a description under it."
        )
    fields = node.get_fields("write 'description: ...' on an indented line under the name.")
    reject_misspelled_keys(fields, _KEYS if ignore_type else (*_KEYS, "type"))

    intents = read_texts(
        fields.get("intents"), "write a list of intent names, such as [book, cancel]."
    )
    for intent in intents:
        if {intent, get_base_intent(intent)}.isdisjoint([*known_intents, *BUILT_IN_INTENTS]):
            error_hint = (
                format_suggestion(intent, known_intents)
                if known_intents
                else "Add it to 'intents'."
            )
            fields["intents"].raise_error(f"the domain has no intent '{intent}'. {error_hint}")
    examples = read_texts(
        fields.get("examples"), 'write a list of values, such as ["small", "large"].'
    )
    threshold = _parse_threshold(fields["threshold"]) if "threshold" in fields else None
    description = read_description(fields.get("description"))
    extract = read_boolean(fields["extract"]) if "extract" in fields else None
    return Entity(
        name,
        description,
        examples,
        intents,
        roles=_parse_roles(fields),
        threshold=threshold,
        extract=extract,
        type=_parse_type(fields["type"]) if "type" in fields and not ignore_type else "",
    )


def _parse_type(node: YamlNode) -> str:
    entity_type = node.get_text(f"write one of: {', '.join(ENTITY_TYPES)}.")
    if entity_type not in ENTITY_TYPES:
        suggestion = format_suggestion(entity_type, ENTITY_TYPES)
        node.raise_error(f"'{entity_type}' is not an entity type. {suggestion}")
    return entity_type


def _parse_roles(fields: dict[str, YamlNode]) -> tuple[tuple[str, str], ...]:
    error_hint = "write a list of names, and describe them under 'role_descriptions'."
    roles = dict.fromkeys(read_texts(fields.get("roles"), error_hint), "")
    if "role_descriptions" in fields:
        role_descriptions = fields["role_descriptions"].get_fields(
            "write 'role: description' lines under it."
        )
        for role, node in role_descriptions.items():
            if role not in roles:
                node.raise_error(
                    f"'roles' does not list '{role}'. Add it there, or fix the spelling."
                )
            roles[role] = read_description(node)
    return tuple(roles.items())


def _parse_threshold(node: YamlNode) -> float:
    error_hint = "write a number above 0 and at most 1, such as 0.5."
    with suppress(ValueError):
        if 0 < (threshold := float(node.get_text(error_hint))) <= 1:
            return threshold
    node.raise_error(error_hint)


def _parse_slot_mappings(file: dict[str, YamlNode]) -> Iterator[_SlotMapping]:
    slots = file["slots"].get_fields("write each slot as 'name:'.") if "slots" in file else {}
    for slot, node in slots.items():
        slot_fields = node.get_fields("write the slot's type and mappings under its name.")
        if "description" in slot_fields:
            slot_fields["description"].raise_error("move this into the slot's from_entity mapping.")
        slot_type = (
            slot_fields["type"].get_text("write the slot's type.") if "type" in slot_fields else ""
        )
        choices = (
            read_texts(slot_fields.get("values"), "write a list.")
            if slot_type == "categorical"
            else ()
        )
        choices = tuple(choice for choice in choices if choice != "__other__")  # added by Rasa
        slot_values = tuple(_read_slot_values(slot_fields["values"])) if choices else ()
        for mapping in (
            slot_fields["mappings"].get_items("write a list.") if "mappings" in slot_fields else []
        ):
            fields = mapping.get_fields("start each mapping with '- type: ...'.")
            if (
                not fields.keys() >= {"type", "entity"}
                or fields["type"].get_text("") != "from_entity"
            ):
                continue
            for key, value in fields.items():
                if key == "examples":
                    value.raise_error("move this to the entity, under 'entities'.")
                if key != "description" and get_close_matches(key, ["description"], cutoff=0.7):
                    value.raise_error("unknown key. Did you mean 'description'?")
            names = (
                fields[key].get_text("write a name.")
                if key in fields and not fields[key].is_empty
                else ""
                for key in SlotLabel._fields
            )
            description = read_description(fields.get("description"))
            is_conditional = not fields.keys().isdisjoint(["intent", "not_intent", "conditions"])
            yield _SlotMapping(
                slot, SlotLabel(*names), description, choices, slot_values, is_conditional
            )


def _read_slot_values(values: YamlNode) -> Iterator[tuple[str, str]]:
    """(choice, value) where Rasa holds another string than the choice: `1.5` for `1.50`."""
    for item in values.get_items("write a list."):
        if item.node is None or item.is_empty:
            continue
        choice, value = item.get_text("write a list."), item.node.value
        if str(item.node.tag).endswith((":int", ":float")):
            with suppress(ValueError):
                value = str(YAML(typ="safe", pure=True).constructor.construct_object(item.node))
        if value != choice and "${" not in value:
            yield choice, value


def _parse_forms(file: dict[str, YamlNode]) -> Iterator[tuple[str, list[str]]]:
    forms = file["forms"].get_fields("write each form as 'name:'.") if "forms" in file else {}
    for form, node in forms.items():
        required = node.get_fields("write 'required_slots' under its name.").get("required_slots")
        yield form, list(read_texts(required, "write a list of slot names."))
