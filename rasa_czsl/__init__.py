"""Zero-shot entity extraction and intent classification for Rasa."""

from importlib import import_module
from typing import Any

__version__ = "0.5.0"


# Imported on demand, so that the core works without Rasa.
_COMPONENTS = {
    "CZSLEntityExtractor": "extractor",
    "DescriptionImporter": "importer",
    "ZeroShotIntentClassifier": "classifier",
}


def __getattr__(name: str) -> Any:
    if name not in _COMPONENTS:
        raise AttributeError(f"rasa_czsl has no '{name}'. It exports {', '.join(_COMPONENTS)}.")
    return getattr(import_module(f"rasa_czsl.components.{_COMPONENTS[name]}"), name)
