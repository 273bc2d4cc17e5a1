"""Imports run one way, and importing the package leaves the host process unchanged."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest

import rasa_czsl

PACKAGE_DIRECTORY = Path(rasa_czsl.__file__).parent
# A module may import its own subpackage, and those in earlier layers.
LAYERS = [
    {"__init__", "errors", "schema", "pretrained"},
    {"settings", "metrics", "text"},
    {"data", "features"},
    {"decoding"},
    {"persistence"},
    {"inference", "modeling"},
    {"values"},
    {"extractor", "export"},
    {"value_detector"},
    {"bot_extractor", "learning"},
    {"pipeline"},
    {"components", "cli"},
]
LAYER_INDICES = {name: index for index, layer in enumerate(LAYERS) for name in layer}
# The only subpackages that may import each of these.
ALLOWED_IMPORTERS = {
    "torch": {"modeling", "export", "learning"},
    "transformers": {"modeling", "export", "learning"},
    "rasa": {"components", "cli"},
    "training": set(),
}
HOST_STATE_SCRIPT = """\
import importlib, logging, os, sys, warnings
import numpy, jsonschema, regex, ruamel.yaml, safetensors.numpy, tokenizers

def get_state():
    loggers = [logging.root, *logging.root.manager.loggerDict.values()]
    configured = [
        (logger.name, logger.level, logger.filters[:], logger.handlers[:])
        for logger in loggers
        if isinstance(logger, logging.Logger)
        if logger.level or logger.filters or logger.handlers
    ]
    return dict(os.environ), warnings.filters[:], configured

state = get_state()
for name in sys.argv[1:]:
    importlib.import_module(name)
assert get_state() == state, (get_state(), state)
assert not {"onnxruntime", "torch", "rasa"} & sys.modules.keys()
"""


def find_imports(node):
    """The dotted names that `node` imports at run time, also inside functions."""
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        assert not node.level, "Use absolute imports."
        yield from (f"{node.module}.{alias.name}" for alias in node.names)
    elif not (isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"):
        for child in ast.iter_child_nodes(node):
            yield from find_imports(child)


@pytest.fixture(scope="module")
def imports():
    """(file, its subpackage or root module, the parts of an imported name)"""
    return [
        (path, path.relative_to(PACKAGE_DIRECTORY).parts[0].removesuffix(".py"), name.split("."))
        for path in PACKAGE_DIRECTORY.rglob("*.py")
        for name in find_imports(ast.parse(path.read_text("utf-8")))
    ]


def test_modules_import_only_earlier_layers(imports):
    violations = [
        (path, parts)
        for path, importer, parts in imports
        if parts[0] == "rasa_czsl"
        and parts[1:2] not in ([], ["__version__"], [importer])
        and LAYER_INDICES[parts[1]] >= LAYER_INDICES[importer]
    ]
    assert not violations


def test_frameworks_are_imported_only_by_their_subpackages(imports):
    violations = [
        (path, parts)
        for path, importer, parts in imports
        if importer not in ALLOWED_IMPORTERS.get(parts[0], {importer})
    ]
    assert not violations


def test_importing_inference_leaves_the_host_process_unchanged():
    modules = ["bot_extractor", "inference.intents.classifier", "cli.main"]
    arguments = [f"rasa_czsl.{name}" for name in modules]
    command = [sys.executable, "-c", HOST_STATE_SCRIPT, *arguments]
    subprocess.run(command, cwd=PACKAGE_DIRECTORY.parent, check=True)
