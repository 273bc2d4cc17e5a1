"""Loads a component's text encoder."""

from __future__ import annotations

from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple
from weakref import WeakValueDictionary

from tokenizers import Tokenizer

from rasa_czsl.persistence.files import ENCODER_FILE, TOKENIZER_FILE
from rasa_czsl.persistence.graphs import Graph, OnnxGraph, Tensors
from rasa_czsl.text.subwords import SubwordTokenizer
from rasa_czsl.text.words import Word

_tokenizers: WeakValueDictionary[tuple[bytes, bool], SubwordTokenizer] = WeakValueDictionary()


class TextEncoder(NamedTuple):
    tokenizer: SubwordTokenizer
    graph: Graph

    def encode_words(self, words: Sequence[Word]) -> Tensors:
        """The graph's outputs, each with a batch axis of size 1."""
        # One text per call: int8 scales are set per call, so batched texts would affect each other.
        return self.graph.run(self.tokenizer.encode_batch([words])._asdict())


def load_encoder(
    model_directory: Path, output_names: Sequence[str], *, by_character: bool = False
) -> TextEncoder:
    return TextEncoder(
        load_tokenizer(model_directory / TOKENIZER_FILE, by_character=by_character),
        OnnxGraph(model_directory / ENCODER_FILE, output_names),
    )


def load_tokenizer(path: Path, *, by_character: bool = False) -> SubwordTokenizer:
    """Components whose tokenizer files are identical share one instance, and its word cache."""
    content = path.read_bytes()
    key = sha256(content).digest(), by_character
    if (tokenizer := _tokenizers.get(key)) is None:
        tokenizer = SubwordTokenizer(Tokenizer.from_buffer(content), by_character=by_character)
        _tokenizers[key] = tokenizer
    return tokenizer
