"""Precedence of entities whose `intents` include the predicted intent over unscoped ones."""

from dataclasses import replace

import pytest

from rasa_czsl.bot_extractor import BotExtractor
from rasa_czsl.data.domain_schema import DomainSchema
from rasa_czsl.extractor import Extractor
from rasa_czsl.schema import DialogueContext, Entity, SlotLabel
from rasa_czsl.settings import Settings
from tests.helpers import extract_pairs

EVENT = Entity("event_name", "name of the show or concert", ("Othello", "Ed Sheeran"), ("book",))
PERSON = Entity("PERSON")
TEXT = "buy 1 ticket for Taylor Swift"


@pytest.fixture(scope="module")
def extractor(pretrained_model):
    return Extractor(pretrained_model, [EVENT, PERSON])


def test_scoped_entity_has_precedence_only_under_its_intent(extractor):
    assert extract_pairs(extractor, TEXT) == [("Taylor Swift", "PERSON")]
    assert extract_pairs(extractor, TEXT, "book") == [("Taylor Swift", "event_name")]


def test_unscoped_entity_is_extracted_where_no_scoped_span_overlaps(extractor):
    assert extract_pairs(extractor, "get tickets for Macbeth for my friend Sarah", "book") == [
        ("Macbeth", "event_name"),
        ("Sarah", "PERSON"),
    ]


def test_unscoped_entity_has_precedence_for_lookup_value(pretrained_model):
    extractor = Extractor(pretrained_model, [EVENT, replace(PERSON, lookup=("Taylor Swift",))])
    assert extract_pairs(extractor, TEXT, "book") == [("Taylor Swift", "PERSON")]


def test_entity_of_the_active_form_is_not_penalized(extractor):
    context = DialogueContext(("book",), expected=frozenset({"PERSON"}))
    assert extractor.extract(TEXT, context) == extractor.extract(TEXT)


def test_secondary_entity_is_extracted_only_outside_primary_spans(pretrained_model):
    entities = Entity("city"), Entity("colour"), Entity("place", "where to deliver")
    slots = {name: [SlotLabel(name)] for name in ("city", "colour")}
    domain_schema = DomainSchema(entities, slots, code_entities=("city", "colour"))
    text = "deliver the red one to the city of Porto"
    assert ("Porto", "city") in extract_pairs(Extractor(pretrained_model, entities), text)

    extractor = BotExtractor(pretrained_model, domain_schema, Settings())
    expected = extract_pairs(Extractor(pretrained_model, entities[2:]), text)
    assert expected and extract_pairs(extractor, text) == [("red", "colour"), *expected]
    assert extract_pairs(extractor, "Porto", requested=["city"]) == [("Porto", "city")]
