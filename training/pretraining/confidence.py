"""Fits the calibration of intent confidences, on bots simulated from held-out messages."""

from __future__ import annotations

import argparse
import random
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit
from sklearn.linear_model import LogisticRegression
from tqdm import tqdm

from rasa_czsl import pretrained
from rasa_czsl.features.confidence import ConfidenceFeatures
from rasa_czsl.features.ngrams import extract_text_ngrams
from rasa_czsl.inference.intents.embedder import SentenceEmbedder
from rasa_czsl.learning.stages.intents import fit_intents, fit_prototype_classifier
from rasa_czsl.persistence.intent_model import save_calibration
from rasa_czsl.schema import Example, Intent
from rasa_czsl.settings import IntentSettings
from training.harness.arguments import add_data_argument
from training.pretraining.intent_batches import negate_request
from training.pretraining.intent_corpus import Bot, load_calibration_sources, load_request_bots


@dataclass(frozen=True)
class CalibrationConfig:
    bots_per_source: int = 100
    max_merged_bots: int = 16  # larger bots are unions of the source's
    example_counts: tuple[int, ...] = (0, 0, 2, 5, 10, 20)  # per intent, where it has that many
    max_messages_per_intent: int = 40  # bounds the number of texts to embed
    in_scope_message_count: int = 30  # per bot
    negated_message_count: int = 20  # where the source has any
    # Divided by the number of intents: the more a bot has, the less traffic is out of scope.
    out_of_scope_message_total: int = 160
    l2_penalty: float = 1e-4  # on the weights of standardized features
    negation_inverse_l2_penalty: float = 10.0


CONFIG = CalibrationConfig()


class SimulatedBot(NamedTuple):
    intents: list[Intent]
    examples: list[Example]
    messages: list[Example]  # the intent is None where no intent of the bot is correct


class Outcome(NamedTuple):
    features: ConfidenceFeatures
    is_correct: bool


def simulate_bot(source: Sequence[Bot], rng: random.Random) -> SimulatedBot:
    """Where the source has no out-of-scope messages, omitted intents supply them."""
    bot_count = round(CONFIG.max_merged_bots ** rng.random() ** 2)
    bots = rng.sample(source, min(len(source), bot_count))
    variants = [*{intent.names[0]: intent for bot in bots for intent in bot.intents}.values()]
    rng.shuffle(variants)
    out_of_scope = [text for bot in bots for text in bot.out_of_scope_messages]
    if not out_of_scope:
        intent_count = max(2, round(rng.uniform(0.3, 0.8) * len(variants)))
        for variant in variants[intent_count:]:
            out_of_scope += variant.messages[: CONFIG.max_messages_per_intent]
        variants = variants[:intent_count]
    negated = [text for variant in variants for text in variant.negated_messages]

    example_count, is_described = rng.choice(CONFIG.example_counts), rng.random() < 0.5
    intents, examples, in_scope = [], list[Example](), list[Example]()
    for names, descriptions, messages, _ in variants:
        intents.append(Intent(names[0], descriptions[0] if is_described and descriptions else ""))
        labeled = [Example(text, intent=names[0]) for text in messages]
        labeled = labeled[: CONFIG.max_messages_per_intent]
        rng.shuffle(labeled)
        split_index = min(example_count, len(labeled) - 1)
        examples += labeled[:split_index]
        in_scope += labeled[split_index:]
    scored = rng.choices(in_scope, k=CONFIG.in_scope_message_count)
    for texts, count in (
        (out_of_scope, CONFIG.out_of_scope_message_total // len(intents)),
        (negated, CONFIG.negated_message_count),
    ):
        scored += map(Example, rng.choices(texts, k=count) if texts else ())
    return SimulatedBot(intents, examples, scored)


def predict_outcomes(
    bot: SimulatedBot, embedder: SentenceEmbedder, negation_weights: list[float]
) -> Iterator[Outcome]:
    classifier = fit_prototype_classifier(embedder, bot.examples, bot.intents, IntentSettings())
    unseen = [intent for intent in bot.intents if intent.name not in classifier.names]
    names = [intent.name for intent in unseen]
    classifier = classifier.add_intents(names, embedder.embed_intents(unseen))
    classifier = replace(classifier, negation_weights=negation_weights)
    for message in bot.messages:
        probabilities, features = classifier.classify_in_scope(
            embedder.embed_text(message.text), extract_text_ngrams(message.text)
        )
        yield Outcome(features, classifier.names[probabilities.argmax()] == message.intent)


def fit_negation_weights(bots: Iterable[Bot], embedder: SentenceEmbedder) -> list[float]:
    """A logistic regression that separates negated requests from requests, then its bias."""
    rng, intents = random.Random(0), [intent for bot in bots for intent in bot.intents]
    requests = [text for intent in intents for text in intent.messages]
    negated = [text for intent in intents for text in intent.negated_messages]
    negated += filter(None, (negate_request(text, rng) for text in requests))
    labels = [1] * len(negated) + [0] * len(requests)
    model = LogisticRegression(C=CONFIG.negation_inverse_l2_penalty, max_iter=1000)
    model.fit(embedder.embed_texts(negated + requests), labels)
    return [round(float(weight), 3) for weight in (*model.coef_[0], *model.intercept_)]


def fit_confidence_weights(outcomes: Sequence[Outcome]) -> dict[str, float]:
    """Maximizes the likelihood that the top intent is correct as often as its confidence says."""
    features = np.array([outcome.features for outcome in outcomes])  # (outcomes, features)
    is_correct = np.array([outcome.is_correct for outcome in outcomes])
    probabilities = np.exp([outcome.features.log_probability for outcome in outcomes])
    is_bias = np.array(ConfidenceFeatures._fields) == "bias"
    means = np.where(is_bias, 0, features.mean(axis=0))
    scales = np.where(features.std(axis=0) > 0, features.std(axis=0), 1)
    standardized = (features - means) / scales

    def compute_loss(weights: np.ndarray) -> float:
        confidences = (probabilities * expit(standardized @ weights)).clip(1e-9, 1 - 1e-9)
        likelihoods = np.where(is_correct, confidences, 1 - confidences)
        return float(CONFIG.l2_penalty * weights @ weights - np.log(likelihoods).mean())

    weights = minimize(compute_loss, np.zeros(len(scales))).x / scales
    weights[is_bias] -= weights @ means
    return dict(zip(ConfidenceFeatures._fields, weights.round(4).tolist(), strict=True))


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_data_argument(parser)
    parser.add_argument("--encoder", choices=pretrained.BY_NAME, default=pretrained.ENGLISH.name)


def run_command(args: argparse.Namespace) -> None:
    with TemporaryDirectory() as model_directory:
        fit_intents([], [], IntentSettings(args.encoder), Path(model_directory))
        embedder = SentenceEmbedder(Path(model_directory))
    embedder.embed_text = cache(embedder.embed_text)  # type: ignore[method-assign]
    rng = random.Random(0)
    bots = [
        simulate_bot(source, rng)
        for source in load_calibration_sources(args.data)
        for _ in range(CONFIG.bots_per_source)
    ]
    negation_weights = fit_negation_weights(load_request_bots(held_out=False), embedder)
    outcomes = [
        outcome
        for bot in tqdm(bots)
        for outcome in predict_outcomes(bot, embedder, negation_weights)
    ]
    parameters = {
        "confidence_weights": fit_confidence_weights(outcomes),
        "negation_weights": negation_weights,
    }
    save_calibration(parameters, pretrained.BY_NAME[args.encoder].calibration)
