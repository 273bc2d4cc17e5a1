"""The contrastive template loss (He et al. 2020, equation 3)."""

from __future__ import annotations

import random
from collections.abc import Sequence
from typing import TYPE_CHECKING

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from rasa_czsl.decoding.span_crf import MASKED_LOGIT
from rasa_czsl.modeling.config import MODEL_CONFIG
from rasa_czsl.text.words import WordSpan

if TYPE_CHECKING:
    from rasa_czsl.modeling.losses import LossInputs

_CONFIG = MODEL_CONFIG.template_loss


class AttentionPooling(nn.Module):
    def __init__(self, size: int) -> None:
        super().__init__()
        self.attention = nn.Linear(size, 1, bias=False)

    def forward(self, hidden_states: Tensor, mask: Tensor) -> Tensor:
        weights = (self.attention(hidden_states) + MASKED_LOGIT * (1 - mask[..., None])).softmax(
            dim=1
        )
        return (weights * hidden_states).sum(dim=1)


class TemplateEncoder(nn.Module):
    """Encodes messages, and their templates: the same words with descriptions for values."""

    def __init__(
        self,
        message_projection: nn.Module,
        word_projection: nn.Module,
        description_projection: nn.Module,
        sequence_encoder: nn.Module,
        size: int,
    ) -> None:
        super().__init__()
        self.message_projection, self.word_projection = message_projection, word_projection
        self.description_projection, self.sequence_encoder = (
            description_projection,
            sequence_encoder,
        )
        self.pool_message, self.pool_template = AttentionPooling(size), AttentionPooling(size)

    def forward(
        self, inputs: LossInputs, labelings: dict[int, Sequence[list[WordSpan]]]
    ) -> tuple[Tensor, Tensor]:
        """For the rows in `labelings`: (rows, 1, size) and (rows, labelings, size)."""
        # A template is a list of rows of this table: padding, the entities, then every word.
        entities = self.description_projection(inputs.descriptions)
        table = torch.cat([entities, self.word_projection(inputs.static_embeddings).flatten(0, 1)])
        lengths = inputs.mask.sum(dim=1).int().tolist()
        templates = []
        for row, row_labelings in labelings.items():
            first_word = 1 + len(entities) + row * inputs.mask.shape[1]
            templates += [
                _build_template(range(first_word, first_word + lengths[row]), s)
                for s in row_labelings
            ]
        indices = nn.utils.rnn.pad_sequence(templates, batch_first=True).to(table.device)

        template_states = self.sequence_encoder(F.embedding(indices, F.pad(table, (0, 0, 1, 0))))
        rows = list(labelings)
        pooled = self.pool_template(template_states, (indices > 0).float()).unflatten(
            0, (len(rows), -1)
        )
        messages = self.pool_message(
            self.message_projection(inputs.hidden_states[rows]), inputs.mask[rows]
        )
        return messages[:, None], pooled


def compute_triplet_loss(
    inputs: LossInputs, templates: TemplateEncoder, rng: random.Random
) -> Tensor:
    """Pulls a message toward its positive template, and away from negative templates."""
    labelings = {}
    for row, spans in enumerate(inputs.spans):
        negative_entities = inputs.negative_entities[row].nonzero()[0].tolist()
        if spans and len(negative_entities) > 1:
            labelings[row] = [
                spans,
                *(
                    corrupt_labels(spans, negative_entities, rng)
                    for _ in range(_CONFIG.negative_count)
                ),
            ]
    if not labelings:
        return inputs.hidden_states.new_zeros(())
    messages, pooled = (F.normalize(v, dim=-1) for v in templates(inputs, labelings))
    distances = (messages - pooled).norm(dim=-1)  # (messages, 1 + negatives)
    return F.relu(_CONFIG.margin + distances[:, :1] - distances[:, 1:]).sum() / len(inputs.spans)


def corrupt_labels(
    spans: list[WordSpan],
    candidates: Sequence[int],
    rng: random.Random,
    probability: float = _CONFIG.replacement_probability,
) -> list[WordSpan]:
    """Replace each span's entity with `probability`, and that of at least one span."""
    while True:
        corrupted_spans = [
            span._replace(entity=rng.choice([c for c in candidates if c != span.entity]))
            if rng.random() < probability
            else span
            for span in spans
        ]
        if corrupted_spans != spans:
            return corrupted_spans


def _build_template(words: range, spans: list[WordSpan]) -> Tensor:
    template = list(words)
    for span in reversed(spans):
        template[span.first : span.last + 1] = [1 + span.entity]
    return torch.tensor(template)
