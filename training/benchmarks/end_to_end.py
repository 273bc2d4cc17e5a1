"""SNIPS through `rasa train nlu` and HTTP, where predicted intents choose the entities."""

from __future__ import annotations

import argparse
import subprocess
from functools import partial
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

from training.benchmarks.speed.measure import (
    ENVIRONMENT,
    TRAIN_COMMAND,
    measure_latencies,
    score_parses,
)
from training.datasets.snips import DOMAINS, Fold
from training.harness.arguments import add_data_argument
from training.harness.jobs import run_in_parallel
from training.harness.rasa_project import build_czsl_pipeline, write_project
from training.harness.rasa_server import RASA, serve
from training.harness.tables import format_markdown_table

_EXAMPLES_PER_DOMAIN = 200
_METRIC_TITLES = ("Slot F1", "Intent accuracy")


def run_end_to_end_benchmark(data_directory: Path) -> str:
    domain_scores = dict(run_in_parallel(partial(_score_fold, data_directory), DOMAINS))
    rows = zip(_METRIC_TITLES, *(domain_scores[domain] for domain in DOMAINS), strict=True)
    table = [
        [title, *(f"{value:.1f}" for value in (mean(values), *values))] for title, *values in rows
    ]
    return format_markdown_table([["", "Mean", *DOMAINS], *table])


def _score_fold(data_directory: Path, target: str) -> tuple[float, ...]:
    fold = Fold(data_directory, target)
    environment = ENVIRONMENT | {"OMP_NUM_THREADS": "1"}
    examples = [
        *fold.get_training_examples(max_source_examples=_EXAMPLES_PER_DOMAIN),
        *fold.get_unannotated_examples("test", _EXAMPLES_PER_DOMAIN),
    ]
    test_examples = fold.get_evaluation_examples("test")
    with TemporaryDirectory() as temporary_directory:
        project_directory = Path(temporary_directory)
        write_project(
            project_directory, examples, fold.get_entities("examples"), build_czsl_pipeline()
        )
        subprocess.run(TRAIN_COMMAND, cwd=project_directory, env=environment, check=True)
        with serve(RASA, project_directory, environment) as server:
            parses, _ = measure_latencies(
                server, ({"text": example.text} for example in test_examples)
            )
    return tuple(score_parses(test_examples, parses).values())


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_data_argument(parser)


def run_command(args: argparse.Namespace) -> None:
    print(run_end_to_end_benchmark(args.data))
