import random
import warnings
from pathlib import Path

import pytest
from rasa.shared.nlu.training_data.loading import load_data

from tests.integration.cli.conftest import DOMAIN

NLU = """\
# Kept by the shipping team.
version: "3.1"
nlu:
- intent: ship   # the main one
  examples: |  # short form
    - send a [scarlet]{"entity": "colour", "value": "red"} scarf to @Ghent@
    - to [Turin](town)

# The long form.
- intent: ship
  examples:
  - text: |
      deliver to @Turin@
    metadata: {by: phone}
  - text: deliver it to Ghent  # plain
- lookup: shop
  examples: |
    - send it to Ghent
"""


def load_examples(path):
    with warnings.catch_warnings():
        warnings.simplefilter("error", UserWarning)  # Rasa warns about lines that it skips
        return load_data(str(path)).training_examples


@pytest.mark.parametrize("transform", [str, lambda text: "\ufeff" + text.replace("\n", "\r\n")])
def test_annotate_changes_only_annotations(run_cli, transform):
    original = transform(NLU.replace("@", "")).encode()
    Path("nlu.yml").write_bytes(original)
    assert run_cli("annotate", "nlu.yml", "--json")[0]["suggested"] == 3
    expected = NLU.replace(" @", " [").replace("@", "](city)")
    expected = expected.replace("deliver it to Ghent", '"deliver it to [Ghent](city)"')
    assert Path("nlu.annotated.yml").read_text() == expected
    assert Path("nlu.yml").read_bytes() == original


def test_annotate_never_overwrites_files(run_cli):
    Path("log.txt").write_text("send it to Ghent")
    with pytest.raises(SystemExit, match="never overwritten"):
        run_cli("annotate", "log.txt", "--out", "log.txt")
    assert Path("log.txt").read_text() == "send it to Ghent"


def test_annotated_random_messages_load_in_rasa(run_cli):
    fragments = [
        " send it to Ghent ",
        " red ",
        "[",
        "]",
        "(",
        ")",
        "{",
        "}",
        '"',
        "'",
        ": ",
        " #",
        "- ",
    ]
    fragments += [
        "[a](http://b)",
        "[a]{b}",
        "${HOME}",
        "C:\\users",
        "\\u00e9",
        "\x1b",
        "\t",
        "|",
        "&a",
    ]
    rng = random.Random(0)
    for name, extra_fragments in [
        ("ascii", []),
        ("other", ["🎉", "\u2028", "\x85", "e\u0301", "成都"]),
    ]:
        lines = [f"{''.join(rng.choices(fragments + extra_fragments, k=5))}{n}" for n in range(100)]
        Path(f"{name}.txt").write_text("\r\n\r\n".join(lines))
        run_cli("annotate", f"{name}.txt", "--intent", "yes: no")
        messages = load_examples(f"{name}.annotated.yml")
        assert ["".join(m.get("text").split()) for m in messages] == [
            "".join(line.replace("\x1b", "").split()) for line in lines
        ]
        entities = [e["entity"] for m in messages for e in m.get("entities", [])]
        assert set(entities) == {"city", "colour"} and messages[0].get("intent") == "yes: no"


def test_evaluate_matches_annotate_output_without_intent(run_cli, caplog):
    Path("domain.yml").write_text(DOMAIN.replace("a town", "a town\n      intents: [ship]"))
    Path("log.txt").write_text("send it to Ghent")
    run_cli("annotate", "log.txt")
    assert run_cli("evaluate", "log.annotated.yml", "--json")[0]["entities"]["city"]["f1"] == 100
    run_cli("annotate", "log.txt", "--intent", "shpi", "--out", "typo.yml")
    assert "no intent 'shpi'. Did you mean 'ship'?" in caplog.text
