"""The intent of a message of several sentences, with the pretrained weights."""

import random
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

from rasa_czsl.features.ngrams import extract_text_ngrams
from rasa_czsl.inference.intents.classifier import IntentClassifier
from rasa_czsl.inference.intents.embedder import SentenceEmbedder
from rasa_czsl.learning.stages.intents import fit_prototype_classifier
from rasa_czsl.schema import Example, Intent
from rasa_czsl.settings import IntentSettings

EXAMPLES = {
    "greet": ["hello", "hi there", "good morning", "hey"],
    "thank": ["thanks", "thank you so much", "much appreciated", "cheers"],
    "goodbye": ["bye", "see you later", "good night", "goodbye"],
    "book_taxi": ["get me a cab", "I need a taxi to the station", "order a taxi for noon"],
    "order_food": ["bring me a sandwich", "I'd like some soup", "send up a pizza"],
}
REQUEST = "Please book a taxi to the airport at 6:30."
PADDING = [
    "Good evening to everyone at the front desk.",
    "We have had a truly lovely stay with you this week.",
    "Thank you all so much for looking after us so well.",
    "I am sorry to be writing to you at this late hour.",
    "We will certainly recommend you to all of our friends.",
    "Many thanks again, and all the very best to you.",
    "I hope that the rest of your shift is a quiet one.",
]


@pytest.fixture(scope="module")
def model_directory(pretrained_intent_model, tmp_path_factory):
    return shutil.copytree(pretrained_intent_model, tmp_path_factory.mktemp("intents") / "model")


@pytest.fixture(scope="module", params=[{}, EXAMPLES], ids=["names", "examples"])
def classifier(request, model_directory):
    intents = [*map(Intent, EXAMPLES)]
    examples = [Example(t, intent=name) for name, texts in request.param.items() for t in texts]
    fit_prototype_classifier(
        SentenceEmbedder(model_directory), examples, intents, IntentSettings()
    ).save(model_directory)
    return IntentClassifier(model_directory, intents)


@pytest.mark.parametrize("is_punctuated", [True, False])
@pytest.mark.parametrize("sentence_count", [3, 7, 28])
def test_request_is_found_at_any_index(classifier, sentence_count, is_punctuated):
    padding = random.Random(0).choices(PADDING, k=sentence_count)
    for index in range(0, sentence_count + 1, 1 + sentence_count // 8):
        text = " ".join([*padding[:index], REQUEST, *padding[index:]])
        text = text if is_punctuated else text.replace(".", "").lower()
        assert classifier.classify(text).intents[0].name == "book_taxi", text


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Hi! Thanks so much for yesterday. A taxi, please. Thanks again!", "book_taxi"),
        ("Hello! Good morning.", "greet"),
        ("That is wonderful. Thank you so much!", "thank"),
        ("Bye for now. See you tomorrow.", "goodbye"),
    ],
)
def test_small_talk_intent_is_predicted_only_without_request(classifier, text, expected):
    assert classifier.classify(text).intents[0].name == expected


@pytest.mark.parametrize("text", [REQUEST, "thanks", "a cab for Dr. Li at 6 a.m. please!!"])
def test_single_sentence_is_classified_without_segmentation(classifier, text):
    expected = classifier._prototype_classifier.compute_probabilities(
        classifier._embedder.embed_text(text), extract_text_ngrams(text)
    )
    assert classifier.classify(text).intents[0].confidence == expected.max()


def test_concurrent_classification_matches_sequential(classifier):
    rng = random.Random(0)
    texts = [" ".join(rng.choices([*PADDING, REQUEST], k=rng.randint(1, 8))) for _ in range(24)]
    with ThreadPoolExecutor(8) as pool:
        assert [*pool.map(classifier.classify, texts)] == [*map(classifier.classify, texts)]
