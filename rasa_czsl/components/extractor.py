"""The entity extractor's pipeline component."""

from __future__ import annotations

import warnings
from dataclasses import asdict
from typing import Any, Optional

from rasa.engine.graph import ExecutionContext, GraphComponent
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.nlu.classifiers.fallback_classifier import FallbackClassifier
from rasa.nlu.extractors.extractor import EntityExtractorMixin
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from rasa_czsl.bot_extractor import BotExtractor
from rasa_czsl.components import entity_descriptions, intent_descriptions
from rasa_czsl.components.annotator import Annotator
from rasa_czsl.components.conversion import to_settings, translate_errors
from rasa_czsl.components.fingerprints import compute_fingerprint
from rasa_czsl.components.head_start import register_prefetch_callback
from rasa_czsl.components.logging_filters import suppress_http_logs
from rasa_czsl.data.message_logs import read_messages
from rasa_czsl.data.nlu_data import to_examples, to_lexicon
from rasa_czsl.persistence.files import WEIGHTS_FILE
from rasa_czsl.persistence.node_config import (
    EPOCH_FRACTION_KEY,
)
from rasa_czsl.pipeline import FallbackRule
from rasa_czsl.schema import Example
from rasa_czsl.settings import Settings

# Rasa's pipeline validator knows only its own classes, so it reports this data as unused.
_SPURIOUS_WARNINGS = (
    "You have defined training data (consisting of entity examples|consisting of lookup tables, "
    "but your NLU configuration does|with entities that have roles/groups|with regexes)"
)


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.ENTITY_EXTRACTOR, is_trainable=True)
class CZSLEntityExtractor(GraphComponent, EntityExtractorMixin):
    """Extracts the domain's entities from their descriptions, and learns from any annotations."""

    def __init__(self, config: dict[str, Any], storage: ModelStorage, resource: Resource) -> None:
        self._config, self._storage, self._resource = config, storage, resource
        self._settings = to_settings(config)
        self._is_finetuning = False
        self._annotator: Annotator | None = None

    @staticmethod
    def required_packages() -> list[str]:
        """Rasa calls this before it validates a pipeline that contains this component."""
        warnings.filterwarnings("ignore", _SPURIOUS_WARNINGS, UserWarning)
        return []

    @staticmethod
    def get_default_config() -> dict[str, Any]:
        return asdict(Settings())

    @classmethod
    def fingerprint_addon(cls, config: dict[str, Any]) -> str:
        """Extends Rasa's cache key. Rasa calls this before it trains any component."""
        if "output" in config:  # Rasa's placeholder for a cached result
            return ""
        settings = to_settings(config)
        with translate_errors():
            entity_descriptions.check_entity_types(config)
            intents = (
                intent_descriptions.get_training_intents(config) if settings.unlabelled else []
            )
            return compute_fingerprint(
                settings, f"{entity_descriptions.compute_fingerprint(config)} {intents}"
            )

    @classmethod
    def create(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> CZSLEntityExtractor:
        return cls(config, model_storage, resource)

    def train(self, training_data: TrainingData) -> Resource:
        with translate_errors():  # PyTorch is imported only here, and may be missing
            from rasa_czsl.learning.datasets.language import warn_unless_english
            from rasa_czsl.learning.fit import fit
            from rasa_czsl.learning.stages.intents import pseudo_label_intents
            from rasa_czsl.learning.training_length import resolve_steps

        settings = self._settings
        with (
            translate_errors(),
            suppress_http_logs(),
            self._storage.write_to(self._resource) as model_directory,
        ):
            entities = entity_descriptions.save_entities(
                self._config, training_data, model_directory
            )
            resume = model_directory / WEIGHTS_FILE if self._is_finetuning else None
            examples, lexicon = to_examples(training_data), to_lexicon(training_data)
            descriptions = (Example(entity.description) for entity in entities)
            warn_unless_english(self.name, settings.encoder, [*examples, *descriptions])
            logs = [*map(Example, read_messages(settings.unlabelled))]
            if logs:
                intents = intent_descriptions.get_training_intents(self._config)
                logs = pseudo_label_intents(logs, examples, intents, settings.encoder)
            epoch_fraction = self._config.get(EPOCH_FRACTION_KEY, 1.0)
            settings = resolve_steps(settings, [*examples, *logs], epoch_fraction)
            fit(
                examples,
                entities,
                settings,
                model_directory,
                lexicon=lexicon,
                resume=resume,
                logs=logs,
            )
        return self._resource

    @classmethod
    def load(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
        **kwargs: Any,
    ) -> CZSLEntityExtractor:
        component = cls(config, model_storage, resource)
        component._is_finetuning = execution_context.is_finetuning
        if not component._is_finetuning:
            with translate_errors(), model_storage.read_from(resource) as model_directory:
                domain_schema = entity_descriptions.load_entities(
                    model_directory, model_storage, execution_context
                )
                extractor = BotExtractor(model_directory, domain_schema, component._settings)
                fallbacks = _get_fallback_rules(execution_context)
                component._annotator = Annotator(
                    extractor, domain_schema, component.name, fallbacks
                )
                register_prefetch_callback(model_storage, extractor.prefetch)
        return component

    def process(
        self,
        messages: list[Message],
        tracker: Optional[DialogueStateTracker] = None,  # noqa: UP045 (Rasa checks this type)
    ) -> list[Message]:
        assert self._annotator, "Rasa loads a component before it calls process"
        for message in messages:
            self._annotator.annotate(message, tracker)
        return messages


def _get_fallback_rules(context: ExecutionContext) -> list[FallbackRule]:
    """The pipeline's fallback classifiers usually run only after the extractor."""
    return [
        FallbackRule.from_options(node.uses.get_default_config() | node.config)
        for node in context.graph_schema.nodes.values()
        if issubclass(node.uses, FallbackClassifier)
    ]
