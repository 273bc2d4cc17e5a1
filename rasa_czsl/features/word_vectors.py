"""The BiLSTM's inputs: a frozen vector for each word, and one of its character n-grams."""

from __future__ import annotations

import zlib
from collections.abc import Sequence
from functools import partial

import numpy as np

from rasa_czsl.schema import Entity, normalize_name
from rasa_czsl.text.caching import cache_short_keys
from rasa_czsl.text.words import Word, split_words

_NGRAM_VECTOR_SIZE = 100
_NGRAM_LENGTHS = (2, 3, 4)
_WORD_NORM, _NGRAM_NORM = 5.0, 2.5  # fixed, since sources differ tenfold in scale


class WordVectors:
    def __init__(self, row_indices: dict[str, int], table: np.ndarray) -> None:
        """`row_indices` maps each word to its row of `table`. Rows are normalized on use."""
        self.row_indices, self.table = row_indices, table
        self.size = table.shape[1] + _NGRAM_VECTOR_SIZE
        self._embed_word = cache_short_keys(partial(_embed_phrase, row_indices, table))

    def embed_words(self, words: Sequence[Word]) -> np.ndarray:
        """(words, size)"""
        return np.stack([self._embed_word(word.text[:100].lower()) for word in words])

    def embed_text(self, text: str) -> np.ndarray:
        """The sum of the word vectors, concatenated with the text's n-gram vector: (size,)."""
        return _embed_phrase(
            self.row_indices, self.table, *(word.text.lower() for word in split_words(text))
        )

    def embed_entities(self, entities: Sequence[Entity]) -> np.ndarray:
        """(entities, size)"""
        vectors = [
            self.embed_text(entity.description or normalize_name(entity.name))
            for entity in entities
        ]
        return np.array(vectors, np.float32).reshape(-1, self.size)


def _embed_phrase(row_indices: dict[str, int], table: np.ndarray, *words: str) -> np.ndarray:
    known_vectors = table[[row_indices[word] for word in words if word in row_indices]]
    word_vector_sum = _WORD_NORM * _normalize(known_vectors.astype(np.float32)).sum(axis=0)
    return np.concatenate([word_vector_sum, _NGRAM_NORM * _hash_character_ngrams(" ".join(words))])


def _hash_character_ngrams(text: str) -> np.ndarray:
    """Signed feature hashing of character n-grams, so similar spellings get similar vectors."""
    padded_bytes = f"<{text}>".encode(errors="replace")
    vector = np.zeros(_NGRAM_VECTOR_SIZE, np.float32)
    for length in _NGRAM_LENGTHS:
        for start in range(len(padded_bytes) - length + 1):
            hash_value = zlib.crc32(padded_bytes[start : start + length])
            vector[hash_value % _NGRAM_VECTOR_SIZE] += 1 if hash_value >> 31 else -1
    return _normalize(vector)


def _normalize(vectors: np.ndarray) -> np.ndarray:
    return vectors / np.linalg.norm(vectors, axis=-1, keepdims=True).clip(min=1e-6)
