import pytest

from rasa_czsl.decoding.categorical_values import CategoricalValueMapper
from rasa_czsl.schema import Entity


@pytest.mark.parametrize(
    ("input_value", "expected"),
    [
        ("BUSINESS", "business"),
        ("buisness", "business"),
        ("business class", "business"),
        ("Premium-Economy", "premium_economy"),
        ("first", "first_class"),
        ("coach", "Economy"),
        ("cafe\u0301s", "cafe"),
        *(
            (unchanged, unchanged)
            for unchanged in ["non-business", "basic economy", "Iceland", "class", "15"]
        ),
        *((unchanged, unchanged) for unchanged in ["-5", "1 5", "C", "C++"]),
    ],
)
def test_value_is_normalized_only_on_unambiguous_match(input_value, expected):
    choices = ("business", "Economy", "premium_economy", "cafe", "Ireland", "1.5", "5", "C#")
    choices += ("first_class",)
    mapper = CategoricalValueMapper(Entity("cabin_class", choices=choices), {"economy": ["coach"]})
    assert mapper.normalize_value(input_value) == expected
