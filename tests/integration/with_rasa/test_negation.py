"""Rejected values in a conversation: slots, rules, stories and earlier extractors."""

import asyncio
import warnings

import pytest
from rasa.core.agent import Agent

from tests.integration.with_rasa.bot import IMPORTER, run_rasa

CONFIG = f"""\
recipe: default.v1
assistant_id: test
language: en
{IMPORTER}
pipeline:
  - name: WhitespaceTokenizer
  - name: KeywordIntentClassifier
  - name: RegexEntityExtractor
  - name: rasa_czsl.CZSLEntityExtractor
    steps: 0
policies:
  - name: RulePolicy
  - name: MemoizationPolicy
"""
DOMAIN = """\
version: "3.1"
intents: [book, order]
entities:
  - day:
      description: day of the visit
      examples: [Friday, Sunday]
  - food:
      description: an ingredient
      examples: [beef, olives]
      roles: [negated]
  - code:
      description: booking code
slots:
  day:
    type: text
    influence_conversation: false
    mappings: [{type: from_entity, entity: day}]
  rejected_day:
    type: text
    influence_conversation: false
    mappings: [{type: from_entity, entity: day, role: negated}]
  code:
    type: text
    influence_conversation: false
    mappings: [{type: from_entity, entity: code}]
responses:
  utter_day: [{text: "{day}, not {rejected_day}"}]
  utter_code: [{text: "{code}"}]
  utter_added: [{text: added}]
  utter_omitted: [{text: omitted}]
"""
DATA = r"""
version: "3.1"
nlu:
  - intent: book
    examples: |
      - book
      - booking [TK-100](code)
  - intent: order
    examples: |
      - order
      - purchase
  - regex: code
    examples: |
      - TK-\d+
rules:
  - rule: code
    steps: [{intent: book, entities: [code]}, {action: utter_code}]
stories:
  - story: day
    steps: [{intent: book, entities: [{day: Monday}]}, {action: utter_day}]
  - story: add
    steps: [{intent: order, entities: [{food: ham}]}, {action: utter_added}]
  - story: omit
    steps: [{intent: order, entities: [{food: ham, role: negated}]}, {action: utter_omitted}]
"""


@pytest.fixture(scope="module")
def agent(tmp_path_factory):
    directory = tmp_path_factory.mktemp("negation")
    (directory / "data").mkdir()
    for name, text in {"config.yml": CONFIG, "domain.yml": DOMAIN, "data/data.yml": DATA}.items():
        (directory / name).write_text(text)
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(directory)
        run_rasa("train", "--fixed-model-name", "bot")
        return Agent.load("models/bot.tar.gz")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        # The domain does not declare the role for `day`, so the story matches as before.
        ("book it, not Monday, Tuesday", "Tuesday, not Monday"),
        ("book any day but Monday", "None, not Monday"),
        ("book Friday, why not", "Friday, not None"),
        # It declares the role for `food`, so stories branch on it.
        ("order it with pork", "added"),
        ("order anything but pork", "omitted"),
        # RegexEntityExtractor extracts these values.
        ("book TK-481, not TK-418", "TK-481"),
    ],
)
def test_conversation_uses_only_accepted_values_without_warnings(agent, text, expected):
    with warnings.catch_warnings():
        warnings.simplefilter("error", UserWarning)
        responses = asyncio.run(agent.handle_text(text, sender_id=text))
    assert [response["text"] for response in responses] == [expected]
