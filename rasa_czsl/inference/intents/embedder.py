"""Embeds messages and intent descriptions in one vector space."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np

from rasa_czsl.features.ngrams import truncate_words
from rasa_czsl.persistence.intent_model import load_sentence_encoder
from rasa_czsl.schema import Intent
from rasa_czsl.text.words import Word


class SentenceEmbedder:
    def __init__(self, model_directory: Path) -> None:
        self._encoder = load_sentence_encoder(model_directory)
        self.count_tokens = self._encoder.tokenizer.count_tokens
        self.size = len(self.embed_text(""))

    def embed_words(self, words: Sequence[Word]) -> np.ndarray:
        """A unit vector for at most `WINDOW_SIZE` words."""
        return np.asarray(self._encoder.encode_words(words)["sentence_embedding"][0])

    def embed_text(self, text: str) -> np.ndarray:
        return self.embed_words(truncate_words(text))

    def embed_texts(self, texts: Iterable[str]) -> np.ndarray:
        """(texts, size)"""
        return np.array([*map(self.embed_text, texts)], np.float32).reshape(-1, self.size)

    def embed_intents(self, intents: Sequence[Intent]) -> np.ndarray:
        """(intents, size). A name without a description is also embedded as a question."""
        embeddings = self.embed_texts(intent.text for intent in intents)
        bare_rows = [row for row, intent in enumerate(intents) if not intent.description]
        embeddings[bare_rows] += self.embed_texts(f"{intents[row].text}?" for row in bare_rows)
        return normalize_rows(embeddings)


def normalize_rows(vectors: np.ndarray) -> np.ndarray:
    return (vectors / np.linalg.norm(vectors, axis=1, keepdims=True)).astype(np.float32)
