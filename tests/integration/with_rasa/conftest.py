import pytest

from rasa_czsl.learning import fit as fit_module
from tests.integration.with_rasa.bot import Bot


@pytest.fixture
def bot(tmp_path, monkeypatch, tiny_encoder):
    """A small project in the working directory, on the tiny encoder."""
    monkeypatch.chdir(tmp_path)
    return Bot(tmp_path, tiny_encoder)


@pytest.fixture
def fit_calls(monkeypatch):
    """The `entities` of each `fit` call. A hit in Rasa's cache adds none."""

    calls, fit = [], fit_module.fit

    def record_fit(examples, entities, *args, **kwargs):
        calls.append({entity.name: entity for entity in entities})
        fit(examples, entities, *args, **kwargs)

    monkeypatch.setattr(fit_module, "fit", record_fit)
    return calls
