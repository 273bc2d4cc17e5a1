"""Converts Rasa's config to settings, and this package's errors to Rasa's."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from rasa.shared.exceptions import InvalidConfigException

from rasa_czsl.errors import CZSLError
from rasa_czsl.persistence.node_config import (
    get_user_options,
)
from rasa_czsl.settings import IntentSettings, Settings

EXTRACTOR, CLASSIFIER = "CZSLEntityExtractor", "ZeroShotIntentClassifier"


@contextmanager
def translate_errors(message_prefix: str = "") -> Iterator[None]:
    """Rasa prints its own exceptions as one message, and others as a stack trace."""
    try:
        yield
    except CZSLError as error:
        raise InvalidConfigException(f"{message_prefix}{error}") from error


def to_settings(config: Mapping[str, Any], config_file: str = "config.yml") -> Settings:
    with translate_errors(f"{config_file}, pipeline > {EXTRACTOR}: "):
        return Settings.from_options(get_user_options(config))


def to_intent_settings(
    config: Mapping[str, Any], config_file: str = "config.yml"
) -> IntentSettings:
    with translate_errors(f"{config_file}, pipeline > {CLASSIFIER}: "):
        return IntentSettings.from_options(get_user_options(config))
