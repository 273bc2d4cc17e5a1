import random
import string

import pytest
import torch

from rasa_czsl.errors import CZSLError
from rasa_czsl.extractor import Extractor
from rasa_czsl.learning import epochs
from rasa_czsl.learning.config import EpochConfig
from rasa_czsl.learning.datasets.vector_sources import read_vectors
from rasa_czsl.learning.epochs import Corpus, train_epochs
from rasa_czsl.learning.fit import fit
from rasa_czsl.modeling.bilstm import TwoStageTagger, decode_bio_spans
from rasa_czsl.persistence.files import WEIGHTS_FILE
from rasa_czsl.schema import Entity
from rasa_czsl.settings import Settings
from tests.helpers import build_toy_examples, extract_pairs

ENTITIES = [Entity("city", "town"), Entity("colour")]


@pytest.fixture(scope="module")
def model(toy_vectors, tmp_path_factory):
    directory = tmp_path_factory.mktemp("bilstm")
    fit(build_toy_examples(), ENTITIES, Settings("bilstm", toy_vectors, steps=200), directory)
    return directory


def test_bilstm_extracts_values_unseen_in_training(model):
    extractor = Extractor(model, ENTITIES)
    assert extract_pairs(extractor, "send the pink one to Turin") == [
        ("pink", "colour"),
        ("Turin", "city"),
    ]
    assert extract_pairs(extractor, "thank you") == []


def test_entity_added_after_training_is_scored_by_description(model):
    extractor = Extractor(model, [Entity("place", "town"), Entity("shade", "colour")])
    assert extract_pairs(extractor, "send the red one to oslo") == [
        ("red", "shade"),
        ("oslo", "place"),
    ]


def test_spans_are_in_bounds_for_random_text(model):
    extractor, rng = Extractor(model, ENTITIES, 0.01), random.Random(0)
    for _ in range(20):
        text = "".join(rng.choices([*string.printable, "🎉", "成", "\ud83d", " oslo "], k=200))
        assert all(0 <= span.start < span.end <= len(text) for span in extractor.extract(text))


def test_finetuning_needs_no_vector_file(model, tmp_path):
    settings = Settings("bilstm", "missing_vectors.txt", steps=1)
    fit(build_toy_examples(), ENTITIES, settings, tmp_path, resume=model / WEIGHTS_FILE)
    assert extract_pairs(Extractor(tmp_path, ENTITIES), "send the red one to oslo")[0] == (
        "red",
        "colour",
    )


@pytest.mark.parametrize("loss_name", ["crf", "typing", "adversarial", "contrastive"])
def test_each_loss_backpropagates_to_encoder(toy_vectors, loss_name):
    vectors = read_vectors(toy_vectors)
    batch = next(Corpus(build_toy_examples(), ENTITIES, vectors).generate_batches(random.Random(0)))
    tagger = TwoStageTagger(vectors.size, Settings())
    losses = tagger.compute_losses(batch, random.Random(0))
    losses[loss_name].backward()
    assert tagger.encoder.layers[0].weight_ih_l0.grad.any()
    assert losses["adversarial"] > losses["typing"]


def test_early_stopping_restores_best_epoch(toy_vectors, monkeypatch):
    monkeypatch.setattr(epochs, "_CONFIG", EpochConfig(min_batches_per_epoch=1))
    vectors = read_vectors(toy_vectors)
    corpus = Corpus(build_toy_examples()[:2], ENTITIES, vectors)
    tagger, scores, biases = TwoStageTagger(vectors.size, Settings()), iter([1, 9, *[3] * 9]), []
    corpus.compute_f1 = lambda trained_tagger: (
        biases.append(trained_tagger.tagging.bias.clone()) or next(scores)
    )
    assert train_epochs(tagger, corpus.generate_batches, corpus.compute_f1, 0) == [
        1,
        9,
        3,
        3,
        3,
        3,
        3,
    ]
    assert torch.equal(tagger.tagging.bias, biases[1]) and not torch.equal(biases[1], biases[-1])


def test_bio_decoding_follows_conll():
    spans = decode_bio_spans([2, 2, 1, 2, 2, 0, 2], [5, 5, 5, 5, 6, 0, 6])
    assert list(spans) == [(0, 1, 5), (2, 3, 5), (4, 4, 6), (6, 6, 6)]


def test_bilstm_requires_annotations(toy_vectors, tmp_path):
    with pytest.raises(CZSLError, match="no pretrained weights"):
        fit([], ENTITIES, Settings("bilstm", toy_vectors), tmp_path)
