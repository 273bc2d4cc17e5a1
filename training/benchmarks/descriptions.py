"""Compares styles of entity description, with the pretrained weights and no fine-tuning."""

from __future__ import annotations

import argparse
import random
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from statistics import mean
from typing import NamedTuple

from rasa_czsl.cli.pretrained_model import export_entity_model
from rasa_czsl.extractor import Extractor
from rasa_czsl.learning.datasets.tasks import collect_annotated_values
from rasa_czsl.metrics import SpanMetrics
from rasa_czsl.schema import Entity, Example
from training.benchmarks.forms import load_unseen_services
from training.datasets.snips import DOMAINS, VALIDATION_SIZE, Fold
from training.harness.arguments import add_data_argument
from training.harness.metrics import predict_span_pairs
from training.harness.tables import format_markdown_table

_EVALUATION_SIZE = 150  # messages per domain; example values come from the others


class EntitySource(NamedTuple):
    entity: Entity  # with its name and description
    opaque_name: str  # carries no meaning
    values: tuple[str, ...]  # most frequent first


_INSTRUCTION_PREFIX = (
    "This entity should be extracted whenever the user's message mentions the following: "
)
DESCRIPTION_STYLES: dict[str, Callable[[EntitySource], Entity]] = {
    "Name alone": lambda source: Entity(source.entity.name),
    "Name and description": lambda source: source.entity,
    "The description as an instruction": lambda source: replace(
        source.entity, description=_INSTRUCTION_PREFIX + source.entity.description
    ),
    "Description, with a name like `slot_3`": lambda source: replace(
        source.entity, name=source.opaque_name
    ),
    "Name and 3 examples, no description": lambda source: Entity(
        source.entity.name, "", source.values[:3]
    ),
    "Description and 1 example": lambda source: replace(source.entity, examples=source.values[:1]),
    "Description and 3 examples": lambda source: replace(source.entity, examples=source.values[:3]),
    "Description and 3 rare examples": lambda source: replace(
        source.entity, examples=source.values[-3:]
    ),
    "Description and 6 examples": lambda source: replace(source.entity, examples=source.values[:6]),
    "Description and 20 examples": lambda source: replace(
        source.entity, examples=source.values[:20]
    ),
    "Description, 3 examples and a lookup table": lambda source: replace(
        source.entity, examples=source.values[:3], lookup=source.values
    ),
}


def run_descriptions_benchmark(data_directory: Path, model_directory: Path) -> str:
    datasets = {
        "SNIPS": list(_load_snips_domains(data_directory)),
        "SGD": [service[1:] for service in load_unseen_services(data_directory, "dev")],
    }
    table = [["Each entity has", *datasets]]
    for title, build_entity in DESCRIPTION_STYLES.items():
        means = (
            mean(_compute_f1(model_directory, *domain, build_entity) for domain in domains)
            for domains in datasets.values()
        )
        table.append([title, *(f"{f1:.1f}" for f1 in means)])
    return format_markdown_table(table)


def _load_snips_domains(data_directory: Path) -> Iterator[tuple[list[Entity], list[Example]]]:
    for domain in DOMAINS:
        fold = Fold(data_directory, domain)
        yield fold.get_target_entities("descriptions"), fold.read_examples(domain)[:VALIDATION_SIZE]


def _compute_f1(
    model_directory: Path,
    entities: list[Entity],
    examples: list[Example],
    build_entity: Callable[[EntitySource], Entity],
) -> float:
    examples = random.Random(0).sample(examples, len(examples))
    values = collect_annotated_values(examples[_EVALUATION_SIZE:])
    styled_entities = {}
    for index, entity in enumerate(entities):
        ranked_values = tuple(
            value for value, _ in Counter(values.get(entity.name, ())).most_common()
        )
        styled_entities[entity.name] = build_entity(
            EntitySource(entity, f"slot_{index}", ranked_values)
        )
    evaluation_examples = [
        replace(
            example,
            spans=tuple(replace(s, entity=styled_entities[s.entity].name) for s in example.spans),
        )
        for example in examples[:_EVALUATION_SIZE]
    ]
    return SpanMetrics.from_spans(
        predict_span_pairs(
            Extractor(model_directory, styled_entities.values()), evaluation_examples
        )
    ).compute_f1()


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_data_argument(parser)


def run_command(args: argparse.Namespace) -> None:
    print(run_descriptions_benchmark(args.data, export_entity_model()))
