"""Word ids and embeddings, for networks that learn their own embeddings."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache

import numpy as np
import regex
import torch
from torch import Tensor, nn

from rasa_czsl.features.word_vectors import WordVectors
from rasa_czsl.learning.datasets.vector_sources import read_vectors
from rasa_czsl.schema import Entity
from rasa_czsl.text.words import Word, split_words

PADDING, UNKNOWN = 0, 1
_DIGIT = regex.compile(r"\d")


class Vocabulary:
    """Ids in order of descending frequency. Words are lowercased, and digits become 0."""

    def __init__(self, words: Iterable[str], max_size: int | None = None) -> None:
        self.counts = dict(Counter(map(_normalize_word, words)).most_common(max_size))
        self._ids = {word: word_id for word_id, word in enumerate(self.counts, UNKNOWN + 1)}

    @classmethod
    def from_texts(cls, texts: Iterable[str]) -> Vocabulary:
        return cls(word.text for text in texts for word in split_words(text))

    def __len__(self) -> int:
        return UNKNOWN + 1 + len(self._ids)

    def get_ids(self, words: Iterable[str]) -> list[int]:
        return [self._ids.get(_normalize_word(word), UNKNOWN) for word in words]

    def embed_words(self, words: Sequence[Word]) -> np.ndarray:
        return np.array(self.get_ids(word.text for word in words))

    def embed_entities(self, entities: Sequence[Entity]) -> np.ndarray:
        return np.zeros((len(entities), 0))  # these networks identify a slot by its index


class WordEmbedding(nn.Embedding):
    """An embedding with word dropout, which trains the vector of `UNKNOWN`."""

    def __init__(
        self, vocabulary_size: int, size: int, dropout: float, word_dropout: float = 0.05
    ) -> None:
        super().__init__(vocabulary_size, size, PADDING)
        self.weight.data *= 0.2  # rare words stay close to their initialization
        self._word_dropout, self._dropout = word_dropout, nn.Dropout(dropout)

    def forward(self, input: Tensor) -> Tensor:
        is_dropped = (torch.rand(input.shape) < self._word_dropout * self.training) & (
            input != PADDING
        )
        return self._dropout(super().forward(input.masked_fill(is_dropped, UNKNOWN)))

    def initialize_weights(self, vectors: Tensor) -> None:
        self.weight.data[UNKNOWN + 1 :] = vectors


def load_pretrained_vectors(vocabulary: Vocabulary, size: int) -> Tensor:
    """spaCy's vectors, reduced to (words, size)."""
    from sklearn.decomposition import PCA

    embeddings = np.stack([*map(_load_spacy_vectors().embed_text, vocabulary.counts)])
    vectors = PCA(size, whiten=True, random_state=0).fit_transform(embeddings)
    return 0.3 * torch.from_numpy(vectors).float()


@cache
def _load_spacy_vectors() -> WordVectors:
    return read_vectors("en_core_web_md")


def pad_sequences(rows: Sequence[Sequence[int]], multiple: int = 1) -> Tensor:
    """(rows, length), with the length rounded up to `multiple` to limit cached kernels."""
    max_length = max(1, *map(len, rows))
    width = -(-max_length // multiple) * multiple
    return torch.tensor([[*row, *[PADDING] * (width - len(row))] for row in rows])


def _normalize_word(word: str) -> str:
    return _DIGIT.sub("0", word.lower())
