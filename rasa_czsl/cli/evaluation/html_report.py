"""Renders the results as one HTML page, without scripts or links."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from rasa_czsl.cli.evaluation.comparison import Comparison
from rasa_czsl.cli.evaluation.results import EvaluatedExample, get_labeled_key
from rasa_czsl.cli.evaluation.text_report import format_verdict
from rasa_czsl.schema import Span


def render_report(
    file: Path,
    model_title: str,
    summary: dict[str, Any],
    errors: Sequence[EvaluatedExample],
    comparison: Comparison | None,
) -> str:
    loader = FileSystemLoader(Path(__file__).parent)
    environment = Environment(loader=loader, autoescape=True, undefined=StrictUndefined)
    return environment.get_template("report.html").render(
        **summary,
        file=file,
        model=model_title,
        errors=errors,
        comparison=comparison,
        split_at_spans=_split_at_spans,
        format_verdict=format_verdict,
        ceil=math.ceil,
    )


def _split_at_spans(
    text: str, spans: Sequence[Span], other_spans: Sequence[Span]
) -> Iterator[dict[str, Any]]:
    """`text` cut at its `spans`, each marked with whether `other_spans` has the same."""
    offset, matching_keys = 0, set(map(get_labeled_key, other_spans))
    for span in spans:
        yield {"text": text[offset : span.start]}
        yield {
            "text": text[span.start : span.end],
            "label": " · ".join(filter(None, [span.entity, span.role, span.group])),
            "confidence": span.confidence,
            "is_match": get_labeled_key(span) in matching_keys,
        }
        offset = max(offset, span.end)
    yield {"text": text[offset:]}
