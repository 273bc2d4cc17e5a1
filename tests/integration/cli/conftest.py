import json

import pytest

from rasa_czsl.cli.main import main

DOMAIN = """\
intents: [ship, greet]
entities:
  - city:
      description: a town
      examples: [Ghent, Turin]
  - colour:
      description: colour of the product
      examples: [red, navy]
slots:
  shade:
    type: categorical
    values: [dark_green]
    mappings: [{type: from_entity, entity: colour}]
"""


@pytest.fixture
def run_cli(tmp_path, monkeypatch, capsys, use_pretrained_fixtures):
    """Runs `rasa-czsl` in a directory with a domain. Returns its output, parsed if it is JSON."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "domain.yml").write_text(DOMAIN)

    def run(*arguments):
        main(list(map(str, arguments)))
        output = capsys.readouterr().out
        return list(map(json.loads, output.splitlines())) if "--json" in arguments else output

    return run
