"""Reads the public data sets, in the layout that docs/contributing/benchmarks.md gives."""

from __future__ import annotations

import gzip
import json
from pathlib import Path
from typing import Any

from rasa_czsl.schema import Example, Span


def read_json(path: Path) -> Any:
    return json.loads(path.read_text(encoding="utf-8"))


def read_records(path: Path) -> list[dict[str, Any]]:
    opener = gzip.open if path.suffix == ".gz" else open
    with opener(path, "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def compute_duplicate_key(text: str) -> str:
    """The lowercased letters of `text`, for finding duplicates across data sets."""
    return "".join(filter(str.isalpha, text.lower()))


def to_example(record: dict[str, Any]) -> Example:
    spans = sorted(Span(e["start"], e["end"], e["entity"]) for e in record["entities"])
    return Example(record["text"], tuple(spans), record["intent"], tuple(record.get("asked", ())))
