"""Converts `epochs`, the only option that Rasa lets change under --finetune, to `steps`."""

from __future__ import annotations

import logging
import math
from collections.abc import Sequence
from dataclasses import replace

from rasa_czsl.learning.config import TRAINING_CONFIG
from rasa_czsl.schema import Example
from rasa_czsl.settings import Settings

logger = logging.getLogger(__name__)


def resolve_steps(
    settings: Settings, examples: Sequence[Example], epoch_fraction: float
) -> Settings:
    """Rasa has already multiplied `settings.epochs` by `epoch_fraction`."""
    if settings.epochs:
        intents = {example.intent for example in examples if example.spans}
        example_count = sum(example.intent in intents for example in examples) or len(examples)
        steps = math.ceil(settings.epochs * example_count / TRAINING_CONFIG.batches.batch_size)
        return replace(settings, steps=steps, self_training=settings.self_trains)
    if settings.steps is not None:
        return replace(settings, steps=math.ceil(settings.steps * epoch_fraction))
    if epoch_fraction != 1:
        logger.warning(
            f"--epoch-fraction {epoch_fraction} has no effect on CZSLEntityExtractor, which has "
            "neither `epochs` nor `steps`. Set `epochs` in config.yml."
        )
    return settings
