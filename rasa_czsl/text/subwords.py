"""Converts words to the encoder's inputs."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import accumulate, pairwise
from typing import NamedTuple

import numpy as np
from tokenizers import Tokenizer

from rasa_czsl.schema import Entity
from rasa_czsl.text.caching import cache_short_keys
from rasa_czsl.text.words import (
    SHAPE_COUNT,
    WINDOW_SIZE,
    Word,
    get_unspaced_script,
    group_unspaced_runs,
    split_words,
)

_MAX_TOKENS_PER_WORD = 7  # so that a full window fits an encoder of 512 positions
_WORD_START_MARKER = "▁"  # SentencePiece puts one before any text
LABEL_SEGMENT, VALUE_SEGMENT = 1, 2  # of an entity's text; 0 is punctuation and padding


class EncoderInputs(NamedTuple):
    input_ids: np.ndarray  # (texts, tokens)
    shape_ids: np.ndarray  # (texts, tokens); SHAPE_COUNT outside words
    attention_mask: np.ndarray  # (texts, tokens)
    pooling_weights: np.ndarray  # (texts, words, tokens): averages each word's tokens


class _Tokens(NamedTuple):
    ids: list[int]
    word_slices: list[slice]  # each word's range in `ids`


class SubwordTokenizer:
    """Wraps the encoder's tokenizer, so that no token spans two words of a spaced script.

    In scripts without spaces each character is a word. Unless `by_character` is set, the tokenizer
    gets whole runs of them, as in the encoder's pre-training, and characters may share a token.
    """

    def __init__(self, tokenizer: Tokenizer, *, by_character: bool = False) -> None:
        tokenizer.no_padding()
        tokenizer.no_truncation()
        self.tokenizer = tokenizer
        probe = tokenizer.encode("a")
        prefix_length = probe.special_tokens_mask.index(0)
        self._prefix_ids = probe.ids[:prefix_length]
        self._suffix_ids = probe.ids[prefix_length + probe.special_tokens_mask.count(0) :]
        # Caching a method would create a reference cycle, which keeps a replaced model in memory.
        self._tokenize_run = cache_short_keys(partial(_tokenize_run, tokenizer, by_character))

    def encode_words(self, words: Sequence[Word]) -> list[int]:
        word_token_ids = (
            token_id
            for run in group_unspaced_runs(words)
            for token_id in self._tokenize_run(run).ids
        )
        return [*self._prefix_ids, *word_token_ids, *self._suffix_ids]

    def count_tokens(self, words: Sequence[Word]) -> int:
        return sum(len(self._tokenize_run(run).ids) for run in group_unspaced_runs(words))

    def encode_batch(self, texts: Sequence[Sequence[Word]]) -> EncoderInputs:
        prefix, suffix = _Tokens(self._prefix_ids, []), _Tokens(self._suffix_ids, [])
        tokenized_texts = [
            _concatenate_tokens(
                [prefix, *map(self._tokenize_run, group_unspaced_runs(words)), suffix]
            )
            for words in texts
        ]
        max_length = max(len(text.ids) for text in tokenized_texts)
        input_ids = np.zeros((len(texts), max_length), np.int64)
        shape_ids = np.full_like(input_ids, SHAPE_COUNT)
        attention_mask = np.zeros_like(input_ids)
        pooling_weights = np.zeros((len(texts), max(map(len, texts)), max_length), np.float32)
        for row, (ids, word_slices) in enumerate(tokenized_texts):
            input_ids[row, : len(ids)] = ids
            attention_mask[row, : len(ids)] = 1
            for word_index, word_slice in enumerate(word_slices):
                shape_ids[row, word_slice] = texts[row][word_index].shape
                pooling_weights[row, word_index, word_slice] = 1 / (
                    word_slice.stop - word_slice.start
                )
        return EncoderInputs(input_ids, shape_ids, attention_mask, pooling_weights)


def _tokenize_run(tokenizer: Tokenizer, by_character: bool, run: tuple[str, ...]) -> _Tokens:
    encoding = tokenizer.encode("".join(run), add_special_tokens=False)
    ids, offsets = encoding.ids, encoding.offsets
    if (
        len(ids) > 1
        and encoding.tokens[0] == _WORD_START_MARKER
        and get_unspaced_script(run[0])
        and not by_character
    ):
        ids, offsets = ids[1:], offsets[1:]
    if len(run) == 1:
        # The tokenizer deletes some characters, yet each word needs a vector.
        ids = ids[:_MAX_TOKENS_PER_WORD] or _tokenize_run(tokenizer, by_character, ("?",)).ids
        return _Tokens(ids, [slice(0, len(ids))])
    starts, ends = ([offset[side] for offset in offsets] for side in (0, 1))
    word_slices = [
        slice(bisect_right(ends, start), bisect_left(starts, end))
        for start, end in pairwise(accumulate(map(len, run), initial=0))
    ]
    is_within_limit = len(ids) <= _MAX_TOKENS_PER_WORD * len(run)
    if (
        is_within_limit
        and not by_character
        and all(word_slice.start < word_slice.stop for word_slice in word_slices)
    ):
        return _Tokens(ids, word_slices)
    return _concatenate_tokens(_tokenize_run(tokenizer, by_character, (word,)) for word in run)


def _concatenate_tokens(parts: Iterable[_Tokens]) -> _Tokens:
    result = _Tokens([], [])
    for ids, word_slices in parts:
        offset = len(result.ids)
        result.word_slices.extend(
            slice(offset + word_slice.start, offset + word_slice.stop) for word_slice in word_slices
        )
        result.ids.extend(ids)
    return result


def split_entity_texts(entities: Sequence[Entity]) -> tuple[list[list[Word]], np.ndarray]:
    """Each entity's text as words, and the segment ids of those: (entities, words)."""
    texts = [split_words(entity.text)[:WINDOW_SIZE] or split_words("?") for entity in entities]
    segment_ids = np.zeros((len(texts), max(map(len, texts))), np.int64)
    for row, (entity, words) in enumerate(zip(entities, texts, strict=True)):
        values_start = len(entity.label_text)
        segment_ids[row, : len(words)] = [
            0
            if word.text in ":;,"
            else LABEL_SEGMENT
            if word.start < values_start
            else VALUE_SEGMENT
            for word in words
        ]
    return texts, segment_ids
