"""The encoder as the intent classifier uses it: one vector per text."""

from __future__ import annotations

from collections.abc import Sequence

import torch
from torch import Tensor, nn

from rasa_czsl.features.ngrams import truncate_words
from rasa_czsl.modeling.encoder import Encoder
from rasa_czsl.text.words import SHAPE_COUNT


class SentenceEncoder(nn.Module):
    def __init__(self, encoder: Encoder) -> None:
        super().__init__()
        self.encoder = encoder
        encoder.shapes.requires_grad_(False)
        self.eval()

    def forward(self, input_ids: Tensor, attention_mask: Tensor) -> Tensor:
        """The mean of each text's states, as a unit vector: (texts, hidden)."""
        pooling_weights = attention_mask[:, None].float()
        return self.encoder(
            input_ids, torch.full_like(input_ids, SHAPE_COUNT), attention_mask, pooling_weights
        ).hidden_states[:, 0]

    def tokenize(self, texts: Sequence[str]) -> tuple[Tensor, Tensor]:
        input_ids, _, attention_mask, _ = self.encoder.subword_tokenizer.encode_batch(
            [*map(truncate_words, texts)]
        )
        device = self.encoder.shapes.weight.device
        return torch.from_numpy(input_ids).to(device), torch.from_numpy(attention_mask).to(device)
