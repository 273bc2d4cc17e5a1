"""Finds email addresses, URLs and numbers with separators, which no span may cut."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import regex

from rasa_czsl.schema import Entity
from rasa_czsl.text.words import UNSPACED_SCRIPTS, Word, find_overlapping_words

_ALPHANUMERIC = rf"[[\p{{L}}\p{{M}}\p{{Nd}}]--[{UNSPACED_SCRIPTS}]]"
_LABEL = rf"{_ALPHANUMERIC}{{1,63}}+(?:-{{1,2}}{_ALPHANUMERIC}{{1,63}}+){{0,8}}+"
_LOCAL_PART = rf"{_ALPHANUMERIC}(?:[{_ALPHANUMERIC}_%+'’-]|\.(?!\.)){{0,63}}+"
# Without a scheme, "Porto.it was" must stay two sentences, so these are no top-level domains.
_SHORT_WORDS = "am|an|as|at|be|by|do|go|he|hi|if|in|is|it|me|my|no|of|ok|on|or|pm|so|to|up|us|we"
_TOP_LEVEL_DOMAIN = (
    rf"(?:(?i:com|org|net|edu|gov|info|biz)|(?!{_SHORT_WORDS})[a-z]{{2}}|[a-z]{{2,24}}(?=/))"
)
_HOST = (
    rf"(?i:[a-z]{{2,12}}://|www\.){_LABEL}(?:\.{_LABEL})*+"
    rf"|(?=\d*+-?\p{{L}})(?:{_LABEL}\.){{1,8}}{_TOP_LEVEL_DOMAIN}(?!{_ALPHANUMERIC})"
)
# Punctuation at the end belongs to the sentence, and so does an unmatched bracket.
_PATH_END = rf"(?:[{_ALPHANUMERIC}/#=&%_~+@$-]|\([^\s()]{{0,200}}+\))"
_EMAIL = regex.compile(
    rf"(?V1)(?<!{_ALPHANUMERIC}){_LOCAL_PART}@(?:{_LABEL}\.){{1,8}}(?=\p{{L}}){_LABEL}"
)
_URL = regex.compile(
    rf"(?V1)(?<!{_ALPHANUMERIC}|@)(?!{_LOCAL_PART}@)(?:{_HOST})(?::\d{{1,5}})?"
    rf"(?:(?=[/?#])(?:[.,;:!?*]*+{_PATH_END})*+)?"
)
# "1,500", "12.50" and "6:30", but not the list "1,2,3" or the date "12.03.2027".
_NUMBER = regex.compile(
    r"(?<!\d[.,:]?)(?:\d{1,3}+(?:,\d{3})++(?:\.\d++)?|\d++\.\d++|\d{1,2}+:\d\d)(?![.,:]?\d)"
)
# The terms in an entity's label text that mark it as taking such addresses.
_TERMS = {
    _EMAIL: regex.compile(r"(?i)\be[- ]?mail(?: address|:|$)"),
    _URL: regex.compile(r"(?i)\b(?:ur[il]|homepage|web ?(?:site|page|address))s?\b|\blink(?::|$)"),
}
_TYPES = {"email": _EMAIL, "url": _URL}


class SpanBounds(NamedTuple):
    """By word index: the first and last word of its address or number, or else itself."""

    first_indices: list[int]
    last_indices: list[int]


def find_span_bounds(text: str, words: Sequence[Word]) -> SpanBounds:
    first_indices, last_indices = [*range(len(words))], [*range(len(words))]
    for match in (*_NUMBER.finditer(text), *_EMAIL.finditer(text), *_URL.finditer(text)):
        indices = find_overlapping_words(words, *match.span())
        for index in indices:  # a URL's query may hold an email address
            first_indices[index], last_indices[index] = (
                first_indices[indices[0]],
                last_indices[indices[-1]],
            )
    return SpanBounds(first_indices, last_indices)


def add_address_patterns(entity: Entity) -> Entity:
    """Add regexes for the addresses that `entity` takes, as training data has few URLs."""
    patterns = [
        pattern.pattern
        for pattern, terms in _TERMS.items()
        if _TYPES.get(entity.type) is pattern
        or terms.search(entity.label_text)
        or any(map(pattern.fullmatch, entity.examples))
    ]
    return replace(entity, patterns=entity.patterns or tuple(patterns))
