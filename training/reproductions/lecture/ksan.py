"""K-SAN (Chen et al. 2016): a GRU tagger guided by attention over a sentence's substructures."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn

from rasa_czsl.decoding.span_crf import MASKED_LOGIT
from rasa_czsl.learning.epochs import Corpus, train_epochs
from rasa_czsl.schema import Example
from rasa_czsl.settings import Settings
from rasa_czsl.text.words import Word, split_words
from training.benchmarks.roles import (
    collect_entities,
    compute_role_f1,
    load_flat_atis,
    split_roles,
    train_extractor,
)
from training.harness.sweeps import Record
from training.reproductions.lecture.paths import (
    Paths,
    parse_dependency_paths,
    read_amr_paths,
    tokenize_text,
)
from training.reproductions.lecture.study import CZSL_SYSTEM, SEEDS, PublishedResults, Study
from training.reproductions.lecture.tagging import (
    SlotTagger,
    collect_slots,
    get_begin_tag,
    split_labeled_fraction,
)
from training.reproductions.lecture.vocabulary import (
    PADDING,
    Vocabulary,
    WordEmbedding,
    load_pretrained_vectors,
)

SYSTEMS, FRACTIONS = ("tagger", "encoder-tagger", "dependency"), (0.025, 0.1, 1.0)
EXAMPLE_SENTENCE = "show me the flights from seattle to san francisco"


@dataclass(frozen=True)
class KSANConfig:
    embedding_size: int = 100
    hidden_size: int = 150
    dropout: float = 0.25
    learning_rate: float = 3e-3
    max_epochs: int = 30


CONFIG = KSANConfig()


class Experiment(NamedTuple):
    system: str
    fraction: float
    seed: int = 0
    amr: str = ""  # a PENMAN file, whose graphs replace the dependency parse


class PathEmbedder(Vocabulary):
    def __init__(self, examples: Sequence[Example], paths: Paths) -> None:
        sentences = [tokenize_text(example.text) for example in examples]
        # A graph's concepts need not be words of its sentence.
        concepts = {
            word
            for sentence_words in sentences
            for path in paths.get(sentence_words, ())
            for word in path
        }
        super().__init__(
            [*(word for sentence_words in sentences for word in sentence_words), *sorted(concepts)]
        )
        self.paths = paths

    def embed_words(self, words: Sequence[Word]) -> np.ndarray:
        """The sentence, then its paths: (1 + words, words), which any dependency tree fits."""
        sentence, size = tuple(word.text for word in words), len(words)
        word_ids = np.full((1 + size, size), PADDING)
        for row, sequence in zip(word_ids, [sentence, *self.paths.get(sentence, ())], strict=False):
            row[: len(sequence)] = self.get_ids(sequence[:size])
        return word_ids


class KSAN(SlotTagger):
    """Without paths it is the Encoder-Tagger, and without `guided` the plain Tagger."""

    def __init__(self, vocabulary_size: int, slot_count: int, *, guided: bool = True) -> None:
        super().__init__()
        self.embedding = WordEmbedding(vocabulary_size, CONFIG.embedding_size, CONFIG.dropout)
        # A convolution of width 3.
        self.encoder = nn.Linear(3 * CONFIG.embedding_size, CONFIG.hidden_size)
        self.guide_projection = nn.Linear(CONFIG.hidden_size, CONFIG.hidden_size)
        self.gru = nn.GRU(CONFIG.embedding_size, CONFIG.hidden_size, batch_first=True)
        self.guided_gru = (
            nn.GRU(CONFIG.embedding_size + CONFIG.hidden_size, CONFIG.hidden_size, batch_first=True)
            if guided
            else None
        )
        self.tag_projection = nn.Sequential(
            nn.Dropout(CONFIG.dropout), nn.Linear(CONFIG.hidden_size, get_begin_tag(slot_count))
        )

    def forward(self, word_ids: Tensor) -> Tensor:
        words = self.embedding(word_ids[:, 0])
        hidden_states, _ = self.gru(words)
        if self.guided_gru:
            guide = self.attend(word_ids)[0][:, None].expand(-1, words.shape[1], -1)
            hidden_states = (
                hidden_states + self.guided_gru(torch.cat([words, guide], dim=-1))[0]
            ) / 2
        return self.tag_projection(hidden_states)

    def attend(self, word_ids: Tensor) -> tuple[Tensor, Tensor]:
        """The guide, (messages, hidden), and the attention, (messages, paths)."""
        is_word = word_ids != PADDING
        is_present = is_word[..., 0]  # (messages, 1 + paths)
        words = nn.functional.pad(self.embedding(word_ids[is_present]), (0, 0, 1, 1))
        features = self.encoder(words.unfold(1, 3, 1).flatten(2)).float().relu()
        encoded = torch.zeros(*is_present.shape, CONFIG.hidden_size)
        encoded[is_present] = (features * is_word[is_present][..., None]).amax(dim=1)
        sentence, paths = encoded[:, 0], encoded[:, 1:]
        # Without scaling, the softmax saturates.
        scores = (paths * sentence[:, None]).sum(-1) / CONFIG.hidden_size**0.5
        attention = (scores + MASKED_LOGIT * ~is_present[:, 1:]).softmax(-1)
        return self.guide_projection(
            sentence + (attention[..., None] * paths).sum(1)
        ).tanh(), attention


def train_model(
    examples: Sequence[Example],
    validation_examples: Sequence[Example],
    embedder: PathEmbedder,
    seed: int,
    *,
    guided: bool = True,
    vectors: Tensor | None = None,
) -> tuple[KSAN, float]:
    """The tagger, and its validation F1."""
    slots = collect_slots(examples)
    tagger = KSAN(len(embedder), len(slots), guided=guided)
    if vectors is not None:
        tagger.embedding.initialize_weights(vectors)
    training, validation = (
        Corpus(split, slots, embedder) for split in (examples, validation_examples)
    )
    history = train_epochs(
        tagger,
        training.generate_batches,
        validation.compute_f1,
        seed,
        learning_rate=CONFIG.learning_rate,
        max_epochs=CONFIG.max_epochs,
    )
    return tagger, max(history)


def run_experiment(experiment: Experiment, data_directory: Path) -> Record:
    examples, unlabelled = split_labeled_fraction(
        load_flat_atis(data_directory, "train"), experiment.fraction, experiment.seed
    )
    validation_examples, test = (
        load_flat_atis(data_directory, "dev"),
        load_flat_atis(data_directory, "test"),
    )
    if experiment.system == CZSL_SYSTEM:
        examples, test = split_roles(examples), split_roles(test)
        settings = Settings(random_seed=experiment.seed)
        extractor = train_extractor(examples, collect_entities(examples), settings)
        return {"f1": compute_role_f1(test, [extractor.extract(example.text) for example in test])}

    texts, paths = [example.text for example in (*examples, *validation_examples, *test)], {}
    if experiment.system == "dependency":
        paths = (
            read_amr_paths(Path(experiment.amr), texts)
            if experiment.amr
            else parse_dependency_paths([*texts, EXAMPLE_SENTENCE])
        )
    # `unlabelled` only extends the vocabulary
    embedder = PathEmbedder([*examples, *unlabelled], paths)
    guided, vectors = (
        experiment.system != "tagger",
        load_pretrained_vectors(embedder, CONFIG.embedding_size),
    )
    tagger, validation_f1 = train_model(
        examples, validation_examples, embedder, experiment.seed, guided=guided, vectors=vectors
    )
    record: Record = {
        "f1": Corpus(test, collect_slots(examples), embedder).compute_f1(tagger),
        "dev": validation_f1,
    }
    if example_paths := paths.get(tokenize_text(EXAMPLE_SENTENCE)):
        _, (weights,) = tagger.attend(
            torch.from_numpy(embedder.embed_words(split_words(EXAMPLE_SENTENCE)))[None]
        )
        pairs = zip(example_paths, weights.tolist(), strict=False)
        record["attention"] = {" › ".join(path): round(weight, 3) for path, weight in pairs}
    return record


def plot_attention(records: Sequence[Record], path: Path) -> None:
    from matplotlib.figure import Figure

    if not (records := [record for record in records if "attention" in record]):
        raise SystemExit("Only --system dependency has attention to draw.")
    figure = Figure(figsize=(9, 2.8), layout="constrained")
    axes = figure.subplots()
    weights = np.array([[*record["attention"].values()] for record in records]).T
    figure.colorbar(axes.imshow(weights, cmap="Blues", vmin=0, vmax=1, aspect="auto"))
    axes.set_yticks(range(len(weights)), records[0]["attention"])
    axes.set_xticks(
        range(len(records)), [f"{r['fraction']:.1%}\nseed {r['seed']}" for r in records]
    )
    axes.set(title=f"Attention for “{EXAMPLE_SENTENCE}”", xlabel="Fraction of the training data")
    axes.tick_params(axis="x", labelsize="small")
    figure.savefig(path, dpi=100)


STUDY = Study(
    [
        *(
            Experiment(system, fraction, seed)
            for system in SYSTEMS
            for fraction in FRACTIONS
            for seed in SEEDS
        ),
        *(Experiment(CZSL_SYSTEM, fraction) for fraction in FRACTIONS),
    ],
    run_experiment,
    {"f1": "F1 with {:.1%}"},
    column_field="fraction",
    plot=plot_attention,
    published=PublishedResults(
        "Lecture's F1",
        {
            "tagger": "73.83 / 85.55 / 93.11",
            "encoder-tagger": "72.79 / 88.26 / 94.75",
            "dependency": "74.60 / 87.99 / 94.86",
        },
    ),
)
