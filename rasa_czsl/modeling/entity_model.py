"""CZSL-Adv on a pretrained encoder."""

from __future__ import annotations

import random
from functools import partial

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional as F

from rasa_czsl.decoding.span_crf import MASKED_LOGIT, OUTSIDE, SpanCRF
from rasa_czsl.modeling.batch import Batch
from rasa_czsl.modeling.config import MODEL_CONFIG
from rasa_czsl.modeling.encoder import Encoder
from rasa_czsl.modeling.losses import LossInputs, TagCRF, compute_czsl_adv_losses
from rasa_czsl.modeling.precision import create_autocast
from rasa_czsl.modeling.span_scorer import ScorerInputs, SpanScorer
from rasa_czsl.modeling.templates import TemplateEncoder
from rasa_czsl.settings import Settings
from rasa_czsl.text.subwords import split_entity_texts
from rasa_czsl.text.words import split_words

_CONFIG = MODEL_CONFIG.entity_model


class _TemplateConvolution(nn.Conv1d):
    def forward(self, input: Tensor) -> Tensor:
        return super().forward(input.transpose(1, 2)).transpose(1, 2).tanh()


class EntityModel(nn.Module):
    def __init__(self, encoder: Encoder) -> None:
        super().__init__()
        self.encoder = encoder
        self.scorer = SpanScorer(encoder.hidden_size)
        self.templates = TemplateEncoder(
            message_projection=nn.Linear(encoder.hidden_size, _CONFIG.template_size),
            word_projection=nn.Linear(encoder.embedding_size, _CONFIG.template_size, bias=False),
            description_projection=nn.Linear(
                encoder.hidden_size, _CONFIG.template_size, bias=False
            ),
            sequence_encoder=_TemplateConvolution(
                _CONFIG.template_size, _CONFIG.template_size, 3, padding=1
            ),
            size=_CONFIG.template_size,
        )
        self.crf = TagCRF()
        self.eval()  # in training too: augmentation regularizes, and dropout is slow on a CPU

    def apply_ablations(self, settings: Settings) -> None:
        """Disable the parts of the network that `settings` turn off."""
        self.scorer.uses_span_typing = settings.span_typing
        if not settings.crf:
            self.crf.disable()

    def compute_losses(
        self,
        batch: Batch,
        settings: Settings,
        rng: random.Random,
        *,
        partly_annotated: bool = False,
    ) -> dict[str, Tensor]:
        """The weighted terms of the training loss, each a mean over the batch's messages."""
        inputs, intent_logits = self._encode(batch)
        run_scorer = partial(self.scorer, partly_annotated=partly_annotated)
        emissions, scores = run_scorer(*inputs)
        loss_inputs = LossInputs(
            spans=batch.spans,
            mask=torch.from_numpy(batch.mask).to(scores.device),
            negative_entities=batch.candidates,
            static_embeddings=inputs.static_embeddings,
            hidden_states=inputs.hidden_states,
            descriptions=inputs.descriptions,
            emissions=_mask_emissions(emissions, batch),
            typing_loss=self._compute_typing_loss(scores, batch),
            compute_typing_loss=lambda hidden_states: self._compute_typing_loss(
                run_scorer(hidden_states, *inputs[1:])[1], batch
            ),
        )
        losses = compute_czsl_adv_losses(loss_inputs, self.crf, self.templates, settings, rng)
        if batch.intents:
            targets = torch.tensor(batch.intent_targets, device=scores.device)
            loss = F.cross_entropy(intent_logits, targets, ignore_index=-1)
            losses["intent"] = _CONFIG.intent_loss_weight * loss
        return losses

    def _encode(self, batch: Batch) -> tuple[ScorerInputs, Tensor]:
        """The scorer's inputs, and the logits of the intents: (messages, intents)."""
        entity_texts, segment_ids = split_entity_texts(batch.entities)
        intent_texts = [split_words(description) for description in batch.intents]
        # Autocast excludes the scorer, whose shapes vary and would each cache a compiled kernel.
        with create_autocast(self.encoder.shapes.weight.device):
            hidden_states, static_embeddings, cls_embedding = self.encoder.encode(
                batch.words + entity_texts + intent_texts
            )
        message_count, word_count = batch.mask.shape
        message_slice = np.s_[:message_count, :word_count]
        entity_slice = np.s_[
            message_count : message_count + len(entity_texts), : segment_ids.shape[1]
        ]
        mask, entity_segment_ids, match_features, candidates = (
            torch.from_numpy(array).to(hidden_states.device)
            for array in (batch.mask, segment_ids, batch.match_features, batch.candidates)
        )
        inputs = ScorerInputs(
            *(hidden_states[message_slice], static_embeddings[message_slice], match_features),
            *(hidden_states[entity_slice], static_embeddings[entity_slice], entity_segment_ids),
            *self.scorer.project_labels(hidden_states[entity_slice], entity_segment_ids),
            *(mask, candidates),
        )
        message_embeddings = cls_embedding[:message_count]
        intent_embeddings = cls_embedding[message_count + len(entity_texts) :]
        return inputs, _CONFIG.intent_logit_scale * message_embeddings @ intent_embeddings.T

    def _compute_typing_loss(self, scores: Tensor, batch: Batch) -> Tensor:
        """A surrogate loss with the gradient of the gold segmentation's negative log-likelihood.

        That gradient is the model's span probabilities minus the gold labels, so the span CRF of
        inference computes it, and needs no PyTorch implementation. The value of the loss, which
        is logged, is the expected number of missed or spurious spans.
        """
        score_array, span_crf = scores.detach().cpu().numpy(), SpanCRF(self.crf.get_transitions())
        gradient = np.zeros_like(score_array)
        for row, (words, spans) in enumerate(zip(batch.words, batch.spans, strict=True)):
            message_slice = np.s_[row, : len(words), : len(words)]
            gradient[message_slice] = span_crf.compute_probabilities(score_array[message_slice])
            for first, last, entity in spans:
                gradient[row, first, last, entity] -= 1
            # Every span that overlaps a masked word, whatever its entity: they share emissions.
            for first, last, _ in batch.masked_spans[row]:
                gradient[row, : last + 1, first:] = 0
        gradient[np.abs(gradient) < 1e-7] = 0  # denormal numbers would slow the backward pass
        surrogate = (torch.from_numpy(gradient).to(scores.device) * scores).sum()
        return (surrogate - surrogate.detach() + float(np.abs(gradient).sum())) / len(scores)


def _mask_emissions(emissions: Tensor, batch: Batch) -> Tensor:
    """Give masked words constant emissions of the outside tag, so they add no CRF loss."""
    outside_emissions = torch.full_like(emissions[0, 0], MASKED_LOGIT)
    outside_emissions[OUTSIDE] = 0
    emissions = emissions.clone()
    for row, spans in enumerate(batch.masked_spans):
        for first, last, _ in spans:
            emissions[row, first : last + 1] = outside_emissions
    return emissions
