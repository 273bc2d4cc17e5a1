"""Selects the entities to score, so that a thousand entities cost little more than ten."""

from __future__ import annotations

import numpy as np

from rasa_czsl.features.match_features import MatchFeaturizer
from rasa_czsl.inference.config import INFERENCE_CONFIG, CandidateFilterConfig
from rasa_czsl.inference.runtime import compute_dot_products


class CandidateFilter:
    def __init__(
        self,
        entity_states: np.ndarray,
        segment_ids: np.ndarray,
        config: CandidateFilterConfig = INFERENCE_CONFIG.candidate_filter,
    ) -> None:
        """`entity_states` is (entities, entity words, hidden). Segment 0 is ignored."""
        sums = np.einsum("ewh,ew->eh", entity_states, (segment_ids > 0).astype(entity_states.dtype))
        self._embeddings = sums / np.linalg.norm(sums, axis=1, keepdims=True).clip(min=1e-6)
        self._config = config

    def select_candidates(
        self,
        hidden_states: np.ndarray,
        match_features: np.ndarray,
        scope: np.ndarray,
        is_plausible: np.ndarray,
    ) -> np.ndarray:
        """The subset of the entity indices in `scope` to score. `is_plausible` is (entities,)."""
        max_candidates = self._config.max_candidates
        window_features = match_features.max(axis=0)[scope]  # (scope, features)
        has_priority = window_features[:, MatchFeaturizer.PRIORITY_FEATURES].any(axis=1)
        is_selected = has_priority | is_plausible[scope]
        if is_selected.sum() > max_candidates:
            similarity = compute_dot_products(self._embeddings, hidden_states).max(axis=0)[scope]
            name_bonus = (
                self._config.name_match_bonus * window_features[:, MatchFeaturizer.NAME_FEATURE]
            )
            similarity += name_bonus + 2 * has_priority + 4 * is_selected
            # Entities with priority must not displace all the others.
            limit = max(max_candidates, has_priority.sum() + max_candidates // 2)
            is_selected[np.argsort(-similarity, kind="stable")[limit:]] = False
        return np.asarray(scope[is_selected])
