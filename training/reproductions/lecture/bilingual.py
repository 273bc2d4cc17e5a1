"""One BiLSTM for two languages, over aligned word vectors (Upadhyay et al. 2018)."""

from __future__ import annotations

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import mean
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional as F

from rasa_czsl.learning.epochs import Corpus, train_epochs
from rasa_czsl.modeling.bilstm import BiLSTM
from rasa_czsl.modeling.tagger import SequenceBatch
from rasa_czsl.schema import Entity, Example
from rasa_czsl.text.words import Word
from training.benchmarks.languages import TARGET_LANGUAGES, load_massive
from training.harness.sweeps import Record
from training.reproductions.lecture.aligned import compute_aligned_vectors
from training.reproductions.lecture.paths import tokenize_text
from training.reproductions.lecture.study import SEEDS, Study
from training.reproductions.lecture.tagging import (
    SlotTagger,
    collect_slots,
    compute_tag_loss,
    get_begin_tag,
)


@dataclass(frozen=True)
class BilingualConfig:
    hidden_size: int = 100
    word_vector_norm: float = 10.0
    learning_rate: float = 3e-3
    max_epochs: int = 40
    max_steps: int = 2500
    validation_size: int = 500


CONFIG = BilingualConfig()


class Experiment(NamedTuple):
    system: str
    locale: str
    shots: int
    seed: int = 0


class AlignedEmbedder(NamedTuple):
    vectors: Mapping[str, np.ndarray]
    indicator_sentences: frozenset[tuple[str, ...]]  # the sentences whose language indicator is on

    def embed_words(self, words: Sequence[Word]) -> np.ndarray:
        """(words, size + 1), with the indicator last."""
        texts = tuple(word.text for word in words)
        indicator = np.full((len(words), 1), texts in self.indicator_sentences, np.float32)
        return np.hstack(
            [CONFIG.word_vector_norm * np.stack([self.vectors[text] for text in texts]), indicator]
        )

    def embed_entities(self, entities: Sequence[Entity]) -> np.ndarray:
        return np.zeros((len(entities), 0))


class JointModel(SlotTagger):
    def __init__(self, size: int, examples: Sequence[Example]) -> None:
        super().__init__()
        self.slots = collect_slots(examples)
        self.intents = sorted({str(example.intent) for example in examples})
        self._targets = torch.tensor([self.intents.index(str(e.intent)) for e in examples])
        self.encoder = BiLSTM(size, layer_count=1, units=CONFIG.hidden_size)
        self.tag_projection = nn.Linear(2 * CONFIG.hidden_size + 1, get_begin_tag(len(self.slots)))
        self.intent_projection = nn.Linear(2 * CONFIG.hidden_size + 1, len(self.intents))

    def forward(self, inputs: Tensor) -> Tensor:
        return self._compute_logits(inputs)[0]

    def compute_losses(self, batch: SequenceBatch, rng: random.Random) -> dict[str, Tensor]:
        tags, intents = self._compute_logits(batch.vectors)
        intent_loss = F.cross_entropy(intents, self._targets[batch.example_indices])
        return {"tags": compute_tag_loss(tags, batch), "intent": intent_loss}

    @torch.no_grad()
    def compute_intent_accuracy(self, corpus: Corpus) -> float:
        return 100 * mean(
            corpus.examples[index].intent == self.intents[prediction]
            for batch in corpus.generate_batches(random.Random(0))
            for index, prediction in zip(
                batch.example_indices,
                self._compute_logits(batch.vectors)[1].argmax(dim=1),
                strict=True,
            )
        )

    def _compute_logits(self, inputs: Tensor) -> tuple[Tensor, Tensor]:
        hidden_states, indicator = self.encoder(inputs[..., :-1]), inputs[..., -1:]
        final_states = [
            hidden_states[:, -1, : CONFIG.hidden_size],
            hidden_states[:, 0, CONFIG.hidden_size :],
            indicator[:, 0],
        ]
        return self.tag_projection(
            torch.cat([hidden_states, indicator], -1)
        ), self.intent_projection(torch.cat(final_states, -1))


def train_model(
    examples: Sequence[Example],
    validation_examples: Sequence[Example],
    embedder: AlignedEmbedder,
    seed: int,
    steps: int = CONFIG.max_steps,
) -> JointModel:
    model = JointModel(len(next(iter(embedder.vectors.values()))), examples)
    training, validation = (
        Corpus(split, model.slots, embedder) for split in (examples, validation_examples)
    )
    train_epochs(
        model,
        training.generate_batches,
        validation.compute_f1,
        seed,
        learning_rate=CONFIG.learning_rate,
        max_epochs=CONFIG.max_epochs,
        max_steps=steps,
    )
    return model


def run_experiment(experiment: Experiment, data_directory: Path) -> Record:
    pool = load_massive(data_directory, experiment.locale, "train")
    if not (experiment.system == "target-only") <= experiment.shots <= len(pool):
        raise SystemExit(f"--shots must be up to {len(pool)}, and above 0 for target-only.")
    target_examples = random.Random(experiment.seed).sample(pool, experiment.shots)
    english = (
        load_massive(data_directory, "en-US", "train") if experiment.system != "target-only" else []
    )
    validation_examples = load_massive(
        data_directory, experiment.locale if target_examples else "en-US", "dev"
    )[: CONFIG.validation_size]
    test = load_massive(data_directory, experiment.locale, "test")
    target_sentences = [
        tokenize_text(example.text) for example in (*target_examples, *validation_examples, *test)
    ]
    vectors = compute_aligned_vectors(
        word
        for sentence in (*target_sentences, *(tokenize_text(e.text) for e in english))
        for word in sentence
    )
    embedder = AlignedEmbedder(
        vectors,
        frozenset(target_sentences if target_examples and experiment.system == "joint" else ()),
    )
    model = train_model(
        [*english, *target_examples], validation_examples, embedder, experiment.seed
    )
    test_corpus, validation = (
        Corpus(split, model.slots, embedder) for split in (test, validation_examples)
    )
    return {
        "f1": test_corpus.compute_f1(model),
        "intent": model.compute_intent_accuracy(test_corpus),
        "dev": validation.compute_f1(model),
    }


STUDY = Study(
    [
        Experiment(system, locale, shots, seed)
        for locale in TARGET_LANGUAGES
        for system, counts in (
            ("joint", (0, 50, 200, 1000)),
            ("no-indicator", (200,)),
            ("target-only", (50, 200, 1000)),
        )
        for shots in counts
        for seed in (SEEDS if shots == 200 else SEEDS[:1])
    ],
    run_experiment,
    {"f1": "F1, {}", "intent": "Intents, {}"},
    row_fields=("locale", "system"),
    column_field="shots",
)
