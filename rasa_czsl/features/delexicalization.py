"""A message with each value replaced by its entity's name.

Roles and groups are predicted from this form only, so they cannot depend on a value. The negation
classifier also reads the value.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from functools import cached_property

from rasa_czsl.schema import Span
from rasa_czsl.text.words import Word, find_overlapping_words, fold_text

CONTEXT_WINDOW_SIZE = 12  # tokens on each side of a value
START_TOKEN, END_TOKEN = "<the start>", "<the end>"
# Filler words around a bare answer: "um, it's Porto I think".
_FILLER_WORDS = (
    "a an the it its that s is be would will make let lets say i think guess maybe probably just "
    "um uh oh ok okay yes yeah sure please thanks thank you great fine good"
)


class DelexicalizedMessage:
    def __init__(self, words: Sequence[Word], spans: Sequence[Span]) -> None:
        """`spans` must be sorted and disjoint."""
        self.spans = spans
        self.tokens = [START_TOKEN] * 2
        self.span_indices: list[int] = []  # each span's index in `tokens`
        self.ranks: list[int] = []  # for each span, the number of earlier spans of its entity
        self.counts: Counter[str] = Counter()
        next_index = 0
        for span in spans:
            word_indices = find_overlapping_words(words, span.start, span.end) or range(
                next_index, next_index
            )
            self.tokens += [fold_text(word.text) for word in words[next_index : word_indices.start]]
            self.span_indices.append(len(self.tokens))
            self.tokens.append(f"<{span.entity}>")
            self.ranks.append(self.counts[span.entity])
            self.counts[span.entity] += 1
            next_index = word_indices.stop
        self.tokens += [
            *(fold_text(word.text) for word in words[next_index:]),
            END_TOKEN,
            END_TOKEN,
        ]

    @cached_property
    def has_cues(self) -> bool:
        return not set(filter(str.isalpha, self.tokens)).issubset(_FILLER_WORDS.split())

    def get_context(self, index: int) -> tuple[list[str], list[str]]:
        """The tokens before and after span `index`, nearest first."""
        token_index = self.span_indices[index]
        before = self.tokens[max(0, token_index - CONTEXT_WINDOW_SIZE) : token_index]
        return before[::-1], self.tokens[token_index + 1 : token_index + 1 + CONTEXT_WINDOW_SIZE]


def is_word(token: str) -> bool:
    return token == "<" or not token.startswith("<")
