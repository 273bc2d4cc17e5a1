"""The example bot with the pretrained weights, through Rasa's shells, evaluation and server."""

import json
import os
import re
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

import pytest

from rasa_czsl.cli.main import main
from tests.helpers import REPOSITORY_ROOT
from tests.integration.with_rasa.bot import CONFIG, DOMAIN, IMPORTER, NLU, RULES, run_rasa
from training.harness.rasa_server import RASA, find_free_port, serve

MODEL_ARGUMENTS = "--model", "models/example.tar.gz"  # training over HTTP adds a newer one
CONFIRMATION = re.compile(
    r"Reserved. Bike: mountain bike. Size: extra_large. Quantity: 3. "
    r"From: \d{4}-\d\d-\d\dT00:00:00\S+ Period: four days. Name: Priya Raman."
)


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    directory = tmp_path_factory.mktemp("example") / "bot"
    source = Path(__file__).parents[3] / "example_bot"
    shutil.copytree(source, directory, ignore=shutil.ignore_patterns("models", ".rasa", "results"))
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(directory)
        run_rasa("train", "--fixed-model-name", "example")
    return directory


@pytest.fixture(scope="module")
def server(project, tmp_path_factory):
    """Serves only the archive: no project files, an empty model cache and `HF_HUB_OFFLINE=1`."""
    directory = tmp_path_factory.mktemp("serving")
    shutil.copytree(project / "models", directory / "models")
    environment = os.environ | {"HF_HOME": str(directory / "cache"), "HF_HUB_OFFLINE": "1"}
    with serve(RASA, directory, environment) as request:
        yield request


def parse_pairs(server, text):
    return [(e["value"], e["entity"]) for e in server("/model/parse", {"text": text})["entities"]]


def run_shell(project, *arguments, stdin):
    command = [*RASA, "shell", *arguments]
    return subprocess.run(
        command, cwd=project, input=stdin, text=True, stdout=subprocess.PIPE
    ).stdout


def test_shell_fills_form_of_unannotated_domain(project):
    address = "--interface", "127.0.0.1", "--port", str(find_free_port())
    assert CONFIRMATION.search(
        run_shell(project, *address, stdin=(project / "demo.txt").read_text())
    )


def test_nlu_shell_prints_entities(project):
    output = run_shell(project, "nlu", stdin="I want to rent a cargo bike\n")
    assert '"entity": "bike_type"' in output and '"value": "cargo bike"' in output


def test_rasa_test_nlu_reports_on_the_extractor(project, monkeypatch):
    monkeypatch.chdir(project)
    run_rasa("test", "nlu", "--no-plot")
    report = json.loads((project / "results/CZSLEntityExtractor_report.json").read_text())
    assert report["dish"]["f1-score"] > 0.9


def test_extractor_stores_no_pickle(project):
    with tarfile.open(project / "models/example.tar.gz") as archive:
        paths = [Path(m.name) for m in archive if m.isfile() and "CZSLEntityExtractor" in m.name]
    assert {path.suffix for path in paths} == {".json", ".onnx", ".safetensors"}


def test_serving_does_not_import_torch(project):
    code = (
        "import asyncio, sys; from rasa.core.agent import Agent; "
        "print(asyncio.run(Agent.load('models').parse_message('rent a tandem'))['entities']); "
        "print('torch' in sys.modules)"
    )
    output = subprocess.check_output([sys.executable, "-c", code], cwd=project, text=True)
    assert "tandem" in output and output.split()[-1] == "False"


def test_parse_endpoint_returns_entities(server):
    (entity,) = server("/model/parse", {"text": "🚲 I want to rent a cargo bike"})["entities"]
    assert 0.5 < entity.pop("confidence_entity") <= 1
    assert entity == {
        "entity": "bike_type",
        "start": 19,
        "end": 29,
        "value": "cargo bike",
        "extractor": "CZSLEntityExtractor",
    }
    assert parse_pairs(server, "send a tuna sandwich up to room 611") == [
        ("tuna sandwich", "dish"),
        ("611", "room_number"),
    ]


@pytest.mark.parametrize(
    "text", ["", "hello there", "thanks so much!", pytest.param("a " * 50_001, id="too long")]
)
def test_parse_endpoint_returns_no_entities_for_small_talk_or_oversized_text(server, text):
    assert parse_pairs(server, text) == []


def test_rest_channel_completes_form(server, project):
    replies = [
        reply["text"]
        for line in (project / "demo.txt").read_text().splitlines()[:-1]
        for reply in server("/webhooks/rest/webhook", {"sender": "guest", "message": line})
    ]
    assert any(map(CONFIRMATION.fullmatch, replies))


def test_training_over_http_uses_the_payloads_domain(project, tmp_path):
    nlu = NLU.replace("[", "").replace("](city)", "")  # no annotation at all
    config = CONFIG.replace("ENCODER", "english")
    payload = (IMPORTER + config + DOMAIN + nlu + RULES).replace('version: "3.1"\n', "")
    with serve(RASA, project) as server:
        (tmp_path / "new.tar.gz").write_bytes(
            server("/model/train", payload, content_type="application/x-yaml")
        )
        assert ("Lisbon", "city") not in parse_pairs(server, "fly to Lisbon")
        server("/model", {"model_file": str(tmp_path / "new.tar.gz")}, "PUT")
        assert parse_pairs(server, "fly to Lisbon") == [("Lisbon", "city")]


def test_example_bot_passes_test_stories(project, monkeypatch):
    monkeypatch.chdir(project)
    run_rasa(
        "test",
        "core",
        *MODEL_ARGUMENTS,
        "--stories",
        "tests",
        "--fail-on-prediction-errors",
        "--no-plot",
    )
    report = json.loads((project / "results/story_report.json").read_text())
    assert report["conversation_accuracy"]["correct"] == 3


def test_try_command_matches_server(project, server, monkeypatch, capsys):
    monkeypatch.chdir(project)
    text = "I need a taxi from the zoo to Pier 4 at noon"
    main(["try", *MODEL_ARGUMENTS, "--json", text])
    command_entities = json.loads(capsys.readouterr().out)["entities"]
    server_entities = server("/model/parse", {"text": text})["entities"]
    keys = "entity", "start", "end", "value", "role", "confidence_entity"
    assert [[*map(e.get, keys)] for e in command_entities] == [
        [*map(e.get, keys)] for e in server_entities
    ]
    assert [entity.get("role") for entity in server_entities] == ["origin", "destination", None]


def test_guide_commands_run_as_written(project, tmp_path):
    """Each `text` block must match the output of the `sh` block before it, apart from figures."""
    directory = shutil.copytree(project, tmp_path / "bot", ignore=shutil.ignore_patterns("models"))
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    guide = (REPOSITORY_ROOT / "docs/test-a-bot.md").read_text("utf-8")
    blocks = re.findall(r"^```(\w+)\n(.*?)^```", guide, re.MULTILINE | re.DOTALL)
    assert {language for language, _ in blocks} == {"sh", "text"}
    for language, content in blocks:
        if language == "sh":
            environment = os.environ | {"PATH": path}
            command = ["bash", "-ec", content]
            output = subprocess.check_output(command, cwd=directory, env=environment, text=True)
        else:
            assert mask_figures(content) <= mask_figures(output), output


def mask_figures(output):
    lines = re.sub(r"[+-]?\d+\.\d+|models/\S+", "#", output).splitlines()
    return {" ".join(line.split()) for line in lines}
