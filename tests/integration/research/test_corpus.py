"""The synthetic corpus has the structure that its README specifies."""

import re

import pytest

from training.synthetic_data.corpus import (
    CORPUS_DIRECTORY,
    build_corpus_tasks,
    build_held_out_bots,
    load_domains,
    read_yaml,
    to_task,
)

TRAINING_DOMAINS, HELD_OUT_DOMAINS = load_domains(held_out=False), load_domains(held_out=True)


def test_corpus_has_minimum_domain_and_entity_counts():
    assert len(TRAINING_DOMAINS) >= 150
    assert (
        len({name for domain in TRAINING_DOMAINS.values() for name in domain["entities"]}) >= 1000
    )


def test_domain_names_are_unique_across_files():
    files = (CORPUS_DIRECTORY / "domains").glob("*.yml")
    assert sum(len(read_yaml(file)) for file in files) == len(TRAINING_DOMAINS) + len(
        HELD_OUT_DOMAINS
    )


def test_held_out_domains_are_excluded_from_training():
    assert len(list(build_held_out_bots())) == len(
        (CORPUS_DIRECTORY / "held_out.txt").read_text().split()
    )
    training_intents = {
        intent for task in build_corpus_tasks({}) for intent in task.intents.values()
    }
    for domain in HELD_OUT_DOMAINS.values():
        assert not training_intents >= {
            intent["description"] for intent in domain["intents"].values()
        }


@pytest.mark.parametrize(
    "domains", [TRAINING_DOMAINS, HELD_OUT_DOMAINS], ids=["training", "held_out"]
)
def test_every_domain_has_valid_templates_values_and_roles(domains):
    for name, domain in domains.items():
        templates = [t for i in domain["intents"].values() for t in i["templates"].splitlines()]
        task = to_task(domain, {})
        assert len(task.examples) == len(templates) and len(set(templates)) >= 20, name
        for entity, entry in domain["entities"].items():
            values = set(task.entities[entity].values)
            assert all(values) and (entry.get("closed") or len(values) >= 12), (name, entity)
        for entity, role in re.findall(r"\{(\w+)\.(\w+)\}", " ".join(templates)):
            assert role in domain["entities"][entity]["roles"], name


def test_every_synthetic_intent_has_required_keys():
    bots = [
        bot
        for file in (CORPUS_DIRECTORY / "intents").glob("*.yml")
        for bot in read_yaml(file).values()
    ]
    assert len(bots) >= 250
    for name, entry in (intent for bot in bots for intent in bot.items()):
        assert isinstance(name, str) and entry.keys() == {"aliases", "description", "messages"}
        assert all(entry.values()) and entry["messages"].count("|") >= 1, name
