"""The intent classifier's word and n-gram inputs."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

from rasa_czsl.text.words import WINDOW_SIZE, Word, fold_text, split_message_words, split_words

_MAX_CHARACTERS_PER_END = 2_000


def truncate_words(text: str) -> Sequence[Word]:
    """The text's words, or those at its two ends, for training on one vector per text."""
    if len(text) > 2 * _MAX_CHARACTERS_PER_END:
        text = f"{text[:_MAX_CHARACTERS_PER_END]} {text[-_MAX_CHARACTERS_PER_END:]}"
    words = split_message_words(text)
    if len(words) > WINDOW_SIZE:
        return [*words[: WINDOW_SIZE // 2], *words[-WINDOW_SIZE // 2 :]]
    return words or split_words("?")


def extract_text_ngrams(text: str) -> list[str]:
    """The distinct unigrams and bigrams of `text`. They separate intents of similar meaning."""
    return extract_ngrams(truncate_words(text))


def extract_ngrams(words: Sequence[Word]) -> list[str]:
    texts = [fold_text(word.text) for word in words]
    return [*dict.fromkeys([*texts, *map(" ".join, pairwise(["", *texts]))])]
