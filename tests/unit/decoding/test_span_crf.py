import numpy as np
import pytest
import torch
from torchcrf import CRF

from rasa_czsl.decoding.span_crf import BEGIN, INSIDE, OUTSIDE, SpanCRF, Transitions
from rasa_czsl.modeling.span_scorer import compute_span_scores


def enumerate_segmentations(length, entity_count, first=0):
    """Every set of typed spans that do not overlap."""
    if first >= length:
        yield []
        return
    yield from enumerate_segmentations(length, entity_count, first + 1)
    for last in range(first, length):
        for entity in range(entity_count):
            for rest in enumerate_segmentations(length, entity_count, last + 1):
                yield [(first, last, entity), *rest]


@pytest.mark.parametrize("length", [1, 2, 3, 5])
@pytest.mark.parametrize("no_span_bias", [0, 2])
@torch.no_grad()
def test_probabilities_match_enumeration_with_pytorch_crf(length, no_span_bias):
    torch.manual_seed(length)
    crf = CRF(3, batch_first=True)
    for parameter in crf.parameters():
        parameter.normal_()
    emissions, type_scores = torch.randn(1, length, 3), torch.randn(1, length, 2, 4)

    expected, partition_sum = np.zeros((length, length, 2)), 0
    for segmentation in enumerate_segmentations(length, 2):
        tags, score = torch.full((1, length), OUTSIDE), 0 if segmentation else no_span_bias
        for first, last, entity in segmentation:
            tags[0, first : last + 1] = INSIDE
            tags[0, first] = BEGIN
            span_type_scores = type_scores[0, first : last + 1, entity]
            score += (
                span_type_scores[0, 0]
                + span_type_scores[-1, 1]
                + span_type_scores[:, 2].mean()
                + span_type_scores[:, 3].sum()
            )
        weight = float((score + crf(emissions, tags, tags >= 0)).exp())
        partition_sum += weight
        for span in segmentation:
            expected[span] += weight

    parameters = crf.start_transitions, crf.transitions, crf.end_transitions
    transitions = Transitions(*(parameter.numpy() for parameter in parameters))
    span_crf, scores = (
        SpanCRF(transitions, no_span_bias),
        compute_span_scores(emissions, type_scores)[0].numpy(),
    )
    span_crf.compute_probabilities(scores + 1)  # must not affect the next call
    actual = span_crf.compute_probabilities(scores)
    np.testing.assert_allclose(actual, expected / partition_sum, atol=1e-5)


def test_extreme_scores_stay_finite():
    scores = np.random.default_rng(0).normal(0, 300, (64, 64, 3)).astype(np.float32)
    span_crf = SpanCRF(Transitions(np.zeros(3), np.zeros((3, 3)), np.zeros(3)))
    probabilities = span_crf.compute_probabilities(scores)
    assert ((probabilities >= 0) & (probabilities < 1.001)).all()
