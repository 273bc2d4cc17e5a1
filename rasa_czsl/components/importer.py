"""Passes the domain that Rasa was given to the components, through their config."""

from __future__ import annotations

import copy
import logging
import warnings
from dataclasses import replace
from functools import cached_property
from typing import Any

from rasa.engine.graph import ExecutionContext, GraphComponent
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.shared.core.domain import Domain
from rasa.shared.importers.rasa import RasaFileImporter
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from rasa_czsl.components.conversion import (
    CLASSIFIER,
    EXTRACTOR,
    to_intent_settings,
    to_settings,
    translate_errors,
)
from rasa_czsl.components.training_inputs import TrainingInputs, get_training_inputs
from rasa_czsl.data.domain_schema import DomainSchema
from rasa_czsl.data.unannotated_examples import (
    select_entities_in_scope,
    select_unannotated_examples,
)
from rasa_czsl.persistence.node_config import (
    DOMAIN_SCHEMA_KEY,
    INTENTS_KEY,
    serialize_domain_schema,
    serialize_intents,
)
from rasa_czsl.schema import Entity, Example, Intent, get_base_intent
from rasa_czsl.settings import Settings

logger = logging.getLogger(__name__)

_UNUSED_INTENT_WARNING = "The intent '.*' is listed in the domain file, but is not found in the NLU"
_UNUSED_LOOKUP_WARNING = "You have defined training data consisting of lookup tables"


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.ENTITY_EXTRACTOR, is_trainable=False)
class CatalogueCarrier(GraphComponent):
    """A no-op whose config stores the descriptions in the archive. Archives store this name."""

    @classmethod
    def create(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> CatalogueCarrier:
        return cls()

    def process(self, messages: list[Message]) -> list[Message]:
        return messages


_CARRIER = f"{__name__}.{CatalogueCarrier.__name__}"


def get_injected_config(context: ExecutionContext, key: str) -> Any:
    """The value that the importer stored under `key` for inference, or None."""
    nodes = context.graph_schema.nodes.values()
    return next((node.config.get(key) for node in nodes if node.uses is CatalogueCarrier), None)


class DescriptionImporter(RasaFileImporter):
    """Rasa's file importer, which also retrains our components only for edits that matter."""

    def get_config(self) -> dict[str, Any]:
        config = copy.deepcopy(super().get_config())
        pipeline = [step for step in config.get("pipeline") or [] if step.get("name") != _CARRIER]
        extractors, classifiers = (
            _find_steps(pipeline, EXTRACTOR),
            _find_steps(pipeline, CLASSIFIER),
        )
        if not extractors and not classifiers:
            logger.warning(
                f"Descriptions have no effect: add rasa_czsl.{EXTRACTOR} or "
                f"rasa_czsl.{CLASSIFIER} to the pipeline in {self.config_file}."
            )
            return config

        # Each step gets only what its training reads, so any other edit leaves it in Rasa's cache.
        carrier: dict[str, Any] = {"name": _CARRIER}
        for step in extractors:
            settings = to_settings(step)
            with translate_errors():
                settings.check_entities(self._domain_schema.names | self._annotated_names)
            step[DOMAIN_SCHEMA_KEY] = serialize_domain_schema(
                self._select_training_entities(settings)
            )
            if settings.unlabelled:
                step[INTENTS_KEY] = serialize_intents(self._intents)
            carrier[DOMAIN_SCHEMA_KEY] = serialize_domain_schema(self._domain_schema)
        for step in classifiers:
            intents_with_examples = {
                get_base_intent(example.intent or "") for example in self._examples
            }
            uses_all_intents = bool(to_intent_settings(step).unlabelled)
            step[INTENTS_KEY] = serialize_intents(
                intent
                for intent in self._intents
                if uses_all_intents or intent.name in intents_with_examples
            )
            carrier[INTENTS_KEY] = serialize_intents(self._inputs.selected_intents)
        return config | {"pipeline": [*pipeline, carrier]}

    def get_domain(self) -> Domain:
        # Our messages name the line and the fix, so they come first.
        if self._domain_path and self._find_component_steps(EXTRACTOR):
            _ = self._domain_schema
        if self._domain_path and self._find_component_steps(CLASSIFIER):
            _ = self._intents
        return super().get_domain()

    def get_nlu_data(self, language: str | None = "en") -> TrainingData:
        data = super().get_nlu_data(language)
        if self._find_component_steps(CLASSIFIER):
            warnings.filterwarnings("ignore", _UNUSED_INTENT_WARNING, UserWarning)
            if data.contains_no_pure_nlu_data():  # or Rasa would skip NLU
                warnings.filterwarnings("ignore", _UNUSED_LOOKUP_WARNING, UserWarning)
                data.lookup_tables.append({"name": "rasa_czsl", "elements": ["placeholder"]})
        return data

    def _select_training_entities(self, settings: Settings) -> DomainSchema:
        entities = self._domain_schema.entities
        unannotated_examples = select_unannotated_examples(self._examples, entities, settings)
        pseudo_labeled = set(
            entities
            if settings.unlabelled
            else select_entities_in_scope(unannotated_examples, entities)
        )
        return DomainSchema(
            tuple(
                replace(entity, roles=(), threshold=None, extract=None, slot_values=(), type="")
                if entity in pseudo_labeled
                else Entity(entity.name, entity.description, intents=entity.intents)
                for entity in entities
                if entity in pseudo_labeled or entity.name in self._annotated_names
            )
        )

    def _find_component_steps(self, component: str) -> list[dict[str, Any]]:
        return _find_steps(self._pipeline, component)

    @cached_property
    def _pipeline(self) -> list[dict[str, Any]]:
        return super().get_config().get("pipeline") or []

    @cached_property
    def _examples(self) -> list[Example]:
        return self._inputs.examples

    @cached_property
    def _annotated_names(self) -> set[str]:
        return {span.entity for example in self._examples for span in example.spans}

    @cached_property
    def _domain_schema(self) -> DomainSchema:
        with translate_errors():
            return self._inputs.domain_schema

    @cached_property
    def _intents(self) -> list[Intent]:
        with translate_errors():
            return self._inputs.declared_intents

    @cached_property
    def _inputs(self) -> TrainingInputs:
        config_file = str(self.config_file)
        options = [
            to_settings(step, config_file).domain for step in self._find_component_steps(EXTRACTOR)
        ]
        options += [
            to_intent_settings(step, config_file).domain
            for step in self._find_component_steps(CLASSIFIER)
        ]
        return get_training_inputs(next(filter(None, options), None), self)


def _find_steps(pipeline: list[dict[str, Any]], component: str) -> list[dict[str, Any]]:
    return [step for step in pipeline if str(step.get("name")).endswith(component)]
