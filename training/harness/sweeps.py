"""Runs a sweep of experiments. Each run is saved as it completes, so a sweep can resume."""

from __future__ import annotations

import json
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from training.datasets.readers import read_records
from training.harness.jobs import run_in_parallel, write_atomically

RunConfig = Any  # a NamedTuple of settings
Record = dict[str, Any]  # a run's settings and measurements


def read_runs(path: Path, config_type: type[RunConfig]) -> dict[RunConfig, Record]:
    records = read_records(path) if path.exists() else []
    return {
        config_type(*(record[field] for field in config_type._fields)): record for record in records
    }


def run_sweep(
    function: Callable[[RunConfig], Record], configs: Sequence[RunConfig], output_path: Path
) -> dict[RunConfig, Record]:
    """Run the `configs` that have no record in `output_path`."""
    results = read_runs(output_path, type(configs[0]))
    missing = [config for config in dict.fromkeys(configs) if config not in results]
    for config, record in run_in_parallel(function, missing):
        results = read_runs(output_path, type(config)) | {config: record}
        write_atomically(
            output_path,
            "".join(json.dumps(results[key]) + "\n" for key in sorted(results)).encode(),
        )
        print(json.dumps(record), flush=True)
    return results
