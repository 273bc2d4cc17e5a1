"""Fits the supervised tagger on the fine-tuned encoder's outputs. It takes seconds."""

from __future__ import annotations

import random
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence, Set
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional as F

from rasa_czsl.export.graphs import export_supervised_tagger
from rasa_czsl.inference.entities.supervised_tagger import (
    BEGIN_TAG,
    END_TAG,
    INSIDE_TAG,
    SINGLE_TAG,
    TAG_COUNT,
)
from rasa_czsl.learning.config import TRAINING_CONFIG
from rasa_czsl.learning.datasets.augmentation import augment_example, join_segments, swap_values
from rasa_czsl.learning.datasets.tasks import Task, get_mask_label
from rasa_czsl.learning.trainer import Losses, ParameterGroup, Trainer, create_linear_schedule
from rasa_czsl.modeling.encoder import Encoder
from rasa_czsl.modeling.precision import create_autocast
from rasa_czsl.modeling.tagger_head import TaggerHead
from rasa_czsl.persistence.entity_model import TaggerMetadata
from rasa_czsl.schema import Example, get_base_intent
from rasa_czsl.text.words import WINDOW_SIZE, Word, WordSpan, align_spans, split_words

_CONFIG = TRAINING_CONFIG.supervised_tagger
_IGNORE_INDEX = -100  # the default of nll_loss


class _Batch(NamedTuple):
    hidden_states: Tensor
    static_embeddings: Tensor
    intents: Tensor  # (messages, 1)
    tags: Tensor  # (messages, words)


def fit_supervised_tagger(
    encoder: Encoder,
    tasks: Sequence[Task],
    intents: Set[str | None],
    seed: int,
    model_directory: Path,
) -> None:
    """`intents` are all those with examples. Writes no tagger if none of them is annotated."""
    # The tagger's input for `faq/prices` is `faq`, so every sub-intent must be annotated.
    unannotated_intents = intents - {task.examples[0].intent for task in tasks}
    skipped_intents = {"", *(get_base_intent(intent or "") for intent in unannotated_intents)}
    tasks = [
        task
        for task in tasks
        if get_base_intent(task.examples[0].intent or "") not in skipped_intents
    ]
    examples = [example for task in tasks for example in task.examples]
    if not examples:
        return
    intent_counts = Counter(get_base_intent(str(example.intent)) for example in examples)
    entity_names = {name for task in tasks for name in task.entities}
    label_counts = Counter(span.entity for example in examples for span in example.spans)
    entity_counts = {name: count for name, count in label_counts.items() if name in entity_names}
    # A masked value counts, so that the prior against its entity does not apply in that intent.
    entity_by_label = {
        label: name for name in entity_names for label in (name, get_mask_label(name))
    }
    entities_by_intent = defaultdict[str, set[str]](set)
    for example in examples:
        span_entities = (entity_by_label[span.entity] for span in example.spans)
        entities_by_intent[get_base_intent(str(example.intent))].update(span_entities)

    rng = random.Random(seed)
    with torch.no_grad(), create_autocast(encoder.shapes.weight.device):
        batches = [
            *_encode_batches(
                encoder, _generate_variants(tasks, rng), [*intent_counts], [*entity_counts], rng
            )
        ]
    with torch.random.fork_rng(devices=[]):
        torch.manual_seed(seed)
        input_size = encoder.hidden_size + encoder.embedding_size
        tagger = TaggerHead(input_size, len(intent_counts), 1 + len(entity_counts) * TAG_COUNT)
    _train_tagger(tagger, batches, rng)

    metadata = TaggerMetadata(
        intents={
            name: (example_count, sorted(entities_by_intent[name]))
            for name, example_count in intent_counts.items()
        },
        # The tagger is not trained on masked values, so they lower its weight.
        interpolation_weights={
            name: count
            / (count + label_counts[get_mask_label(name)] + _CONFIG.half_weight_annotation_count)
            for name, count in entity_counts.items()
        },
    )
    hidden_states, static_embeddings, intent_indices, _ = (tensor[:1] for tensor in batches[-1])
    export_supervised_tagger(
        tagger,
        (hidden_states.float(), static_embeddings.float(), intent_indices),
        metadata,
        model_directory,
    )


def _train_tagger(tagger: TaggerHead, batches: list[_Batch], rng: random.Random) -> None:
    def compute_losses(batch: _Batch) -> Losses:
        log_probabilities = tagger(
            batch.hidden_states.float(), batch.static_embeddings.float(), batch.intents
        ).flatten(0, 1)
        return {"tags": F.nll_loss(log_probabilities, batch.tags.flatten(), reduction="sum")}

    epochs = (rng.sample(batches, len(batches)) for _ in range(_CONFIG.epoch_count))
    Trainer(
        [ParameterGroup(tagger.parameters(), _CONFIG.learning_rate)],
        compute_losses,
        _CONFIG.optimizer,
        create_linear_schedule(_CONFIG.epoch_count * len(batches)),
    ).train(batch for epoch in epochs for batch in epoch)


def _generate_variants(tasks: Sequence[Task], rng: random.Random) -> list[Example]:
    """Variant 0 of an example is unchanged, 2 has swapped values, and odd ones are augmented."""
    pairs = [(e, replace(t, swap_rate=_CONFIG.swap_rate)) for t in tasks for e in t.examples]
    rng.shuffle(pairs)
    message_count = max(_CONFIG.variants_per_example * len(pairs), _CONFIG.min_example_count)
    messages = []
    for index in range(min(message_count, _CONFIG.max_example_count)):
        variant = index // len(pairs) % _CONFIG.variants_per_example
        example, task = pairs[index % len(pairs)]
        if variant % 2:
            example = replace(augment_example(example, task, rng), intent=example.intent)
        elif variant:
            example = join_segments(swap_values(example, task, rng), example.intent)
        messages.append(example)
    return messages


def _encode_batches(
    encoder: Encoder,
    messages: list[Example],
    intents: list[str],
    entities: list[str],
    rng: random.Random,
) -> Iterator[_Batch]:
    entity_indices = {name: index for index, name in enumerate(entities)}
    mask_labels = {get_mask_label(name): index for name, index in entity_indices.items()}
    by_length: dict[int, list[tuple[list[Word], int, list[int]]]] = defaultdict(list)
    for message in rng.sample(messages, len(messages)):
        if words := split_words(message.text)[:WINDOW_SIZE]:
            is_noisy = rng.random() < _CONFIG.intent_noise_probability
            intent = rng.choice(intents) if is_noisy else get_base_intent(str(message.intent))
            tags = _build_tags(align_spans(message.spans, words, entity_indices), len(words))
            for first, last, _ in align_spans(message.spans, words, mask_labels):
                tags[first : last + 1] = [_IGNORE_INDEX] * (last + 1 - first)
            by_length[len(words)].append((words, intents.index(intent), tags))
    for _, rows in sorted(by_length.items()):
        for start in range(0, len(rows), _CONFIG.batch_size):
            texts, batch_intents, batch_tags = zip(
                *rows[start : start + _CONFIG.batch_size], strict=True
            )
            hidden_states, static_embeddings, _ = (v.cpu().half() for v in encoder.encode(texts))
            yield _Batch(
                hidden_states,
                static_embeddings,
                torch.tensor(batch_intents)[:, None],
                torch.tensor(batch_tags),
            )


def _build_tags(spans: list[WordSpan], length: int) -> list[int]:
    tags = [0] * length
    for first, last, entity in spans:
        span_tags = (
            [BEGIN_TAG, *[INSIDE_TAG] * (last - first - 1), END_TAG]
            if last > first
            else [SINGLE_TAG]
        )
        tags[first : last + 1] = (1 + entity * TAG_COUNT + tag for tag in span_tags)
    return tags
