"""`rasa-czsl evaluate`: prints the scores, writes an HTML report, and applies minimum scores."""

from __future__ import annotations

import json
import logging
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from rasa_czsl.cli.evaluation.comparison import compare_results
from rasa_czsl.cli.evaluation.entity_scores import summarize_entities
from rasa_czsl.cli.evaluation.html_report import render_report
from rasa_czsl.cli.evaluation.intent_scores import summarize_intents
from rasa_czsl.cli.evaluation.results import evaluate_examples, warn_about_scope
from rasa_czsl.cli.evaluation.text_report import format_summary
from rasa_czsl.cli.evaluation.value_scores import summarize_values
from rasa_czsl.cli.output_files import translate_write_errors, write_text_atomically
from rasa_czsl.cli.project import ProjectContext, open_baseline
from rasa_czsl.cli.rasa_files import AnnotatedExample, read_examples
from rasa_czsl.cli.stored_model import CLASSIFIER, EXTRACTOR
from rasa_czsl.errors import CZSLError

logger = logging.getLogger(__name__)


def evaluate_file(
    project: ProjectContext,
    file: Path,
    report_path: Path,
    *,
    baseline_path: Path | None,
    min_entity_f1: float | None,
    min_intent_accuracy: float | None,
    as_json: bool,
) -> bool:
    """Return whether the scores reach both minimums, which are in percent."""
    if report_path.suffix.lower() not in (".html", ".htm"):
        raise CZSLError(f"--html would overwrite '{report_path}'. Give a name that ends in .html.")
    examples, pipeline = read_examples(file), project.pipeline
    _check_scorable(project, examples, file, min_entity_f1, min_intent_accuracy)
    warn_about_scope(pipeline, examples)
    if baseline_path:
        with open_baseline(baseline_path) as baseline:
            baseline_results = evaluate_examples(baseline.pipeline, examples, "Baseline")
    results = evaluate_examples(pipeline, examples, "Evaluating")
    comparison = (
        compare_results(baseline.title, baseline_results, results) if baseline_path else None
    )
    summary: dict[str, Any] = {
        "messages": len(results),
        **summarize_entities(pipeline.extractor.thresholds if pipeline.extractor else {}, results),
        "values": summarize_values(results),
        "intents": summarize_intents(pipeline, results),
        "baseline": comparison.summarize_changes() if comparison else None,
    }
    summary["failures"] = _find_failures(summary, min_entity_f1, min_intent_accuracy)
    errors = [result for result in results if result.has_wrong_intent or result.entity_error_count]
    html = render_report(file, project.title, summary, errors, comparison)
    with translate_write_errors(report_path, "give another --html"):
        write_text_atomically(report_path, html)
    if as_json:
        print(json.dumps(summary | {"report": str(report_path)}), flush=True)
    else:
        print(format_summary(summary))
        print(f"\nMessages with an error: {len(errors)}. See {report_path}.", flush=True)
    for failure in summary["failures"]:
        logger.error(failure)
    return not summary["failures"]


def _check_scorable(
    project: ProjectContext,
    examples: Sequence[AnnotatedExample],
    file: Path,
    min_entity_f1: float | None,
    min_intent_accuracy: float | None,
) -> None:
    """A minimum for a score that cannot be computed must not pass."""
    entity_error = intent_error = ""
    if not project.pipeline.extractor:
        entity_error = f"{project.title} has no {EXTRACTOR}, or no entity."
    elif not any(example.spans for example in examples):
        entity_error = f"{file} has no annotation to score. `rasa-czsl annotate` can draft some."
    if not project.pipeline.classifier:
        intent_error = f"{project.title} has no {CLASSIFIER}, or no intent."
    elif not any(example.intent_label for example in examples):
        intent_error = f"{file} has no intent to score. File its messages under their intents."
    if entity_error and intent_error:
        raise CZSLError(f"{entity_error} {intent_error}")
    if entity_error and min_entity_f1 is not None:
        raise CZSLError(f"--min-entity-f1 cannot be applied. {entity_error}")
    if intent_error and min_intent_accuracy is not None:
        raise CZSLError(f"--min-intent-accuracy cannot be applied. {intent_error}")


def _find_failures(
    summary: dict[str, Any], min_entity_f1: float | None, min_intent_accuracy: float | None
) -> list[str]:
    checks = [
        ("Entity F1", summary["overall"], "f1", min_entity_f1),
        ("Intent accuracy", summary["intents"], "accuracy", min_intent_accuracy),
    ]
    return [
        f"{title} is {scores[key]}, under the minimum of {minimum:g}."
        for title, scores, key, minimum in checks
        if minimum is not None and scores[key] < minimum
    ]
