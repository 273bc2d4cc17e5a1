"""Builds training tasks from a bot's NLU data. A missing annotation is not a negative label."""

from __future__ import annotations

import logging
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from rasa_czsl.data.lexicon import Lexicon
from rasa_czsl.learning.config import TRAINING_CONFIG
from rasa_czsl.learning.datasets.tasks import EntityVariants, Task, collect_annotated_values
from rasa_czsl.schema import Entity, Example, Span
from rasa_czsl.text.words import WINDOW_SIZE, Word, find_overlapping_words, split_words

logger = logging.getLogger(__name__)

_CONFIG = TRAINING_CONFIG.tasks


def add_annotated_values(lexicon: Lexicon, examples: Sequence[Example]) -> Lexicon:
    by_entity = collect_annotated_values(examples)
    return replace(lexicon, annotated={name: sorted(set(by_entity[name])) for name in by_entity})


def build_bot_tasks(examples: Sequence[Example], entities: Iterable[Entity]) -> list[Task]:
    """One task for each intent that has an annotation, over the entities that have one.

    Other intents and entities are excluded from training, because their labels are unknown.
    """
    chunks = [chunk for example in examples for chunk in _split_example(example)]
    values = collect_annotated_values(chunks)
    annotated_entities = [entity for entity in entities if entity.name in values]
    by_intent = defaultdict(list)
    for chunk in chunks:
        by_intent[chunk.intent].append(chunk)

    tasks = []
    for intent in sorted(by_intent, key=str):
        intent_values = collect_annotated_values(by_intent[intent])
        if not intent_values:
            continue
        variants = {}
        for entity in sorted(annotated_entities, key=lambda entity: entity.name):
            if entity.name in intent_values and not entity.applies_to(intent):
                logger.warning(
                    f"'{entity.name}' is annotated in the intent '{intent}' but will not be "
                    f"extracted there. Add '{intent}' to the entity's `intents` in the domain."
                )
            if entity.name in intent_values or entity.applies_to(intent):
                known_values = intent_values.get(entity.name, values[entity.name])
                variants[entity.name] = EntityVariants(
                    (entity.name,), (entity.description,), known_values
                )
        intent_examples = by_intent[intent]
        weight = len(intent_examples) ** _CONFIG.size_exponent
        list_entities = _find_list_entities(intent_examples)
        tasks.append(Task(variants, intent_examples, weight, list_entities=list_entities))
    return tasks


def _find_list_entities(examples: Sequence[Example]) -> list[str]:
    """The entities whose values are adjacent too often for it to be an annotation error."""
    values = Counter(span.entity for example in examples for span in example.spans)
    adjacent_counts = Counter(
        previous_span.entity
        for example in examples
        for previous_span, next_span in pairwise(example.spans)
        if previous_span.entity == next_span.entity
        and example.text[previous_span.end : next_span.start].isspace()
    )
    return sorted(
        name
        for name, count in adjacent_counts.items()
        if count / values[name] >= _CONFIG.min_adjacent_fraction
    )


def _split_example(example: Example) -> Iterator[Example]:
    """Split `example` into chunks of at most `WINDOW_SIZE` words, never inside an annotation."""
    words = split_words(example.text)
    spans = list(_align_annotations(example, words))
    first = 0
    while first < len(words):
        stop = min(first + WINDOW_SIZE, len(words))
        stop = next(
            (
                word_range.start
                for word_range, _ in spans
                if word_range.start < stop < word_range.stop
            ),
            stop,
        )
        offset = words[first].start
        chunk_spans = tuple(
            Span(words[word_range[0]].start - offset, words[word_range[-1]].end - offset, entity)
            for word_range, entity in spans
            if first <= word_range.start < stop
        )
        yield replace(example, text=example.text[offset : words[stop - 1].end], spans=chunk_spans)
        first = stop


def _align_annotations(example: Example, words: list[Word]) -> Iterator[tuple[range, str]]:
    previous_stop = 0
    for span in sorted(example.spans):
        word_range = find_overlapping_words(words, span.start, span.end)
        value = example.text[span.start : span.end]
        location = f"The annotation [{value}]({span.entity}) in '{example.text[:200]}'"
        if not word_range or word_range.start < previous_stop or len(word_range) > WINDOW_SIZE:
            logger.warning(
                f"{location} is skipped: it must cover 1 to {WINDOW_SIZE} words, "
                "and not overlap another annotation."
            )
            continue
        if words[word_range[0]].start < span.start or words[word_range[-1]].end > span.end:
            logger.warning(f"{location} cuts a word, so it is extended to the word boundaries.")
        previous_stop = word_range.stop
        yield word_range, span.entity
