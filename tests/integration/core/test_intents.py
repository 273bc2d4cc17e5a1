"""The intent classifier with the pretrained weights."""

import itertools
import random
import shutil

import pytest

from rasa_czsl.inference.intents.classifier import IntentClassifier
from rasa_czsl.inference.intents.embedder import SentenceEmbedder
from rasa_czsl.learning.stages.intents import fit_prototype_classifier
from rasa_czsl.schema import Example, Intent
from rasa_czsl.settings import HIERARCHIES, IntentSettings
from tests.helpers import measure_background_cpu_ratio

INTENTS = [
    Intent("greet"),
    Intent("fix_bike", category="bikes"),
    Intent("intent_7", "hire a bicycle", "bikes"),
    Intent("opening_hours"),
]
TEXTS_BY_INTENT = {
    "greet": ["hello", "hi there", "good morning", "hey"],
    "fix_bike": ["my bike has a flat tyre", "repair my bicycle", "the bike's brakes squeak"],
}
EXAMPLES = [
    Example(text, intent=intent) for intent, texts in TEXTS_BY_INTENT.items() for text in texts
]


@pytest.fixture(scope="module")
def train_classifier(pretrained_intent_model, tmp_path_factory):
    model_directory = tmp_path_factory.mktemp("intents")
    shutil.copytree(pretrained_intent_model, model_directory, dirs_exist_ok=True)
    embedder = SentenceEmbedder(model_directory)

    def train(examples, intents, hierarchy=None, logs=()):
        settings = IntentSettings(hierarchy=hierarchy)
        fit_prototype_classifier(embedder, examples, intents, settings, logs).save(model_directory)
        return IntentClassifier(model_directory, intents)

    return train


def predict_intent(classifier, text):
    return classifier.classify(text).intents[0]


@pytest.mark.parametrize("examples", [[], EXAMPLES[:1], EXAMPLES], ids=["none", "one", "mixed"])
def test_classifier_combines_names_descriptions_and_examples(train_classifier, examples):
    classifier = train_classifier(examples, INTENTS)
    texts = [
        "hiya",
        "my bike's brakes need mending",
        "I'd like to rent a bike",
        "when do you close?",
    ]
    assert [predict_intent(classifier, text).name for text in texts] == [
        intent.name for intent in INTENTS
    ]


def test_example_keeps_its_intent_despite_similar_description(train_classifier):
    outlier = Example("a tandem to ride", intent="greet")
    assert (
        predict_intent(train_classifier([*EXAMPLES, outlier], INTENTS), outlier.text).name
        == "greet"
    )


@pytest.mark.parametrize("examples", [[], EXAMPLES])
def test_out_of_scope_message_gets_low_confidence(train_classifier, examples):
    assert (
        predict_intent(
            train_classifier(examples, INTENTS), "explain photosynthesis in algae"
        ).confidence
        < 0.3
    )


@pytest.mark.parametrize("hierarchy", [None, *HIERARCHIES])
def test_category_confidence_is_sum_of_its_intents(train_classifier, hierarchy):
    ranking, category, _ = train_classifier(EXAMPLES, INTENTS, hierarchy).classify(
        "about my bicycle"
    )
    bike_confidences = [
        probability for name, probability in ranking if name in ("fix_bike", "intent_7")
    ]
    assert category == ("bikes", pytest.approx(sum(bike_confidences)))
    assert category.confidence > 0.9 * sum(probability for _, probability in ranking)


def test_retrieval_intents_are_ranked_under_base_name(train_classifier):
    texts = {"faq/prices": "how much is it", "faq/parking": "where can I leave my car"}
    examples = [Example(text, intent=intent) for intent, text in texts.items()]
    ranking = (
        train_classifier(examples, [*INTENTS, Intent("faq")])
        .classify("is there a car park")
        .intents
    )
    assert ranking[0].name == "faq" and len(ranking) == 5


def test_intent_with_predict_false_is_not_ranked(train_classifier):
    intents = [Intent(intent.name, predict=intent.name == "opening_hours") for intent in INTENTS]
    assert [name for name, _ in train_classifier(EXAMPLES, intents).classify("hi").intents] == [
        "opening_hours"
    ]


def test_logs_raise_confidence_only_above_minimum_count(train_classifier):
    days = ("monday", "friday", "sunday", "holidays", "new year", "easter")
    logs = [f"what are your hours on {day}, is the gate unlocked?" for day in days]

    def compute_confidence(texts):
        return dict(
            train_classifier([], INTENTS, logs=texts).classify("is the gate unlocked").intents
        )["opening_hours"]

    assert compute_confidence(logs[:4]) == pytest.approx(compute_confidence([]), abs=1e-4)
    assert compute_confidence(logs) > compute_confidence([]) + 0.2


def test_ranking_is_sorted_and_bounded_for_random_text(train_classifier):
    classifier, rng = train_classifier(EXAMPLES, INTENTS), random.Random(0)
    alphabet = [*"ab 1,?\n", "é", "猫", "の", "👍🏽", "\u200b", "\x00", "\ud83d", "ก"]
    for length in [*range(1, 40), 400]:
        text = "".join(rng.choices(alphabet, k=length))
        probabilities = [probability for _, probability in classifier.classify(text).intents]
        assert len(probabilities) == len(INTENTS) * bool(text.strip())
        assert (
            probabilities == sorted(probabilities, reverse=True)
            and 0 <= sum(probabilities) <= 1 + 1e-6
        )


def test_ngrams_separate_intents_with_similar_embeddings(train_classifier):
    foods = ["soup", "bread", "tea", "rice", "cake", "milk", "fish", "jam"]
    examples = [
        Example(template.format(first_food, second_food), intent=intent)
        for template, intent in (("{} then {}", "a"), ("then {} {}", "b"))
        for first_food, second_food in itertools.pairwise(foods)
    ]
    classifier = train_classifier(examples, [])
    assert classifier._prototype_classifier.ngram_indices.keys() >= {"then", " then"}
    assert [predict_intent(classifier, t).name for t in ("pie then wine", "then pie wine")] == [
        "a",
        "b",
    ]


def test_classification_uses_only_calling_thread(train_classifier):
    examples = [Example(f"hello {n}", intent=f"greet_{n // 64 and n}") for n in range(100)]
    classifier = train_classifier(examples, [])
    assert measure_background_cpu_ratio(lambda: classifier.classify("hello 5")) < 0.05
