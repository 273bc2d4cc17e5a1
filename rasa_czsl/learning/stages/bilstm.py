"""Trains `encoder: bilstm` for one bot."""

from __future__ import annotations

import logging
import random
from collections.abc import Sequence
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file

from rasa_czsl import pretrained
from rasa_czsl.errors import CZSLError
from rasa_czsl.export.graphs import export_bilstm
from rasa_czsl.learning.config import TRAINING_CONFIG
from rasa_czsl.learning.datasets.tasks import Task, TaskDataset
from rasa_czsl.learning.datasets.vector_sources import read_vectors
from rasa_czsl.learning.epochs import Corpus, train_epochs
from rasa_czsl.learning.progress import track_progress
from rasa_czsl.modeling.bilstm import TwoStageTagger
from rasa_czsl.persistence.entity_model import load_word_vectors
from rasa_czsl.persistence.files import WEIGHTS_FILE
from rasa_czsl.persistence.tensor_names import from_stored_parameters, to_stored_parameters
from rasa_czsl.schema import Entity, Example
from rasa_czsl.settings import Settings

logger = logging.getLogger(__name__)

_CONFIG = TRAINING_CONFIG.bilstm_data


def fit_bilstm(
    tasks: Sequence[Task],
    entities: Sequence[Entity],
    settings: Settings,
    model_directory: Path,
    resume: Path | None,
) -> None:
    if not resume and (not tasks or settings.steps == 0):
        raise CZSLError.for_missing_annotations(settings.encoder)
    vectors = load_word_vectors(resume.parent) if resume else read_vectors(str(settings.vectors))
    with torch.random.fork_rng(devices=[]):
        torch.manual_seed(settings.random_seed)
        tagger = TwoStageTagger(vectors.size, settings)
        if resume:
            tagger.load_state_dict(from_stored_parameters(load_file(resume)))
        if tasks and settings.steps != 0:
            annotated_entities = [
                e for e in entities if any(e.name in task.entities for task in tasks)
            ]
            splits = _split_examples(tasks, random.Random(settings.random_seed))
            training, validation = (Corpus(split, annotated_entities, vectors) for split in splits)
            steps_per_epoch = len(training.examples) // TRAINING_CONFIG.epochs.batch_size
            with track_progress(settings, settings.steps, steps_per_epoch) as on_step:
                scores = train_epochs(
                    tagger,
                    training.generate_batches,
                    validation.compute_f1,
                    settings.random_seed,
                    max_steps=settings.steps,
                    on_step=on_step,
                )
            logger.info(f"Restored the best of {len(scores)} epochs, with F1 {max(scores):.1f}.")
    save_file(to_stored_parameters(tagger.state_dict()), model_directory / WEIGHTS_FILE)
    export_bilstm(tagger, vectors, model_directory)


def _split_examples(
    tasks: Sequence[Task], rng: random.Random
) -> tuple[list[Example], list[Example]]:
    """The training set, with added negative examples, and the validation set."""
    examples = [example for task in tasks for example in task.examples]
    rng.shuffle(examples)
    example_count, validation_count = len(examples), 0
    if example_count >= _CONFIG.min_examples_to_split:
        validation_count = round(_CONFIG.validation_fraction * example_count)
    negative_count = max(
        min(TRAINING_CONFIG.epochs.batch_size, example_count),
        round(_CONFIG.negative_example_fraction * example_count),
    )
    negatives = rng.choices(
        TaskDataset.load(pretrained.REPLAY_PATH).empty_messages, k=negative_count
    )
    training_examples = [*examples[validation_count:], *map(Example, negatives)]
    return training_examples, examples[:validation_count] or examples
