"""The descriptions that the importer stores in the config of Rasa's graph nodes.

The fields of `Entity` and `Intent` are stored under their own names, so those cannot change.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import asdict
from typing import Any

from rasa_czsl.data.domain_schema import DomainSchema
from rasa_czsl.schema import Entity, Intent, SlotLabel

DOMAIN_SCHEMA_KEY, INTENTS_KEY = "catalogue", "described_intents"
EPOCH_FRACTION_KEY = "finetuning_epoch_fraction"  # Rasa adds it under --finetune
_REQUIRED_ENTITY_KEYS = ("name", "description", "examples", "intents", "lookup")


def get_user_options(config: Mapping[str, Any]) -> dict[str, Any]:
    """The options of a pipeline step, without the keys that Rasa or the importer added."""
    added_keys = ("name", DOMAIN_SCHEMA_KEY, INTENTS_KEY, EPOCH_FRACTION_KEY)
    return {key: value for key, value in config.items() if key not in added_keys}


def serialize_domain_schema(domain_schema: DomainSchema) -> dict[str, Any]:
    """Omits unset optional keys, as Rasa refuses to finetune a model whose config has changed."""
    entities = [
        {
            key: value
            for key, value in asdict(entity).items()
            if value or value is False or key in _REQUIRED_ENTITY_KEYS
        }
        for entity in domain_schema.entities
    ]
    optional = {"forms": domain_schema.forms, "code_entities": domain_schema.code_entities}
    stored: dict[str, Any] = {"entities": entities, "slots": domain_schema.slots}
    stored |= {key: value for key, value in optional.items() if value}
    return dict(_convert_sequences(stored, list))


def deserialize_domain_schema(stored: Mapping[str, Any]) -> DomainSchema:
    # Format 1 stores each slot label as an entity name.
    slots = {
        slot: [
            SlotLabel(label) if isinstance(label, str) else SlotLabel(*label) for label in labels
        ]
        for slot, labels in stored["slots"].items()
    }
    entities = tuple(Entity(**_convert_sequences(fields, tuple)) for fields in stored["entities"])
    code_entities = tuple(stored.get("code_entities", ()))
    return DomainSchema(entities, slots, stored.get("forms", {}), code_entities)


def serialize_intents(intents: Iterable[Intent]) -> list[dict[str, Any]]:
    """Omits empty `counter_examples`, for the same reason as `serialize_domain_schema`."""
    return [
        _convert_sequences({key: value for key, value in vars(intent).items() if value != ()}, list)
        for intent in intents
    ]


def deserialize_intents(stored: Iterable[Mapping[str, Any]]) -> list[Intent]:
    return [Intent(**_convert_sequences(fields, tuple)) for fields in stored]


def _convert_sequences(value: Any, sequence_type: type) -> Any:
    """Recursively convert each list or tuple in `value` to `sequence_type`."""
    if isinstance(value, dict):
        return {key: _convert_sequences(item, sequence_type) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return sequence_type(_convert_sequences(item, sequence_type) for item in value)
    return value
