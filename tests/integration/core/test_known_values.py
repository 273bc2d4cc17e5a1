"""Lookup tables, regexes, synonyms and categorical slots, none of them annotated."""

import random
import shutil
import string

import pytest

from rasa_czsl.data.lexicon import Lexicon
from rasa_czsl.extractor import Extractor
from rasa_czsl.persistence.lexicon import save_lexicon
from rasa_czsl.schema import Entity
from tests.helpers import extract_pairs

DISH = Entity("dish", "food to order", ("soup", "pasta"))
CITY = Entity("city", "a town")


@pytest.fixture
def build_extractor(pretrained_model, tmp_path):
    shutil.copytree(pretrained_model, tmp_path, dirs_exist_ok=True)

    def build(entities, **lexicon_fields):
        save_lexicon(Lexicon(**lexicon_fields), tmp_path)
        return Extractor(tmp_path, entities)

    return build


def test_value_is_found_in_large_lookup_table(build_extractor):
    rng, text = random.Random(0), "I'll have the toad in the hole"
    table = ["".join(rng.choices(string.ascii_lowercase, k=8)) for _ in range(100_000)]
    assert extract_pairs(build_extractor([DISH]), text) != [("toad in the hole", "dish")]
    extractor = build_extractor([DISH], lookups={"dish": [*table, "Toad in the Hole"]})
    assert extract_pairs(extractor, text) == [("toad in the hole", "dish")]


def test_lookup_word_in_another_sense_is_not_extracted(build_extractor):
    extractor = build_extractor(
        [CITY], lookups={"city": ["Nice", "Reading", "Bath", "Porto", "Ghent"]}
    )
    assert extract_pairs(extractor, "a train to Reading") == [("Reading", "city")]
    assert extract_pairs(extractor, "thanks, have a nice day") == []


def test_regexes_disambiguate_codes(build_extractor):
    entities = [Entity("order_id"), Entity("customer_id")]
    for order_prefix, customer_prefix in [("A", "B"), ("B", "A")]:
        patterns = {
            "order_id": [rf"\b{order_prefix}\d+\b"],
            "customer_id": [rf"{customer_prefix}\d+"],
        }
        entities_by_value = dict(
            extract_pairs(build_extractor(entities, patterns=patterns), "my ids are A123 and b456")
        )
        assert (
            entities_by_value["A123"] == "order_id",
            entities_by_value["b456"] == "order_id",
        ) == (
            order_prefix == "A",
            order_prefix == "B",
        )


def test_uppercase_regex_does_not_match_ordinary_words(build_extractor):
    extractor = build_extractor(
        [Entity("booking_ref")], patterns={"booking_ref": [r"\b[A-Z0-9]{6}\b"]}
    )
    assert extract_pairs(extractor, "please repeat", requested=["booking_ref"]) == []
    assert extract_pairs(extractor, "it is k7qp2x") == [("k7qp2x", "booking_ref")]


def test_backtracking_regex_times_out_with_warning(build_extractor, caplog):
    build_extractor([CITY], patterns={"city": [r"(a|aa)+\1$"]}).extract("a" * 90 + "!")
    assert "timed out" in caplog.text


@pytest.mark.parametrize("examples", [("New York",), ()], ids=["listed", "unlisted"])
def test_synonyms_apply_to_entity_of_their_value(build_extractor, examples):
    entities, text = [DISH, Entity("city", "a town", examples)], "take me to the big apple"
    assert ("the big apple", "city") not in extract_pairs(build_extractor(entities), text)
    extractor = build_extractor(entities, synonyms={"New York": ["the big apple"], "a,b": ["c"]})
    assert extract_pairs(extractor, text) == [("the big apple", "city")]


def test_categorical_value_is_extracted_with_slot_spelling(build_extractor):
    extractor = build_extractor([Entity("tier", choices=("basic", "goldPlus"))])
    text = "upgrade me to Gold Plus"
    assert [extractor.to_rasa(text, s)["value"] for s in extractor.extract(text)] == ["goldPlus"]


def test_hyphenated_categorical_value_is_one_span(build_extractor):
    sizes = Entity("pot_size", choices=("small", "large", "extra_large"))
    assert extract_pairs(build_extractor([sizes]), "in an extra-large pot") == [
        ("extra-large", "pot_size")
    ]


@pytest.mark.parametrize("value", ["Visual Basic (VBA)", "C/C++", "Node.js", "R, the language"])
@pytest.mark.parametrize("template", ["{}", "I know {} well"])
def test_listed_value_with_punctuation_is_one_span(build_extractor, template, value):
    skill = Entity("skill", "programming language", ("Python", "Java"))
    extractor = build_extractor([skill, CITY], lookups={"skill": [value]})
    assert extract_pairs(extractor, template.format(value)) == [(value, "skill")]


@pytest.mark.parametrize(
    ("known_value", "input_value"),
    [
        ("rainy day fund", "rainy-day fund"),
        ("rainy day fund", "rainy\u2011day-fund"),
        ("rainy-day fund", "rainy day fund"),
        ("nest-egg", "nestegg"),
        ("piggybank", "piggy-bank"),
    ],
)
def test_synonym_in_another_hyphenation_is_returned_as_listed(
    build_extractor, known_value, input_value
):
    account = Entity("account", "kind of bank account", ("savings", "checking"))
    extractor, text = (
        build_extractor([account], synonyms={"savings": [known_value]}),
        f"move it to my {input_value}",
    )
    assert extract_pairs(extractor, text) == [(input_value, "account")]
    assert extractor.to_rasa(text, extractor.extract(text)[0])["value"] == known_value
