from unittest.mock import Mock

import pytest

from rasa_czsl.features.match_features import MatchFeaturizer, _find_matches
from rasa_czsl.schema import Entity
from rasa_czsl.text.words import split_words


@pytest.mark.parametrize(
    ("known_value", "input_value"), [("3 4", "3-4"), ("34", "3-4"), ("a b", "a - b")]
)
def test_range_or_dash_is_not_treated_as_hyphenation(known_value, input_value):
    assert not MatchFeaturizer([Entity("x", lookup=(known_value,))]).find_known_values(
        split_words(input_value)
    )


def test_regex_timeout_does_not_skip_later_patterns():
    entities = [Entity("slow", patterns=(r"(a|aa)+\1$",)), Entity("code", patterns=(r"\d+",))]
    features = MatchFeaturizer(entities).compute_features(split_words("7 " + "a" * 90 + "!"))
    assert features[0, 1, MatchFeaturizer.KNOWN_VALUE_FEATURES[1]] == 1


def test_slow_regexes_share_one_timeout(caplog):
    MatchFeaturizer([Entity("slow", patterns=(r"(a|aa)+\1$",) * 100)]).compute_features(
        split_words("a" * 90 + "!")
    )
    assert 1 < len(caplog.records) < 10


def test_regex_is_retried_when_other_threads_consume_timeout():
    """`regex` measures the CPU time of the process, which concurrent requests add to."""
    pattern = Mock(**{"finditer.side_effect": [TimeoutError, ["match"]]})
    assert _find_matches(pattern, "text", 10)[0] == ["match"]


@pytest.mark.parametrize(
    ("entity", "text", "expected"),
    [
        (Entity("x", examples=("Crème Brûlée",)), "creme brulee", {"exact", "fuzzy"}),
        (Entity("x", examples=("cherry",)), "cherries", {"fuzzy"}),
        (Entity("x", examples=("cappuccino",)), "capuccino", {"fuzzy"}),
        (Entity("x", examples=("ZX-4471",)), "qb-1093", {"shape"}),
        (Entity("x", lookup=("halloumi",)), "Halloumi", {"lookup"}),
        (Entity("x", examples=("100",)), "10", set()),
        (Entity("x", examples=("red onion",)), "red", set()),
    ],
)
def test_match_features_indicate_match_type(entity, text, expected):
    features = MatchFeaturizer([entity]).compute_features(split_words(text))[0, 0, 2:12:3]
    names = ["exact", "fuzzy", "shape", "lookup"]
    assert {name for name, feature in zip(names, features, strict=True) if feature} == expected
