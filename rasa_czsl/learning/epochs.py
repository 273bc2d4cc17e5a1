"""The paper's training procedure: epochs of Adam, with early stopping on the validation F1."""

from __future__ import annotations

import copy
import random
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import Any, Protocol, TypeVar

import numpy as np
import torch

from rasa_czsl.learning.config import TRAINING_CONFIG, OptimizerConfig
from rasa_czsl.learning.trainer import Losses, ParameterGroup, Trainer
from rasa_czsl.metrics import SpanMetrics
from rasa_czsl.modeling.precision import create_autocast
from rasa_czsl.modeling.tagger import SequenceBatch, Tagger, TrainableModel
from rasa_czsl.schema import Entity, Example, Span
from rasa_czsl.text.words import Word, align_spans, split_words

_CONFIG = TRAINING_CONFIG.epochs


class WordEmbedder(Protocol):
    def embed_words(self, words: Sequence[Word]) -> np.ndarray: ...

    def embed_entities(self, entities: Sequence[Entity]) -> np.ndarray: ...


ModelT = TypeVar("ModelT", bound=TrainableModel)
BatchSource = Callable[[random.Random], Iterable[Any]]  # one epoch


class Corpus:
    def __init__(
        self, examples: Sequence[Example], entities: Sequence[Entity], vectors: WordEmbedder
    ) -> None:
        self.examples, self._entities = examples, entities
        self._words = [split_words(example.text) for example in examples]
        self._vectors = vectors
        self._descriptions = torch.from_numpy(vectors.embed_entities(entities))
        entity_indices = {entity.name: index for index, entity in enumerate(entities)}
        self._spans = [
            align_spans(e.spans, w, entity_indices)
            for e, w in zip(examples, self._words, strict=True)
        ]
        scopes = {
            intent: [entity.applies_to(intent) for entity in entities]
            for intent in {example.intent for example in examples}
        }
        self._candidates = torch.tensor([scopes[example.intent] for example in examples])
        for row, spans in enumerate(self._spans):
            for span in spans:
                self._candidates[row, span.entity] = True

    def generate_batches(
        self, rng: random.Random, batch_size: int = _CONFIG.batch_size
    ) -> Iterator[SequenceBatch]:
        by_length = defaultdict(list)
        for index in rng.sample(range(len(self._words)), len(self._words)):
            by_length[len(self._words[index])].append(index)
        groups = [
            indices[start : start + batch_size]
            for indices in by_length.values()
            for start in range(0, len(indices), batch_size)
        ]
        for group in rng.sample(groups, len(groups)):
            vectors = [torch.from_numpy(self._vectors.embed_words(self._words[i])) for i in group]
            spans = [self._spans[i] for i in group]
            yield SequenceBatch(
                group, torch.stack(vectors), spans, self._candidates[group], self._descriptions
            )

    def predict_spans(self, tagger: Tagger) -> list[list[Span]]:
        tagger.eval()
        predicted_spans: list[list[Span]] = [[] for _ in self.examples]
        with torch.no_grad(), create_autocast(torch.device("cpu")):
            for batch in self.generate_batches(random.Random(0), 4 * _CONFIG.batch_size):
                for index, spans in zip(batch.example_indices, tagger.predict(batch), strict=True):
                    words = self._words[index]
                    predicted_spans[index] = [
                        Span(words[first].start, words[last].end, self._entities[entity].name)
                        for first, last, entity in spans
                    ]
        return predicted_spans

    def compute_f1(self, tagger: Tagger) -> float:
        gold_spans = (example.spans for example in self.examples)
        return SpanMetrics.from_spans(
            zip(gold_spans, self.predict_spans(tagger), strict=True)
        ).compute_f1()


def train_epochs(
    model: ModelT,
    generate_batches: BatchSource,
    compute_score: Callable[[ModelT], float],
    seed: int,
    *,
    learning_rate: float = _CONFIG.learning_rate,
    max_epochs: int = _CONFIG.max_epochs,
    max_steps: int | None = None,
    on_step: Callable[[Losses], object] = lambda losses: None,
) -> list[float]:
    """Return each epoch's validation score, and restore `model` to its best epoch."""
    rng = random.Random(seed)

    def compute_losses(batch: Any) -> Losses:
        with create_autocast(torch.device("cpu")):
            return model.compute_losses(batch, rng)

    trainer = Trainer(
        [ParameterGroup(model.parameters(), learning_rate)],
        compute_losses,
        OptimizerConfig(),
        # A rare length gives a small batch, whose examples must not get a higher weight.
        get_batch_weight=lambda batch: len(batch.example_indices) / _CONFIG.batch_size,
    )
    scores: list[float] = []
    best_state = model.state_dict()
    while len(scores) < max_epochs and trainer.completed_steps != max_steps:
        model.train()
        model.epoch += 1
        remaining_steps = max_steps and max_steps - trainer.completed_steps
        trainer.train(islice(_iterate_epoch(generate_batches, rng), remaining_steps), on_step)
        with torch.no_grad():
            scores.append(compute_score(model.eval()))
        if scores[-1] == max(scores):
            best_state = copy.deepcopy(model.state_dict())
        if len(scores) - 1 - scores.index(max(scores)) >= _CONFIG.early_stopping_epochs:
            break
    model.load_state_dict(best_state)
    return scores


def _iterate_epoch(generate_batches: BatchSource, rng: random.Random) -> Iterator[Any]:
    batch_count = 0
    while batch_count < _CONFIG.min_batches_per_epoch:
        for batch in generate_batches(rng):
            batch_count += 1
            yield batch
