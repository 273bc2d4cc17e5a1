"""Exact span probabilities under the B/I/O CRF and the span classifier together.

A labeled segmentation is a set of typed spans that do not overlap. Its score is the CRF score of
its tags plus each span's classification score. Training and inference share this module.
"""

from __future__ import annotations

import math
from functools import cache, partial
from typing import NamedTuple

import numpy as np

OUTSIDE, BEGIN, INSIDE = range(3)
MASKED_LOGIT = -1e4  # finite, so that no gradient becomes NaN


class Transitions(NamedTuple):
    """The CRF's parameters."""

    start: np.ndarray  # (tags,)
    between: np.ndarray  # (tags from, tags to)
    end: np.ndarray  # (tags,)


class SpanCRF:
    def __init__(
        self, transitions: Transitions, no_span_bias: float = 0.0, span_bias: float = 0.0
    ) -> None:
        """`no_span_bias` is added to the segmentation without spans, `span_bias` to each span."""
        self._get_transition_edges = cache(partial(_build_transition_edges, transitions))
        self._start_scores, self._span_bias = transitions.start, span_bias
        self._no_span_excess = math.expm1(no_span_bias)

    def compute_probabilities(self, scores: np.ndarray) -> np.ndarray:
        """The probability of each typed span, summed over all labeled segmentations.

        Both `scores` and the result are (first word, last word, entities). A span's score includes
        its tags' emissions, less those of tagging the same words as outside.
        """
        length = len(scores)
        # Entities come first, as NumPy is slow along a short last axis.
        weights = (scores + self._span_bias).transpose(2, 0, 1).copy()
        max_scores = weights.max(axis=0)
        weights = np.exp(weights - max_scores)
        weight_sums = weights.sum(axis=0)
        transition_edges, no_span_score = self._get_transition_edges(length)
        edges = transition_edges.copy()
        span_edges = edges[:length, BEGIN, 1:]  # (first word, last word, next tag)
        span_edges += (max_scores + np.log(weight_sums))[..., None]

        forward, backward = run_forward_backward(edges, self._start_scores[:INSIDE])
        log_partition = forward[length, OUTSIDE]
        log_partition += math.log1p(self._no_span_excess * math.exp(no_span_score - log_partition))
        marginals = np.exp(
            forward[:length, BEGIN, None, None] + span_edges + (backward[1:] - log_partition)
        )
        scale = (marginals[..., OUTSIDE] + marginals[..., BEGIN]) / weight_sums
        return np.multiply(weights, scale, dtype=np.float32).transpose(1, 2, 0)


def _build_transition_edges(transitions: Transitions, length: int) -> tuple[np.ndarray, float]:
    """The lattice of segmentations with only transition scores, and the score of the all-O path.

    The edges are (gap, next tag, later gap, next tag), where a next tag is O or B. Each crosses one
    outside word or one whole span, and includes the transition after it.
    """
    between, indices = transitions.between, np.arange(length)
    inside_counts = indices - indices[:, None]  # (first, last): words after the first
    inner_scores = np.where(
        inside_counts > 0, between[BEGIN, INSIDE] + (inside_counts - 1) * between[INSIDE, INSIDE], 0
    )
    last_tag = np.where(inside_counts > 0, INSIDE, BEGIN)

    exit_scores = np.tile(between[:, :INSIDE], (length, 1, 1))  # (word, its tag, next tag)
    exit_scores[-1] = transitions.end[:, None]
    edges = np.full((length + 1, 2, length + 1, 2), -np.inf)
    edges[indices, OUTSIDE, indices + 1] = exit_scores[:, OUTSIDE]
    span_scores = np.where(inside_counts >= 0, inner_scores, -np.inf)
    edges[:length, BEGIN, 1:] = span_scores[..., None] + exit_scores[indices, last_tag]
    return edges, transitions.start[OUTSIDE] + exit_scores[:, OUTSIDE, OUTSIDE].sum(dtype=float)


def run_forward_backward(
    edges: np.ndarray, start_scores: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """The forward and backward log-sums of each (gap, next tag) node."""
    node_count = 2 * len(edges)
    flat_edges = edges.reshape(node_count, node_count)
    # One loop runs both directions, as its overhead exceeds the cost of the arithmetic.
    incoming = np.array([flat_edges.T, flat_edges[::-1, ::-1]])  # (directions, node, earlier node)
    sums = np.empty((2, node_count))
    sums[0, :2], sums[1, :2] = start_scores, (-np.inf, 0)
    for node in range(2, node_count, 2):
        paths = incoming[:, node : node + 2, :node] + sums[:, None, :node]
        np.logaddexp.reduce(paths, axis=2, out=sums[:, node : node + 2])
    return sums[0].reshape(-1, 2), sums[1, ::-1].reshape(-1, 2)


def sum_overlapping_spans(values: np.ndarray) -> np.ndarray:
    """For each span of (first word, last word, ...), the sum over the spans that overlap it."""
    return np.asarray(values.cumsum(axis=0)[:, ::-1].cumsum(axis=1)[:, ::-1].swapaxes(0, 1))
