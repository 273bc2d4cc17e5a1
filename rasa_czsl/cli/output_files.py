"""Writes files so that a failure names its cause and leaves no partial output."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from rasa_czsl.errors import CZSLError


@contextmanager
def translate_write_errors(path: Path, alternative: str) -> Iterator[None]:
    """`alternative` tells the user how to choose another `path`."""
    try:
        yield
    except OSError as error:
        raise CZSLError(
            f"Could not write to {path}: {error.strerror or error}. Make sure that it is writable "
            f"and that its disk has free space, or {alternative}."
        ) from error


def write_text_atomically(path: Path, content: str) -> None:
    target = path.resolve()
    temporary_path = target.with_name(f".{target.name}.{os.getpid()}.tmp")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        temporary_path.write_text(content, encoding="utf-8", errors="replace")
        temporary_path.replace(target)
    finally:
        with suppress(OSError):
            temporary_path.unlink()
