"""Finds entities that will be confused, and example values that another entity gets."""

from __future__ import annotations

import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import combinations
from pathlib import Path

from tqdm import tqdm

from rasa_czsl.cli.check.bot import Bot
from rasa_czsl.cli.check.entity_keys import infer_type
from rasa_czsl.cli.check.findings import Finding, Kind, quote_texts
from rasa_czsl.cli.check.thresholds import ENTITY_THRESHOLDS
from rasa_czsl.data.lexicon import Lexicon
from rasa_czsl.extractor import Extractor
from rasa_czsl.inference.intents.embedder import SentenceEmbedder
from rasa_czsl.schema import DialogueContext, Entity, SlotLabel
from rasa_czsl.text.words import fold_text

_FOLD_COUNT = 2


def check_entities(
    bot: Bot, model_directory: Path, embedder: SentenceEmbedder
) -> Iterator[Finding]:
    """Reports each pair of entities once."""
    pairs = [
        (first, second)
        for first, second in combinations(bot.entities.values(), 2)
        if _share_scope(first, second)
        and not {first.name, second.name} <= bot.lexicon.annotated.keys()  # training separates them
    ]
    if not pairs:
        return
    competitors = defaultdict(set)
    for first, second in pairs:
        competitors[first.name].add(second.name)
        competitors[second.name].add(first.name)
    reported_pairs = set()
    for finding in (
        *_check_descriptions(bot, pairs, embedder),
        *_check_confused_values(bot, competitors, model_directory),
        *_check_example_values(bot, competitors, model_directory),
    ):
        if (pair := frozenset(finding.names)) not in reported_pairs:
            reported_pairs.add(pair)
            yield finding


def _check_descriptions(
    bot: Bot, pairs: list[tuple[Entity, Entity]], embedder: SentenceEmbedder
) -> Iterator[Finding]:
    labels = {name: embedder.embed_text(e.label_text) for name, e in bot.entities.items()}
    descriptions = {
        name: embedder.embed_text(entity.description) if entity.description else labels[name]
        for name, entity in bot.entities.items()
    }
    for first, second in pairs:
        types = {entity.type or infer_type(entity, bot) for entity in (first, second)}
        if len(types - {None}) > 1:
            continue
        if (
            descriptions[first.name] @ descriptions[second.name]
            >= ENTITY_THRESHOLDS.min_description_similarity
        ) or (
            not (first.type and second.type)  # entities of one type are similar by design
            and labels[first.name] @ labels[second.name] >= ENTITY_THRESHOLDS.min_label_similarity
        ):
            evidence = (
                f"the model reads them as {quote_texts([first.label_text])} and "
                f"{quote_texts([second.label_text])}"
            )
            yield _report_similar_entities(bot, first, second, evidence)


def _check_confused_values(
    bot: Bot, competitors: dict[str, set[str]], model_directory: Path
) -> Iterator[Finding]:
    """Finds spans in the NLU examples that two entities share, by annotation or by confidence."""
    if not bot.examples:
        return
    # Known values always match their own entity, so some are held out to stand for new ones.
    annotated = {name: values[::_FOLD_COUNT] for name, values in bot.lexicon.annotated.items()}
    lexicon = replace(bot.lexicon, annotated=annotated)
    extractor = _create_extractor(lexicon, bot.entities.values(), model_directory)
    examples = list(bot.examples)
    sample = examples[:: -(-len(examples) // ENTITY_THRESHOLDS.sample_size)]
    evidence: dict[tuple[str, str], dict[str, str]] = defaultdict(dict)  # by pair, then by value
    for example in tqdm(sample, "Entities", unit="example", delay=1, leave=False):
        min_confidence = ENTITY_THRESHOLDS.min_confused_confidence
        _, candidates = extractor.extract_with_candidates(
            example.text,
            DialogueContext((example.intent,) if example.intent else ()),
            min_confidence,
        )
        names_by_range = defaultdict(set)
        for span in [*example.spans, *candidates]:
            if span.confidence >= min_confidence:
                names_by_range[span.start, span.end].add(span.entity)
        for (start, end), names in names_by_range.items():
            for first, second in combinations(sorted(names), 2):
                if second in competitors[first]:
                    value = example.text[start:end]
                    evidence[first, second].setdefault(
                        fold_text(value), f"{example.text[:start]}[{value}]{example.text[end:]}"
                    )
    for (first, second), texts in evidence.items():
        if len(texts) >= ENTITY_THRESHOLDS.min_confused_count:
            yield _report_similar_entities(
                bot,
                bot.entities[first],
                bot.entities[second],
                f"both fit the marked values in {quote_texts(texts.values())}",
            )


def _check_example_values(
    bot: Bot, competitors: dict[str, set[str]], model_directory: Path
) -> Iterator[Finding]:
    """A listed value matches its own entity, so each is classified while it is held out."""
    taken_values = defaultdict(list)  # by (entity, the entity that gets them)
    for fold in range(_FOLD_COUNT):
        held_out = {
            name: entity.examples[fold::_FOLD_COUNT][: ENTITY_THRESHOLDS.sample_size]
            for name, entity in bot.entities.items()
            if competitors[name]
        }
        if not any(held_out.values()):
            continue
        entities = (
            replace(e, examples=tuple(v for v in e.examples if v not in held_out.get(e.name, ())))
            for e in bot.entities.values()
        )
        extractor = _create_extractor(bot.lexicon, entities, model_directory)
        for name, values in held_out.items():
            for value in values:
                if other := _find_other_entity(bot, extractor, value, name, competitors[name]):
                    taken_values[name, other].append(value)
    for (name, other), confused_values in taken_values.items():
        yield Finding(
            bot.locate_example_value(name, confused_values[0]),
            Kind.EXAMPLE_VALUE,
            (name, other),
            f"The model gives example values of '{name}', or values like them, to '{other}': "
            f"{quote_texts(confused_values)}.",
            f"Replace them with values that only '{name}' has, or describe what differs."
            + _suggest_intents(bot.entities[name], bot.entities[other]),
        )


def _find_other_entity(
    bot: Bot, extractor: Extractor, value: str, name: str, competitors: set[str]
) -> str | None:
    """The competitor that also lists `value`, or that gets it as an answer in a form."""
    entity_type = bot.entities[name].type
    others = sorted(  # entities of one type share their values by design
        other for other in competitors if not entity_type or bot.entities[other].type != entity_type
    )
    for other in others:
        if fold_text(value) in map(fold_text, bot.entities[other].examples):
            return other
    context = DialogueContext(
        requested=tuple(map(SlotLabel, [name, *others])),
        excluded=frozenset(bot.entities.keys() - {name, *others}),
    )
    return next(
        (
            span.entity
            for span in extractor.extract(value, context)
            if span.entity != name
            and (span.start, span.end) == (0, len(value))
            and span.confidence >= ENTITY_THRESHOLDS.min_example_value_confidence
        ),
        None,
    )


def _report_similar_entities(bot: Bot, first: Entity, second: Entity, evidence: str) -> Finding:
    if first.name in bot.lexicon.annotated:  # the other one is the easier to change
        first, second = second, first
    return Finding(
        bot.locate_entity(first.name),
        Kind.SIMILAR_ENTITIES,
        (first.name, second.name),
        f"The entities '{first.name}' and '{second.name}' will be confused: {evidence}.",
        "Describe what differs, or merge them into one entity, with `roles` if needed."
        + _suggest_intents(first, second),
    )


def _suggest_intents(*entities: Entity) -> str:
    names = " and ".join(f"'{entity.name}'" for entity in entities if not entity.intents)
    return f" If they belong to different intents, set `intents` on {names}." if names else ""


def _share_scope(first: Entity, second: Entity) -> bool:
    return any(map(second.applies_to, first.intents or [None]))


def _create_extractor(
    lexicon: Lexicon, entities: Iterable[Entity], model_directory: Path
) -> Extractor:
    """The pretrained model has no lexicon, so the entities carry the NLU data's values."""
    entities = (replace(lexicon.add_known_values(entity), roles=()) for entity in entities)
    return Extractor(model_directory, entities, max_words=sys.maxsize)
