"""`python -m training real-bots`: trains and scores each project with each system."""

from __future__ import annotations

import argparse
import hashlib
import json
import os
import shutil
import subprocess
from pathlib import Path
from typing import Any, NamedTuple

from training.benchmarks.real_bots.long_messages import measure_long_messages
from training.benchmarks.real_bots.projects import PROJECTS, convert_bot, read_resolved_values
from training.benchmarks.real_bots.scores import (
    read_unannotated_patterns,
    score_parses,
    score_resolved_values,
)
from training.datasets.readers import read_json
from training.harness.arguments import add_data_argument
from training.harness.jobs import write_atomically
from training.harness.rasa_server import RASA, serve
from training.harness.tables import format_markdown_table

_CHECKOUT = Path(__file__).parents[3]
_DIET, _BASELINE, _CURRENT = SYSTEM_NAMES = ("diet", "baseline", "current")
_VALUE_ROWS = {"amounts": "amount-of-money", "dates": "time", "tickets": "event_name"}
_HELD_OUT_ROWS = {
    "intent_accuracy": "intent accuracy",
    "entity_f1": "entity F1",
    "plain_entity_f1": "plain entity F1",
}


class _System(NamedTuple):
    name: str
    checkout: Path  # the `rasa` subprocesses import rasa_czsl from here
    work_directory: Path
    trains_policies: bool  # they take most of the time, and do not affect a parse


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_data_argument(parser)
    parser.add_argument("--out", type=Path, default=_CHECKOUT / "training/results/real-bots.json")
    parser.add_argument("--work-directory", type=Path, default=Path("runs/real-bots"))
    parser.add_argument("--baseline", type=Path, help="a checkout of a release to score as well")
    parser.add_argument("--systems", nargs="+", choices=SYSTEM_NAMES, default=SYSTEM_NAMES)
    parser.add_argument("--projects", nargs="+", choices=PROJECTS, default=list(PROJECTS))
    parser.add_argument("--nlu-only", action="store_true", help="do not train the policies")


def run_command(args: argparse.Namespace) -> None:
    """A score in `args.out` is kept, unless it is from other source code of the same system."""
    checkouts = {_DIET: _CHECKOUT, _BASELINE: args.baseline, _CURRENT: _CHECKOUT}
    for name in filter(checkouts.get, args.systems):
        digest = "rasa" if name == _DIET else _hash_package(checkouts[name])
        trains_policies = name == _CURRENT and not args.nlu_only
        system = _System(
            name, checkouts[name].resolve(), args.work_directory.resolve(), trains_policies
        )
        for project_name in args.projects:
            stored = _read_results(args.out).get(name, {}).get(project_name, {})
            # DIET reads no description, and learns no value that is never annotated.
            if stored.get("digest") == digest or (name == _DIET and project_name in _VALUE_ROWS):
                continue
            if PROJECTS[project_name].resolved_values and name != _CURRENT:
                continue  # only this release reads `type`
            scores = _score_project(system, project_name, args.data)
            results = _read_results(args.out)  # a run for other projects may have added to it
            results.setdefault(name, {})[project_name] = {"digest": digest, **scores}
            write_atomically(
                args.out, f"{json.dumps(results, indent=1, sort_keys=True)}\n".encode()
            )
    print(format_table(_read_results(args.out)))


def _read_results(path: Path) -> dict[str, Any]:
    return dict(read_json(path)) if path.exists() else {}


def format_table(results: dict[str, Any]) -> str:
    rows: dict[str, dict[str, str]] = {}
    for system_name, projects in results.items():
        for label, cell in _format_cells(projects).items():
            rows.setdefault(label, {})[system_name] = cell
    body = [[label, *(cells.get(name, "-") for name in results)] for label, cells in rows.items()]
    return format_markdown_table([["Measure", *results], *sorted(body)])


def _format_cells(projects: dict[str, Any]) -> dict[str, str]:
    cells = {}
    for name, scores in projects.items():
        if entity_name := _VALUE_ROWS.get(name):
            counts = scores["entities"][entity_name]
            cells[f"{name}: `{entity_name}` found"] = f"{counts['correct']} of {counts['gold']}"
        elif "resolved" in scores:
            for entity_name, counts in scores["resolved"].items():
                label = f"{name}: `{entity_name}` resolved"
                cells[label] = f"{counts['correct']} of {counts['gold']}"
        else:
            cells |= {f"{name}: {label}": str(scores[key]) for key, label in _HELD_OUT_ROWS.items()}
        if timing := scores.get("long_messages"):
            ratio, seconds = timing["slowest_in_ordinary_messages"], timing["slowest_cpu_seconds"]
            cells["slowest message, in ordinary messages"] = f"{ratio} ({seconds} CPU s)"
    return cells


def _hash_package(checkout: Path) -> str:
    package = checkout / "rasa_czsl"
    # Releases up to 0.4.0 keep their weights in starter/.
    weights = (*package.glob("pretrained/*.*"), *package.glob("starter/*.*"))
    files = sorted({*package.rglob("*.py"), *weights})
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()[:16]


def _score_project(system: _System, project_name: str, data_directory: Path) -> dict[str, Any]:
    project = PROJECTS[project_name]
    directory = system.work_directory / system.name / project_name
    shutil.rmtree(directory, ignore_errors=True)  # left by an earlier run
    keep_diet = system.name == _DIET
    examples = convert_bot(project, data_directory / "rasa-bots", directory, keep_diet=keep_diet)
    environment = os.environ | {
        "PYTHONPATH": str(system.checkout),
        "RASA_TELEMETRY_ENABLED": "false",
    }
    with_policies = system.trains_policies and not project.test_file  # once for each bot
    _train_bot(directory, system.work_directory / "cache", environment, with_policies)

    texts, timing = [example.text for example in examples], {}
    with serve(RASA, directory, environment) as server:
        parses = [server("/model/parse", {"text": text}) for text in texts]
        write_atomically(directory / "parses.json", json.dumps(parses).encode())
        if project_name == "amounts":
            timing["long_messages"] = measure_long_messages(server, texts)
    annotated_names = {span.entity for example in examples for span in example.spans}
    patterns = {} if project.test_file else read_unannotated_patterns(project.bot)
    scores = score_parses(examples, parses, annotated_names, patterns)
    if project.resolved_values:
        values = read_resolved_values(project.resolved_values)["values"]
        scores["resolved"] = score_resolved_values(examples, parses, values)
    return scores | timing | {"with_policies": with_policies}


def _train_bot(
    directory: Path, shared_cache: Path, environment: dict[str, str], with_policies: bool
) -> None:
    """Only policies enter `shared_cache`: Rasa's cache key omits most of our source code."""

    def run_training(cache: Path, *arguments: str) -> None:
        variables = environment | {"RASA_CACHE_DIRECTORY": str(cache)}
        subprocess.run([*RASA, "train", *arguments], cwd=directory, env=variables, check=True)

    if with_policies:
        run_training(shared_cache, "core")
    if shared_cache.exists():
        shutil.copytree(shared_cache, directory / "cache")
    run_training(directory / "cache", *(() if with_policies else ("nlu",)))
