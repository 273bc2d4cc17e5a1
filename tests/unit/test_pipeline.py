import pytest

from rasa_czsl.pipeline import FallbackRule, select_scope_intents


@pytest.mark.parametrize(
    ("ranking", "rules", "expected"),
    [
        ([("a", 0.6), ("b", 0.3), ("c", 0.1)], [], ("a", "b")),
        ([("a", 0.6), ("b", 0.3)], [FallbackRule(0.6)], ("a", "b")),
        ([("a", 0.6), ("b", 0.3)], [FallbackRule(0.7)], ()),
        ([("a", 0.5), ("b", 0.45)], [FallbackRule()], ()),
        ([("nlu_fallback", 0.7), ("a", 0.6)], [], ()),
        ([], [], ()),
    ],
)
def test_scope_is_unrestricted_only_on_fallback(ranking, rules, expected):
    assert select_scope_intents(ranking, rules) == expected
