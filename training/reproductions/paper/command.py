"""`python -m training paper`."""

from __future__ import annotations

import argparse
import json
from functools import partial
from pathlib import Path

from rasa_czsl.settings import Settings
from training.datasets.snips import DOMAINS, VALIDATION_SIZE
from training.datasets.snips_source import ensure_snips
from training.harness.sweeps import run_sweep
from training.reproductions.paper import tables
from training.reproductions.paper.experiment import (
    BUDGETS,
    DEFAULT_VECTORS,
    SYSTEMS,
    Experiment,
    run_experiment,
)
from training.reproductions.paper.sweep import generate_sweep


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--data", type=Path, default=Path("runs/data"), help="SNIPS is downloaded if it is missing")
    add(
        "--vectors", default=DEFAULT_VECTORS, help="a fastText or GloVe text file, or a spaCy model"
    )
    add(
        "--system", choices=SYSTEMS, help="with --target, run one experiment; else filter the sweep"
    )
    add("--target", choices=DOMAINS, help="the held-out domain")
    add("--shots", type=int, help="annotated target examples (default: 0; the sweep also has 50)")
    add("--budget", choices=BUDGETS, help="default: full; the sweep has both")
    add("--epsilon", type=float, help=f"default: {Settings.adversarial_epsilon}")
    add("--seed", type=int, help="default: 0")
    add("--out", type=Path, default=Path("runs/paper.jsonl"), help="the sweep's results")
    add("--docs", type=Path, help="after the full sweep, rewrite this page's tables and plot")


def run_command(args: argparse.Namespace) -> None:
    if not 0 <= (args.shots or 0) < VALIDATION_SIZE:
        raise SystemExit(
            f"--shots must be from 0 to {VALIDATION_SIZE - 1}, the validation set's range."
        )
    ensure_snips(args.data)
    selected_fields = {
        name: value for name in Experiment._fields if (value := getattr(args, name)) is not None
    }
    if args.system and args.target:
        print(json.dumps(run_experiment(Experiment(**selected_fields), args.data)))
        return
    full_sweep = list(generate_sweep(args.vectors))
    experiments = {
        experiment: None
        for experiment in full_sweep
        if experiment._replace(**selected_fields) == experiment
    }
    if not experiments or (
        args.docs and (len(experiments) < len(set(full_sweep)) or args.vectors != DEFAULT_VECTORS)
    ):
        raise SystemExit("No experiment matches these options, or --docs lacks the full sweep.")
    results = run_sweep(partial(run_experiment, data_directory=args.data), [*experiments], args.out)
    if args.docs:
        tables.write_docs(results, args.docs)
    print(json.dumps({"experiment_count": len(experiments), "out": str(args.out)}))
