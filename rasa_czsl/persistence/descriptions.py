"""Saves the descriptions that training read, and loads those that a trained model must serve."""

from __future__ import annotations

import logging
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from rasa_czsl.data.domain_entities import read_domain_schema
from rasa_czsl.data.domain_schema import DomainSchema
from rasa_czsl.errors import CZSLError, wrap_load_errors
from rasa_czsl.persistence.files import (
    DOMAIN_FILE,
    DOMAIN_SCHEMA_FILE,
    INTENT_DESCRIPTIONS_FILE,
    read_json,
    write_json,
)
from rasa_czsl.persistence.node_config import (
    deserialize_domain_schema,
    deserialize_intents,
    serialize_domain_schema,
    serialize_intents,
)
from rasa_czsl.schema import Intent

logger = logging.getLogger(__name__)


def save_domain_schema(
    domain_schema: DomainSchema,
    annotated_names: list[str],
    nlu_names: set[str],
    source: str,
    language: str,
    model_directory: Path,
) -> None:
    content = {
        "annotated": annotated_names,
        "catalogue": serialize_domain_schema(domain_schema),
        "source": source or "no file",
        "nlu_names": sorted(nlu_names),
        "language": language,
    }
    write_json(model_directory / DOMAIN_SCHEMA_FILE, content)
    (model_directory / DOMAIN_FILE).unlink(missing_ok=True)  # left by the model being finetuned


def load_domain_schema(
    model_directory: Path, injected_schema: dict[str, Any] | None, domain_directory: Path | None
) -> DomainSchema:
    """The domain schema to serve.

    `injected_schema` is the importer's, if it was used. `domain_directory` contains the domain that
    Rasa itself trained with; NLU-only models have none.
    """
    with wrap_load_errors():
        stored = read_json(model_directory / DOMAIN_SCHEMA_FILE)
        schema = deserialize_domain_schema(injected_schema or stored["catalogue"])
    try:
        rasa_schema = (
            read_domain_schema(domain_directory / DOMAIN_FILE, ignore_types=True)
            if domain_directory
            else None
        )
    except CZSLError as error:
        raise CZSLError(
            f"Fix the bot's domain and train again. In its stored copy: {error}"
        ) from error
    training_domain_path = model_directory / DOMAIN_FILE
    if injected_schema:  # other importers may have added to the domain that ours read
        schema = schema.merge_missing(rasa_schema or DomainSchema())
    elif rasa_schema is None:
        logger.info(f"Entity descriptions are those that training read from {stored['source']}.")
    elif training_domain_path.exists() and rasa_schema != read_domain_schema(
        training_domain_path, ignore_types=True
    ):
        # Only releases up to 0.4.0 stored that file, as they could read the wrong domain.
        logger.warning(
            "CZSLEntityExtractor was trained with another domain than the bot's. It now uses "
            "the bot's descriptions. To train with them too, run `rasa train`."
        )
        schema = rasa_schema
    return schema.merge_missing(load_annotated_entities(model_directory))


def load_annotated_entities(model_directory: Path) -> DomainSchema:
    with wrap_load_errors():
        return DomainSchema.from_names(read_json(model_directory / DOMAIN_SCHEMA_FILE)["annotated"])


def load_nlu_entity_names(model_directory: Path, domain_schema: DomainSchema) -> set[str]:
    """The entity names that the NLU data uses.

    Releases up to 0.4.0 did not store them and extracted every entity, so for their models these
    are all names in `domain_schema`.
    """
    path = model_directory / DOMAIN_SCHEMA_FILE
    if not path.exists():  # the pretrained weights, exported without a project
        return set()
    with wrap_load_errors():
        return set(read_json(path).get("nlu_names", domain_schema.names))


def load_language(model_directory: Path) -> str:
    """The bot's language. Releases up to 0.4.0 did not store it."""
    path = model_directory / DOMAIN_SCHEMA_FILE
    with wrap_load_errors():
        return str(read_json(path).get("language", "en")) if path.exists() else "en"


def save_intent_descriptions(intents: Iterable[Intent], model_directory: Path) -> None:
    write_json(model_directory / INTENT_DESCRIPTIONS_FILE, serialize_intents(intents))


def load_intent_descriptions(model_directory: Path) -> list[Intent]:
    with wrap_load_errors():
        return deserialize_intents(read_json(model_directory / INTENT_DESCRIPTIONS_FILE))
