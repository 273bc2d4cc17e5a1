import pytest

from rasa_czsl.data.domain_intents import read_intents
from rasa_czsl.errors import CZSLError
from rasa_czsl.schema import Intent


def parse_intents(tmp_path, intents):
    (tmp_path / "domain.yml").write_text(f"intents:\n{intents}")
    return read_intents(tmp_path / "domain.yml")


def test_default_rasa_intents_are_skipped_unless_described(tmp_path):
    declarations = "- restart\n- nlu_fallback\n- EXTERNAL_dry\n- external_fee\n"
    declarations += "- back: {description: undo}\n- 404\n"
    declarations += "- pay: {use_entities: [], category: money}\n- wipe: {predict: False}\n"
    assert parse_intents(tmp_path, declarations) == [
        Intent("404"),
        Intent("back", "undo"),
        Intent("external_fee"),
        Intent("pay", category="money"),
        Intent("wipe", predict=False),
    ]


@pytest.mark.parametrize(
    ("intents", "message"),
    [
        ("- a: {descripton: b}", "line 2.*Did you mean 'description'"),
        ("- a: {examples: [b]}", "move an intent's examples to the NLU data"),
        ("- a: {category: [b, c]}", "write one name"),
        ("- a: {predict: never}", "true or false"),
        ("- a: {counter_examples: b}", "write a list of messages"),
        ("- a: {counterexamples: [b]}", "Did you mean 'counter_examples'"),
        ("- a: some text", "indented line"),
        ("- a: {category: b}\n- a: {category: c}", "another 'category' elsewhere"),
    ],
)
def test_invalid_intent_error_names_fix(tmp_path, intents, message):
    with pytest.raises(CZSLError, match=message):
        parse_intents(tmp_path, intents)
