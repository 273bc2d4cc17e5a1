"""Reads NLU data with Rasa's own parsers, so that files have the same meaning as in Rasa."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from rasa_czsl.data.nlu_data import to_examples, to_span
from rasa_czsl.data.yaml_nodes import YamlNode, decode_escapes
from rasa_czsl.errors import CZSLError
from rasa_czsl.schema import Example

try:
    from rasa.shared.data import is_nlu_file
    from rasa.shared.exceptions import RasaException
    from rasa.shared.nlu.training_data.entities_parser import ENTITY_REGEX as ENTITY_REGEX
    from rasa.shared.nlu.training_data.entities_parser import parse_training_example
    from rasa.shared.nlu.training_data.formats import RasaYAMLReader
    from rasa.shared.nlu.training_data.loading import load_data
    from rasa.shared.nlu.training_data.training_data import TrainingData
except ImportError as error:
    raise CZSLError("Reading NLU data needs Rasa. Install `rasa_czsl[serve]`.") from error

NO_INTENT = "unlabelled"  # Rasa's format requires an intent


@dataclass(frozen=True)
class AnnotatedExample(Example):
    # (span key, value), where an annotation's `value` differs from its text
    values: tuple[tuple[tuple[int, int, str], Any], ...] = ()

    @property
    def intent_label(self) -> str | None:
        return None if self.intent == NO_INTENT else self.intent


def read_examples(path: Path) -> list[AnnotatedExample]:
    """From a file, or a directory of them."""
    if not path.exists():
        raise CZSLError(
            f"There is no NLU data at '{path}'. Give the path of its file or directory."
        )
    examples: list[AnnotatedExample] = []
    for file in sorted(path.rglob("*")) if path.is_dir() else [path]:
        if file.suffix.lower() in (".yml", ".yaml"):
            content = read_text(file)  # Rasa's own search for `nlu:` fails after a byte order mark
            if file == path or re.search(r"^nlu:", content, re.MULTILINE):
                examples += parse_examples(content, file)
        elif file.suffix == ".json":
            with _translate_read_errors(file):
                examples += (
                    _to_annotated_examples(load_data(str(file))) if is_nlu_file(str(file)) else []
                )
    if not examples:
        raise CZSLError(f"{path} contains no examples. Give NLU data, with intents under 'nlu:'.")
    return examples


def read_text(path: Path) -> str:
    try:
        return path.read_text("utf-8-sig")
    except (OSError, UnicodeError) as error:
        raise CZSLError(f"{path} cannot be read. Give a file saved as UTF-8. ({error})") from error


def parse_examples(content: str, path: Path) -> list[AnnotatedExample]:
    with _translate_read_errors(path):
        YamlNode.parse(decode_escapes(content), path)  # Rasa's reader does not limit aliases
        return _to_annotated_examples(RasaYAMLReader().reads(content))


def _to_annotated_examples(data: TrainingData) -> list[AnnotatedExample]:
    messages = (message for message in data.nlu_examples if message.get("text"))
    examples = []
    for example, message in zip(to_examples(data), messages, strict=True):
        values = tuple(
            (span.key, entity["value"])
            for span, entity in zip(example.spans, message.get("entities", []), strict=True)
            if entity.get("value") not in (None, example.text[span.start : span.end])
        )
        examples.append(AnnotatedExample(**vars(example), values=values))
    return examples


def parse_markup(markup: str) -> Example | None:
    """None where Rasa could not load the example."""
    try:
        message = parse_training_example(markup)
    except (RasaException, ValueError):
        return None
    return Example(message.get("text"), tuple(map(to_span, message.get("entities", []))))


@contextmanager
def _translate_read_errors(path: Path) -> Iterator[None]:
    try:
        yield
    except CZSLError:
        raise
    except Exception as error:  # on odd YAML, Rasa's reader raises almost anything
        raise CZSLError(f"Rasa cannot read {path} as NLU data. Fix this: {error}") from error
