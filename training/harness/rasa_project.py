"""Writes data as a Rasa project."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.scalarstring import LiteralScalarString

from rasa_czsl.cli.markup import format_label
from rasa_czsl.schema import Entity, Example

Pipeline = list[dict[str, Any]]


def build_czsl_pipeline(**options: Any) -> Pipeline:
    return [
        {"name": "WhitespaceTokenizer"},
        {"name": "rasa_czsl.ZeroShotIntentClassifier", **options},
        {"name": "rasa_czsl.CZSLEntityExtractor", **options},
    ]


def write_project(
    directory: Path, examples: Sequence[Example], entities: Sequence[Entity], pipeline: Pipeline
) -> None:
    intents = sorted({*map(_get_intent, examples), *(i for e in entities for i in e.intents)})
    config = {"recipe": "default.v1", "assistant_id": "benchmark", "language": "en"}
    uses_czsl = any(step["name"].startswith("rasa_czsl.") for step in pipeline)
    importers = {"importers": [{"name": "rasa_czsl.DescriptionImporter"}]} if uses_czsl else {}
    files = {
        "domain.yml": {
            "version": "3.1",
            "intents": intents,
            "entities": [*map(_to_domain_entry, entities)],
        },
        "data/nlu.yml": build_nlu_file(examples),
        "config.yml": config | importers | {"pipeline": pipeline, "policies": []},
    }
    write_yaml(directory, files)


def write_yaml(directory: Path, files: Mapping[str, Any]) -> None:
    for name, content in files.items():
        (directory / name).parent.mkdir(parents=True, exist_ok=True)
        YAML().dump(content, directory / name)


def build_nlu_file(examples: Sequence[Example]) -> dict[str, Any]:
    nlu = [
        {"intent": intent, "examples": format_yaml_block(map(_format_markup, intent_examples))}
        for intent, intent_examples in groupby(sorted(examples, key=_get_intent), _get_intent)
    ]
    return {"version": "3.1", "nlu": nlu}


def format_yaml_block(lines: Iterable[str]) -> str:
    return LiteralScalarString("".join(f"- {line}\n" for line in lines))


def _get_intent(example: Example) -> str:
    return str(example.intent)


def _to_domain_entry(entity: Entity) -> str | dict[str, Any]:
    keys = {key: getattr(entity, key) for key in ("description", "examples", "intents")}
    keys["roles"] = [role for role, _ in entity.roles]
    non_empty_keys = {key: value for key, value in keys.items() if value}
    return {entity.name: non_empty_keys} if non_empty_keys else entity.name


def _format_markup(example: Example) -> str:
    text = example.text
    for span in reversed(example.spans):
        value = text[span.start : span.end]
        text = f"{text[: span.start]}[{value}]{format_label(span)}{text[span.end :]}"
    return text
