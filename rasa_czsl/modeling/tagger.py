"""Base classes of the models that train by epochs."""

from __future__ import annotations

import random
from typing import Any, NamedTuple

from torch import Tensor, nn

from rasa_czsl.text.words import WordSpan


class SequenceBatch(NamedTuple):
    """Messages of one length: padding would double the cost, and leak into the backward LSTM."""

    example_indices: list[int]  # in the corpus
    vectors: Tensor  # (messages, words, size)
    spans: list[list[WordSpan]]
    candidates: Tensor  # (messages, entities): boolean
    descriptions: Tensor  # (entities, size)


class TrainableModel(nn.Module):
    epoch = 0  # counts from 1 while training

    def compute_losses(self, batch: Any, rng: random.Random, /) -> dict[str, Tensor]:
        """`batch` must have `example_indices`, with one index for each example."""
        raise NotImplementedError


class Tagger(TrainableModel):
    def predict(self, batch: SequenceBatch) -> list[list[WordSpan]]:
        raise NotImplementedError
