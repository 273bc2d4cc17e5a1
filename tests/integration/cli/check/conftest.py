import json
from pathlib import Path

import pytest

from rasa_czsl.cli.main import main

CLASSIFIER, EXTRACTOR = "rasa_czsl.ZeroShotIntentClassifier", "rasa_czsl.CZSLEntityExtractor"


def format_config(*components):
    return "pipeline:\n" + "".join(f"  - name: {component}\n" for component in components)


def format_nlu(examples_by_intent):
    return "nlu:\n" + "".join(
        f"- intent: {intent}\n  examples: |\n" + "".join(f"    - {text}\n" for text in texts)
        for intent, texts in examples_by_intent.items()
    )


def read_line(finding):
    return Path(finding["file"]).read_text("utf-8").splitlines()[finding["line"] - 1].strip()


def list_findings(findings):
    return [(finding["kind"], *finding["names"]) for finding in findings]


@pytest.fixture
def run_check(tmp_path, monkeypatch, capsys, use_pretrained_fixtures):
    """Writes a bot and checks it. Returns the findings, after asserting the exit status."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, domain="intents: [greet]", nlu=None, config=None):
        Path("config.yml").write_text(config or format_config(CLASSIFIER, EXTRACTOR))
        Path("domain.yml").write_text(domain)
        if nlu:
            Path("data").mkdir(exist_ok=True)
            content = nlu if isinstance(nlu, str) else format_nlu(nlu)
            Path("data/nlu.yml").write_bytes(content.encode())
        exit_status = 0
        try:
            main(["check", "--json", *arguments])
        except SystemExit as error:
            if (exit_status := error.code) != 1:
                raise
        findings = json.loads(capsys.readouterr().out)["findings"]
        assert exit_status == bool(findings)
        return findings

    return run
