"""The thresholds of the checks that use a model. They favor precision over recall."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class IntentThresholds:
    """Similarities are cosines of the pretrained sentence encoder's embeddings."""

    neighbor_count: int = 3  # a message's similarity to an intent is the mean over this many
    min_similarity: float = 0.6  # to the other intent, for a message to count as confused
    min_margin: float = 0.2  # of the other intent over its own, for a probably wrong intent
    min_confused_count: int = 3
    min_confused_fraction: float = 0.4  # of the example count of the pair's smaller intent
    min_description_similarity: float = 0.75


@dataclass(frozen=True)
class EntityThresholds:
    min_label_similarity: float = 0.8  # of the names with their descriptions
    min_description_similarity: float = 0.92  # of the descriptions alone
    min_example_value_confidence: float = 0.8  # of the other entity
    sample_size: int = 200  # NLU examples to search for confused values
    min_confused_confidence: float = 0.25
    min_confused_count: int = 3  # distinct values


INTENT_THRESHOLDS, ENTITY_THRESHOLDS = IntentThresholds(), EntityThresholds()
