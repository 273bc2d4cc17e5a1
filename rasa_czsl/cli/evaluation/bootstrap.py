"""Tests whether two models' scores on the same messages differ by more than sampling noise."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np

_RESAMPLE_COUNT, _INTERVAL_PERCENTILES = 10_000, (2.5, 97.5)
Ratio = tuple[int, int]  # one message's terms in a score's numerator and denominator


def compare_scores(baseline: Sequence[Ratio], current: Sequence[Ratio]) -> dict[str, Any]:
    """A paired bootstrap over messages. Scores and their 95% interval are in percent."""
    terms = np.hstack([baseline, current])  # (messages, 4)
    # Messages with equal terms are interchangeable, so a resample is a count for each unique row.
    rows, counts = np.unique(terms, axis=0, return_counts=True)
    rng = np.random.default_rng(0)
    resampled_counts = rng.multinomial(len(terms), counts / len(terms), _RESAMPLE_COUNT)
    differences = np.diff(_compute_scores(resampled_counts @ rows))
    lower, upper = np.percentile(differences, _INTERVAL_PERCENTILES).tolist()
    baseline_score, current_score = _compute_scores(terms.sum(axis=0)).tolist()
    return {
        "baseline": round(baseline_score, 1),
        "current": round(current_score, 1),
        "difference": round(current_score - baseline_score, 1),
        "interval": [round(lower, 1), round(upper, 1)],
        "significant": lower > 0 or upper < 0,
    }


def _compute_scores(totals: np.ndarray) -> np.ndarray:
    """(..., 4) to (..., 2): the baseline's score, then the current model's."""
    return 100 * totals[..., ::2] / np.maximum(totals[..., 1::2], 1)
