import pytest

from rasa_czsl.learning.stages.intents import fit_intents
from rasa_czsl.settings import IntentSettings


@pytest.fixture(scope="session")
def pretrained_intent_model(tmp_path_factory):
    """The directory of the pretrained English intent model. Copy it before writing to it."""
    directory = tmp_path_factory.mktemp("pretrained_intent_model")
    fit_intents([], [], IntentSettings(), directory)
    return directory
