"""Binary features for words that match an entity's name, description, values or regexes."""

from __future__ import annotations

import logging
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from time import thread_time
from typing import Any

import numpy as np
import regex

from rasa_czsl.schema import Entity, normalize_name
from rasa_czsl.text.caching import cache_short_keys
from rasa_czsl.text.words import Word, find_inner_hyphens, fold_text, split_words

logger = logging.getLogger(__name__)

Match = tuple[int, int, int]  # first word, last word, entity
Token = tuple[str, int, int]  # text, first word, last word

REGEX_TIMEOUT = 0.1  # CPU seconds per message; a typical regex takes microseconds per window
_MIN_REGEX_TIMEOUT = 0.001
_SUFFIX = regex.compile(r"(?<=\p{L}{3})(?:iest|ier|ies|ing|est|es|ed|er|ly|s|y|e)$")
_INNER_VOWEL = regex.compile(r"(?<=.)[aeiou]")
_REPEATED_LETTER = regex.compile(r"(\p{L})\1+")


@cache_short_keys
def compute_fuzzy_key(word: str) -> str:
    """A key that is invariant to inflection and to common misspellings."""
    stem = _SUFFIX.sub("", fold_text(word))
    if len(stem) < 6 or not stem.isalpha():
        return stem if stem.isdecimal() else _REPEATED_LETTER.sub(r"\1", stem)
    return _REPEATED_LETTER.sub(r"\1", _INNER_VOWEL.sub("", stem)) + "~"


def _compute_shape_key(word: str) -> str:
    """A key that `ZX-4471` shares with `QB-1093`."""
    return "9" * len(word) if word.isdecimal() else "a" if word.isalpha() else word


def _list_tokens(words: Sequence[Word]) -> list[Token]:
    return [(word.text, index, index) for index, word in enumerate(words)]


def list_spellings(words: Sequence[Word]) -> list[list[Token]]:
    """The words with the hyphens of compounds read as spaces, and then read as nothing."""
    tokens = _list_tokens(words)
    if not (hyphens := set(find_inner_hyphens(words))):
        return [tokens]
    spaced = [token for token in tokens if token[1] not in hyphens]
    joined: list[Token] = []
    for text, first, last in spaced:
        if joined and first - 1 in hyphens and (joined[-1][0] + text).isalpha():
            previous_text, first, _ = joined.pop()
            text = previous_text + text
        joined.append((text, first, last))
    return [spaced, joined]


class PhraseMatcher:
    """Finds phrases whose words have the same keys, in time that does not grow with the list."""

    def __init__(
        self,
        key: Callable[[str], str],
        phrases: Sequence[Iterable[list[Word]]],
        *,
        match_hyphens: bool = False,
    ) -> None:
        """Unless `match_hyphens` is set, "e-bike" matches "e bike" and "ebike"."""
        self._key, self._match_hyphens = key, match_hyphens
        # Maps every prefix of a phrase to the entities whose phrase ends there.
        self._entities_by_prefix: dict[tuple[str, ...], set[int]] = {}
        for entity, entity_phrases in enumerate(phrases):
            for words in filter(None, entity_phrases):
                for _, keys in self._compute_keys(words):
                    for length in range(1, len(keys) + 1):
                        self._entities_by_prefix.setdefault(keys[:length], set())
                    self._entities_by_prefix[keys].add(entity)

    def find(self, words: Sequence[Word]) -> Iterator[Match]:
        """May yield a match twice."""
        if not self._entities_by_prefix:
            return
        for tokens, keys in self._compute_keys(words):
            for first in range(len(keys)):
                for last in range(first, len(keys)):
                    entity_indices = self._entities_by_prefix.get(keys[first : last + 1])
                    if entity_indices is None:
                        break
                    for entity in entity_indices:
                        yield tokens[first][1], tokens[last][2], entity

    def _compute_keys(self, words: Sequence[Word]) -> Iterator[tuple[list[Token], tuple[str, ...]]]:
        for tokens in [_list_tokens(words)] if self._match_hyphens else list_spellings(words):
            yield tokens, tuple([self._key(text) for text, _, _ in tokens])


class _RegexMatcher:
    """Finds matches that begin and end where words do."""

    def __init__(self, entities: Sequence[Entity]) -> None:
        self._regexes = [
            (index, regex.compile(pattern), regex.compile(pattern, regex.IGNORECASE))
            for index, entity in enumerate(entities)
            for pattern in entity.patterns
        ]

    def find(self, words: Sequence[Word], timeout: float) -> Iterator[Match]:
        """`timeout` is in CPU seconds, for all the regexes together."""
        if not self._regexes:
            return
        text, word_by_start, word_by_end = "", {}, {}
        for index, word in enumerate(words):
            text += " " * bool(index and words[index - 1].end < word.start)
            word_by_start[len(text)] = word_by_end[len(text) + len(word.text)] = index
            text += word.text
        for entity, pattern, case_insensitive in self._regexes:
            matches = []
            for variant in (pattern, case_insensitive):
                # Half of what is left, so that one slow regex leaves time for the others.
                variant_matches, seconds = _find_matches(variant, text, timeout / 2)
                timeout -= seconds
                if variant_matches is None:
                    logger.warning(f"The regex '{pattern.pattern}' timed out. Simplify it.")
                    if timeout < _MIN_REGEX_TIMEOUT:
                        return
                    break
                # Case is ignored only with a digit: "zx-4471" is a code, "why" is no `[A-Z]{3}`.
                matches += [
                    match
                    for match in variant_matches
                    if variant is pattern or any(map(str.isdecimal, match[0]))
                ]
            for match in matches:
                start = match.end() - len(match[0].lstrip())
                end = start + len(match[0].strip())
                if start < end and start in word_by_start and end in word_by_end:
                    yield word_by_start[start], word_by_end[end], entity


def _find_matches(pattern: Any, text: str, timeout: float) -> tuple[list[Any] | None, float]:
    """The matches, or None after `timeout` CPU seconds of this thread, and the seconds taken."""
    start = thread_time()
    while (remaining := timeout - (thread_time() - start)) > 0:
        # `regex` counts the CPU time of the whole process, so other threads can time it out.
        with suppress(TimeoutError):
            return list(pattern.finditer(text, timeout=remaining)), thread_time() - start
    return None, thread_time() - start


class MatchFeaturizer:
    """Matches messages against the entities' names, example values, listed values and regexes."""

    # Phrase matches, word matches, then `requested` and `has examples`.
    FEATURE_COUNT = 4 * 3 + 3 + 2
    NAME_FEATURE = 12  # a word of the entity's name
    PRIORITY_FEATURES = (0, 3, 6, 9, 15)  # a phrase's first word, or `requested`
    KNOWN_VALUE_FEATURES = (2, 11)  # a word of an example value, or of a listed one

    def __init__(self, entities: Sequence[Entity]) -> None:
        examples = [[split_words(value) for value in entity.examples] for entity in entities]
        lookups = [[split_words(value) for value in entity.lookup] for entity in entities]
        alphanumeric_examples = [
            [words for words in values if any(word.text.isdecimal() for word in words)]
            for values in examples
        ]
        self._example_matcher = PhraseMatcher(fold_text, examples)
        self._lookup_matcher = PhraseMatcher(fold_text, lookups)
        # Each matcher sets three features from the given index: first word, last word, any word.
        self._matchers: list[tuple[int, PhraseMatcher]] = [
            (0, self._example_matcher),
            (3, PhraseMatcher(compute_fuzzy_key, examples)),
            (6, PhraseMatcher(_compute_shape_key, alphanumeric_examples, match_hyphens=True)),
            (9, self._lookup_matcher),
        ]
        self._regexes = _RegexMatcher(entities)
        self._vocabulary: dict[str, list[tuple[int, int]]] = {}  # fuzzy key: (entity, feature)
        for index, entity in enumerate(entities):
            texts = normalize_name(entity.name), entity.description, " ".join(entity.examples)
            for feature_index, text in enumerate(texts, self.NAME_FEATURE):
                for key in {
                    compute_fuzzy_key(word.text)
                    for word in split_words(text)
                    if word.text.isalnum()
                }:
                    self._vocabulary.setdefault(key, []).append((index, feature_index))
        self._entity_indices = {entity.name: index for index, entity in enumerate(entities)}
        self._has_examples = np.array([bool(entity.examples) for entity in entities])

    def compute_features(
        self, words: Sequence[Word], regex_timeout: float = REGEX_TIMEOUT
    ) -> np.ndarray:
        """Zeros and ones: (words, entities, FEATURE_COUNT)."""
        features = np.zeros((len(words), len(self._has_examples), self.FEATURE_COUNT), np.float32)
        phrase_matches = [
            (feature_index, matcher.find(words)) for feature_index, matcher in self._matchers
        ]
        for feature_index, matches in (
            *phrase_matches,
            (9, self._regexes.find(words, regex_timeout)),
        ):
            for first, last, entity in matches:
                features[first, entity, feature_index] = features[
                    last, entity, feature_index + 1
                ] = 1
                features[first : last + 1, entity, feature_index + 2] = 1
        for index, word in enumerate(words):
            for entity, feature_index in self._vocabulary.get(compute_fuzzy_key(word.text), ()):
                features[index, entity, feature_index] = 1
        features[..., -1] = self._has_examples
        return features

    def find_known_values(self, words: Sequence[Word]) -> list[Match]:
        """The exact matches of example values and listed values."""
        return [*self._example_matcher.find(words), *self._lookup_matcher.find(words)]

    def mark_requested(self, features: np.ndarray, requested: Collection[str]) -> np.ndarray:
        if requested_indices := [
            self._entity_indices[name] for name in self._entity_indices.keys() & requested
        ]:
            features = features.copy()
            features[:, requested_indices, -2] = 1
        return features
