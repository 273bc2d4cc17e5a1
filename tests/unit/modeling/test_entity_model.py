import random

import numpy as np
import pytest
import torch

from rasa_czsl.decoding.span_crf import SpanCRF
from rasa_czsl.modeling.checkpoint import DeltaCheckpoint
from rasa_czsl.modeling.entity_model import EntityModel
from rasa_czsl.modeling.templates import corrupt_labels
from rasa_czsl.settings import Settings
from rasa_czsl.text.words import WordSpan, split_words
from tests.unit.travel_data import EXAMPLES, create_batch


def test_corrupted_labels_differ_from_original():
    spans, rng = [WordSpan(0, 0, 0), WordSpan(2, 3, 1)], random.Random(0)
    assert all(corrupt_labels(spans, [0, 1, 2], rng) != spans for _ in range(100))


def test_every_trainable_parameter_gets_gradient(tiny_encoder):
    model = DeltaCheckpoint(tiny_encoder, EntityModel).model
    sum(model.compute_losses(create_batch(), Settings(), random.Random(0)).values()).backward()
    trainable = [(name, p) for name, p in model.named_parameters() if p.requires_grad]
    assert [name for name, p in trainable if p.grad is None or not p.grad.any()] == []


@pytest.mark.parametrize("loss_name", ["crf", "typing", "adversarial", "contrastive"])
def test_each_loss_backpropagates_to_encoder(tiny_encoder, loss_name):
    model = DeltaCheckpoint(tiny_encoder, EntityModel).model
    model.compute_losses(create_batch(), Settings(), random.Random(0))[loss_name].backward()
    assert model.encoder.transformer.encoder.layer[0].output.dense.weight.grad.any()


def test_adversarial_perturbation_lowers_gold_log_probability(tiny_encoder):
    model, batch, outputs = DeltaCheckpoint(tiny_encoder, EntityModel).model, create_batch(), []
    model.scorer.register_forward_hook(lambda _, __, output: outputs.append(output[1].detach()))
    model.compute_losses(batch, Settings(), random.Random(0))
    crf = SpanCRF(model.crf.get_transitions())

    def compute_log_probability(scores):
        return sum(
            np.log(crf.compute_probabilities(row_scores[: len(w), : len(w)].numpy())[span])
            for row_scores, w, spans in zip(scores, batch.words, batch.spans, strict=True)
            for span in spans
        )

    clean, perturbed = map(compute_log_probability, outputs)
    assert perturbed < clean


def test_batched_encoding_matches_single_encoding(tiny_encoder):
    encoder = DeltaCheckpoint(tiny_encoder, EntityModel).model.encoder
    texts = [split_words(example.text) for example in EXAMPLES]
    batch_states = encoder.encode(texts).hidden_states
    for row, words in enumerate(texts):
        torch.testing.assert_close(
            batch_states[row, : len(words)], encoder.encode([words]).hidden_states[0]
        )


def test_checkpoint_round_trips(tiny_encoder, tmp_path):
    saved, loaded = (
        DeltaCheckpoint(tiny_encoder, EntityModel),
        DeltaCheckpoint(tiny_encoder, EntityModel, seed=1),
    )
    for parameter in saved.model.parameters():
        parameter.data += 0.01 * torch.randn_like(parameter) * parameter.requires_grad
    saved.save(tmp_path / "weights")
    loaded.load(tmp_path / "weights")
    torch.testing.assert_close(
        loaded.model.state_dict(), saved.model.state_dict(), atol=3e-4, rtol=0
    )
