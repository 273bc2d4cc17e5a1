"""Times Rasa's commands and server from another process."""

from __future__ import annotations

import json
import os
import subprocess
import sys
from collections.abc import Iterable, Sequence
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from statistics import mean
from time import perf_counter
from typing import Any, NamedTuple

import numpy as np

from rasa_czsl.data.nlu_data import to_span
from rasa_czsl.schema import Example
from training.benchmarks.roles import compute_role_f1
from training.harness.rasa_server import RASA, Server, serve

Measurements = dict[str, float]
ARCHIVE_PATH = "models/bot.tar.gz"
TRAIN_COMMAND = (*RASA, "train", "nlu", "--fixed-model-name", "bot")
ENVIRONMENT = os.environ | {
    "RASA_TELEMETRY_ENABLED": "false",
    "PYTHONPATH": str(Path(__file__).parents[3]),
}
LONG_MESSAGE_WORDS = 400  # under the default `max_words`, which also counts punctuation
LONG_LATENCY_KEY = f"latency_{LONG_MESSAGE_WORDS}_words"
_WARM_UP_COUNT = 50
# A child's ru_maxrss starts at its parent's RSS, so a small process must be the parent.
_MONITOR_SCRIPT = """
import resource, subprocess, sys, time
started = time.perf_counter()
subprocess.run(sys.argv[1:], stdout=sys.stderr, check=True)
kibibytes = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
print(time.perf_counter() - started, kibibytes * 1024 / 1e6)
"""
_LOAD_SCRIPT = f"""
import time, rasa.engine.recipes.default_components
from rasa.core.agent import Agent
started = time.perf_counter()
Agent.load("{ARCHIVE_PATH}")
print(time.perf_counter() - started)
"""


class ResourceUsage(NamedTuple):
    seconds: float
    megabytes: float  # at the peak


def measure_command(command: Sequence[str], project_directory: Path) -> ResourceUsage:
    """Run `command`, with its output redirected to output.log."""
    with (log_path := project_directory / "output.log").open("wb") as output:
        monitored_command = [sys.executable, "-c", _MONITOR_SCRIPT, *command]
        process = subprocess.run(
            monitored_command,
            cwd=project_directory,
            env=ENVIRONMENT,
            stdout=subprocess.PIPE,
            stderr=output,
        )
    if process.returncode:
        raise SystemExit(f"{log_path.read_text()[-3000:]}\n`{' '.join(command)}` failed, as above.")
    return ResourceUsage(*map(float, process.stdout.split()))


def measure_training(project_directory: Path) -> Measurements:
    seconds, megabytes = measure_command(TRAIN_COMMAND, project_directory)
    size = (project_directory / ARCHIVE_PATH).stat().st_size / 1e6
    return {"train": seconds, "train_memory": megabytes, "archive": size}


def measure_serving(project_directory: Path, examples: Sequence[Example]) -> Measurements:
    output = subprocess.check_output(
        [sys.executable, "-c", _LOAD_SCRIPT], cwd=project_directory, env=ENVIRONMENT
    )
    with serve(RASA, project_directory, ENVIRONMENT) as server:
        parses, latencies = measure_latencies(
            server, ({"text": example.text} for example in examples)
        )
        memory = server.get_memory_megabytes()
        _, long_latencies = measure_latencies(
            server, [{"text": build_long_message(examples)}] * 3, warm_up_count=1
        )
    return score_parses(examples, parses) | {
        "load": float(output.split()[-1]),
        **compute_percentiles(latencies),
        LONG_LATENCY_KEY: float(np.median(long_latencies)),
        "server_memory": memory,
    }


def measure_latencies(
    server: Server,
    bodies: Iterable[Any],
    path: str = "/model/parse",
    warm_up_count: int = _WARM_UP_COUNT,
) -> tuple[list[Any], list[float]]:
    """The responses and their latencies in milliseconds, sequentially on one connection."""
    responses, latencies, payloads = [], [], [json.dumps(body).encode() for body in bodies]
    with closing(HTTPConnection("127.0.0.1", server.port)) as connection:
        for body in [*payloads[:warm_up_count], *payloads]:
            started = perf_counter()
            connection.request("POST", path, body)
            response = connection.getresponse()
            responses.append(response.read())
            latencies.append(1000 * (perf_counter() - started))
            if response.status != 200:
                raise SystemExit(
                    f"{path} returned status {response.status}: {responses[-1][:500]!r}"
                )
    return [*map(json.loads, responses[-len(payloads) :])], latencies[-len(payloads) :]


def compute_percentiles(latencies: Sequence[float]) -> Measurements:
    return {"median": float(np.median(latencies)), "p99": float(np.percentile(latencies, 99))}


def score_parses(examples: Sequence[Example], parses: Sequence[dict[str, Any]]) -> Measurements:
    predicted_spans = [[*map(to_span, parse["entities"])] for parse in parses]
    is_correct = (p["intent"]["name"] == e.intent for p, e in zip(parses, examples, strict=True))
    return {"f1": compute_role_f1(examples, predicted_spans), "intent": 100 * mean(is_correct)}


def build_long_message(examples: Sequence[Example], word_count: int = LONG_MESSAGE_WORDS) -> str:
    return " ".join([word for example in examples for word in example.text.split()][:word_count])
