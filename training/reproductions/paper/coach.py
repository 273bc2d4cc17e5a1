"""Coach and Coach+TR (Liu et al. 2020)."""

from __future__ import annotations

import random

import torch
from torch import Tensor, nn

from rasa_czsl.modeling.bilstm import TwoStageTagger
from rasa_czsl.modeling.config import MODEL_CONFIG
from rasa_czsl.modeling.losses import LossInputs, compute_czsl_adv_losses
from rasa_czsl.modeling.tagger import SequenceBatch
from rasa_czsl.modeling.templates import corrupt_labels
from rasa_czsl.settings import Settings

_BASELINE_SETTINGS = Settings(contrastive_weight=0, adversarial_epsilon=0)


class Coach(TwoStageTagger):
    """Classifies a span from the summed hidden states of a BiLSTM over it."""

    def __init__(self, size: int) -> None:
        super().__init__(size, _BASELINE_SETTINGS, template_layer_count=2)
        self.span_lstms = nn.ModuleList(
            nn.LSTM(
                2 * MODEL_CONFIG.bilstm.hidden_size,
                MODEL_CONFIG.bilstm.hidden_size,
                batch_first=True,
            )
            for _ in ("forwards", "backwards")
        )

    def pool_spans(self, hidden_states: Tensor, rows: Tensor, span_mask: Tensor) -> Tensor:
        if not len(rows):
            return hidden_states.new_zeros(0, 2 * MODEL_CONFIG.bilstm.hidden_size)
        # Each direction starts at its own end of the span, so that padding only ever follows.
        first_indices, lengths = (
            span_mask.int().argmax(dim=1, keepdim=True),
            span_mask.sum(dim=1, keepdim=True),
        )
        steps = torch.arange(int(lengths.max()))
        start = rows[:, None] * hidden_states.shape[1] + first_indices
        directions = []
        for lstm, offsets in zip(self.span_lstms, (steps, lengths - 1 - steps), strict=True):
            word_indices = start + offsets * (steps < lengths)
            outputs, _ = lstm(nn.functional.embedding(word_indices, hidden_states.flatten(0, 1)))
            directions.append((outputs.float() * (steps < lengths)[..., None]).sum(dim=1))
        return torch.cat(directions, dim=-1)


class CoachTR(Coach):
    """Coach with template regularization."""

    def __init__(self, size: int, warmup_epochs: int) -> None:
        super().__init__(size)
        self.warmup_epochs = warmup_epochs

    def compute_losses(self, batch: SequenceBatch, rng: random.Random) -> dict[str, Tensor]:
        loss_inputs = self.compute_loss_inputs(batch)
        losses = compute_czsl_adv_losses(loss_inputs, self.crf, self.templates, self.settings, rng)
        return losses | {"templates": self._compute_template_loss(loss_inputs, batch)}

    def _compute_template_loss(self, loss_inputs: LossInputs, batch: SequenceBatch) -> Tensor:
        slots = range(len(batch.descriptions))
        labelings = {}
        for row, (example_index, spans) in enumerate(
            zip(batch.example_indices, batch.spans, strict=True)
        ):
            if spans:
                message_rng = random.Random(example_index)  # the same negatives in every epoch
                negatives = (
                    corrupt_labels(spans, slots, message_rng, probability=1)
                    for _ in range(MODEL_CONFIG.template_loss.negative_count)
                )
                labelings[row] = [spans, *negatives]
        messages, templates = self.templates(loss_inputs, labelings)
        if self.epoch <= self.warmup_epochs:
            messages = messages.detach()
        errors = (messages - templates).square().mean(dim=(0, 2))  # (1 + negatives,)
        return errors[0] - errors[1:].sum()
