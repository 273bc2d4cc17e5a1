"""How `type` and its options pass through `rasa train`."""

import pytest
from rasa.core.agent import Agent
from rasa.nlu.extractors.duckling_entity_extractor import convert_duckling_format_to_rasa

from rasa_czsl.schema import DialogueContext, SlotLabel, Span
from rasa_czsl.values import parser
from rasa_czsl.values.evidence import TypeEvidence
from tests.integration.with_rasa.bot import run_rasa

TYPED_ENTITY = "entities:\n  - day:\n      type: date\n"
OPTIONS = 'timezone: UTC\n    reference_time: "2027-02-03T09:00:00"'


@pytest.mark.parametrize("importer", [False, True])
def test_locale_defaults_to_the_bots_language(bot, importer):
    if importer:
        bot.use_importer()
    bot.edit("config.yml", "language: en", "language: de")
    bot.edit("config.yml", "steps: 2", f"steps: 2\n    {OPTIONS}")
    bot.edit("domain.yml", "entities:\n", TYPED_ENTITY)
    run_rasa("train", "nlu")
    nodes = Agent.load("models").processor.graph_runner._instantiated_nodes
    (component,) = (node._component for name, node in nodes.items() if "CZSL" in name)
    context = DialogueContext(requested=(SlotLabel("day"),))
    (span,) = component._annotator.extractor.extract("übermorgen", context)
    assert span.details["value"] == "2027-02-05T00:00:00.000+00:00"


def test_edited_type_does_not_retrain_with_importer(bot, fit_calls):
    bot.use_importer()
    bot.train()
    bot.edit("domain.yml", "a town", "a town\n      type: url")
    assert bot.train()["city"].type == "url"
    assert len(fit_calls) == 1


@pytest.mark.parametrize("importer", [False, True])
def test_missing_library_fails_before_training(bot, fit_calls, capsys, monkeypatch, importer):
    if importer:
        bot.use_importer()
    bot.edit("domain.yml", "entities:\n", TYPED_ENTITY)
    monkeypatch.setattr(parser, "find_spec", lambda name: None)
    with pytest.raises(SystemExit):
        run_rasa("train", "nlu")
    assert "need the package pyduckling-native-phihos" in "".join(capsys.readouterr())
    assert not fit_calls


@pytest.mark.parametrize(
    "details",
    [
        {"type": "value", "value": 5, "unit": "$"},
        {"type": "interval", "from": {"value": 5, "unit": "$"}},
    ],
)
def test_resolved_keys_equal_those_of_rasas_duckling_extractor(details):
    match = {"start": 4, "end": 6, "body": "$5", "dim": "price", "value": details}
    keys = TypeEvidence.format_value("pay $5", Span(4, 6, "price", details=details))
    assert [keys | {"start": 4, "end": 6, "entity": "price"}] == convert_duckling_format_to_rasa(
        [match]
    )
