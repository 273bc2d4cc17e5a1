"""How often CLINC150 validation messages get secondary intents, alone and joined in pairs."""

from __future__ import annotations

import argparse
import random
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

from rasa_czsl.schema import Example
from rasa_czsl.settings import IntentSettings
from training.benchmarks.intents import ClincDataset, IntentEvaluator
from training.harness.arguments import add_data_argument
from training.harness.tables import format_markdown_table

_PAIR_COUNT, _EXAMPLE_COUNT = 300, 10
_SEPARATORS = (" and ", ". ", ", and also ")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_data_argument(parser)


def run_command(args: argparse.Namespace) -> None:
    clinc, rng = ClincDataset(args.data, "dev"), random.Random(0)
    singles = [example for example in clinc.evaluation_examples if example.intent in clinc.domains]
    samples = (rng.sample(singles, 2) for _ in range(_PAIR_COUNT))
    pairs = [(first, second) for first, second in samples if first.intent != second.intent]
    joined = [
        Example(first.text + rng.choice(_SEPARATORS) + second.text) for first, second in pairs
    ]
    table = [["Examples per intent", "Single requests with a secondary intent", "Pairs found"]]
    with TemporaryDirectory() as model_directory:
        evaluator = IntentEvaluator(Path(model_directory), IntentSettings())
        for count in (0, _EXAMPLE_COUNT):
            examples = clinc.sample_examples(count)
            predictions = evaluator.fit_and_predict(examples, clinc.intents, [*singles, *joined])
            false_rate = mean(bool(p.secondary_intents) for p in predictions[: len(singles)])
            recall = mean(
                [p.intents[0].name, *(intent.name for intent in p.secondary_intents)]
                == [example.intent for example in pair]
                for p, pair in zip(predictions[len(singles) :], pairs, strict=True)
            )
            table.append([str(count), f"{100 * false_rate:.1f}%", f"{100 * recall:.1f}%"])
    print(format_markdown_table(table))
