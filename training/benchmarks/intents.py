"""The intent classifier on CLINC150 and SNIPS."""

from __future__ import annotations

import argparse
import random
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from statistics import harmonic_mean, mean, stdev
from tempfile import TemporaryDirectory

from rasa_czsl.data.message_logs import MAX_MESSAGES
from rasa_czsl.inference.intents.classifier import IntentClassifier, IntentPrediction, LabelScore
from rasa_czsl.inference.intents.embedder import SentenceEmbedder
from rasa_czsl.learning.stages.intents import fit_intents, fit_prototype_classifier
from rasa_czsl.schema import Example, Intent
from rasa_czsl.settings import HIERARCHIES, IntentSettings
from training.datasets.readers import compute_duplicate_key, read_records, to_example
from training.datasets.snips import DOMAINS, Fold
from training.harness.arguments import add_data_argument, add_options_argument, add_split_argument
from training.harness.diet import parse_with_diet
from training.harness.tables import format_markdown_table

TABLES = ("accuracy", "mixed", "hierarchy", "diet")
_OUT_OF_SCOPE = "oos"
_FALLBACK_THRESHOLD, _AMBIGUITY_THRESHOLD = (
    0.3,
    0.1,
)  # FallbackClassifier's, in Rasa's default pipeline
_UNSEEN_DOMAINS = {"test": ("banking", "travel"), "dev": ("credit_cards", "work")}
_SHOTS, _SEED_COUNT = 5, 3


class ClincDataset:
    def __init__(self, data_directory: Path, split: str) -> None:
        records = read_records(data_directory / "clinc150" / "train.jsonl.gz")
        self.domains = {r["intent"]: r["domain"] for r in records if r["intent"] != _OUT_OF_SCOPE}
        self.intents = [*map(Intent, self.domains)]
        self.training_examples = [*map(to_example, records)]
        file = data_directory / "clinc150" / f"{split.replace('dev', 'val')}.jsonl"
        self.evaluation_examples = [*map(to_example, read_records(file))]
        self.unseen_intents = {
            name for name, domain in self.domains.items() if domain in _UNSEEN_DOMAINS[split]
        }

    def sample_examples(self, count: int, seed: int = 0) -> list[Example]:
        rng = random.Random(seed)
        by_intent = (
            [e for e in self.training_examples if e.intent == name] for name in self.domains
        )
        return [example for examples in by_intent for example in rng.sample(examples, count)]


class IntentEvaluator:
    """Fits many classifiers on one export of the encoder."""

    def __init__(self, model_directory: Path, settings: IntentSettings) -> None:
        fit_intents([], [], settings, model_directory)
        self._settings = settings
        self._model_directory, self._embedder = model_directory, SentenceEmbedder(model_directory)

    def fit_and_predict(
        self,
        examples: Sequence[Example],
        intents: Sequence[Intent],
        evaluation_examples: Sequence[Example],
        *,
        hierarchy: str | None = IntentSettings.hierarchy,
        logs: Sequence[str] = (),
        penalize_seen: bool = True,
    ) -> list[IntentPrediction]:
        prototype_classifier = fit_prototype_classifier(
            self._embedder, examples, intents, replace(self._settings, hierarchy=hierarchy), logs
        )
        replace(
            prototype_classifier, example_counts=prototype_classifier.example_counts * penalize_seen
        ).save(self._model_directory)
        classifier = IntentClassifier(self._model_directory, intents)
        return [classifier.classify(example.text) for example in evaluation_examples]


def run_intents_benchmark(
    data_directory: Path, split: str, settings: IntentSettings, tables: Sequence[str]
) -> str:
    clinc = ClincDataset(data_directory, split)
    with TemporaryDirectory() as model_directory:
        evaluator = IntentEvaluator(Path(model_directory), settings)
        table_builders = {
            "accuracy": lambda: _build_accuracy_table(evaluator, clinc, data_directory, split),
            "mixed": lambda: _build_mixed_table(evaluator, clinc),
            "hierarchy": lambda: _build_hierarchy_table(evaluator, clinc),
            "diet": lambda: _build_diet_table(clinc),
        }
        return "\n\n".join(format_markdown_table(table_builders[name]()) for name in tables)


_HEADER = ["Setting", "Accuracy", "With fallback", "Out-of-scope recall"]


def _build_accuracy_table(
    evaluator: IntentEvaluator, clinc: ClincDataset, data_directory: Path, split: str
) -> list[list[str]]:
    evaluation_keys = {compute_duplicate_key(example.text) for example in clinc.evaluation_examples}
    unlabelled_texts = [
        example.text
        for example in clinc.training_examples
        if compute_duplicate_key(example.text) not in evaluation_keys
    ]
    logs = random.Random(0).sample(unlabelled_texts, MAX_MESSAGES)
    table = [_HEADER]
    for title, examples, setting_logs in (
        ("names only", [], []),
        (f"names and {len(logs):,} unlabelled messages", [], logs),
        (f"{_SHOTS} examples per intent", clinc.sample_examples(_SHOTS), []),
        ("100 examples per intent", clinc.sample_examples(100), []),
    ):
        predictions = evaluator.fit_and_predict(
            examples, clinc.intents, clinc.evaluation_examples, logs=setting_logs
        )
        table.append(
            [f"CLINC150, {title}", *_format_scores(clinc.evaluation_examples, predictions)]
        )
    evaluation_examples = [
        example
        for domain in DOMAINS
        for example in Fold(data_directory, domain).get_evaluation_examples(split)
    ]
    predictions = evaluator.fit_and_predict(
        [], Fold(data_directory, DOMAINS[0]).read_intents(), evaluation_examples
    )
    return [
        *table,
        ["SNIPS, names and descriptions", *_format_scores(evaluation_examples, predictions)],
    ]


def _build_diet_table(clinc: ClincDataset) -> list[list[str]]:
    parses = parse_with_diet(
        clinc.sample_examples(_SHOTS), [example.text for example in clinc.evaluation_examples]
    )
    predictions = [
        IntentPrediction([LabelScore(**label) for label in parse["intent_ranking"]], None)
        for parse in parses
    ]
    return [
        _HEADER,
        [
            f"DIET, {_SHOTS} examples per intent",
            *_format_scores(clinc.evaluation_examples, predictions),
        ],
    ]


def _format_scores(
    evaluation_examples: Sequence[Example], predictions: Sequence[IntentPrediction]
) -> list[str]:
    is_correct, is_accepted, is_rejected = [], [], []
    for example, ((first, second, *_), *_) in zip(evaluation_examples, predictions, strict=True):
        falls_back = first.confidence < max(
            _FALLBACK_THRESHOLD, second.confidence + _AMBIGUITY_THRESHOLD
        )
        if example.intent == _OUT_OF_SCOPE:
            is_rejected.append(falls_back)
        else:
            is_correct.append(first.name == example.intent)
            is_accepted.append(is_correct[-1] and not falls_back)
    return [
        f"{100 * mean(values):.1f}" if values else ""
        for values in (is_correct, is_accepted, is_rejected)
    ]


def _build_mixed_table(evaluator: IntentEvaluator, clinc: ClincDataset) -> list[list[str]]:
    evaluation_examples = [
        example for example in clinc.evaluation_examples if example.intent != _OUT_OF_SCOPE
    ]
    table = [["Examples of a seen intent", "Seen", "New", "Harmonic mean"]]
    for count, penalize_seen in ((_SHOTS, True), (100, True), (100, False)):
        examples = [
            example
            for example in clinc.sample_examples(count)
            if example.intent not in clinc.unseen_intents
        ]
        predictions = evaluator.fit_and_predict(
            examples, clinc.intents, evaluation_examples, penalize_seen=penalize_seen
        )
        is_correct: tuple[list[bool], list[bool]] = [], []
        for example, prediction in zip(evaluation_examples, predictions, strict=True):
            is_correct[example.intent in clinc.unseen_intents].append(
                prediction.intents[0].name == example.intent
            )
        accuracies = [100 * mean(values) for values in is_correct]
        title = f"{count}" if penalize_seen else f"{count}, without the seen-class penalty"
        table.append(
            [title, *(f"{value:.1f}" for value in (*accuracies, harmonic_mean(accuracies)))]
        )
    return table


def _build_hierarchy_table(evaluator: IntentEvaluator, clinc: ClincDataset) -> list[list[str]]:
    evaluation_examples = [
        example for example in clinc.evaluation_examples if example.intent != _OUT_OF_SCOPE
    ]
    intents = [Intent(name, category=domain) for name, domain in clinc.domains.items()]
    table = [["`hierarchy`", "Intent", "Category"]]
    for hierarchy in (None, *HIERARCHIES):
        by_intent, by_category = [], []
        for seed in range(_SEED_COUNT):
            predictions = evaluator.fit_and_predict(
                clinc.sample_examples(_SHOTS, seed),
                intents,
                evaluation_examples,
                hierarchy=hierarchy,
            )
            pairs = [
                (str(e.intent), prediction)
                for e, prediction in zip(evaluation_examples, predictions, strict=True)
            ]
            by_intent.append(
                100 * mean(prediction.intents[0].name == name for name, prediction in pairs)
            )
            by_category.append(
                100
                * mean(
                    bool(prediction.category and prediction.category.name == clinc.domains[n])
                    for n, prediction in pairs
                )
            )
        cells = (f"{mean(values):.2f} ± {stdev(values):.2f}" for values in (by_intent, by_category))
        table.append([f"`{hierarchy or 'null'}`", *cells])
    return table


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_data_argument(parser)
    add_options_argument(parser)
    add_split_argument(parser)
    parser.add_argument("--tables", nargs="+", choices=TABLES, default=TABLES)


def run_command(args: argparse.Namespace) -> None:
    settings = IntentSettings.from_options(args.options)
    print(run_intents_benchmark(args.data, args.split, settings, args.tables))
