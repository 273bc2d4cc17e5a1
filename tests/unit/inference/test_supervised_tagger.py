import itertools

import numpy as np
import pytest

from rasa_czsl.inference.entities.supervised_tagger import (
    BEGIN_TAG,
    END_TAG,
    INSIDE_TAG,
    SINGLE_TAG,
    TAG_COUNT,
    TaggerOutput,
)


@pytest.mark.parametrize("word_count", [1, 2, 7])
def test_span_score_is_sum_of_tag_scores(word_count):
    tag_scores = np.random.default_rng(word_count).normal(size=(3, word_count, TAG_COUNT))
    output = TaggerOutput(np.ones(3), np.zeros(3), tag_scores, np.ones(3, bool))
    scores = output.compute_probabilities(
        np.zeros((word_count, word_count, 3)), lambda span_scores: span_scores
    )
    for first, last in itertools.combinations_with_replacement(range(word_count), 2):
        tags = (
            [BEGIN_TAG, *[INSIDE_TAG] * (last - first - 1), END_TAG]
            if first < last
            else [SINGLE_TAG]
        )
        expected = sum(tag_scores[:, index, tag] for index, tag in enumerate(tags, first))
        assert scores[first, last] == pytest.approx(expected)
