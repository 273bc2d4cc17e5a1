"""Hyperparameters of the role model and its pre-training."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class RolePretrainingConfig:
    embedding_size: int = 128
    hidden_size: int = 64
    max_roles: int = 4

    steps: int = 1500
    batch_size: int = 64
    peak_learning_rate: float = 3e-3
    warmup_fraction: float = 0.1

    # The corpus is small: without regularization the model is overconfident.
    weight_decay: float = 0.1
    label_smoothing: float = 0.1
    dropout: float = 0.2
    word_dropout: float = 0.05
    role_dropout: float = 0.1


CONFIG = RolePretrainingConfig()
