import numpy as np
import torch

from rasa_czsl import pretrained
from rasa_czsl.modeling.checkpoint import DeltaCheckpoint
from rasa_czsl.modeling.entity_model import EntityModel
from rasa_czsl.modeling.sentence_encoder import SentenceEncoder
from rasa_czsl.persistence.entity_model import load_entity_model
from rasa_czsl.text.words import split_words
from tests.unit.export.test_graphs import TEXTS, compute_export_similarities


def test_exported_sentence_embeddings_match_pytorch(tmp_path):
    checkpoint = DeltaCheckpoint(pretrained.ENGLISH.encoder, SentenceEncoder)
    checkpoint.load(pretrained.ENGLISH.intent_weights)
    assert compute_export_similarities(checkpoint.model, tmp_path).mean() > 0.996


def test_exported_hidden_states_match_pytorch(pretrained_model):
    checkpoint = DeltaCheckpoint(pretrained.ENGLISH.encoder, EntityModel)
    checkpoint.load(pretrained.ENGLISH.entity_weights)
    encoder = load_entity_model(pretrained_model).network.encoder
    for words in map(split_words, [*TEXTS, "to Llanfairpwll with Przemyslaw"]):
        with torch.no_grad():
            expected = checkpoint.model.encoder.encode([words]).hidden_states.numpy()
        assert np.sum(encoder.encode_words(words)["hidden_states"] * expected, axis=2).mean() > 0.99
