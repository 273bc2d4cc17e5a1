"""CLUSE (Chi and Chen, 2018): sense selection and sense vectors, learned from parallel text."""

from __future__ import annotations

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from rasa_czsl.modeling.tagger import TrainableModel
from training.reproductions.lecture.vocabulary import PADDING, UNKNOWN, Vocabulary, pad_sequences

SENSE_COUNT, WINDOW_SIZE = 3, 5


@dataclass(frozen=True)
class CLUSEConfig:
    embedding_size: int = 100
    batch_size: int = 512
    negative_count: int = 25
    max_sentence_words: int = 20
    local_context_weight: float = 0.5
    exploration_probability: float = 0.05
    entropy_weight: float = 0.01
    subsampling_threshold: float = 1e-3


CONFIG = CLUSEConfig()


class Batch(NamedTuple):
    positions: Tensor  # of a word in each sentence
    language: int  # of those words
    sentences: Tensor  # (sentences, words)
    parallel: Tensor  # (sentences, words)

    @property
    def example_indices(self) -> range:
        return range(len(self.positions))


class ParallelText:
    def __init__(
        self, pairs: Sequence[Sequence[Sequence[str]]], vocabularies: Sequence[Vocabulary]
    ) -> None:
        """Drops unknown words, and pairs in which a sentence has fewer than two words."""
        id_pairs = (
            [
                get_known_ids(words, vocabulary)[: CONFIG.max_sentence_words]
                for words, vocabulary in zip(pair, vocabularies, strict=True)
            ]
            for pair in pairs
        )
        valid_pairs = [pair for pair in id_pairs if min(map(len, pair)) > 1]
        self._sentences = [
            pad_sequences(language_sentences)
            for language_sentences in zip(*valid_pairs, strict=True)
        ]
        self._keep_probabilities = [
            (CONFIG.subsampling_threshold / _compute_frequencies(vocabulary)).sqrt()
            for vocabulary in vocabularies
        ]

    def generate_batches(self, rng: random.Random) -> Iterator[Batch]:
        """Each word once, unless subsampling drops it."""
        generator, batches = torch.Generator().manual_seed(rng.getrandbits(32)), []
        for language, language_sentences in enumerate(self._sentences):
            is_sampled = (
                torch.rand(language_sentences.shape, generator=generator)
                < self._keep_probabilities[language][language_sentences]
            )
            word_indices = (is_sampled & (language_sentences != PADDING)).nonzero()
            for batch_indices in word_indices[
                torch.randperm(len(word_indices), generator=generator)
            ].split(CONFIG.batch_size):
                rows, positions = batch_indices.T
                batches.append(
                    Batch(
                        positions,
                        language,
                        language_sentences[rows],
                        self._sentences[1 - language][rows],
                    )
                )
        yield from rng.sample(batches, len(batches))


def get_known_ids(words: Sequence[str], vocabulary: Vocabulary) -> list[int]:
    return [word_id for word_id in vocabulary.get_ids(words) if word_id != UNKNOWN]


def _compute_frequencies(vocabulary: Vocabulary) -> Tensor:
    counts = torch.tensor([0, 0, *vocabulary.counts.values()])
    return counts / counts.sum()


class SenseEmbeddings(nn.Module):
    """One language's parameters. A sense's id is `SENSE_COUNT * word_id + sense_index`."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        super().__init__()
        self.context = nn.EmbeddingBag(len(vocabulary), CONFIG.embedding_size, padding_idx=PADDING)
        self.selector = nn.Embedding(len(vocabulary), SENSE_COUNT * CONFIG.embedding_size)
        self.inputs, self.outputs = (
            nn.Embedding(SENSE_COUNT * len(vocabulary), CONFIG.embedding_size) for _ in range(2)
        )
        for parameter in self.parameters():
            nn.init.uniform_(
                parameter, -((3 / CONFIG.embedding_size) ** 0.5), (3 / CONFIG.embedding_size) ** 0.5
            )
        self.noise = (_compute_frequencies(vocabulary) ** 0.75).repeat_interleave(SENSE_COUNT)

    def score_senses(
        self, sentences: Tensor, positions: Tensor, parallel: Tensor | None = None
    ) -> Tensor:
        """Each sense's score, (sentences, senses). `parallel` is the other side's mean context."""
        context = self.context(sentences * _build_window_mask(sentences, positions, WINDOW_SIZE))
        if parallel is not None:
            context = (
                CONFIG.local_context_weight * context + (1 - CONFIG.local_context_weight) * parallel
            )
        selectors = self.selector(_gather_columns(sentences, positions)).unflatten(
            1, (SENSE_COUNT, CONFIG.embedding_size)
        )
        return (selectors * context[:, None]).sum(dim=-1)

    def compute_skip_gram_loss(self, vectors: Tensor, senses: Tensor) -> tuple[Tensor, Tensor]:
        """The skip-gram loss of predicting `senses`, and each one's probability."""
        logits = (vectors * self.outputs(senses)).sum(dim=-1)
        noise = self.outputs(torch.multinomial(self.noise, len(senses), replacement=True))
        # The batch shares its negatives, weighted as `negative_count` samples.
        negative_loss = CONFIG.negative_count * F.softplus((vectors @ noise.T).float()).mean()
        return F.softplus(-logits).mean() + negative_loss, logits.detach().sigmoid()


class CLUSE(TrainableModel):
    def __init__(self, vocabularies: Sequence[Vocabulary]) -> None:
        super().__init__()
        self.languages = [*map(SenseEmbeddings, vocabularies)]
        self._registered = nn.ModuleList(self.languages)

    def compute_losses(self, batch: Batch, rng: random.Random) -> dict[str, Tensor]:
        positions, language, sentences, parallel = batch
        source, target = self.languages[language], self.languages[1 - language]
        in_window = _build_window_mask(sentences, positions, rng.randint(1, WINDOW_SIZE))
        neighbors = _sample_indices(
            in_window & ~_build_window_mask(sentences, positions, 0) & (sentences != PADDING), rng
        )
        parallel_indices, context = (
            _sample_indices(parallel != PADDING, rng),
            target.context(parallel),
        )

        scores, parallel_scores = (
            source.score_senses(sentences, positions, context),
            target.score_senses(parallel, parallel_indices),
        )
        choice, parallel_choice = self._select_epsilon_greedy(scores), parallel_scores.argmax(dim=1)
        neighbor_choice = self._select_epsilon_greedy(
            source.score_senses(sentences, neighbors, context)
        )
        vectors = source.inputs(SENSE_COUNT * _gather_columns(sentences, positions) + choice)
        monolingual_loss, reward = source.compute_skip_gram_loss(
            vectors, SENSE_COUNT * _gather_columns(sentences, neighbors) + neighbor_choice
        )
        bilingual_loss, parallel_reward = target.compute_skip_gram_loss(
            vectors, SENSE_COUNT * _gather_columns(parallel, parallel_indices) + parallel_choice
        )
        selection = _compute_selection_loss(scores, choice, reward) + _compute_selection_loss(
            parallel_scores, parallel_choice, parallel_reward
        )
        return {
            "monolingual": monolingual_loss,
            "bilingual": bilingual_loss,
            "selection": selection,
        }

    def compute_senses(
        self, language: int, word_ids: list[int], position: int
    ) -> tuple[Tensor, Tensor]:
        """A word's senses in a sentence: probabilities, and unit vectors, (senses, size)."""
        source = self.languages[language]
        probabilities = source.score_senses(torch.tensor([word_ids]), torch.tensor([position]))[
            0
        ].softmax(dim=0)
        return probabilities, F.normalize(
            source.inputs(SENSE_COUNT * word_ids[position] + torch.arange(SENSE_COUNT))
        )

    def _select_epsilon_greedy(self, scores: Tensor) -> Tensor:
        explores = torch.rand(len(scores)) < CONFIG.exploration_probability * self.training
        return torch.where(
            explores, torch.randint(SENSE_COUNT, explores.shape), scores.argmax(dim=1)
        )


def _compute_selection_loss(scores: Tensor, choice: Tensor, reward: Tensor) -> Tensor:
    entropy = -(scores.softmax(dim=1) * scores.log_softmax(dim=1)).sum(dim=1).mean()
    return (
        F.binary_cross_entropy_with_logits(_gather_columns(scores, choice), reward)
        + CONFIG.entropy_weight * entropy
    )


def _gather_columns(rows: Tensor, positions: Tensor) -> Tensor:
    return rows.gather(1, positions[:, None])[:, 0]


def _build_window_mask(sentences: Tensor, positions: Tensor, radius: int) -> Tensor:
    return (torch.arange(sentences.shape[1]) - positions[:, None]).abs() <= radius


def _sample_indices(mask: Tensor, rng: random.Random) -> Tensor:
    generator = torch.Generator().manual_seed(rng.getrandbits(32))
    return torch.multinomial(mask.float(), 1, generator=generator)[:, 0]
