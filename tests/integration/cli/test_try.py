import io
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.integration.cli.conftest import DOMAIN

ARCHIVE = Path(__file__).parents[2] / "compatibility/format_1.tar.gz"


def get_pairs(result):
    return [(entity["value"], entity["entity"]) for entity in result["entities"]]


def test_try_prints_message_with_markup(run_cli):
    output = run_cli("try", "send a Dark Green scarf to Porto")
    assert output.startswith("send a [Dark Green](colour) scarf to [Porto](city)\n")
    assert "colour: Dark Green  (value dark_green)" in output


def test_near_miss_includes_reason(run_cli):
    Path("domain.yml").write_text(DOMAIN.replace("a town", "a town\n      threshold: 1"))
    (result,) = run_cli("try", "--json", "send it to Porto")
    miss = result["near_misses"][0]
    assert (get_pairs(result), miss["value"], miss["reason"]) == ([], "Porto", "under 1")


def test_interactive_mode_reloads_domain_and_continues_after_error(run_cli, monkeypatch):
    domains = iter([DOMAIN, "entities: [{a: b}]", DOMAIN.replace("- city", "- town")])

    class DomainEditingInput(io.StringIO):
        def readline(self):
            domain = next(domains, None)
            return "send it to Porto\n" if domain and Path("domain.yml").write_text(domain) else ""

    monkeypatch.setattr(sys, "stdin", DomainEditingInput())
    first, failure, last = run_cli("try", "--json")
    assert get_pairs(first) + get_pairs(last) == [("Porto", "city"), ("Porto", "town")]
    assert "domain.yml, line 1" in failure["error"]


def test_try_needs_no_domain_with_trained_model(run_cli):
    Path("domain.yml").unlink()
    assert get_pairs(*run_cli("try", "--json", "--model", ARCHIVE, "go to Porto")) == [
        ("Porto", "city")
    ]


@pytest.mark.parametrize("corrupt", [lambda b: b[:-3000], lambda b: b[:9000] + b"x" + b[9001:]])
def test_corrupt_archive_error_names_fix(run_cli, corrupt):
    Path("models").mkdir()
    Path("models/bot.tar.gz").write_bytes(corrupt(ARCHIVE.read_bytes()))
    with pytest.raises(SystemExit, match=r"bot\.tar\.gz is damaged.*rasa train"):
        run_cli("try", "hello")
    assert "no entities" in run_cli("try", "--starter", "hello")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--model", "nothing"], "no model at 'nothing'"),
        (["--domain", "nothing"], "no domain at 'nothing'"),
        (["--asked", "shad"], "Did you mean 'shade'"),
    ],
)
def test_invalid_argument_error_names_fix(run_cli, arguments, message):
    with pytest.raises(SystemExit, match=message):
        run_cli("try", "hello", *arguments)


def test_try_imports_no_training_library_after_first_export(tmp_path):
    (tmp_path / "domain.yml").write_text(DOMAIN)
    hub_directory = os.environ.get("HF_HOME", Path.home() / ".cache/huggingface")
    overrides = {
        "XDG_CACHE_HOME": tmp_path,
        "HF_HOME": hub_directory,
        "PYTHONPROFILEIMPORTTIME": "1",
    }
    command = [Path(sys.executable).with_name("rasa-czsl"), "try", "--json", "a train to Porto"]
    options = {"cwd": tmp_path, "env": os.environ | overrides, "capture_output": True, "text": True}
    first, second = (subprocess.run(command, check=True, **options) for _ in range(2))
    assert first.stdout == second.stdout and get_pairs(json.loads(first.stdout)) == [
        ("Porto", "city")
    ]
    imported = {line.split()[-1] for line in second.stderr.splitlines()}
    assert "numpy" in imported and imported.isdisjoint(["torch", "rasa", "transformers"])


def test_predicted_intent_limits_entities_unless_overridden(run_cli):
    intents = "[{ship: {description: send a parcel}}, {greet: {description: say hello}}]"
    domain = DOMAIN.replace("[ship, greet]", intents)
    Path("domain.yml").write_text(domain.replace("a town", "a town\n      intents: [greet]"))
    (predicted,) = run_cli("try", "--json", "send a parcel to Porto")
    (overridden,) = run_cli("try", "--json", "--intent", "greet", "send a parcel to Porto")
    assert predicted["intent"]["name"] == "ship" and ("Porto", "city") not in get_pairs(predicted)
    assert overridden["intent"] == {"name": "greet", "confidence": 1}
    assert ("Porto", "city") in get_pairs(overridden)


@pytest.mark.parametrize(
    ("domain", "expected_intent", "expected_pairs"),
    [("intents: [travel]", "travel", []), ("entities: [city]", None, [("Porto", "city")])],
)
def test_try_accepts_domain_without_entities_or_intents(
    run_cli, domain, expected_intent, expected_pairs
):
    Path("domain.yml").write_text(domain)
    (result,) = run_cli("try", "--json", "travel to Porto")
    assert (result["intent"]["name"], get_pairs(result)) == (expected_intent, expected_pairs)


@pytest.mark.parametrize(
    "step", ["{name: FallbackClassifier, threshold: high}", "{name: CZSLEntityExtractor, step: 1}"]
)
def test_invalid_option_error_names_config_line(run_cli, step):
    Path("config.yml").write_text(f"pipeline:\n- {step}")
    with pytest.raises(SystemExit, match=r"config\.yml, line 2"):
        run_cli("try", "hello")
