"""A training batch of the entity model."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from rasa_czsl.schema import Entity
from rasa_czsl.text.words import Word, WordSpan


@dataclass
class Batch:
    words: list[list[Word]]
    spans: list[list[WordSpan]]
    masked_spans: list[list[WordSpan]]  # possible values that are not annotated
    mask: np.ndarray  # (messages, words)
    entities: list[Entity]
    candidates: np.ndarray  # (messages, entities): those that a message is annotated for
    match_features: np.ndarray  # (messages, words, entities, features)
    intents: list[str]  # descriptions
    intent_targets: list[int]  # an index into `intents` for each message, or -1
