"""Training to convergence on an encoder that has no pretrained entity weights."""

from rasa_czsl.extractor import Extractor
from rasa_czsl.learning.fit import fit
from rasa_czsl.settings import Settings
from tests.helpers import extract_pairs
from tests.unit.travel_data import ENTITIES, EXAMPLES


def test_fit_learns_entities_without_pretrained_weights(tiny_encoder, tmp_path):
    fit(EXAMPLES, ENTITIES, Settings(tiny_encoder, steps=120), tmp_path)
    actual = extract_pairs(Extractor(tmp_path, ENTITIES[:2]), "go to ghent with 35 bags")
    assert actual == [("ghent", "city"), ("35", "bags")]
