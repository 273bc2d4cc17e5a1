"""The command on a full disk, under a legacy code page, and with unusual files."""

import io
import os
import resource
import sys
import tarfile
from contextlib import contextmanager
from pathlib import Path

import pytest
from rasa.model import get_latest_model

from rasa_czsl.cli.archive import find_latest_archive, unpack_archive
from rasa_czsl.cli.pretrained_model import export_entity_model
from rasa_czsl.errors import CZSLError
from tests.helpers import UNBOUNDED_YAML
from tests.integration.cli.conftest import DOMAIN
from tests.integration.cli.test_try import ARCHIVE

NLU = "nlu:\n- intent: ship\n  examples: |\n    - send a [red](colour) scarf to Ghent\n"


@contextmanager
def limit_file_size(byte_count):
    """Writes fail part of the way through, as on a full disk."""
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (byte_count, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def test_latest_archive_matches_rasa_after_chmod(tmp_path):
    for name, modified_time in [("new.tar.gz", 2), ("._new.tar.gz", 3), ("old.tar.gz", 1)]:
        (tmp_path / name).touch()
        os.utime(tmp_path / name, (modified_time, modified_time))
    (tmp_path / "old.tar.gz").chmod(0o600)
    assert (
        find_latest_archive(tmp_path) == Path(get_latest_model(tmp_path)) == tmp_path / "new.tar.gz"
    )


def test_unpack_write_failure_is_not_reported_as_corrupt_archive(run_cli):
    with pytest.raises(SystemExit, match=r"Could not write.*too large.*TMPDIR"), limit_file_size(9):
        run_cli("try", "--model", ARCHIVE, "hello")


@pytest.mark.parametrize(
    "arguments", [("annotate", "--out", "out/a.yml"), ("evaluate", "--html", "out/a.html")]
)
def test_failed_write_leaves_no_partial_output(run_cli, arguments):
    Path("nlu.yml").write_text(NLU)
    with pytest.raises(SystemExit, match="Could not write to out/a"), limit_file_size(20):
        run_cli(*arguments, "nlu.yml")
    assert not list(Path("out").iterdir())
    run_cli(*arguments, "nlu.yml")
    assert list(Path("out").iterdir()) == [Path(arguments[-1])]


def test_unwritable_cache_directory_is_named(tmp_path, monkeypatch):
    (tmp_path / "file").touch()  # permissions would not stop root
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "file"))
    with pytest.raises(CZSLError, match=r"Could not write to .*rasa_czsl.*XDG_CACHE_HOME"):
        export_entity_model()


def test_members_that_escape_on_any_platform_are_skipped(tmp_path):
    names = ["../x", r"..\x", r"a/..\..\x", r"C:\x", "a/C:x", r"\x", r"\\host\share\x", ".. /x"]
    with tarfile.open(tmp_path / "model.tar.gz", "w:gz") as archive:
        for name in [*names, "./components/a/valid"]:
            archive.addfile(tarfile.TarInfo(name), io.BytesIO())
    (tmp_path / "out").mkdir()
    with pytest.raises(CZSLError, match="not a Rasa model"):
        unpack_archive(tmp_path / "model.tar.gz", tmp_path / "out")
    files = {path.relative_to(tmp_path) for path in tmp_path.rglob("*") if path.is_file()}
    assert files == {Path("model.tar.gz"), Path("out/a/valid")}


def test_try_uses_utf8_when_pipes_default_to_cp1252(run_cli, monkeypatch):
    output = io.BytesIO()
    stdin = io.TextIOWrapper(io.BytesIO("\ufeffcall Łukasz\r\n".encode()), "cp1252")
    monkeypatch.setattr(sys, "stdin", stdin)
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(output, "cp1252"))
    run_cli("try")
    assert output.getvalue().startswith(b"call ") and "Łukasz" in output.getvalue().decode()


def test_try_rejects_input_that_is_not_utf8(run_cli, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"caf\xe9 noir\n"), "cp1252"))
    with pytest.raises(SystemExit, match="not UTF-8"):
        run_cli("try")


@pytest.mark.parametrize("name", ["cycle", "deep", "exponential"])
def test_unbounded_nlu_file_is_rejected(run_cli, name):
    content, expected = UNBOUNDED_YAML[name]
    Path("nlu.yml").write_text(content)
    for subcommand in ("annotate", "evaluate"):
        with pytest.raises(SystemExit, match=expected):
            run_cli(subcommand, "nlu.yml")


def test_annotate_decodes_escapes_in_intents_and_examples(run_cli):
    domain = DOMAIN.replace("a town", "a town\n      intents: [ship]")
    Path("domain.yml").write_text(domain.replace("ship", r"exp\u00e9dier"))
    nlu = NLU.replace("ship", r"exp\u00e9dier").replace("Ghent", r"Orl\u00e9ans")
    Path("nlu.yml").write_text(nlu)
    run_cli("annotate", "nlu.yml")
    assert "[Orléans](city)" in Path("nlu.annotated.yml").read_text("utf-8")
