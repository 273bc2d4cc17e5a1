"""The installed package with each extra, used outside the repository."""

import json
import os
import subprocess
import sys
from importlib.metadata import version

import pytest

from tests.helpers import REPOSITORY_ROOT
from tests.integration.with_rasa.bot import Bot
from training.harness.rasa_server import serve

UV = [sys.executable, "-m", "uv", "--quiet"]
TRAINING_PACKAGES = {"onnx", "torch", "transformers"}


def build_wheel(output_directory):
    subprocess.run([*UV, "build", "--out-dir", output_directory, REPOSITORY_ROOT], check=True)
    return next(output_directory.glob("*.whl")).as_uri()


@pytest.fixture(scope="module")
def venv(tmp_path_factory):
    """Shared, so that Rasa's and TensorFlow's bytecode is compiled once."""
    directory = tmp_path_factory.mktemp("venv")
    subprocess.run([*UV, "venv", "--python", sys.executable, directory], check=True)
    return directory


def install_extra(venv, extra, url):
    """Removes every other package. Returns the names of the installed ones."""
    # This environment's build of PyTorch is already in uv's cache.
    torch_version, _, backend = version("torch").partition("+")
    (venv / "constraints.txt").write_text(f"torch=={torch_version}")
    options = ["--exact", "--constraint", venv / "constraints.txt"]
    options += ["--torch-backend", backend] if backend else []
    python_option = "--python", venv / "bin/python"
    requirement = f"rasa_czsl[{extra}] @ {url}"
    subprocess.run([*UV, "pip", "install", *python_option, *options, requirement], check=True)
    return {path.name.partition("-")[0] for path in venv.glob("lib/*/site-packages/*.dist-info")}


@pytest.mark.parametrize(
    "get_url", [build_wheel, lambda _: f"git+{REPOSITORY_ROOT.as_uri()}"], ids=["wheel", "git"]
)
def test_rasa_extra_trains_and_serve_extra_only_serves(tmp_path, venv, get_url):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    url, rasa, command = get_url(tmp_path / "dist"), venv / "bin/rasa", venv / "bin/rasa-czsl"

    def run_command(*arguments, expected_status=0):
        process = subprocess.run(
            arguments, cwd=tmp_path, env=environment, capture_output=True, text=True
        )
        assert process.returncode == expected_status, process.stderr
        return process

    bot = Bot(tmp_path, "english")
    bot.edit("config.yml", "KeywordIntentClassifier", "rasa_czsl.ZeroShotIntentClassifier")
    assert install_extra(venv, "rasa", url) >= TRAINING_PACKAGES
    log = run_command(rasa, "train", "nlu").stderr
    assert "Reading descriptions from 'domain.yml'" in log
    assert "quantization" not in log and "MatMul" not in log

    assert install_extra(venv, "serve", url).isdisjoint(TRAINING_PACKAGES)
    with serve([rasa], tmp_path, environment) as server:
        result = server("/model/parse", {"text": "fly to Lisbon"})
    assert result["intent"]["name"] == "travel"
    assert [(e["value"], e["entity"]) for e in result["entities"]] == [("Lisbon", "city")]
    summary = json.loads(run_command(command, "evaluate", "data/nlu.yml", "--json").stdout)
    assert summary["intents"]["accuracy"] == 100

    environment["XDG_CACHE_HOME"] = str(tmp_path / "cache")
    bot.edit("data/nlu.yml", "hey", "hey you")  # or Rasa's cache would skip training
    for process in (
        run_command(rasa, "train", "nlu", expected_status=1),
        run_command(command, "try", "--starter", "hello", expected_status=2),
    ):
        output = process.stdout + process.stderr
        assert "Install `rasa_czsl[rasa]`" in output and "Traceback" not in output
