"""Unannotated mentions are not negative examples, but small talk still is."""

from itertools import product

import pytest

from rasa_czsl.extractor import Extractor
from rasa_czsl.learning.fit import fit
from rasa_czsl.schema import Entity, Example
from rasa_czsl.settings import Settings
from tests.helpers import extract_pairs, parse_example

ENTITIES = [
    Entity("city", "town to travel to"),
    Entity("cabin_class", "class of travel on a flight", ("economy", "business")),
    Entity("pet", "kind of animal that travels along"),
]
CITIES = ["Porto", "Ghent", "Oslo", "New York", "Lima"]
CLASSES = ["economy", "business", "first class", "premium economy"]
PETS = ["dog", "cat", "parrot", "rabbit", "hamster"]
# Only cities are annotated: classes are unannotated in the same intent, and pets in another.
FLIGHTS = [
    parse_example(template.format(f"[{city}](city)", cabin), "fly")
    for template in ("fly me to {} in {}", "a seat to {}, {} please")
    for city, cabin in product(CITIES, CLASSES)
]
WITH_PETS = [
    Example(f"{prefix} my {pet} {suffix}", intent="bring_pet")
    for prefix in ("can I bring", "I travel with", "is there room for", "I will take", "what of")
    for pet, suffix in product(PETS, ("on board", "too"))
]
GREETINGS = [Example(text, intent="greet") for text in ("hello", "hi there", "thanks")]


@pytest.fixture(scope="module")
def trained_extractor(tmp_path_factory):
    output_directory = tmp_path_factory.mktemp("trained")
    fit(FLIGHTS + WITH_PETS + GREETINGS, ENTITIES, Settings(), output_directory)
    return Extractor(output_directory, ENTITIES)


@pytest.mark.parametrize(
    ("entity", "template", "values"),
    [("pet", "may my {} come along", PETS), ("cabin_class", "fly me to Rome in {}", CLASSES)],
)
def test_unannotated_mentions_do_not_lower_recall(
    pretrained_model, trained_extractor, entity, template, values
):
    def count_recalled(extractor):
        return sum(
            (value, entity) in extract_pairs(extractor, template.format(value)) for value in values
        )

    assert (
        count_recalled(trained_extractor)
        >= count_recalled(Extractor(pretrained_model, ENTITIES))
        >= 3
    )


@pytest.mark.parametrize("text", ["hello", "good evening!", "thanks a lot", "thank you, bye"])
def test_small_talk_yields_no_entities_after_training(trained_extractor, text):
    assert trained_extractor.extract(text) == []
