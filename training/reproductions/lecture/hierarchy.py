"""Diagnosis codes from clinical text, with knowledge of their categories (Tsai et al. 2019)."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional as F

from rasa_czsl.learning.epochs import train_epochs
from rasa_czsl.modeling.hierarchy import HierarchyLoss
from rasa_czsl.modeling.tagger import TrainableModel
from rasa_czsl.settings import HIERARCHIES
from rasa_czsl.text.words import split_words
from training.datasets.readers import read_records
from training.harness.sweeps import Record
from training.reproductions.lecture.study import SEEDS, PublishedResults, Study
from training.reproductions.lecture.vocabulary import (
    Vocabulary,
    WordEmbedding,
    load_pretrained_vectors,
    pad_sequences,
)

_CATEGORY_LENGTH = 3  # an ICD-10 code's first characters


@dataclass(frozen=True)
class HierarchyConfig:
    embedding_size: int = 100
    dropout: float = 0.2
    learning_rate: float = 3e-3
    batch_size: int = 16
    max_epochs: int = 16


CONFIG = HierarchyConfig()


class Experiment(NamedTuple):
    system: str
    loss: str
    codes: str
    seed: int = 0


class Batch(NamedTuple):
    example_indices: list[int]
    word_ids: Tensor  # (documents, words)
    targets: Tensor  # (documents, codes)


class Documents(NamedTuple):
    word_ids: list[list[int]]
    targets: Tensor

    def generate_batches(self, rng: random.Random) -> Iterator[Batch]:
        """Batches of documents of similar length."""
        lengths = [len(word_ids) * rng.uniform(0.8, 1.2) for word_ids in self.word_ids]
        order = np.argsort(lengths).tolist()
        groups = [
            order[start : start + CONFIG.batch_size]
            for start in range(0, len(order), CONFIG.batch_size)
        ]
        for group in rng.sample(groups, len(groups)):
            yield Batch(
                group, pad_sequences([self.word_ids[i] for i in group], 32), self.targets[group]
            )

    def predict_probabilities(self, classifier: CodeClassifier) -> np.ndarray:
        probabilities = torch.zeros_like(self.targets)
        with torch.no_grad():
            for batch in self.generate_batches(random.Random(0)):
                probabilities[batch.example_indices] = classifier(batch.word_ids)[0].sigmoid()
        return probabilities.numpy()

    def compute_map(self, classifier: CodeClassifier) -> float:
        """MAP, over the documents that have a code."""
        from sklearn.metrics import label_ranking_average_precision_score as precision

        has_code = self.targets.any(dim=1).numpy()
        return 100 * float(
            precision(
                self.targets.numpy()[has_code], self.predict_probabilities(classifier)[has_code]
            )
        )


class CodeClassifier(TrainableModel):
    """The CNN uses max pooling. CAML uses per-code attention."""

    def __init__(
        self,
        experiment: Experiment,
        vocabulary_size: int,
        codes: Sequence[str],
        code_frequencies: Tensor,
    ) -> None:
        """`code_frequencies` is the fraction of documents with each code."""
        super().__init__()
        widths, filters = ((3, 4, 5), 100) if experiment.system == "cnn" else ((10,), 50)
        size = len(widths) * filters
        self.embedding = WordEmbedding(vocabulary_size, CONFIG.embedding_size, CONFIG.dropout)
        self.filters = nn.ModuleList(
            nn.Conv1d(CONFIG.embedding_size, filters, width, padding=width // 2) for width in widths
        )
        self.queries = nn.Linear(size, len(codes)).weight if experiment.system == "caml" else None
        self.codes = nn.Linear(size, len(codes))
        self.codes.bias.data = code_frequencies.logit(eps=1e-3)
        categories = [code[:_CATEGORY_LENGTH] for code in codes]
        self.hierarchy = (
            HierarchyLoss(experiment.loss, categories, size) if experiment.loss != "none" else None
        )

    def forward(self, word_ids: Tensor) -> tuple[Tensor, Tensor]:
        """Logits, (documents, codes), and one vector a document, (documents, size)."""
        words = self.embedding(word_ids).transpose(1, 2)
        features = torch.cat(
            [convolution(words)[..., : words.shape[2]] for convolution in self.filters], dim=1
        )
        pooled = features.max(dim=2).values.float().tanh()
        if self.queries is None:
            return self.codes(pooled).float(), pooled
        features = features.tanh().transpose(1, 2).contiguous()[:, None]  # one head
        queries = self.queries.expand(len(features), 1, -1, -1)
        attended = F.scaled_dot_product_attention(queries, features, features, scale=1)[
            :, 0
        ].float()
        return (attended * self.codes.weight).sum(dim=-1) + self.codes.bias, pooled

    def compute_losses(self, batch: Batch, rng: random.Random) -> dict[str, Tensor]:
        logits, pooled = self(batch.word_ids)
        total = F.binary_cross_entropy_with_logits(logits, batch.targets, reduction="sum")
        losses = {"codes": total / len(logits)}
        if self.hierarchy:
            with torch.autocast("cpu", enabled=False):
                probabilities = logits.sigmoid()
                losses["categories"] = self.hierarchy(
                    pooled, self.codes.weight, probabilities, batch.targets
                )
        return losses


def compute_scores(classifier: CodeClassifier, validation: Documents, test: Documents) -> Record:
    """The F1 threshold is tuned on `validation`. Macro averages cover the codes in `test`."""
    from sklearn.metrics import f1_score, precision_recall_curve, roc_auc_score

    flat = validation.targets.numpy().ravel(), validation.predict_probabilities(classifier).ravel()
    precision, recall, thresholds = precision_recall_curve(*flat)
    threshold = thresholds[np.argmax(precision * recall / (precision + recall + 1e-9))]
    targets, probabilities = test.targets.numpy(), test.predict_probabilities(classifier)
    present, predicted = targets.any(axis=0), probabilities >= threshold
    hits = np.take_along_axis(targets, np.argsort(-probabilities, axis=1), axis=1)
    metrics = {
        **{f"p{k}": hits[:, :k].mean() for k in (1, 3, 5)},
        "micro_f1": f1_score(targets, predicted, average="micro"),
        "macro_f1": f1_score(targets[:, present], predicted[:, present], average="macro"),
        "micro_auc": roc_auc_score(targets, probabilities, average="micro"),
        "macro_auc": roc_auc_score(targets[:, present], probabilities[:, present]),
    }
    return {"map": test.compute_map(classifier)} | {k: 100 * float(v) for k, v in metrics.items()}


def run_experiment(experiment: Experiment, data_directory: Path) -> Record:
    vocabulary, vectors, splits = _load_corpus(data_directory)
    counts = Counter(code for _, document_codes in splits[0] for code in document_codes)
    codes = sorted(
        {code for split in splits for _, document_codes in split for code in document_codes}
    )
    if experiment.codes != "all":
        codes = sorted(codes, key=lambda code: -counts[code])[:50]
    training, validation, test = (
        Documents(
            [vocabulary.get_ids(words) for words, _ in split],
            torch.tensor(
                [[float(code in document_codes) for code in codes] for _, document_codes in split]
            ),
        )
        for split in splits
    )
    classifier = CodeClassifier(experiment, len(vocabulary), codes, training.targets.mean(dim=0))
    classifier.embedding.initialize_weights(vectors)
    score_model = validation.compute_map
    history = train_epochs(
        classifier,
        training.generate_batches,
        score_model,
        experiment.seed,
        learning_rate=CONFIG.learning_rate,
        max_epochs=CONFIG.max_epochs,
    )
    return compute_scores(classifier, validation, test) | {
        "dev": max(history),
        "epochs": len(history),
    }


@cache
def _load_corpus(
    data_directory: Path,
) -> tuple[Vocabulary, Tensor, list[list[tuple[list[str], set[str]]]]]:
    """The vocabulary, its initial vectors, and each split's documents as words and codes."""
    from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS

    def extract_content_words(text: str) -> list[str]:
        words = (word.text.lower() for word in split_words(text))
        return [word for word in words if word.isalpha() and word not in ENGLISH_STOP_WORDS]

    files = (data_directory / "icd" / f"{split}.jsonl.gz" for split in ("train", "dev", "test"))
    splits = [
        [(extract_content_words(r["text_en"]), {*r["diagnoses"]}) for r in read_records(f)]
        for f in files
    ]
    vocabulary = Vocabulary(word for words, _ in splits[0] for word in words)
    return vocabulary, load_pretrained_vectors(vocabulary, CONFIG.embedding_size), splits


STUDY = Study(
    [
        Experiment(system, loss, codes, seed)
        for codes in ("top-50", "all")
        for system in ("cnn", "caml")
        for loss in ("none", *HIERARCHIES)
        for seed in SEEDS
    ],
    run_experiment,
    {
        **{f"p{k}": f"P@{k}" for k in (1, 3, 5)},
        "map": "MAP",
        "macro_f1": "Macro F1",
        "micro_f1": "Micro F1",
        "macro_auc": "Macro AUC",
        "micro_auc": "Micro AUC",
    },
    row_fields=("codes", "system", "loss"),
    published=PublishedResults(
        "Lecture's micro F1, on MIMIC",
        {
            f"{model} {loss}": figure
            for model, figures in (
                ("top-50 cnn", "63.0 63.7 62.8 64.3 63.8"),
                ("all cnn", "42.9 40.5 43.9 42.7 42.0"),
                ("all caml", "51.7 51.2 52.3 53.9 51.7"),
            )
            for loss, figure in zip(("none", *HIERARCHIES), figures.split(), strict=True)
        },
    ),
)
