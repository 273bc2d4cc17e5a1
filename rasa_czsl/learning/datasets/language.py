"""Detects non-English examples, using the vocabulary of the pre-training corpus."""

from __future__ import annotations

import logging
from collections.abc import Iterable
from dataclasses import replace
from functools import cache

from rasa_czsl import pretrained
from rasa_czsl.learning.config import TRAINING_CONFIG
from rasa_czsl.learning.datasets.tasks import Task, TaskDataset
from rasa_czsl.schema import Example
from rasa_czsl.text.words import fold_text, split_words

logger = logging.getLogger(__name__)

_CONFIG = TRAINING_CONFIG.language


def warn_unless_english(component: str, encoder: str, examples: Iterable[Example]) -> None:
    if encoder != pretrained.ENGLISH.name:
        return
    is_foreign = [
        _is_foreign(words)
        for words in map(_extract_words, examples)
        if len(words) >= _CONFIG.min_word_count
    ]
    if sum(is_foreign) >= max(
        _CONFIG.min_foreign_count, _CONFIG.min_foreign_fraction * len(is_foreign)
    ):
        logger.warning(
            f"{sum(is_foreign)} of this bot's {len(is_foreign)} longer examples and descriptions "
            f"are not English, and the encoder of {component} supports only English. "
            "Set `encoder: multilingual` under it in config.yml."
        )


def balance_languages(task: Task) -> Task:
    """Oversample the non-English examples of `task`, if English ones dominate."""
    foreign_examples = [
        example for example in task.examples if _is_foreign(_extract_words(example))
    ]
    english_count = len(task.examples) - len(foreign_examples)
    repeat_count = min(
        _CONFIG.max_repeat_count,
        english_count // (_CONFIG.english_to_foreign_ratio * max(1, len(foreign_examples))),
    )
    return replace(task, examples=task.examples + foreign_examples * max(0, repeat_count - 1))


def _extract_words(example: Example) -> list[str]:
    """Excludes annotated values, which may be in any language."""
    return [
        fold_text(word.text)
        for word in split_words(example.text[: _CONFIG.max_characters])
        if word.text[0].isalpha() and not any(s.start <= word.start < s.end for s in example.spans)
    ]


def _is_foreign(words: list[str]) -> bool:
    english_count = sum(word in _load_english_vocabulary() for word in words)
    return len(
        words
    ) >= _CONFIG.min_word_count and english_count < _CONFIG.min_english_word_fraction * len(words)


@cache
def _load_english_vocabulary() -> set[str]:
    tasks = TaskDataset.load(pretrained.REPLAY_PATH).tasks
    return {word for task in tasks for example in task.examples for word in _extract_words(example)}
