"""What `rasa train` reads, rejects and retrains."""

import asyncio
import json
import logging
import shutil
import warnings
from unittest.mock import patch

import numpy as np
import pytest
from rasa.core.agent import Agent
from rasa.shared.nlu.training_data.formats import RasaYAMLReader
from tensorboard.backend.event_processing.event_accumulator import EventAccumulator

import rasa_czsl
from rasa_czsl.data.nlu_data import to_examples
from rasa_czsl.learning.datasets.bot_tasks import build_bot_tasks
from rasa_czsl.persistence.lexicon import save_lexicon
from rasa_czsl.schema import Entity
from tests.integration.with_rasa.bot import DOMAIN, read_weights, run_rasa

NEW_ENTITY = "entities:\n  - seat:\n      description: place to sit\n"


@pytest.mark.parametrize("importer", [False, True])
@pytest.mark.parametrize("command", [(), ("nlu",)])
def test_edited_entity_description_takes_effect(bot, fit_calls, caplog, importer, command):
    caplog.set_level(logging.INFO)
    if importer:
        bot.use_importer()
    assert bot.train(*command)["meal"].description == "food on board"
    assert "Reading descriptions from 'domain.yml'" in caplog.text

    caplog.clear()
    bot.edit("domain.yml", "Fine.", "Very well.")
    bot.train(*command)
    assert "Reading descriptions from 'domain.yml'" in caplog.text
    assert len(fit_calls) == 1

    bot.edit("domain.yml", "a town", "a large town")
    assert bot.train(*command)["city"].description == "a large town"
    assert [entities["city"].description for entities in fit_calls] == ["a town", "a large town"]

    bot.edit("domain.yml", "food on board", "a dish")
    bot.edit("domain.yml", "entities:\n", NEW_ENTITY)
    served = bot.train(*command)
    assert (served["meal"].description, served["seat"].description) == ("a dish", "place to sit")
    assert len(fit_calls) == (2 if importer else 3)
    assert "another domain" not in caplog.text


def test_archived_domain_keeps_entity_descriptions(bot):
    """`rasa interactive` writes that domain back to the user's domain file."""
    bot.use_importer()
    bot.train()
    assert "food on board" in Agent.load("models/bot.tar.gz").domain.as_yaml()


def test_entities_from_another_importer_are_served(bot):
    (bot.directory / "seats").mkdir()
    (bot.directory / "seats/domain.yml").write_text(NEW_ENTITY)
    (bot.directory / "seats/config.yml").write_text("language: en")
    bot.use_importer()
    bot.edit(
        "config.yml", "importers:", "imports: [seats]\nimporters:\n  - name: MultiProjectImporter"
    )
    assert bot.train()["seat"].description == "place to sit"


def test_entity_from_earlier_extractor_is_not_duplicated(bot):
    bot.edit("config.yml", "encoder: /", "encoder: english  # /")
    bot.edit("config.yml", "Tokenizer\n", "Tokenizer\n  - name: RegexEntityExtractor\n")
    bot.edit("data/nlu.yml", "nlu:\n", "nlu:\n  - lookup: city\n    examples: |\n      - Rome\n")
    bot.train("nlu")
    parsed = asyncio.run(Agent.load("models").parse_message("fly from Rome to Lisbon"))
    assert [(e["value"], e["extractor"]) for e in parsed["entities"]] == [
        ("Rome", "RegexEntityExtractor"),
        ("Lisbon", "CZSLEntityExtractor"),
    ]


def test_retrieval_intents_are_checked_for_annotations_separately():
    lines = {"faq/shipping": "to [Porto](city)?", "faq/returns": "back from Ghent?"}
    nlu = "".join(
        f"- intent: {name}\n  examples: |\n    - {line}\n" for name, line in lines.items()
    )
    examples = to_examples(RasaYAMLReader().reads("nlu:\n" + nlu))
    (task,) = build_bot_tasks(examples, [Entity("city", intents=("faq",))])
    assert [example.text for example in task.examples] == ["to Porto?"]


def test_importer_warns_without_extractor(bot, caplog):
    bot.use_importer()
    bot.edit("config.yml", "rasa_czsl.CZSLEntityExtractor", "EntitySynonymMapper")
    run_rasa("train", "nlu")
    assert "add rasa_czsl.CZSLEntityExtractor or" in caplog.text


def test_version_change_triggers_retraining(bot, fit_calls, monkeypatch):
    bot.train("nlu")
    monkeypatch.setattr(rasa_czsl, "__version__", "99")
    bot.train("nlu")
    assert len(fit_calls) == 2


@pytest.mark.parametrize("importer", [False, True])
@pytest.mark.parametrize("command", [(), ("nlu",)])
def test_extractor_follows_domain_flag(bot, command, importer):
    if importer:
        bot.use_importer()
    (bot.directory / "other.yml").write_text(DOMAIN.replace("food on board", "a dish"))
    assert bot.train(*command, "--domain", "other.yml")["meal"].description == "a dish"


@pytest.mark.parametrize("directory_name", ["domain", "elsewhere"])
def test_domain_directory_is_merged(bot, directory_name):
    (bot.directory / directory_name).mkdir()
    (bot.directory / "domain.yml").rename(bot.directory / directory_name / "main.yml")
    (bot.directory / directory_name / "more.yml").write_text(NEW_ENTITY)
    if directory_name != "domain":
        bot.edit("config.yml", "steps: 2", f"steps: 2\n    domain: {directory_name}")
    assert set(bot.train("nlu")) == {"city", "meal", "seat"}


@pytest.mark.parametrize("importer", [False, True])
@pytest.mark.parametrize(
    ("file_name", "old", "new", "message"),
    [
        ("config.yml", "steps:", "stepz:", "'stepz' is not an option. Did you mean 'steps'?"),
        ("config.yml", "steps: 2", "steps: many", "'steps' is 'many'. Set it to a whole number"),
        ("domain.yml", "description: a", "descripton: a", "line 5, entities > city > descripton"),
        ("domain.yml", "a town", "a town\n      intents: [travl]", "Did you mean 'travel'?"),
        ("domain.yml", "a town", "a town\n      examples: [2024-05-01]", 'Write "2024-05-01"'),
    ],
)
def test_invalid_config_or_domain_fails_before_training(
    bot, fit_calls, capsys, importer, file_name, old, new, message
):
    if importer:
        bot.use_importer()
    bot.edit(file_name, old, new)
    with pytest.raises(SystemExit):
        run_rasa("train")
    output = capsys.readouterr().out
    assert f"{file_name}, " in output and message in output
    assert not fit_calls


def test_data_validate_reports_invalid_domain(bot, capsys):
    bot.use_importer()
    run_rasa("data", "validate")
    bot.edit("domain.yml", "description: a", "descripton: a")
    with pytest.raises(SystemExit):
        run_rasa("data", "validate")
    assert "Did you mean 'description'?" in capsys.readouterr().out


@pytest.mark.parametrize("importer", [False, True])
def test_cross_validation_trains_each_fold_with_descriptions(bot, fit_calls, importer):
    if importer:
        bot.use_importer()
    bot.edit("config.yml", "steps: 2", "steps: 2\n    threshold: 0.0001")
    run_rasa("test", "nlu", "--cross-validation", "--folds", 2, "--no-plot")
    report = json.loads((bot.directory / "results/CZSLEntityExtractor_report.json").read_text())
    assert report["city"]["support"] == 4
    assert [entities["city"].description for entities in fit_calls] == ["a town"] * 2


def test_finetuning_continues_from_trained_weights(bot):
    def train_weights(*arguments):
        run_rasa("train", "nlu", *arguments, "--fixed-model-name", "bot")
        weights = read_weights("models/bot.tar.gz")
        return np.concatenate([weights[name].ravel() for name in sorted(weights)])

    bot.edit("config.yml", "steps: 2", "steps: 20")
    initial = train_weights()
    bot.edit("data/nlu.yml", "- hey\n", "- hey\n      - howdy\n")
    finetuned = train_weights("--finetune", "models/bot.tar.gz", "--epoch-fraction", 0.1)
    bot.edit("config.yml", "steps: 20", "steps: 2")
    retrained = train_weights()
    assert 0 < np.linalg.norm(finetuned - initial) < np.linalg.norm(retrained - initial) / 2


def test_inference_only_edits_do_not_retrain(bot, fit_calls):
    bot.use_importer()
    bot.train("nlu")
    inference_keys = "threshold: 0.6\n      roles: [to]\n      role_descriptions: {to: the goal}"
    bot.edit("domain.yml", "a town", f"a town\n      {inference_keys}")
    city = bot.train("nlu")["city"]
    assert (city.threshold, city.roles, len(fit_calls)) == (0.6, (("to", "the goal"),), 1)


def test_edited_lookup_table_takes_effect_without_warning(bot, monkeypatch):
    saved_lookups = []
    monkeypatch.setattr(
        "rasa_czsl.learning.fit.save_lexicon",
        lambda lexicon, directory: (
            saved_lookups.append(lexicon.lookups) or save_lexicon(lexicon, directory)
        ),
    )
    declarations = (
        "  - lookup: meal\n    examples: '- pie'\n  - regex: meal\n    examples: '- M\\d'\n"
    )
    bot.edit("data/nlu.yml", "nlu:\n", "nlu:\n" + declarations)
    bot.edit("data/nlu.yml", "(city)\n", '{"entity": "city", "role": "to"}\n')
    with warnings.catch_warnings(record=True) as caught_warnings:
        warnings.simplefilter("always")
        bot.train("nlu")
    assert not [w for w in caught_warnings if "You have defined training data" in str(w.message)]
    bot.edit("data/nlu.yml", "pie", "stew")
    bot.train("nlu")
    assert saved_lookups == [{"meal": ["pie"]}, {"meal": ["stew"]}]


@pytest.mark.parametrize("importer", [False, True])
def test_unknown_entity_in_allowlist_is_rejected(bot, capsys, importer):
    if importer:
        bot.use_importer()
    bot.edit("config.yml", "steps: 2", "steps: 2\n    entities: [mael]")
    with pytest.raises(SystemExit):
        run_rasa("train", "nlu")
    assert "Did you mean 'meal'?" in capsys.readouterr().out


def test_tensorboard_log_has_loss_per_step(bot):
    options = "tensorboard_log_directory: logs\n    tensorboard_log_level: batch"
    bot.edit("config.yml", "steps: 2", f"steps: 2\n    {options}")
    bot.train("nlu")
    (run,) = bot.directory.glob("logs/CZSLEntityExtractor/*/train")
    points = EventAccumulator(str(run)).Reload().Scalars("loss/typing")
    assert [point.step for point in points] == [1, 2] and points[0].value > 0


def test_interrupted_training_preserves_archive(bot):
    bot.train("nlu")
    original_content = (bot.directory / "models/bot.tar.gz").read_bytes()
    bot.edit("domain.yml", "a town", "a large town")
    interrupt_export = patch(
        "rasa_czsl.learning.fit.export_entity_model", side_effect=KeyboardInterrupt
    )
    with interrupt_export, pytest.raises(KeyboardInterrupt):
        bot.train("nlu", "--finetune", "models/bot.tar.gz")
    assert (bot.directory / "models/bot.tar.gz").read_bytes() == original_content
    assert bot.train("nlu")["city"].description == "a large town"


def test_bilstm_serves_without_vector_file(bot, toy_vectors, tiny_encoder):
    shutil.copy(toy_vectors, "glove.txt")
    bot.edit("config.yml", "steps: 2", "steps: 150\n    vectors: glove.txt")
    bot.edit("config.yml", tiny_encoder, "bilstm")
    run_rasa("train", "nlu")
    (bot.directory / "glove.txt").unlink()
    parsed = asyncio.run(Agent.load("models").parse_message("go to Lyon"))
    assert [(e["value"], e["entity"]) for e in parsed["entities"]] == [("Lyon", "city")]
