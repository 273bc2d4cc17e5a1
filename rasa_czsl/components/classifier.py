"""The intent classifier's pipeline component."""

from __future__ import annotations

from dataclasses import asdict
from functools import partial
from typing import Any

from rasa.engine.graph import ExecutionContext, GraphComponent
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.nlu.classifiers.classifier import IntentClassifier as RasaClassifier
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from rasa_czsl.components import intent_descriptions
from rasa_czsl.components.conversion import to_intent_settings, translate_errors
from rasa_czsl.components.fingerprints import compute_fingerprint
from rasa_czsl.components.head_start import create_prefetch_callbacks
from rasa_czsl.components.logging_filters import suppress_http_logs
from rasa_czsl.components.rejection import reject_message
from rasa_czsl.data.message_logs import read_messages
from rasa_czsl.data.nlu_data import to_examples
from rasa_czsl.errors import CZSLError
from rasa_czsl.inference.intents.classifier import IntentClassifier
from rasa_czsl.pipeline import format_prediction
from rasa_czsl.schema import Example
from rasa_czsl.settings import IntentSettings


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER, is_trainable=True)
class ZeroShotIntentClassifier(GraphComponent, RasaClassifier):
    """Classifies among the domain's intents by their descriptions, and learns from any examples."""

    def __init__(self, config: dict[str, Any], storage: ModelStorage, resource: Resource) -> None:
        self._config, self._storage, self._resource = config, storage, resource
        self._settings = to_intent_settings(config)
        self._classifier: IntentClassifier | None = None
        self._prefetch_callbacks = create_prefetch_callbacks(storage)

    @staticmethod
    def get_default_config() -> dict[str, Any]:
        return asdict(IntentSettings())

    @classmethod
    def fingerprint_addon(cls, config: dict[str, Any]) -> str:
        if "output" in config:  # Rasa's placeholder for a cached result
            return ""
        with translate_errors():
            return compute_fingerprint(
                to_intent_settings(config), intent_descriptions.compute_fingerprint(config)
            )

    @classmethod
    def create(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> ZeroShotIntentClassifier:
        return cls(config, model_storage, resource)

    def train(self, training_data: TrainingData) -> Resource:
        with translate_errors():  # PyTorch is imported only here, and may be missing
            from rasa_czsl.learning.datasets.language import warn_unless_english
            from rasa_czsl.learning.stages.intents import fit_intents

        with (
            translate_errors(),
            suppress_http_logs(),
            self._storage.write_to(self._resource) as model_directory,
        ):
            intents, examples = (
                intent_descriptions.save_intents(self._config, model_directory),
                to_examples(training_data),
            )
            descriptions = (Example(intent.description) for intent in intents)
            warn_unless_english(
                type(self).__name__, self._settings.encoder, [*examples, *descriptions]
            )
            logged_messages = read_messages(self._settings.unlabelled)
            fit_intents(examples, intents, self._settings, model_directory, logged_messages)
        return self._resource

    @classmethod
    def load(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
        **kwargs: Any,
    ) -> ZeroShotIntentClassifier:
        component = cls(config, model_storage, resource)
        if not execution_context.is_finetuning:  # retraining is as fast as finetuning
            with translate_errors(), model_storage.read_from(resource) as model_directory:
                intents = intent_descriptions.load_intents(
                    model_directory, model_storage, execution_context
                )
                component._classifier = IntentClassifier(
                    model_directory, intents, component._settings.max_words
                )
        return component

    def process(self, messages: list[Message]) -> list[Message]:
        assert self._classifier, "Rasa loads a component before it calls process"
        for message in messages:
            text = message.get("text") or ""
            try:
                prediction = self._classifier.classify(text, partial(self._start_prefetch, text))
            except CZSLError as error:
                reject_message(message, error)
                continue
            for key, value in format_prediction(prediction).items():
                message.set(key, value, add_to_output=True)
        return messages

    def _start_prefetch(self, text: str) -> None:
        for prefetch in self._prefetch_callbacks:
            prefetch(text)
