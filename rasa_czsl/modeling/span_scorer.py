"""Scores B/I/O tags and typed spans. No parameter is specific to an entity."""

from __future__ import annotations

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from rasa_czsl.decoding.span_crf import BEGIN, INSIDE, MASKED_LOGIT, OUTSIDE
from rasa_czsl.features.match_features import MatchFeaturizer
from rasa_czsl.modeling.config import MODEL_CONFIG
from rasa_czsl.text.subwords import LABEL_SEGMENT, VALUE_SEGMENT

_CONFIG = MODEL_CONFIG.span_scorer
# To the description, to the nearest label word and value word in two embeddings, and by head.
_SIMILARITY_COUNT = 1 + 2 * 2 + _CONFIG.head_count


class ScorerInputs(NamedTuple):
    hidden_states: Tensor  # (messages, words, hidden)
    static_embeddings: Tensor  # (messages, words, embedding)
    match_features: Tensor  # (messages, words, entities, features)
    entity_hidden_states: Tensor  # (entities, entity words, hidden)
    entity_static_embeddings: Tensor  # (entities, entity words, embedding)
    entity_segment_ids: Tensor  # (entities, entity words)
    descriptions: Tensor  # (entities, hidden); this and the next two are from `project_labels`
    keys: Tensor  # (entities, heads, head size)
    priors: Tensor  # (entities, pair size)
    mask: Tensor | None = None  # (messages, words): 1 or 0. None: no padding.
    candidates: Tensor | None = None  # (messages, entities): 1 or 0. None: all.


class SpanScorer(nn.Module):
    def __init__(self, hidden_size: int) -> None:
        super().__init__()
        self.uses_span_typing = True
        feature_count = _SIMILARITY_COUNT + MatchFeaturizer.FEATURE_COUNT
        projection_size, pair_size = _CONFIG.head_count * _CONFIG.head_size, _CONFIG.hidden_size
        self.word_projection = nn.Linear(hidden_size, projection_size)
        self.entity_projection = nn.Linear(hidden_size, projection_size)
        self.word_prior = nn.Linear(hidden_size, pair_size)
        self.entity_prior = nn.Linear(hidden_size, pair_size)
        self.input_convolution = nn.Linear(3 * feature_count, pair_size)
        self.context_convolution = nn.Linear(3 * pair_size, pair_size)
        self.global_projection = nn.Linear(pair_size, pair_size)
        self.span_classifier = nn.Linear(feature_count + pair_size, 4)
        self.word_tagging = nn.Linear(hidden_size, 3)
        self.pair_tagging = nn.Linear(pair_size, 3, bias=False)
        with torch.no_grad():
            # As in the paper, a span's initial score is its mean similarity to the description.
            for projection in (self.word_projection, self.entity_projection):
                nn.init.eye_(projection.weight)
                nn.init.zeros_(projection.bias)
            self.span_classifier.weight[2, :_SIMILARITY_COUNT] = _CONFIG.initial_similarity_weight
            self.span_classifier.bias[2] = _CONFIG.initial_span_bias

    def project_labels(
        self, hidden_states: Tensor, segment_ids: Tensor
    ) -> tuple[Tensor, Tensor, Tensor]:
        """The inputs that depend only on an entity's text, which inference computes once."""
        state_sums = (hidden_states * (segment_ids > 0)[..., None]).sum(dim=1)
        descriptions = F.normalize(state_sums, dim=-1)
        keys = self.entity_projection(descriptions).view(-1, _CONFIG.head_count, _CONFIG.head_size)
        keys = _CONFIG.head_count**0.5 * keys
        return descriptions, keys, self.entity_prior(_CONFIG.input_scale * descriptions)

    def forward(self, *tensors: Tensor, partly_annotated: bool = False) -> tuple[Tensor, Tensor]:
        """Emissions (messages, words, tags) and scores (messages, first, last, entities).

        With `partly_annotated`, an unannotated word may be a value of an entity that is not a
        candidate, so the entity-independent `word_prior` and `word_tagging` get no gradient.
        """
        inputs = ScorerInputs(*tensors)

        def mask_padding(values: Tensor) -> Tensor:
            return values if inputs.mask is None else values * inputs.mask[:, :, None, None]

        def mask_non_candidates(values: Tensor, axis: int) -> Tensor:
            if inputs.candidates is None:
                return values
            return values + MASKED_LOGIT * (1 - inputs.candidates[:, None, None]).movedim(-1, axis)

        with torch.set_grad_enabled(torch.is_grad_enabled() and not partly_annotated):
            scaled_states = _CONFIG.input_scale * inputs.hidden_states
            word_priors = self.word_prior(scaled_states)[:, :, None]
            word_emissions = self.word_tagging(scaled_states)

        # Two convolutions of width 3 over the words: (messages, words, entities, pair size)
        similarities = _CONFIG.input_scale * self._compute_similarities(inputs)
        features = mask_padding(torch.cat([similarities, inputs.match_features], -1))
        pair_states = self.input_convolution(_concatenate_neighbors(features))
        pair_states = mask_padding(F.relu(pair_states + word_priors + inputs.priors))
        context = self.context_convolution(_concatenate_neighbors(pair_states))
        context = context + self.global_projection(pair_states.amax(1, keepdim=True))
        pair_states = pair_states + F.relu(context)

        # The untyped tags depend on the entities through max pooling over the candidates.
        pooled_states = mask_non_candidates(pair_states, axis=2).amax(dim=2)
        emissions = word_emissions + self.pair_tagging(pooled_states)
        type_scores = self.span_classifier(torch.cat([features, pair_states], -1))
        if not self.uses_span_typing:  # each word is classified independently
            type_scores = type_scores * type_scores.new_tensor([0, 0, 0, 1])
        return emissions, mask_non_candidates(compute_span_scores(emissions, type_scores), axis=3)

    def _compute_similarities(self, inputs: ScorerInputs) -> Tensor:
        """(messages, words, entities, _SIMILARITY_COUNT)"""
        # This avoids einsum and unflatten, which are slow in ONNX Runtime.
        message_count, word_count, _ = inputs.hidden_states.shape
        segment_ids = inputs.entity_segment_ids
        entity_count, entity_word_count = segment_ids.shape
        segment_masks = segment_ids[:, None] == segment_ids.new_tensor(
            [[LABEL_SEGMENT], [VALUE_SEGMENT]]
        )
        similarities = [(inputs.hidden_states @ inputs.descriptions.T)[..., None]]
        for word_vectors, entity_word_vectors in (
            (inputs.hidden_states, inputs.entity_hidden_states),
            (inputs.static_embeddings, inputs.entity_static_embeddings),
        ):
            cosines = word_vectors @ entity_word_vectors.flatten(0, 1).T
            cosines = cosines.view(message_count, word_count, entity_count, 1, entity_word_count)
            similarities.append((cosines * segment_masks).amax(-1))
        queries = self.word_projection(inputs.hidden_states).view(
            message_count, word_count, _CONFIG.head_count, _CONFIG.head_size
        )
        head_similarities = queries.transpose(1, 2) @ inputs.keys.permute(1, 2, 0)
        return torch.cat([*similarities, head_similarities.permute(0, 2, 3, 1)], -1)


def _concatenate_neighbors(values: Tensor) -> Tensor:
    padded = F.pad(values, (0, 0, 0, 0, 1, 1))
    return torch.cat([padded[:, :-2], values, padded[:, 2:]], dim=-1)


def compute_span_scores(emissions: Tensor, type_scores: Tensor) -> Tensor:
    """Each span's score, (messages, first, last, entities), including its tags' `emissions`.

    `type_scores` is (messages, words, entities, 4): the terms for a span's first word, for its
    last word, for the mean over its words and for the sum over its words.
    """
    # All are (messages, words, 1, entities), so that first words broadcast against last words.
    first_terms, last_terms, mean_terms, sum_terms = type_scores.transpose(2, 3).split(1, dim=2)
    tag_scores = emissions[..., None].split(1, dim=2)
    first_terms = first_terms + (tag_scores[BEGIN] - tag_scores[INSIDE])
    sum_terms = sum_terms + (tag_scores[INSIDE] - tag_scores[OUTSIDE])
    prefix_sums, mean_prefix_sums = sum_terms.cumsum(dim=1), mean_terms.cumsum(dim=1)
    scores = (first_terms + sum_terms - prefix_sums) + (last_terms + prefix_sums).transpose(1, 2)
    indices = torch.arange(emissions.shape[1], dtype=scores.dtype, device=scores.device)[:, None]
    lengths = (indices - (indices[:, None] - 1)).clamp(min=1)
    return scores + (mean_prefix_sums.transpose(1, 2) - (mean_prefix_sums - mean_terms)) / lengths
