"""Runs Rasa in the test process where possible, because importing it takes many seconds."""

import logging
import sys
import tarfile
from unittest.mock import patch

from rasa.__main__ import main
from rasa.core.agent import Agent
from safetensors.numpy import load

from rasa_czsl import CZSLEntityExtractor

DOMAIN = """\
version: "3.1"
intents: [travel, greet]
entities:
  - city:
      description: a town
  - meal:
      description: food on board
responses:
  utter_ok:
    - text: Fine.
"""
NLU = """\
version: "3.1"
nlu:
  - intent: travel
    examples: |
      - go to [Porto](city)
      - a trip to [Ghent](city)
      - is [Turin](city) far
      - fly to [Oslo](city)
  - intent: greet
    examples: |
      - hello
      - hi
      - good day
      - hey
"""
RULES = """\
version: "3.1"
rules:
  - rule: agree
    steps:
      - intent: travel
      - action: utter_ok
"""
IMPORTER = "importers:\n  - name: rasa_czsl.DescriptionImporter\n"
CONFIG = """\
recipe: default.v1
assistant_id: test
language: en
pipeline:
  - name: WhitespaceTokenizer
  - name: KeywordIntentClassifier
  - name: rasa_czsl.CZSLEntityExtractor
    steps: 2
    encoder: ENCODER
policies:
  - name: RulePolicy
"""


def run_rasa(*arguments):
    handler_filters = {handler: handler.filters[:] for handler in logging.root.handlers}
    try:
        with patch.object(sys, "argv", ["rasa", *map(str, arguments)]):
            main()
    finally:  # Rasa adds a filter that would hide repeated records from later tests' `caplog`
        for handler, filters in handler_filters.items():
            handler.filters = filters


def read_weights(archive_path):
    """The extractor's dequantized weight deltas, by parameter name."""
    with tarfile.open(archive_path) as archive:
        (member,) = (member for member in archive if member.name.endswith("/weights.safetensors"))
        tensors = load(archive.extractfile(member).read())
    return {
        name: tensor * tensors.get(f"{name}.scale", 1)
        for name, tensor in tensors.items()
        if not name.endswith((".scale", "checksum", "digest"))
    }


class Bot:
    def __init__(self, directory, encoder):
        self.directory = directory
        (directory / "data").mkdir()
        files = {"domain.yml": DOMAIN, "data/nlu.yml": NLU, "data/rules.yml": RULES}
        for name, text in {**files, "config.yml": CONFIG.replace("ENCODER", encoder)}.items():
            (directory / name).write_text(text)

    def edit(self, name, old, new):
        text = (self.directory / name).read_text()
        assert old in text
        (self.directory / name).write_text(text.replace(old, new))

    def use_importer(self):
        self.edit("config.yml", "pipeline:", IMPORTER + "pipeline:")

    def train(self, *arguments):
        """Train, load the archive, and return the entities that it serves."""
        run_rasa("train", *arguments, "--fixed-model-name", "bot")
        runner = Agent.load("models/bot.tar.gz").processor.graph_runner
        components = (node._component for node in runner._instantiated_nodes.values())
        component = next(c for c in components if isinstance(c, CZSLEntityExtractor))
        return {entity.name: entity for entity in component._annotator.extractor.entities}
