"""Fine-tunes the entity model. Pre-training and self-training share its trainer and batches."""

from __future__ import annotations

import random
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from rasa_czsl import pretrained
from rasa_czsl.errors import CZSLError
from rasa_czsl.learning.config import TRAINING_CONFIG
from rasa_czsl.learning.datasets.batches import sample_batch
from rasa_czsl.learning.datasets.language import balance_languages
from rasa_czsl.learning.datasets.tasks import Task, TaskDataset
from rasa_czsl.learning.progress import track_progress
from rasa_czsl.learning.trainer import (
    ParameterGroup,
    Trainer,
    create_linear_schedule,
    select_device,
)
from rasa_czsl.modeling.batch import Batch
from rasa_czsl.modeling.checkpoint import DeltaCheckpoint
from rasa_czsl.modeling.entity_model import EntityModel
from rasa_czsl.modeling.memory import TensorSnapshot, trim_heap
from rasa_czsl.settings import Settings

_CONFIG = TRAINING_CONFIG.fine_tuning


class StepInputs(NamedTuple):
    batch: Batch
    rng: random.Random
    is_partly_annotated: bool


def load_pretrained_checkpoint(settings: Settings) -> DeltaCheckpoint[EntityModel]:
    checkpoint = DeltaCheckpoint(
        pretrained.resolve_base_model(settings.encoder), EntityModel, settings.random_seed
    )
    if pretrained_model := pretrained.BY_NAME.get(settings.encoder):
        checkpoint.load(pretrained_model.entity_weights)
    return checkpoint


def fine_tune_model(
    checkpoint: DeltaCheckpoint[EntityModel],
    tasks: Sequence[Task],
    settings: Settings,
    resume: Path | None,
) -> None:
    """Train on the annotated `tasks`, after loading the weights at `resume`, if given."""
    pretrained_model = pretrained.BY_NAME.get(settings.encoder)
    is_warm_start = bool(resume or pretrained_model)
    # The multilingual weights had less pre-training, so they need more fine-tuning.
    uses_low_rate = is_warm_start and pretrained_model != pretrained.MULTILINGUAL
    step_count = settings.steps if tasks else 0
    if step_count is None:
        multiplier = 1 if uses_low_rate else _CONFIG.high_rate_step_multiplier
        step_count = multiplier * compute_default_step_count(tasks)
    if not step_count and not is_warm_start:
        raise CZSLError.for_missing_annotations(settings.encoder)

    if resume:
        checkpoint.load(resume)
    checkpoint.model.apply_ablations(settings)
    if step_count:
        learning_rate = _CONFIG.low_learning_rate if uses_low_rate else _CONFIG.high_learning_rate
        weight = _CONFIG.interpolation_weight if is_warm_start else 0
        train_on_tasks(checkpoint.model, tasks, settings, step_count, learning_rate, weight)


def compute_default_step_count(tasks: Sequence[Task]) -> int:
    """Few steps suffice, because the supervised tagger fits the bot's data."""
    example_count = sum(len(task.examples) for task in tasks)
    step_count = min(
        _CONFIG.steps_per_sqrt_example * example_count**0.5,
        max(_CONFIG.plateau_steps, example_count / _CONFIG.examples_per_step),
    )
    return min(_CONFIG.max_steps, max(round(step_count), _CONFIG.min_steps_per_task * len(tasks)))


def train_on_tasks(
    model: EntityModel,
    tasks: Sequence[Task],
    settings: Settings,
    step_count: int,
    learning_rate: float,
    interpolation_weight: float,
) -> None:
    """Train with replay, then move `interpolation_weight` of the way to the initial weights."""
    if pretrained.resolve_base_model(settings.encoder) == pretrained.MULTILINGUAL.encoder:
        tasks = [*map(balance_languages, tasks)]
    replay_dataset = TaskDataset.load(pretrained.REPLAY_PATH)
    replay_tasks = replay_dataset.tasks if settings.encoder in pretrained.BY_NAME else ()
    dataset = replay_dataset._replace(tasks=tasks)

    def prepare_step(step: int) -> StepInputs:
        if step % _CONFIG.heap_trim_interval == 0:
            trim_heap()
        return sample_step_inputs(dataset, settings.random_seed, step, replay_tasks)

    trainer = create_entity_trainer(model, settings, step_count, learning_rate)
    parameters = {name: p for name, p in model.named_parameters() if p.requires_grad}
    initial_values = TensorSnapshot(parameters)
    steps_per_epoch = sum(len(t.examples) for t in tasks) // TRAINING_CONFIG.batches.batch_size
    with track_progress(settings, step_count, steps_per_epoch) as on_step:
        trainer.train(map(prepare_step, range(step_count)), on_step)
    # Interpolation recovers more zero-shot accuracy than it costs in supervised accuracy.
    for name, parameter in parameters.items():
        parameter.data.lerp_(initial_values[name].to(parameter.device), interpolation_weight)


def create_entity_trainer(
    model: EntityModel, settings: Settings, step_count: int, learning_rate: float
) -> Trainer[StepInputs]:
    """Also moves `model` to the GPU, if there is one."""
    model.to(select_device())
    # The two projections start as the identity, so they train at the encoder's learning rate.
    base_modules = model.encoder, model.scorer.word_projection, model.scorer.entity_projection
    base_parameters = {parameter for module in base_modules for parameter in module.parameters()}
    return Trainer(
        [
            ParameterGroup([p for p in model.parameters() if p in base_parameters], learning_rate),
            ParameterGroup(
                [p for p in model.parameters() if p not in base_parameters],
                learning_rate * _CONFIG.head_learning_rate_multiplier,
            ),
        ],
        lambda inputs: model.compute_losses(
            inputs.batch, settings, inputs.rng, partly_annotated=inputs.is_partly_annotated
        ),
        _CONFIG.optimizer,
        create_linear_schedule(step_count),
    )


def sample_step_inputs(
    dataset: TaskDataset, seed: int, step: int, replay_tasks: Sequence[Task] = ()
) -> StepInputs:
    """The randomness depends only on `seed` and `step`, so that a run can resume exactly."""
    rng = random.Random(f"{seed} {step}")
    is_replay_step = bool(replay_tasks) and (step + 1) % _CONFIG.replay_interval == 0
    tasks = replay_tasks if is_replay_step else dataset.tasks
    # Replay preserves zero-shot accuracy, so the bot's annotations need not be complete.
    is_partly_annotated = bool(replay_tasks) and not is_replay_step
    return StepInputs(sample_batch(tasks, dataset.empty_messages, rng), rng, is_partly_annotated)
