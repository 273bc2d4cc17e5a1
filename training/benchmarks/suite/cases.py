"""Builds the suite's test cases as plain values. No model is loaded here."""

from __future__ import annotations

import random
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, TypeVar

from rasa_czsl.schema import Entity, Example, Intent, Span
from training.datasets.readers import compute_duplicate_key, read_records, to_example
from training.datasets.snips import DOMAINS as SNIPS_DOMAINS
from training.datasets.snips import VALIDATION_SIZE
from training.synthetic_data.corpus import build_held_out_bots, read_yaml, split_values

HALVES = ("selection", "report")  # for choosing among models; only for the docs
ENTITY_SETTINGS = ("names", "examples")
HEADLINE_SOURCES = ("star", "luis-skills", "topv2", "taskmaster", "atis", "snips")
CONTRAST = "contrast"
MESSAGES_PER_SOURCE = 300
EXAMPLE_VALUE_COUNT = 3
BITEXT_MESSAGE_COUNT = 2000

_OUT_OF_SCOPE = "oos"
_DIRECTORY = Path(__file__).parent
_ANNOTATION = re.compile(r"\[([^\]]+)\]\((\w+)\)")
_DOMAINS = {
    source: domains.split()
    for source, domains in {
        "star": """apartment_schedule apartment_search bank_balance bank_fraud_report
            doctor_followup doctor_schedule hotel_book hotel_search hotel_service_request
            meeting_schedule party_plan party_rsvp plane_book plane_search restaurant_book
            restaurant_search ride_book ride_change ride_status spaceship_access_codes
            spaceship_life_support trip_directions trivia weather""",
        "luis-skills": "calendar email",
        "topv2": "event messaging",
        "taskmaster": "tm1_auto_repair tm2_flights tm2_sports",
        "atis": "atis",
        "snips": " ".join(SNIPS_DOMAINS),
        "sgd": "Alarm_1 Banks_2 Flights_3 Hotels_4 Media_2 Movies_2 Restaurants_2 Services_4",
        "clinc150": """auto_and_commute banking credit_cards home kitchen_and_dining meta oos
            small_talk travel utility work""",
        "bitext": "customer_service",
        "hint3": "sofmattress",
    }.items()
}
# The (source, domain) pairs that pre-training must never use.
# `training.synthetic_data.corpus` itself excludes the held-out synthetic domains.
HELD_OUT_DOMAINS = frozenset(
    (source, domain) for source, domains in _DOMAINS.items() for domain in domains
)

Item = TypeVar("Item")
Record = dict[str, Any]


@dataclass(frozen=True)
class EntityCase:
    """One domain's messages in one half. The domain is a bot of its own."""

    source: str
    domain: str
    half: str
    entities: dict[str, tuple[Entity, ...]]  # the candidates, for each of `ENTITY_SETTINGS`
    examples: tuple[Example, ...]  # the scored messages


@dataclass(frozen=True)
class IntentMessage:
    text: str
    expected_intent: str | None = None  # None: out of scope, unless `forbidden_intent` is set
    forbidden_intent: str | None = None  # the intent that the message negates


@dataclass(frozen=True)
class IntentCase:
    """One bot's messages in one half."""

    source: str
    domain: str
    half: str
    intents: tuple[Intent, ...]
    training_examples: tuple[Example, ...]
    messages: tuple[IntentMessage, ...]  # the scored messages


def build_entity_cases(data_directory: Path) -> list[EntityCase]:
    cases: list[EntityCase] = []
    for source in (*HEADLINE_SOURCES, "sgd"):
        cases += sample_entity_cases(source, _read_entity_records(data_directory, source))
    return [*cases, *_build_synthetic_cases(), *build_entity_contrast_cases()]


def build_intent_cases(data_directory: Path) -> list[IntentCase]:
    clinc = read_records(data_directory / "clinc150" / "val.jsonl")
    bitext = read_records(data_directory / "bitext" / "all.jsonl.gz")
    hint = read_records(data_directory / "hint3" / "all.jsonl")
    return [
        *_split_intent_records("clinc150", clinc),
        *_split_intent_records("bitext", _shuffle(bitext, "bitext")[:BITEXT_MESSAGE_COUNT]),
        *_split_intent_records(
            "hint3",
            [record for record in hint if record["split"] == "test"],
            [record for record in hint if record["split"] == "train"],
        ),
        *build_intent_contrast_cases(),
    ]


def collect_normalized_texts(data_directory: Path) -> set[str]:
    """Every message of the suite, normalized to its duplicate key, for pre-training to exclude."""
    texts = [
        example.text for case in build_entity_cases(data_directory) for example in case.examples
    ]
    for case in build_intent_cases(data_directory):
        texts += [message.text for message in case.messages]
        texts += [example.text for example in case.training_examples]
    # The empty key would match every message without letters.
    return set(map(compute_duplicate_key, texts)) - {""}


def sample_entity_cases(source: str, records: Sequence[Record]) -> Iterator[EntityCase]:
    """Samples the scored messages; the remaining `records` supply the example values."""
    shuffled = _shuffle({record["text"]: record for record in records}.values(), source)
    scorable = [record for record in shuffled if record.get("scorable", True)]
    sample = scorable[:MESSAGES_PER_SOURCE]
    sampled_texts = {record["text"] for record in sample}
    for domain in sorted({record["domain"] for record in sample}):
        values = _collect_values(
            (to_example(record) for record in shuffled if record["domain"] == domain), sampled_texts
        )
        entities = [Entity(name, examples=values[name]) for name in sorted(values)]
        for half, half_records in _split_halves(sample):
            examples = [to_example(record) for record in half_records if record["domain"] == domain]
            if examples:
                yield _create_entity_case(source, domain, half, entities, examples)


def build_entity_contrast_cases() -> Iterator[EntityCase]:
    """Split by domain, so that error analysis on one half reveals nothing of the other."""
    for half, domains in _split_halves(_read_contrast_set("entity_contrast.yml")):
        for domain, entry in domains:
            entities = [
                Entity(name, description, tuple(split_values(values)))
                for name, (description, values) in entry["entities"].items()
            ]
            examples = map(parse_annotated_text, entry["messages"].splitlines())
            yield _create_entity_case(CONTRAST, domain, half, entities, examples)


def build_intent_contrast_cases() -> Iterator[IntentCase]:
    for half, bots in _split_halves(_read_contrast_set("intent_contrast.yml")):
        for domain, bot in bots:
            intents = tuple(Intent(*entry) for entry in bot["intents"].items())
            examples = tuple(
                Example(text, intent=intent)
                for intent, texts in bot.get("examples", {}).items()
                for text in split_values(texts)
            )
            messages = (
                *(IntentMessage(text, None, name) for name, text in _parse_labels(bot["negated"])),
                *map(IntentMessage, bot["near_misses"].splitlines()),
                *(IntentMessage(text, name) for name, text in _parse_labels(bot["requests"])),
            )
            yield IntentCase(CONTRAST, domain, half, intents, examples, messages)


def parse_annotated_text(annotated_text: str) -> Example:
    """Parses `[value](entity)` annotations."""
    text, *parts = _ANNOTATION.split(annotated_text)
    spans = []
    for value, entity, suffix in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
        spans.append(Span(len(text), len(text) + len(value), entity))
        text += value + suffix
    return Example(text, tuple(spans))


def _read_entity_records(data_directory: Path, source: str) -> list[Record]:
    """A record whose `scorable` is false only supplies entity names and example values."""
    directory = data_directory / source
    if source == "snips":
        return [
            record
            for domain in SNIPS_DOMAINS
            for record in read_records(directory / f"{domain}.jsonl")[:VALIDATION_SIZE]
        ]
    if source == "atis":
        records = read_records(directory / "train.jsonl.gz")
        return [record | {"scorable": record["split"] == "dev"} for record in records]
    if source == "sgd":  # most turns have no span, and would leave too few spans to score
        records = [r for r in read_records(directory / "dev.jsonl.gz") if r["entities"]]
    else:
        records = read_records(directory / "all.jsonl.gz")
    return [record for record in records if (source, record["domain"]) in HELD_OUT_DOMAINS]


def _collect_values(
    examples: Iterable[Example], excluded_texts: set[str]
) -> dict[str, tuple[str, ...]]:
    """Each entity's first distinct values, ignoring case, from outside `excluded_texts`."""
    values: dict[str, dict[str, str]] = {}
    for example in examples:
        for span in example.spans:
            entity_values = values.setdefault(span.entity, {})
            if example.text not in excluded_texts:
                value = example.text[span.start : span.end]
                entity_values.setdefault(value.casefold(), value)
    return {name: tuple(unique.values())[:EXAMPLE_VALUE_COUNT] for name, unique in values.items()}


def _build_synthetic_cases() -> Iterator[EntityCase]:
    bots = list(build_held_out_bots(repeat_count=1))  # one repeat, so the halves share no template
    messages = [(index, example) for index, bot in enumerate(bots) for example in bot[1]]
    sample = _shuffle(messages, "synthetic")[:MESSAGES_PER_SOURCE]
    for index, (described_entities, _) in enumerate(bots):
        entities = [replace(entity, description="") for entity in described_entities]
        for half, half_messages in _split_halves(sample):
            if examples := [example for bot_index, example in half_messages if bot_index == index]:
                yield _create_entity_case("synthetic", f"domain_{index}", half, entities, examples)


def _create_entity_case(
    source: str, domain: str, half: str, entities: Sequence[Entity], examples: Iterable[Example]
) -> EntityCase:
    settings = {
        "names": tuple(Entity(entity.name) for entity in entities),
        "examples": tuple(entities),
    }
    # A model gets the text alone: no intent and no requested slot.
    messages = tuple(Example(example.text, example.spans) for example in examples)
    return EntityCase(source, domain, half, settings, messages)


def _split_intent_records(
    source: str, records: Sequence[Record], training_records: Sequence[Record] = ()
) -> Iterator[IntentCase]:
    names = {record["intent"] for record in (*records, *training_records)} - {_OUT_OF_SCOPE}
    intents = tuple(map(Intent, sorted(names)))
    examples = tuple(map(to_example, training_records))
    stratified = sorted(_shuffle(records, source), key=lambda record: record["intent"])
    for half, half_records in _split_halves(stratified):
        messages = tuple(
            IntentMessage(record["text"], record["intent"] if record["intent"] in names else None)
            for record in half_records
        )
        yield IntentCase(source, source, half, intents, examples, messages)


def _read_contrast_set(file_name: str) -> list[tuple[str, Any]]:
    return list(read_yaml(_DIRECTORY / file_name).items())


def _parse_labels(lines: str) -> list[list[str]]:
    """Splits each `intent: text` line."""
    return [line.split(": ", 1) for line in lines.splitlines()]


def _shuffle(items: Iterable[Item], seed: str) -> list[Item]:
    shuffled = list(items)
    random.Random(seed).shuffle(shuffled)
    return shuffled


def _split_halves(items: Sequence[Item]) -> list[tuple[str, Sequence[Item]]]:
    return [(half, items[index :: len(HALVES)]) for index, half in enumerate(HALVES)]
