"""Alternates requests between two servers, so that drift in CPU speed affects both equally."""

from __future__ import annotations

from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from training.benchmarks.speed.bots import CZSL, DIET, PIPELINES, BenchmarkBot
from training.benchmarks.speed.measure import (
    ENVIRONMENT,
    Measurements,
    compute_percentiles,
    measure_latencies,
    measure_training,
)
from training.harness.diet import build_diet_pipeline
from training.harness.rasa_server import RASA, serve

_BLOCK_SIZE, _PASS_COUNT = 100, 2  # messages per block; passes over the evaluation examples
# After ten epochs DIET has its full size, and nearly its full accuracy.
_PIPELINES = {CZSL: PIPELINES[CZSL], DIET: build_diet_pipeline(epochs=10)}


def measure_interleaved_latency(bot: BenchmarkBot) -> dict[str, Measurements]:
    bodies = [{"text": example.text} for example in bot.evaluation_examples] * _PASS_COUNT
    latencies: dict[str, list[float]] = {system: [] for system in _PIPELINES}
    with ExitStack() as stack:
        servers = {}
        for system, pipeline in _PIPELINES.items():
            project_directory = Path(stack.enter_context(TemporaryDirectory()))
            bot.write_project(project_directory, pipeline)
            measure_training(project_directory)
            servers[system] = stack.enter_context(serve(RASA, project_directory, ENVIRONMENT))
        for start in range(0, len(bodies), _BLOCK_SIZE):
            for system, server in servers.items():
                latencies[system] += measure_latencies(
                    server, bodies[start : start + _BLOCK_SIZE], warm_up_count=10
                )[1]
    return {system: compute_percentiles(values) for system, values in latencies.items()}
