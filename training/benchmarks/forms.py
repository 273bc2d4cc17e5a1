"""Answers to a requested slot, on the SGD services that are absent from pre-training."""

from __future__ import annotations

import argparse
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from rasa_czsl.cli.pretrained_model import export_entity_model
from rasa_czsl.extractor import Extractor
from rasa_czsl.metrics import SpanMetrics
from rasa_czsl.schema import DialogueContext, Entity, Example, SlotLabel, Span
from training.datasets.readers import read_json, read_records, to_example
from training.harness.arguments import add_data_argument, add_split_argument
from training.harness.tables import format_markdown_table


def load_unseen_services(
    data_directory: Path, split: str
) -> Iterator[tuple[dict[str, Any], list[Entity], list[Example]]]:
    """Each service's schema, described span slots and user turns."""
    records = read_records(data_directory / "sgd" / f"{split}.jsonl.gz")
    for name, service in read_json(data_directory / "sgd" / "schema.json")["domains"].items():
        turns = [to_example(record) for record in records if record["domain"] == name]
        if turns and "train" not in service["splits"]:
            slots = sorted({span.entity for turn in turns for span in turn.spans})
            yield service, [Entity(slot, service["entities"][slot]) for slot in slots], turns


def run_forms_benchmark(data_directory: Path, split: str, model_directory: Path) -> str:
    answers = []
    for _, entities, turns in load_unseen_services(data_directory, split):
        extractor = Extractor(model_directory, entities)
        # A form asks for one slot at a time.
        subset = (
            t for t in turns if len(t.requested) == 1 and t.requested[0] in extractor.thresholds
        )
        answers += [(extractor, turn) for turn in subset]
    bare_values = [
        (extractor, value) for extractor, turn in answers for value in _extract_bare_values(turn)
    ]

    table = [
        [
            "F1",
            f"{len(answers):,} answers",
            "Requested value",
            "Other values",
            f"{len(bare_values):,} bare values",
        ]
    ]
    for title, with_requested_slot in {
        "Without the requested slot": False,
        "With it": True,
    }.items():
        answer_metrics, bare_value_metrics = (
            SpanMetrics.from_spans(
                _predict_span_pair(*answer, with_requested_slot=with_requested_slot)
                for answer in subset
            )
            for subset in (answers, bare_values)
        )
        names = set(answer_metrics.gold + answer_metrics.predicted)
        requested_names = {name for name in names if name.endswith("?")}
        scores = (
            answer_metrics.compute_f1(),
            answer_metrics.compute_f1(requested_names),
            answer_metrics.compute_f1(names - requested_names),
            bare_value_metrics.compute_f1(),
        )
        table.append([title, *(f"{f1:.1f}" for f1 in scores)])
    return format_markdown_table(table)


def _extract_bare_values(turn: Example) -> Iterator[Example]:
    for span in turn.spans:
        if span.entity in turn.requested:
            value = turn.text[span.start : span.end]
            yield replace(turn, text=value, spans=(Span(0, len(value), span.entity),))


def _predict_span_pair(
    extractor: Extractor, turn: Example, *, with_requested_slot: bool
) -> tuple[list[Span], list[Span]]:
    """The gold and the predicted spans. A requested entity's name gets the suffix "?"."""

    def mark_requested(spans: Sequence[Span]) -> list[Span]:
        return [replace(s, entity=s.entity + "?" * (s.entity in turn.requested)) for s in spans]

    context = DialogueContext(
        requested=tuple(map(SlotLabel, turn.requested)) if with_requested_slot else ()
    )
    return mark_requested(turn.spans), mark_requested(extractor.extract(turn.text, context))


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_data_argument(parser)
    add_split_argument(parser)


def run_command(args: argparse.Namespace) -> None:
    print(run_forms_benchmark(args.data, args.split, export_entity_model()))
