import random
import shutil

import pytest

from rasa_czsl import pretrained
from rasa_czsl.extractor import Extractor
from rasa_czsl.inference.roles.classifier import RoleGroupClassifier
from rasa_czsl.learning.stages.roles import fit_role_models
from rasa_czsl.persistence.files import NEGATION_MODEL_FILE
from rasa_czsl.schema import NO_CONTEXT, DialogueContext, Entity, Example, SlotLabel, Span
from rasa_czsl.settings import ValueSettings
from rasa_czsl.text.words import split_words
from training.benchmarks.negation import parse_contrast_message

TRIP = ("origin", "where the trip starts"), ("destination", "where the trip ends")
ENTITIES = [
    Entity("day", "day of the visit", ("Friday", "Sunday")),
    Entity("food", "an ingredient", ("beef", "olives")),
    Entity("tickets", "number of tickets", ("4", "five")),
    Entity("city", "a town", ("Turin", "Oslo")),
]


def extract_roles(extractor, text, *requested):
    spans = extractor.extract(text, DialogueContext(requested=requested))
    return [(text[span.start : span.end], span.role) for span in spans]


def assign_roles(classifier, line):
    example = parse_contrast_message(line)
    spans = [Span(*span.key) for span in example.spans]
    return [s.role for s in classifier.assign_roles(split_words(example.text), spans, NO_CONTEXT)]


@pytest.fixture(scope="module")
def extractor(pretrained_model):
    return Extractor(pretrained_model, ENTITIES)


@pytest.fixture(scope="module")
def classifier(pretrained_model):
    return RoleGroupClassifier(pretrained_model, ENTITIES)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("any day but Monday", [("Monday", "negated")]),
        ("Monday doesn't work", [("Monday", "negated")]),
        ("anything but pork", [("pork", "negated")]),
        ("no, Tuesday not Monday", [("Tuesday", ""), ("Monday", "negated")]),
        ("two, sorry, three", [("two", "negated"), ("three", "")]),
        ("not Monday, Tuesday", [("Monday", "negated"), ("Tuesday", "")]),
        ("not Paris, London", [("Paris", "negated"), ("London", "")]),
        ("not 2, 3", [("2", "negated"), ("3", "")]),
    ],
)
def test_rejected_value_gets_negated_role(extractor, text, expected):
    assert extract_roles(extractor, text) == expected


@pytest.mark.parametrize("text", ["not Monday, Tuesday", "Monday, sorry, Tuesday"])
def test_corrected_typed_value_is_resolved(pretrained_model, text):
    settings = ValueSettings("en", "UTC", "2027-02-03T09:00:00")
    day = Entity("day", "day of the visit", type="date")
    extractor = Extractor(pretrained_model, [day], value_settings=settings)
    entities = [extractor.to_rasa(text, span) for span in extractor.extract(text)]
    actual = [(entity["value"][:10], entity.get("role")) for entity in entities]
    assert actual == [("2027-02-08", "negated"), ("2027-02-09", None)]


@pytest.mark.parametrize("value", ["Paris, France", "Portland, Oregon", "March 3, 2027"])
def test_rejected_value_with_comma_stays_whole(classifier, value):
    spans = [Span(4, 4 + len(value), "city")]
    assert classifier.split_corrections(split_words(f"not {value}"), spans) == spans


@pytest.mark.parametrize(
    "line",
    [
        "why not [Friday](day)",
        "my [card](product) does not work",
        "[Outlook](product) doesn't work",
        "not later than [5](time)",
        "I can't wait for [Friday](day)",
        "change it from [Monday](day) to [Friday](day)",
        "no, [Tuesday](day)",
        "[Monday](day), [Tuesday](day) or [Friday](day)",
        "quiero reservar para el [lunes](day)",
        "je voudrais un billet pour [Lyon](city)",
        "我想订[周一](day)的票",
    ],
)
def test_unrelated_negation_and_other_languages_mark_nothing(classifier, line):
    assert set(assign_roles(classifier, line)) == {""}


def test_rejected_value_does_not_take_requested_role(pretrained_model):
    extractor = Extractor(pretrained_model, [Entity("city", "a town", ("Turin", "Oslo"))])
    actual = extract_roles(extractor, "Porto, sorry, Ghent", SlotLabel("city", "origin", "leg"))
    assert actual == [("Porto", "negated"), ("Ghent", "origin")]


def test_negated_role_overrides_described_role(pretrained_model):
    classifier = RoleGroupClassifier(pretrained_model, [Entity("city", roles=TRIP)])
    actual = assign_roles(classifier, "from [Oslo](city) to [Porto](city), not to [Ghent](city)")
    assert actual == ["origin", "destination", "negated"]


def test_declared_negated_role_is_not_predicted_from_its_name(pretrained_model):
    classifier = RoleGroupClassifier(pretrained_model, [Entity("day", roles=(("negated", ""),))])
    assert assign_roles(classifier, "from [Monday](day) to [Friday](day)") == ["", ""]
    assert assign_roles(classifier, "not [Monday](day)") == ["negated"]


@pytest.mark.parametrize("role", ["", "excluded", "negated"])
def test_annotations_determine_role_of_rejected_values(tmp_path, role):
    examples = [parse_contrast_message("with [ham](food) please")]
    for prefix in ("without ", "a pizza without ", "anything but "):
        example = parse_contrast_message(f"{prefix}[onions](food)")
        examples.append(Example(example.text, (Span(*example.spans[0].key, role=role),)))
    fit_role_models(examples, tmp_path)
    classifier = RoleGroupClassifier(tmp_path, ENTITIES)
    assert assign_roles(classifier, "a salad without [olives](food)") == [role]
    assert assign_roles(classifier, "any day but [Monday](day)") == ["negated"]


def test_annotations_without_rejections_exempt_no_entity(tmp_path):
    lines = ["see you [Monday](day)", "why not [Friday](day)", "no, [Sunday](day)"]
    fit_role_models([*map(parse_contrast_message, lines)], tmp_path)
    assert assign_roles(RoleGroupClassifier(tmp_path, ENTITIES), "not [Monday](day)") == ["negated"]


def test_model_without_negation_file_marks_nothing(pretrained_model, tmp_path):
    ignore = shutil.ignore_patterns(NEGATION_MODEL_FILE, "*.safetensors")
    directory = shutil.copytree(pretrained_model, tmp_path / "model", ignore=ignore)
    assert extract_roles(Extractor(directory, ENTITIES), "any day but Monday") == [("Monday", "")]


def test_split_spans_stay_sorted_and_inside_their_source(classifier):
    rng, split_count = random.Random(0), 0
    values = ["Monday", "Tuesday", "2", "成都", "🎉", ","]
    for _ in range(200):
        prefix, value = (
            rng.choice(["", "not "]),
            ", ".join(rng.choices(values, k=rng.randint(1, 3))),
        )
        span = Span(len(prefix), len(prefix + value), "day")
        parts = classifier.split_corrections(split_words(prefix + value), [span])
        offsets = [offset for part in parts for offset in (part.start, part.end)]
        assert offsets == sorted(set(offsets))
        assert (offsets[0], offsets[-1]) == (span.start, span.end)
        split_count += len(parts) > 1
    assert split_count


def test_negation_model_is_within_size_limit():
    assert pretrained.NEGATION_MODEL_PATH.stat().st_size <= 4e6
