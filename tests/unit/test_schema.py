import pytest

from rasa_czsl.schema import Entity, normalize_name


@pytest.mark.parametrize(
    ("intent", "expected"),
    [(None, True), ("greet+book", True), ("book/hotel", True), ("booking", False)],
)
def test_entity_applies_to_multi_intents_and_retrieval_intents(intent, expected):
    assert Entity("a", intents=("book",)).applies_to(intent) == expected


@pytest.mark.parametrize("name", ["cabin_class", "cabinClass", "CabinClass", "cabin-class"])
def test_names_are_normalized_to_words(name):
    assert normalize_name(name) == "cabin class"
