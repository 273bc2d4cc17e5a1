"""Masks the spans that cannot be values."""

from __future__ import annotations

import numpy as np

from rasa_czsl.decoding.addresses import SpanBounds
from rasa_czsl.decoding.span_crf import MASKED_LOGIT
from rasa_czsl.schema import Entity
from rasa_czsl.text.words import Window, find_list_commas


def has_only_comma_free_values(entity: Entity) -> bool:
    values = (*entity.examples, *entity.lookup)
    return bool(values) and not any("," in text for text in (*values, *entity.patterns))


def mask_invalid_spans(
    scores: np.ndarray, window: Window, bounds: SpanBounds, is_comma_free: np.ndarray
) -> None:
    """Mask spans that cut an address, and comma-free entities' spans that cross a list comma.

    `scores` is (first word, last word, entities) and is changed in place. `is_comma_free` is
    (entities,).
    """
    for comma_index in find_list_commas(window.words):
        scores[: comma_index + 1, comma_index:, is_comma_free] = MASKED_LOGIT
    for index in range(1, len(window.words)):
        if bounds.first_indices[window.offset + index] < window.offset + index:
            scores[index] = scores[:, index - 1] = MASKED_LOGIT
