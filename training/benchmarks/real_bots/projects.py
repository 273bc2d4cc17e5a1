"""Copies a public bot, with another pipeline and without the examples that are held out."""

from __future__ import annotations

import random
import shutil
from pathlib import Path
from typing import Any, NamedTuple

from ruamel.yaml import YAML

from rasa_czsl.data.nlu_data import to_span
from rasa_czsl.schema import Example
from training.harness.rasa_project import build_czsl_pipeline, format_yaml_block, write_yaml

FINANCIAL, HELPDESK = "financial-demo", "helpdesk-assistant"
SPLIT_SEED, _HELD_OUT_STRIDE = 0, 4
_EXTERNAL_COMPONENTS = ("DucklingEntityExtractor", "SpacyNLP", "SpacyEntityExtractor")


class Project(NamedTuple):
    bot: str
    test_file: str | None = None  # None: a quarter of the bot's own examples is held out
    domain_additions: str | None = None  # a YAML file in this package
    resolved_values: str | None = None  # another: the extractor's options, and the expected values


PROJECTS = {
    "financial": Project(FINANCIAL),
    "helpdesk": Project(HELPDESK),
    "amounts": Project(FINANCIAL, "unannotated_values.yml"),
    "dates": Project(FINANCIAL, "unannotated_values.yml", "time_domain.yml"),
    "typed": Project(FINANCIAL, "unannotated_values.yml", "typed_domain.yml", "typed_values.yml"),
    "tickets": Project(FINANCIAL, "tickets.yml", "ticket_domain.yml"),
}


def convert_bot(
    project: Project, bots_directory: Path, output_directory: Path, *, keep_diet: bool
) -> list[Example]:
    """Write the converted bot to `output_directory`, and return its test examples."""
    shutil.copytree(bots_directory / project.bot, output_directory, copy_function=shutil.copyfile)
    for directory in (output_directory, *output_directory.rglob("*/")):
        directory.chmod(0o755)  # copytree copies the mode of a read-only source directory
    config = YAML().load(output_directory / "config.yml")
    config["pipeline"] = _convert_pipeline(config["pipeline"], keep_diet)
    for component in config["pipeline"]:
        if project.resolved_values and component["name"].endswith("CZSLEntityExtractor"):
            component.update(read_resolved_values(project.resolved_values)["options"])
    write_yaml(output_directory, {"config.yml": config})
    if project.domain_additions:
        _extend_domain(output_directory, Path(__file__).with_name(project.domain_additions))
    if project.test_file:
        sections = YAML().load(bots_directory / project.test_file)["nlu"]
        return [_parse_line(line, s["intent"]) for s in sections for line in _get_lines(s)]
    return _hold_out_examples(next(output_directory.glob("data/**/nlu.yml")))


def read_resolved_values(file_name: str) -> dict[str, Any]:
    return dict(YAML(typ="safe").load(Path(__file__).with_name(file_name)))


def _convert_pipeline(pipeline: list[dict[str, Any]], keep_diet: bool) -> list[dict[str, Any]]:
    converted = []
    for component in pipeline:
        if component["name"] == "DIETClassifier":
            converted += (
                [{"random_seed": 1, **component}] if keep_diet else build_czsl_pipeline()[1:]
            )
        elif component["name"] not in _EXTERNAL_COMPONENTS:
            converted.append(component)
    return converted


def _extend_domain(project_directory: Path, additions_file: Path) -> None:
    """An added entry replaces the bare name of the same intent or entity."""
    domain = YAML().load(project_directory / "domain.yml")
    for section, entries in YAML(typ="safe").load(additions_file).items():
        retained_entries = [entry for entry in domain[section] if entry not in list(entries)]
        domain[section] = retained_entries + [{name: keys} for name, keys in entries.items()]
    write_yaml(project_directory, {"domain.yml": domain})


def _hold_out_examples(nlu_file: Path) -> list[Example]:
    """Move a quarter of each intent's texts out of `nlu_file`, with their duplicates."""
    content, rng = YAML().load(nlu_file), random.Random(SPLIT_SEED)
    held_out = []
    for section in content["nlu"]:
        if "intent" not in section:
            continue
        parsed = [(line, _parse_line(line, section["intent"])) for line in _get_lines(section)]
        texts = sorted({example.text.lower() for _, example in parsed})
        test_texts = rng.sample(texts, round(len(texts) / _HELD_OUT_STRIDE))
        held_out += [example for _, example in parsed if example.text.lower() in test_texts]
        section["examples"] = format_yaml_block(
            line for line, e in parsed if e.text.lower() not in test_texts
        )
    YAML().dump(content, nlu_file)
    return held_out


def _get_lines(section: dict[str, str]) -> list[str]:
    return [line.removeprefix("- ").strip() for line in section["examples"].splitlines() if line]


def _parse_line(line: str, intent: str) -> Example:
    from rasa.shared.nlu.training_data.entities_parser import parse_training_example

    message = parse_training_example(line)
    return Example(message.get("text"), tuple(map(to_span, message.get("entities", []))), intent)
