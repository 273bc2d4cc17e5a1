"""The batches that pre-train the intent encoder, and the calibration of its confidences."""

import math
import random

import pytest
import torch

from rasa_czsl.features.confidence import ConfidenceFeatures, compute_confidence_factor
from training.pretraining.confidence import Outcome, fit_confidence_weights, simulate_bot
from training.pretraining.intent_batches import compute_intent_losses, sample_intent_batch
from training.pretraining.intent_corpus import load_request_bots


@pytest.fixture(scope="module")
def held_out_bots():
    return [*load_request_bots(held_out=True)]


def test_held_out_bots_are_not_pretrained_on(held_out_bots):
    training_bots = [*load_request_bots(held_out=False)]
    assert len(held_out_bots) > 10 and not [bot for bot in held_out_bots if bot in training_bots]


def test_rejection_loss_reads_only_the_masked_intents(held_out_bots):
    batch = sample_intent_batch(held_out_bots[:2], random.Random(0))
    intent_count = batch.rejection_mask.shape[1]
    rejection_mask = batch.rejection_mask[:1]
    rejected_index, other_index = (int(rejection_mask[0].float().argmax()), intent_count - 1)

    def compute_loss(nearest_intent_index):
        keys = torch.eye(3 * intent_count)
        embeddings = torch.cat([keys, keys[3 * nearest_intent_index][None]])
        return compute_intent_losses(embeddings, rejection_mask)["rejection"]

    assert len(batch.texts) == 3 * intent_count + len(batch.rejection_mask)
    assert compute_loss(other_index) < 0.01 and compute_loss(rejected_index) > 1


@pytest.mark.parametrize("seed", range(10))
def test_simulated_bot_is_not_scored_on_its_examples(held_out_bots, seed):
    bot = simulate_bot(held_out_bots, random.Random(seed))
    assert {message.intent is None for message in bot.messages} == {True, False}
    assert set(bot.messages).isdisjoint(bot.examples)


def test_calibration_recovers_the_probability_of_being_correct():
    rng = random.Random(0)
    zeros = ConfidenceFeatures(*[0.0] * (len(ConfidenceFeatures._fields) - 1))

    def compute_probability(cosine):
        return 1 / (1 + math.exp(5 - 10 * cosine))

    outcomes = [
        Outcome(zeros._replace(prototype_cosine=cosine), rng.random() < compute_probability(cosine))
        for cosine in (rng.random() for _ in range(4000))
    ]
    weights = fit_confidence_weights(outcomes)
    for cosine in (0.3, 0.5, 0.8):
        confidence = compute_confidence_factor(zeros._replace(prototype_cosine=cosine), weights)
        assert confidence == pytest.approx(compute_probability(cosine), abs=0.04)
