"""Redis and a model server for several Rasa workers, both on the loopback interface."""

from __future__ import annotations

import subprocess
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

from training.harness.rasa_project import write_yaml
from training.harness.rasa_server import find_free_port

_HOST = "127.0.0.1"


@contextmanager
def run_shared_services(
    project_directory: Path, archive_path: Path
) -> Iterator[Callable[[Path], None]]:
    """Writes endpoints.yml. Yields a function that publishes another model archive."""
    published_archives = [archive_path]

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            latest = published_archives[-1]
            is_unchanged = self.headers["If-None-Match"] == latest.name
            self.send_response(304 if is_unchanged else 200)
            self.send_header("ETag", latest.name)
            self.end_headers()
            self.wfile.write(b"" if is_unchanged else latest.read_bytes())

        def log_message(self, *_: object) -> None:
            pass

    port = find_free_port()
    store = {"type": "redis", "url": _HOST, "port": port}
    command = ["redis-server", "--bind", _HOST, "--port", str(port), "--save", ""]
    with (
        ThreadingHTTPServer((_HOST, 0), Handler) as model_server,
        subprocess.Popen(command, cwd=project_directory, stdout=subprocess.DEVNULL) as redis,
    ):
        endpoints = {
            "lock_store": store | {"db": 0},
            "tracker_store": store | {"db": 1},
            "models": {
                "url": f"http://{_HOST}:{model_server.server_port}/",
                "wait_time_between_pulls": 5,
            },
        }
        write_yaml(project_directory, {"endpoints.yml": endpoints})
        Thread(target=model_server.serve_forever, daemon=True).start()
        try:
            yield published_archives.append
        finally:
            model_server.shutdown()
            redis.kill()
