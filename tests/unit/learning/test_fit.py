from dataclasses import replace

import pytest

from rasa_czsl.errors import CZSLError
from rasa_czsl.learning.fit import fit
from rasa_czsl.persistence.files import TAGGER_FILE, WEIGHTS_FILE
from rasa_czsl.schema import Entity, Example
from rasa_czsl.settings import Settings
from tests.helpers import parse_example
from tests.unit.travel_data import ENTITIES, EXAMPLES


def train_model_files(output_directory, encoder, examples=EXAMPLES, entities=ENTITIES, **options):
    output_directory.mkdir()
    fit(
        examples,
        entities,
        Settings(**{"encoder": encoder, "steps": 3, **options}),
        output_directory,
    )
    return {file.name: file.read_bytes() for file in output_directory.iterdir()}


@pytest.fixture(scope="module")
def baseline_files(tiny_encoder, tmp_path_factory):
    return train_model_files(tmp_path_factory.mktemp("fit") / "baseline", tiny_encoder)


def test_model_depends_only_on_annotations_and_seed(tiny_encoder, baseline_files, tmp_path):
    unannotated = [Example(f"{count} pies in porto", intent="eat") for count in range(50)]
    edited = [replace(ENTITIES[0], examples=("rome",)), ENTITIES[1], Entity("drink")][::-1]
    assert (
        train_model_files(tmp_path / "again", tiny_encoder, EXAMPLES + unannotated, edited)
        == baseline_files
    )
    assert train_model_files(tmp_path / "other", tiny_encoder, random_seed=1) != baseline_files


@pytest.mark.parametrize(
    "options",
    [{"crf": False}, {"span_typing": False}, {"contrastive_weight": 0}, {"adversarial_epsilon": 0}],
)
def test_each_ablation_option_changes_weights(tiny_encoder, baseline_files, tmp_path, options):
    ablated = train_model_files(tmp_path / "ablated", tiny_encoder, **options)
    assert ablated[WEIGHTS_FILE] != baseline_files[WEIGHTS_FILE]


def test_fit_rejects_custom_encoder_without_annotations(tiny_encoder, tmp_path):
    with pytest.raises(CZSLError, match="no pretrained weights"):
        fit([], ENTITIES, Settings(encoder=tiny_encoder), tmp_path)


def test_invalid_encoder_directory_error_names_option(tmp_path):
    with pytest.raises(CZSLError, match="Check the `encoder` option"):
        fit(EXAMPLES, ENTITIES, Settings(encoder=str(tmp_path)), tmp_path)


def test_tagger_is_not_trained_on_partly_annotated_retrieval_intent(tmp_path, tiny_encoder):
    examples = [
        parse_example("sun in [oslo](city)", "faq/sun"),
        parse_example("rain in rome", "faq/rain"),
    ]
    for subset, expected in ((examples[:1], True), (examples, False)):
        fit(subset, ENTITIES, Settings(tiny_encoder, steps=1), tmp_path)
        assert (tmp_path / TAGGER_FILE).exists() == expected
