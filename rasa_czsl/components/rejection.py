"""The result for a message that exceeds `max_words`. Raising would fail the whole request."""

from __future__ import annotations

import logging

from rasa.shared.nlu.training_data.message import Message

from rasa_czsl.errors import CZSLError

logger = logging.getLogger(__name__)

_REJECTED_KEY = "rasa_czsl_rejected"  # not an output property


def reject_message(message: Message, error: CZSLError) -> None:
    """The bot's fallback rule then answers, with or without FallbackClassifier."""
    logger.error(error)
    message.set(_REJECTED_KEY, True)
    message.set("intent", {"name": "nlu_fallback", "confidence": 0.0}, add_to_output=True)
    message.set("intent_ranking", [], add_to_output=True)
    message.data.pop("category", None)


def is_rejected(message: Message) -> bool:
    return bool(message.get(_REJECTED_KEY))
