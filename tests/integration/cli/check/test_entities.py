import pytest

from tests.integration.cli.check.conftest import list_findings, read_line

TRANSFERS = [
    *("send money to [Bob](person)", "pay [Anna Berg](person)", "pay [Luis](person) back"),
    "transfer money to [Chen](person)",
]


def test_unused_and_secondary_entities_are_reported(run_check):
    domain = """\
entities:
  - city: {description: a town}
  - leftover
  - agent_id
  - disabled: {extract: false}
slots:
  agent_id: {type: text, mappings: [{type: from_entity, entity: agent_id}]}
"""
    findings = run_check(domain=domain)
    assert list_findings(findings) == [("not-predicted", "leftover"), ("not-predicted", "agent_id")]
    assert [*map(read_line, findings)] == ["- leftover", "- agent_id"]


@pytest.mark.parametrize(
    ("entity", "expected_type"),
    [
        ("amount-of-money", "amount-of-money"),
        ("deliveryDate", "date"),
        ("number_of_guests", "number"),
        ("contact_phone_number", "phone-number"),
        ("order_number", None),
        ("update", None),
        ("{start_date: {type: date}}", None),
    ],
)
def test_type_is_suggested_only_where_the_name_implies_one(run_check, entity, expected_type):
    fixes = [finding["fix"] for finding in run_check(domain=f"entities: [{entity}]")]
    assert fixes == ([f"Add `type: {expected_type}`."] if expected_type else [])


@pytest.mark.parametrize(("intent", "is_reported"), [("ship", True), ("visit", False)])
def test_equivalent_entities_are_reported_only_in_a_shared_scope(run_check, intent, is_reported):
    domain = f"""\
intents: [ship, visit]
entities:
  - city: {{description: the city to deliver to, intents: [ship]}}
  - town: {{description: city where the parcel is delivered, intents: [{intent}]}}
  - colour: {{description: colour of the product}}
"""
    findings = run_check(domain=domain)
    assert list_findings(findings) == [("similar-entities", "city", "town")] * is_reported


def test_entities_that_fit_the_same_spans_are_reported_with_examples(run_check):
    domain = "intents: [transfer]\nentities:\n- person\n- payee: {description: who gets the money}"
    names = ["Alice", "David", "Emma", "Frank", "Grace", "Henry", "Irene", "Jack"]
    nlu = {"transfer": [f"send the money to [{name}](person)" for name in names]}
    (finding,) = run_check(domain=domain, nlu=nlu)
    assert list_findings([finding]) == [("similar-entities", "payee", "person")]
    assert "send the money to [" in finding["message"]


@pytest.mark.parametrize("value", ["purple", "red"])
def test_example_value_of_another_entity_is_reported_at_its_line(run_check, value):
    domain = f"""\
entities:
  - city:
      description: a town
      examples:
        - Ghent
        - Turin
        - {value}
  - colour:
      description: colour of the product
      examples: [red, navy, green]
"""
    (finding,) = run_check(domain=domain)
    assert list_findings([finding]) == [("example-value", "city", "colour")]
    assert read_line(finding) == f"- {value}"


def test_partly_annotated_entity_is_reported_at_an_unannotated_value(run_check):
    unannotated = ["pay Maria Lopez", "send money to John Smith", "transfer money to Karen Jones"]
    nlu = {"transfer": [*TRANSFERS, *unannotated]}
    (finding,) = run_check(domain="intents: [transfer]\nentities: [person]", nlu=nlu)
    assert list_findings([finding]) == [("partial-annotation", "person")]
    assert read_line(finding).removeprefix("- ") in unannotated


@pytest.mark.parametrize(
    ("person", "expected_fix"),
    [
        ("person", "Add `intents: [transfer]`."),
        ("person: {intents: [greet]}", "Set `intents: [greet, transfer]`."),
        ("person: {intents: [transfer]}", None),
    ],
)
def test_intents_are_suggested_from_the_annotations(run_check, person, expected_fix):
    domain = f"""\
intents: [transfer, greet: {{predict: true}}, book_tickets: {{predict: true}}]
entities:
  - {person}
  - event_name: {{description: the show or artist, intents: [book_tickets]}}
"""
    fixes = [finding["fix"] for finding in run_check(domain=domain, nlu={"transfer": TRANSFERS})]
    assert fixes == [expected_fix] * bool(expected_fix)
