"""The values that spans resolve to, through a type, a categorical slot or a synonym."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Sequence
from typing import Any

from rasa_czsl.cli.evaluation.results import EvaluatedExample


def summarize_values(results: Sequence[EvaluatedExample]) -> dict[str, Any]:
    """Accuracy covers the extracted spans whose annotation has a `value`."""
    counts: Counter[str] = Counter()  # by a row's JSON, as a value may be unhashable
    for result in results:
        for value in result.values:
            text = result.example.text[value.span.start : value.span.end]
            if value.expected is not None or value.predicted != text:
                row = {
                    "entity": value.span.entity,
                    "text": text,
                    "value": value.predicted,
                    "annotated": value.expected,
                    "correct": None if value.expected is None else not value.is_wrong,
                }
                counts[json.dumps(row)] += 1
    rows = [json.loads(row) | {"count": count} for row, count in counts.most_common()]
    support = sum(row["count"] for row in rows if row["correct"] is not None)
    correct_count = sum(row["count"] for row in rows if row["correct"])
    return {
        "accuracy": round(100 * correct_count / support, 1) if support else None,
        "support": support,
        "resolved": sorted(rows, key=lambda row: (row["correct"] is not False, row["entity"])),
    }
