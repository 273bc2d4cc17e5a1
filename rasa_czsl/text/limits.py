"""The limit on a message's length, which bounds the CPU time that one message can take."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from rasa_czsl.errors import CZSLError
from rasa_czsl.text.words import Word, split_message_words

# The limits for each of `max_words`. CPU time depends on these too. Prose needs about half.
CHARACTERS_PER_WORD, TOKENS_PER_WORD = 10, 2


def split_within_limit(
    text: str, max_words: int, count_tokens: Callable[[Sequence[Word]], int]
) -> Sequence[Word]:
    """The words of `text`. Raises CZSLError for a message that `max_words` does not allow."""
    # The cheapest check is first, and each one bounds the cost of the next.
    _check_count(len(text), "characters", CHARACTERS_PER_WORD, max_words)
    words = split_message_words(text)
    _check_count(len(words), "words and punctuation marks", 1, max_words)
    _check_count(count_tokens(words), "subword tokens", TOKENS_PER_WORD, max_words)
    return words


def _check_count(count: int, unit: str, count_per_word: int, max_words: int) -> None:
    if count > count_per_word * max_words:
        raise CZSLError(
            f"A message of {count:,} {unit} is over the limit of {count_per_word * max_words:,} "
            f"that `max_words: {max_words}` sets. Send it in parts, or raise `max_words`."
        )
