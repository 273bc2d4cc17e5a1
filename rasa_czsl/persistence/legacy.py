"""How earlier formats differ from the current one. No other module compares format versions.

Files that an earlier format lacks are optional, and load as empty.
"""

from __future__ import annotations

from collections.abc import Mapping

import numpy as np

from rasa_czsl.persistence.graphs import Graph, Tensors


def tokenizes_by_character(format_version: int) -> bool:
    """Formats 1 and 2 were trained on scripts without spaces one character at a time."""
    return format_version < 3


def has_label_projection(format_version: int) -> bool:
    """Up to format 3, the scorer graph projects the labels itself, at every call."""
    return format_version >= 4


def upgrade_scorer(scorer: Graph, format_version: int) -> Graph:
    return _ScorerWithMasks(scorer) if format_version < 4 else scorer


class EmptyGraph:
    """Replaces a graph whose outputs the other graphs of the format do not take."""

    def run(self, tensors: Mapping[str, np.ndarray]) -> Tensors:
        return {}


class _ScorerWithMasks:
    """Supplies the word and entity masks that the scorer of formats 1 to 3 takes as inputs."""

    def __init__(self, scorer: Graph) -> None:
        self._scorer = scorer

    def run(self, tensors: Mapping[str, np.ndarray]) -> Tensors:
        _, word_count, entity_count, _ = tensors["match_features"].shape
        masks = {
            "mask": np.ones((1, word_count), np.float32),
            "candidates": np.ones((1, entity_count), np.float32),
        }
        return self._scorer.run({**tensors, **masks})
