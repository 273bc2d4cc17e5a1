"""Roles on ATIS: learned from annotations, against DIET, and from descriptions alone."""

from __future__ import annotations

import argparse
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from rasa_czsl.extractor import Extractor
from rasa_czsl.learning.fit import fit
from rasa_czsl.metrics import SpanMetrics
from rasa_czsl.schema import Entity, Example, Span
from rasa_czsl.settings import Settings
from training.datasets.readers import read_records, to_example
from training.harness.arguments import add_data_argument, add_split_argument
from training.harness.diet import predict_diet_spans
from training.harness.tables import format_markdown_table

DESCRIPTIONS = {
    "fromloc": "where the trip starts",
    "toloc": "where the trip ends",
    "stoploc": "where the flight stops on the way",
    "depart": "when the flight leaves",
    "arrive": "when the flight arrives",
    "return": "when the traveller comes back",
}
COLUMNS: dict[str, Callable[[Span], bool]] = {
    "From and to cities": lambda s: s.entity == "city_name" and s.role in ("fromloc", "toloc"),
    "All from and to": lambda span: span.role in ("fromloc", "toloc"),
    "Depart and arrive": lambda span: span.role in ("depart", "arrive"),
    "All values, with their roles": lambda span: True,
}
_DIET_EXAMPLE_COUNT = 1000  # DIET is too slow to train on more


def load_flat_atis(data_directory: Path, split: str) -> list[Example]:
    records = read_records(
        data_directory / "atis" / ("test.jsonl" if split == "test" else "train.jsonl.gz")
    )
    return [to_example(record) for record in records if record.get("split", "test") == split]


def split_role(span: Span) -> Span:
    """`arrive_time.time` becomes the entity `time` in the role `arrive`."""
    role, _, entity = span.entity.rpartition(".")
    return replace(span, entity=entity, role=role.split("_")[0])


def split_roles(examples: Sequence[Example]) -> list[Example]:
    return [replace(example, spans=tuple(map(split_role, example.spans))) for example in examples]


def load_atis(data_directory: Path, split: str) -> list[Example]:
    return split_roles(load_flat_atis(data_directory, split))


def collect_entities(examples: Sequence[Example]) -> list[Entity]:
    """The entities in `examples`, with names only, and their described roles."""
    roles = defaultdict[str, set[str]](set)
    for span in (span for example in examples for span in example.spans):
        roles[span.entity] |= {span.role} - {""}
    return [
        Entity(name, roles=tuple((role, DESCRIPTIONS[role]) for role in sorted(role_names)))
        for name, role_names in roles.items()
    ]


def remove_roles(examples: Sequence[Example]) -> list[Example]:
    return [replace(e, spans=tuple(replace(s, role="") for s in e.spans)) for e in examples]


def run_roles_benchmark(data_directory: Path, split: str, systems: Collection[str]) -> str:
    training_examples, evaluation_examples = (
        load_atis(data_directory, "train"),
        load_atis(data_directory, split),
    )
    table = [["System", "Training examples", *COLUMNS]]
    for title, example_count, predicted_spans in _predict_with_systems(
        training_examples, [e.text for e in evaluation_examples], systems
    ):
        table.append(
            [
                title,
                f"{example_count:,}",
                *(f"{f1:.1f}" for f1 in compute_role_scores(evaluation_examples, predicted_spans)),
            ]
        )
    return format_markdown_table(table)


def compute_role_scores(
    examples: Sequence[Example], predicted_spans: Sequence[Sequence[Span]]
) -> Iterator[float]:
    return (
        compute_role_f1(examples, predicted_spans, include_span)
        for include_span in COLUMNS.values()
    )


def compute_role_f1(
    examples: Sequence[Example],
    predicted_spans: Sequence[Sequence[Span]],
    include_span: Callable[[Span], bool] = bool,
) -> float:
    """A span is correct if its boundaries, entity and role all match."""
    gold, predicted = (
        (
            [Span(s.start, s.end, f"{s.entity}.{s.role}") for s in spans if include_span(s)]
            for spans in span_lists
        )
        for span_lists in ([example.spans for example in examples], predicted_spans)
    )
    return SpanMetrics.from_spans(zip(gold, predicted, strict=True)).compute_f1()


def _predict_with_systems(
    training_examples: list[Example], texts: list[str], systems: Collection[str]
) -> Iterator[tuple[str, int, list[list[Span]]]]:
    if "diet" in systems:
        yield (
            "DIET",
            _DIET_EXAMPLE_COUNT,
            predict_diet_spans(training_examples[:_DIET_EXAMPLE_COUNT], texts),
        )
    runs = {
        "Roles annotated": (
            training_examples[:50],
            training_examples[:_DIET_EXAMPLE_COUNT],
            training_examples,
        ),
        "Roles only described": (remove_roles(training_examples),),
    }
    entities = collect_entities(training_examples)
    for title, training_sets in runs.items() if "ours" in systems else ():
        for examples in training_sets:
            extractor = train_extractor(examples, entities, Settings())
            yield title, len(examples), list(map(extractor.extract, texts))


def train_extractor(
    examples: Sequence[Example],
    entities: Sequence[Entity],
    settings: Settings,
    resume: Path | None = None,
) -> Extractor:
    with TemporaryDirectory() as model_directory:
        fit(examples, entities, settings, Path(model_directory), resume=resume)
        return Extractor(Path(model_directory), entities)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_data_argument(parser)
    add_split_argument(parser)
    parser.add_argument("--systems", nargs="+", choices=("ours", "diet"), default=("ours", "diet"))


def run_command(args: argparse.Namespace) -> None:
    print(run_roles_benchmark(args.data, args.split, args.systems))
