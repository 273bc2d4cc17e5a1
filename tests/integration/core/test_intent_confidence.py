"""Negation, counter-examples and several requests, with the pretrained weights."""

import shutil
from dataclasses import replace

import pytest

from rasa_czsl.extractor import Extractor
from rasa_czsl.inference.intents.classifier import IntentClassifier
from rasa_czsl.inference.intents.embedder import SentenceEmbedder
from rasa_czsl.learning.stages.intents import fit_prototype_classifier
from rasa_czsl.pipeline import extract_by_request
from rasa_czsl.schema import DialogueContext, Entity, Example, Intent
from rasa_czsl.settings import IntentSettings

FALLBACK_THRESHOLD = 0.3
CANCEL = Intent("cancel_booking", "cancel a ticket booking")
OTHER_INTENTS = [
    Intent("book_tickets", "buy tickets for a show"),
    Intent("opening_hours", "ask when the shop is open"),
    Intent("thank", "say thanks"),
    Intent("greet", "say hello"),
]
ORDER_TEXTS = {
    "cancel_order": ["cancel my order", "I want to cancel", "please stop the order", "call it off"],
    "keep_order": ["keep my order", "leave it as it is", "I still want it", "go ahead with it"],
}
TWO_REQUESTS = "cancel booking TK-48213 and book 2 tickets for Cats on Friday"


@pytest.fixture(scope="module")
def train_classifier(pretrained_intent_model, tmp_path_factory):
    directory = shutil.copytree(
        pretrained_intent_model, tmp_path_factory.mktemp("intents") / "model"
    )
    embedder = SentenceEmbedder(directory)

    def train(intents=(CANCEL, *OTHER_INTENTS), texts_by_intent=None):
        labeled_texts = (texts_by_intent or {}).items()
        examples = [Example(text, intent=name) for name, texts in labeled_texts for text in texts]
        fit_prototype_classifier(embedder, examples, intents, IntentSettings()).save(directory)
        return IntentClassifier(directory, intents)

    return train


def predict_confidence(classifier, text, intent_name):
    return dict(classifier.classify(text).intents)[intent_name]


@pytest.mark.parametrize(
    "text", ["please don't cancel my order", "I don't want to cancel my order"]
)
def test_negated_request_falls_back_with_examples(train_classifier, text):
    classifier = train_classifier([], ORDER_TEXTS)
    assert predict_confidence(classifier, text, "cancel_order") < FALLBACK_THRESHOLD


def test_negated_request_falls_back_with_description(train_classifier):
    classifier, text = train_classifier(), "cancel booking TK-48213"
    assert predict_confidence(classifier, f"don't {text}", CANCEL.name) < FALLBACK_THRESHOLD
    assert predict_confidence(classifier, text, CANCEL.name) > 0.7


def test_intent_that_consists_of_negations_keeps_them(train_classifier):
    texts = ["no thanks", "I don't want that", "don't do it", "I'd rather not", "please don't"]
    classifier = train_classifier(texts_by_intent={"deny": texts})
    assert predict_confidence(classifier, "no, I don't want to", "deny") > FALLBACK_THRESHOLD


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("I can't make it, cancel my booking", "cancel_booking"),
        ("can't you just cancel my booking?", "cancel_booking"),
        (
            "sorry to bother you, I was just wondering whether you might possibly be able to "
            "tell me when the shop closes",
            "opening_hours",
        ),
    ],
)
def test_request_survives_negation_and_padding(train_classifier, text, expected):
    name, confidence = train_classifier().classify(text).intents[0]
    assert name == expected and confidence >= FALLBACK_THRESHOLD


@pytest.mark.parametrize(
    "texts_by_intent", [None, {CANCEL.name: ["cancel my tickets", "cancel it"]}]
)
@pytest.mark.parametrize("other_intents", [[], OTHER_INTENTS], ids=["alone", "with others"])
def test_counter_example_rejects_only_similar_messages(
    train_classifier, texts_by_intent, other_intents
):
    counter_example = "what is the fee for cancelling a booking"
    texts = [counter_example, "what's the fee to cancel a booking?", "cancel my booking please"]
    confidences = []
    for intent in (CANCEL, replace(CANCEL, counter_examples=(counter_example,))):
        classifier = train_classifier([intent, *other_intents], texts_by_intent)
        confidences.append([predict_confidence(classifier, text, CANCEL.name) for text in texts])
    before, after = confidences
    assert after[0] < 1e-6 < before[0] and after[1] < before[1] / 10
    assert after[2] == pytest.approx(before[2], abs=0.1)


@pytest.mark.parametrize("separator", [" and ", ". Also ", "; "])
def test_second_request_is_reported_with_its_range(train_classifier, separator):
    text = TWO_REQUESTS.replace(" and ", separator)
    prediction = train_classifier().classify(text)
    (secondary,) = prediction.secondary_intents
    assert (prediction.intents[0].name, secondary.name) == ("cancel_booking", "book_tickets")
    assert text[secondary.start : secondary.end] == "book 2 tickets for Cats on Friday"


@pytest.mark.parametrize(
    "text",
    [
        "book tickets for Romeo and Juliet on Friday",
        "Hello there, everyone. Book two tickets for Cats. Thank you very much!",
        "book two tickets for Cats and book one ticket for Wicked",
        "don't cancel my booking and book two tickets for Cats",
    ],
)
def test_single_request_has_no_secondary_intent(train_classifier, text):
    prediction = train_classifier().classify(text)
    assert (prediction.intents[0].name, prediction.secondary_intents) == ("book_tickets", [])


def test_small_talk_opening_does_not_become_the_first_request(train_classifier):
    texts_by_intent = {"apologize": ["sorry", "my apologies", "sorry about that", "I'm sorry"]}
    classifier = train_classifier(texts_by_intent=texts_by_intent)
    prediction = classifier.classify("Sorry, one more thing. Book two tickets for Cats.")
    assert (prediction.intents[0].name, prediction.secondary_intents) == ("book_tickets", [])


def test_entities_of_each_request_are_in_scope(train_classifier, pretrained_model):
    entities = [
        Entity("booking_ref", "booking reference", ("TK-10001",), ("cancel_booking",)),
        Entity("event_date", "day of the show", ("Monday", "3 May"), ("book_tickets",)),
    ]
    secondary_intents = train_classifier().classify(TWO_REQUESTS).secondary_intents
    extractor, context = Extractor(pretrained_model, entities), DialogueContext((CANCEL.name,))
    spans, _ = extract_by_request(extractor, TWO_REQUESTS, context, secondary_intents)
    assert [(TWO_REQUESTS[span.start : span.end], span.entity) for span in spans] == [
        ("TK-48213", "booking_ref"),
        ("Friday", "event_date"),
    ]


def test_single_intent_bot_accepts_paraphrase_and_rejects_other_topic(train_classifier):
    classifier = train_classifier([Intent("book_flight", "reserve a seat on a plane")])
    assert (
        predict_confidence(classifier, "I need to fly to Rome", "book_flight") > FALLBACK_THRESHOLD
    )
    assert predict_confidence(classifier, "what time is it", "book_flight") < 0.1
