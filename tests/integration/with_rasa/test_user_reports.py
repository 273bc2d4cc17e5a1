"""Bugs that Rasa's users reported for other extractors, tested on one fine-tuned bot."""

import asyncio
import json
from itertools import pairwise

import pytest
from rasa.core.agent import Agent

from rasa_czsl.cli.rasa_files import parse_markup
from tests.integration.with_rasa.bot import IMPORTER, run_rasa

PADDING = "I have been waiting for ages and " * 30
DOMAIN = """\
version: "3.1"
intents: [travel, weather, deliver, order, plan, lesson, stay, track, check_in, inform]
entities:
  - city:
      description: a town
      roles: [origin, destination]
  - airport_code:
      description: three-letter code of an airport
      examples: [BRU, OPO]
  - address: {description: where to deliver}
  - room_number
  - plan: {description: name of a subscription}
  - topping: {description: what to put on a pizza, groups: ["1", "2"]}
  - size: {description: size of a pizza, groups: ["1", "2"]}
  - instrument
  - cheese
  - rooms: {description: number of rooms}
  - nights: {description: number of nights}
  - bags: {description: number of bags}
  - parcel_id
  - voucher: {description: code of a voucher, threshold: 0.3}
slots:
  bags: {type: text, mappings: [{type: from_entity, entity: bags}]}
  nights: {type: text, mappings: [{type: from_entity, entity: nights}]}
  origin: {type: text, mappings: [{type: from_entity, entity: city, role: origin}]}
  city: {type: text, mappings: [{type: from_entity, entity: city}]}
  parcels: {type: list, mappings: [{type: from_entity, entity: parcel_id}]}
forms:
  check_in_form:
    required_slots: [bags, nights, origin]
responses:
  utter_ask_bags: [{text: "How many bags?"}]
  utter_ask_nights: [{text: "How many nights?"}]
  utter_ask_origin: [{text: "Where from?"}]
"""
PORTO = '[Porto]{"entity": "city", "role": "origin"}'
GHENT = '[Ghent]{"entity": "city", "role": "destination"}'


def format_pizza(size, topping, group):
    def format_entity(value, entity):
        return f"[{value}]{json.dumps({'entity': entity, 'group': group})}"

    return f"a {format_entity(size, 'size')} pizza with {format_entity(topping, 'topping')}"


EXAMPLES = {
    "travel": [
        f"a train from {PORTO} to {GHENT}",
        f"I am leaving {PORTO} tonight",
        f"take me to {GHENT}",
        f"to {GHENT} from {PORTO} please",
        f"{PADDING}then on to {GHENT}",
    ],
    "weather": [
        "is it sunny in [Oslo](city)",
        "how warm is [Madrid](city)",
        "what is there to see in [Leeds](city)",
        "tell me about [Graz](city) and [Lyon](city)",
    ],
    "deliver": [
        "deliver to [Flat 2, 18 Sample St., Testville](address)",
        "my address is [7 Demo Lane, Mockford](address)",
        "bring it to [Suite 9, 1 Trial Ave., Draftham](address) please",
    ],
    "order": [
        "top it with [ham](topping) [pineapple](topping) and [basil](topping)",
        "add [tuna](topping) [sweetcorn](topping) please",
        f"{format_pizza('small', 'ham', '1')} and {format_pizza('large', 'green pepper', '2')}",
        f"I want {format_pizza('medium', 'salami', '1')} and {format_pizza('small', 'egg', '2')}",
        f"get me {format_pizza('large', 'spinach', '1')}",
    ],
    "plan": ["switch me to [Family - Plus](plan)", "I want the [Solo](plan) plan"],
    "lesson": [
        f"I'd like lessons on the [{name}](instrument)" for name in ("violin", "flute", "drums")
    ],
    "stay": [
        "put me in room[214](room_number)",
        "book [3](rooms) rooms for [5](nights) nights",
        "[4](nights) nights, [1](rooms) room",
    ],
    "track": ["where is parcel [AB-1200](parcel_id)", "trace [QT-9034](parcel_id)"],
    "check_in": ["check me in", "I want to check in"],
    "inform": ["3", "2", "Bruges"],
}
LOOKUPS_AND_REGEXES = """\
  - lookup: cheese
    examples: "- halloumi\\n- stinking bishop"
  - regex: parcel_id
    examples: '- [A-Z]{2}-\\d{4}'
"""
RULES = """\
rules:
  - rule: check in
    steps: [{intent: check_in}, {action: check_in_form}, {active_loop: check_in_form}]
"""
CONFIG = """\
recipe: default.v1
assistant_id: reports
language: en
pipeline:
  - name: WhitespaceTokenizer
  - name: KeywordIntentClassifier
  - name: RegexEntityExtractor
    use_lookup_tables: false
  - name: rasa_czsl.CZSLEntityExtractor
policies:
  - name: RulePolicy
    enable_fallback_prediction: false
"""


@pytest.fixture(scope="module")
def agent(tmp_path_factory):
    directory = tmp_path_factory.mktemp("reports")
    nlu = "".join(
        f"  - intent: {intent}\n    examples: |\n" + "".join(f"      - {line}\n" for line in lines)
        for intent, lines in EXAMPLES.items()
    )
    (directory / "data").mkdir()
    (directory / "data/nlu.yml").write_text(f'version: "3.1"\nnlu:\n{nlu}{LOOKUPS_AND_REGEXES}')
    (directory / "data/rules.yml").write_text(f'version: "3.1"\n{RULES}')
    (directory / "domain.yml").write_text(DOMAIN)
    (directory / "config.yml").write_text(IMPORTER + CONFIG)
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(directory)
        run_rasa("train")
    return Agent.load(directory / "models")


def parse_entities(agent, text):
    entities = json.loads(json.dumps(asyncio.run(agent.parse_message(text))["entities"]))
    entities.sort(key=lambda entity: entity["start"])
    assert all(text[e["start"] : e["end"]] == e["value"] for e in entities)
    assert all(previous["end"] <= following["start"] for previous, following in pairwise(entities))
    return entities


def send_and_get_slots(agent, sender, *texts):
    for text in texts:
        asyncio.run(agent.handle_text(text, sender_id=sender))
    slots = asyncio.run(agent.tracker_store.retrieve(sender)).current_slot_values()
    return {name: value for name, value in slots.items() if value and name != "requested_slot"}


@pytest.mark.parametrize(
    "markup",
    [
        "put me in room[214](room_number)",
        "what are [Ghent](city)'s best museums",
        "what are [Ghent](city)’s best museums",
        "compare [Ghent](city),[Porto](city),[Turin](city)",
        "tell me about [Oslo](city),[Lyon](city)",
        "deliver to [Unit 4, 9 Example Rd., Sampleton](address)",
        "switch me to [Family - Plus](plan)",
        "top it with [olives](topping) [capers](topping) and [red onion](topping)",
        "🎉🎉 ship it to [Porto](city)",
        "any trains to [turin](city)",
        "ANY TRAINS TO [TURIN](city)",
        "I'd like lessons on the [bassoon](instrument)",
        "track parcel [ZX-4471](parcel_id)",
        "have you got any [halloumi](cheese) left",
        "we need [2](rooms) rooms for [2](nights) nights",
        "fly me to [Ouagadougou](city)",
        "ship\u00a0it to\r\n[Orle\u0301ans](city)\u00a0👨‍👩‍👧",
        pytest.param(PADDING + "send it to [Porto](city)", id="210 words"),
    ],
)
def test_spans_match_expected_offsets(agent, markup):
    example = parse_markup(markup)
    actual = [(e["start"], e["end"], e["entity"]) for e in parse_entities(agent, example.text)]
    assert actual == [span.key for span in example.spans]


def test_bare_value_fills_only_requested_slot(agent):
    assert send_and_get_slots(agent, "bare", "check me in", "3") == {"bags": "3"}
    assert send_and_get_slots(agent, "bare", "2") == {"bags": "3", "nights": "2"}
    assert send_and_get_slots(agent, "bare", "Ghent") == {
        "bags": "3",
        "nights": "2",
        "origin": "Ghent",
    }


def test_answer_with_extra_value_fills_both_slots(agent):
    slots = send_and_get_slots(agent, "chatty", "check me in", "2, and we're staying 6 nights")
    assert slots == {"bags": "2", "nights": "6"}


def test_value_from_two_extractors_fills_list_slot_once(agent):
    assert send_and_get_slots(agent, "parcel", "track parcel ZX-4471") == {"parcels": ["ZX-4471"]}


def test_roles_come_from_context_not_from_values(agent):
    entities = parse_entities(agent, "get me to Porto, leaving from Ghent")
    assert [(e["value"], e["role"]) for e in entities] == [
        ("Porto", "destination"),
        ("Ghent", "origin"),
    ]


def test_role_keys_are_omitted_without_role(agent):
    (entity,) = parse_entities(agent, "is it raining in Turin")
    assert entity.keys().isdisjoint(["role", "confidence_role", "group"])
    assert send_and_get_slots(agent, "rain", "is it raining in Turin") == {"city": "Turin"}


def test_groups_are_assigned_by_context(agent):
    entities = parse_entities(agent, "a large pizza with olives and a medium pizza with ham please")
    assert [(e["value"], e["group"]) for e in entities] == [
        ("large", "1"),
        ("olives", "1"),
        ("medium", "2"),
        ("ham", "2"),
    ]


def test_unspaced_sentence_is_not_one_entity(agent):
    assert all(len(e["value"]) <= 4 for e in parse_entities(agent, "请帮我订去成都的火车"))


def test_spans_do_not_split_vowel_signs_from_words(agent):
    text = "कल पुणे का मौसम बताओ"
    assert all(set(e["value"].split()) <= set(text.split()) for e in parse_entities(agent, text))
