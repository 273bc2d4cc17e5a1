"""`python -m training NAME`, for each of the lecture's systems."""

from __future__ import annotations

import argparse
import json
from functools import partial
from pathlib import Path
from typing import get_type_hints

import torch

from training.harness.arguments import add_data_argument
from training.harness.sweeps import Record, RunConfig, run_sweep
from training.reproductions.lecture import (
    bilingual,
    cdssm,
    hierarchy,
    ksan,
    semisupervised,
    senses,
    trials,
)

STUDIES = {
    module.__name__.rpartition(".")[2]: module.STUDY
    for module in (ksan, hierarchy, semisupervised, cdssm, bilingual, senses, trials)
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_data_argument(parser)
    name = parser.get_default("subcommand")
    study = STUDIES[name]
    experiment_type = type(study.experiments[0])
    required_flags = [
        f"--{field}"
        for field in experiment_type._fields
        if field not in experiment_type._field_defaults
    ]
    flags = " and ".join(required_flags)
    parser.description = f"With {flags}, runs one experiment; else the sweep's matching ones."
    for field, field_type in get_type_hints(experiment_type).items():
        sweep_values = list(
            dict.fromkeys(getattr(experiment, field) for experiment in study.experiments)
        )
        if field_type is str and any(sweep_values):
            parser.add_argument(f"--{field}", choices=sweep_values)
        else:
            help_text = (
                f"the sweep has {sweep_values}"
                if any(sweep_values)
                else "a file; see docs/contributing/lecture.md"
            )
            parser.add_argument(f"--{field}", type=field_type, help=help_text)
    parser.add_argument(
        "--out", type=Path, default=Path(f"runs/{name}.jsonl"), help="the sweep's results"
    )
    if study.plot:
        parser.add_argument("--plot", type=Path, help="output path of the plot")


def run_command(args: argparse.Namespace) -> None:
    study, run_experiment = (
        STUDIES[args.subcommand],
        partial(_run_experiment, args.subcommand, args.data),
    )
    experiment_type = type(study.experiments[0])
    selected_fields = {
        field: value
        for field in experiment_type._fields
        if (value := getattr(args, field)) is not None
    }
    if {*selected_fields, *experiment_type._field_defaults} == set(experiment_type._fields):
        records = [summary := run_experiment(experiment_type(**selected_fields))]
    else:
        experiments = [
            experiment
            for experiment in study.experiments
            if experiment._replace(**selected_fields) == experiment
        ]
        if not experiments:
            raise SystemExit("No experiment matches these options. See --help.")
        records = [*map(run_sweep(run_experiment, experiments, args.out).__getitem__, experiments)]
        summary = {"experiments": records, "out": str(args.out)}
    if study.plot and args.plot:
        study.plot(records, args.plot)
    print(f"{study.format_table(records)}\n{json.dumps(summary)}")


def _run_experiment(name: str, data_directory: Path, experiment: RunConfig) -> Record:
    torch.manual_seed(experiment.seed)
    metrics = STUDIES[name].run(experiment, data_directory)
    rounded = {k: round(v, 2) if isinstance(v, float) else v for k, v in metrics.items()}
    return {**experiment._asdict(), **rounded}
