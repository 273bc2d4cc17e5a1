"""Pre-training tasks from public data sets. No benchmark is among them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import regex

from rasa_czsl.learning.datasets.tasks import (
    EntityVariants,
    Task,
    collect_annotated_values,
    normalize_task_weights,
)
from rasa_czsl.schema import normalize_name
from rasa_czsl.text.words import split_words
from training.datasets.readers import read_json, read_records, to_example
from training.synthetic_data.corpus import CORPUS_DIRECTORY, ValuePools, read_yaml

# name: (file name, fraction of pre-training batches)
SOURCES = {
    "sgd": ("train.jsonl.gz", 0.07),
    "massive": ("en-US.jsonl.gz", 0.10),
    "multidogo": ("all.jsonl.gz", 0.02),
    "multiwoz": ("all.jsonl.gz", 0.01),
    "fewnerd": ("all.jsonl.gz", 0.055),
    "crossner": ("all.jsonl.gz", 0.025),
}
LOCALES = ("de-DE", "es-ES", "fr-FR", "hi-IN", "tr-TR", "zh-TW")  # MASSIVE's, beside English
_NAME_TYPES: dict[str, tuple[str, ...]] = {
    "person": ("person_", "politician", "scientist", "writer"),
    "city": ("location_GPE",),
    "company": ("organization_company",),
    "landmark": ("building_", "location_mountain", "location_bodiesofwater", "location_island"),
    "title": ("art_", "product_ship", "album", "book", "poem", "song"),
}


@dataclass(frozen=True)
class PublicTasksConfig:
    translated_fraction: float = 0.3  # of multilingual pre-training batches
    max_example_words: int = 36  # longer sentences are expensive and unlike messages
    max_negative_ratio: float = 0.2  # examples without an entity per example with one
    size_exponent: float = 0.5  # of a task's example count, for its sampling weight


CONFIG = PublicTasksConfig()


def load_public_tasks(data_directory: Path, *, multilingual: bool = False) -> list[Task]:
    english_tasks = [
        task
        for source, (file_name, fraction) in SOURCES.items()
        for task in normalize_task_weights(
            list(_load_domain_tasks(data_directory, source, file_name).values()), fraction
        )
    ]
    return english_tasks + (
        normalize_task_weights(
            list(_load_translated_tasks(data_directory)), CONFIG.translated_fraction
        )
        if multilingual
        else []
    )


def _load_translated_tasks(data_directory: Path) -> Iterator[Task]:
    """MASSIVE's other locales, with example values in that language and in English."""
    english_tasks = _load_domain_tasks(data_directory, "massive", SOURCES["massive"][0])
    for locale in LOCALES:
        for domain, task in _load_domain_tasks(
            data_directory, "massive", f"{locale}.jsonl.gz"
        ).items():
            yield task
            entities = {
                name: english_tasks[domain].entities.get(name, variants)
                for name, variants in task.entities.items()
            }
            yield replace(task, entities=entities, swap_rate=0)


def collect_real_names(tasks: list[Task]) -> ValuePools:
    """Names from the public tasks, keyed by the synthetic corpus's pool names."""
    return {
        pool: sorted(
            {
                value
                for task in tasks
                for name, variants in task.entities.items()
                if name.startswith(types)
                for value in variants.values
                if regex.fullmatch(r"[\p{Latin}\d ]{3,50}", value)
            }
        )
        for pool, types in _NAME_TYPES.items()
    }


def collect_negative_messages(tasks: list[Task]) -> list[str]:
    """MASSIVE's messages without entities. Only MASSIVE's tasks have `intents`."""
    return [e.text for task in tasks if task.intents for e in task.examples if not e.spans]


def _load_domain_tasks(data_directory: Path, source: str, file_name: str) -> dict[str, Task]:
    """The tasks of `source`, keyed by domain."""
    schema = read_json(data_directory / source / "schema.json")["domains"]
    descriptions = read_yaml(CORPUS_DIRECTORY / "public_descriptions.yml").get(source)
    examples_by_domain = defaultdict(list)
    for record in read_records(data_directory / source / file_name):
        if source != "massive" or record["split"] == "train":
            examples_by_domain[record["domain"]].append(to_example(record))

    tasks = {}
    for domain, examples in examples_by_domain.items():
        values = collect_annotated_values(examples)
        if not values:
            continue
        entities = {
            name: _build_described_variants(descriptions[name], entity_values)
            if descriptions
            else _build_sgd_variants(schema[domain], name, entity_values)
            for name, entity_values in values.items()
        }
        short_examples = [
            example
            for example in examples
            if len(split_words(example.text)) <= CONFIG.max_example_words
        ]
        positives = [example for example in short_examples if example.spans]
        negatives = [example for example in short_examples if not example.spans]
        if source != "massive":  # MASSIVE's negatives are requests, not just "yes please"
            negatives = negatives[: int(CONFIG.max_negative_ratio * len(positives))]
        task = Task(entities, positives + negatives, weight=len(positives) ** CONFIG.size_exponent)
        if source == "massive":
            task = replace(task, intents={n: normalize_name(n) for n in schema[domain]["intents"]})
        tasks[domain] = task
    return tasks


def _build_described_variants(
    entry: dict[str, list[str]], values: tuple[str, ...]
) -> EntityVariants:
    return EntityVariants(tuple(entry["aliases"]), tuple(entry["descriptions"]), values)


def _build_sgd_variants(
    service: dict[str, Any], name: str, values: tuple[str, ...]
) -> EntityVariants:
    paraphrases = service["paraphrases"]["entities"][name]
    names = (name, *(paraphrase["name"] for paraphrase in paraphrases))
    descriptions = (
        service["entities"][name],
        *(paraphrase["description"] for paraphrase in paraphrases),
    )
    return EntityVariants(names, descriptions, values)
