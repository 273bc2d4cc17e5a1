"""One entry of the paper's tables: a system trained on six domains and tested on the seventh."""

from __future__ import annotations

import time
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import torch

from rasa_czsl.features.word_vectors import WordVectors
from rasa_czsl.learning.config import TRAINING_CONFIG
from rasa_czsl.learning.datasets.vector_sources import read_vectors
from rasa_czsl.learning.epochs import Corpus, train_epochs
from rasa_czsl.modeling.bilstm import TwoStageTagger
from rasa_czsl.modeling.tagger import Tagger
from rasa_czsl.schema import Entity
from rasa_czsl.settings import Settings
from rasa_czsl.text.words import split_words
from training.datasets.snips import Fold, load_coach_entities
from training.reproductions.paper.coach import Coach, CoachTR
from training.reproductions.paper.concept_tagger import ConceptTagger, RobustZeroShotTagger
from training.reproductions.paper.scores import compute_outcome_rates, compute_scores

SYSTEMS = {
    "ct": "CT",
    "rzt": "RZT",
    "coach": "Coach",
    "coach-tr": "Coach+TR",
    "czsl": "CZSL",
    "adv": "Adv",
    "czsl-adv": "CZSL-Adv",
}


class Budget(NamedTuple):
    max_source_examples: int | None  # per source domain
    max_epochs: int
    learning_rate: float
    warmup_epochs: int  # in which Coach+TR's template loss updates only the template encoder


# The small budget has few steps, and so a higher learning rate.
BUDGETS = {
    "full": Budget(
        None, TRAINING_CONFIG.epochs.max_epochs, TRAINING_CONFIG.epochs.learning_rate, 4
    ),
    "small": Budget(300, 7, 2e-3, 1),
}
DEFAULT_VECTORS = "en_core_web_lg"


class Experiment(NamedTuple):
    system: str
    target: str
    shots: int = 0
    budget: str = "full"
    epsilon: float = Settings.adversarial_epsilon
    seed: int = 0
    vectors: str = DEFAULT_VECTORS


def run_experiment(experiment: Experiment, data_directory: Path) -> dict[str, Any]:
    vectors, fold = (
        _read_cached_vectors(experiment.vectors),
        Fold(data_directory, experiment.target),
    )
    start_seconds = time.process_time()
    entities = load_coach_entities(target=experiment.target)
    max_source_examples, max_epochs, learning_rate, _ = BUDGETS[experiment.budget]
    training, validation, test = (
        Corpus(examples, entities, vectors)
        for examples in (
            fold.get_training_examples(experiment.shots, max_source_examples),
            fold.get_evaluation_examples("dev", experiment.shots),
            fold.get_evaluation_examples("test"),
        )
    )
    torch.manual_seed(experiment.seed)
    tagger = build_tagger(experiment, entities, vectors)
    history = train_epochs(
        tagger,
        training.generate_batches,
        validation.compute_f1,
        experiment.seed,
        learning_rate=learning_rate,
        max_epochs=max_epochs,
    )
    unseen = {entity.name for entity in entities if entity.intents == (experiment.target,)}
    predictions = test.predict_spans(tagger)
    return {
        **experiment._asdict(),
        **compute_scores(test.examples, predictions, unseen),
        "unseen_values": compute_outcome_rates(test.examples, predictions, unseen),
        "validation_f1": [round(f1, 2) for f1 in history],
        "cpu_seconds": round(time.process_time() - start_seconds),
    }


def build_tagger(
    experiment: Experiment, entities: Sequence[Entity], vectors: WordVectors
) -> Tagger:
    if experiment.system == "ct":
        return ConceptTagger(vectors.size)
    if experiment.system == "rzt":
        values = [
            [vectors.embed_words(split_words(value)).sum(0) for value in entity.examples]
            for entity in entities
        ]
        examples = torch.stack(
            [torch.stack(list(map(torch.from_numpy, entity_values))) for entity_values in values]
        )
        return RobustZeroShotTagger(vectors.size, examples)
    if experiment.system == "coach":
        return Coach(vectors.size)
    if experiment.system == "coach-tr":
        return CoachTR(vectors.size, BUDGETS[experiment.budget].warmup_epochs)
    settings = Settings(
        contrastive_weight=float("czsl" in experiment.system),
        adversarial_epsilon=experiment.epsilon * ("adv" in experiment.system),
    )
    return TwoStageTagger(vectors.size, settings)


_read_cached_vectors = cache(read_vectors)
