"""Splits a message into segments, each of which may contain a request."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby

import regex

from rasa_czsl.text.words import WINDOW_SIZE, Word

Segment = tuple[Word, ...]

MAX_UNPUNCTUATED_WORDS = 32  # a longer run without a full stop counts as several sentences
_SLICE_WORDS, _SLICE_STRIDE = 16, 8
_MAX_SENTENCES = 32  # each costs an encoder call
_TERMINAL = regex.compile(r"[\p{Sentence_Terminal}…]")
_CLOSING = regex.compile(r"[\p{Pe}\p{Pf}\"']")
_LINE_BREAK = regex.compile(r"[\n\r\u2028\u2029]")
_CONJUNCTIONS = frozenset(["and", "also", "then", "plus", "&", ";"])
_ABBREVIATIONS = frozenset(
    "mr mrs ms dr prof st mt ave rd jr sr vs approx apt ref nr inc ltd co "  # noqa: SIM905
    "jan feb mar apr jun jul aug sep sept oct nov dec".split()
)


def split_segments(text: str, words: Sequence[Word]) -> list[Segment]:
    """The sentences of `text`, with overlapping slices in place of each run-on one."""
    segments: list[Segment] = []
    for sentence in _split_sentences(text, words):
        if _is_run_on(sentence):
            starts = range(0, len(sentence) - _SLICE_WORDS + _SLICE_STRIDE, _SLICE_STRIDE)
            segments += [sentence[start : start + _SLICE_WORDS] for start in starts]
        else:
            segments.append(sentence)
    return segments


def split_clauses(text: str, words: Sequence[Word]) -> list[Segment]:
    """The sentences that are not run-on. In a short message, conjunctions end a clause too."""
    sentences = [s for s in _split_sentences(text, words) if not _is_run_on(s)]
    if len(words) > WINDOW_SIZE:  # each clause costs an encoder call
        return sentences
    return [
        tuple(clause)
        for sentence in sentences
        for is_conjunction, clause in groupby(sentence, lambda w: w.text.lower() in _CONJUNCTIONS)
        if not is_conjunction
    ]


def _split_sentences(text: str, words: Sequence[Word]) -> list[Segment]:
    """The sentences of `text`. Past `_MAX_SENTENCES`, short ones are joined to the next."""
    sentences: list[list[Word]] = []
    for index, word in enumerate(words):
        if not index or _starts_sentence(text, words, index):
            sentences.append([])
        sentences[-1].append(word)
    min_length = len(words) / _MAX_SENTENCES if len(sentences) > _MAX_SENTENCES else 0
    merged: list[list[Word]] = []
    for sentence in sentences:
        if merged and len(merged[-1]) < min_length:
            merged[-1] += sentence
        else:
            merged.append(sentence)
    return [*map(tuple, merged)]


def _starts_sentence(text: str, words: Sequence[Word], index: int) -> bool:
    word, previous = words[index], words[index - 1]
    if _LINE_BREAK.search(text, previous.end, word.start):
        return True
    if _TERMINAL.match(word.text) or (word.is_attached and previous.text.isascii()):
        return False  # "?!", "6.30", "example.org"
    if index > 1 and _CLOSING.match(previous.text):
        return bool(_TERMINAL.match(words[index - 2].text))
    if index > 1 and previous.text == ".":
        stem = words[index - 2].text.lower()
        is_initial = len(stem) == 1 and stem.isalpha()
        return not (
            is_initial or stem in _ABBREVIATIONS or (stem == "no" and word.text.isdecimal())
        )
    return bool(_TERMINAL.match(previous.text))


def _is_run_on(sentence: Segment) -> bool:
    is_punctuated = any(_TERMINAL.match(word.text) for word in sentence[-2:])
    return len(sentence) > (WINDOW_SIZE if is_punctuated else MAX_UNPUNCTUATED_WORDS)
