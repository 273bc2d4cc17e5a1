"""`python -m training speed`. Jobs run one at a time, and need an otherwise idle machine."""

from __future__ import annotations

import argparse
import json
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from training.benchmarks.speed import growth
from training.benchmarks.speed.baselines import format_comparison_table, measure_system
from training.benchmarks.speed.bots import BOT_LOADERS, OTHER_ENCODERS, PIPELINES, load_snips_bot
from training.benchmarks.speed.interfaces import format_interfaces_table, time_interfaces
from training.benchmarks.speed.interleaved import measure_interleaved_latency
from training.benchmarks.speed.load import run_load_test
from training.benchmarks.speed.subcommands import format_subcommands_table, time_subcommands
from training.datasets.readers import read_json
from training.harness.arguments import add_data_argument
from training.harness.jobs import write_atomically

_ENCODERS, _INTERLEAVED = "Other encoders", "interleaved"


def _measure_on_bot(bot_name: str, system: str, data_directory: Path) -> dict[str, Any]:
    return measure_system(BOT_LOADERS[bot_name](data_directory), system)


# By key in the results. Each job takes the data directory.
JOBS: dict[str, Callable[[Path], Any]] = {
    **{
        f"{bot_name}/{system}": partial(_measure_on_bot, bot_name, system)
        for system in PIPELINES
        for bot_name in BOT_LOADERS
    },
    **{f"{_ENCODERS}/{name}": partial(_measure_on_bot, "SNIPS", name) for name in OTHER_ENCODERS},
    _INTERLEAVED: lambda directory: measure_interleaved_latency(load_snips_bot(directory)),
    "growth/parsing": growth.measure_parsing_growth,
    "growth/training": growth.measure_training_growth,
    "interfaces": lambda directory: time_interfaces(load_snips_bot(directory)),
    "subcommands": time_subcommands,
    "load": lambda directory: run_load_test(load_snips_bot(directory)),
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_data_argument(parser)
    parser.add_argument(
        "--jobs",
        nargs="+",
        choices=JOBS,
        default=list(JOBS),
        metavar="JOB",
        help="default: all of %(choices)s",
    )
    parser.add_argument("--out", type=Path, default=Path("runs/speed.json"))
    parser.add_argument("--plot", type=Path, help="output path of the growth plot")


def run_command(args: argparse.Namespace) -> None:
    results = read_json(args.out) if args.out.exists() else {}
    for name in args.jobs:
        if name not in results:
            print(f"Measuring {name}", flush=True)
            results[name] = JOBS[name](args.data)
            write_atomically(args.out, f"{json.dumps(results, indent=1)}\n".encode())

    def select_group(group: str) -> dict[str, Any]:
        return {k.split("/")[1]: v for k, v in results.items() if k.startswith(f"{group}/")}

    for group in filter(select_group, (*BOT_LOADERS, _ENCODERS)):
        print(f"\n{group}\n\n{format_comparison_table(select_group(group))}")
    if _INTERLEAVED in results:
        print(f"\nInterleaved latency\n\n{format_comparison_table(results[_INTERLEAVED])}")
    if curves := {k: v for result in select_group("growth").values() for k, v in result.items()}:
        print(f"\n{growth.format_growth_table(curves)}")
        if args.plot:
            growth.plot_growth(curves, args.plot)
    if "interfaces" in results:
        print(f"\n{format_interfaces_table(results['interfaces'])}")
    if "subcommands" in results:
        print(f"\n{format_subcommands_table(results['subcommands'])}")
    for title, value in results.get("load", {}).items():
        print(f"{title}: {value}")
