"""Which of a domain's entities and intents are predicted."""

import json

import pytest

from rasa_czsl.data.selection import EntitySelection, select_entities, select_intents
from rasa_czsl.errors import CZSLError
from rasa_czsl.persistence.node_config import (
    deserialize_domain_schema,
    serialize_domain_schema,
)
from rasa_czsl.schema import Entity, Intent
from tests.unit.data.test_domain_schema import read_domain

DOMAIN = """\
entities: [amount, due_date, day, route_to, account_kind, nickname, city]
slots:
  day: {type: any, mappings: [{type: from_entity, entity: day}]}
  route_to: {type: any, mappings: [{type: from_entity, entity: route_to}]}
  kind: {type: any, mappings: [{type: from_entity, entity: account_kind}]}
  nickname: {type: any, mappings: [{type: from_entity, entity: nickname}]}
  city: {type: any, mappings: [{type: from_entity, entity: city, intent: move}]}
forms:
  payment_form: {required_slots: [day, kind]}
responses:
  utter_ask_kind:
    - text: Which account, {nickname}?
      buttons: [{title: Savings, payload: '/inform{{"account_kind": "savings"}}'}]
"""


def test_bare_entities_are_selected_by_their_use(tmp_path):
    domain_schema = read_domain(tmp_path, DOMAIN)
    selection = select_entities(domain_schema, {"amount"})
    assert (selection.unused, selection.secondary) == ({"due_date"}, {"route_to", "account_kind"})
    assert select_entities(domain_schema, {"due_date", "route_to"}).secondary == {"account_kind"}


def test_bare_entities_are_kept_when_bot_has_no_others(tmp_path):
    domain_schema = read_domain(tmp_path, DOMAIN)
    assert select_entities(domain_schema, {"unrelated_regex"}) == EntitySelection()


def test_extract_key_overrides_selection_and_round_trips(tmp_path):
    keys = "{amount: {extract: false}}, {due_date: {extract: true}}"
    domain_schema = read_domain(tmp_path, DOMAIN.replace("amount, due_date", keys))
    assert select_entities(domain_schema, {"amount"}).excluded == {"amount"}
    assert (
        deserialize_domain_schema(json.loads(json.dumps(serialize_domain_schema(domain_schema))))
        == domain_schema
    )


@pytest.mark.parametrize(
    ("entities", "message"),
    [
        ("{a: {extract: never}}", "write true or false"),
        ("{a: {extract: false}}, {a: {extract: true}}", "described differently"),
        ("{a: {extrct: false}}", "Did you mean 'extract'"),
        ("{a: {Description: b}}", "Did you mean 'description'"),
        ("{a: {desc: b}}", "Did you mean 'description'"),
        ("{a: {role: [b]}}", "Did you mean 'roles'"),
    ],
)
def test_invalid_entity_key_is_rejected(tmp_path, entities, message):
    with pytest.raises(CZSLError, match=message):
        read_domain(tmp_path, f"entities: [{entities}]")


def test_entity_keys_of_other_tools_are_ignored(tmp_path):
    text = "entities: [{a: {color: red, metadata: {owner: [b]}}}]"
    assert read_domain(tmp_path, text).entities == (Entity("a"),)


@pytest.mark.parametrize(
    ("example_intents", "expected"),
    [
        ([], {"greet", "faq", "wipe", "refund", "help"}),
        (["button"], {"greet", "faq", "wipe", "refund", "help"}),
        (["greet"], {"greet", "refund", "help"}),
        (["greet+faq/pets"], {"greet", "faq", "refund", "help"}),
    ],
)
def test_bare_intents_are_predicted_only_without_other_examples(example_intents, expected):
    intents = [*map(Intent, ["greet", "faq", "help"]), Intent("wipe", category="account")]
    intents += [Intent("refund", "money back"), Intent("button", predict=False)]
    selected = select_intents(intents, {"help"}, example_intents)
    assert {intent.name for intent in selected if intent.predict} == expected
