"""Saves and loads the values that the NLU data lists."""

from __future__ import annotations

from pathlib import Path

from rasa_czsl.data.lexicon import Lexicon
from rasa_czsl.persistence.files import ANNOTATED_VALUES_FILE, LEXICON_FILE, read_json, write_json


def save_lexicon(lexicon: Lexicon, model_directory: Path) -> None:
    write_json(model_directory / ANNOTATED_VALUES_FILE, lexicon.annotated)
    write_json(
        model_directory / LEXICON_FILE,
        {"lookups": lexicon.lookups, "patterns": lexicon.patterns, "synonyms": lexicon.synonyms},
    )


def load_lexicon(model_directory: Path) -> Lexicon:
    annotated_values = read_json(model_directory / ANNOTATED_VALUES_FILE)
    if not (model_directory / LEXICON_FILE).exists():  # format 1
        return Lexicon(annotated_values)
    stored = read_json(model_directory / LEXICON_FILE)
    return Lexicon(annotated_values, stored["lookups"], stored["patterns"], stored["synonyms"])
