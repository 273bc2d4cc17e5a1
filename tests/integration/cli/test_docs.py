"""Runs, loads or parses each fenced snippet in README.md and docs/.

- `console`: the `rasa-czsl` commands run with the page's last domain snippet before them, or else
  in the example bot, and must print what is shown.
- `python`: it runs, and must print what its `# => ` comments show.
- `sh`: `rasa-czsl` commands run in the example bot. The others are slow or need a network, so only
  their arguments are parsed. test_example_bot.py runs those of test-a-bot.md, which need a model.
- `yaml`: Rasa and our components load it. `json`: it is parsed.
"""

import argparse
import io
import json
import re
import runpy
import shlex
import shutil
import subprocess
import sys
import textwrap
from itertools import dropwhile, groupby
from pathlib import Path
from typing import NamedTuple

import pytest
from rasa.__main__ import create_argument_parser
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.shared.core.domain import ALL_DOMAIN_KEYS, Domain
from rasa.shared.nlu.training_data.formats import RasaYAMLReader
from rasa.shared.utils.common import class_from_module_path
from rasa.shared.utils.io import read_yaml

from rasa_czsl.cli.main import main
from rasa_czsl.data.domain_entities import read_domain_schema
from rasa_czsl.data.domain_intents import read_intents
from rasa_czsl.settings import IntentSettings, Settings
from tests.helpers import REPOSITORY_ROOT
from training.reproductions.lecture.command import STUDIES

CONFIDENCE_TOLERANCE = 0.15
CONFIDENCE = re.compile(r"\b[01]\.\d+\b")
FENCE = re.compile(r"^ *```(\w*)[^\n]*\n(.*?)^ *```", re.MULTILINE | re.DOTALL)
SHELL_OPERATORS = ("&&", "||", "|", ";", "&", "<", ">", ">>")
NEAR_MISS_REASON = re.compile(r"under [\d.]+|lost to another span")
PAGES = [REPOSITORY_ROOT / "README.md", *sorted((REPOSITORY_ROOT / "docs").rglob("*.md"))]
SETTINGS_CLASSES = {
    "rasa_czsl.CZSLEntityExtractor": Settings,
    "rasa_czsl.ZeroShotIntentClassifier": IntentSettings,
}


class Snippet(NamedTuple):
    content: str
    domain: str | None  # the last domain snippet before it on its page


def find_snippets(*languages):
    for page in PAGES:
        text, domain = page.read_text("utf-8"), None
        for match in FENCE.finditer(text):
            content = textwrap.dedent(match[2])
            if match[1] in languages and page.name != "test-a-bot.md":
                line_number = text.count("\n", 0, match.start()) + 1
                location = f"{page.relative_to(REPOSITORY_ROOT)}:{line_number}"
                yield pytest.param(Snippet(content, domain), id=location)
            if match[1] in ("yaml", "yml") and re.search(r"^entities:", content, re.MULTILINE):
                domain = content


def parametrize_snippets(*languages):
    snippets = list(find_snippets(*languages))
    assert snippets, f"No page has a snippet in {languages}."
    return pytest.mark.parametrize("snippet", snippets)


def lines_match(expected, actual):
    confidences = zip(CONFIDENCE.findall(expected), CONFIDENCE.findall(actual), strict=True)
    return CONFIDENCE.sub("0.0", expected) == CONFIDENCE.sub("0.0", actual) and all(
        abs(float(first) - float(second)) <= CONFIDENCE_TOLERANCE for first, second in confidences
    )


def outputs_match(expected, actual):
    """Extra near misses and their reasons are ignored: tiny confidence changes alter them."""
    expected, actual = (NEAR_MISS_REASON.sub("", output) for output in (expected, actual))
    (expected_lines, expected_misses), (actual_lines, actual_misses) = (
        [part.strip().splitlines() for part in output.partition("near misses:")[::2]]
        for output in (expected, actual)
    )
    return (
        len(expected_lines) == len(actual_lines)
        and all(map(lines_match, expected_lines, actual_lines))
        and all(
            any(lines_match(s.strip(), a.strip()) for a in actual_misses) for s in expected_misses
        )
    )


def split_commands(script):
    """Each simple command's words, without leading variable assignments."""
    for line in script.replace("\\\n", " ").splitlines():
        lexer = shlex.shlex(line, posix=True, punctuation_chars=True)
        lexer.whitespace_split = True
        for is_operator, words in groupby(lexer, lambda word: word in SHELL_OPERATORS):
            if not is_operator:
                yield list(dropwhile(lambda word: "=" in word, words))


def write_domain(content):
    """A snippet may refer to intents that it does not list; a second file declares them."""
    Path("domain.yml").unlink(missing_ok=True)
    Path("domain").mkdir()
    Path("domain/snippet.yml").write_text(content, "utf-8")
    entities = [e for e in read_yaml(content).get("entities", []) if isinstance(e, dict)]
    names = [n for e in entities for keys in e.values() for n in keys.get("intents", [])]
    intents = sorted({name.partition("/")[0] for name in names})
    Path("domain/intents.yml").write_text(json.dumps({"intents": intents}))


def parse_training_arguments(arguments, monkeypatch):
    def parse_and_exit(parser):
        assert not parser.parse_known_args(arguments)[1]
        raise StopIteration

    with monkeypatch.context() as patch, pytest.raises(StopIteration):
        patch.setattr(argparse.ArgumentParser, "parse_args", parse_and_exit)
        runpy.run_module("training", run_name="__main__")


def create_input_file(arguments):
    if arguments[0] in ("annotate", "evaluate") and not (path := Path(arguments[1])).exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        nlu = "nlu:\n- intent: rent_bike\n  examples: |\n    - a [tandem](bike_type) please\n"
        path.write_text("rent a tandem for two hours\n" if path.suffix == ".txt" else nlu)


@pytest.fixture
def run_command(run_cli, monkeypatch, capsys):
    """Checks a command in a copy of the example bot. Returns its output if it was run."""
    ignore = shutil.ignore_patterns("models", ".rasa")
    shutil.copytree(REPOSITORY_ROOT / "example_bot", ".", ignore=ignore, dirs_exist_ok=True)
    monkeypatch.setattr(sys, "stdin", io.StringIO("42\n"))

    def run(words):
        match words:
            case ["rasa-czsl", *arguments]:
                create_input_file(arguments)
                main(arguments)
                return capsys.readouterr().out
            case ["rasa", *arguments]:
                create_argument_parser().parse_args(arguments)
            case ["python", "-m", "training", name, *arguments]:
                name = next(iter(STUDIES)) if name == "NAME" else name
                arguments = [
                    word.strip("[]") for word in arguments
                ]  # brackets mark optional arguments
                parse_training_arguments([name, *arguments], monkeypatch)
            case ["make", *targets]:
                subprocess.run(["make", "--dry-run", *targets], cwd=REPOSITORY_ROOT, check=True)
        return None

    return run


def test_output_comparison_tolerates_only_small_confidence_changes():
    assert outputs_match("0.90  city: Oslo", "0.85  city: Oslo\nnear misses:\n  0.02  city: to")
    for actual in ("0.50  city: Oslo", "0.90  city: Rome", "", "0.90  city: Oslo\n0.90  a: b"):
        assert not outputs_match("0.90  city: Oslo", actual)
    assert not outputs_match("Oslo\nnear misses:\n  0.20  city: Oslo", "Oslo")


@parametrize_snippets("console")
def test_console_snippet_prints_documented_output(snippet, run_command):
    if snippet.domain:
        write_domain(snippet.domain)
    for line, expected in re.findall(
        r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", snippet.content, re.MULTILINE
    ):
        *_, actual = [run_command(words) for words in split_commands(line)]
        assert actual is None or outputs_match(expected, actual), actual


@parametrize_snippets("sh", "bash", "shell")
def test_shell_snippet_runs_or_parses(snippet, run_command):
    subprocess.run(["bash", "-n"], input=snippet.content, text=True, check=True)
    for words in split_commands(snippet.content):
        run_command(words)


@parametrize_snippets("python")
def test_python_snippet_prints_documented_output(snippet, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    exec(snippet.content, {})
    expected, actual = re.findall(r"# => (.*)", snippet.content), capsys.readouterr().out
    assert outputs_match("\n".join(expected), actual), actual


@parametrize_snippets("json")
def test_json_snippet_parses(snippet):
    assert json.loads(snippet.content)


@parametrize_snippets("yaml", "yml")
def test_yaml_snippet_loads(snippet, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    document = read_yaml(snippet.content)
    assert document
    document = {"pipeline": document} if isinstance(document, list) else document
    if document.keys() & set(ALL_DOMAIN_KEYS):
        Domain.from_yaml(snippet.content)
        write_domain(snippet.content)
        read_domain_schema(Path("domain"))
        read_intents(Path("domain"))
    if "nlu" in document:
        assert not RasaYAMLReader().reads(snippet.content).is_empty()
    for options in [*document.get("importers", []), *document.get("pipeline", [])]:
        name = options.pop("name")
        if name in SETTINGS_CLASSES:
            SETTINGS_CLASSES[name].from_options(options)
        if "." in name:
            class_from_module_path(name)
        elif not name.endswith("Importer"):
            DefaultV1Recipe._from_registry(name)
