"""Formats the results for a terminal. Long lists are cut; the HTML report has them in full."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

_MAX_LIST_LENGTH = 10


def format_summary(summary: dict[str, Any]) -> str:
    sections = [
        _format_entities(summary) if summary["overall"] else (),
        _format_confusions("Confused entities:", summary["confusions"]),
        _format_values(summary["values"]),
        _format_intents(summary["intents"]) if summary["intents"] else (),
        _format_baseline(summary["baseline"]) if summary["baseline"] else (),
    ]
    return "\n\n".join(filter(None, map("\n".join, sections)))


def format_verdict(score: dict[str, Any]) -> str:
    if not score["significant"]:
        return "within noise"
    return f"{'better' if score['current'] > score['baseline'] else 'worse'}, by more than noise"


def _format_entities(summary: dict[str, Any]) -> Iterator[str]:
    total = f"all entities ({summary['messages']} messages)"
    rows = [*summary["entities"].items(), (total, summary["overall"])]
    rows += summary["roles_and_groups"].items()
    width = max(len(name) for name, _ in rows)
    yield f"{'':{width}}  precision  recall     F1  values"
    for name, row in rows:
        line = f"{name:{width}} {row['precision']:10.1f} {row['recall']:7.1f} {row['f1']:6.1f}"
        line += f" {row['support']:7}"
        if suggestion := row.get("suggestion"):
            line += f"  try threshold: {suggestion['threshold']} (F1 {suggestion['f1']})"
        yield line + "  not in the domain" * (name in summary["not_in_domain"])


def _format_values(values: dict[str, Any]) -> Iterator[str]:
    if not values["support"]:
        return
    yield f"Resolved values: {values['accuracy']:.1f}% of {values['support']} are as annotated"
    yield from _truncate_lines(
        [
            f"{row['count']:5}  {row['entity']}: {row['text']} resolved to {row['value']}, "
            f"not {row['annotated']}"
            for row in values["resolved"]
            if row["correct"] is False
        ]
    )


def _format_intents(intents: dict[str, Any]) -> Iterator[str]:
    yield f"Intent accuracy: {intents['accuracy']:.1f} ({intents['support']} messages)"
    yield from _format_confusions("Confused intents:", intents["confusions"])
    if names := intents["not_predicted"]:
        yield f"The model never predicts: {', '.join(names)}"
    for key, title in [("current", "Current"), ("suggestion", "Suggested")]:
        if point := intents["fallback"][key]:
            yield (
                f"{title} fallback threshold: {point['threshold']:g} "
                f"(coverage {point['coverage']:.1f}%, error {point['error']:.1f}%)"
            )


def _format_baseline(baseline: dict[str, Any]) -> Iterator[str]:
    yield f"Compared with {baseline['model']}:"
    for key, title in [("intent_accuracy", "Intent accuracy"), ("entity_f1", "Entity F1")]:
        if score := baseline[key]:
            lower, upper = score["interval"]
            yield (
                f"{title}: {score['baseline']:.1f} to {score['current']:.1f}, "
                f"{format_verdict(score)} (95% interval {lower:+.1f} to {upper:+.1f})"
            )
    for key in ("better", "worse"):
        yield f"Messages that got {key}: {len(baseline[key])}"
        yield from _truncate_lines([f"       {text}" for text in baseline[key]])


def _format_confusions(title: str, confusions: Sequence[dict[str, Any]]) -> list[str]:
    lines = [f"{c['count']:5}  {c['annotated']} predicted as {c['found']}" for c in confusions]
    return [title, *_truncate_lines(lines)] if lines else []


def _truncate_lines(lines: list[str]) -> list[str]:
    if len(lines) <= _MAX_LIST_LENGTH:
        return lines
    return [*lines[:_MAX_LIST_LENGTH], f"       and {len(lines) - _MAX_LIST_LENGTH} more"]
