"""ZeroShotIntentClassifier and `unlabelled` in Rasa."""

import asyncio
import gc
import json
import logging
import os
import tarfile

import pytest
from rasa.core.agent import Agent

from rasa_czsl.extractor import Extractor
from tests.helpers import CITIES
from tests.integration.with_rasa.bot import run_rasa

CLASSIFIER = "rasa_czsl.ZeroShotIntentClassifier"
FAQ = """\
  - intent: faq/luggage
    examples: |
      - how many bags may I bring
      - what is the luggage allowance
  - intent: faq/pets
    examples: |
      - can my dog come
      - are pets allowed
responses:
  utter_faq/luggage:
    - text: Two bags.
  utter_faq/pets:
    - text: Small ones.
"""


@pytest.fixture
def bot(bot, tiny_encoder):
    """With the classifier on the tiny encoder."""
    bot.edit("config.yml", "KeywordIntentClassifier", f"{CLASSIFIER}\n    encoder: {tiny_encoder}")
    bot.edit("domain.yml", "greet]", "greet, {refund: {description: money back, category: pay}}]")
    return bot


@pytest.fixture
def pretrained_bot(bot, tiny_encoder):
    """With only the classifier, on the pretrained encoder."""
    extractor = (
        f"  - name: rasa_czsl.CZSLEntityExtractor\n    steps: 2\n    encoder: {tiny_encoder}\n"
    )
    bot.edit("config.yml", f"    encoder: {tiny_encoder}\n{extractor}", "")
    return bot


def train_and_load_parser(*command):
    run_rasa("train", *command, "--fixed-model-name", "bot")
    agent = Agent.load("models/bot.tar.gz")
    return lambda text: asyncio.run(agent.parse_message(text))


def count_trainings(caplog, component):
    return caplog.text.count(f"Finished training component '{component}'")


def test_classifier_works_with_fallback_response_selector_and_rasa_test(pretrained_bot):
    components = (
        "  - name: CountVectorsFeaturizer\n  - name: ResponseSelector\n    epochs: 1\n"
        "  - name: FallbackClassifier\n    threshold: 0.3\n"
    )
    pretrained_bot.edit("config.yml", "policies:", f"{components}policies:")
    pretrained_bot.edit("data/nlu.yml", "      - hey\n", f"      - hey\n{FAQ}")
    parse = train_and_load_parser("nlu")

    refund = parse("I want to be reimbursed")
    assert (refund["intent"]["name"], refund["category"]["name"]) == ("refund", "pay")
    assert refund["intent_ranking"][0] == refund["intent"] and json.dumps(refund)
    assert parse("explain photosynthesis in algae")["intent"]["name"] == "nlu_fallback"
    assert parse("")["intent"]["name"] == "nlu_fallback"
    faq = parse("may I bring a cat")
    assert faq["intent"]["name"] == "faq" and faq["response_selector"]["default"]["ranking"]

    run_rasa("test", "nlu", "--no-plot")
    assert (
        json.loads((pretrained_bot.directory / "results/intent_report.json").read_text())[
            "accuracy"
        ]
        == 1
    )


def test_archived_domain_keeps_intent_descriptions(bot):
    """`rasa interactive` writes that domain back to the user's domain file."""
    bot.use_importer()
    train_and_load_parser()
    assert "money back" in Agent.load("models/bot.tar.gz").domain.as_yaml()


def test_classifier_trains_without_nlu_data(pretrained_bot):
    pretrained_bot.use_importer()
    (pretrained_bot.directory / "data/nlu.yml").unlink()
    assert train_and_load_parser()("hello")["intent"]["name"] == "greet"


@pytest.mark.parametrize("importer", [False, True])
def test_edited_intent_description_takes_effect(bot, caplog, importer):
    caplog.set_level(logging.INFO)
    if importer:
        bot.use_importer()
    assert train_and_load_parser()("money back")["category"]["name"] == "pay"

    bot.edit("domain.yml", "money back, category: pay", "repay me, category: money")
    parsed = train_and_load_parser()("refund: repay me")
    assert (parsed["intent"]["name"], parsed["category"]["name"]) == ("refund", "money")
    assert count_trainings(caplog, "ZeroShotIntentClassifier") == (1 if importer else 2)

    bot.edit("domain.yml", "greet,", "{greet: {description: hello}},")
    train_and_load_parser()
    assert count_trainings(caplog, "ZeroShotIntentClassifier") == (2 if importer else 3)
    assert count_trainings(caplog, "CZSLEntityExtractor") == 1


def test_edited_logs_trigger_retraining_and_are_not_archived(bot, caplog, tiny_encoder):
    caplog.set_level(logging.DEBUG)
    bot.use_importer()
    bot.edit("config.yml", f"encoder: {tiny_encoder}", "unlabelled: logs.txt")
    logs = bot.directory / "logs.txt"
    logs.write_text("".join(f"zebulon wants a trip to {city}\n" for city in CITIES))

    def train_and_count():
        run_rasa("train", "--fixed-model-name", "bot")
        assert count_trainings(caplog, "ZeroShotIntentClassifier") == count_trainings(
            caplog, "CZSLEntityExtractor"
        )
        return count_trainings(caplog, "CZSLEntityExtractor")

    assert [train_and_count(), train_and_count()] == [1, 1]
    bot.edit("logs.txt", "rome", "Riga")
    assert train_and_count() == 2
    with tarfile.open("models/bot.tar.gz") as archive:
        assert not any(b"zebulon" in archive.extractfile(m).read() for m in archive if m.isfile())
    assert "zebulon" not in caplog.text


def test_classifier_serves_intents_of_domain_flag(bot):
    other = (bot.directory / "domain.yml").read_text().replace("refund", "complain")
    (bot.directory / "other.yml").write_text(other)
    ranking = train_and_load_parser("--domain", "other.yml")("hello")["intent_ranking"]
    assert {intent["name"] for intent in ranking} == {"travel", "greet", "complain"}


def test_injected_config_has_only_descriptions_used_by_self_training(bot, tiny_encoder):
    from rasa_czsl import DescriptionImporter

    def get_injected_config():
        config = DescriptionImporter("config.yml", "domain.yml", ["data"]).get_config()
        return config["pipeline"][2]

    bot.edit("config.yml", f"steps: 2\n    encoder: {tiny_encoder}", "steps: 2")
    lines = "".join(f"      - repay meal {number}\n" for number in range(30))
    bot.edit("data/nlu.yml", "nlu:\n", f"nlu:\n  - intent: refund\n    examples: |\n{lines}")
    bot.edit("domain.yml", "on board", "on board\n      intents: [refund]")
    previous_config = get_injected_config()
    bot.edit("domain.yml", "entities:\n", "entities:\n  - seat:\n      intents: [greet]\n")
    assert get_injected_config() == previous_config
    bot.edit("domain.yml", "food on board", "a dish")
    assert get_injected_config() != previous_config

    bot.edit("config.yml", "steps: 2", "unlabelled: logs.txt")
    for old, new in (("money back", "repay me"), ("[greet]", "[travel]")):
        previous_config = get_injected_config()
        bot.edit("domain.yml", old, new)
        assert get_injected_config() != previous_config


@pytest.mark.parametrize(
    ("option", "message"),
    [
        ("hierarchy: tree", "ZeroShotIntentClassifier: 'hierarchy' is 'tree'. Set it to cluster"),
        ("epochs: 3", "'epochs' is not an option"),
        ("unlabelled: gone.txt", "There is no 'gone.txt'"),
    ],
)
def test_invalid_classifier_option_error_names_fix(pretrained_bot, caplog, capsys, option, message):
    pretrained_bot.edit("config.yml", "policies:", f"    {option}\npolicies:")
    with pytest.raises(SystemExit):
        run_rasa("train")
    assert message in caplog.text + "".join(capsys.readouterr())


@pytest.mark.parametrize(("workers", "expects_prefetch"), [("1", True), ("2", False)])
def test_extractor_prefetches_only_with_spare_core(bot, monkeypatch, workers, expects_prefetch):
    prefetched = []
    monkeypatch.setattr(Extractor, "prefetch", lambda _, text: prefetched.append(text))
    monkeypatch.setattr(os, "cpu_count", lambda: 2)
    monkeypatch.setenv("SANIC_WORKERS", workers)
    train_and_load_parser("nlu")("go to Porto")
    assert prefetched == ["go to Porto"] * expects_prefetch


def test_replaced_model_is_freed(bot):
    def count_extractors():
        gc.collect()
        return sum(issubclass(type(instance), Extractor) for instance in gc.get_objects())

    train_and_load_parser("nlu")
    agent = Agent.load("models/bot.tar.gz")
    initial_count = count_extractors()
    for _ in range(3):
        asyncio.run(agent.parse_message("go to Porto"))
        agent.load_model("models/bot.tar.gz")
    assert count_extractors() == initial_count > 0


@pytest.mark.parametrize("uses_importer", [False, True])
def test_counter_examples_and_secondary_intents_reach_the_parse(pretrained_bot, uses_importer):
    if uses_importer:
        pretrained_bot.use_importer()
    counter_example = "how long does a refund take"
    keys = f"category: pay, counter_examples: [{counter_example}]"
    pretrained_bot.edit("domain.yml", "category: pay", keys)
    parse = train_and_load_parser("nlu")
    assert parse(counter_example)["intent"]["name"] != "refund"

    text = "I want my money back and I want to fly to Porto"
    parsed = json.loads(json.dumps(parse(text)))
    (secondary,) = parsed["secondary_intents"]
    assert (parsed["intent"]["name"], secondary["name"]) == ("refund", "travel")
    assert text[secondary["start"] : secondary["end"]] == "I want to fly to Porto"
