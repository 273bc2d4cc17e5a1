"""The hyperparameters of inference. They are not stored, so they apply to every trained model."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class CandidateFilterConfig:
    max_candidates: int = 32
    name_match_bonus: float = 0.1  # added to a cosine similarity


@dataclass(frozen=True)
class TaggerConfig:
    """An entity is pruned at either limit, or at a linear combination of the two."""

    min_log_probability: float = -3.0  # of the entity's most probable tag in the window
    min_log_prior: float = -5.0


@dataclass(frozen=True)
class PrecedenceConfig:
    """A penalty is the log-odds by which an unscoped entity must beat a scoped one."""

    bare_name_penalty: float = 6.0  # a bare name, such as `PERSON`, is heavily over-predicted
    defined_penalty: float = 2.0
    min_expected_span_count: float = 0.01  # of unscoped entities, for a penalty to be computed


@dataclass(frozen=True)
class RoleConfig:
    zero_shot_weight: float = 0.3  # relative to the logits of the supervised classifier
    early_exit_margin: float = 3.0  # a supervised logit margin that skips the zero-shot classifier
    requested_bonus: float = 1.0  # small, so that a cue such as "from" outweighs the request
    requested_bonus_without_cues: float = 20.0
    negation_threshold: float = 0.6


@dataclass(frozen=True)
class PrototypeConfig:
    logit_scale: float = 20.0  # from cosine similarities to logits, as in pre-training
    # Messages are more similar to other messages than to descriptions. Without these two
    # penalties on the similarity, intents with examples would be over-predicted.
    seen_class_penalty: float = 0.17
    exemplar_penalty: float = 0.28
    # Exemplars are compared for this many top intents, down to a fraction of the top probability.
    exemplar_intent_count: int = 3
    min_relative_probability: float = 0.01
    # An intent's odds against a counter-example are the ratio of their distances to this power.
    counter_example_exponent: int = 6
    # Smaller bots are calibrated as this size: extrapolation would reject their valid requests.
    min_calibrated_intent_count: int = 5


@dataclass(frozen=True)
class RequestFinderConfig:
    small_talk_discount: float = 0.9  # below 1, so that pure small talk keeps its intent
    whole_message_weight: float = 3.0  # sentences give each other context, so the whole is favored
    # A message has several requests only if each clause meets these limits, with its own intent.
    min_clause_confidence: float = 0.6
    min_clause_salience: float = 0.4  # excludes small talk
    # The first request among several sentences sets `intent`, so it must also have this cosine
    # distance from small talk.
    min_opening_distance: float = 0.63
    min_clause_word_count: int = 3
    max_request_count: int = 4


@dataclass(frozen=True)
class InferenceConfig:
    candidate_filter: CandidateFilterConfig = CandidateFilterConfig()
    tagger: TaggerConfig = TaggerConfig()
    precedence: PrecedenceConfig = PrecedenceConfig()
    roles: RoleConfig = RoleConfig()
    prototypes: PrototypeConfig = PrototypeConfig()
    request_finder: RequestFinderConfig = RequestFinderConfig()


INFERENCE_CONFIG = InferenceConfig()
