"""Formats the results of `scoring` as Markdown tables."""

from __future__ import annotations

from training.benchmarks.suite.cases import CONTRAST
from training.benchmarks.suite.scoring import Metrics
from training.harness.tables import format_markdown_table


def format_entity_tables(results: dict[str, dict[str, dict[str, Metrics]]]) -> str:
    return "\n\n".join(
        _format_table(f"Entities, {half}, {setting}", rows)
        for half, settings in results.items()
        for setting, rows in settings.items()
    )


def format_intent_tables(results: dict[str, dict[str, Metrics]]) -> str:
    public_rows: dict[str, Metrics] = {}
    contrast_rows: dict[str, Metrics] = {}
    for half, sources in results.items():
        for source, metrics in sources.items():
            rows = contrast_rows if source == CONTRAST else public_rows
            rows[f"{source}, {half}"] = metrics
    return "\n\n".join(
        _format_table("Intents", dict(sorted(rows.items())))
        for rows in (public_rows, contrast_rows)
        if rows
    )


def _format_table(title: str, rows: dict[str, Metrics]) -> str:
    columns = max(map(list, rows.values()), key=len)
    header = [title, *(column.replace("_", " ") for column in columns)]
    body = [
        [name, *(_format_cell(metrics, column) for column in columns)]
        for name, metrics in rows.items()
    ]
    return format_markdown_table([header, *body])


def _format_cell(metrics: Metrics, column: str) -> str:
    decimal_count = 3 if column == "ece" else 0 if column.endswith("_count") else 1
    return f"{metrics[column]:.{decimal_count}f}" if column in metrics else ""
