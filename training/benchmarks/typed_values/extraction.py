"""Compares extraction with and without `type` on the validation suite."""

from __future__ import annotations

import time
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import psutil

from rasa_czsl.errors import CZSLError
from rasa_czsl.extractor import Extractor
from rasa_czsl.schema import Entity, Span
from rasa_czsl.settings import DEFAULT_MAX_WORDS
from rasa_czsl.values.spans import is_overlapping
from training.benchmarks.suite.cases import EntityCase
from training.benchmarks.typed_values.resolution import VALUE_SETTINGS
from training.synthetic_data.corpus import read_yaml

VARIANTS = ("untyped", "typed")
_WORST_CASE_UNITS = (
    "monday",
    "9999999 mondays ago",
    "from 14 to 22 February",
    "tomorrow at 6pm",
    "1 2 3 4 5 6 7 8 9",
    "two rooms for $50 or $60 on May 5",
)


def read_entity_types() -> dict[str, dict[str, str]]:
    """Each source's types, by entity name."""
    return {
        source: {name: kind for kind, names in types.items() for name in names.split()}
        for source, types in read_yaml(Path(__file__).with_name("entity_types.yml")).items()
    }


def compare_extraction(
    model_directory: Path, cases: Iterable[EntityCase], setting: str, types: dict[str, str]
) -> dict[str, Counter[str]]:
    """Each variant's span counts, for the entities in `types` and the others, and its CPU time."""
    counts: dict[str, Counter[str]] = {variant: Counter() for variant in VARIANTS}
    for case in cases:
        entities = case.entities[setting]
        if types.keys().isdisjoint(entity.name for entity in entities):
            continue
        for variant, variant_types in zip(VARIANTS, ({}, types), strict=True):
            extractor = _create_extractor(model_directory, entities, variant_types)
            extractor.extract("a first message, tomorrow at 6pm")
            start_time = _get_cpu_time()
            predictions = [extractor.extract(example.text) for example in case.examples]
            microseconds = round(1e6 * (_get_cpu_time() - start_time))
            counts[variant].update(cpu_microseconds=microseconds, messages=len(predictions))
            for example, spans in zip(case.examples, predictions, strict=True):
                counts[variant].update(count_overlaps(example.spans, spans, types))
    return counts


def count_overlaps(
    expected: Sequence[Span], predicted: Sequence[Span], types: dict[str, str]
) -> Counter[str]:
    """A prediction is correct if it overlaps an unmatched expected span of the same entity."""

    def get_prefix(span: Span) -> str:
        return "" if span.entity in types else "other_"

    counts = Counter(f"{get_prefix(span)}expected" for span in expected)
    unmatched = list(expected)
    for span in predicted:
        counts[f"{get_prefix(span)}predicted"] += 1
        for other in unmatched:
            if other.entity == span.entity and is_overlapping(span, other):
                unmatched.remove(other)
                counts[f"{get_prefix(span)}correct"] += 1
                break
    return counts


def measure_worst_cases(
    model_directory: Path, case: EntityCase, types: dict[str, str]
) -> dict[str, float]:
    """The CPU time of messages at the length limit, in ordinary messages of `case`."""
    extractor = _create_extractor(model_directory, case.entities["examples"], types)

    def measure_cpu_time(texts: Sequence[str]) -> float:
        start_time = _get_cpu_time()
        for text in texts:
            extractor.extract(text)
        return (_get_cpu_time() - start_time) / len(texts)

    ordinary_texts = [example.text for example in case.examples]
    measure_cpu_time(ordinary_texts)
    ordinary_seconds, ratios = measure_cpu_time(ordinary_texts), {}
    for unit in _WORST_CASE_UNITS:
        for repeat_count in range(DEFAULT_MAX_WORDS, 0, -1):
            text = " ".join([unit] * repeat_count)
            with suppress(CZSLError):  # over the length limit
                extractor.extract(text)
                break
        # This includes the restart of a worker that the previous call timed out.
        ratios[unit] = round(measure_cpu_time([text, text]) / ordinary_seconds, 1)
    return ratios


def _create_extractor(
    model_directory: Path, entities: Sequence[Entity], types: dict[str, str]
) -> Extractor:
    typed_entities = [replace(entity, type=types.get(entity.name, "")) for entity in entities]
    return Extractor(model_directory, typed_entities, value_settings=VALUE_SETTINGS)


def _get_cpu_time() -> float:
    """Of this process and of its Duckling workers, running or ended. Linux only."""
    process = psutil.Process()
    times = process.cpu_times()
    # The clock that clock_getcpuclockid returns, as psutil's times are in ticks of 10 ms.
    running_seconds = sum(time.clock_gettime(~child.pid << 3 | 2) for child in process.children())
    return float(
        time.process_time() + running_seconds + times.children_user + times.children_system
    )
