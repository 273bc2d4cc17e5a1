"""Scores roles against the words around a value."""

from __future__ import annotations

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from rasa_czsl.decoding.span_crf import MASKED_LOGIT
from rasa_czsl.features.delexicalization import CONTEXT_WINDOW_SIZE
from rasa_czsl.inference.roles.zero_shot import (
    DESCRIPTION_LENGTH,
    NAME_LENGTH,
    PADDING,
    SPECIAL_TOKEN_COUNT,
)
from training.pretraining.roles.config import CONFIG


class RoleNetwork(nn.Module):
    embeddings: Tensor

    def __init__(self, embeddings: Tensor) -> None:
        """`embeddings` holds frozen int8 word vectors: (words, size)."""
        super().__init__()
        hidden_size = CONFIG.hidden_size
        self.register_buffer("embeddings", F.pad(embeddings, (0, 0, SPECIAL_TOKEN_COUNT, 0)))
        self.context_word_projection = nn.Linear(embeddings.shape[1], hidden_size)
        self.special_token_embedding = nn.Embedding(SPECIAL_TOKEN_COUNT + 1, hidden_size)
        self.position_embeddings = nn.Parameter(
            torch.zeros(2 * CONTEXT_WINDOW_SIZE + 1, hidden_size)
        )
        self.gru = nn.GRU(hidden_size, hidden_size, bidirectional=True, batch_first=True)
        self.attention = nn.Linear(2 * hidden_size, 2)
        self.context_projection = nn.Linear(4 * hidden_size, hidden_size + 1)
        self.role_bigram_projection = nn.Linear(2 * embeddings.shape[1], 2 * hidden_size)
        self.role_projection = nn.Linear(4 * hidden_size, hidden_size)
        self.word_gate = nn.Linear(embeddings.shape[1], 1)
        self.match_scorer = nn.Sequential(nn.Linear(2, 8), nn.ReLU(), nn.Linear(8, 1))
        self.dropout = nn.Dropout(CONFIG.dropout)

    def forward(self, contexts: Tensor, roles: Tensor) -> Tensor:
        """From ids, (values, tokens) and (values, roles, words), to (values, 1 + roles)."""
        tokens, words = self._embed(contexts), self._embed(roles)
        scale = self.embeddings.shape[1] ** 0.5  # gives a unit vector's entries unit variance
        inputs = (
            self.context_word_projection(self.dropout(scale * tokens)) + self.position_embeddings
        )
        hidden_states, _ = self.gru(
            inputs + self.special_token_embedding(contexts.clamp(max=SPECIAL_TOKEN_COUNT))
        )
        padding_mask = MASKED_LOGIT * (contexts == PADDING)[..., None]
        # (values, tokens, 2)
        attention = (3 * self.attention(hidden_states) + padding_mask).softmax(dim=1)
        pooled = torch.cat(
            [
                hidden_states[:, CONTEXT_WINDOW_SIZE],
                (attention[..., :1] * hidden_states).sum(dim=1),
            ],
            dim=-1,
        )
        context = self.context_projection(self.dropout(pooled))

        # Encode each role from its bigrams, which separate "gets on" from "gets off".
        role_inputs = self.dropout(scale * words)
        bigrams = torch.cat(
            [role_inputs, torch.cat([0 * role_inputs[:, :, :1], role_inputs[:, :, :-1]], dim=2)],
            dim=-1,
        )
        bigrams = F.relu(self.role_bigram_projection(bigrams)) * (roles != PADDING)[..., None]
        maxima = [
            part.amax(dim=2) for part in bigrams.split([NAME_LENGTH, DESCRIPTION_LENGTH], dim=2)
        ]
        role_vectors = self.role_projection(self.dropout(torch.cat(maxima, dim=-1)))
        context_scores = (
            torch.einsum("vh,vrh->vr", context[:, 1:], role_vectors) / CONFIG.hidden_size**0.5
        )

        # Match attended context words to the role's words: "2 kids", "number of children".
        similarity = torch.einsum("vth,vrwh->vtrw", tokens, words)
        similarity = similarity * self.word_gate(scale * words).sigmoid()[:, None, :, :, 0]
        maxima = [
            part.amax(dim=3) for part in similarity.split([NAME_LENGTH, DESCRIPTION_LENGTH], dim=3)
        ]
        match_scores = (
            attention[..., 1:] * self.match_scorer(10 * torch.stack(maxima, dim=-1))[..., 0]
        ).sum(dim=1)
        return torch.cat([context[:, :1], context_scores + 3 * match_scores], dim=1)

    def _embed(self, ids: Tensor) -> Tensor:
        return F.normalize(self.embeddings[ids].float(), dim=-1)
