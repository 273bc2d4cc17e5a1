"""ONNX Runtime is replaced by a stub, so that a failure here sends nothing."""

import os
import subprocess
import sys

import pytest

STUB = """\
import os

print("variable:", os.environ.get("ORT_DISABLE_TELEMETRY"), flush=True)


def disable_telemetry_events():
    print("events disabled", flush=True)
    os._exit(0)
"""


@pytest.mark.parametrize(
    "code",
    [
        "import rasa_czsl.extractor, rasa_czsl.persistence.graphs as g; g.OnnxGraph(None)",
        "import rasa_czsl.learning.fit, rasa_czsl.export.quantization as q; q.save_quantized(0, 0)",
    ],
    ids=["inference", "export"],
)
def test_telemetry_is_disabled_before_onnxruntime_initializes(tmp_path, code):
    (tmp_path / "onnxruntime.py").write_text(STUB)
    environment = {k: v for k, v in os.environ.items() if k != "ORT_DISABLE_TELEMETRY"}
    command = [sys.executable, "-c", code]  # `-c` puts `cwd` first on `sys.path`
    output = subprocess.check_output(command, cwd=tmp_path, env=environment, text=True)
    assert output.splitlines() == ["variable: 1", "events disabled"]
