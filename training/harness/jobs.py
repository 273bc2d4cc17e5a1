"""Parallel jobs, one process per core, with resumable results."""

from __future__ import annotations

import hashlib
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor, as_completed
from multiprocessing import get_context
from pathlib import Path
from typing import Any, TypeVar

import torch

from rasa_czsl import pretrained
from training.datasets.readers import read_json

Job = TypeVar("Job")
Result = TypeVar("Result")


def run_in_parallel(
    function: Callable[[Job], Result], jobs: Iterable[Job]
) -> Iterator[tuple[Job, Result]]:
    """Yield each job with its result as it completes. OMP_NUM_THREADS limits the processes."""
    pool = ProcessPoolExecutor(
        torch.get_num_threads(), get_context("spawn"), torch.set_num_threads, (1,)
    )
    try:
        futures = {pool.submit(function, job): job for job in jobs}
        for future in as_completed(futures):
            yield futures[future], future.result()
    finally:
        pool.shutdown(cancel_futures=True)


def write_atomically(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary_path = path.with_suffix(".partial")
    temporary_path.write_bytes(content)
    temporary_path.replace(path)


def load_partial_results(
    output_path: Path, options: dict[str, Any], weights_path: Path | None = None
) -> dict[str, Any]:
    """The results in `output_path`. Exits unless code, weights and `options` are unchanged."""
    source_files = sorted(pretrained.DIRECTORY.parent.rglob("*.py"))
    files = [
        *source_files,
        *sorted(pretrained.DIRECTORY.glob("*.safetensors")),
        pretrained.REPLAY_PATH,
    ]
    content = b"".join(
        file.read_bytes() for file in files + ([weights_path] if weights_path else [])
    )
    fingerprint = options | {"digest": hashlib.sha256(content).hexdigest()[:16]}
    results: dict[str, Any] = (
        read_json(output_path) if output_path.exists() else {"fingerprint": fingerprint, "rows": {}}
    )
    if results["fingerprint"] != fingerprint:
        raise SystemExit(
            f"{output_path} was written with different code, weights or options. "
            "Delete it, or change --out."
        )
    return results
