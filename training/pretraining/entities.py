"""Builds the pretrained entity weights, and the corpus sample that `rasa train` replays."""

from __future__ import annotations

import argparse
import io
import random
from dataclasses import dataclass, replace
from pathlib import Path

import torch
from tqdm import trange

from rasa_czsl import pretrained
from rasa_czsl.learning.datasets.tasks import Task, TaskDataset, normalize_task_weights
from rasa_czsl.learning.environment import configure_training_environment
from rasa_czsl.learning.stages.fine_tuning import (
    StepInputs,
    create_entity_trainer,
    sample_step_inputs,
)
from rasa_czsl.learning.trainer import Trainer
from rasa_czsl.modeling.checkpoint import DeltaCheckpoint
from rasa_czsl.modeling.entity_model import EntityModel
from rasa_czsl.settings import Settings
from training.harness.arguments import add_data_argument, add_options_argument
from training.harness.jobs import write_atomically
from training.pretraining.public_tasks import (
    collect_negative_messages,
    collect_real_names,
    load_public_tasks,
)
from training.synthetic_data.corpus import build_corpus_tasks, load_negative_messages


@dataclass(frozen=True)
class EntityPretrainingConfig:
    steps: int = 15_000
    peak_learning_rate: float = 2e-4
    # Interpolating with the base model restores generalization lost by memorizing the corpus.
    base_weight_fraction: float = 0.25
    checkpoint_interval: int = 250
    max_replay_values: int = 24


CONFIG = EntityPretrainingConfig()


@configure_training_environment()
def pretrain(
    data_directory: Path,
    output_directory: Path,
    checkpoint_path: Path,
    steps: int,
    settings: Settings,
) -> None:
    """Resumes from `checkpoint_path` if it exists."""
    public_tasks = load_public_tasks(
        data_directory, multilingual=settings.encoder == pretrained.MULTILINGUAL.name
    )
    synthetic_tasks = normalize_task_weights(
        list(build_corpus_tasks(collect_real_names(public_tasks))),
        1 - sum(task.weight for task in public_tasks),
    )
    delta_checkpoint = DeltaCheckpoint(
        pretrained.resolve_base_model(settings.encoder), EntityModel, settings.random_seed
    )
    model = delta_checkpoint.model
    model.apply_ablations(settings)
    negative_messages = load_negative_messages()
    dataset = TaskDataset(
        public_tasks + synthetic_tasks, negative_messages + collect_negative_messages(public_tasks)
    )
    trainer = create_entity_trainer(model, settings, steps, CONFIG.peak_learning_rate)
    for name, module in model.encoder.named_modules():
        # Only pre-training is long enough to overfit. Attention dropout is too slow.
        if isinstance(module, torch.nn.Dropout) and not name.endswith("self.dropout"):
            module.train()

    run_description = f"{steps} steps, {settings}"
    if checkpoint_path.exists():
        _restore_checkpoint(model, trainer, run_description, checkpoint_path)
    completed_steps = trainer.completed_steps
    for step in trange(
        completed_steps,
        steps,
        initial=completed_steps,
        total=steps,
        desc="Pre-training",
        mininterval=10,
    ):
        torch.manual_seed(settings.random_seed + step)
        trainer.train([sample_step_inputs(dataset, settings.random_seed, step)])
        if (step + 1) % CONFIG.checkpoint_interval == 0:
            _save_checkpoint(model, trainer, run_description, checkpoint_path)
    delta_checkpoint.interpolate_weights(CONFIG.base_weight_fraction)
    output_directory.mkdir(parents=True, exist_ok=True)
    delta_checkpoint.save(output_directory / f"{Path(settings.encoder).name}.safetensors")
    TaskDataset([*map(_subsample_values, build_corpus_tasks({}))], negative_messages).save(
        output_directory / pretrained.REPLAY_PATH.name
    )
    checkpoint_path.unlink(missing_ok=True)


def _subsample_values(task: Task) -> Task:
    rng = random.Random(0)
    entities = {
        name: replace(variants, values=tuple(rng.sample(variants.values, CONFIG.max_replay_values)))
        if len(variants.values) > CONFIG.max_replay_values
        else variants
        for name, variants in task.entities.items()
    }
    return replace(task, entities=entities)


def _save_checkpoint(
    model: EntityModel, trainer: Trainer[StepInputs], run_description: str, checkpoint_path: Path
) -> None:
    buffer = io.BytesIO()
    torch.save((run_description, model.state_dict(), trainer.state_dict()), buffer)
    write_atomically(checkpoint_path, buffer.getvalue())


def _restore_checkpoint(
    model: EntityModel, trainer: Trainer[StepInputs], run_description: str, checkpoint_path: Path
) -> None:
    stored_description, model_state, trainer_state = torch.load(checkpoint_path, weights_only=True)
    if stored_description != run_description:
        raise SystemExit(
            f"{checkpoint_path} was written with different options. Delete it to restart."
        )
    model.load_state_dict(model_state)
    trainer.load_state_dict(trainer_state)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_data_argument(parser)
    add_options_argument(parser)
    parser.add_argument("--out", type=Path, default=pretrained.DIRECTORY)
    parser.add_argument("--steps", type=int, default=CONFIG.steps)


def run_command(args: argparse.Namespace) -> None:
    checkpoint_path = Path("runs") / f"{args.out.name}.checkpoint"
    pretrain(args.data, args.out, checkpoint_path, args.steps, Settings.from_options(args.options))
