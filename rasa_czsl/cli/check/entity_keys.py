"""Finds the entities that should have a `type` or `intents`."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from rasa_czsl.cli.check.bot import Bot
from rasa_czsl.cli.check.findings import Finding, Kind, format_list
from rasa_czsl.schema import ENTITY_TYPES, Entity, Example, get_base_intent, normalize_name

# The type that the last words of a name imply. `number` is absent: most are identifiers.
_TYPES_BY_SUFFIX = {
    "date": "date",
    "time": "time",
    "datetime": "time",
    "duration": "duration",
    "email": "email",
    "email address": "email",
    "phone": "phone-number",
    "phone number": "phone-number",
    "url": "url",
    "website": "url",
    "price": "amount-of-money",
    "budget": "amount-of-money",
    "count": "number",
    "quantity": "number",
}
_COUNT_PREFIXES = ("number of ", "num ")


def check_types(bot: Bot) -> Iterator[Finding]:
    for entity in bot.domain_schema.entities:
        is_checked = entity.name in bot.entities or (
            entity.name in bot.duckling_dimensions and entity.extract is not False
        )
        if is_checked and not entity.type and (entity_type := infer_type(entity, bot)):
            fix = f"Add `type: {entity_type}`."
            if entity.name in bot.lexicon.annotated:
                fix += " Move any annotated value that is not of that type to another entity."
            yield Finding(
                bot.locate_entity(entity.name),
                Kind.MISSING_TYPE,
                (entity.name,),
                f"The entity '{entity.name}' has no `type`, so CZSLEntityExtractor returns its "
                "values as text, not resolved, and finds fewer of them.",
                fix,
            )


def infer_type(entity: Entity, bot: Bot) -> str | None:
    name = normalize_name(entity.name)
    if entity.choices or entity.name in bot.lexicon.lookups:
        return None
    if name.replace(" ", "-") in ENTITY_TYPES:
        return name.replace(" ", "-")
    if entity.name in bot.lexicon.annotated:  # the bot's actions already parse its text
        return None
    if name.startswith(_COUNT_PREFIXES):
        return "number"
    types = (value for key, value in _TYPES_BY_SUFFIX.items() if f" {name}".endswith(f" {key}"))
    return next(types, None)


def check_scopes(bot: Bot, unannotated: Mapping[str, Mapping[Example, str]]) -> Iterator[Finding]:
    """`unannotated` has each entity's unannotated values, whose intents need the entity too."""
    for name, annotated_intents in bot.annotated_intents.items():
        if not (entity := bot.entities.get(name)):
            continue
        if omitted := [intent for intent in annotated_intents if not entity.applies_to(intent)]:
            yield Finding(
                bot.locate_entity(name),
                Kind.MISSING_INTENTS,
                (name,),
                f"The entity '{name}' is annotated in {format_list(omitted)}, but is extracted "
                "there only while a form requires it.",
                f"Set `intents: {format_list([*entity.intents, *omitted])}`.",
            )
        if entity.intents or not annotated_intents:
            continue
        intents = annotated_intents.union(
            get_base_intent(example.intent)
            for example in unannotated.get(name, ())
            if example.intent
        )
        competitors = [
            other.name
            for other in bot.entities.values()
            if other.name not in bot.lexicon.annotated
            and other.intents
            and not any(map(other.applies_to, intents))
        ]
        if competitors:
            yield Finding(
                bot.locate_entity(name),
                Kind.MISSING_INTENTS,
                (name,),
                f"The entity '{name}' has no `intents`, so it can take values from "
                f"{format_list(competitors)}, in intents where no example has it.",
                f"Add `intents: {format_list(intents)}`.",
            )
