"""Reads the intents of a bot's domain."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from rasa_czsl.data.domain_files import (
    BUILT_IN_INTENTS,
    DomainSource,
    iterate_named_items,
    read_boolean,
    read_description,
    read_sources,
    read_texts,
    reject_misspelled_keys,
)
from rasa_czsl.data.yaml_nodes import YamlNode
from rasa_czsl.schema import Intent

_KEYS = ("description", "category", "predict", "counter_examples")
_EXTERNAL_PREFIX = "EXTERNAL_"  # Rasa's convention for intents that a reminder or a device triggers


def read_intents(*sources: DomainSource | None) -> list[Intent]:
    """All but Rasa's special ones, which need examples or one of our keys to be predicted."""
    return [
        Intent(
            name,
            details.get("description", ""),
            details.get("category", ""),
            details.get("predict") != "false",
            details.get("counter_examples", ()),
        )
        for name, details in sorted(_read_details(sources).items())
        if details or not is_reserved_intent(name)
    ]


def read_enabled_intent_names(*sources: DomainSource) -> set[str]:
    """The intents with an explicit `predict: true`."""
    return {name for name, keys in _read_details(sources).items() if keys.get("predict") == "true"}


def is_reserved_intent(name: str) -> bool:
    """Whether Rasa reserves `name`. Predicting a bare `restart` would reset a conversation."""
    return name in BUILT_IN_INTENTS or name.startswith(_EXTERNAL_PREFIX)


def _read_details(sources: Iterable[DomainSource | None]) -> dict[str, dict[str, Any]]:
    details: dict[str, dict[str, Any]] = {}
    for file in read_sources(sources):
        for name, node in iterate_named_items(file.get("intents")):
            merged_details = details.setdefault(name, {})
            for key, value in _parse_details(node).items() if node else ():
                if node and merged_details.setdefault(key, value) != value:
                    node.raise_error(f"this intent has another '{key}' elsewhere. Keep one.")
    return details


def _parse_details(node: YamlNode) -> dict[str, Any]:
    fields = node.get_fields("write 'description: ...' on an indented line under the name.")
    if "examples" in fields:
        fields["examples"].raise_error(
            "move an intent's examples to the NLU data, such as data/nlu.yml."
        )
    reject_misspelled_keys(fields, _KEYS)
    details: dict[str, Any] = {"description": read_description(fields.get("description"))}
    if "category" in fields and not fields["category"].is_empty:
        details["category"] = fields["category"].get_text("write one name, such as 'cards'.")
    if "predict" in fields:
        details["predict"] = str(read_boolean(fields["predict"])).lower()
    details["counter_examples"] = read_texts(
        fields.get("counter_examples"), 'write a list of messages, such as ["keep my order"].'
    )
    return {key: value for key, value in details.items() if value}
