"""Other languages: xSID from English alone, and MASSIVE with a few examples in the language."""

from __future__ import annotations

import argparse
import json
import random
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory
from typing import NamedTuple

from rasa_czsl import pretrained
from rasa_czsl.extractor import Extractor
from rasa_czsl.inference.intents.classifier import IntentClassifier
from rasa_czsl.learning.fit import fit
from rasa_czsl.learning.stages.intents import fit_intents, pseudo_label_intents
from rasa_czsl.metrics import SpanMetrics
from rasa_czsl.schema import DialogueContext, Entity, Example, Intent, select_candidate_intents
from rasa_czsl.settings import IntentSettings, Settings
from training.datasets.readers import read_records, to_example
from training.harness.arguments import add_data_argument, add_split_argument
from training.harness.jobs import load_partial_results, run_in_parallel, write_atomically
from training.harness.tables import format_markdown_table

_SEEN_LANGUAGES, _UNSEEN_LANGUAGES = (
    ("de", "tr", "zh"),
    ("ar", "da", "id", "it", "ja", "nl"),
)  # in MASSIVE
TARGET_LANGUAGES, _SHOTS = {"hi-IN": "Hindi", "tr-TR": "Turkish"}, (50, 200)
_PRETRAINED_ENCODER, _BASE_ENCODER = pretrained.MULTILINGUAL.name, pretrained.MULTILINGUAL.encoder
Results = dict[str, dict[str, dict[str, float]]]  # by job, language and metric


class Job(NamedTuple):
    corpus: str
    encoder: str = _BASE_ENCODER
    locale: str = ""
    shots: int = 0
    joint: bool = True

    def __str__(self) -> str:
        return " ".join(map(str, self))


_JOBS = [
    Job("xsid", _PRETRAINED_ENCODER),
    Job("xsid"),
    Job("massive"),
    *(
        Job("massive", _BASE_ENCODER, locale, shots, joint)
        for joint in (True, False)
        for locale in TARGET_LANGUAGES
        for shots in _SHOTS
    ),
]


def run_languages(data_directory: Path, split: str, output_path: Path) -> Results:
    """Run the jobs that are missing from `output_path`."""
    results = load_partial_results(output_path, {"split": split})
    job_results: Results = results["rows"]
    missing = [job for job in _JOBS if str(job) not in job_results]
    for job, scores in run_in_parallel(partial(_run_job, data_directory, split), missing):
        job_results[str(job)] = scores
        write_atomically(output_path, f"{json.dumps(results, sort_keys=True)}\n".encode())
    return job_results


def _run_job(data_directory: Path, split: str, job: Job) -> dict[str, dict[str, float]]:
    if job.corpus == "xsid":
        training_examples = english_examples = _load_xsid(data_directory, "en.train.jsonl.gz")
        file_name = f"{split.replace('dev', 'valid')}.jsonl"
        evaluation_sets = {
            name: _load_xsid(data_directory, f"{name}.{file_name}")
            for name in ("en", *_SEEN_LANGUAGES, *_UNSEEN_LANGUAGES)
        }
    else:
        english_examples = load_massive(data_directory, "en-US", "train")
        target_examples = load_massive(data_directory, job.locale, "train") if job.locale else []
        training_examples = english_examples * job.joint + random.Random(0).sample(
            target_examples, job.shots
        )
        locales = [job.locale] if job.locale else TARGET_LANGUAGES
        evaluation_sets = {
            locale: load_massive(data_directory, locale, split) for locale in locales
        }
    return train_and_score_components(
        training_examples, english_examples, evaluation_sets, Settings(job.encoder)
    )


def train_and_score_components(
    training_examples: Sequence[Example],
    schema_examples: Sequence[Example],
    evaluation_sets: Mapping[str, Sequence[Example]],
    settings: Settings,
    unlabelled: Sequence[Example] = (),
) -> dict[str, dict[str, float]]:
    """Scores both components. The domain has the names in `schema_examples`."""
    entities = build_scoped_entities(schema_examples)
    intents = [
        Intent(name) for name in sorted({str(example.intent) for example in schema_examples})
    ]
    logs = (
        pseudo_label_intents(unlabelled, training_examples, intents, settings.encoder)
        if unlabelled
        else []
    )
    with TemporaryDirectory() as entity_directory, TemporaryDirectory() as intent_directory:
        fit(training_examples, entities, settings, Path(entity_directory), logs=logs)
        fit_intents(
            training_examples, intents, IntentSettings(settings.encoder), Path(intent_directory)
        )
        components = (
            IntentClassifier(Path(intent_directory), intents),
            Extractor(Path(entity_directory), entities),
        )
    return {
        language: _score_components(*components, examples)
        for language, examples in evaluation_sets.items()
    }


def _load_xsid(data_directory: Path, file_name: str) -> list[Example]:
    """Replaces the slash in `alarm/set_alarm`, which Rasa reads as a retrieval intent."""
    records = read_records(data_directory / "xsid" / file_name)
    return [to_example(r | {"intent": r["intent"].replace("/", "_")}) for r in records]


def load_massive(data_directory: Path, locale: str, split: str) -> list[Example]:
    records = read_records(data_directory / "massive" / f"{locale}.jsonl.gz")
    return [to_example(record) for record in records if record["split"] == split]


def build_scoped_entities(examples: Sequence[Example]) -> list[Entity]:
    """Names only, each limited to the intents that it is annotated in."""
    intents = defaultdict(set)
    for example in examples:
        for span in example.spans:
            intents[span.entity].add(str(example.intent))
    return [
        Entity(name, intents=tuple(sorted(intent_names))) for name, intent_names in intents.items()
    ]


def _score_components(
    classifier: IntentClassifier, extractor: Extractor, examples: Sequence[Example]
) -> dict[str, float]:
    is_correct, pairs = [], []
    for example in examples:
        ranking = classifier.classify(example.text).intents
        is_correct.append(ranking[0].name == example.intent)
        pairs.append(
            (
                example.spans,
                extractor.extract(example.text, DialogueContext(select_candidate_intents(ranking))),
            )
        )
    return {
        "f1": round(SpanMetrics.from_spans(pairs).compute_f1(), 2),
        "intent": round(100 * mean(is_correct), 2),
    }


def format_tables(results: Results) -> str:
    groups = {
        "Others": _SEEN_LANGUAGES + _UNSEEN_LANGUAGES,
        "Seen": _SEEN_LANGUAGES,
        "Unseen": _UNSEEN_LANGUAGES,
    }
    groups |= {name: (name,) for name in ("en", *_SEEN_LANGUAGES, *_UNSEEN_LANGUAGES)}
    xsid_table = [["xSID", *groups]]
    for metric, title in (("f1", "Slot F1"), ("intent", "Intents")):
        for encoder, suffix in (
            (_PRETRAINED_ENCODER, ""),
            (_BASE_ENCODER, ", no pretrained weights"),
        ):
            language_scores = results[str(Job("xsid", encoder))]
            means = (
                mean(language_scores[name][metric] for name in names) for names in groups.values()
            )
            xsid_table.append([title + suffix, *(f"{value:.1f}" for value in means)])
    massive_table = [["MASSIVE, slot F1", "0", *map(str, _SHOTS)]]
    for title, curve in _collect_curves(results).items():
        massive_table.append(
            [title, *(f"{curve[n]:.1f}" if n in curve else "" for n in (0, *_SHOTS))]
        )
    return f"{format_markdown_table(xsid_table)}\n\n{format_markdown_table(massive_table)}"


def _collect_curves(results: Results) -> dict[str, dict[int, float]]:
    curves = {}
    for locale, language in TARGET_LANGUAGES.items():
        for joint, title in ((True, "joint"), (False, "target only")):
            jobs = {0: Job("massive")} if joint else {}
            jobs |= {shots: Job("massive", _BASE_ENCODER, locale, shots, joint) for shots in _SHOTS}
            curve = {shots: results[str(job)][locale]["f1"] for shots, job in jobs.items()}
            curves[f"{language}, {title}"] = curve
    return curves


def plot_curves(results: Results, path: Path) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(5.5, 4), layout="constrained")
    axes = figure.subplots()
    for index, (title, curve) in enumerate(_collect_curves(results).items()):
        style = f"C{index // 2}o{'--' if index % 2 else '-'}"
        axes.plot(list(curve), list(curve.values()), style, label=title)
    axes.set(xlabel="Annotated examples in the language", ylabel="Slot F1", xticks=[0, *_SHOTS])
    axes.set_ylim(bottom=0)
    axes.legend(fontsize="small")
    figure.savefig(path, dpi=110)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_data_argument(parser)
    add_split_argument(parser)
    parser.add_argument("--out", type=Path, default=Path("runs/languages.json"))
    parser.add_argument("--plot", type=Path, help="output path of the MASSIVE plot")


def run_command(args: argparse.Namespace) -> None:
    results = run_languages(args.data, args.split, args.out)
    print(format_tables(results))
    if args.plot:
        plot_curves(results, args.plot)
