"""`make` on a machine without uv or Python 3.10. Both are shell stubs, so nothing is downloaded."""

import shutil
import subprocess

import pytest

from tests.helpers import REPOSITORY_ROOT

# Like a pyenv shim, it fails in a directory whose .python-version is not installed.
PYTHON_STUB = """\
#!/bin/sh
[ -e .python-version ] && echo "pyenv: version 3.10 is not installed" >&2 && exit 1
case "$2" in
    venv) mkdir -p "$3/bin" && cp "$0" "$3/bin/python" ;;
    pip) [ "$UNREACHABLE" != packages ] && cp "$HOME/uv" "${0%/*}/uv" ;;
esac
"""
UV_STUB = """\
#!/bin/sh
echo "$*" >>"$HOME/uv_calls"
case "$*" in
    venv*) [ "$UNREACHABLE" = python ] && echo "error: download failed" >&2 && exit 2
        mkdir -p "$6" ;;
    *--torch-backend*) exit 2 ;;
esac
"""


@pytest.fixture
def run_make(tmp_path):
    checkout, bin_directory = tmp_path / "checkout", tmp_path / "bin"
    shutil.copytree(REPOSITORY_ROOT / "scripts", checkout / "scripts")
    for name in ("Makefile", "pyproject.toml", ".python-version"):
        shutil.copy(REPOSITORY_ROOT / name, checkout)
    bin_directory.mkdir()
    for name in ("make", "mkdir", "cp", "touch"):
        (bin_directory / name).symlink_to(shutil.which(name))
    for path, content in [(bin_directory / "python3", PYTHON_STUB), (tmp_path / "uv", UV_STUB)]:
        path.write_text(content)
        path.chmod(0o755)

    def run(target, unreachable=""):
        environment = {"PATH": str(bin_directory), "HOME": tmp_path, "UNREACHABLE": unreachable}
        command = ["make", "--silent", target]
        return subprocess.run(
            command, cwd=checkout, env=environment, capture_output=True, text=True
        )

    return run


def test_make_installs_uv_and_requests_python_310(run_make, tmp_path):
    assert run_make(".venv/installed").returncode == 0
    create_call, *_, install_call = (tmp_path / "uv_calls").read_text().splitlines()
    assert create_call.startswith("venv ") and create_call.endswith("--python 3.10 .venv")
    assert "--editable .[rasa,dev]" in install_call and "--torch-backend" not in install_call


@pytest.mark.parametrize(
    ("target", "unreachable", "expected"),
    [("demo", "python", "Install Python 3.10 "), ("test", "packages", "Install uv ")],
)
def test_make_names_missing_program_in_one_line(run_make, tmp_path, target, unreachable, expected):
    result = run_make(target, unreachable)
    (line,) = (line for line in result.stderr.splitlines() if not line.startswith("make:"))
    assert result.returncode != 0 and expected in line
    assert not (tmp_path / "checkout/.venv/installed").exists()
