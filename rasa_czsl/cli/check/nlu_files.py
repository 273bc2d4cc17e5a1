"""Reads the NLU data with Rasa's parsers, and finds the line of each example."""

from __future__ import annotations

import re
import warnings
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from rasa_czsl.cli.check.config_file import get_location
from rasa_czsl.cli.check.findings import Location
from rasa_czsl.cli.rasa_files import NO_INTENT, _translate_read_errors, read_text

# isort: split
# After `rasa_files`, whose import error names the extra to install.
from rasa.shared.data import is_nlu_file
from rasa.shared.nlu.training_data.entities_parser import replace_entities
from rasa.shared.nlu.training_data.formats import RasaYAMLReader
from rasa.shared.nlu.training_data.loading import load_data
from rasa.shared.nlu.training_data.training_data import TrainingData

from rasa_czsl.data.lexicon import Lexicon
from rasa_czsl.data.nlu_data import to_examples, to_lexicon
from rasa_czsl.data.yaml_nodes import YamlNode, decode_escapes
from rasa_czsl.schema import Example

_LineIndex = dict[tuple[str | None, str], int]  # by (intent, text)


def read_nlu_files(paths: Sequence[Path]) -> tuple[dict[Example, Location], Lexicon]:
    """A repeated example has its first location. Examples in a JSON file are at line 1."""
    examples: dict[Example, Location] = {}
    parts = []
    for path in paths:
        for file in sorted(path.rglob("*")) if path.is_dir() else [path]:
            with _translate_read_errors(file), warnings.catch_warnings():
                warnings.filterwarnings("ignore", ".*has a lower format version")
                data, lines = _read_file(file)
            parts.append(data)
            for example in to_examples(data):
                line = lines.get((example.intent, example.text.strip()), 1)
                if example.intent == NO_INTENT:
                    example = replace(example, intent=None)
                examples.setdefault(example, Location(str(file), line))
    return examples, to_lexicon(TrainingData().merge(*parts))


def _read_file(file: Path) -> tuple[TrainingData, _LineIndex]:
    if file.suffix == ".json" and is_nlu_file(str(file)):
        return load_data(str(file)), {}
    content = read_text(file) if file.suffix.lower() in (".yml", ".yaml") else ""
    if not re.search(r"^nlu:", content, re.MULTILINE):
        return TrainingData(), {}
    root = YamlNode.parse(decode_escapes(content), file)  # Rasa's reader does not limit aliases
    data = RasaYAMLReader().reads(content, filename=str(file))
    lines: _LineIndex = {}
    for item in root.get_fields("")["nlu"].get_items("write a list."):
        fields = item.get_fields("") if item.is_mapping else {}
        if fields.keys() >= {"intent", "examples"}:
            intent = fields["intent"].get_text("write a name.")
            for markup, line in _iterate_examples(fields["examples"]):
                lines.setdefault((intent, replace_entities(markup).strip()), line)
    return data, lines


def _iterate_examples(examples: YamlNode) -> Iterator[tuple[str, int]]:
    """(markup, line), from a block of `- ` lines or from a list of `text` mappings."""
    if examples.node and isinstance(examples.node.value, str):
        for index, row in enumerate(examples.node.value.split("\n"), start=1):
            yield row[1:], get_location(examples).line + index * (examples.node.style == "|")
        return
    for example in examples.get_items(""):
        if (text := example.get_fields("").get("text")) and text.node:
            yield text.node.value, get_location(text).line + (text.node.style == "|")
