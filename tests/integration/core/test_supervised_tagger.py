"""The supervised tagger applies to annotated intents and leaves the others unchanged."""

import itertools
import shutil

import pytest

from rasa_czsl.extractor import Extractor
from rasa_czsl.learning.fit import fit
from rasa_czsl.persistence.files import TAGGER_FILE
from rasa_czsl.schema import DialogueContext, Entity, SlotLabel
from rasa_czsl.settings import Settings
from tests.helpers import CITIES, COLORS, extract_pairs, parse_example

# Opaque names, so that only annotations distinguish these entities.
ENTITIES = [Entity("x1"), Entity("x2"), Entity("x3")]
EXAMPLES = [
    parse_example(template.format(first_city, second_city), intent)
    for template, intent in (
        ("swap [{}](x1) for [{}](x2)", "swap"),
        ("sun in [{1}](x3)", "weather"),
    )
    for first_city, second_city in itertools.permutations(CITIES, 2)
]
COLOR = Entity("colour", "colour of the product", tuple(COLORS[:3]))


@pytest.fixture(scope="module")
def model_directories(tmp_path_factory):
    """One model, with and without its supervised tagger."""
    with_tagger, without_tagger = (
        tmp_path_factory.mktemp("with_tagger"),
        tmp_path_factory.mktemp("without_tagger"),
    )
    fit(EXAMPLES, ENTITIES, Settings(steps=2), with_tagger)
    shutil.copytree(with_tagger, without_tagger, dirs_exist_ok=True)
    (without_tagger / TAGGER_FILE).unlink()
    return with_tagger, without_tagger


def test_tagger_learns_entities_with_opaque_names(model_directories):
    with_tagger, without_tagger = (
        Extractor(directory, ENTITIES) for directory in model_directories
    )
    text, expected = "swap lisbon for madrid", [("lisbon", "x1"), ("madrid", "x2")]
    assert (
        extract_pairs(with_tagger, text, "swap")
        == expected
        != extract_pairs(without_tagger, text, "swap")
    )
    assert extract_pairs(with_tagger, "sun in lisbon", "weather") == [("lisbon", "x3")]


@pytest.mark.parametrize(
    "context",
    [
        DialogueContext(),
        DialogueContext(("new",)),
        DialogueContext(("swap", "new")),
        DialogueContext(("swap",), (SlotLabel("x2"),)),
    ],
    ids=["no intent", "new intent", "ambiguous intent", "requested slot"],
)
def test_tagger_is_skipped_outside_annotated_intents(model_directories, context):
    with_tagger, without_tagger = (
        Extractor(directory, [*ENTITIES, COLOR]) for directory in model_directories
    )
    text = "swap oslo for porto in pink"
    assert with_tagger.extract(text, context) == without_tagger.extract(text, context) != []


def test_described_entity_keeps_values_in_annotated_context(model_directories):
    extractor = Extractor(model_directories[0], [*ENTITIES, COLOR])
    assert extract_pairs(extractor, "swap red for blue", "swap") == [
        ("red", "colour"),
        ("blue", "colour"),
    ]


def test_tagger_is_skipped_for_scoped_intent_without_annotations(model_directories):
    entities = [Entity("x3", "a town", tuple(CITIES), intents=("weather", "swap"))]
    with_tagger, without_tagger = (
        Extractor(directory, entities) for directory in model_directories
    )
    arguments = "swap oslo", DialogueContext(("swap",))
    assert with_tagger.extract(*arguments) == without_tagger.extract(*arguments) != []


def test_tagger_does_not_suppress_unseen_lookup_value(model_directories):
    entities = [Entity("x3", "a place", lookup=("sun valley",))]
    assert ("sun valley", "x3") in extract_pairs(
        Extractor(model_directories[0], entities), "sun valley", "weather"
    )


def test_tagger_loads_after_entity_is_removed(model_directories):
    extractor = Extractor(model_directories[0], ENTITIES[1:])
    assert extract_pairs(extractor, "swap oslo for porto", "swap")[-1] == ("porto", "x2")


def test_finetuning_removes_stale_tagger(model_directories, tmp_path):
    shutil.copytree(model_directories[0], tmp_path, dirs_exist_ok=True)
    fit([], ENTITIES, Settings(), tmp_path, resume=tmp_path / "weights.safetensors")
    assert not (tmp_path / TAGGER_FILE).exists()
