"""A linear classifier over the intents that have examples."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional as F

from rasa_czsl.inference.config import INFERENCE_CONFIG
from rasa_czsl.learning.config import TRAINING_CONFIG
from rasa_czsl.modeling.hierarchy import HierarchyLoss

_CONFIG = TRAINING_CONFIG.intent_head


def fit_intent_head(
    embeddings: np.ndarray,
    example_ngrams: Sequence[Sequence[str]],
    labels: np.ndarray,
    prototypes: np.ndarray,
    categories: Sequence[str],
    hierarchy: str | None,
) -> tuple[np.ndarray, dict[str, int], np.ndarray]:
    """Embedding weights (intents, size), n-gram indices, and n-gram weights (n-grams, intents)."""
    if len(prototypes) < 2:
        return prototypes, {}, np.zeros((0, len(prototypes)), np.float32)
    ngram_counts = Counter(ngram for ngrams in example_ngrams for ngram in ngrams)
    frequent_ngrams = (
        ngram
        for ngram, count in ngram_counts.most_common(
            _CONFIG.max_ngram_weight_count // len(prototypes)
        )
        if count > 1
    )
    vocabulary = {ngram: index for index, ngram in enumerate(frequent_ngrams)}
    bags = [
        [vocabulary[ngram] for ngram in ngrams if ngram in vocabulary] for ngrams in example_ngrams
    ]
    ngram_indices = torch.tensor([index for bag in bags for index in bag], dtype=torch.long)
    offsets = torch.tensor([0, *accumulate(map(len, bags[:-1]))])
    ngram_weights = torch.zeros(len(vocabulary), len(prototypes), requires_grad=True)
    vectors = torch.from_numpy(embeddings)
    initial_weights = INFERENCE_CONFIG.prototypes.logit_scale * torch.from_numpy(prototypes)
    targets = F.one_hot(torch.from_numpy(labels)).float()
    embedding_size = prototypes.shape[1]
    weight_delta = torch.zeros_like(initial_weights, requires_grad=True)
    # The layer under both heads of `multi-task`.
    shared_layer = torch.zeros(embedding_size, embedding_size, requires_grad=True)
    hierarchy_loss = (
        HierarchyLoss(hierarchy, categories, embedding_size)
        if hierarchy and any(categories)
        else None
    )
    parameters = [
        weight_delta,
        ngram_weights,
        *([shared_layer, *hierarchy_loss.parameters()] if hierarchy_loss else []),
    ]
    optimizer = torch.optim.LBFGS(
        parameters,
        max_iter=_CONFIG.max_iterations,
        history_size=_CONFIG.history_size,
        line_search_fn="strong_wolfe",
    )

    def compute_loss() -> Tensor:
        optimizer.zero_grad()
        features = (
            vectors + vectors @ shared_layer
            if hierarchy == "multi-task" and hierarchy_loss
            else vectors
        )
        logits = features @ (initial_weights + weight_delta).T
        logits = logits + _CONFIG.ngram_scale * F.embedding_bag(
            ngram_indices, ngram_weights, offsets, mode="sum"
        )
        loss = F.cross_entropy(logits, targets, reduction="sum")
        loss = (
            loss
            + _CONFIG.l2_penalty * (weight_delta.square().sum() + ngram_weights.square().sum()) / 2
        )
        loss = loss + _CONFIG.shared_layer_l2_penalty * shared_layer.square().sum() / 2
        if hierarchy_loss:
            loss = loss + len(vectors) * hierarchy_loss(
                features, initial_weights + weight_delta, logits.softmax(1), targets
            )
        loss.backward()
        return loss

    optimizer.step(compute_loss)
    head_weights = (initial_weights + weight_delta) @ (torch.eye(embedding_size) + shared_layer).T
    return (
        head_weights.detach().numpy(),
        vocabulary,
        (_CONFIG.ngram_scale * ngram_weights).detach().numpy(),
    )
