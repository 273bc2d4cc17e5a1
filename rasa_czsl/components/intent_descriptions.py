"""Passes intent descriptions through Rasa, from training to inference."""

from __future__ import annotations

import logging
from pathlib import Path
from typing import Any

from rasa.engine.graph import ExecutionContext
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.shared.core.domain import Domain

from rasa_czsl.components.importer import get_injected_config
from rasa_czsl.components.training_inputs import find_importer_inputs, get_training_inputs
from rasa_czsl.data.domain_intents import is_reserved_intent
from rasa_czsl.persistence.descriptions import load_intent_descriptions, save_intent_descriptions
from rasa_czsl.persistence.files import DOMAIN_FILE
from rasa_czsl.persistence.node_config import (
    INTENTS_KEY,
    deserialize_intents,
)
from rasa_czsl.schema import Intent

logger = logging.getLogger(__name__)


def get_training_intents(config: dict[str, Any]) -> list[Intent]:
    if INTENTS_KEY not in config:
        return get_training_inputs(config["domain"]).selected_intents
    # The config has the intents as declared: Rasa cannot finetune once a config has changed.
    inputs = find_importer_inputs()
    selected = {intent.name: intent for intent in inputs.selected_intents} if inputs else {}
    return [
        selected.get(intent.name, intent) for intent in deserialize_intents(config[INTENTS_KEY])
    ]


def compute_fingerprint(config: dict[str, Any]) -> str:
    """Also logs the excluded intents, as Rasa calls this even if the component is cached."""
    is_injected = INTENTS_KEY in config
    if inputs := find_importer_inputs() if is_injected else get_training_inputs(config["domain"]):
        inputs.log_excluded_intents()
    return repr(get_training_intents(config))


def save_intents(config: dict[str, Any], model_directory: Path) -> list[Intent]:
    """Return the intents to train with, and save what `load_intents` needs."""
    intents = get_training_intents(config)
    save_intent_descriptions(intents, model_directory)
    return intents


def load_intents(
    model_directory: Path, storage: ModelStorage, context: ExecutionContext
) -> list[Intent]:
    """The intents to serve: the bot's own, even if training read another domain."""
    stored_intents = load_intent_descriptions(model_directory)
    injected_intents = get_injected_config(context, INTENTS_KEY)
    intents = stored_intents if injected_intents is None else deserialize_intents(injected_intents)
    intents_by_name = {intent.name: intent for intent in intents}
    if "domain_provider" not in context.graph_schema.nodes:  # an NLU-only model
        return list(intents_by_name.values())
    with storage.read_from(Resource("domain_provider")) as domain_directory:
        served_domain = Domain.load(domain_directory / DOMAIN_FILE)
    domain_names = {*served_domain.intents}
    added_names = sorted(
        name for name in domain_names - intents_by_name.keys() if not is_reserved_intent(name)
    )
    # Releases up to 0.4.0 could read the wrong domain. Rasa adds retrieval intents by itself.
    if injected_intents is None and (
        {*added_names} - {*served_domain.retrieval_intents} or intents_by_name.keys() - domain_names
    ):
        logger.warning(
            "ZeroShotIntentClassifier was trained with another domain than the bot's. It now "
            "uses the names of the bot's intents. For their keys, run `rasa train`."
        )
    return [
        *(intents_by_name[name] for name in sorted(domain_names & intents_by_name.keys())),
        *map(Intent, added_names),
    ]
