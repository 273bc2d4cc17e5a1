"""Passes entity descriptions through Rasa, from training to inference."""

from __future__ import annotations

import json
import logging
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path
from typing import Any

from rasa.engine.graph import ExecutionContext
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.shared.nlu.training_data.training_data import TrainingData

from rasa_czsl.components.conversion import to_settings
from rasa_czsl.components.importer import get_injected_config
from rasa_czsl.components.training_inputs import (
    TrainingInputs,
    find_importer_inputs,
    find_nlu_entity_names,
    format_sources,
    get_training_inputs,
)
from rasa_czsl.data.domain_schema import DomainSchema
from rasa_czsl.persistence import descriptions
from rasa_czsl.persistence.node_config import (
    DOMAIN_SCHEMA_KEY,
    deserialize_domain_schema,
    serialize_domain_schema,
)
from rasa_czsl.schema import Entity

logger = logging.getLogger(__name__)


def compute_fingerprint(config: dict[str, Any]) -> str:
    """The descriptions that Rasa's own cache key lacks."""
    domain_schema, excluded_names = _read_training_schema(config)
    parts = [serialize_domain_schema(domain_schema), sorted(excluded_names), _get_language(config)]
    return json.dumps(parts, sort_keys=True)


def check_entity_types(config: dict[str, Any]) -> None:
    """Raise CZSLError now if the trained model could not resolve its typed entities."""
    inputs = _find_inputs(config)
    entities = inputs.domain_schema.entities if inputs else ()
    if entity_types := {entity.type for entity in entities if entity.type}:
        from rasa_czsl.values.parser import Parser  # other bots never load Duckling

        Parser(to_settings(config).get_value_settings(_get_language(config)), entity_types)


def save_entities(
    config: dict[str, Any], training_data: TrainingData, model_directory: Path
) -> list[Entity]:
    """Return the entities to train with, and save what `load_entities` needs."""
    domain_schema, excluded_names = _read_training_schema(config)
    annotated_names, source = sorted(training_data.entities), ""
    if DOMAIN_SCHEMA_KEY not in config:
        source = format_sources(get_training_inputs(config["domain"]).sources)
        to_settings(config).check_entities(domain_schema.names | set(annotated_names))
    if source and (missing := set(annotated_names) - domain_schema.names):
        logger.warning(
            f"{source} lacks the annotated entities {sorted(missing)}. Add them to it. If it is "
            "not this bot's domain, pass --domain, or set the `domain` option."
        )
    nlu_names = find_nlu_entity_names(training_data)
    descriptions.save_domain_schema(
        domain_schema, annotated_names, nlu_names, source, _get_language(config), model_directory
    )
    entities = domain_schema.merge_missing(DomainSchema.from_names(annotated_names)).entities
    # A type applies only at inference, so the weights are the same with and without the importer.
    return [replace(entity, type="") for entity in entities if entity.name not in excluded_names]


def _find_inputs(config: dict[str, Any]) -> TrainingInputs | None:
    if DOMAIN_SCHEMA_KEY in config:
        return find_importer_inputs()
    return get_training_inputs(config["domain"])


def _get_language(config: dict[str, Any]) -> str:
    return inputs.language if (inputs := _find_inputs(config)) else "en"


def _read_training_schema(config: dict[str, Any]) -> tuple[DomainSchema, set[str]]:
    """Also the names in it that self-training must not label, as they are never extracted."""
    inputs: TrainingInputs | None
    if DOMAIN_SCHEMA_KEY in config:
        inputs, domain_schema = (
            find_importer_inputs(),
            deserialize_domain_schema(config[DOMAIN_SCHEMA_KEY]),
        )
    else:
        inputs = get_training_inputs(config["domain"])
        domain_schema = inputs.domain_schema
    if inputs is None:
        return domain_schema, set()
    annotated_names = {span.entity for example in inputs.examples for span in example.spans}
    if DOMAIN_SCHEMA_KEY in config:
        # Training searches for unannotated occurrences of these values. They are not in the config,
        # because Rasa cannot finetune an archive once its config has changed.
        declared = {
            entity.name: entity
            for entity in inputs.domain_schema.entities
            if entity.name in annotated_names
        }
        entities = (
            replace(
                entity,
                examples=declared[entity.name].examples,
                choices=declared[entity.name].choices,
            )
            if entity.name in declared
            else entity
            for entity in domain_schema.entities
        )
        domain_schema = DomainSchema(tuple(entities))
    excluded_names = inputs.select_entities(to_settings(config)).excluded
    return domain_schema, (domain_schema.names & excluded_names) - annotated_names


def load_entities(
    model_directory: Path, storage: ModelStorage, context: ExecutionContext
) -> DomainSchema:
    has_domain = "domain_provider" in context.graph_schema.nodes
    with (
        storage.read_from(Resource("domain_provider"))
        if has_domain
        else nullcontext() as domain_directory
    ):
        return descriptions.load_domain_schema(
            model_directory, get_injected_config(context, DOMAIN_SCHEMA_KEY), domain_directory
        )
