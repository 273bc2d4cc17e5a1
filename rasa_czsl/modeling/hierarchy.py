"""Four auxiliary losses over the categories of labels (Tsai, Chang and Chen, 2019)."""

from __future__ import annotations

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from rasa_czsl.modeling.config import MODEL_CONFIG

_CONFIG = MODEL_CONFIG.hierarchy_loss
_EPSILON = 1e-6  # keeps logarithms finite


class HierarchyLoss(nn.Module):
    """A term to add to the classification loss."""

    def __init__(self, kind: str, categories: Sequence[str], feature_size: int) -> None:
        """`categories` has each label's category, or "" for none. At least one is not empty."""
        super().__init__()
        self.kind = kind
        names = sorted(set(categories) - {""})
        membership = [[float(category == name) for name in names] for category in categories]
        self.membership = torch.tensor(membership)  # (labels, categories)
        self.averaging_weights = self.membership / self.membership.sum(dim=0)
        self.head = nn.Parameter(torch.zeros(feature_size, len(names)))  # for `multi-task` only

    def forward(
        self, features: Tensor, weights: Tensor, probabilities: Tensor, targets: Tensor
    ) -> Tensor:
        """`features` is (texts, size), `weights` (labels, size), the others (texts, labels)."""
        if self.kind == "cluster":
            means = self.averaging_weights.T @ weights  # (categories, size)
            within_cluster = (weights - self.membership @ means)[self.membership.any(dim=1)]
            between_clusters = means - weights.mean(dim=0)
            return _CONFIG.cluster_weight * (
                within_cluster.square().sum() + between_clusters.square().sum()
            )
        if self.kind == "multi-task":
            predicted = torch.sigmoid(features @ self.head)
        elif self.kind == "average":
            predicted = probabilities @ self.averaging_weights
        else:  # at least one
            predicted = -torch.expm1(
                torch.log1p(-probabilities.clamp(max=1 - _EPSILON)) @ self.membership
            )
        category_targets = (targets @ self.membership).clamp(max=1)
        loss = F.binary_cross_entropy(
            predicted.clamp(_EPSILON, 1 - _EPSILON), category_targets, reduction="sum"
        )
        return _CONFIG.category_weight * loss / len(targets)
