"""Trains CLUSE on English and Chinese, and scores word similarity in context on BCWS."""

from __future__ import annotations

import gzip
import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from statistics import mean
from typing import NamedTuple

import regex
import torch
from torch import Tensor
from torch.nn import functional as F

from rasa_czsl import pretrained
from rasa_czsl.learning.epochs import train_epochs
from rasa_czsl.modeling.checkpoint import DeltaCheckpoint
from rasa_czsl.modeling.entity_model import EntityModel
from rasa_czsl.text.words import split_words
from training.harness.sweeps import Record
from training.reproductions.lecture.cluse import CLUSE, SENSE_COUNT, ParallelText, get_known_ids
from training.reproductions.lecture.paths import tokenize_text
from training.reproductions.lecture.study import CZSL_SYSTEM, SEEDS, PublishedResults, Study
from training.reproductions.lecture.vocabulary import UNKNOWN, Vocabulary

ENGLISH, CHINESE = 0, 1
_EXAMPLE_WORDS = ("apple", "uniform")
_CONTEXT_WINDOW_SIZE = 24  # words on each side, for rasa_czsl's encoder
_TARGET_PATTERN = regex.compile(r"(.*?)<([^<>]+)>(.*)")


@dataclass(frozen=True)
class SensesConfig:
    vocabulary_size: int = 6000
    validation_size: int = 1000
    learning_rate: float = 5e-3
    max_epochs: int = 15


CONFIG = SensesConfig()


class Experiment(NamedTuple):
    system: str
    seed: int = 0


class WordOccurrence(NamedTuple):
    """A word in a sentence."""

    before: str
    word: str
    after: str


class RatedPair(NamedTuple):
    occurrences: tuple[WordOccurrence, WordOccurrence]  # English, Chinese
    rating: float


SenseFunction = Callable[
    [int, WordOccurrence], tuple[Tensor, Tensor]
]  # probabilities and unit vectors


def read_bcws(file: Path) -> list[RatedPair]:
    lines = file.read_text(encoding="utf-8-sig").strip().splitlines()
    return [
        RatedPair(
            (_parse_occurrence(english), _parse_occurrence(chinese)), float(ratings.split()[-1])
        )
        for chinese, english, ratings in zip(lines[1::4], lines[2::4], lines[3::4], strict=True)
    ]


def _parse_occurrence(line: str) -> WordOccurrence:
    if not (match := _TARGET_PATTERN.match(line)):
        raise SystemExit(f"A sentence of BCWS needs its word in angle brackets: {line}")
    return WordOccurrence(*match.groups())


def tokenize_sentence(language: int, text: str) -> list[str]:
    if language == ENGLISH:
        return [word for word in tokenize_text(text) if word.isalnum()]
    import jieba

    return [word for word in jieba.cut(_load_simplifier()(text)) if word.isalnum()]


def _get_target_word(language: int, occurrence: WordOccurrence) -> str:
    return _load_simplifier()(occurrence.word) if language == CHINESE else occurrence.word


@cache
def _load_simplifier() -> Callable[[str], str]:
    from opencc import OpenCC

    return OpenCC("t2s").convert


def train_model(
    pairs: Sequence[Sequence[Sequence[str]]],
    held_out: Sequence[Sequence[Sequence[str]]],
    vocabularies: Sequence[Vocabulary],
    seed: int,
    epochs: int = CONFIG.max_epochs,
) -> CLUSE:
    """Early stopping uses the skip-gram loss on `held_out`, as BCWS has no validation set."""
    training, validation = (ParallelText(split, vocabularies) for split in (pairs, held_out))

    def score_model(model: CLUSE) -> float:
        rng = random.Random(0)
        losses = (model.compute_losses(batch, rng) for batch in validation.generate_batches(rng))
        return -mean(
            float(batch_losses["monolingual"] + batch_losses["bilingual"])
            for batch_losses in losses
        )

    model = CLUSE(vocabularies)
    train_epochs(
        model,
        training.generate_batches,
        score_model,
        seed,
        learning_rate=CONFIG.learning_rate,
        max_epochs=epochs,
    )
    return model.requires_grad_(False)


def score_similarities(senses: SenseFunction, rated_pairs: Sequence[RatedPair]) -> Record:
    """Spearman's correlation with the ratings, times 100."""
    from scipy.stats import spearmanr

    average, most_probable = [], []
    for pair in rated_pairs:
        (probabilities, vectors), (other_probabilities, other_vectors) = (
            senses(*indexed) for indexed in enumerate(pair.occurrences)
        )
        cosines = vectors @ other_vectors.T
        average.append(float(probabilities @ cosines @ other_probabilities))
        most_probable.append(float(cosines[probabilities.argmax(), other_probabilities.argmax()]))
    ratings = [pair.rating for pair in rated_pairs]
    metrics = {"avg_sim_c": average, "max_sim_c": most_probable}
    return {
        name: 100 * float(spearmanr(similarities, ratings)[0])
        for name, similarities in metrics.items()
    }


def find_nearest_senses(model: CLUSE, vocabularies: Sequence[Vocabulary], word: str) -> list[str]:
    """For each sense of an English word, the nearest other words in each language."""
    if not (word_ids := get_known_ids([word], vocabularies[ENGLISH])):
        return []
    descriptions = []
    for vector in model.compute_senses(ENGLISH, word_ids, 0)[1]:
        neighbors = []
        for language, vocabulary in zip(model.languages, vocabularies, strict=True):
            cosines = F.normalize(language.inputs.weight) @ vector
            order = (
                cosines.view(-1, SENSE_COUNT)[UNKNOWN + 1 :].amax(dim=1).argsort(descending=True)
            )
            words = [*vocabulary.counts]
            neighbors.append(", ".join([words[i] for i in order[:4] if words[i] != word][:3]))
        descriptions.append("; ".join(neighbors))
    return descriptions


def _compute_cluse_senses(
    model: CLUSE, vocabularies: Sequence[Vocabulary], language: int, occurrence: WordOccurrence
) -> tuple[Tensor, Tensor]:
    before, after = (
        get_known_ids(tokenize_sentence(language, t), vocabularies[language])
        for t in occurrence[::2]
    )
    target = vocabularies[language].get_ids([_get_target_word(language, occurrence)])
    return model.compute_senses(language, before + target + after, len(before))


@torch.no_grad()
def _compute_czsl_senses(
    model: EntityModel, language: int, occurrence: WordOccurrence
) -> tuple[Tensor, Tensor]:
    """A single sense: the word's contextual embedding."""
    before, word, after = map(split_words, occurrence)
    before = before[-_CONTEXT_WINDOW_SIZE:]
    (hidden_states,) = model.encoder.encode(
        [before + word + after[:_CONTEXT_WINDOW_SIZE]]
    ).hidden_states
    return torch.ones(1), F.normalize(
        hidden_states[len(before) :][: len(word)].mean(0, keepdim=True)
    )


def run_experiment(experiment: Experiment, data_directory: Path) -> Record:
    with gzip.open(
        data_directory / "parallel-en-zh" / "tatoeba.tsv.gz", "rt", encoding="utf-8"
    ) as lines:
        pairs = [
            [tokenize_sentence(*side) for side in enumerate(line.split("\t")[:2])] for line in lines
        ]
    random.Random(0).shuffle(pairs)
    held_out, pairs = pairs[: CONFIG.validation_size], pairs[CONFIG.validation_size :]
    vocabularies = [
        Vocabulary((word for words in side for word in words), CONFIG.vocabulary_size)
        for side in zip(*pairs, strict=True)
    ]
    rated_pairs = read_bcws(data_directory / "bcws" / "bcws.txt")
    covered = [
        pair
        for pair in rated_pairs
        if all(
            get_known_ids([_get_target_word(*occurrence)], vocabularies[occurrence[0]])
            for occurrence in enumerate(pair.occurrences)
        )
    ]
    if experiment.system == "cluse":
        model = train_model(pairs, held_out, vocabularies, experiment.seed)
        nearest = {word: find_nearest_senses(model, vocabularies, word) for word in _EXAMPLE_WORDS}
        scores = score_similarities(partial(_compute_cluse_senses, model, vocabularies), covered)
        return scores | {"coverage": 100 * len(covered) / len(rated_pairs), "nearest": nearest}
    checkpoint = DeltaCheckpoint(pretrained.MULTILINGUAL.encoder, EntityModel)
    checkpoint.load(pretrained.MULTILINGUAL.entity_weights)
    senses = cache(partial(_compute_czsl_senses, checkpoint.model))
    return score_similarities(senses, covered) | {
        "all": score_similarities(senses, rated_pairs)["avg_sim_c"]
    }


STUDY = Study(
    [*(Experiment("cluse", seed) for seed in SEEDS), Experiment(CZSL_SYSTEM)],
    run_experiment,
    {
        "coverage": "Pairs in the vocabulary, %",
        "avg_sim_c": "AvgSimC on those",
        "max_sim_c": "MaxSimC on those",
        "all": "All pairs",
    },
    published=PublishedResults("Lecture's, on all pairs", {"cluse": "56.7"}),
)
