"""How the extractor uses intents, forms and the output of earlier extractors."""

import random
from dataclasses import replace

import pytest
from rasa.shared.core.domain import Domain
from rasa.shared.core.events import ActiveLoop, SlotSet
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.training_data.message import Message

from rasa_czsl.components.annotator import Annotator
from rasa_czsl.components.extractor import CZSLEntityExtractor
from rasa_czsl.data.domain_schema import DomainSchema
from rasa_czsl.extractor import Extractor
from rasa_czsl.schema import Entity, SlotLabel

ROLES = ("start", "first day of the stay"), ("end", "last day of the stay")
DOMAIN_SCHEMA = DomainSchema(
    (
        Entity("city", "a town", ("Ghent",), intents=("stay",)),
        Entity("guests", "number of guests", intents=("stay",)),
        Entity("time", "a day", ("Monday", "tomorrow"), roles=ROLES),
    ),
    {"town": [SlotLabel("city")], "party": [SlotLabel("guests")]},
    {"stay_form": ["party", "town"]},
)


@pytest.fixture(scope="module")
def annotator(pretrained_model):
    return Annotator(
        Extractor(pretrained_model, DOMAIN_SCHEMA.entities), DOMAIN_SCHEMA, "CZSLEntityExtractor"
    )


def annotate_text(annotator, text, tracker=None, **data):
    message = Message({"text": text, **data})
    annotator.annotate(message, tracker)
    return message.get("entities")


@pytest.mark.parametrize(
    ("ranking", "expected"),
    [
        ({"stay": 0.9, "complain": 0.1}, ["Porto"]),
        ({"complain": 0.9, "stay": 0.1}, []),
        ({"complain": 0.5, "stay": 0.4}, ["Porto"]),
        ({"nlu_fallback": 0.7, "complain": 0.3, "stay": 0.1}, ["Porto"]),
    ],
)
def test_scope_includes_all_candidate_intents(annotator, ranking, expected):
    ranked = [{"name": name, "confidence": confidence} for name, confidence in ranking.items()]
    entities = annotate_text(annotator, "a room in Porto", intent=ranked[0], intent_ranking=ranked)
    assert [entity["value"] for entity in entities] == expected


def test_active_form_disables_scoping_for_its_slots(annotator):
    slots = Domain.from_dict({"forms": {"stay_form": {"required_slots": []}}}).slots
    events = [ActiveLoop("stay_form"), SlotSet("requested_slot", "party")]
    tracker = DialogueStateTracker.from_events("guest", events, slots)
    entities = annotate_text(
        annotator, "4, in Porto", tracker, intent={"name": "inform", "confidence": 1}
    )
    assert [(e["value"], e["entity"]) for e in entities] == [("4", "guests"), ("Porto", "city")]


@pytest.mark.parametrize("only", [None, ["city"]])
def test_duckling_entities_keep_values_and_get_roles(pretrained_model, only):
    annotator = Annotator(
        Extractor(pretrained_model, DOMAIN_SCHEMA.entities, only=only),
        DOMAIN_SCHEMA,
        "CZSLEntityExtractor",
    )
    duckling = [
        {"entity": "time", "start": start, "end": start + 6, "value": day, "extractor": "Duckling"}
        for start, day in [(13, "2030-01-07"), (26, "2030-01-11")]
    ]
    entities = annotate_text(annotator, "staying from Monday until Friday", entities=duckling)
    assert [(e["value"], e["role"]) for e in entities] == [
        ("2030-01-07", "start"),
        ("2030-01-11", "end"),
    ]


def test_diet_entities_are_unchanged(annotator):
    diet = {"entity": "time", "start": 13, "end": 19, "value": "Monday"}
    diet["extractor"] = "DIETClassifier"
    assert annotate_text(annotator, "staying from Monday", entities=[dict(diet)]) == [diet]


def test_batch_output_matches_single_messages(annotator):
    rng = random.Random(0)
    words = ["from", "until", "Monday", "in", "Porto", "2", "guests", "🎉", "成都", "\n", ","]
    texts = [" ".join(rng.choices(words, k=rng.choice([0, 3, 9, 90]))) for _ in range(30)]
    component = CZSLEntityExtractor({}, None, None)
    component._annotator = annotator
    batch = [m.get("entities") for m in component.process([Message({"text": t}) for t in texts])]
    assert batch[::-1] == [annotate_text(annotator, text) for text in texts[::-1]]
    assert sum(map(len, batch)) > 30


def test_entity_threshold_and_allowlist_filter_spans(pretrained_model):
    def extract_entity_names(domain_schema, **options):
        extractor = Extractor(pretrained_model, domain_schema, **options)
        return [span.entity for span in extractor.extract("3 guests in Porto")]

    city, guests, _ = DOMAIN_SCHEMA.entities
    assert extract_entity_names([city, guests]) == ["guests", "city"]
    assert extract_entity_names([replace(city, threshold=1), guests]) == ["guests"]
    assert extract_entity_names([replace(city, threshold=0.1), guests], threshold=1) == ["city"]
    assert extract_entity_names([city, guests], only=["city"]) == ["city"]


@pytest.mark.parametrize(
    ("active_loop", "is_requested"),
    [("stay_form", True), (None, False), ("action_two_stage_fallback", False)],
)
def test_slot_is_requested_only_while_form_is_active(annotator, active_loop, is_requested):
    """A new session keeps `requested_slot`, but not the form."""
    slots = Domain.from_dict({"forms": {"stay_form": {"required_slots": []}}}).slots
    events = [ActiveLoop(active_loop), SlotSet("requested_slot", "town")]
    tracker = DialogueStateTracker.from_events("guest", events, slots)
    spans = annotate_text(annotator, "Porto", tracker, intent={"name": "greet", "confidence": 1})
    assert [span["entity"] for span in spans] == ["city"] * is_requested


@pytest.mark.parametrize("intent", ["faq", "faq/prices", "faq/pets"])
def test_retrieval_intent_scope_matches_served_base_intent(pretrained_model, intent):
    domain_schema = DomainSchema((replace(DOMAIN_SCHEMA.entities[0], intents=("faq/prices",)),))
    annotator = Annotator(
        Extractor(pretrained_model, domain_schema.entities), domain_schema, "CZSLEntityExtractor"
    )
    spans = annotate_text(annotator, "a room in Porto", intent={"name": intent, "confidence": 1})
    assert [span["value"] for span in spans] == ["Porto"]
