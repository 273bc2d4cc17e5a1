"""Scores the held-out synthetic domains, before and after fine-tuning on an unrelated bot."""

from __future__ import annotations

import argparse
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from rasa_czsl.extractor import Extractor
from rasa_czsl.learning.datasets.tasks import collect_annotated_values
from rasa_czsl.learning.fit import fit
from rasa_czsl.metrics import SpanMetrics
from rasa_czsl.schema import Entity, Example, Span
from rasa_czsl.settings import Settings
from training.datasets.readers import read_records, to_example
from training.datasets.snips import DOMAINS, Fold
from training.harness.arguments import add_data_argument, add_options_argument, add_weights_argument
from training.harness.metrics import (
    compute_calibration_error,
    compute_confidence_bins,
    predict_span_pairs,
)
from training.harness.tables import format_markdown_table
from training.synthetic_data.corpus import build_held_out_bots


def run_held_out_benchmark(
    data_directory: Path, settings: Settings, weights_path: Path | None
) -> str:
    atis = [
        to_example(record) for record in read_records(data_directory / "atis" / "train.jsonl.gz")
    ]
    snips = Fold(data_directory, DOMAINS[0])
    bots: dict[str, list[Example]] = {
        "Nothing (pretrained weights)": [],
        "200 examples of ATIS": atis[:200],
        "200 examples of each SNIPS domain": [
            e for name in DOMAINS for e in snips.read_examples(name)[:200]
        ],
    }
    table = [["Trained on", "Names only", "Descriptions", "With three values", "ECE"]]
    for title, examples in bots.items():
        with TemporaryDirectory() as model_directory:
            entities = map(Entity, collect_annotated_values(examples))
            fit(examples, entities, settings, Path(model_directory), resume=weights_path)
            table.append([title, *_score_model(Path(model_directory), settings.threshold)])
    return format_markdown_table(table)


def _score_model(model_directory: Path, threshold: float) -> list[str]:
    columns: list[list[tuple[Sequence[Span], Sequence[Span]]]] = [[], [], []]
    for entities, examples in build_held_out_bots():
        names_only = [Entity(entity.name) for entity in entities]
        described = [replace(entity, examples=()) for entity in entities]
        for column, candidates in zip(columns, (names_only, described, entities), strict=True):
            column += predict_span_pairs(
                Extractor(model_directory, candidates, threshold), examples
            )
    column_metrics = list(map(SpanMetrics.from_spans, columns))
    error = compute_calibration_error(compute_confidence_bins(column_metrics[-1]))
    return [*(f"{metrics.compute_f1():.1f}" for metrics in column_metrics), f"{error:.3f}"]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_data_argument(parser)
    add_options_argument(parser)
    add_weights_argument(parser)


def run_command(args: argparse.Namespace) -> None:
    print(run_held_out_benchmark(args.data, Settings.from_options(args.options), args.weights))
