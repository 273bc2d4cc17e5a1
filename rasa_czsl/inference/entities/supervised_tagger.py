"""A tagger for the annotated entities in the annotated intents.

Its scores are interpolated with those of the zero-shot scorer.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping, Sequence
from functools import reduce
from typing import NamedTuple

import numpy as np

from rasa_czsl.decoding.span_crf import sum_overlapping_spans
from rasa_czsl.features.match_features import MatchFeaturizer, PhraseMatcher
from rasa_czsl.inference.config import INFERENCE_CONFIG, TaggerConfig
from rasa_czsl.persistence.entity_model import StoredTagger
from rasa_czsl.persistence.graphs import Tensors
from rasa_czsl.schema import DialogueContext, Entity, get_base_intent
from rasa_czsl.text.words import Word, fold_text, split_words

BEGIN_TAG, INSIDE_TAG, END_TAG, SINGLE_TAG = range(TAG_COUNT := 4)


class TaggerOutput(NamedTuple):
    """For one window. An entity that the tagger was not trained on has weight 0 and prior 0."""

    interpolation_weight: np.ndarray  # (entities,)
    log_prior: np.ndarray  # (entities,)
    tag_log_odds: np.ndarray  # (entities, words, TAG_COUNT): against the outside tag
    is_plausible: np.ndarray  # (entities,)

    def select_entities(self, entity_indices: np.ndarray) -> TaggerOutput:
        return TaggerOutput(*(array[entity_indices] for array in self))

    def compute_probabilities(
        self, zero_shot_scores: np.ndarray, normalize: Callable[[np.ndarray], np.ndarray]
    ) -> np.ndarray:
        """`normalize` maps scores to probabilities. All are (first word, last word, entities)."""
        weight = self.interpolation_weight
        scores = (
            (1 - weight / 2) * zero_shot_scores
            + weight * self._compute_span_scores()
            + self.log_prior
        )
        is_supervised = weight > 0
        if is_supervised.all():
            return normalize(scores)
        # The tagger was not trained on the other entities, so it only gets the words they leave.
        probabilities = normalize(zero_shot_scores)
        if is_supervised.any():
            other_probabilities = probabilities[..., ~is_supervised].sum(axis=2)
            remaining = np.maximum(1 - sum_overlapping_spans(other_probabilities), 0)
            probabilities[..., is_supervised] = (
                normalize(scores[..., is_supervised]) * remaining[..., None]
            )
        return probabilities

    def _compute_span_scores(self) -> np.ndarray:
        tags = self.tag_log_odds.T  # (TAG_COUNT, words, entities)
        inside_sums = tags[INSIDE_TAG].cumsum(axis=0)
        scores = (tags[BEGIN_TAG] - inside_sums)[:, None] + (
            tags[END_TAG] + inside_sums - tags[INSIDE_TAG]
        )
        word_indices = np.arange(len(inside_sums))
        scores[word_indices, word_indices] = tags[SINGLE_TAG]
        return np.asarray(scores)


class IntentPrior(NamedTuple):
    """Each entity's weight and prior in a message that has one of some intents."""

    intent_indices: np.ndarray  # (1, intents): rows of the tagger's intent embedding
    interpolation_weight: np.ndarray  # (entities,)
    log_prior: np.ndarray  # (entities,)

    def merge(self, other: IntentPrior) -> IntentPrior:
        """The prior for a message that may have the intents of either."""
        return IntentPrior(
            np.hstack([self.intent_indices, other.intent_indices]),
            np.fmin(self.interpolation_weight, other.interpolation_weight),
            np.fmax(self.log_prior, other.log_prior),
        )


class SupervisedTagger:
    def __init__(
        self,
        tagger: StoredTagger,
        entities: Sequence[Entity],
        annotated_values: Mapping[str, Sequence[str]],
        config: TaggerConfig = INFERENCE_CONFIG.tagger,
    ) -> None:
        self._graph, self._config = tagger.graph, config
        weights_by_name = tagger.metadata.interpolation_weights
        columns = {name: index for index, name in enumerate(weights_by_name)}
        self._columns = np.array([columns.get(entity.name, 0) for entity in entities], np.int64)
        weights = np.array([weights_by_name.get(entity.name, 0) for entity in entities], np.float32)
        scopes = [{*map(get_base_intent, entity.intents)} for entity in entities]
        self._priors: dict[str, IntentPrior] = {}
        for row, (intent, (example_count, annotated_names)) in enumerate(
            tagger.metadata.intents.items()
        ):
            is_absent = np.array([entity.name not in annotated_names for entity in entities])
            self._priors[intent] = IntentPrior(
                np.array([[row]], np.int64),
                # An entity's `intents` key overrides its absence from the intent's examples.
                weights * ~(is_absent & [intent in scope for scope in scopes]),
                # Otherwise, an entity that is in none of n examples has a probability near 1 / n.
                -math.log1p(example_count)
                * weights
                * (is_absent & [not scope for scope in scopes]),
            )
        seen_values = [annotated_values.get(entity.name, ()) for entity in entities]
        has_unseen_values = any(
            entity.patterns or {*entity.examples, *entity.lookup}.difference(values)
            for entity, values in zip(entities, seen_values, strict=True)
        )
        seen_phrases = [map(split_words, values) for values in seen_values]
        self._seen_matcher = PhraseMatcher(fold_text, seen_phrases) if has_unseen_values else None

    def predict(
        self,
        words: Sequence[Word],
        match_features: np.ndarray,
        encoding: Tensors,
        context: DialogueContext,
    ) -> TaggerOutput | None:
        """None if the message may have an unannotated intent, or answers a slot request."""
        priors = [self._priors.get(get_base_intent(name)) for name in context.intents]
        if not priors or not all(priors) or context.requested:
            return None
        intent_indices, weights, log_prior = reduce(IntentPrior.merge, filter(None, priors))
        outputs = self._graph.run(encoding | {"intents": intent_indices})
        log_probabilities = outputs["log_probabilities"][0]  # (words, 1 + columns * TAG_COUNT)
        tags = log_probabilities[:, 1:].reshape(len(log_probabilities), -1, TAG_COUNT)
        log_odds = tags.swapaxes(0, 1)[self._columns] - log_probabilities[:, :1]
        if self._seen_matcher:
            # The tagger has no match features, so it must not penalize an unseen known value.
            is_unseen = match_features[..., MatchFeaturizer.KNOWN_VALUE_FEATURES].any(axis=2).T
            if is_unseen.any():
                for first, last, entity in self._seen_matcher.find(words):
                    is_unseen[entity, first : last + 1] = False
                log_odds[is_unseen] = np.maximum(log_odds[is_unseen], 0)
        max_log_probability = tags.max(axis=0).max(axis=1)[self._columns]
        pruning_score = (
            weights * max_log_probability / self._config.min_log_probability
            + log_prior / self._config.min_log_prior
        )
        return TaggerOutput(weights, log_prior, log_odds, pruning_score < 1)
