"""Three of the lecture's methods, added to rasa_czsl and scored on validation sets."""

from __future__ import annotations

import random
import shutil
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from rasa_czsl import pretrained
from rasa_czsl.features.delexicalization import DelexicalizedMessage
from rasa_czsl.inference.roles.classifier import Logits, RoleGroupClassifier
from rasa_czsl.learning.config import TRAINING_CONFIG, OptimizerConfig
from rasa_czsl.learning.datasets.bot_tasks import build_bot_tasks
from rasa_czsl.learning.datasets.tasks import TaskDataset
from rasa_czsl.learning.stages.fine_tuning import create_entity_trainer, sample_step_inputs
from rasa_czsl.learning.stages.roles import fit_context_classifiers
from rasa_czsl.learning.trainer import ParameterGroup, Trainer, create_linear_schedule
from rasa_czsl.modeling.bilstm import BiLSTM
from rasa_czsl.modeling.checkpoint import DeltaCheckpoint
from rasa_czsl.modeling.encoder import Encoder
from rasa_czsl.modeling.entity_model import EntityModel
from rasa_czsl.modeling.precision import create_autocast
from rasa_czsl.persistence.files import ROLE_MODEL_FILE
from rasa_czsl.schema import NO_CONTEXT, Entity, Example, Span
from rasa_czsl.settings import Settings
from rasa_czsl.text.words import Word, find_overlapping_words, split_words
from training.benchmarks.languages import load_massive, train_and_score_components
from training.benchmarks.roles import (
    collect_entities,
    compute_role_f1,
    load_atis,
    load_flat_atis,
    split_role,
    split_roles,
    train_extractor,
)
from training.harness.sweeps import Record
from training.reproductions.lecture import ksan
from training.reproductions.lecture.paths import parse_dependency_paths
from training.reproductions.lecture.study import SEEDS, Study
from training.reproductions.lecture.tagging import (
    collect_slots,
    get_begin_tag,
    split_labeled_fraction,
)
from training.reproductions.lecture.vocabulary import Vocabulary, pad_sequences

_MARKER = "turkish : "


@dataclass(frozen=True)
class TrialsConfig:
    atis_fraction: float = 0.025
    ksan_logit_weight: float = 0.3  # as rasa_czsl weights its second role classifier
    steps: int = 100
    learning_rate: float = 1.3e-4
    private_learning_rate: float = 3e-3
    private_hidden_size: int = 100
    mask_probability: float = 0.15


CONFIG = TrialsConfig()


class Experiment(NamedTuple):
    extension: str
    arm: str
    seed: int = 0


class EnsembleRoleClassifier(RoleGroupClassifier):
    """Adds K-SAN's logits to those of rasa_czsl's role classifier."""

    ksan_logits: Sequence[Logits] = ()  # for each span of the current message

    def _compute_role_logits(
        self, message: DelexicalizedMessage, index: int, previous_labels: Sequence[str]
    ) -> Logits:
        role_logits, ksan_logits = (
            super()._compute_role_logits(message, index, previous_labels),
            self.ksan_logits[index],
        )
        default_logit = min(ksan_logits.values(), default=0)
        return {
            role: logit + CONFIG.ksan_logit_weight * ksan_logits.get(role, default_logit)
            for role, logit in role_logits.items()
        }


def _run_attention_trial(experiment: Experiment, data_directory: Path) -> float:
    """Uses the gold spans, so that only roles are scored."""
    flat_examples, _ = split_labeled_fraction(
        load_flat_atis(data_directory, "train"), CONFIG.atis_fraction, experiment.seed
    )
    examples, validation_examples = split_roles(flat_examples), load_atis(data_directory, "dev")
    with TemporaryDirectory() as model_directory:
        shutil.copyfile(pretrained.ROLE_MODEL_PATH, Path(model_directory, ROLE_MODEL_FILE))
        fit_context_classifiers(examples).save(Path(model_directory))
        classifier_type = (
            EnsembleRoleClassifier if experiment.arm == "with" else RoleGroupClassifier
        )
        role_classifier = classifier_type(Path(model_directory), collect_entities(examples))
    if experiment.arm == "with":
        embedder = ksan.PathEmbedder(
            flat_examples,
            parse_dependency_paths(e.text for e in (*flat_examples, *validation_examples)),
        )
        tagger, _ = ksan.train_model(
            flat_examples, load_flat_atis(data_directory, "dev"), embedder, experiment.seed
        )
    predicted_spans = []
    for example in validation_examples:
        words = split_words(example.text)
        if isinstance(role_classifier, EnsembleRoleClassifier):
            (logits,) = tagger(torch.from_numpy(embedder.embed_words(words))[None]).detach()
            role_classifier.ksan_logits = [
                _extract_role_logits(logits, collect_slots(flat_examples), words, s)
                for s in example.spans
            ]
        predicted_spans.append(
            role_classifier.assign_roles(words, [Span(*s.key) for s in example.spans], NO_CONTEXT)
        )
    return compute_role_f1(validation_examples, predicted_spans, lambda span: bool(span.role))


def _extract_role_logits(
    logits: Tensor, slots: Sequence[Entity], words: list[Word], span: Span
) -> Logits:
    first_word_logits = logits[find_overlapping_words(words, span.start, span.end)[0]]
    labels = (split_role(Span(0, 0, slot.name)) for slot in slots)
    return {
        label.role: float(first_word_logits[get_begin_tag(index)])
        for index, label in enumerate(labels)
        if label.entity == span.entity
    }


class MaskedLanguageModel(nn.Module):
    """The language model's private layers. It masks words, as the encoder is bidirectional."""

    def __init__(self, encoder: Encoder, texts: Sequence[str]) -> None:
        super().__init__()
        self._texts, self._vocabulary = [*map(split_words, texts)], Vocabulary.from_texts(texts)
        self.private = BiLSTM(
            encoder.embedding_size, layer_count=1, units=CONFIG.private_hidden_size
        )
        self.words = nn.Linear(
            encoder.hidden_size + 2 * CONFIG.private_hidden_size, len(self._vocabulary)
        )

    def forward(self, encoder: Encoder, rng: random.Random) -> Tensor:
        texts = rng.sample(self._texts, TRAINING_CONFIG.batches.batch_size)
        targets = pad_sequences(
            [self._vocabulary.get_ids(word.text for word in words) for words in texts]
        )
        is_masked = (torch.rand(targets.shape) < CONFIG.mask_probability) & (targets > 0)
        masked = [
            [
                word._replace(text="[MASK]") if mask else word
                for word, mask in zip(words, row, strict=False)
            ]
            for words, row in zip(texts, is_masked.tolist(), strict=True)
        ]
        with create_autocast(targets.device):
            hidden_states, static_embeddings, _ = encoder.encode(masked)
        scale = encoder.hidden_size**0.5  # from unit vectors to a layer's usual inputs
        features = torch.cat(
            [scale * hidden_states, self.private(scale * static_embeddings)], dim=-1
        )
        return F.cross_entropy(self.words(features[is_masked]), targets[is_masked])


def _run_language_model_trial(experiment: Experiment, data_directory: Path) -> float:
    """As in the lecture, the two tasks alternate in updating the shared layers."""
    examples, unlabelled = split_labeled_fraction(
        load_atis(data_directory, "train"), CONFIG.atis_fraction, experiment.seed
    )
    entities, validation_examples = collect_entities(examples), load_atis(data_directory, "dev")
    settings, corpus = (
        Settings(random_seed=experiment.seed),
        TaskDataset.load(pretrained.REPLAY_PATH),
    )
    checkpoint = DeltaCheckpoint(pretrained.ENGLISH.encoder, EntityModel)
    checkpoint.load(pretrained.ENGLISH.entity_weights)
    encoder, dataset = (
        checkpoint.model.encoder,
        corpus._replace(tasks=build_bot_tasks(examples, entities)),
    )
    trainer = create_entity_trainer(checkpoint.model, settings, CONFIG.steps, CONFIG.learning_rate)
    language_model = MaskedLanguageModel(
        encoder, [example.text for example in (*examples, *unlabelled)]
    )
    language_model_trainer = Trainer[random.Random](
        [
            ParameterGroup(encoder.parameters(), CONFIG.learning_rate),
            ParameterGroup(language_model.parameters(), CONFIG.private_learning_rate),
        ],
        lambda rng: {"masked_words": language_model(encoder, rng)},
        OptimizerConfig(),
        create_linear_schedule(CONFIG.steps),
    )
    for step in range(CONFIG.steps):
        trainer.train([sample_step_inputs(dataset, experiment.seed, step, corpus.tasks)])
        if experiment.arm == "with":
            language_model_trainer.train([random.Random(f"{experiment.seed} {step}")])
    with TemporaryDirectory() as directory:
        checkpoint.save(weights_path := Path(directory, "weights"))
        extractor = train_extractor(examples, entities, replace(settings, steps=1), weights_path)
    return compute_role_f1(
        validation_examples, [extractor.extract(example.text) for example in validation_examples]
    )


def add_language_marker(example: Example) -> Example:
    shift = len(_MARKER)
    spans = tuple(replace(s, start=s.start + shift, end=s.end + shift) for s in example.spans)
    return replace(example, text=_MARKER + example.text, spans=spans)


def _run_indicator_trial(experiment: Experiment, data_directory: Path) -> float:
    """The indicator is a word before the message, which every layer can attend to."""
    rng = random.Random(experiment.seed)
    english = rng.sample(load_massive(data_directory, "en-US", "train"), 600)
    turkish = rng.sample(load_massive(data_directory, "tr-TR", "train"), 200)
    validation_examples = load_massive(data_directory, "tr-TR", "dev")[:1000]
    if experiment.arm == "with":
        turkish, validation_examples = (
            [*map(add_language_marker, turkish)],
            [*map(add_language_marker, validation_examples)],
        )
    settings = Settings(
        pretrained.MULTILINGUAL.encoder, steps=CONFIG.steps, random_seed=experiment.seed
    )
    return train_and_score_components(
        english + turkish, english + turkish, {"": validation_examples}, settings
    )[""]["f1"]


_TRIALS = {
    "attention": _run_attention_trial,
    "language-model": _run_language_model_trial,
    "indicator": _run_indicator_trial,
}


def run_experiment(experiment: Experiment, data_directory: Path) -> Record:
    return {"f1": _TRIALS[experiment.extension](experiment, data_directory)}


STUDY = Study(
    [
        Experiment(extension, arm, seed)
        for extension in _TRIALS
        for arm in ("without", "with")
        for seed in SEEDS
    ],
    run_experiment,
    {"f1": "F1 {} it"},
    row_fields=("extension",),
    column_field="arm",
)
