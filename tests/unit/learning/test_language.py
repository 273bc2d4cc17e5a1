import pytest

from rasa_czsl.learning.datasets.language import balance_languages, warn_unless_english
from rasa_czsl.learning.datasets.tasks import Task
from rasa_czsl.schema import Example
from tests.helpers import parse_example

GERMAN = [Example(f"ich möchte bitte {food} bestellen") for food in ("Brot", "Käse", "Milch")]


@pytest.mark.parametrize(
    ("encoder", "examples", "expects_warning"),
    [
        ("english", GERMAN, True),
        ("multilingual", GERMAN, False),
        (
            "english",
            [parse_example("I want [Schwarzwälder Kirschtorte mit Sahne ohne Nüsse](a) now")] * 9,
            False,
        ),
    ],
)
def test_non_english_examples_warn_only_with_english_encoder(
    caplog, encoder, examples, expects_warning
):
    warn_unless_english("Component", encoder, examples)
    assert ("encoder: multilingual" in caplog.text) == expects_warning


def test_minority_language_examples_are_oversampled():
    english = [Example("I would like to order some bread")] * 60
    assert balance_languages(Task({}, english + GERMAN)).examples.count(GERMAN[0]) == 10
    assert balance_languages(Task({}, english)).examples == english
    assert balance_languages(Task({}, GERMAN)).examples == GERMAN
