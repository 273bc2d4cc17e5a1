"""Trains the entity model on its most confident predictions for unlabeled messages."""

from __future__ import annotations

import logging
import random
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from rasa_czsl.data.unannotated_examples import select_entities_in_scope
from rasa_czsl.export.graphs import export_entity_model
from rasa_czsl.extractor import Extractor
from rasa_czsl.learning.config import TRAINING_CONFIG
from rasa_czsl.learning.datasets.bot_tasks import build_bot_tasks
from rasa_czsl.learning.datasets.tasks import Task, normalize_task_weights
from rasa_czsl.learning.stages.fine_tuning import compute_default_step_count, train_on_tasks
from rasa_czsl.modeling.entity_model import EntityModel
from rasa_czsl.schema import DialogueContext, Entity, Example, Span
from rasa_czsl.settings import Settings

logger = logging.getLogger(__name__)

_CONFIG = TRAINING_CONFIG.self_training


def self_train_model(
    model: EntityModel,
    messages: Sequence[Example],
    entities: Sequence[Entity],
    annotated_tasks: list[Task],
    settings: Settings,
    model_directory: Path,
) -> None:
    """`model` is also the teacher, which is exported to `model_directory`."""
    export_entity_model(model, model_directory, quantize=False)
    pseudo_labeled_tasks = build_pseudo_labeled_tasks(
        model_directory, messages, select_entities_in_scope(messages, entities)
    )
    if not pseudo_labeled_tasks:
        logger.warning(
            "Self-training is skipped: too few unlabelled messages have confident predictions. "
            "Add more messages, or give their entities example values."
        )
        return
    message_count = sum(len(task.examples) for task in pseudo_labeled_tasks)
    logger.info(f"Self-training on the {message_count} highest-confidence unlabelled messages.")
    tasks = [
        *normalize_task_weights(pseudo_labeled_tasks, 1 - _CONFIG.annotated_task_weight),
        *normalize_task_weights(annotated_tasks, _CONFIG.annotated_task_weight),
    ]
    full_step_count = settings.steps or compute_default_step_count(pseudo_labeled_tasks)
    train_on_tasks(
        model,
        tasks,
        settings,
        round(_CONFIG.step_fraction * full_step_count),
        TRAINING_CONFIG.fine_tuning.low_learning_rate,
        TRAINING_CONFIG.fine_tuning.interpolation_weight,
    )


def build_pseudo_labeled_tasks(
    model_directory: Path, messages: Sequence[Example], entities: Sequence[Entity]
) -> list[Task]:
    """The model in `model_directory` is the teacher."""
    # Given the intent, a match of an example value is as reliable as a lookup match.
    teacher = Extractor(
        model_directory,
        [replace(e, lookup=e.lookup + e.examples, threshold=None) for e in entities],
    )
    by_intent = defaultdict(list)
    for message in messages:
        by_intent[message.intent].append(message)
    examples: list[Example] = []
    for intent in sorted(by_intent, key=str):
        intent_messages = sorted(by_intent[intent], key=lambda message: message.text)
        sample_size = min(len(intent_messages), _CONFIG.max_messages_per_intent)
        sample = random.Random(0).sample(intent_messages, sample_size)
        confident_examples = select_confident_examples(teacher, sample)
        if len(confident_examples) >= _CONFIG.min_selected_per_intent:
            examples += confident_examples
    tasks = build_bot_tasks(examples, entities)
    return [replace(task, swap_rate=_CONFIG.swap_rate) for task in tasks]


def select_confident_examples(teacher: Extractor, messages: Iterable[Example]) -> list[Example]:
    """Selection is stratified by entity, so that easy entities do not dominate."""
    predictions = sorted((_label_message(teacher, m) for m in messages), key=lambda pair: pair[0])
    nonempty_count = sum(bool(example.spans) for _, example in predictions)
    if nonempty_count < _CONFIG.min_nonempty_fraction * len(predictions):
        return []
    by_entity = defaultdict(list)
    for _, example in predictions:
        for entity in {span.entity for span in example.spans}:
            by_entity[entity].append(example)
    selected_examples = {
        example
        for examples in by_entity.values()
        for example in examples[: round(_CONFIG.selected_fraction * len(examples))]
    }
    return [
        example
        for error_count, example in predictions
        if example in selected_examples and error_count <= _CONFIG.max_expected_error_count
    ]


def _label_message(teacher: Extractor, message: Example) -> tuple[float, Example]:
    """The expected error count per predicted span, and `message` with those spans."""
    context = DialogueContext((message.intent,) if message.intent else ())
    spans, candidates = teacher.extract_with_candidates(
        message.text, context, _CONFIG.min_candidate_confidence
    )
    keys = [span.key for span in spans]
    error_count = sum(1 - c.confidence if c.key in keys else c.confidence for c in candidates)
    return error_count / max(1, len(spans)), replace(message, spans=tuple(Span(*k) for k in keys))
