"""`rasa-czsl` gives the same results as a Rasa agent."""

import asyncio
import io
import json
import random
import sys

import pytest
from rasa.core.agent import Agent
from rasa.nlu.classifiers.fallback_classifier import FallbackClassifier
from rasa.shared.nlu.training_data.message import Message

from rasa_czsl.cli.main import main
from rasa_czsl.cli.markup import add_spans
from rasa_czsl.cli.rasa_files import read_examples
from rasa_czsl.data.nlu_data import to_span
from rasa_czsl.pipeline import FallbackRule
from tests.integration.with_rasa.bot import IMPORTER, run_rasa

DOMAIN = """\
version: "3.1"
intents:
  - book_train: {description: buy a train ticket, category: travel}
  - order_food: {description: order something to eat, category: catering}
  - cancel_order: {description: cancel an order}
  - reminder: {predict: false}
entities:
  - city: {description: a town, intents: [book_train]}
  - day: {description: day of travel, type: date, intents: [book_train]}
  - dish: {description: food, intents: [order_food]}
"""
CONFIG = f"""\
recipe: default.v1
assistant_id: test
language: en
{IMPORTER}
pipeline:
  - name: WhitespaceTokenizer
  - name: rasa_czsl.ZeroShotIntentClassifier
  - name: rasa_czsl.CZSLEntityExtractor
    steps: 0
    threshold: 0.2
    timezone: Europe/Lisbon
    reference_time: "2030-01-07T09:00:00"
  - name: EntitySynonymMapper
  - name: FallbackClassifier
    threshold: 0.6
"""
NLU = 'version: "3.1"\nnlu:\n- synonym: New York\n  examples: "- NYC"\n'
MESSAGES = [
    "I need a train ticket to Porto",
    "I would like to order a pizza from Naples",
    "Book me a train to Ghent. Also, I want to order a tuna sandwich.",
    "I need a train ticket for tomorrow",
    "how tall is the cathedral of Cologne",
    "purple elephants",
    "cancel my order",
    "?",
]
SYNONYM_MESSAGE = "I need a train ticket to NYC"


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    directory = tmp_path_factory.mktemp("parity")
    (directory / "data").mkdir()
    for name, text in {"domain.yml": DOMAIN, "config.yml": CONFIG, "data/nlu.yml": NLU}.items():
        (directory / name).write_text(text)
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(directory)
        run_rasa("train", "nlu")
        yield directory


@pytest.fixture(scope="module")
def expected(project):
    """The agent's parse data by message, without the keys that name Rasa's components."""
    agent = Agent.load(str(project / "models"))
    texts = [*MESSAGES, SYNONYM_MESSAGE]
    results = {text: asyncio.run(agent.parse_message(text)) for text in texts}
    for result in results.values():
        del result["text_tokens"]
        for entity in result["entities"]:
            del entity["extractor"]
            entity.pop("processors", None)
    return json.loads(json.dumps(results))


def run_try(texts, monkeypatch, capsys, *arguments):
    monkeypatch.setattr(sys, "stdin", io.StringIO("\n".join(texts)))
    main(["try", "--json", *arguments])
    results = [*map(json.loads, capsys.readouterr().out.splitlines())]
    return [{key: result[key] for key in result.keys() - {"near_misses"}} for result in results]


def test_fallback_rule_matches_rasa_on_random_rankings():
    rng, defaults = random.Random(0), FallbackClassifier.get_default_config()
    for _ in range(300):
        options = {name: rng.randint(0, 8) / 10 for name in defaults if rng.random() < 0.5}
        confidences = sorted((rng.randint(0, 10) / 10 for _ in range(3)), reverse=True)
        ranking = [*zip("abc", confidences, strict=True)][: rng.randint(1, 3)]
        labels = [{"name": name, "confidence": confidence} for name, confidence in ranking]
        message = Message({"intent": labels[0], "intent_ranking": labels})
        FallbackClassifier(defaults | options).process([message])
        is_fallback = message.get("intent")["name"] == "nlu_fallback"
        assert FallbackRule.from_options(options).applies_to(ranking) == is_fallback


def test_messages_cover_every_pipeline_step(expected):
    intents = {result["intent"]["name"] for result in expected.values()}
    assert intents >= {"book_train", "order_food", "nlu_fallback"}
    assert [entity["entity"] for entity in expected[MESSAGES[1]]["entities"]] == ["dish"]
    assert expected[SYNONYM_MESSAGE]["entities"][0]["value"] == "New York"
    assert expected[MESSAGES[3]]["entities"][0]["value"].startswith("2030-01-08")
    assert expected[MESSAGES[2]]["secondary_intents"][0]["name"] == "order_food"
    assert [entity["entity"] for entity in expected[MESSAGES[2]]["entities"]] == ["city", "dish"]


def test_try_matches_agent_with_trained_model(expected, monkeypatch, capsys):
    assert run_try(expected, monkeypatch, capsys) == [*expected.values()]


def test_try_matches_agent_without_trained_model(
    expected, monkeypatch, capsys, use_pretrained_fixtures
):
    actual = run_try(MESSAGES, monkeypatch, capsys, "--starter")
    for result, text in zip(actual, MESSAGES, strict=True):
        # The archive's synonym is one more known value, which shifts entity confidences.
        assert result | {"entities": []} == expected[text] | {"entities": []}
        assert get_span_keys(result) == get_span_keys(expected[text])


def test_try_prints_secondary_intent(project, capsys):
    main(["try", MESSAGES[2]])
    assert "secondary intent order_food: " in capsys.readouterr().out


def get_span_keys(result):
    return [(entity["start"], entity["end"], entity["entity"]) for entity in result["entities"]]


def test_annotate_matches_agent(expected, tmp_path):
    (tmp_path / "log.txt").write_text("\n".join(expected))
    main(["annotate", str(tmp_path / "log.txt"), "--out", str(tmp_path / "out.yml")])
    actual = {e.text: [span.key for span in e.spans] for e in read_examples(tmp_path / "out.yml")}
    assert actual == {text: get_span_keys(result) for text, result in expected.items()}


def test_evaluate_matches_agent(expected, tmp_path, capsys):
    """The agent's results, used as annotations, must score 100."""
    items = [
        {
            "intent": result["intent"]["name"],
            "examples": f"- {add_spans(text, [*map(to_span, result['entities'])]).markup}",
        }
        for text, result in expected.items()
    ]
    (tmp_path / "test.yml").write_text(json.dumps({"nlu": items}))
    main(["evaluate", str(tmp_path / "test.yml"), "--json", "--html", str(tmp_path / "a.html")])
    summary = json.loads(capsys.readouterr().out)
    assert (summary["intents"]["accuracy"], summary["overall"]["f1"]) == (100, 100)
    assert "New York" in [row["value"] for row in summary["values"]["resolved"]]
