"""Sends requests to the Duckling worker, of which each process has at most one."""

from __future__ import annotations

import json
import os
import subprocess
import sys
import threading
from pathlib import Path
from typing import Any, NamedTuple

_WORKER_SCRIPT = Path(__file__).with_name("worker.py")
_MAX_REQUEST_COUNT = 100_000  # for one worker, as the binding leaks some memory in each call


class Request(NamedTuple):
    text: str
    dimension: str
    with_latent: bool  # also return the less certain matches, such as "6" for a time
    locale: str
    timezone_path: str
    timestamp: int


class Response(NamedTuple):
    matches: list[dict[str, Any]]
    locale: str  # the one that Duckling used, which is English for an unknown language
    cpu_seconds: float


class DucklingClient:
    """Thread-safe and fork-safe. The worker starts on demand, and exits when its input closes."""

    _worker: subprocess.Popen[bytes] | None

    def __init__(self) -> None:
        self._reset_state()
        if hasattr(os, "register_at_fork"):
            os.register_at_fork(after_in_child=self._reset_state)

    def send_request(self, request: Request, cpu_timeout: float) -> Response | None:
        """None if the worker exceeded `cpu_timeout` seconds, or crashed."""
        with self._lock:
            worker, line = self._get_worker(), b""
            assert worker.stdin and worker.stdout
            try:
                # Unbuffered, so that a forked process inherits no pending request.
                payload = json.dumps([request._asdict(), cpu_timeout])
                os.write(worker.stdin.fileno(), f"{payload}\n".encode())
                line = worker.stdout.readline()
            except BrokenPipeError:
                return None
            finally:
                self._request_count += 1
                if not line.endswith(b"\n") or self._request_count >= _MAX_REQUEST_COUNT:
                    self._stop_worker()
        return Response(*json.loads(line)) if line.endswith(b"\n") else None

    def _get_worker(self) -> subprocess.Popen[bytes]:
        if self._worker and self._worker.poll() is not None:
            self._stop_worker()
        self._worker = self._worker or subprocess.Popen(
            [sys.executable, _WORKER_SCRIPT],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            start_new_session=True,  # Ctrl-C is for the parent
        )
        return self._worker

    def _stop_worker(self) -> None:
        if worker := self._worker:
            self._worker, self._request_count = None, 0
            with worker:
                worker.kill()

    def _reset_state(self) -> None:
        self._worker = None
        self._request_count = 0
        self._lock = threading.Lock()


CLIENT = DucklingClient()
