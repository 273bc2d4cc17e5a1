"""Finds the domain's intents and entities that will not be predicted."""

from __future__ import annotations

from collections.abc import Iterator

from rasa_czsl.cli.check.bot import Bot
from rasa_czsl.cli.check.findings import Finding, Kind
from rasa_czsl.cli.stored_model import CLASSIFIER, EXTRACTOR

_ENTITY_FIX = (
    "If users type its values, add a `description` or `extract: true`. Otherwise add "
    "`extract: false`."
)


def check_names(bot: Bot) -> Iterator[Finding]:
    if bot.config.is_checked(CLASSIFIER):
        for intent in set(bot.intents) - set(bot.declared_intents):
            yield Finding(
                bot.locate_intent(intent.name),
                Kind.NOT_PREDICTED,
                (intent.name,),
                f"The intent '{intent.name}' is not predicted: it has no examples and no "
                "description, while other intents have examples.",
                "If users type it, add examples or a `description`. If only code or a button "
                "sends it, add `predict: false`.",
            )
    if bot.config.is_checked(EXTRACTOR):
        yield from _check_entity_names(bot)


def _check_entity_names(bot: Bot) -> Iterator[Finding]:
    def create_finding(name: str, message: str, fix: str) -> Finding:
        message = f"The entity '{name}' {message}"
        return Finding(bot.locate_entity(name), Kind.NOT_PREDICTED, (name,), message, fix)

    for name in bot.selection.unused - bot.duckling_dimensions:
        message = "is not extracted: it has no description, no NLU data and no slot."
        yield create_finding(name, message, _ENTITY_FIX)
    for name in bot.selection.secondary - bot.duckling_dimensions:
        message = (
            "is extracted only where no other entity is: it has no description and no NLU data, "
            "and code or a button payload seems to set its slot."
        )
        yield create_finding(name, message, _ENTITY_FIX)
