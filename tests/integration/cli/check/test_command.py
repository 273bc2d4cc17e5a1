import subprocess
import sys

import pytest

from rasa_czsl.cli.main import main
from tests.helpers import REPOSITORY_ROOT
from tests.integration.cli.check.conftest import list_findings

DOMAIN = "entities:\n- email\n- start_date\n"


def test_example_bot_has_no_finding(monkeypatch, capsys, use_pretrained_fixtures):
    monkeypatch.chdir(REPOSITORY_ROOT / "example_bot")
    main(["check"])
    assert capsys.readouterr().out == ""


def test_text_output_has_file_line_kind_and_fix(run_check, capsys):
    run_check(domain=DOMAIN)
    with pytest.raises(SystemExit, match="1"):
        main(["check"])
    first_line, second_line = capsys.readouterr().out.splitlines()[:2]
    assert first_line.startswith("domain.yml:2: missing-type: The entity 'email'")
    assert second_line == "  Fix: Add `type: email`."


def test_ignore_omits_findings_by_kind_or_name(run_check):
    assert run_check("--ignore", "missing-type", domain=DOMAIN) == []
    findings = run_check("--ignore", "missing-type:email", domain=DOMAIN)
    assert list_findings(findings) == [("missing-type", "start_date")]


def test_finding_in_a_domain_directory_names_the_file_with_the_keys(run_check, tmp_path):
    (tmp_path / "parts").mkdir()
    (tmp_path / "parts/a.yml").write_text("entities: [email]")
    (tmp_path / "parts/b.yml").write_text("\nentities:\n- email: {description: an address}")
    (finding,) = run_check("--domain", "parts")
    assert (finding["file"], finding["line"]) == ("parts/b.yml", 3)


@pytest.mark.parametrize(
    ("arguments", "files", "expected_error"),
    [
        (["--config", "absent.yml"], {}, "no config at 'absent.yml'"),
        (["--domain", "absent.yml"], {}, "no domain at 'absent.yml'"),
        (["--data", "absent"], {}, "no NLU data at 'absent'"),
        (["--data", "domain.yml"], {}, "--data contains no examples"),
        (["--ignore", "missing-typ"], {}, "Did you mean 'missing-type'"),
        ([], {"config": "pipeline: [DIETClassifier]"}, "config.yml, line 1"),
        ([], {"config": "pipeline: [{name: CZSLEntityExtractor, step: 1}]"}, "mean 'steps'"),
        ([], {"config": "pipeline: [{name: FallbackClassifier, threshold: x}]"}, "a number"),
        ([], {"domain": "entities: [city: {descripton: a town}]"}, "mean 'description'"),
        ([], {"nlu": "nlu: [}"}, "nlu.yml as NLU data"),
    ],
)
def test_invalid_input_exits_with_status_2(run_check, capsys, arguments, files, expected_error):
    with pytest.raises(SystemExit) as raised:
        run_check(*arguments, **files)
    assert raised.value.code == 2
    assert expected_error in capsys.readouterr().err


def test_check_does_not_import_pytorch():
    script = "import sys, rasa_czsl.cli.check.command; assert 'torch' not in sys.modules"
    subprocess.run([sys.executable, "-c", script], cwd=REPOSITORY_ROOT, check=True)
