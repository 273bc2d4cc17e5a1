"""Rewrites the tables and the plot of docs/contributing/paper.md from the results."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from pathlib import Path
from statistics import mean, stdev

from training.datasets.readers import read_json
from training.datasets.snips import DOMAINS
from training.harness.tables import format_markdown_table
from training.reproductions.paper.experiment import SYSTEMS, Experiment
from training.reproductions.paper.scores import OUTCOMES
from training.reproductions.paper.sweep import (
    EPSILON_DOMAINS,
    EPSILONS,
    MULTI_SEED_SETTINGS,
    SEEDS,
    SHOTS,
    Results,
)

Table = list[list[str]]
_PUBLISHED = read_json(Path(__file__).with_name("published.json"))
_MAIN_SYSTEM = "czsl-adv"


def write_docs(results: Results, page: Path) -> None:
    page.write_text(update_tables(page.read_text(encoding="utf-8"), results), encoding="utf-8")
    _plot_epsilon(results, page.with_name("epsilon.png"))


def update_tables(page: str, results: Results) -> str:
    """`page` with the table after each `<!-- table: NAME -->` regenerated."""

    def format_table(match: re.Match[str]) -> str:
        return f"<!-- table: {match[1]} -->\n{format_markdown_table(_TABLES[match[1]](results))}\n"

    return re.sub(r"<!-- table: (\w+) -->\n(?:\|.*\n)*", format_table, page)


def _collect_scores(
    results: Results, system: str, shots: int, budget: str, key: str = "f1"
) -> list[float]:
    """The score of each domain, omitting undefined ones."""
    scores = (results[Experiment(system, domain, shots, budget)][key] for domain in DOMAINS)
    return [score for score in scores if score is not None]


def _format_scores(scores: Iterable[float]) -> list[str]:
    return [f"{score:.2f}" for score in scores]


def _build_domain_table(columns: dict[str, list[float]]) -> Table:
    rows = zip(*([*column, mean(column)] for column in columns.values()), strict=True)
    titles = [*DOMAINS, "**Mean**"]
    return [
        ["", *columns],
        *([title, *_format_scores(row)] for title, row in zip(titles, rows, strict=True)),
    ]


def _build_full_budget_table(results: Results) -> Table:
    columns = {}
    for shots in SHOTS:
        columns[f"{shots}-shot, ours"] = _collect_scores(results, _MAIN_SYSTEM, shots, "full")
        columns[f"{shots}-shot, paper"] = _PUBLISHED["czsl_adv"][str(shots)]
    return _build_domain_table(columns)


def _build_small_budget_table(results: Results, shots: int) -> Table:
    columns = {
        title: _collect_scores(results, name, shots, "small") for name, title in SYSTEMS.items()
    }
    return [
        *_build_domain_table(columns),
        ["Paper, full data", *_format_scores(_PUBLISHED["means"][str(shots)])],
    ]


def _build_seen_unseen_table(results: Results, shots: int) -> Table:
    keys = "unseen_utterances", "seen_utterances", "unseen_types", "seen_types"
    table = [[f"{shots}-shot", *(key.replace("_", " ").capitalize() for key in keys)]]
    for system, budget in [(_MAIN_SYSTEM, "full"), *((system, "small") for system in SYSTEMS)]:
        cells = _format_scores(
            mean(_collect_scores(results, system, shots, budget, key)) for key in keys
        )
        for index, published in enumerate(_PUBLISHED["unseen_and_seen"][str(shots)][system]):
            cells[index] += f" ({published:.2f})"
        table.append([f"{SYSTEMS[system]}, {budget} budget", *cells])
    return table


def _build_error_table(results: Results) -> Table:
    f1, truncated, untyped = (
        _collect_scores(results, _MAIN_SYSTEM, 0, "full", key)
        for key in ("f1", "truncated", "untyped")
    )
    return _build_domain_table(
        {
            "Ours minus the paper's": [
                a - b for a, b in zip(f1, _PUBLISHED["czsl_adv"]["0"], strict=True)
            ],
            "Gain from Coach's label set": [a - b for a, b in zip(truncated, f1, strict=True)],
            "F1 of boundaries alone": untyped,
            "Correctly typed, %": [100 * a / b for a, b in zip(f1, untyped, strict=True)],
        }
    )


def _build_ratebook_table(results: Results) -> Table:
    table = [
        [
            "RateBook's unseen values, %",
            *(outcome.replace("_", " ").capitalize() for outcome in OUTCOMES),
        ]
    ]
    for seed in SEEDS:
        rates = results[Experiment(_MAIN_SYSTEM, "RateBook", seed=seed)]["unseen_values"]
        table.append([f"Seed {seed}", *_format_scores(rates[outcome] for outcome in OUTCOMES)])
    return table


def _build_seed_table(results: Results) -> Table:
    table = [["CZSL-Adv", *(f"Seed {seed}" for seed in SEEDS), "Standard deviation"]]
    for domain, shots, budget in MULTI_SEED_SETTINGS:
        f1 = [
            results[Experiment(_MAIN_SYSTEM, domain, shots, budget, seed=seed)]["f1"]
            for seed in SEEDS
        ]
        table.append(
            [f"{domain}, {shots}-shot, {budget} budget", *_format_scores([*f1, stdev(f1)])]
        )
    return table


_TABLES: dict[str, Callable[[Results], Table]] = {
    "full": _build_full_budget_table,
    "small_0": lambda results: _build_small_budget_table(results, 0),
    "small_50": lambda results: _build_small_budget_table(results, 50),
    "seen_0": lambda results: _build_seen_unseen_table(results, 0),
    "seen_50": lambda results: _build_seen_unseen_table(results, 50),
    "errors": _build_error_table,
    "ratebook": _build_ratebook_table,
    "seeds": _build_seed_table,
}


def _plot_epsilon(results: Results, path: Path) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(5.5, 3.5), layout="constrained")
    axes = figure.subplots()
    for domain in EPSILON_DOMAINS:
        experiments = [
            Experiment("czsl", domain, 0, "small"),
            *(Experiment(_MAIN_SYSTEM, domain, 0, "small", e) for e in EPSILONS),
        ]
        ticks = ["none", *map("{:g}".format, EPSILONS)]
        axes.plot(
            ticks,
            [results[experiment]["f1"] for experiment in experiments],
            marker="o",
            label=domain,
        )
    axes.set(xlabel="Epsilon", ylabel="Zero-shot F1")
    axes.margins(y=0.4)
    axes.legend(fontsize="small")
    figure.savefig(path, dpi=110)
