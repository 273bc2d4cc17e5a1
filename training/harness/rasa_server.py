"""Runs a Rasa server on the loopback interface."""

from __future__ import annotations

import json
import socket
import subprocess
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple
from urllib.request import Request, urlopen

import psutil

RASA = (sys.executable, "-m", "rasa")
_TIMEOUT_SECONDS = 600


def find_free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


class Server(NamedTuple):
    port: int
    process: psutil.Process

    def __call__(
        self,
        path: str,
        body: Any = None,
        method: str | None = None,
        content_type: str = "application/json",
    ) -> Any:
        data = (
            None if body is None else (body if isinstance(body, str) else json.dumps(body)).encode()
        )
        url = f"http://127.0.0.1:{self.port}{path}"
        request = Request(url, data, {"Content-Type": content_type}, method=method)
        with urlopen(request, timeout=_TIMEOUT_SECONDS) as response:
            content = response.read()
        return json.loads(content) if content[:1] in (b"{", b"[") else content

    def list_processes(self) -> list[psutil.Process]:
        return [self.process, *self.process.children(recursive=True)]

    def get_cpu_seconds(self) -> float:
        return float(sum(sum(process.cpu_times()[:2]) for process in self.list_processes()))

    def get_memory_megabytes(self) -> float:
        return float(sum(process.memory_info().rss for process in self.list_processes()) / 1e6)


@contextmanager
def serve(
    command: Sequence[str],
    project_directory: Path,
    environment: Mapping[str, str] | None = None,
    options: Sequence[str] = (),
) -> Iterator[Server]:
    """Run `command run --enable-api`. Call the yielded `Server` to send a request."""
    port = find_free_port()
    arguments = ["run", "--enable-api", "--interface", "127.0.0.1", "--port", str(port), *options]
    process = subprocess.Popen([*command, *arguments], cwd=project_directory, env=environment)
    server = Server(port, psutil.Process(process.pid))
    try:
        deadline = time.monotonic() + _TIMEOUT_SECONDS
        while True:
            try:
                server("/")
                break
            except OSError:
                if process.poll() is not None or time.monotonic() > deadline:
                    raise
                time.sleep(0.3)
        yield server
    finally:
        for server_process in server.list_processes() if process.poll() is None else ():
            server_process.kill()
        process.wait()
