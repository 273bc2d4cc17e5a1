"""Reads word vectors from a fastText or GloVe text file, or from a spaCy model."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from rasa_czsl.errors import CZSLError
from rasa_czsl.features.word_vectors import WordVectors
from rasa_czsl.learning.config import TRAINING_CONFIG
from rasa_czsl.text.words import split_words

_HINT = "Set `vectors` to a fastText or GloVe text file, or to an installed spaCy model."


def read_vectors(source: str) -> WordVectors:
    """Sources list frequent words first, so a word takes the vector of its most frequent casing."""
    word_indices: dict[str, int] = {}
    vectors: list[np.ndarray] = []
    for words, vector in (
        _read_text_vectors(Path(source)) if Path(source).is_file() else _read_spacy_vectors(source)
    ):
        if new_words := [
            w for w in map(str.lower, words) if w not in word_indices and len(split_words(w)) == 1
        ]:
            word_indices |= dict.fromkeys(new_words, len(vectors))
            vectors.append(vector)
            if len(vectors) == TRAINING_CONFIG.bilstm_data.max_vector_count:
                break
    if not word_indices:
        raise CZSLError(f"'{source}' contains no word vectors. {_HINT}")
    table = np.stack(vectors)
    table -= table.mean(axis=0)  # uncentered vectors all have a high cosine similarity
    table *= 127 / np.abs(table).max(axis=1, keepdims=True).clip(min=1e-6)
    return WordVectors(word_indices, table.round().astype(np.int8))


def _read_text_vectors(path: Path) -> Iterator[tuple[list[str], np.ndarray]]:
    size = line_number = 0
    with path.open(encoding="utf-8-sig") as lines:
        try:
            for line_number, line in enumerate(lines, 1):  # noqa: B007 (the message names it)
                fields = line.rstrip().replace("\t", " ").split(" ")
                if fields == [""] or (not size and len(fields) == 2):  # blank, or fastText's header
                    continue
                size = size or len(fields) - 1
                vector = np.array(fields[-size:] if len(fields) > size else [np.nan], np.float32)
                if not np.isfinite(vector).all():
                    raise ValueError(f"expected a word and {size} numbers")
                yield [" ".join(fields[:-size])], vector
        except UnicodeError as error:
            raise CZSLError(f"{path} is not UTF-8 text; unpack or convert it. {_HINT}") from error
        except ValueError as error:
            raise CZSLError(f"{path}, line {line_number}: {error}. {_HINT}") from error


def _read_spacy_vectors(name: str) -> Iterator[tuple[list[str], np.ndarray]]:
    try:
        import spacy  # an optional dependency

        vocabulary = spacy.load(name, config={"nlp": {"pipeline": []}}).vocab
    except (ImportError, OSError) as error:
        raise CZSLError(f"'{name}' is not a file, and spaCy cannot load it. {_HINT}") from error
    words = defaultdict(list)  # small models share each vector among many words
    for key, row in vocabulary.vectors.key2row.items():
        words[row].append(vocabulary.strings[key])
    for row in sorted(words):
        yield words[row], vocabulary.vectors.data[row]
