"""Typed entities with the pretrained weights and the real Duckling worker."""

import random
import shutil
import subprocess
import sys

import pytest

from rasa_czsl.data.lexicon import Lexicon
from rasa_czsl.extractor import Extractor
from rasa_czsl.persistence.lexicon import save_lexicon
from rasa_czsl.schema import DialogueContext, Entity, SlotLabel
from rasa_czsl.settings import ValueSettings

SETTINGS = ValueSettings("en", "UTC", "2027-02-03T09:00:00")  # a Wednesday
HOTEL_ENTITIES = [
    Entity("check_in", "first night of the stay", type="date"),
    Entity("check_out", "last day of the stay", type="date"),
    Entity("arrival_time", "time of arrival", type="time-of-day"),
    Entity("adults", "number of adults", type="number"),
    Entity("budget", "the most to pay for a night", type="amount-of-money"),
    Entity("city", "city of the hotel"),
]


@pytest.fixture(scope="module")
def hotel_extractor(pretrained_model):
    return Extractor(pretrained_model, HOTEL_ENTITIES, value_settings=SETTINGS)


def extract_entities(extractor, text, requested=None):
    context = DialogueContext(requested=(SlotLabel(requested),) if requested else ())
    return [extractor.to_rasa(text, span) for span in extractor.extract(text, context)]


def extract_values(extractor, text, requested=None):
    """(entity or role, value), with times shortened to `MM-DDThh:mm`."""
    return [
        (entity.get("role", entity["entity"]), str(entity["value"]).removeprefix("2027-")[:11])
        for entity in extract_entities(extractor, text, requested)
    ]


def test_only_typed_entities_have_ducklings_keys(hotel_extractor):
    city, budget = extract_entities(hotel_extractor, "🏨 a hotel in Paris for 80 euros")
    assert city.keys() == {"entity", "start", "end", "value", "confidence_entity"}
    assert 0.5 < budget.pop("confidence_entity") <= 1
    assert budget == {
        "entity": "budget",
        "start": 23,
        "end": 31,
        "text": "80 euros",
        "value": 80,
        "confidence": 1.0,
        "additional_info": {"value": 80, "type": "value", "unit": "EUR"},
    }


@pytest.mark.parametrize(
    ("text", "first_day", "last_day"),
    [
        ("a room from 14 to 22 March", "03-14", "03-22"),
        ("14 to 22 March", "03-14", "03-22"),
        ("from the 14th to the 22nd of March", "03-14", "03-22"),
        ("from March 3rd to the 7th", "03-03", "03-07"),
        ("Monday to Friday", "02-08", "02-12"),
    ],
)
def test_date_range_fills_both_entities(hotel_extractor, text, first_day, last_day):
    expected = [("check_in", f"{first_day}T00:00"), ("check_out", f"{last_day}T00:00")]
    assert extract_values(hotel_extractor, text) == expected
    assert extract_values(hotel_extractor, text, "check_in") == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [("between 3 and 5 pm", ["15:00", "17:00"]), ("from 11 to 1pm", ["11:00", "13:00"])],
)
def test_time_range_fills_both_roles(pretrained_model, text, expected):
    roles = (("start", "when the meeting starts"), ("end", "when the meeting ends"))
    entity = Entity("meeting_time", roles=roles, type="time-of-day")
    extractor = Extractor(pretrained_model, [entity], value_settings=SETTINGS)
    values = {role: value[-5:] for role, value in extract_values(extractor, text)}
    assert values == dict(zip(["start", "end"], expected, strict=True))


def test_range_stays_an_interval_for_a_single_time_entity(pretrained_model):
    extractor = Extractor(pretrained_model, [Entity("time", type="time")], value_settings=SETTINGS)
    (entity,) = extract_entities(extractor, "what did I spend between March 3 and March 9")
    assert [entity["value"][bound][:10] for bound in ("from", "to")] == ["2027-03-03", "2027-03-10"]


def test_date_and_time_in_one_expression_are_separated(hotel_extractor):
    entities = extract_entities(hotel_extractor, "we arrive tomorrow at 6pm")
    assert [entity["value"][11:16] for entity in entities] == ["00:00", "18:00"]
    assert entities[0]["text"] == "tomorrow"


@pytest.mark.parametrize("text", ["we check in soon", "we check in on February 30"])
def test_unresolved_text_is_not_extracted(hotel_extractor, text):
    assert extract_values(hotel_extractor, text, "check_in") == []


@pytest.mark.parametrize(
    ("requested", "expected"),
    [
        ("arrival_time", "02-03T18:00"),
        ("check_in", "02-06T00:00"),
        ("adults", "6"),
        ("budget", "6"),
    ],
)
def test_bare_answer_resolves_by_requested_type(hotel_extractor, requested, expected):
    assert extract_values(hotel_extractor, "6", requested) == [(requested, expected)]


def test_annotated_value_that_does_not_resolve_stays_text(pretrained_model, tmp_path):
    directory = shutil.copytree(pretrained_model, tmp_path / "model")
    save_lexicon(Lexicon(annotated={"amount": ["minimum balance"]}), directory)
    entity = Entity("amount", "how much to pay", ("$5", "full balance"), type="amount-of-money")
    extractor = Extractor(directory, [entity], value_settings=SETTINGS)
    (found,) = extract_entities(extractor, "pay the Minimum Balance")
    assert found["value"] == "Minimum Balance" and "additional_info" not in found
    assert extract_entities(extractor, "pay the full balance") == []


def test_random_messages_give_disjoint_resolved_spans(hotel_extractor):
    rng = random.Random(0)
    words = "from to and or at the of - , 3 14 22nd 6pm 08:45 $5 two may Friday next night 🙂"
    for _ in range(150):
        text = rng.choice(" " * 4 + "-").join(rng.choices(words.split(), k=rng.randint(1, 8)))
        end = 0
        for entity in extract_entities(hotel_extractor, text, rng.choice([None, "check_in"])):
            assert end <= entity["start"] < entity["end"] and 0 < entity["confidence_entity"] <= 1
            assert ("additional_info" in entity) == (entity["entity"] != "city"), text
            end = entity["end"]


def test_untyped_bot_imports_no_value_library(pretrained_model):
    code = (
        "import sys, pathlib; from rasa_czsl.bot_extractor import Extractor; "
        "from rasa_czsl.schema import Entity; "
        "assert Extractor(pathlib.Path(sys.argv[1]), [Entity('date')]).extract('come tomorrow'); "
        "assert not {'rasa_czsl.values', 'duckling', 'pytz', 'tzlocal'} & sys.modules.keys()"
    )
    subprocess.run([sys.executable, "-c", code, pretrained_model], check=True)
