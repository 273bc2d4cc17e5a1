"""Samples training batches. A batch's messages share one encoding of its entities."""

from __future__ import annotations

import random
from collections.abc import Sequence

import numpy as np

from rasa_czsl.features.match_features import MatchFeaturizer
from rasa_czsl.learning.config import TRAINING_CONFIG
from rasa_czsl.learning.datasets.augmentation import augment_example, sample_entity_definitions
from rasa_czsl.learning.datasets.tasks import Task, get_mask_label
from rasa_czsl.modeling.batch import Batch
from rasa_czsl.schema import Example
from rasa_czsl.text.words import WINDOW_SIZE, align_spans, split_words

_CONFIG = TRAINING_CONFIG.batches


def sample_batch(tasks: Sequence[Task], empty_messages: Sequence[str], rng: random.Random) -> Batch:
    """Messages from one of `tasks`, and a few negative examples."""
    task, other_task = rng.choices(tasks, [task.weight for task in tasks], k=2)
    pool = task.examples * -(-_CONFIG.batch_size // len(task.examples))
    examples = rng.sample(pool, _CONFIG.batch_size - _CONFIG.negative_example_count)
    examples += map(Example, rng.sample(empty_messages, _CONFIG.negative_example_count))
    examples = [augment_example(example, task, rng) for example in examples]

    names = _sample_entity_names(task, examples, rng)
    # Another task's entities are sometimes distractors, as in a bot without `intents`.
    other_entities = [
        variants for name, variants in other_task.entities.items() if name not in task.entities
    ]
    distractors = rng.sample(
        other_entities,
        min(_CONFIG.distractor_count, len(other_entities))
        * (rng.random() < _CONFIG.distractor_probability),
    )
    entities = sample_entity_definitions([task.entities[name] for name in names] + distractors, rng)

    words = [split_words(example.text)[:WINDOW_SIZE] or split_words("?") for example in examples]
    mask = np.zeros((len(words), max(map(len, words))), np.float32)
    candidates = np.zeros((len(words), len(entities)), np.float32)
    candidates[:, len(names) :] = 1
    match_features = np.zeros(
        (*mask.shape, len(entities), MatchFeaturizer.FEATURE_COUNT), np.float32
    )
    featurizer = MatchFeaturizer(entities)
    entity_indices = {name: index for index, name in enumerate(names)}
    spans, masked_spans = [], []
    for row, example in enumerate(examples):
        # A dropped entity's values become "none of these", so that tags depend on descriptions.
        active_indices = {
            name: index
            for name, index in entity_indices.items()
            if distractors or rng.random() > _CONFIG.entity_dropout_probability
        }
        active_indices = active_indices or entity_indices
        candidates[row, list(active_indices.values())] = 1
        mask[row, : len(words[row])] = 1
        requested = [
            entities[active_indices[name]].name
            for name in example.requested
            if name in active_indices
        ]
        match_features[row, : len(words[row])] = featurizer.mark_requested(
            featurizer.compute_features(words[row]), requested
        )
        spans.append(align_spans(example.spans, words[row], active_indices))
        mask_labels = {get_mask_label(name): index for name, index in active_indices.items()}
        masked_spans.append(align_spans(example.spans, words[row], mask_labels))

    example_intents = [task.intents.get(example.intent or "") for example in examples]
    intents = list(dict.fromkeys(filter(None, example_intents)))
    targets = [intents.index(text) if text else -1 for text in example_intents]
    return Batch(
        words, spans, masked_spans, mask, entities, candidates, match_features, intents, targets
    )


def _sample_entity_names(task: Task, examples: list[Example], rng: random.Random) -> list[str]:
    present_names = {
        span.entity for example in examples for span in example.spans
    } & task.entities.keys()
    absent_names = [name for name in task.entities if name not in present_names]
    absent_count = max(_CONFIG.min_absent_entity_count, _CONFIG.entity_count - len(present_names))
    return sorted(present_names) + rng.sample(absent_names, min(len(absent_names), absent_count))
