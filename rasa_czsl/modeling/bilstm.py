"""CZSL-Adv as in the paper: a BiLSTM over frozen word vectors, in two stages."""

from __future__ import annotations

import random
from collections.abc import Iterator, Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from rasa_czsl.decoding.span_crf import INSIDE, MASKED_LOGIT, OUTSIDE
from rasa_czsl.modeling.config import MODEL_CONFIG
from rasa_czsl.modeling.losses import LossInputs, TagCRF, compute_czsl_adv_losses
from rasa_czsl.modeling.span_scorer import compute_span_scores
from rasa_czsl.modeling.tagger import SequenceBatch, Tagger
from rasa_czsl.modeling.templates import TemplateEncoder
from rasa_czsl.settings import Settings
from rasa_czsl.text.words import WordSpan

_CONFIG = MODEL_CONFIG.bilstm


class BiLSTM(nn.Module):
    """(texts, words, input_size) to (texts, words, 2 * units), with dropout before each layer."""

    def __init__(self, input_size: int, layer_count: int, units: int = _CONFIG.hidden_size) -> None:
        super().__init__()
        self.layers = nn.ModuleList(
            nn.LSTM(size, units, bidirectional=True, batch_first=True)
            for size in [input_size, *[2 * units] * (layer_count - 1)]
        )

    def forward(self, vectors: Tensor) -> Tensor:
        for layer in self.layers:
            if self.training:  # several times as fast on a CPU as F.dropout
                vectors = vectors * (torch.rand(vectors.shape) >= _CONFIG.dropout).div(
                    1 - _CONFIG.dropout
                )
            vectors, _ = layer(vectors)
        return vectors.float()


class TwoStageTagger(Tagger):
    """A CRF finds untyped spans; then each span's vector is matched to the nearest description."""

    def __init__(self, size: int, settings: Settings, template_layer_count: int = 1) -> None:
        super().__init__()
        self.settings = settings
        self.encoder = BiLSTM(size, layer_count=2)
        self.tagging = nn.Linear(2 * _CONFIG.hidden_size, 3)
        # With 300-dimensional word vectors the sizes agree, as in the paper.
        self.output_projection = (
            nn.Identity()
            if size == 2 * _CONFIG.hidden_size
            else nn.Linear(2 * _CONFIG.hidden_size, size)
        )
        self.crf = TagCRF()
        identity = nn.Identity()
        self.templates = TemplateEncoder(
            identity,
            identity,
            identity,
            BiLSTM(size, template_layer_count),
            2 * _CONFIG.hidden_size,
        )

    def compute_losses(self, batch: SequenceBatch, rng: random.Random) -> dict[str, Tensor]:
        return compute_czsl_adv_losses(
            self.compute_loss_inputs(batch), self.crf, self.templates, self.settings, rng
        )

    def compute_loss_inputs(self, batch: SequenceBatch) -> LossInputs:
        def compute_typing_loss(hidden_states: Tensor) -> Tensor:
            logits = self._compute_typing_logits(hidden_states, batch.spans, batch)
            targets = torch.tensor(
                [s.entity for spans in batch.spans for s in spans], dtype=torch.long
            )
            return F.cross_entropy(logits, targets, reduction="sum") / len(hidden_states)

        hidden_states = self.encoder(batch.vectors)
        return LossInputs(
            spans=batch.spans,
            mask=torch.ones(hidden_states.shape[:2]),
            negative_entities=torch.ones_like(batch.candidates).numpy(),
            static_embeddings=batch.vectors,
            hidden_states=hidden_states,
            descriptions=batch.descriptions,
            emissions=self.tagging(hidden_states).float(),
            typing_loss=compute_typing_loss(hidden_states),
            compute_typing_loss=compute_typing_loss,
        )

    def predict(self, batch: SequenceBatch) -> list[list[WordSpan]]:
        hidden_states = self.encoder(batch.vectors)
        tags = self.crf.decode(
            self.tagging(hidden_states).float(), torch.ones(hidden_states.shape[:2]).bool()
        )
        spans = [list(decode_bio_spans(row, [0] * len(row))) for row in tags]
        entities = iter(
            self._compute_typing_logits(hidden_states, spans, batch).argmax(dim=1).tolist()
        )
        return [
            [span._replace(entity=next(entities)) for span in message_spans]
            for message_spans in spans
        ]

    def forward(self, vectors: Tensor, descriptions: Tensor) -> Tensor:
        """For export: every span's score for the span CRF, (1, first, last, entities)."""
        hidden_states = self.encoder(vectors)
        similarities = (
            self.output_projection(hidden_states) @ descriptions.T
        )  # (1, words, entities)
        zeros, emissions = torch.zeros_like(similarities), self.tagging(hidden_states)
        untyped_scores = compute_span_scores(emissions, torch.stack([zeros] * 4, -1))
        typing_scores = compute_span_scores(
            0 * emissions, torch.stack([zeros, zeros, similarities, zeros], -1)
        )
        return untyped_scores + typing_scores.log_softmax(dim=-1)

    def pool_spans(self, hidden_states: Tensor, rows: Tensor, span_mask: Tensor) -> Tensor:
        """(spans, hidden), from message indices, (spans,), and word masks, (spans, words)."""
        return (hidden_states[rows] * span_mask[..., None]).sum(dim=1) / span_mask.sum(
            dim=1, keepdim=True
        )

    def _compute_typing_logits(
        self, hidden_states: Tensor, spans: list[list[WordSpan]], batch: SequenceBatch
    ) -> Tensor:
        """(spans, entities)"""
        locations = [
            (row, span.first, span.last)
            for row, message_spans in enumerate(spans)
            for span in message_spans
        ]
        rows, first, last = torch.tensor(locations, dtype=torch.long).view(-1, 3).T
        word_indices = torch.arange(hidden_states.shape[1])
        span_mask = (first[:, None] <= word_indices) & (word_indices <= last[:, None])
        vectors = self.output_projection(self.pool_spans(hidden_states, rows, span_mask))
        with torch.autocast("cpu", enabled=False):  # bfloat16 rounds off the perturbation
            logits = vectors.float() @ batch.descriptions.T
        return logits + MASKED_LOGIT * ~batch.candidates[rows]


def decode_bio_spans(tags: Sequence[int], entities: Sequence[int]) -> Iterator[WordSpan]:
    """The spans of B/I/O tags. As in CoNLL's scorer, an I without a B starts a span."""
    labels = list(zip(tags, entities, strict=True))
    first = 0
    for index, (tag, entity) in enumerate(labels):
        if tag == OUTSIDE:
            first = index + 1
        elif labels[index + 1 : index + 2] != [(INSIDE, entity)]:
            yield WordSpan(first, index, entity)
            first = index + 1
