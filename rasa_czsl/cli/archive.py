"""Loads the pipeline of a Rasa archive, without Rasa."""

from __future__ import annotations

import gzip
import tarfile
import zlib
from dataclasses import replace
from pathlib import Path, PureWindowsPath
from typing import Any, NamedTuple

from rasa_czsl.cli.output_files import translate_write_errors
from rasa_czsl.cli.stored_model import CLASSIFIER, EXTRACTOR, FALLBACK_CLASSIFIER, StoredModel
from rasa_czsl.errors import CZSLError, wrap_load_errors
from rasa_czsl.persistence import descriptions
from rasa_czsl.persistence.files import read_json
from rasa_czsl.persistence.node_config import (
    DOMAIN_SCHEMA_KEY,
    INTENTS_KEY,
    deserialize_intents,
    get_user_options,
)
from rasa_czsl.pipeline import FallbackRule
from rasa_czsl.settings import IntentSettings, Settings

_DECOMPRESSION_ERRORS = (tarfile.TarError, gzip.BadGzipFile, zlib.error, EOFError)


class _GraphNode(NamedTuple):
    class_name: str
    config: dict[str, Any]
    directory: Path


def find_latest_archive(directory: Path) -> Path | None:
    """The one that Rasa would load: by modification time, and never a hidden file."""
    return max(directory.glob("[!.]*.tar.gz"), key=lambda path: path.stat().st_mtime, default=None)


def unpack_archive(archive: Path, temporary_directory: Path) -> StoredModel | None:
    """None if the archive's pipeline has neither of our components."""
    nodes = _unpack_nodes(archive, temporary_directory)
    nodes_by_class = {node.class_name: node for node in reversed(nodes)}
    extractor, classifier = nodes_by_class.get(EXTRACTOR), nodes_by_class.get(CLASSIFIER)
    if not (extractor or classifier):
        return None
    carrier = nodes_by_class.get("CatalogueCarrier")
    injected_config = carrier.config if carrier else {}
    model = StoredModel(
        str(archive),
        fallback_rules=[
            FallbackRule.from_options(node.config)
            for node in nodes
            if node.class_name.endswith(FALLBACK_CLASSIFIER)
        ],
        skipped_components=[
            node.class_name
            for node in nodes
            if node.class_name.endswith(("Classifier", "Extractor"))
            and not node.class_name.endswith(FALLBACK_CLASSIFIER)
            and node not in (extractor, classifier)
        ],
    )
    if extractor:
        domain_directory = temporary_directory / "domain_provider"
        model = replace(
            model,
            directory=extractor.directory,
            settings=Settings.from_options(get_user_options(extractor.config)),
            domain_schema=descriptions.load_domain_schema(
                extractor.directory,
                injected_config.get(DOMAIN_SCHEMA_KEY),
                domain_directory if domain_directory.exists() else None,
            ),
            annotated_entities=descriptions.load_annotated_entities(extractor.directory),
            synonyms=_load_synonyms(nodes[nodes.index(extractor) :]),
        )
    if classifier:
        model = replace(
            model,
            intent_directory=classifier.directory,
            intent_settings=IntentSettings.from_options(get_user_options(classifier.config)),
            intents=deserialize_intents(injected_config[INTENTS_KEY])
            if INTENTS_KEY in injected_config
            else descriptions.load_intent_descriptions(classifier.directory),
        )
    return model


def _unpack_nodes(archive: Path, temporary_directory: Path) -> list[_GraphNode]:
    """The nodes of the prediction graph, in pipeline order."""
    try:
        _extract_files(archive, temporary_directory)
        nodes = read_json(temporary_directory / "metadata.json")["predict_schema"]["nodes"]
        return [
            _GraphNode(
                node["uses"].rpartition(".")[2],
                node["config"],
                temporary_directory / (node["resource"]["name"] if node["resource"] else name),
            )
            for name, node in nodes.items()
        ]
    except (*_DECOMPRESSION_ERRORS, FileNotFoundError, ValueError, KeyError) as error:
        raise CZSLError(
            f"{archive} is damaged, or not a Rasa model. Copy it again, run `rasa train`, or use "
            f"--starter. ({error})"
        ) from error


def _load_synonyms(nodes: list[_GraphNode]) -> dict[str, Any]:
    for node in nodes:
        path = node.directory / "synonyms.json"
        if node.class_name == "EntitySynonymMapper" and path.exists():
            with wrap_load_errors():
                return dict(read_json(path))
    return {}


def _extract_files(archive: Path, temporary_directory: Path) -> None:
    """Extract regular files by their last two path parts, so that none escapes the directory."""
    with gzip.open(archive) as stream, tarfile.open(fileobj=stream, mode="r:") as members:
        for member in members:
            # Parsed as on Windows, where a backslash also separates and a colon names a drive.
            name = PureWindowsPath(member.name.lstrip("/"))
            if (
                name.anchor
                or ":" in member.name
                or not all(part.strip(". ") for part in name.parts)
            ):
                continue
            if member.isfile() and (content := members.extractfile(member)):
                path, data = temporary_directory.joinpath(*name.parts[-2:]), content.read()
                with translate_write_errors(
                    temporary_directory.parent, "set TMPDIR to another directory"
                ):
                    path.parent.mkdir(exist_ok=True)
                    path.write_bytes(data)
        stream.read()  # gzip checks its sum at the very end
