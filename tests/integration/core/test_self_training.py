"""Self-training on unannotated messages."""

import json
import logging
from itertools import product

from rasa_czsl.extractor import Extractor
from rasa_czsl.learning.fit import fit
from rasa_czsl.learning.stages.self_training import build_pseudo_labeled_tasks
from rasa_czsl.schema import DialogueContext, Example
from rasa_czsl.settings import Settings
from tests.unit.data.test_unannotated_examples import MESSAGES, PLANT

SMALL_TALK = ["hi", "ok", "thanks", "well", "sorry", "bye", "sure", "hmm", "yes", "no", "please"]


def test_self_training_raises_confidence_and_stores_no_log_text(
    pretrained_model, tmp_path, caplog, capsys
):
    caplog.set_level(logging.DEBUG, "rasa_czsl")
    fit([], [PLANT], Settings(), tmp_path, logs=MESSAGES)

    def compute_confidence(model_directory):
        extractor, context = Extractor(model_directory, [PLANT]), DialogueContext(("water",))
        _, spans = extractor.extract_with_candidates("give the hoya a soak", context, 1e-6)
        return next(span.confidence for span in spans if span.key == (9, 13, "plant"))

    assert compute_confidence(tmp_path) > max(0.9, compute_confidence(pretrained_model))
    assert "Self-training" in caplog.text
    output = (caplog.text + "".join(capsys.readouterr())).encode()
    assert not any(b"zebulon" in b for b in [output, *(f.read_bytes() for f in tmp_path.iterdir())])
    assert json.loads((tmp_path / "values.json").read_text()) == {}


def test_sparse_predictions_in_small_talk_are_not_pseudo_labeled(pretrained_model):
    small_talk = [
        Example(f"{a} {b}", intent="water") for a, b in product(SMALL_TALK, SMALL_TALK) if a != b
    ]
    assert build_pseudo_labeled_tasks(pretrained_model, MESSAGES, [PLANT])
    assert not build_pseudo_labeled_tasks(pretrained_model, MESSAGES + small_talk, [PLANT])
