import numpy as np
import pytest

from rasa_czsl.features.match_features import MatchFeaturizer
from rasa_czsl.inference.config import INFERENCE_CONFIG
from rasa_czsl.inference.entities import candidate_filter

MAX_CANDIDATES = INFERENCE_CONFIG.candidate_filter.max_candidates


@pytest.mark.parametrize("seed", range(20))
def test_filter_keeps_matched_and_requested_entities(seed):
    rng = np.random.default_rng(seed)
    entity_count = rng.choice([5, 40, 300])
    entity_filter = candidate_filter.CandidateFilter(
        rng.normal(size=(entity_count, 3, 8)), np.ones((entity_count, 3))
    )
    scope, is_plausible = (
        np.flatnonzero(rng.random(entity_count) < 0.9),
        rng.random(entity_count) < 0.8,
    )
    match_features = np.zeros((4, entity_count, MatchFeaturizer.FEATURE_COUNT))
    priority_indices = rng.choice(scope, rng.integers(len(scope) // 3), replace=False)
    match_features[1, priority_indices, rng.choice(MatchFeaturizer.PRIORITY_FEATURES)] = 1
    selected_indices = set(
        entity_filter.select_candidates(
            rng.normal(size=(4, 8)) / 10, match_features, scope, is_plausible
        )
    )
    eligible_indices = {*priority_indices, *scope[is_plausible[scope]]}
    assert set(priority_indices) <= selected_indices <= eligible_indices
    assert len(selected_indices) == min(
        len(eligible_indices),
        max(MAX_CANDIDATES, len(priority_indices) + MAX_CANDIDATES // 2),
    )
