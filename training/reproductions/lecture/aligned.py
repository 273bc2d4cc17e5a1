"""Cross-lingual word vectors: each word is encoded alone by the multilingual encoder."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache

import numpy as np
import torch

from rasa_czsl import pretrained
from rasa_czsl.modeling.encoder import Encoder
from rasa_czsl.modeling.precision import create_autocast
from rasa_czsl.modeling.sentence_encoder import SentenceEncoder

_BATCH_SIZE = 256
_vector_cache: dict[str, np.ndarray] = {}  # a process runs many experiments


def compute_aligned_vectors(words: Iterable[str]) -> dict[str, np.ndarray]:
    unique_words = set(words)
    uncached_words = sorted(unique_words - _vector_cache.keys(), key=lambda word: (len(word), word))
    for start in range(0, len(uncached_words), _BATCH_SIZE):
        encoder, batch = _load_encoder(), uncached_words[start : start + _BATCH_SIZE]
        with torch.no_grad(), create_autocast(torch.device("cpu")):
            _vector_cache.update(zip(batch, encoder(*encoder.tokenize(batch)).numpy(), strict=True))
    return {word: _vector_cache[word] for word in unique_words}


@cache
def _load_encoder() -> SentenceEncoder:
    with torch.random.fork_rng(devices=[]):  # loading must not change an experiment's random state
        return SentenceEncoder(Encoder(pretrained.MULTILINGUAL.encoder))
