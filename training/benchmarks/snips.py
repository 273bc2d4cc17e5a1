"""The SNIPS benchmark, on the code that Rasa runs. Each score is saved as it completes."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from functools import partial
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from rasa_czsl import pretrained
from rasa_czsl.export.graphs import export_entity_model
from rasa_czsl.extractor import Extractor
from rasa_czsl.learning.datasets.tasks import TaskDataset
from rasa_czsl.learning.fit import fit
from rasa_czsl.learning.stages.intents import pseudo_label_intents
from rasa_czsl.metrics import SpanMetrics
from rasa_czsl.modeling.checkpoint import DeltaCheckpoint
from rasa_czsl.modeling.entity_model import EntityModel
from rasa_czsl.persistence.files import WEIGHTS_FILE
from rasa_czsl.schema import DialogueContext, Example
from rasa_czsl.settings import Settings
from training.datasets.readers import compute_duplicate_key, read_records
from training.datasets.snips import DOMAINS, Fold
from training.harness.jobs import load_partial_results, run_in_parallel, write_atomically
from training.harness.metrics import compute_confidence_bins, predict_span_pairs


class TrainingSetup(NamedTuple):
    """Rows with the same setup share a model. Only self-training uses example values."""

    description_style: str | None  # None: no training on SNIPS
    shots: int = 0
    is_pretrained: bool = True
    unlabelled_source: str = ""  # the target's unlabelled messages enter as "examples" or "logs"


class Row(NamedTuple):
    title: str
    setup: TrainingSetup
    description_style: str
    all_entities: bool = False
    is_quantized: bool = True


_DEFAULT_SETUP = TrainingSetup("descriptions")
ROWS = {
    "names": Row("Entity names only", TrainingSetup("names"), "names"),
    "descriptions": Row("Descriptions", _DEFAULT_SETUP, "descriptions"),
    "examples": Row("Descriptions and example values", _DEFAULT_SETUP, "examples"),
    "self-training": Row(
        "The same plus unannotated examples",
        TrainingSetup("examples", unlabelled_source="examples"),
        "examples",
    ),
    "logs": Row(
        "The same plus logs instead",
        TrainingSetup("examples", unlabelled_source="logs"),
        "examples",
    ),
    "50-shot": Row(
        "The same plus 50 annotated sentences instead",
        _DEFAULT_SETUP._replace(shots=50),
        "examples",
    ),
    "all-39": Row("Descriptions and examples, all 39 entities", _DEFAULT_SETUP, "examples", True),
    "pretrained-examples": Row(
        "Pretrained weights alone, with examples", TrainingSetup(None), "examples"
    ),
    "pretrained-names": Row("Pretrained weights alone, names only", TrainingSetup(None), "names"),
    "coach": Row("Coach's descriptions and two values", TrainingSetup("coach"), "coach"),
    "no-pretraining": Row(
        "Descriptions and examples, no pretrained weights",
        _DEFAULT_SETUP._replace(is_pretrained=False),
        "examples",
    ),
    "fp32": Row(
        "Descriptions and examples, float32 layers", _DEFAULT_SETUP, "examples", is_quantized=False
    ),
}


@dataclass(frozen=True)
class BenchmarkConfig:
    data_directory: Path
    split: str  # "dev" or "test"
    settings: Settings
    weights_path: Path | None = None  # replaces the package's pretrained weights


def run_benchmark(
    config: BenchmarkConfig, row_names: Sequence[str], output_path: Path
) -> dict[str, Any]:
    """Compute the scores that are missing from `output_path`, one process per core."""
    results = load_partial_results(
        output_path,
        {"split": config.split, "settings": asdict(config.settings)},
        config.weights_path,
    )
    jobs: dict[tuple[TrainingSetup, str], list[str]] = {}
    for row in row_names:
        for domain in DOMAINS:
            if domain not in results["rows"].setdefault(row, {}):
                jobs.setdefault((ROWS[row].setup, domain), []).append(row)

    job_list = [(setup, domain, job_rows) for (setup, domain), job_rows in jobs.items()]
    for (_, domain, _), row_scores in run_in_parallel(partial(_train_and_score, config), job_list):
        for row, scores in row_scores.items():
            results["rows"][row][domain] = scores
            print(f"{row} {domain} {scores['f1']:.1f}", flush=True)
        write_atomically(output_path, f"{json.dumps(results, sort_keys=True)}\n".encode())
    return results


def _train_and_score(
    config: BenchmarkConfig, job: tuple[TrainingSetup, str, list[str]]
) -> dict[str, Any]:
    setup, domain, row_names = job
    fold = Fold(config.data_directory, domain)
    settings, weights = config.settings, config.weights_path
    if not setup.is_pretrained:
        settings, weights = replace(settings, encoder=pretrained.ENGLISH.encoder), None
    examples = fold.get_training_examples(setup.shots) if setup.description_style else []
    examples += (
        fold.get_unannotated_examples(config.split) if setup.unlabelled_source == "examples" else []
    )
    logs = _build_logs(fold, config.split) if setup.unlabelled_source == "logs" else []
    with TemporaryDirectory() as temporary_directory:
        model_directory = Path(temporary_directory)
        entities = fold.get_entities(setup.description_style or "names")
        fit(examples, entities, settings, model_directory, resume=weights, logs=logs)
        row_scores = {}
        for name in sorted(row_names, key=lambda name: not ROWS[name].is_quantized):
            if not ROWS[name].is_quantized:
                checkpoint = DeltaCheckpoint(
                    pretrained.resolve_base_model(settings.encoder), EntityModel
                )
                checkpoint.load(model_directory / WEIGHTS_FILE)
                export_entity_model(checkpoint.model, model_directory, quantize=False)
            row_scores[name] = _score_row(config, ROWS[name], fold, model_directory)
        return row_scores


def _build_logs(fold: Fold, split: str) -> list[Example]:
    """Target messages mixed with source messages. The target intent has only a description."""
    source_messages = [Example(example.text) for example in fold.get_training_examples()[::40]]
    messages = [
        *(Example(example.text) for example in fold.get_unannotated_examples(split)),
        *source_messages,
    ]
    return pseudo_label_intents(
        messages,
        fold.get_training_examples(max_source_examples=200),
        fold.read_intents(),
        pretrained.ENGLISH.name,
    )


def _score_row(
    config: BenchmarkConfig, row: Row, fold: Fold, model_directory: Path
) -> dict[str, Any]:
    entities = (fold.get_entities if row.all_entities else fold.get_target_entities)(
        row.description_style
    )
    extractor = Extractor(model_directory, entities, config.settings.threshold)
    context = DialogueContext(() if row.all_entities else (fold.target,))
    metrics = SpanMetrics.from_spans(
        predict_span_pairs(
            extractor, fold.get_evaluation_examples(config.split, row.setup.shots), context
        )
    )
    unseen = {entity.name for entity in entities if entity.intents == (fold.target,)}
    seen = {entity.name for entity in entities} - unseen
    false_positives = [bool(extractor.extract(text)) for text in _load_small_talk(config)]
    return {
        "f1": round(metrics.compute_f1(), 2),
        "seen": round(metrics.compute_f1(seen), 2),
        "unseen": round(metrics.compute_f1(unseen), 2) if unseen else None,
        "small_talk": round(100 * mean(false_positives), 2),
        "bins": [
            [round(value, 1) for value in counts] for counts in compute_confidence_bins(metrics)
        ],
    }


def _load_small_talk(config: BenchmarkConfig) -> list[str]:
    """CLINC150's small talk, without the messages that also occur in the replay data."""
    training_keys = set(
        map(compute_duplicate_key, TaskDataset.load(pretrained.REPLAY_PATH).empty_messages)
    )
    records = read_records(
        config.data_directory / "clinc150" / f"{config.split.replace('dev', 'val')}.jsonl"
    )
    texts = [record["text"] for record in records if record["domain"] == "small_talk"]
    return [text for text in texts if compute_duplicate_key(text) not in training_keys]
