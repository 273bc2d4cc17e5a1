"""A tagger that shares a layer with a language model (Lan, Zhu and Yu, 2018), and its baselines."""

from __future__ import annotations

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, repeat
from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from rasa_czsl import pretrained
from rasa_czsl.data.message_logs import MAX_MESSAGES
from rasa_czsl.learning.epochs import Corpus, train_epochs
from rasa_czsl.modeling.tagger import SequenceBatch
from rasa_czsl.schema import Example
from rasa_czsl.settings import Settings
from training.benchmarks.languages import load_massive, train_and_score_components
from training.harness.sweeps import Record
from training.reproductions.lecture.study import CZSL_SYSTEM, SEEDS, PublishedResults, Study
from training.reproductions.lecture.tagging import (
    SlotTagger,
    collect_slots,
    compute_tag_loss,
    get_begin_tag,
    split_labeled_fraction,
)
from training.reproductions.lecture.vocabulary import PADDING, UNKNOWN, Vocabulary, WordEmbedding

SYSTEMS = ("stm", "mtl-e", "pseudo", "bspm", "bspm-word", "bspm-sentence")
FRACTIONS = (0.05, 0.2, 1.0)


@dataclass(frozen=True)
class SemiSupervisedConfig:
    hidden_size: int = 100
    dropout: float = 0.5
    learning_rate: float = 5e-3
    max_steps: int = 3000
    output_vocabulary_size: int = 2000  # rarer words are predicted as `UNKNOWN`
    gradient_reversal_weight: float = 0.05


CONFIG = SemiSupervisedConfig()


class Experiment(NamedTuple):
    system: str
    fraction: float
    seed: int = 0


class SharedPrivate(SlotTagger):
    def __init__(
        self,
        system: str,
        vocabulary_size: int,
        slot_count: int,
        text_batches: Iterator[SequenceBatch] | None,
    ) -> None:
        """`text_batches` is the language model's infinite iterator, or None."""
        super().__init__()
        self.system, self.text_batches = system, text_batches
        self.embedding, self.dropout = (
            WordEmbedding(vocabulary_size, CONFIG.hidden_size, CONFIG.dropout),
            nn.Dropout(CONFIG.dropout),
        )
        self.tagger, self.language_model = _create_lstm(), _create_lstm()
        self.shared = nn.ModuleList([_create_lstm()] if system.startswith("bspm") else [])
        layer_count = 1 + len(self.shared)
        self.tag_projection = nn.Linear(
            2 * layer_count * CONFIG.hidden_size, get_begin_tag(slot_count)
        )
        self.next, self.previous = (
            nn.Linear(layer_count * CONFIG.hidden_size, CONFIG.output_vocabulary_size)
            for _ in range(2)
        )
        self.discriminator = nn.Linear(2 * CONFIG.hidden_size, 1)

    def forward(self, word_ids: Tensor) -> Tensor:
        return self.tag_projection(self._encode(self.tagger, word_ids).flatten(2))

    def compute_losses(self, batch: SequenceBatch, rng: random.Random) -> dict[str, Tensor]:
        tagger_states = self._encode(self.tagger, batch.vectors)
        losses = {"tags": compute_tag_loss(self.tag_projection(tagger_states.flatten(2)), batch)}
        if self.text_batches:
            word_ids = next(self.text_batches).vectors
            language_model_states = self._encode(self.language_model, word_ids)
            target_ids = word_ids.masked_fill(word_ids >= CONFIG.output_vocabulary_size, UNKNOWN)
            targets = F.pad(target_ids, (1, 1), value=PADDING)  # also marks sentence boundaries
            next_logits, previous_logits = self.compute_word_logits(language_model_states)
            for name, logits, word_targets in (
                ("next", next_logits, targets[:, 2:]),
                ("previous", previous_logits, targets[:, :-2]),
            ):
                losses[name] = (
                    F.cross_entropy(logits.flatten(0, 1), word_targets.flatten())
                    * word_targets.shape[1]
                )
            if "-" in self.system and self.shared:
                losses["task"] = self._compute_task_loss(
                    tagger_states, 1
                ) + self._compute_task_loss(language_model_states, 0)
        return losses

    def compute_word_logits(self, states: Tensor) -> tuple[Tensor, Tensor]:
        """Next-word logits from the forward states, previous-word logits from the backward ones."""
        forward, backward = (half.flatten(2) for half in states.chunk(2, dim=-1))
        return self.next(forward), self.previous(backward)

    def _encode(self, private: nn.LSTM, word_ids: Tensor) -> Tensor:
        """(messages, words, the private layer and then the shared, 2 * size)"""
        words = self.embedding(word_ids)
        return self.dropout(
            torch.stack([layer(words)[0] for layer in (private, *self.shared)], dim=2)
        )

    def _compute_task_loss(self, states: Tensor, task: int) -> Tensor:
        shared = states[:, :, 1].float()
        # Gradient reversal.
        shared = shared.detach() - CONFIG.gradient_reversal_weight * (shared - shared.detach())
        pooled = shared.mean(dim=1) if self.system == "bspm-word" else shared.amax(dim=1)
        logits = self.discriminator(pooled).float()
        return F.binary_cross_entropy_with_logits(logits, torch.full_like(logits, task))


def _create_lstm() -> nn.LSTM:
    return nn.LSTM(CONFIG.hidden_size, CONFIG.hidden_size, bidirectional=True, batch_first=True)


def train_model(
    experiment: Experiment,
    labelled: Sequence[Example],
    unlabelled: Sequence[Example],
    validation_examples: Sequence[Example],
    steps: int = CONFIG.max_steps,
) -> tuple[SharedPrivate, Vocabulary]:
    slots = collect_slots(labelled)
    if experiment.system == "pseudo":
        supervised = experiment._replace(system="stm")
        teacher, vocabulary = train_model(supervised, labelled, [], validation_examples, steps)
        predictions = Corpus(unlabelled, slots, vocabulary).predict_spans(teacher)
        pseudo_labeled = (
            replace(e, spans=tuple(s)) for e, s in zip(unlabelled, predictions, strict=True)
        )
        return train_model(supervised, [*labelled, *pseudo_labeled], [], validation_examples, steps)
    texts = [*labelled, *unlabelled] if experiment.system != "stm" else labelled
    vocabulary = Vocabulary.from_texts(example.text for example in texts)
    epochs = map(
        Corpus(texts, slots, vocabulary).generate_batches, repeat(random.Random(experiment.seed))
    )
    text_batches = chain.from_iterable(epochs) if experiment.system != "stm" else None
    tagger = SharedPrivate(experiment.system, len(vocabulary), len(slots), text_batches)
    training, validation = (
        Corpus(split, slots, vocabulary) for split in (labelled, validation_examples)
    )
    train_epochs(
        tagger,
        training.generate_batches,
        validation.compute_f1,
        experiment.seed,
        learning_rate=CONFIG.learning_rate,
        max_steps=steps,
    )
    return tagger, vocabulary


def run_experiment(experiment: Experiment, data_directory: Path) -> Record:
    labelled, unlabelled = split_labeled_fraction(
        load_massive(data_directory, "en-US", "train"), experiment.fraction, experiment.seed
    )
    validation_examples, test = (
        load_massive(data_directory, "en-US", "dev")[:1000],
        load_massive(data_directory, "en-US", "test"),
    )
    if experiment.system == CZSL_SYSTEM:
        settings = Settings(pretrained.ENGLISH.encoder, random_seed=experiment.seed)
        logs = unlabelled[:MAX_MESSAGES]
        return train_and_score_components(labelled, labelled, {"": test}, settings, logs)[""]
    tagger, vocabulary = train_model(experiment, labelled, unlabelled, validation_examples)
    splits = {"f1": test, "dev": validation_examples}
    return {
        k: Corpus(split, collect_slots(labelled), vocabulary).compute_f1(tagger)
        for k, split in splits.items()
    }


STUDY = Study(
    [
        *(
            Experiment(system, fraction, seed)
            for system in SYSTEMS
            for fraction in FRACTIONS
            for seed in SEEDS
            if (system, fraction) != ("pseudo", 1)
        ),
        *(Experiment(CZSL_SYSTEM, fraction) for fraction in FRACTIONS),
    ],
    run_experiment,
    {"f1": "F1 with {:.0%}"},
    column_field="fraction",
    published=PublishedResults(
        "Lecture's F1 with 17% / all of its data",
        {
            "stm": "67.25 / 76.60",
            "mtl-e": "69.57 / 77.24",
            "pseudo": "69.82",
            "bspm": "68.46 / 77.52",
            "bspm-word": "71.55 / 77.42",
            "bspm-sentence": "70.99 / 77.24",
        },
    ),
)
