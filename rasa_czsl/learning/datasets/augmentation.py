"""Data augmentation of messages and of entity definitions."""

from __future__ import annotations

import random
import string
from collections.abc import Iterator

import regex

from rasa_czsl.learning.config import TRAINING_CONFIG
from rasa_czsl.learning.datasets.tasks import EntityVariants, Task
from rasa_czsl.schema import Entity, Example, Span, normalize_name

_CONFIG = TRAINING_CONFIG.augmentation
_Segments = list[tuple[str, str | None]]  # a message as (text, its entity if any)
_SENTENCE_PUNCTUATION = regex.compile(r"[.,!?;:\"]+(?=\s|$)|(?<=^|\s)\"")
_LONG_WORD = regex.compile(r"\p{L}{5,}")
_VAGUE_SUFFIXES = ["", "", "", "", "value", "info", "detail", "option", "field", "slot", "choice"]
_ANSWER_AFFIXES = [("", "")] * 6 + [
    ("", " please"),
    ("", "."),
    ("", ", thanks"),
    ("", " I think"),
    ("it's ", ""),
    ("um, ", ""),
    ("make it ", ""),
    ("let's say ", ""),
    ("maybe ", "?"),
]


def sample_entity_definitions(
    entity_variants: list[EntityVariants], rng: random.Random
) -> list[Entity]:
    """Definitions in one style, as a bot's entities tend to specify the same fields."""
    styles, weights = zip(*_CONFIG.definition_styles, strict=True)
    description_probability, values_probability = rng.choices(styles, weights)[0]
    return [
        _sample_definition(
            variants, rng, rng.random() < description_probability, rng.random() < values_probability
        )
        for variants in entity_variants
    ]


def _sample_definition(
    variants: EntityVariants, rng: random.Random, has_description: bool, has_values: bool
) -> Entity:
    name = (
        variants.names[0]
        if rng.random() < _CONFIG.primary_name_probability
        else rng.choice(variants.names)
    )
    if rng.random() < _CONFIG.vague_name_probability:  # real names are often underspecified
        name = f"{rng.choice(normalize_name(name).split())} {rng.choice(_VAGUE_SUFFIXES)}"
    description = (
        rng.choice(variants.descriptions) if has_description and variants.descriptions else ""
    )
    examples: list[str] = []
    lookup: list[str] = []
    if has_values and variants.values:
        examples = rng.choices(variants.values, k=rng.choice(_CONFIG.example_value_counts))
    if rng.random() < _CONFIG.lookup_probability and variants.values:
        lookup = rng.choices(
            variants.values, k=min(2 * len(variants.values), _CONFIG.max_lookup_size)
        )
    return Entity(name, description, tuple(dict.fromkeys(examples)), lookup=tuple(lookup))


def augment_example(example: Example, task: Task, rng: random.Random) -> Example:
    """The same message with other values, case, punctuation or spelling, or one value alone."""
    segments = list(_extend_lists(swap_values(example, task, rng), task, rng))
    intent = example.intent
    requested = example.requested if rng.random() < _CONFIG.keep_requested_probability else ()
    if example.spans and rng.random() < _CONFIG.short_answer_probability:
        value, entity = rng.choice([segment for segment in segments if segment[1]])
        prefix, suffix = rng.choice(_ANSWER_AFFIXES)
        segments, intent = [(prefix, None), (value, entity), (suffix, None)], None
        requested = (
            (entity,)
            if entity and rng.random() < _CONFIG.short_answer_requested_probability
            else ()
        )
    elif rng.random() < _CONFIG.random_requested_probability:
        # Users often provide slots other than the requested one.
        entity_names = [span.entity for span in example.spans] * _CONFIG.present_entity_weight
        entity_names.append(rng.choice(list(task.entities)))
        requested = (rng.choice(entity_names),)
    return join_segments(perturb_text(segments, rng), intent, requested)


def swap_values(example: Example, task: Task, rng: random.Random) -> _Segments:
    return [
        (rng.choice(task.entities[entity].values), entity)
        if entity and entity in task.entities and rng.random() < task.swap_rate
        else (text, entity)
        for text, entity in _split_segments(example)
    ]


def _extend_lists(
    segments: _Segments, task: Task, rng: random.Random
) -> Iterator[tuple[str, str | None]]:
    """Add adjacent values, so the model learns that "olives capers" is two and "red onion" one."""
    for text, entity in segments:
        yield text, entity
        while entity in task.list_entities and rng.random() < _CONFIG.list_extension_probability:
            yield from [(" ", None), (rng.choice(task.entities[entity].values), entity)]


def join_segments(
    segments: _Segments, intent: str | None, requested: tuple[str, ...] = ()
) -> Example:
    text, spans = "", []
    for segment, entity in segments:
        if entity:
            spans.append(Span(len(text), len(text) + len(segment), entity))
        text += segment
    return Example(text, tuple(spans), intent, requested)


def _split_segments(example: Example) -> _Segments:
    segments: _Segments = []
    offset = 0
    for span in example.spans:
        segments.append((example.text[offset : span.start], None))
        segments.append((example.text[span.start : span.end], span.entity))
        offset = span.end
    return [*segments, (example.text[offset:], None)]


def perturb_text(segments: _Segments, rng: random.Random) -> _Segments:
    style = rng.random()
    if style < _CONFIG.unpunctuated_threshold:  # as from a speech recognizer
        segments = [
            (text if entity else _SENTENCE_PUNCTUATION.sub("", text), entity)
            for text, entity in segments
        ]
    if style < _CONFIG.lowercase_threshold:
        segments = [(text.lower(), entity) for text, entity in segments]
    elif style < _CONFIG.uppercase_threshold:
        segments = [(text.upper(), entity) for text, entity in segments]
    elif style < _CONFIG.capitalized_values_threshold:
        segments = [
            (string.capwords(text, " ") if entity else text, entity) for text, entity in segments
        ]
    if rng.random() < _CONFIG.misspelling_probability:
        index = rng.randrange(len(segments))
        text, entity = segments[index]
        segments[index] = (
            _LONG_WORD.sub(lambda word: _misspell_word(word[0], rng), text, 1),
            entity,
        )
    return segments


def _misspell_word(word: str, rng: random.Random) -> str:
    index = rng.randrange(1, len(word) - 1)
    character, next_character = word[index], word[index + 1]
    replacement = rng.choice(
        [
            next_character,
            next_character + character,
            character + character + next_character,
            rng.choice("aeiou") + next_character,
        ]
    )
    return word[:index] + replacement + word[index + 2 :]
