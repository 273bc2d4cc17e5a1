"""Scores the pretrained weights on the validation suite."""

from __future__ import annotations

import argparse
import json
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from rasa_czsl import __version__
from rasa_czsl.extractor import Extractor
from rasa_czsl.inference.intents.classifier import IntentClassifier
from rasa_czsl.learning.fit import fit
from rasa_czsl.learning.stages.intents import fit_intents
from rasa_czsl.schema import Example, Intent
from rasa_czsl.settings import IntentSettings, Settings
from training.benchmarks.suite.cases import HALVES, build_entity_cases, build_intent_cases
from training.benchmarks.suite.scoring import BOTH_HALVES, score_entities, score_intents
from training.benchmarks.suite.tables import format_entity_tables, format_intent_tables
from training.harness.arguments import add_data_argument


def run_suite(data_directory: Path, half: str, output_path: Path | None) -> None:
    halves = HALVES if half == BOTH_HALVES else (half,)
    entity_cases = [case for case in build_entity_cases(data_directory) if case.half in halves]
    intent_cases = [case for case in build_intent_cases(data_directory) if case.half in halves]
    with TemporaryDirectory() as directory:
        fit([], [], Settings(), Path(directory))
        entity_results = score_entities(
            entity_cases, lambda entities: Extractor(Path(directory), entities).extract
        )
    print(format_entity_tables(entity_results), end="\n\n", flush=True)
    with TemporaryDirectory() as directory:
        intent_results = score_intents(intent_cases, partial(_load_classifier, Path(directory)))
    print(format_intent_tables(intent_results))
    if output_path:
        results = {"version": __version__, "entities": entity_results, "intents": intent_results}
        output_path.parent.mkdir(parents=True, exist_ok=True)
        output_path.write_text(json.dumps(results) + "\n", encoding="utf-8")


def _load_classifier(
    model_directory: Path, intents: Sequence[Intent], examples: Sequence[Example]
) -> Callable[[str], tuple[str, float]]:
    fit_intents(examples, intents, IntentSettings(), model_directory)
    classifier = IntentClassifier(model_directory, intents)
    return lambda text: classifier.classify(text).intents[0]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_data_argument(parser)
    parser.add_argument(
        "--half",
        choices=(*HALVES, BOTH_HALVES),
        default=HALVES[0],
        help="choose among models on 'selection' (the default); 'report' is only for the docs",
    )
    parser.add_argument("--out", type=Path, help="write the metrics to this JSON file")


def run_command(args: argparse.Namespace) -> None:
    run_suite(args.data, args.half, args.out)
