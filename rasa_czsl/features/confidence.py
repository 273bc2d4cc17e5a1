"""The logistic regression that calibrates the confidence of the top intent."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np


class ConfidenceFeatures(NamedTuple):
    """Of one message and its top intent. Weights are stored under these field names."""

    log_partition: float  # the log-sum-exp of the intents' logits
    log_probability: float  # among the bot's intents
    prototype_cosine: float
    log_intent_count: float
    log_example_count: float
    negation: float  # high if the message negates a request and the intent does not
    # The following are 0 for an intent without examples.
    has_examples: float
    seen_prototype_cosine: float
    exemplar_cohesion: float  # the mean cosine between the intent's exemplars and its prototype
    bias: float = 1.0


# For an encoder without fitted weights: one more class, "none of these", with the logit 6.
DEFAULT_CONFIDENCE_WEIGHTS = {"log_partition": 1.0, "bias": -6.0}


def compute_negation_feature(logits: Sequence[float]) -> float:
    """From the negation classifier's logits: of the message, then of the intent's nearest texts.

    An intent such as `deny` consists of negations, so they must not count against it.
    """
    message_logit, *intent_logits = logits
    return float(np.logaddexp(0, message_logit)) * _compute_sigmoid(-max(intent_logits))


def compute_confidence_factor(features: ConfidenceFeatures, weights: Mapping[str, float]) -> float:
    return _compute_sigmoid(sum(weights[name] * getattr(features, name) for name in weights))


def _compute_sigmoid(logit: float) -> float:
    return (1 + math.tanh(logit / 2)) / 2
