"""Selects the NLU examples that self-training may pseudo-label."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence

from rasa_czsl.schema import Entity, Example
from rasa_czsl.settings import Settings
from rasa_czsl.text.words import WINDOW_SIZE, split_words

MIN_EXAMPLES_PER_INTENT = 30


def select_unannotated_examples(
    examples: Sequence[Example], entities: Iterable[Entity], settings: Settings
) -> list[Example]:
    """The examples of intents that have no annotation, and that some entity's `intents` lists.

    Entities without `intents` are ignored, as adding one would otherwise trigger a retraining.
    """
    if not settings.self_trains:
        return []
    scoped_entities = [entity for entity in entities if entity.intents]
    by_intent = defaultdict(list)
    for example in examples:
        by_intent[example.intent].append(example)
    return [
        example
        for intent, intent_examples in by_intent.items()
        if intent
        and len(intent_examples) >= MIN_EXAMPLES_PER_INTENT
        and not any(example.spans for example in intent_examples)
        if any(entity.applies_to(intent) for entity in scoped_entities)
        for example in intent_examples
        if len(split_words(example.text)) <= WINDOW_SIZE
    ]


def select_entities_in_scope(
    messages: Iterable[Example], entities: Iterable[Entity]
) -> list[Entity]:
    intents = {message.intent for message in messages}
    return [entity for entity in entities if any(map(entity.applies_to, intents))]
