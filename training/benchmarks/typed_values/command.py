"""`python -m training typed-values`: resolution, the gain in F1 from `type`, and its cost."""

from __future__ import annotations

import argparse
import json
from collections import Counter
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import Any

from rasa_czsl.cli.pretrained_model import export_entity_model
from training.benchmarks.suite.cases import ENTITY_SETTINGS, HALVES, build_entity_cases
from training.benchmarks.typed_values.extraction import (
    VARIANTS,
    compare_extraction,
    measure_worst_cases,
    read_entity_types,
)
from training.benchmarks.typed_values.resolution import score_resolution
from training.harness.arguments import add_data_argument
from training.harness.jobs import load_partial_results, write_atomically
from training.harness.tables import format_markdown_table

_WORST_CASE_DOMAIN = "sgd", "Hotels_4"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_data_argument(parser)
    parser.add_argument("--half", choices=HALVES, default=HALVES[0], help="of the validation suite")
    parser.add_argument("--out", type=Path, default=Path("runs/typed-values.json"))


def run_command(args: argparse.Namespace) -> None:
    results = load_partial_results(args.out, {"half": args.half})
    model_directory, all_types = export_entity_model(), read_entity_types()
    cases = [case for case in build_entity_cases(args.data) if case.half == args.half]

    jobs: dict[str, Callable[[], Any]] = {"resolution": score_resolution}
    for setting in ENTITY_SETTINGS:
        for source, types in all_types.items():
            source_cases = [case for case in cases if case.source == source]
            jobs[f"{setting}/{source}"] = partial(
                compare_extraction, model_directory, source_cases, setting, types
            )
    case = next(case for case in cases if (case.source, case.domain) == _WORST_CASE_DOMAIN)
    jobs["worst_cases"] = partial(
        measure_worst_cases, model_directory, case, all_types[case.source]
    )
    for name, run_job in jobs.items():
        if name not in results["rows"]:
            results["rows"][name] = run_job()
            write_atomically(args.out, f"{json.dumps(results, indent=1)}\n".encode())
    print(format_tables(results["rows"], all_types.keys()))


def format_tables(rows: dict[str, Any], sources: Iterable[str]) -> str:
    resolution = [["Type", "expressions", "correct, %"]] + [
        [name, str(row["count"]), f"{100 - 100 * len(row['errors']) / row['count']:.1f}"]
        for name, row in rows["resolution"].items()
    ]
    extraction = [["Entities", "typed spans", "their F1", "others' F1", "CPU ms per message"]]
    for setting in ENTITY_SETTINGS:
        by_source = {f"{setting}, {source}": rows[f"{setting}/{source}"] for source in sources}
        total: dict[str, Counter[str]] = {
            variant: sum((Counter(row[variant]) for row in by_source.values()), Counter())
            for variant in VARIANTS
        }
        for label, row in (*by_source.items(), (f"{setting}, all", total)):
            extraction.append([label, *_format_comparison([Counter(row[v]) for v in VARIANTS])])
    worst_cases = [["Repeated to the length limit", "CPU time, in ordinary messages"]]
    worst_cases += [[unit, str(ratio)] for unit, ratio in rows["worst_cases"].items()]
    return "\n\n".join(map(format_markdown_table, (resolution, extraction, worst_cases)))


def compute_f1(counts: Counter[str], prefix: str = "") -> float:
    span_count = counts[f"{prefix}expected"] + counts[f"{prefix}predicted"]
    return 200 * counts[f"{prefix}correct"] / max(1, span_count)


def _format_comparison(variants: list[Counter[str]]) -> list[str]:
    """Each measure without `type`, then with it."""
    return [
        str(variants[0]["expected"]),
        *(
            " to ".join(f"{compute_f1(counts, prefix):.1f}" for counts in variants)
            for prefix in ("", "other_")
        ),
        " to ".join(f"{c['cpu_microseconds'] / c['messages'] / 1000:.2f}" for c in variants),
    ]
