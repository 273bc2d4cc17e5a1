"""The dispatch of `python -m training`."""

import re
import subprocess
import sys

import pytest

from tests.helpers import REPOSITORY_ROOT
from training.__main__ import SUBCOMMANDS, create_parser


@pytest.mark.parametrize("name", SUBCOMMANDS)
def test_subcommand_help_lists_its_arguments(name, capsys):
    with pytest.raises(SystemExit, match="0"):
        create_parser().parse_args([name, "--help"])
    assert re.search(r"^  --\w", capsys.readouterr().out, re.MULTILINE)


def test_top_level_help_imports_neither_torch_nor_rasa():
    command = [sys.executable, "-X", "importtime", "-m", "training", "--help"]
    process = subprocess.run(
        command, cwd=REPOSITORY_ROOT, capture_output=True, text=True, check=True
    )
    modules = {line.rpartition("|")[2].strip() for line in process.stderr.splitlines()}
    assert "argparse" in modules and modules.isdisjoint({"torch", "rasa"})
