"""Predicts roles from their names and descriptions, with a small pretrained network."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

import numpy as np

from rasa_czsl.features.delexicalization import (
    CONTEXT_WINDOW_SIZE,
    END_TOKEN,
    START_TOKEN,
    DelexicalizedMessage,
    is_word,
)
from rasa_czsl.persistence.role_model import StoredRoleModel
from rasa_czsl.schema import normalize_name
from rasa_czsl.text.words import fold_text, split_words

# The ids of the special tokens. All higher ids are words.
PADDING, UNKNOWN, BOUNDARY, TARGET, SAME_ENTITY, OTHER_ENTITY = range(SPECIAL_TOKEN_COUNT := 6)
NAME_LENGTH, DESCRIPTION_LENGTH = 3, 14
_MIN_PREFIX_LENGTH = 3  # letters


class RoleVocabulary:
    def __init__(self, words: Sequence[str]) -> None:
        self._ids = {word: index for index, word in enumerate(words, SPECIAL_TOKEN_COUNT)}

    def encode_context(self, message: DelexicalizedMessage, index: int) -> list[int]:
        """2 * CONTEXT_WINDOW_SIZE + 1 ids, with the value in the middle."""
        special_ids = {
            START_TOKEN: BOUNDARY,
            END_TOKEN: BOUNDARY,
            message.tokens[message.span_indices[index]]: SAME_ENTITY,
        }
        before, after = (
            _pad_ids(
                [
                    self._get_word_id(token)
                    if is_word(token)
                    else special_ids.get(token, OTHER_ENTITY)
                    for token in side
                ],
                CONTEXT_WINDOW_SIZE,
            )
            for side in message.get_context(index)
        )
        return [*before[::-1], TARGET, *after]

    def encode_role(self, name: str, description: str) -> list[int]:
        """NAME_LENGTH + DESCRIPTION_LENGTH ids."""
        parts = (normalize_name(name), NAME_LENGTH), (description, DESCRIPTION_LENGTH)
        return [
            word_id
            for text, size in parts
            for word_id in self.encode_words(
                [fold_text(word.text) for word in split_words(text)], size
            )
        ]

    def encode_words(self, words: Sequence[str], size: int) -> list[int]:
        """`size` ids, truncated or padded."""
        return _pad_ids([self._get_word_id(word) for word in words], size)

    def _get_word_id(self, word: str) -> int:
        """An unknown word counts as its longest known prefix: `dropoff` as `drop`."""
        if word in self._ids:
            return self._ids[word]
        prefixes = (word[:end] for end in range(min(len(word), 30), _MIN_PREFIX_LENGTH - 1, -1))
        return next((self._ids[prefix] for prefix in prefixes if prefix in self._ids), UNKNOWN)


class ZeroShotRoleClassifier:
    def __init__(self, role_model: StoredRoleModel) -> None:
        self._graph = role_model.graph
        self._vocabulary = RoleVocabulary(role_model.vocabulary)

    def compute_logits(
        self, message: DelexicalizedMessage, index: int, roles: Mapping[str, str]
    ) -> dict[str, float]:
        """For "", which is no role, and for each of `roles`, given with their descriptions."""
        inputs = {
            "contexts": np.array([self._vocabulary.encode_context(message, index)]),
            "roles": np.array([[self._vocabulary.encode_role(*role) for role in roles.items()]]),
        }
        logits = self._graph.run(inputs)["logits"]
        return dict(zip(["", *roles], logits[0].tolist(), strict=True))


def _pad_ids(ids: list[int], size: int) -> list[int]:
    return (ids + [PADDING] * size)[:size]
