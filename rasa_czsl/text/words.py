"""Splits text into words, with their shapes, and words into overlapping windows."""

from __future__ import annotations

import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

import regex

from rasa_czsl.schema import Span
from rasa_czsl.text.caching import cache_short_keys

WINDOW_SIZE = 64  # in words; longer texts are split into overlapping windows
_WINDOW_MARGIN = WINDOW_SIZE // 4  # words at a cut edge, used only as context

UNSPACED_SCRIPTS = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}"
# A run of letters, a run of digits, or any other visible character with its accents.
_WORD = regex.compile(
    rf"[\p{{L}}--[{UNSPACED_SCRIPTS}]][[\p{{L}}\p{{M}}\u00ad\u200c\u200d]--[{UNSPACED_SCRIPTS}]]*"
    r"|\p{Nd}+|(?![\s\p{Cc}\p{Cf}\p{Cs}])\X",
    regex.V1,
)
# Japanese changes script between a word and the particle after it.
_UNSPACED_SCRIPT = regex.compile(rf"(\p{{Hiragana}})|([\p{{Katakana}}ー])|([{UNSPACED_SCRIPTS}])")
_QUOTES = str.maketrans("‘’“”", "''\"\"")
_INVISIBLE = regex.compile(r"[\p{Inherited}\p{Cf}]")
# Unicode's stream-safe text format allows 30 combining marks in a row.
_EXCESS_MARKS = regex.compile(r"([\p{M}\p{Grapheme_Extend}]{30})[\p{M}\p{Grapheme_Extend}]+")
_HYPHENS = frozenset("-\u2010\u2011\u2013")
_MAX_DIGIT_COUNT = 5
SHAPE_COUNT = 2 * (5 + _MAX_DIGIT_COUNT)


class Word(NamedTuple):
    text: str
    start: int
    end: int
    is_attached: bool  # no space between this word and the one before

    @property
    def shape(self) -> int:
        """An id below `SHAPE_COUNT` for case, digit count and spacing, which the encoder lacks."""
        if self.text.isdecimal():
            category = 4 + min(len(self.text), _MAX_DIGIT_COUNT)
        elif self.text.islower():
            category = 0
        elif self.text.istitle():
            category = 1
        elif self.text.isupper():
            category = 2
        else:
            category = 3 if self.text.isalpha() else 4
        return 2 * category + self.is_attached


class WordSpan(NamedTuple):
    first: int
    last: int
    entity: int  # an index into a list of entities


class Window(NamedTuple):
    words: Sequence[Word]
    offset: int  # of its first word in the message
    is_last: bool

    def owns_span(self, first: int, last: int) -> bool:
        """Windows overlap; a span belongs to the one that has its middle furthest from an edge."""
        middle = (first + last) / 2
        return (not self.offset or middle >= _WINDOW_MARGIN) and (
            self.is_last or middle < WINDOW_SIZE - _WINDOW_MARGIN
        )


def split_windows(words: Sequence[Word]) -> Iterator[Window]:
    for offset in range(
        0, max(1, len(words) - 2 * _WINDOW_MARGIN), WINDOW_SIZE - 2 * _WINDOW_MARGIN
    ):
        yield Window(
            words[offset : offset + WINDOW_SIZE], offset, offset + WINDOW_SIZE >= len(words)
        )


@cache_short_keys
def fold_text(text: str) -> str:
    """Without case, accents and invisible characters, and with straight quotes."""
    return _INVISIBLE.sub("", _normalize_unicode("NFKD", text)).casefold().translate(_QUOTES)


def split_words(text: str) -> list[Word]:
    words: list[Word] = []
    previous_end = -1
    for match in _WORD.finditer(text):
        start, end = match.span()
        # The comma separates list items in "Ghent,Porto", but not in "1,500".
        is_attached = start == previous_end and not (
            words[-1].text in ",;" and text[start].isalpha()
        )
        words.append(Word(_normalize_word(match[0]), start, end, is_attached))
        previous_end = end
    return words


@lru_cache(maxsize=2)  # a message, and the truncated form of a long one
def split_message_words(text: str) -> Sequence[Word]:
    """`split_words`, cached across the components that process one message."""
    return tuple(split_words(text))


def _normalize_word(word: str) -> str:
    """Normalize accents and quotes, so that their encoding cannot change a result."""
    return word if word.isascii() else _normalize_unicode("NFC", word).translate(_QUOTES)


def _normalize_unicode(form: Literal["NFC", "NFKD"], text: str) -> str:
    """Drops excess combining marks, as normalization sorts a run of them in quadratic time."""
    return unicodedata.normalize(form, _EXCESS_MARKS.sub(r"\1", text) if len(text) > 30 else text)


def group_unspaced_runs(words: Sequence[Word]) -> Iterator[tuple[str, ...]]:
    """Each word alone, except that adjacent words of a script without spaces are grouped."""
    run: list[str] = []
    for word in words:
        if run and not (
            word.is_attached and 0 < get_unspaced_script(word.text) == get_unspaced_script(run[-1])
        ):
            yield tuple(run)
            run = []
        run.append(word.text[:100])
    if run:
        yield tuple(run)


def get_unspaced_script(word: str) -> int:
    """An id for the script of `word` if it is written without spaces, or else 0."""
    match = None if word.isascii() else _UNSPACED_SCRIPT.match(word)
    return match.lastindex or 0 if match else 0


def find_inner_hyphens(words: Sequence[Word]) -> list[int]:
    """The indices of hyphens within a compound: not those of "3-4", "-5" or "here - there"."""
    return [
        index
        for index in range(1, len(words) - 1)
        if words[index].text in _HYPHENS
        and words[index].is_attached
        and words[index + 1].is_attached
        and (words[index - 1].text[0].isalpha() or words[index + 1].text[0].isalpha())
    ]


def find_list_commas(words: Sequence[Word]) -> Iterator[int]:
    """The indices of the commas that directly adjoin a letter on both sides."""
    for index in range(1, len(words) - 1):
        before, comma, after = words[index - 1 : index + 2]
        is_unspaced_comma = comma.text == "," and after.start - before.end == 1
        if is_unspaced_comma and before.text[0].isalpha() and after.text[0].isalpha():
            yield index


def find_overlapping_words(words: Sequence[Word], start: int, end: int) -> range:
    """The indices of the words that overlap the characters from `start` to `end`."""
    first = bisect_right(words, start, key=lambda word: word.end)
    return range(first, bisect_left(words, end, key=lambda word: word.start))


def align_spans(
    spans: Iterable[Span], words: list[Word], entity_indices: Mapping[str, int]
) -> list[WordSpan]:
    """Word spans for the entities in `entity_indices`. Skips any that overlaps the previous."""
    aligned_spans: list[WordSpan] = []
    for span in spans:
        word_indices = find_overlapping_words(words, span.start, span.end)
        if (
            word_indices
            and span.entity in entity_indices
            and (not aligned_spans or aligned_spans[-1].last < word_indices[0])
        ):
            aligned_spans.append(
                WordSpan(word_indices[0], word_indices[-1], entity_indices[span.entity])
            )
    return aligned_spans
