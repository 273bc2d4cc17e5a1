"""`python -m training snips`, with its tables and reliability plot."""

from __future__ import annotations

import argparse
from pathlib import Path
from statistics import mean
from typing import Any

import numpy as np

from rasa_czsl.settings import Settings
from training.benchmarks.snips import ROWS, BenchmarkConfig, run_benchmark
from training.datasets.snips import DOMAINS
from training.harness.arguments import (
    add_data_argument,
    add_options_argument,
    add_split_argument,
    add_weights_argument,
)
from training.harness.metrics import compute_calibration_error
from training.harness.tables import format_markdown_table

_PLOTTED_ROWS = ("names", "descriptions", "examples", "pretrained-examples")


def format_tables(results: dict[str, Any]) -> str:
    rows = {name: results["rows"][name] for name in ROWS if name in results["rows"]}
    summary = [["Setting", "F1", "Seen types", "Unseen types", "Small talk, %", "ECE"]]
    by_domain = [["Setting", *DOMAINS]]
    for name, domain_scores in rows.items():
        means = [
            mean(scores[key] for scores in domain_scores.values() if scores[key] is not None)
            for key in ("f1", "seen", "unseen", "small_talk")
        ]
        error = compute_calibration_error(_sum_bins(domain_scores).tolist())
        summary.append([ROWS[name].title, *(f"{value:.1f}" for value in means), f"{error:.3f}"])
        by_domain.append(
            [ROWS[name].title, *(f"{domain_scores[domain]['f1']:.1f}" for domain in DOMAINS)]
        )
    return f"{format_markdown_table(summary)}\n\n{format_markdown_table(by_domain)}"


def plot_reliability(results: dict[str, Any], path: Path) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(5.5, 4.5), layout="constrained")
    axes = figure.subplots()
    axes.plot([0, 1], [0, 1], color="grey", linestyle=":", label="Perfect")
    for name in filter(results["rows"].__contains__, _PLOTTED_ROWS):
        bins = _sum_bins(results["rows"][name])
        count, correct_count, confidence = bins[bins[:, 0] > 0].T
        axes.plot(confidence / count, correct_count / count, marker="o", label=ROWS[name].title)
    axes.set(xlabel="Confidence", ylabel="Exact-span precision")
    axes.legend(fontsize="small")
    figure.savefig(path, dpi=110)


def _sum_bins(domain_scores: dict[str, Any]) -> np.ndarray:
    return np.sum([scores["bins"] for scores in domain_scores.values()], axis=0)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_data_argument(parser)
    add_options_argument(parser)
    add_weights_argument(parser)
    add_split_argument(parser)
    parser.add_argument("--rows", nargs="+", choices=ROWS, default=list(ROWS))
    parser.add_argument("--out", type=Path, default=Path("runs/snips.json"))
    parser.add_argument("--plot", type=Path, help="output path of the reliability plot")


def run_command(args: argparse.Namespace) -> None:
    config = BenchmarkConfig(
        args.data, args.split, Settings.from_options(args.options), args.weights
    )
    results = run_benchmark(config, args.rows, args.out)
    print(format_tables(results))
    if args.plot:
        plot_reliability(results, args.plot)
