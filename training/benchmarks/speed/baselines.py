"""Measures rasa_czsl and Rasa's baseline pipelines, sequentially on the same data."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from training.benchmarks.speed.bots import (
    CZSL,
    DIET,
    EARLY_STOPPED_DIET,
    OTHER_ENCODERS,
    PIPELINES,
    BenchmarkBot,
)
from training.benchmarks.speed.measure import (
    ARCHIVE_PATH,
    LONG_LATENCY_KEY,
    LONG_MESSAGE_WORDS,
    Measurements,
    measure_serving,
    measure_training,
    score_parses,
)
from training.harness.jobs import run_in_parallel
from training.harness.tables import format_markdown_table

_F1_TOLERANCE = 1  # below DIET's best F1
_ROWS = {  # key: (title, decimal places)
    "f1": ("Exact-span F1", 1),
    "intent": ("Intent accuracy", 1),
    "train": ("`rasa train nlu`, s", 0),
    "train_memory": ("Peak memory in training, MB", 0),
    "median": ("Median parse over HTTP, ms", 1),
    "p99": ("99th percentile, ms", 1),
    LONG_LATENCY_KEY: (f"{LONG_MESSAGE_WORDS} words, ms", 0),
    "load": ("`Agent.load`, s", 1),
    "server_memory": ("Server memory, MB", 0),
    "archive": ("Archive, MB", 0),
}


def measure_system(bot: BenchmarkBot, system: str) -> dict[str, Any]:
    with TemporaryDirectory() as temporary_directory:
        project_directory = Path(temporary_directory)
        bot.write_project(project_directory, (PIPELINES | OTHER_ENCODERS)[system])
        measurements: dict[str, Any] = measure_training(project_directory) | measure_serving(
            project_directory, bot.evaluation_examples
        )
        if system == DIET:  # in a subprocess, so that TensorFlow's memory is released
            ((_, measurements["curve"]),) = run_in_parallel(
                partial(_score_checkpoints, bot), [project_directory]
            )
    return measurements


def _score_checkpoints(bot: BenchmarkBot, project_directory: Path) -> list[Measurements]:
    from training.benchmarks.speed.early_stopping import parse_with_checkpoints

    checkpoints = parse_with_checkpoints(
        project_directory, ARCHIVE_PATH, [example.text for example in bot.evaluation_examples]
    )
    return [
        {"epochs": epochs, "saved": saved_seconds, **score_parses(bot.evaluation_examples, parses)}
        for epochs, saved_seconds, parses in checkpoints
    ]


def estimate_early_stopping(diet: Mapping[str, Any]) -> Measurements:
    best_f1 = max(point["f1"] for point in diet["curve"])
    point = next(point for point in diet["curve"] if point["f1"] >= best_f1 - _F1_TOLERANCE)
    return dict(point, train=diet["train"] - point["saved"])


def format_comparison_table(results: Mapping[str, Mapping[str, Any]]) -> str:
    columns = {}
    for system, measurements in results.items():
        columns[system] = measurements
        if system == DIET and "curve" in measurements:
            stopped = estimate_early_stopping(measurements)
            columns[f"{EARLY_STOPPED_DIET} ({stopped['epochs']} epochs)"] = stopped
    has_ratio = {CZSL, DIET} <= results.keys()
    table = [["", *columns, *["DIET ÷ ours"] * has_ratio]]
    for key, (title, decimals) in _ROWS.items():
        if not any(key in measurements for measurements in results.values()):
            continue
        format_value: Callable[[float], str] = f"{{:,.{decimals}f}}".format
        row = [
            title,
            *(
                format_value(measurements[key]) if measurements.get(key) else ""
                for measurements in columns.values()
            ),
        ]
        if has_ratio:
            row.append(
                "" if key in ("f1", "intent") else f"{results[DIET][key] / results[CZSL][key]:.1f}"
            )
        table.append(row)
    return format_markdown_table(table)
