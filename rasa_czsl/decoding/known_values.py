"""Extracts a known value as one span, whatever its punctuation and hyphenation."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence

import numpy as np

from rasa_czsl.features.match_features import Match, list_spellings
from rasa_czsl.text.words import Word, fold_text, split_words


def merge_punctuated_values(
    probabilities: np.ndarray, words: Sequence[Word], matches: Collection[Match]
) -> None:
    """Give each match with punctuation the probability of its parts, in place.

    The model ends values at punctuation, and so splits "Visual Basic (VBA)" in two.
    `probabilities` is (first word, last word, entities).
    """
    merged_until: dict[int, int] = {}  # by entity, the last word of its latest merged match
    for first, last, entity in sorted(matches, key=lambda match: (match[0], -match[1])):
        is_plain = all(word.text[0].isalnum() for word in words[first : last + 1])
        if is_plain or last <= merged_until.get(entity, -1):
            continue
        merged_until[entity] = last
        parts = probabilities[first : last + 1, first : last + 1, entity]
        # The probability that a part covers a word, maximized over the words.
        coverage = parts.cumsum(axis=0)[:, ::-1].cumsum(axis=1)[:, ::-1].diagonal().max()
        parts[...] = 0
        parts[0, -1] = coverage


class SynonymSpellings:
    """Rasa's EntitySynonymMapper maps a synonym only in the hyphenation that the data lists."""

    def __init__(self, synonyms: Mapping[str, Iterable[str]]) -> None:
        names = [
            name for value, synonym_names in synonyms.items() for name in (value, *synonym_names)
        ]
        self._listed_names = set(map(fold_text, names))
        self._names = {key: name for name in names for key in _compute_keys(name)}

    def respell_value(self, value: str) -> str:
        """The listed spelling of `value`, if the two differ in hyphenation, or else `value`."""
        if not self._names or fold_text(value) in self._listed_names:
            return value
        return next((self._names[key] for key in _compute_keys(value) if key in self._names), value)


def _compute_keys(value: str) -> list[tuple[str, ...]]:
    spellings = list_spellings(split_words(value))
    return [tuple(fold_text(text) for text, _, _ in tokens) for tokens in spellings]
