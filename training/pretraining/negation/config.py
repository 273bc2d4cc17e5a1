"""Hyperparameters of the negation model, its pre-training and its data."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class NegationDataConfig:
    message_count: int = 200_000
    pair_count: int = 100_000
    validation_fraction: float = 0.1  # of templates and of real messages, with `--validate`

    # The sampling weights of the kinds of message.
    template_weight: float = 0.5
    sibling_weight: float = 0.1
    edited_weight: float = 0.15
    real_weight: float = 0.17
    foreign_weight: float = 0.08

    # Augmentation probabilities.
    concatenation_rate: float = 0.3
    decoration_rate: float = 0.2
    homograph_rate: float = 0.25
    list_rate: float = 0.05
    punctuation_dropout: float = 0.2
    extraction_error_rate: float = 0.04  # a value is missed, or gets another entity


@dataclass(frozen=True)
class NegationPretrainingConfig:
    hidden_size: int = 64
    offset_count: int = 1500  # words with a learned offset

    steps: int = 6000
    batch_size: int = 128
    peak_learning_rate: float = 4e-3
    warmup_fraction: float = 0.1
    max_gradient_norm: float = 1.0

    weight_decay: float = 0.1
    label_smoothing: float = 0.02  # real messages hold a few unlabelled rejections
    dropout: float = 0.15
    word_dropout: float = 0.03
    value_dropout: float = 0.08


DATA_CONFIG, CONFIG = NegationDataConfig(), NegationPretrainingConfig()
