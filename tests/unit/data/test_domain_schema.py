import json

import pytest

from rasa_czsl.data.domain_entities import read_domain_schema
from rasa_czsl.data.domain_files import find_domain
from rasa_czsl.data.domain_schema import DomainSchema
from rasa_czsl.errors import CZSLError
from rasa_czsl.persistence.node_config import (
    deserialize_domain_schema,
    serialize_domain_schema,
)
from rasa_czsl.schema import Entity, SlotLabel

DOMAIN = """\
intents:
  - book_flight
  - greet: {use_entities: []}
entities:
  - artist
  - cabin_class:
      description: >
        class of travel
        on a flight
      examples: ["economy", 007, 1.50, no, café]
      intents: [book_flight]
  - seat
slots:
  chosen_seat:
    type: text
    mappings:
      - type: from_entity
        entity: seat
        description: place in the cabin
"""
EXPECTED = DomainSchema(
    (
        Entity("artist"),
        Entity(
            "cabin_class",
            "class of travel on a flight",
            ("economy", "007", "1.50", "no", "café"),
            ("book_flight",),
        ),
        Entity("seat", "place in the cabin"),
    ),
    {"chosen_seat": [SlotLabel("seat")]},
)


def read_domain(tmp_path, text):
    (tmp_path / "domain.yml").write_bytes(text.encode())
    return read_domain_schema(tmp_path / "domain.yml")


@pytest.mark.parametrize("text", [DOMAIN, "\ufeff" + DOMAIN, DOMAIN.replace("\n", "\r\n")])
def test_domain_is_parsed_with_bom_or_crlf(tmp_path, text):
    assert read_domain(tmp_path, text) == EXPECTED


def test_domain_schema_round_trips_through_json():
    assert (
        deserialize_domain_schema(json.loads(json.dumps(serialize_domain_schema(EXPECTED))))
        == EXPECTED
    )


@pytest.mark.parametrize("bare_file", ["a.yml", "z/z.yaml"])
def test_bare_name_in_another_file_keeps_description(tmp_path, bare_file):
    (tmp_path / "z").mkdir()
    (tmp_path / "m.yml").write_text(DOMAIN)
    (tmp_path / bare_file).write_text("entities: [cabin_class]")
    assert read_domain_schema(tmp_path) == EXPECTED


def test_conflicting_descriptions_are_rejected(tmp_path):
    (tmp_path / "a.yml").write_text(DOMAIN)
    (tmp_path / "b.yml").write_text("entities:\n- cabin_class: {description: a hut}")
    with pytest.raises(CZSLError, match=r"b\.yml, line 2.*described differently at .*a\.yml"):
        read_domain_schema(tmp_path)


def test_entity_keys_are_merged_across_files(tmp_path):
    (tmp_path / "a.yml").write_text("entities:\n- city: {roles: [to]}")
    (tmp_path / "b.yml").write_text("entities:\n- city: {description: a town}")
    assert read_domain_schema(tmp_path).entities == (Entity("city", "a town", roles=(("to", ""),)),)


def test_non_domain_yaml_in_directory_is_skipped(tmp_path, caplog):
    (tmp_path / "domain.yml").write_text(DOMAIN)
    (tmp_path / "deploy.yml").write_text("a: 1\n---\nb: 2")
    assert read_domain_schema(tmp_path) == EXPECTED
    assert "deploy.yml" in caplog.text


def test_environment_variables_nulls_and_default_intents_are_accepted(tmp_path, monkeypatch):
    monkeypatch.setenv("BRAND", "Acme")
    text = """
    entities:
      - a:
          description: by ${BRAND}
          examples: [null, x]
          intents: [back]
    """
    assert read_domain(tmp_path, text).entities == (Entity("a", "by Acme", ("x",), ("back",)),)


def test_anchors_and_merge_keys_are_resolved(tmp_path):
    text = "entities:\n- a: &base {description: x, examples: [y]}\n- b: {<<: *base, description: z}"
    assert read_domain(tmp_path, text).entities[1] == Entity("b", "z", ("y",))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("examples:", "exmples:", r"line 10, entities > cabin_class > exmples.*mean 'examples'"),
        ("[book_flight]", "[book_fligt]", r"line 11, .*no intent 'book_fligt'.*'book_flight'"),
        ("[book_flight]", "book_flight", r"cabin_class > intents: write a list"),
        ("007", "2024-05-01", r'line 10, .*unquoted date\. Write "2024-05-01"'),
        ("007", "{a: b}", r"examples: write a list of values"),
        ("- artist", "- artist:", r"entities > artist: nothing follows the colon"),
        ("- artist", "- artist: a singer", r"artist: write 'description: \.\.\.'"),
        ("- artist", "- artist:\n    description: x", r"indentation as 'artist'\. Indent"),
        ("description: place", "descripton: place", r"chosen_seat.*mean 'description'"),
        ("place in the cabin", "[a, b]", r"description must be text"),
        ("type: text", "type: text\n    description: x", r"move this into the slot's"),
        ("  - seat", "\t- seat", r"cannot be read"),
    ],
)
def test_domain_error_names_file_key_path_and_fix(tmp_path, old, new, message):
    with pytest.raises(CZSLError, match=r"domain\.yml.*" + message):
        read_domain(tmp_path, DOMAIN.replace(old, new))


def test_missing_domain_does_not_fall_back_to_default(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "domain.yml").write_text(DOMAIN)
    with pytest.raises(CZSLError, match="no domain at 'other'"):
        find_domain("other")


TRIP_DOMAIN = """\
entities:
  - Städte:
      roles: [origin, destination, via]
      role_descriptions: {origin: where it starts}
      threshold: "0.5"
slots:
  goal:
    type: categorical
    values: [Ghent, 007, true, __other__]
    mappings:
      - {type: from_entity, entity: Städte, role: destination, group: 1, description: the goal}
forms:
  trip_form: {required_slots: [goal]}
"""


def test_roles_choices_thresholds_and_forms_are_parsed(tmp_path):
    domain_schema = read_domain(tmp_path, TRIP_DOMAIN)
    roles = ("origin", "where it starts"), ("destination", "the goal"), ("via", "")
    assert domain_schema == DomainSchema(
        (
            Entity(
                "Städte",
                "the goal",
                choices=("Ghent", "007", "true"),
                roles=roles,
                threshold=0.5,
                slot_values=(("007", "7"),),
            ),
        ),
        {"goal": [SlotLabel("Städte", "destination", "1")]},
        {"trip_form": ["goal"]},
    )
    assert (
        deserialize_domain_schema(json.loads(json.dumps(serialize_domain_schema(domain_schema))))
        == domain_schema
    )


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("{origin:", "{orign:", "'roles' does not list 'orign'"),
        ("via]", "{via: a stop}]", "describe them under 'role_descriptions'"),
        *(('"0.5"', value, "a number above 0") for value in ["0,5", "50", "50%", "nan", ""]),
    ],
)
def test_invalid_role_or_threshold_is_rejected(tmp_path, old, new, message):
    with pytest.raises(CZSLError, match=r"domain\.yml, line.*" + message):
        read_domain(tmp_path, TRIP_DOMAIN.replace(old, new))


def test_entity_type_is_parsed_and_stored_only_where_set(tmp_path):
    schema = read_domain(tmp_path, "entities:\n  - check_in: {type: date}\n  - city\n")
    assert schema.entities == (Entity("check_in", type="date"), Entity("city"))
    stored = serialize_domain_schema(schema)
    assert ["type" in entity for entity in stored["entities"]] == [True, False]
    assert deserialize_domain_schema(stored) == schema


@pytest.mark.parametrize(
    ("entry", "expected"),
    [
        ("type: time_of_day", "Did you mean 'time-of-day'"),
        ("type: text", "use one of: amount-of-money, date"),
        ("type: [date]", "write one of: number"),
        ("type:", "is not an entity type"),
        ("typ: date", "Did you mean 'type'"),
    ],
)
def test_invalid_entity_type_is_rejected(tmp_path, entry, expected):
    with pytest.raises(CZSLError, match=expected):
        read_domain(tmp_path, f"entities:\n  - check_in:\n      {entry}\n")
