"""Pre-trains the intent encoder, contrastively, on messages and the texts of their intents."""

from __future__ import annotations

import argparse
import random
from dataclasses import dataclass
from pathlib import Path

from tqdm import trange

from rasa_czsl import pretrained
from rasa_czsl.learning.config import OptimizerConfig
from rasa_czsl.learning.environment import configure_training_environment
from rasa_czsl.learning.trainer import (
    Losses,
    ParameterGroup,
    Trainer,
    create_linear_schedule,
    select_device,
)
from rasa_czsl.modeling.checkpoint import DeltaCheckpoint
from rasa_czsl.modeling.precision import create_autocast
from rasa_czsl.modeling.sentence_encoder import SentenceEncoder
from training.harness.arguments import add_data_argument
from training.pretraining.intent_batches import (
    IntentBatch,
    compute_intent_losses,
    sample_intent_batch,
)
from training.pretraining.intent_corpus import load_sources


@dataclass(frozen=True)
class IntentPretrainingConfig:
    steps: int = 1100
    peak_learning_rate: float = 2e-4
    max_gradient_norm: float = 1.0
    base_weight_fraction: float = 0.4  # of the final interpolation with the base model
    batch_bot_count: int = 6  # complete bots, as the hardest negatives are in the same bot


CONFIG = IntentPretrainingConfig()


@configure_training_environment()
def pretrain_intents(
    data_directory: Path, pretrained_model: pretrained.PretrainedModel, output_directory: Path
) -> None:
    corpus = load_sources(data_directory, multilingual=pretrained_model == pretrained.MULTILINGUAL)
    delta_checkpoint = DeltaCheckpoint(pretrained_model.encoder, SentenceEncoder)
    device = select_device()
    model = delta_checkpoint.model.to(device)
    rng = random.Random(0)

    def compute_losses(batch: IntentBatch) -> Losses:
        with create_autocast(device):
            embeddings = model(*model.tokenize(batch.texts))
        return compute_intent_losses(embeddings, batch.rejection_mask)

    def sample_batch() -> IntentBatch:
        sources = rng.choices(
            corpus, [source.weight for source in corpus], k=CONFIG.batch_bot_count
        )
        return sample_intent_batch([rng.choice(source.bots) for source in sources], rng)

    trainer = Trainer(
        [ParameterGroup(model.parameters(), CONFIG.peak_learning_rate)],
        compute_losses,
        OptimizerConfig(max_gradient_norm=CONFIG.max_gradient_norm),
        create_linear_schedule(CONFIG.steps),
    )
    steps = trange(CONFIG.steps, desc="Pre-training", mininterval=10)
    trainer.train(sample_batch() for _ in steps)
    delta_checkpoint.interpolate_weights(CONFIG.base_weight_fraction)
    output_directory.mkdir(parents=True, exist_ok=True)
    delta_checkpoint.save(output_directory / pretrained_model.intent_weights.name)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_data_argument(parser)
    parser.add_argument("--encoder", choices=pretrained.BY_NAME, default=pretrained.ENGLISH.name)
    parser.add_argument("--out", type=Path, default=pretrained.DIRECTORY)


def run_command(args: argparse.Namespace) -> None:
    pretrain_intents(args.data, pretrained.BY_NAME[args.encoder], args.out)
