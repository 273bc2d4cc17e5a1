"""The network of the supervised tagger: a small head on the frozen encoder's outputs."""

from __future__ import annotations

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from rasa_czsl.modeling.config import MODEL_CONFIG

_CONFIG = MODEL_CONFIG.tagger_head


class TaggerHead(nn.Module):
    def __init__(self, input_size: int, intent_count: int, tag_count: int) -> None:
        super().__init__()
        hidden_size = _CONFIG.hidden_size
        self.word_projection = nn.Linear(input_size, hidden_size)
        self.intent_embedding = nn.Embedding.from_pretrained(
            torch.zeros(intent_count, hidden_size), freeze=False
        )
        self.context_projection = nn.Linear(4 * hidden_size, hidden_size)
        self.classifier = nn.Linear(2 * hidden_size, tag_count)

    def forward(self, hidden_states: Tensor, static_embeddings: Tensor, intents: Tensor) -> Tensor:
        """Log-probabilities, (messages, words, tags), of unpadded messages.

        `intents` is (messages, candidate intents).
        """
        inputs = _CONFIG.input_scale * torch.cat([hidden_states, static_embeddings], -1)
        words = self.word_projection(inputs)
        words = F.gelu(words + self.intent_embedding(intents).mean(1, keepdim=True))
        padded, pooled = F.pad(words, (0, 0, 1, 1)), words.amax(1, keepdim=True).expand_as(words)
        context = torch.cat([padded[:, :-2], words, padded[:, 2:], pooled], -1)
        context = F.gelu(self.context_projection(context))
        return self.classifier(torch.cat([words, context], -1)).log_softmax(-1)
