"""The script that runs Duckling in a child process: one JSON line in, one JSON line out.

Duckling's Haskell runtime cannot share a process with a server. It replaces the SIGINT handler,
aborts after a fork, and cannot be interrupted on text such as "9999999 mondays ago".
"""

from __future__ import annotations

import json
import signal
import sys
import time
from functools import cache
from pathlib import Path
from shutil import copyfile
from tempfile import TemporaryDirectory
from typing import Any

import duckling


@cache
def _load_timezone(path: str) -> Any:
    """Duckling loads whole directories, and all time zones would take 50 MB."""
    with TemporaryDirectory() as directory:
        copyfile(path, Path(directory, "Zone"))
        return duckling.load_time_zones(directory)


@cache
def _load_locale(name: str) -> Any:
    language = duckling.parse_lang(name.split("_")[0])
    return duckling.parse_locale(name, duckling.default_locale_lang(language))


def _parse_text(
    text: str, dimension: str, with_latent: bool, locale: str, timezone_path: str, timestamp: int
) -> Any:
    reference_time = duckling.parse_ref_time(_load_timezone(timezone_path), "Zone", timestamp)
    context = duckling.Context(reference_time, _load_locale(locale))
    return duckling.parse(text, context, duckling.parse_dimensions([dimension]), with_latent)


def main() -> None:
    for line in sys.stdin:
        request, cpu_timeout = json.loads(line)
        start_time = time.thread_time()  # the timer makes the process clock coarse
        signal.setitimer(signal.ITIMER_PROF, cpu_timeout)  # SIGPROF ends this process
        matches = _parse_text(**request)
        signal.setitimer(signal.ITIMER_PROF, 0)
        locale = _load_locale(request["locale"]).name
        print(json.dumps([matches, locale, time.thread_time() - start_time]), flush=True)


if __name__ == "__main__":
    main()
