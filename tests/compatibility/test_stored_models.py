"""Parts of a stored model whose effect is within the tolerance of the pinned outputs."""

from pathlib import Path

import pytest

from rasa_czsl.cli.archive import unpack_archive
from rasa_czsl.extractor import Extractor
from rasa_czsl.schema import DialogueContext


def test_format_3_supervised_tagger_is_applied_to_annotated_intent(tmp_path):
    model = unpack_archive(Path(__file__).with_name("format_3.tar.gz"), tmp_path)
    extractor = Extractor(model.directory, model.domain_schema.entities)
    (zero_shot,), (supervised,) = (
        extractor.extract("go to Porto", DialogueContext(i)) for i in ((), ("travel",))
    )
    assert supervised.confidence - zero_shot.confidence == pytest.approx(0.03, abs=0.015)
