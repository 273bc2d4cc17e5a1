"""Scores whether a message rejects a value, from the value and the words around it."""

from __future__ import annotations

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from rasa_czsl.decoding.span_crf import MASKED_LOGIT
from rasa_czsl.features.delexicalization import CONTEXT_WINDOW_SIZE
from rasa_czsl.inference.roles.negation import VALUE_LENGTH
from rasa_czsl.inference.roles.zero_shot import PADDING, TARGET
from training.pretraining.negation.config import CONFIG


class WordEmbedding(nn.Module):
    """Projects frozen vectors and adds a learned offset, as they barely separate function words."""

    def __init__(self, word_vectors: Tensor, id_counts: Tensor) -> None:
        """`word_vectors` is (ids, size). The most frequent ids get an offset of their own."""
        super().__init__()
        self.word_vectors = F.normalize(word_vectors.float(), dim=1) * word_vectors.shape[1] ** 0.5
        self.projection = nn.Linear(word_vectors.shape[1], CONFIG.hidden_size)
        frequent_ids = id_counts.topk(CONFIG.offset_count).indices
        self.offset_indices = torch.zeros(len(word_vectors), dtype=torch.long)
        self.offset_indices[frequent_ids] = 1 + torch.arange(CONFIG.offset_count)
        self.offsets = nn.Parameter(torch.zeros(1 + CONFIG.offset_count, CONFIG.hidden_size))

    def forward(self, ids: Tensor) -> Tensor:
        unique_ids, indices = ids.unique(return_inverse=True)  # most ids of a batch repeat
        offsets = F.embedding(self.offset_indices[unique_ids], self.offsets)
        return F.embedding(indices, self.projection(self.word_vectors[unique_ids]) + offsets)


class NegationNetwork(nn.Module):
    def __init__(self, embedding: nn.Module) -> None:
        super().__init__()
        hidden_size = CONFIG.hidden_size
        self.embedding = embedding
        self.value_projection = nn.Linear(VALUE_LENGTH * hidden_size, hidden_size)
        self.position_embeddings = nn.Parameter(
            torch.zeros(2 * CONTEXT_WINDOW_SIZE + 1, hidden_size)
        )
        self.convolution = nn.Conv1d(hidden_size, hidden_size, 3, padding=1)
        self.lstm = nn.LSTM(hidden_size, hidden_size, bidirectional=True, batch_first=True)
        self.attention = nn.Linear(2 * hidden_size, 1)
        self.classifier = nn.Sequential(
            nn.Linear(5 * hidden_size, hidden_size), nn.ReLU(), nn.Linear(hidden_size, 1)
        )
        self.pair_projection = nn.Linear(VALUE_LENGTH * hidden_size, hidden_size)
        self.pair_classifier = nn.Sequential(
            nn.Linear(3 * hidden_size, hidden_size), nn.ReLU(), nn.Linear(hidden_size, 1)
        )
        self.dropout = nn.Dropout(CONFIG.dropout)

    def forward(self, contexts: Tensor, values: Tensor) -> tuple[Tensor, Tensor]:
        """For a message's values: negation probabilities, and pair logits with the previous one."""
        previous_values = torch.cat([values[:1], values[:-1]])
        return (
            self.score_negations(contexts, values).sigmoid(),
            self.score_alternatives(previous_values, values),
        )

    def score_alternatives(self, first_values: Tensor, second_values: Tensor) -> Tensor:
        """The logits that two values are of one kind, rather than parts of one value."""
        first, second = (
            self.pair_projection(self.dropout(self.embedding(values)).flatten(1)).tanh()
            for values in (first_values, second_values)
        )
        return self.pair_classifier(torch.cat([first, second, first * second], dim=1))[:, 0]

    def score_negations(self, contexts: Tensor, values: Tensor) -> Tensor:
        """From ids, (values, tokens) and (values, words), to logits, (values,)."""
        # The value separates "Friday doesn't work" from "Outlook doesn't work".
        value_vectors = self.value_projection(self.embedding(values).flatten(1)).tanh()
        inputs = self.dropout(self.embedding(contexts)) + self.position_embeddings
        inputs = inputs + (contexts == TARGET)[..., None] * value_vectors[:, None]
        inputs = inputs + F.relu(self.convolution(inputs.transpose(1, 2))).transpose(1, 2)
        hidden_states, _ = self.lstm(inputs)
        padding_mask = MASKED_LOGIT * (contexts == PADDING)[..., None]
        attention = (self.attention(hidden_states) + padding_mask).softmax(dim=1)
        features = [
            hidden_states[:, CONTEXT_WINDOW_SIZE],
            (attention * hidden_states).sum(dim=1),
            value_vectors,
        ]
        return self.classifier(self.dropout(torch.cat(features, dim=1)))[:, 0]
