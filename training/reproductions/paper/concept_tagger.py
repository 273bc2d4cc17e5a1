"""CT (Bapna et al. 2017) and RZT (Shah et al. 2019): one B/I/O tagging for each slot."""

from __future__ import annotations

import random

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from rasa_czsl.decoding.span_crf import OUTSIDE
from rasa_czsl.modeling.bilstm import BiLSTM, decode_bio_spans
from rasa_czsl.modeling.config import MODEL_CONFIG
from rasa_czsl.modeling.losses import build_bio_tags
from rasa_czsl.modeling.tagger import SequenceBatch, Tagger
from rasa_czsl.text.words import WordSpan

# Absent slots dominate a step's cost. Importance sampling keeps the gradient unbiased.
_ABSENT_SLOT_SAMPLE_RATE = 0.25


class ConceptTagger(Tagger):
    def __init__(self, size: int, units: int = 300, slot_size: int | None = None) -> None:
        super().__init__()
        self.encoder = BiLSTM(size, layer_count=2, units=units)
        inputs = 2 * units + (slot_size or size)
        self.slot_lstm = nn.LSTM(inputs, units, bidirectional=True, batch_first=True)
        self.tag_projection = nn.Linear(2 * units, 3)

    def compute_losses(self, batch: SequenceBatch, rng: random.Random) -> dict[str, Tensor]:
        weights = batch.candidates * (torch.rand(batch.candidates.shape) < _ABSENT_SLOT_SAMPLE_RATE)
        weights = weights / _ABSENT_SLOT_SAMPLE_RATE
        for row, spans in enumerate(batch.spans):
            weights[row, [span.entity for span in spans]] = 1
        rows, slots = weights.nonzero().T
        slot_spans = [
            [span for span in batch.spans[row] if span.entity == slot]
            for row, slot in zip(rows.tolist(), slots.tolist(), strict=True)
        ]
        logits = self._compute_logits(batch, rows, slots).transpose(1, 2)
        losses = F.cross_entropy(
            logits, build_bio_tags(slot_spans, logits.shape[2]), reduction="none"
        )
        return {"tagging": (weights[rows, slots] * losses.mean(1)).sum() / batch.candidates.sum()}

    def predict(self, batch: SequenceBatch) -> list[list[WordSpan]]:
        rows, slots = batch.candidates.nonzero().T
        # (pairs, words)
        slot_tags = self._compute_logits(batch, rows, slots).argmax(dim=-1).numpy()
        tags = torch.full(batch.vectors.shape[:2], OUTSIDE).numpy()
        entities = tags.copy()
        for row, slot, predicted_tags in zip(rows.tolist(), slots.tolist(), slot_tags, strict=True):
            # If two slots tag a word, the later one takes precedence.
            is_tagged = predicted_tags != OUTSIDE
            tags[row, is_tagged], entities[row, is_tagged] = predicted_tags[is_tagged], slot
        return [
            list(decode_bio_spans(*sequences))
            for sequences in zip(tags.tolist(), entities.tolist(), strict=True)
        ]

    def build_slot_inputs(
        self, hidden_states: Tensor, slots: Tensor, batch: SequenceBatch
    ) -> Tensor:
        """The slot features that are concatenated to each word: (pairs, words, slot size)."""
        return batch.descriptions[slots, None].expand(-1, hidden_states.shape[1], -1)

    def _compute_logits(self, batch: SequenceBatch, rows: Tensor, slots: Tensor) -> Tensor:
        """For pairs of a message and a slot: (pairs, words, tags)."""
        hidden_states = self.encoder(batch.vectors).index_select(0, rows)
        outputs, _ = self.slot_lstm(
            torch.cat([hidden_states, self.build_slot_inputs(hidden_states, slots, batch)], dim=-1)
        )
        return self.tag_projection(outputs).float()


class RobustZeroShotTagger(ConceptTagger):
    """CT that also attends to each slot's example values."""

    def __init__(self, size: int, examples: Tensor) -> None:
        """`examples` is (slots, examples, size)."""
        super().__init__(size, MODEL_CONFIG.bilstm.hidden_size, slot_size=2 * size)
        self.examples = examples
        self.query_projection = (
            nn.Identity()
            if size == 2 * MODEL_CONFIG.bilstm.hidden_size
            else nn.Linear(2 * MODEL_CONFIG.bilstm.hidden_size, size)
        )
        self.gate = nn.Parameter(torch.randn(size) / size**0.5)

    def build_slot_inputs(
        self, hidden_states: Tensor, slots: Tensor, batch: SequenceBatch
    ) -> Tensor:
        examples = self.examples[slots]
        attention = (
            self.query_projection(hidden_states) @ (self.gate * examples).transpose(1, 2)
        ).softmax(-1)
        return torch.cat(
            [super().build_slot_inputs(hidden_states, slots, batch), attention @ examples], dim=-1
        )
