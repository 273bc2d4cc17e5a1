"""Other languages, with the pretrained multilingual weights."""

import random

import numpy as np
import pytest
from tokenizers import Tokenizer

from rasa_czsl.extractor import Extractor
from rasa_czsl.inference.intents.classifier import IntentClassifier
from rasa_czsl.learning.fit import fit
from rasa_czsl.learning.stages.intents import fit_intents
from rasa_czsl.schema import Entity, Intent
from rasa_czsl.settings import IntentSettings, Settings
from rasa_czsl.text.subwords import SubwordTokenizer
from rasa_czsl.text.words import split_words
from tests.helpers import extract_pairs

MESSAGES = {
    "Ich brauche ein Taxi nach Leipzig": "Leipzig",
    "necesito un taxi a Valencia": "Valencia",
    "мне нужно такси в Казань": "Казань",
    "我要搭計程車去台中": "台中",
    "横浜までタクシーをお願いします": "横浜",
}


@pytest.fixture(scope="module")
def multilingual_model(tmp_path_factory):
    directory = tmp_path_factory.mktemp("multilingual")
    fit([], [], Settings("multilingual"), directory)
    return directory


def test_english_description_extracts_values_in_other_languages(multilingual_model):
    extractor = Extractor(
        multilingual_model, [Entity("city", "town to travel to", ("Leeds", "Boston"))]
    )
    assert [extract_pairs(extractor, text) for text in MESSAGES] == [
        [(c, "city")] for c in MESSAGES.values()
    ]


def test_english_intent_names_classify_other_languages(tmp_path):
    intents = [*map(Intent, ["book_taxi", "order_food", "greet"])]
    fit_intents([], intents, IntentSettings("multilingual"), tmp_path)
    classifier = IntentClassifier(tmp_path, intents)
    assert {classifier.classify(text).intents[0].name for text in MESSAGES} == {"book_taxi"}


def test_every_word_maps_to_subword_tokens_in_order(multilingual_model):
    tokenizer, rng = (
        SubwordTokenizer(Tokenizer.from_file(str(multilingual_model / "tokenizer.json"))),
        random.Random(0),
    )
    alphabet = [*"今天的天気はロンドンーｶﾞ㍿ก่ำ ab1。", "\u200b", "\u3099", "𠮷"]
    for _ in range(300):
        words = split_words("".join(rng.choices(alphabet, k=rng.randint(1, 64))))
        pooling = tokenizer.encode_batch([words or split_words("?")]).pooling_weights[0]
        assert np.allclose(pooling.sum(axis=1), 1) and pooling.shape[1] <= 512
        assert (np.diff((pooling > 0).argmax(axis=1)) >= 0).all()
