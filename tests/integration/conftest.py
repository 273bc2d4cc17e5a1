import pytest

from rasa_czsl.learning.stages.intents import fit_intents
from rasa_czsl.settings import IntentSettings


@pytest.fixture(scope="session")
def pretrained_intent_model(tmp_path_factory):
    directory = tmp_path_factory.mktemp("pretrained_intent_model")
    fit_intents([], [], IntentSettings(), directory)
    return directory


@pytest.fixture
def use_pretrained_fixtures(monkeypatch, pretrained_model, pretrained_intent_model):
    """Makes `rasa-czsl` use this session's exports instead of the user's cache directory."""
    for name, directory in [("entity", pretrained_model), ("intent", pretrained_intent_model)]:
        target = f"rasa_czsl.cli.pretrained_model.export_{name}_model"
        monkeypatch.setattr(target, lambda encoder="english", directory=directory: directory)
