"""Trains the intent classifier for one bot. The encoder is frozen, so this takes seconds."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from rasa_czsl import pretrained
from rasa_czsl.errors import CZSLError
from rasa_czsl.export.graphs import export_sentence_encoder
from rasa_czsl.features.ngrams import extract_text_ngrams
from rasa_czsl.inference.intents.classifier import IntentClassifier
from rasa_czsl.inference.intents.embedder import SentenceEmbedder, normalize_rows
from rasa_czsl.inference.intents.prototypes import PrototypeClassifier
from rasa_czsl.learning.config import TRAINING_CONFIG
from rasa_czsl.learning.environment import configure_training_environment
from rasa_czsl.learning.stages.intent_head import fit_intent_head
from rasa_czsl.modeling.checkpoint import DeltaCheckpoint
from rasa_czsl.modeling.sentence_encoder import SentenceEncoder
from rasa_czsl.persistence.intent_model import load_calibration
from rasa_czsl.schema import Example, Intent, get_base_intent
from rasa_czsl.settings import IntentSettings

_CONFIG = TRAINING_CONFIG.intents


@configure_training_environment()
def fit_intents(
    examples: Sequence[Example],
    intents: Iterable[Intent],
    settings: IntentSettings,
    model_directory: Path,
    unlabeled_texts: Sequence[str] = (),
) -> None:
    """Write a model. It includes intents without examples only if there are `unlabeled_texts`."""
    checkpoint = DeltaCheckpoint(pretrained.resolve_base_model(settings.encoder), SentenceEncoder)
    if settings.encoder in pretrained.BY_NAME:
        checkpoint.load(pretrained.BY_NAME[settings.encoder].intent_weights)
    export_sentence_encoder(checkpoint.model, model_directory)
    fit_prototype_classifier(
        SentenceEmbedder(model_directory), examples, intents, settings, unlabeled_texts
    ).save(model_directory)


def pseudo_label_intents(
    logs: Sequence[Example], examples: Sequence[Example], intents: Sequence[Intent], encoder: str
) -> list[Example]:
    """The `logs` with a confident intent prediction, labeled with that intent."""
    with TemporaryDirectory() as temporary_directory:
        texts = [message.text for message in logs]
        fit_intents(examples, intents, IntentSettings(encoder), Path(temporary_directory), texts)
        classifier = IntentClassifier(Path(temporary_directory), intents)
    labeled_messages = []
    for text in texts:
        with suppress(CZSLError):  # a logged message over the length limit
            name, confidence = classifier.classify(text).intents[0]
            if confidence > _CONFIG.min_confidence:
                labeled_messages.append(Example(text, intent=name))
    return labeled_messages


def fit_prototype_classifier(
    embedder: SentenceEmbedder,
    examples: Sequence[Example],
    intents: Iterable[Intent],
    settings: IntentSettings,
    unlabeled_texts: Sequence[str] = (),
) -> PrototypeClassifier:
    declared_intents = {intent.name: intent for intent in intents}
    texts_by_intent = defaultdict(set)
    for example in examples:
        if (
            example.intent
            and declared_intents.get(get_base_intent(example.intent), Intent("")).predict
        ):
            texts_by_intent[example.intent].add(example.text)
    # Each sub-intent of a retrieval intent gets a separate prototype.
    seen_intents = [
        replace(declared_intents.get(get_base_intent(n), Intent(n)), name=n)
        for n in sorted(texts_by_intent)
    ]
    sorted_texts = [sorted(texts_by_intent[intent.name]) for intent in seen_intents]
    vectors, embedding_sums = (
        [*map(embedder.embed_texts, sorted_texts)],
        embedder.embed_intents(seen_intents),
    )
    for index, intent_vectors in enumerate(vectors):
        embedding_sums[index] += intent_vectors.sum(axis=0)
    counts = np.array([*map(len, vectors)], np.int64)
    empty_embeddings = embedder.embed_texts([])
    labels = np.repeat(np.arange(len(seen_intents)), counts)
    categories = [intent.category for intent in seen_intents]
    exemplars = [*map(_select_exemplars, vectors)]
    head_weights, ngram_indices, ngram_weights = fit_intent_head(
        np.concatenate([empty_embeddings, *vectors]),
        [extract_text_ngrams(text) for intent_texts in sorted_texts for text in intent_texts],
        labels,
        normalize_rows(embedding_sums),
        categories,
        settings.hierarchy,
    )
    pretrained_model = pretrained.BY_NAME.get(settings.encoder)
    classifier = PrototypeClassifier(
        names=[intent.name for intent in seen_intents],
        prototypes=normalize_rows(embedding_sums),
        example_counts=counts.astype(np.float32),
        head_weights=head_weights,
        ngram_indices=ngram_indices,
        ngram_weights=ngram_weights,
        exemplars=np.concatenate([empty_embeddings, *exemplars]),
        exemplar_offsets=np.cumsum([0, *map(len, exemplars)]),
        **load_calibration(pretrained_model.calibration if pretrained_model else None),
    )
    if not unlabeled_texts:
        return classifier
    seen_names = set(map(get_base_intent, texts_by_intent))
    unseen_names = [
        name
        for name in sorted(declared_intents)
        if declared_intents[name].predict and name not in seen_names
    ]
    descriptions = embedder.embed_intents([declared_intents[name] for name in unseen_names])
    return _self_train_prototypes(
        classifier.add_intents(unseen_names, descriptions),
        np.concatenate([embedding_sums, descriptions]),
        embedder.embed_texts(unlabeled_texts),
        [*map(extract_text_ngrams, unlabeled_texts)],
    )


def _self_train_prototypes(
    initial_classifier: PrototypeClassifier,
    embedding_sums: np.ndarray,
    message_embeddings: np.ndarray,
    message_ngrams: list[list[str]],
) -> PrototypeClassifier:
    """Move each prototype toward the messages that are confidently classified as its intent."""
    classifier = initial_classifier
    for _ in range(_CONFIG.self_training_iterations if initial_classifier.names else 0):
        is_confident = (
            np.stack([*map(classifier.compute_probabilities, message_embeddings, message_ngrams)])
            > _CONFIG.min_confidence
        )
        counts = is_confident.sum(axis=0)
        message_weights = np.minimum(
            _CONFIG.message_weight * counts, _CONFIG.max_total_message_weight
        ) * (counts >= _CONFIG.min_message_count)
        means = (is_confident / counts.clip(min=1)).T @ message_embeddings  # (intents, size)
        prototypes = normalize_rows(embedding_sums + message_weights[:, None] * means)
        classifier = replace(
            initial_classifier,
            prototypes=prototypes,
            example_counts=initial_classifier.example_counts + message_weights,
        )
    return classifier


def _select_exemplars(vectors: np.ndarray) -> np.ndarray:
    """Farthest-point sampling of up to `max_exemplars` of `vectors`."""
    selected_indices, max_similarities = [], np.zeros(len(vectors))
    for _ in range(min(_CONFIG.max_exemplars, len(vectors))):
        selected_indices.append(max_similarities.argmin())
        max_similarities = np.maximum(max_similarities, vectors @ vectors[selected_indices[-1]])
    return vectors[selected_indices]
