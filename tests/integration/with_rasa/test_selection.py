"""Which domain Rasa trains with, and which of its intents and entities are predicted."""

import asyncio
import json
import tarfile
from pathlib import Path

import pytest
from rasa.core.agent import Agent
from rasa.model_training import train_nlu
from rasa.shared.core.domain import Domain
from rasa.shared.core.slots import CategoricalSlot
from rasa.shared.exceptions import InvalidConfigException
from rasa.shared.importers.rasa import RasaFileImporter

from rasa_czsl import CZSLEntityExtractor
from rasa_czsl.cli.project import open_project
from rasa_czsl.data.domain_entities import read_domain_schema
from rasa_czsl.decoding.categorical_values import CategoricalValueMapper
from rasa_czsl.learning import fit as fit_module
from tests.integration.with_rasa.bot import DOMAIN, NLU, RULES, run_rasa
from training.harness.rasa_server import RASA, serve

REFUND = "{refund: {description: money back}}"
DISABLED_REFUND = "{refund: {description: money back, predict: false}}"
PRODUCTION_DOMAIN = DOMAIN.replace("greet]", f"greet, {DISABLED_REFUND}]").replace(
    "on board", "on board\n      extract: false"
)


class ProductionImporter(RasaFileImporter):
    def get_domain(self):
        return Domain.from_yaml(PRODUCTION_DOMAIN)


@pytest.fixture
def bot(bot, tiny_encoder):
    classifier = f"rasa_czsl.ZeroShotIntentClassifier\n    encoder: {tiny_encoder}"
    bot.edit("config.yml", "KeywordIntentClassifier", classifier)
    bot.edit("domain.yml", "greet]", f"greet, {REFUND}]")
    return bot


def load_served_names(archive="models/bot.tar.gz"):
    agent = Agent.load(archive)
    ranking = asyncio.run(agent.parse_message("hello"))["intent_ranking"]
    nodes = agent.processor.graph_runner._instantiated_nodes.values()
    component = next(n._component for n in nodes if isinstance(n._component, CZSLEntityExtractor))
    return {intent["name"] for intent in ranking}, set(component._annotator.extractor.thresholds)


def train_served_names(*arguments):
    run_rasa("train", *arguments, "--fixed-model-name", "bot")
    return load_served_names()


@pytest.mark.parametrize("importer", [False, True])
def test_unused_names_are_excluded_and_logged_once(bot, caplog, importer):
    if importer:
        bot.use_importer()
    bot.edit("domain.yml", "greet,", "greet, delete_account, {help: {predict: true}},")
    entities = "  - leftover\n  - seat\n  - gate\n  - row: {extract: true}\n"
    slots = "slots:\n  seat: {type: any, mappings: [{type: from_entity, entity: seat}]}\n"
    bot.edit("domain.yml", "responses:", f"{entities}{slots}responses:")
    bot.edit("data/nlu.yml", "nlu:\n", "nlu:\n  - lookup: gate\n    examples: '- B12'\n")

    intents, entities = train_served_names()
    assert intents == {"travel", "greet", "refund", "help"}
    assert entities == {"city", "meal", "seat", "gate", "row"}
    for text in ("have examples: delete_account. If", "no slot: leftover. In", "payloads: seat."):
        assert caplog.text.count(text) == 1
    with open_project(None, None, pretrained_only=False) as project:
        assert set(project.pipeline.extractor.thresholds) == entities


def test_annotated_entity_is_excluded_by_extract_false(bot):
    bot.edit("domain.yml", "a town", "a town\n      extract: false")
    assert train_served_names("nlu")[1] == {"meal"}
    entities = asyncio.run(Agent.load("models").parse_message("go to Porto"))["entities"]
    assert "city" not in {entity["entity"] for entity in entities}


def test_earlier_release_keeps_its_bare_entities(tmp_path):
    (tmp_path / "domain.yml").write_text("entities: [{city: {description: a town}}, leftover]")
    archive = Path(__file__).parents[2] / "compatibility/format_4.tar.gz"
    with open_project(archive, str(tmp_path / "domain.yml"), pretrained_only=False) as project:
        assert set(project.pipeline.extractor.thresholds) == {"city", "leftover"}


@pytest.mark.parametrize("command", [(), ("nlu",)])
def test_domain_flag_applies_keys_without_importer(bot, command):
    assert train_served_names(*command) == ({"travel", "greet", "refund"}, {"city", "meal"})
    Path("prod.yml").write_text(PRODUCTION_DOMAIN)
    assert train_served_names(*command, "--domain", "prod.yml") == ({"travel", "greet"}, {"city"})


def test_http_training_applies_keys_of_payload(bot):
    parts = [Path("config.yml").read_text(), PRODUCTION_DOMAIN, NLU, RULES]
    payload = "".join(part.replace('version: "3.1"\n', "") for part in parts)
    with serve(RASA, bot.directory) as request:
        archive = request("/model/train", payload, content_type="application/x-yaml")
    Path("http.tar.gz").write_bytes(archive)
    assert load_served_names("http.tar.gz") == ({"travel", "greet"}, {"city"})


@pytest.mark.parametrize(("importer", "command"), [(False, ("nlu",)), (True, ())])
def test_subproject_keys_apply(bot, importer, command):
    Path("accounts").mkdir()
    Path("accounts/domain.yml").write_text("intents: [{delete_account: {predict: false}}]")
    Path("accounts/nlu.yml").write_text("nlu:\n- intent: delete_account\n  examples: '- wipe me'")
    importers = "imports: [accounts]\nimporters:\n  - name: MultiProjectImporter\n"
    importers += "  - name: rasa_czsl.DescriptionImporter\n" * importer
    bot.edit("config.yml", "pipeline:", f"{importers}pipeline:")
    assert train_served_names(*command)[0] == {"travel", "greet", "refund"}


def test_custom_importer_keys_apply(bot):
    importers = f"importers:\n  - name: {__name__}.ProductionImporter\n"
    bot.edit("config.yml", "pipeline:", f"{importers}pipeline:")
    assert train_served_names() == ({"travel", "greet"}, {"city"})


def test_training_stops_when_domain_is_unknown(bot):
    with pytest.raises(InvalidConfigException, match=r"cannot be determined.*DescriptionImporter"):
        CZSLEntityExtractor.fingerprint_addon(CZSLEntityExtractor.get_default_config())


def test_training_config_omits_selection(bot):
    """Rasa cannot finetune an archive whose training config differs."""
    bot.use_importer()
    bot.edit("domain.yml", "entities:\n", "entities:\n  - leftover\n")
    bot.edit("domain.yml", "a town", "a town\n      extract: true")
    with tarfile.open(train_nlu("config.yml", "data", "models")) as archive:
        member = next(m for m in archive if m.name.endswith("metadata.json"))
        nodes = json.load(archive.extractfile(member))["train_schema"]["nodes"]
    city = {"name": "city", "description": "a town", "examples": [], "intents": [], "lookup": []}
    config = nodes["train_rasa_czsl.CZSLEntityExtractor2"]["config"]
    assert config["catalogue"] == {"entities": [city], "slots": {}}


def test_annotated_entity_trains_with_its_example_values(bot, fit_calls):
    bot.use_importer()
    run_rasa("train", "nlu")
    bot.edit("domain.yml", "a town", "a town\n      examples: [Lyon]")
    run_rasa("train", "nlu")
    assert [entities["city"].examples for entities in fit_calls] == [(), ("Lyon",)]


@pytest.mark.parametrize(
    ("component", "later_steps"),
    [
        ("ZeroShotIntentClassifier", ""),
        ("ZeroShotIntentClassifier", "  - name: FallbackClassifier\n"),
        ("CZSLEntityExtractor", ""),
    ],
)
def test_message_over_max_words_runs_fallback_rule(bot, caplog, component, later_steps):
    bot.edit("config.yml", component, f"{component}\n    max_words: 5")
    bot.edit("config.yml", "policies:", f"{later_steps}policies:")
    bot.edit("domain.yml", "a town", "a town\n      threshold: 1e-9")
    bot.edit("data/rules.yml", "intent: travel", "intent: nlu_fallback")
    run_rasa("train")
    agent, text = Agent.load("models"), "zebulon would like to go to Porto"
    assert [reply["text"] for reply in asyncio.run(agent.handle_text(text))] == ["Fine."]
    assert caplog.text.count("`max_words: 5`") == 1 and "zebulon" not in caplog.text
    parsed = asyncio.run(agent.parse_message(text))
    assert (parsed["intent"]["name"], parsed["entities"]) == ("nlu_fallback", [])


def test_epochs_and_epoch_fraction_set_finetuning_length(bot, monkeypatch):

    step_counts, fit = [], fit_module.fit

    def record_steps(examples, entities, settings, *args, **kwargs):
        step_counts.append(settings.steps)
        fit(examples, entities, settings, *args, **kwargs)

    monkeypatch.setattr(fit_module, "fit", record_steps)
    run_rasa("train", "nlu")
    run_rasa("train", "nlu", "--finetune", "--epoch-fraction", 0.5)
    bot.edit("config.yml", "steps: 2", "steps: 2\n    epochs: 36")
    assert train_served_names("nlu", "--finetune", "models", "--epoch-fraction", 0.5)[1]
    assert step_counts == [2, 1, 3]  # 18 epochs of 4 examples, in batches of 24


@pytest.mark.parametrize("value", ["1.50", "007", "1e3", "0x10", "+5", '"2.50"', "True", "a  b"])
def test_categorical_value_fills_rasa_slot(tmp_path, value):
    path = tmp_path / "domain.yml"
    path.write_text(
        f"entities: [price]\nslots:\n  price:\n    type: categorical\n    values: [{value}, x]\n"
        "    mappings: [{type: from_entity, entity: price}]"
    )
    slot = next(s for s in Domain.load(path).slots if isinstance(s, CategoricalSlot))
    (entity,) = read_domain_schema(path).entities
    slot.value = CategoricalValueMapper(entity, {}).normalize_value(
        " ".join(value.strip('"').split())
    )
    assert slot.as_feature()[0] == 1


@pytest.mark.parametrize(
    ("fallback_options", "is_fallback"),
    [
        ("threshold: 0.999999", True),
        ("threshold: 0\n    ambiguity_threshold: 1", True),
        ("threshold: 0\n    ambiguity_threshold: 0", False),
    ],
)
def test_later_fallback_classifier_disables_scoping(bot, fallback_options, is_fallback):
    bot.edit("domain.yml", "greet,", "greet, {dine: {predict: false}},")
    bot.edit("domain.yml", "on board", "on board\n      intents: [dine]\n      threshold: 1e-9")
    bot.edit("domain.yml", "a town", "a town\n      extract: false")
    fallback = f"  - name: FallbackClassifier\n    {fallback_options}\n"
    bot.edit("config.yml", "policies:", f"{fallback}policies:")
    run_rasa("train", "nlu")
    parsed = asyncio.run(Agent.load("models").parse_message("soup"))
    assert (parsed["intent"]["name"] == "nlu_fallback") == is_fallback
    assert bool(parsed["entities"]) == is_fallback
    names = [intent["name"] for intent in parsed["intent_ranking"]]
    assert names.count("nlu_fallback") == is_fallback
