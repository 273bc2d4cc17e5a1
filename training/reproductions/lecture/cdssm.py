"""CDSSM (Chen, Hakkani-Tür and He, 2016): messages and intents' names in one space."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import accumulate
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from rasa_czsl.decoding.span_crf import MASKED_LOGIT
from rasa_czsl.learning.epochs import train_epochs
from rasa_czsl.modeling.tagger import TrainableModel
from rasa_czsl.schema import Example, Intent, normalize_name
from rasa_czsl.settings import IntentSettings
from training.benchmarks.intents import ClincDataset, IntentEvaluator
from training.harness.sweeps import Record
from training.reproductions.lecture.paths import tokenize_text
from training.reproductions.lecture.study import CZSL_SYSTEM, SEEDS, Study
from training.reproductions.lecture.vocabulary import PADDING, Vocabulary, pad_sequences

SYSTEMS = {  # the direction of each model's softmax: 1 runs over intents, and 0 over messages
    "predictive": (1,),
    "generative": (0,),
    "both": (1, 0),
    "one-tower": (1,),
}
Predict = Callable[[Sequence[Example], Sequence[str]], list[str]]  # from messages and candidates


@dataclass(frozen=True)
class CDSSMConfig:
    window_size: int = 3
    filter_count: int = 300
    embedding_size: int = 128
    logit_scale: float = 10.0
    learning_rate: float = 3e-3
    batch_size: int = 128
    max_epochs: int = 8


CONFIG = CDSSMConfig()


class Experiment(NamedTuple):
    system: str
    seed: int = 0


class Batch(NamedTuple):
    example_indices: list[int]
    examples: list[Example]


def extract_trigrams(word: str) -> list[str]:
    return [f"#{word}#"[start : start + 3] for start in range(len(word))]


class Tower(nn.Module):
    def __init__(self, texts: Iterable[str]) -> None:
        super().__init__()
        words = (word for text in texts for word in tokenize_text(text))
        self.vocabulary = Vocabulary(
            trigram for word in words for trigram in extract_trigrams(word)
        )
        # A convolution over bags of trigrams: each has a vector for each offset in the window.
        self.convolution = nn.EmbeddingBag(
            len(self.vocabulary), CONFIG.window_size * CONFIG.filter_count, mode="sum"
        )
        nn.init.normal_(self.convolution.weight, std=0.02)
        self.dense = nn.Linear(CONFIG.filter_count, CONFIG.embedding_size)

    def forward(self, texts: Sequence[str]) -> Tensor:
        """Unit vectors, (texts, size)."""
        rows = {"": PADDING}
        word_indices = pad_sequences(
            [[rows.setdefault(w, len(rows)) for w in tokenize_text(t)] for t in texts]
        )
        bags = [self.vocabulary.get_ids(extract_trigrams(word)) for word in rows]
        offsets = torch.tensor([0, *accumulate(map(len, bags[:-1]))])
        words = self.convolution(
            torch.tensor([trigram for bag in bags for trigram in bag]), offsets
        )
        # (texts, words, window)
        windows = F.pad(word_indices, (1, 1)).unfold(1, CONFIG.window_size, 1)
        filter_indices = CONFIG.window_size * windows + torch.arange(CONFIG.window_size)
        features = F.embedding_bag(
            filter_indices.flatten(0, 1), words.view(-1, CONFIG.filter_count), mode="sum"
        )
        features = (
            features.view(*word_indices.shape, -1)
            + MASKED_LOGIT * (word_indices == PADDING)[..., None]
        )
        return F.normalize(self.dense(features.max(dim=1).values.tanh()).float().tanh(), dim=-1)


class CDSSM(TrainableModel):
    def __init__(self, examples: Sequence[Example], direction: int, *, one_tower: bool) -> None:
        super().__init__()
        self.direction, self.seen_intents = direction, sorted({str(e.intent) for e in examples})
        texts = [*(example.text for example in examples), *map(normalize_name, self.seen_intents)]
        self.message_tower = Tower(texts)
        self.name_tower = (
            self.message_tower if one_tower else Tower(map(normalize_name, self.seen_intents))
        )

    def forward(self, examples: Sequence[Example], intents: Sequence[str]) -> Tensor:
        """Cosines, (messages, intents)."""
        names = self.name_tower([*map(normalize_name, intents)])
        return (self.message_tower([example.text for example in examples]) @ names.T).float()

    def compute_losses(self, batch: Batch, rng: random.Random) -> dict[str, Tensor]:
        log_probabilities = (
            CONFIG.logit_scale * self(batch.examples, self.seen_intents)
        ).log_softmax(self.direction)
        targets = torch.tensor(
            [self.seen_intents.index(str(example.intent)) for example in batch.examples]
        )
        return {"ranking": F.nll_loss(log_probabilities, targets)}


def train_model(
    experiment: Experiment,
    examples: Sequence[Example],
    validation_examples: Sequence[Example],
    epochs: int = CONFIG.max_epochs,
) -> Predict:
    def generate_batches(rng: random.Random) -> Iterator[Batch]:
        order = rng.sample(range(len(examples)), len(examples))
        for start in range(0, len(order), CONFIG.batch_size):
            yield Batch(
                indices := order[start : start + CONFIG.batch_size], [examples[i] for i in indices]
            )

    def score_model(model: CDSSM) -> float:
        return compute_accuracy(
            partial(_predict_nearest, [model]), validation_examples, model.seen_intents
        )

    is_tied = experiment.system == "one-tower"
    models = [
        CDSSM(examples, direction, one_tower=is_tied) for direction in SYSTEMS[experiment.system]
    ]
    for model in models:
        train_epochs(
            model,
            generate_batches,
            score_model,
            experiment.seed,
            learning_rate=CONFIG.learning_rate,
            max_epochs=epochs,
        )
    return partial(_predict_nearest, models)


@torch.no_grad()
def _predict_nearest(
    models: list[CDSSM], messages: Sequence[Example], intents: Sequence[str]
) -> list[str]:
    cosines = torch.stack([model(messages, intents) for model in models]).mean(dim=0)
    return [intents[index] for index in cosines.argmax(dim=1)]


def compute_accuracy(
    predict: Predict, messages: Sequence[Example], intents: Sequence[str]
) -> float:
    pairs = zip(messages, predict(messages, intents), strict=True)
    return 100 * mean(message.intent == prediction for message, prediction in pairs)


def _predict_with_czsl(
    evaluator: IntentEvaluator,
    examples: Sequence[Example],
    messages: Sequence[Example],
    intents: Sequence[str],
) -> list[str]:
    training_examples = [example for example in examples if example.intent in intents]
    return [
        prediction.intents[0].name
        for prediction in evaluator.fit_and_predict(
            training_examples, [*map(Intent, intents)], messages
        )
    ]


def run_experiment(experiment: Experiment, data_directory: Path) -> Record:
    clinc = ClincDataset(data_directory, "test")
    unseen, seen = sorted(clinc.unseen_intents), sorted(clinc.domains.keys() - clinc.unseen_intents)

    def filter_examples(
        intents: Sequence[str], messages: Sequence[Example] = clinc.evaluation_examples
    ) -> list[Example]:
        return [message for message in messages if message.intent in intents]

    examples = filter_examples(seen, clinc.training_examples)
    with TemporaryDirectory() as model_directory:
        predict: Predict = (
            partial(
                _predict_with_czsl,
                IntentEvaluator(Path(model_directory), IntentSettings()),
                examples,
            )
            if experiment.system == CZSL_SYSTEM
            else train_model(
                experiment,
                examples,
                filter_examples(seen, ClincDataset(data_directory, "dev").evaluation_examples),
            )
        )
        return {
            "seen_before": compute_accuracy(predict, filter_examples(seen), seen),
            "seen_after": compute_accuracy(predict, filter_examples(seen), seen + unseen),
            "new_after": compute_accuracy(predict, filter_examples(unseen), seen + unseen),
            "new_alone": compute_accuracy(predict, filter_examples(unseen), unseen),
        }


STUDY = Study(
    [*(Experiment(system, seed) for system in SYSTEMS for seed in SEEDS), Experiment(CZSL_SYSTEM)],
    run_experiment,
    {
        "seen_before": "Seen, before expansion",
        "seen_after": "Seen, after",
        "new_after": "New, after",
        "new_alone": "New, among themselves",
    },
)
