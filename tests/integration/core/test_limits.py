"""Limits on the CPU time of one message and on the memory that a server retains."""

import random
import string
import tracemalloc

import numpy as np
import pytest

from rasa_czsl.errors import CZSLError
from rasa_czsl.extractor import Extractor
from rasa_czsl.features.match_features import MatchFeaturizer
from rasa_czsl.features.word_vectors import WordVectors
from rasa_czsl.inference.intents.classifier import IntentClassifier
from rasa_czsl.persistence.encoder import load_tokenizer
from rasa_czsl.persistence.files import TOKENIZER_FILE
from rasa_czsl.schema import Entity, Intent
from rasa_czsl.text import limits
from rasa_czsl.text.words import split_words

CITY = Entity("city", "town to deliver to", ("Ghent",))


@pytest.fixture(scope="module")
def parsers(pretrained_model, pretrained_intent_model):
    return [
        Extractor(pretrained_model, [CITY], max_words=20).extract,
        IntentClassifier(pretrained_intent_model, [Intent("ship")], max_words=20).classify,
    ]


def test_message_at_the_limit_is_parsed(parsers):
    extract, classify = parsers
    text = "ship it to Ghent " * 5
    assert extract(text) and classify(text).intents[0].name == "ship"


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("go " * 21, "21 words"),
        ("成" * 21, "21 words"),
        ("🎉" * 21, "21 words"),
        ("xqzjvkwqxz " * 10, r"\d+ subword tokens"),
        ("a" + "\u0301" * 200, "201 characters"),
        (" " * 201, "201 characters"),
    ],
    ids=["English", "Chinese", "emoji", "rare words", "combining marks", "spaces"],
)
def test_message_over_the_limit_is_rejected_with_the_option_name(parsers, text, count):
    for parse in parsers:
        with pytest.raises(CZSLError, match=rf"{count}.*`max_words: 20`.*raise `max_words`"):
            parse(text)


def test_default_limit_accepts_long_message_and_rejects_costly_ones(
    pretrained_model, pretrained_intent_model
):
    extractor = Extractor(pretrained_model, [CITY])
    classifier = IntentClassifier(pretrained_intent_model, [Intent("ship")])
    combining_marks = "a" + "\u0301" * 49_000 + "\u0316" * 49_000
    for parse in (extractor.extract, classifier.classify):
        assert parse("please ship it to Ghent. " * 50)
        for text in ("go " * 33_333, "成" * 99_999, "🎉" * 20_000, "成" * 2_000, combining_marks):
            with pytest.raises(CZSLError, match="max_words"):
                parse(text)


def test_huge_message_is_rejected_before_it_is_split(parsers, monkeypatch):
    monkeypatch.setattr(limits, "split_message_words", pytest.fail)
    for parse in parsers:
        with pytest.raises(CZSLError, match="max_words"):
            parse("go " * 1_000_000)


def test_caches_retain_no_long_words(pretrained_model):
    tokenizer, featurizer = (
        load_tokenizer(pretrained_model / TOKENIZER_FILE),
        MatchFeaturizer([CITY]),
    )
    vectors, rng = WordVectors({"a": 0}, np.ones((1, 300), np.float32)), random.Random(0)
    texts = ["".join(rng.choices(string.ascii_lowercase, k=500)) for _ in range(200)]
    tracemalloc.start()
    try:
        for text in texts:
            for encode in (
                tokenizer.encode_words,
                featurizer.compute_features,
                vectors.embed_words,
            ):
                encode(split_words(text + "z"))
        retained_bytes, _ = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert retained_bytes < 30_000
