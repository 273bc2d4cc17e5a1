import random

import pytest

from rasa_czsl.extractor import Extractor
from rasa_czsl.inference.config import RoleConfig
from rasa_czsl.inference.roles.classifier import RoleGroupClassifier
from rasa_czsl.learning.fit import fit
from rasa_czsl.schema import DialogueContext, Entity, Example, SlotLabel, Span
from rasa_czsl.settings import Settings
from rasa_czsl.text.words import split_words

TRIP = ("origin", "where the trip starts"), ("destination", "where the trip ends")
CITY = Entity("city", "a town", ("Turin", "Oslo"), roles=TRIP)


def extract_roles(extractor, text, *requested):
    spans = extractor.extract(text, DialogueContext(requested=requested))
    return [(text[span.start : span.end], span.role) for span in spans]


@pytest.fixture(scope="module")
def extractor(pretrained_model):
    return Extractor(pretrained_model, [CITY])


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("to Porto from Ghent", [("Porto", "destination"), ("Ghent", "origin")]),
        ("from Porto to Ghent", [("Porto", "origin"), ("Ghent", "destination")]),
        ("I want to leave Lisbon", [("Lisbon", "origin")]),
        ("is it raining in Turin", [("Turin", "")]),
    ],
)
def test_roles_are_predicted_from_descriptions(extractor, text, expected):
    assert extract_roles(extractor, text) == expected


def test_description_determines_role_with_opaque_name(pretrained_model):
    opaque_roles = tuple(zip("qz", dict(TRIP).values(), strict=True))
    extractor = Extractor(pretrained_model, [Entity("city", "a town", roles=opaque_roles)])
    assert extract_roles(extractor, "go to Porto from Ghent") == [("Porto", "z"), ("Ghent", "q")]


@pytest.mark.parametrize("role", ["origin", "destination", ""])
def test_bare_value_gets_requested_role(extractor, role):
    assert extract_roles(extractor, "Porto", SlotLabel("city", role)) == [("Porto", role)]
    assert extract_roles(extractor, "um, make it Porto please", SlotLabel("city", role)) == [
        ("Porto", role)
    ]


def test_answer_can_include_unrequested_role(extractor):
    answer = extract_roles(extractor, "Porto, and I'm going to Ghent", SlotLabel("city", "origin"))
    assert answer == [("Porto", "origin"), ("Ghent", "destination")]


@pytest.mark.parametrize("text", ["from Porto", "I want to leave from Porto"])
def test_message_context_overrides_requested_role(extractor, text):
    assert extract_roles(extractor, text, SlotLabel("city", "destination")) == [("Porto", "origin")]


def test_roles_are_assigned_across_windows(extractor):
    actual = extract_roles(extractor, "Please note that we travel to Turin from Oslo. " * 40)
    assert actual == [("Turin", "destination"), ("Oslo", "origin")] * 40


def test_described_role_is_independent_of_value(pretrained_model):
    config = RoleConfig(negation_threshold=2)  # the negation classifier does read the value
    classifier, rng = RoleGroupClassifier(pretrained_model, [CITY], config), random.Random(0)
    for _ in range(30):
        prefix = " ".join(rng.choices(["to", "from", "go", "leave", "the", "🎉", "<"], k=4)) + " "
        actual = [
            classifier.assign_roles(
                split_words(prefix + v),
                [Span(len(prefix), len(prefix + v), "city")],
                DialogueContext(),
            )[0]
            for v in ("Porto", "from here to eternity")
        ]
        assert actual[0].role_and_group == actual[1].role_and_group


def test_annotated_and_described_roles_combine(tmp_path):
    examples = [
        Example(f"{cue} Oslo", (Span(len(cue) + 1, len(cue) + 5, "city", role=role),), "go")
        for cue, role in [("ticket alpha", "origin"), ("please ticket alpha", "origin"), ("in", "")]
    ]
    fit(examples, [CITY], Settings(steps=0), tmp_path)
    extractor = Extractor(tmp_path, [CITY])
    assert extract_roles(extractor, "ticket alpha Turin") == [("Turin", "origin")]
    assert extract_roles(extractor, "I am going to Turin") == [("Turin", "destination")]
